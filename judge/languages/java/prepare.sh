#!/bin/sh
# Builds the driver and the compiler's front end in the current folder, then runs each once to record the
# classes that it loads. With those archives, the JVM starts them in less than half the time.
set -eu
here=${0%/*}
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
record compiler.jsa judge.Compiler Warmup.java beside
head -c 400 /dev/zero >inputs
record driver.jsa -Djudge.recording=true judge.Driver . warm 1 0 0 100 0 3<inputs 4>answers
cd ..
rm -r built trial
