#!/bin/sh
# Builds the driver and the compiler's front end in the current folder, then runs each once to record the
# classes that it loads. With those archives, the JVM starts them in less than half the time.
set -eu
here=${0%/*}
release=$(javac -J-XX:-UsePerfData -version 2>&1 | sed -n 's/^javac \([0-9]*\).*/\1/p')
[ "${release:-11}" -ge 11 ] || { echo "it needs JDK 11 or later"; exit 1; }
javac -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -XDstringConcat=inline -d built \
    "$here"/judge/*.java "$here"/javafx/util/*.java
jar -J-XX:-UsePerfData cf judge.jar -C built .
prepared=$PWD

record() {
    archive=$1
    shift
    java "@$here/jvm.flags" -XX:TieredStopAtLevel=1 "-XX:ArchiveClassesAtExit=$prepared/$archive" \
        -cp "$prepared/judge.jar" "$@"
}

mkdir trial trial/beside
cd trial
cp "$here/Warmup.java" .
record compiler.jsa judge.Compiler Warmup.java beside function checked
head -c 800 /dev/zero >inputs
record driver.jsa -Djudge.recording=true judge.Driver function . call warm i double 0 100 0 3<inputs 4>answers
cd ..
rm -r built trial
