#!/bin/sh
# debug.sh PREPARED FORM BUILD TASK ARGUMENT...: opens jdb at the solution's first line.
set -eu
classpath=$1/judge.jar form=$2 build=$3
shift 4
cp "$build"/submitted_file.java Solution.java
printf 'stop in %s\nrun\n' "$(java -cp "$classpath" judge.Driver "$form" "$build" where "$@")" >jdb.ini
ln -s "$build" built # jdb would split a path at its spaces
ln -s "$classpath" judge.jar
exec jdb -sourcepath . -classpath judge.jar judge.Driver "$form" built debug "$@"
