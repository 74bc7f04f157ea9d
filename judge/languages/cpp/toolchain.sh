#!/bin/sh
# Builds C and C++ solutions, in the current folder.
#   toolchain.sh prepare c|c++ checked|fast COMPILER
#   toolchain.sh compile c|c++ checked|fast COMPILER PREPARED BESIDE
# $compiler and the lists of flags are split into words on purpose.
set -euf
step=$1 language=$2 mode=$3 compiler=$4
here=${0%/*}

choose_flags() {
    flags="-Werror=return-type -fdiagnostics-color=never"
    if $compiler -dM -E -x c /dev/null 2>/dev/null | grep -q __clang__; then
        flags="$flags -ferror-limit=3 -Qunused-arguments -fpch-instantiate-templates"
        lines="-gline-tables-only -gdwarf-4" bounds=bounds
    else
        flags="$flags -fmax-errors=3"
        lines=-g1 bounds=bounds-strict # plain `bounds` skips the last array of a class
    fi

    if [ "$language" = c ]; then
        # A plain `inline` function that -O1 does not inline would be left undefined.
        flags="$flags -fgnu89-inline" dialects="gnu2y gnu23 gnu2x gnu17"
    else
        dialects="gnu++26 gnu++23 gnu++2b gnu++20 gnu++17"
    fi

    if [ "$mode" = fast ]; then
        flags="$flags -O2"
    else
        flags="$flags -O1 $lines -fsanitize=address,$bounds,signed-integer-overflow -fno-sanitize-recover=all"
        flags="$flags -D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST"
    fi
}

prepare() {
    choose_flags
    cp -R "$here/prelude.h" "$here/driver.h" "$here/include" .
    for dialect in $dialects; do
        # A full path, because clang records it and the header is used from other folders.
        if $compiler $flags -std="$dialect" -idirafter "$PWD/include" -x "$language-header" "$PWD/prelude.h" \
            -o prelude.h.gch 2>log; then
            break
        fi
    done
    [ -f prelude.h.gch ] || { cat log; exit 1; }
    flags="$flags -std=$dialect"

    $compiler -O2 -w -x c -std=gnu11 -c "$here/driver.c" -o driver.o
    echo 'const void* const judge_entries[2];' | $compiler -w -x c -std=gnu11 -c - -o empty.o
    for linker in -fuse-ld=gold -fuse-ld=lld ""; do # quickest first
        if $compiler $flags $linker driver.o empty.o -Wl,--wrap=main -o trial 2>log; then break; fi
    done
    [ -f trial ] || { cat log; echo "With clang, the checks need the package libclang-rt-dev."; exit 1; }
    rm trial empty.o log
    echo "$flags $linker" >flags
}

# --wrap=main starts the driver and leaves the file's own main alone.
build_unit() {
    $compiler $flags "$@" -pipe -idirafter "$prepared/include" -include "$prepared/prelude.h" -iquote "$beside" \
        -MD -MF depends -x "$language" unit -x none "$prepared/driver.o" -Wl,--wrap=main -lm -o solution 2>log
}

compile() {
    read -r flags <"$prepared/flags"
    # prelude.h leaves out the headers that declare these. A header beside the file may want them too.
    rare='regex|[sc]match|s?regex_[a-z_]*|match_results|filesystem|future|shared_future|promise|packaged_task|async'
    if [ "$language" = c++ ] && grep -qwE "$rare" unit; then
        build_unit -DJUDGE_WHOLE_LIBRARY && return
    else
        build_unit -Winvalid-pch && return
        grep -qwE "$rare" log && build_unit -DJUDGE_WHOLE_LIBRARY && return
    fi
    # The user cannot see the adapter's code or the prelude, so only errors may speak of them. These go: other
    # lines that do, with clang's caret; chains of includes; gcc's caret past the end of the user's line.
    sed -E -e "s/'judge_answer' .aka 'double'./'double'/" -e '/error: /b' \
        -e '/judge_/{N;/\n[ ~^]*$/d;D;}' \
        -e '/^In file included from|^ +from .*[,:]$/d' \
        -e '/^ +\| {90}|being treated as errors/d' log | head -n 100
    exit 1
}

prepared=${5-} beside=${6-}
"$step"
