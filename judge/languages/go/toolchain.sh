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
"$prepared/complete" submitted_file.go "$form" >unit.go
files=unit.go
[ "$form" = program ] || { cp "$here/driver.go" . && files="unit.go driver.go"; }
flags='-ldflags=-s -w'
[ "$mode" != debug ] || { cp "$here/steady.go" . && files="$files steady.go" flags='-gcflags=-N -l'; }
GOCACHE=$prepared/cache go build "$flags" -o solution $files 2>log || { grep -v '^# ' log; exit 1; }
