#!/bin/sh
# Builds a switched Go source in the current folder, without the variants that do not compile.
#   screen.sh PREPARED
set -eu
here=${0%/*} prepared=$1
cp "$here/driver.go" "$here/screen.go" .
for _ in 1 2 3 4 5; do
    "$prepared/complete" submitted_file.go function >unit.go
    GOCACHE=$prepared/cache go build '-gcflags=-e -N -l' '-ldflags=-s -w' -o solution unit.go driver.go screen.go 2>log && exit
    awk -f "$here/../cpp/drop.awk" log submitted_file.go >rest || break
    mv rest submitted_file.go
done
cat log
exit 1
