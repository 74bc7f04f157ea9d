#!/bin/sh
# debug.sh FORM LINE BUILD ARGUMENT...: opens gdb at that line, or at a program's main.
set -eu
form=$1 line=$2 build=$3
shift 3
source=$(cd "$build" && echo submitted_file.*)
case $source in *.go) main=main.main ;; *) main=main ;; esac
if [ "$form" = program ]; then
    exec gdb -q -d "$build" -ex "break $main" -ex 'run <input' "$build/solution"
fi
exec gdb -q -d "$build" -ex "tbreak $source:$line" -ex run --args "$build/solution" "$@" 3<inputs 4>records 5>texts
