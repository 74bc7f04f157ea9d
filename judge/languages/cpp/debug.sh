#!/bin/sh
# debug.sh FORM LINE BUILD ORIGINAL ARGUMENT...: opens gdb at that line, or at a program's main.
set -eu
form=$1 line=$2 build=$3 name=${4##*/}
shift 4
source=$(cd "$build" && echo submitted_file.*)
# gdb follows the link, and so takes the user's own name for the file too.
mkdir "$build/own" && mv "$build/$source" "$build/own/$name" && ln -s "own/$name" "$build/$source"
follows='set basenames-may-differ on'
case $source in *.go) main=main.main ;; *) main=main ;; esac
if [ "$form" = program ]; then
    exec gdb -q -d "$build" -ex "$follows" -ex "break $main" -ex 'run <input' "$build/solution"
fi
exec gdb -q -d "$build" -ex "$follows" -ex "tbreak $source:$line" -ex run --args "$build/solution" "$@" 3<inputs 4>records 5>texts
