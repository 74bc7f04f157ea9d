#!/bin/sh
# Builds Go solutions, in the current folder.
#   toolchain.sh prepare
#   toolchain.sh compile PREPARED MODE FORM
set -eu
here=${0%/*}
if [ "$1" = prepare ]; then
    GOCACHE=$PWD/cache exec go build -o complete "$here/complete.go" "$here/own_tests.go"
fi
prepared=$2 mode=$3 form=$4

# build PARTS FLAG...: the solution, with those files of this folder.
build() {
    for part in $1; do cp "$here/$part" .; done
    files="$1 unit.go"
    shift
    "$prepared/complete" submitted_file.go "$form" >unit.go
    GOCACHE=$prepared/cache go build "$@" -o solution $files 2>log
}

driver='driver.go protocol.go'
[ "$form" = function ] || driver=''
case $mode in
debug) build "$driver steady.go" '-gcflags=-N -l' && exit ;;
variants)
    for _ in 1 2 3 4 5; do
        build "${driver:-protocol.go} server.go" '-gcflags=-e -N -l' "-ldflags=-s -w -X main.judgeForm=$form" && exit
        awk -f "$here/../cpp/drop.awk" log submitted_file.go >rest || break
        mv rest submitted_file.go
    done
    ;;
*) build "$driver" '-ldflags=-s -w' && exit ;;
esac
grep -v '^# ' log
exit 1
