#!/bin/sh
# Builds C and C++ solutions, in the current folder.
#   toolchain.sh prepare c|c++ MODE COMPILER
#   toolchain.sh compile c|c++ MODE COMPILER PREPARED BESIDE SOURCE FORM FILLING METHOD TYPES
# $compiler and the lists of flags are split into words on purpose.
set -euf
step=$1 language=$2 mode=$3 compiler=$4
here=${0%/*}

takes() { $compiler -Werror "$@" -x c -c /dev/null -o /dev/null 2>/dev/null; }

# For filling.c. No loop of the solution's may become a memset, and no filling may become anything else.
refill_arrays() {
    flags="$flags -DJUDGE_REFILLS -fno-builtin-memset -fno-tree-loop-distribute-patterns"
    by_call=-mmemset-strategy=libcall:-1:noalign
    if takes $by_call; then flags="$flags $by_call"; fi
    wraps=-Wl,--wrap=memset
}

choose_flags() {
    # Older sanitizer runtimes crash at random in a position-independent program whose address is randomised.
    flags="-fdiagnostics-color=never -fno-pie" site="-Werror=return-type" pattern='' zero='' wraps=''
    if $compiler -dM -E -x c /dev/null 2>/dev/null | grep -q __clang__; then
        flags="$flags -ferror-limit=3 -Qunused-arguments -fpch-instantiate-templates"
        lines="-gline-tables-only -gdwarf-4" bounds=bounds contest=-Wno-c++11-narrowing
    else
        flags="$flags -fmax-errors=3 --param=ggc-min-heapsize=500000" # in KiB; a small file needs no collection
        lines=-g1 bounds=bounds-strict contest='' # plain `bounds` skips the last array of a class
    fi

    if [ "$language" = c ]; then
        # A plain `inline` function that -O1 does not inline would be left undefined.
        flags="$flags -fgnu89-inline" dialects=gnu11
        site="$site -Werror=implicit-function-declaration -Werror=implicit-int -Werror=int-conversion"
        site="$site -Werror=incompatible-pointer-types"
        if takes -Wincompatible-pointer-types-discards-qualifiers; then
            site="$site -Wno-incompatible-pointer-types-discards-qualifiers" # gcc 14 only warns of these
        fi
    else
        site="$site -Werror=narrowing" dialects="gnu++26 gnu++23 gnu++2b gnu++20"
    fi

    case $mode in
    fast) flags="$flags -O2" ;;
    debug) flags="$flags -O0 -g -D_GLIBCXX_ASSERTIONS" ;;
    checked)
        flags="$flags -O1 $lines -fsanitize=address,$bounds,signed-integer-overflow -fno-sanitize-recover=all"
        # Some systems fortify whatever is optimised, and the variants' -O0 could not use such a header.
        flags="$flags -U_FORTIFY_SOURCE -D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST"
        # The same checks, by calls in a function with that many accesses. Inline, they take seconds to compile there.
        by_calls=--param=asan-instrumentation-with-call-threshold=300
        if [ -z "$contest" ] && takes $by_calls; then flags="$flags $by_calls"; fi
        if takes -ftrivial-auto-var-init=pattern; then
            pattern=-ftrivial-auto-var-init=pattern zero=-ftrivial-auto-var-init=zero
            takes $zero || zero="$zero -enable-trivial-auto-var-init-zero-knowing-it-will-be-removed-from-clang"
            [ -n "$contest" ] || refill_arrays
        else
            flags="$flags -DJUDGE_STACK_IS_NOT_FILLED"
        fi
        ;;
    esac
}

build_drivers() {
    for part in driver program protocol server filling; do
        $compiler -O2 -w -fno-pie -x c -std=gnu11 $(echo "$flags" | grep -o -e '-DJUDGE[A-Z_]*') -c "$here/$part.c" -o $part.o
    done
    echo 'int main(void) { return 0; }' | $compiler -w -x c -std=gnu11 -c - -o empty.o
    for linker in -fuse-ld=gold -fuse-ld=lld ""; do # quickest first
        link="-no-pie $linker -Wl,--wrap=main $wraps -lm"
        if $compiler $flags program.o protocol.o server.o empty.o ${wraps:+filling.o} $link -o trial 2>link.log; then break; fi
    done
    [ -f trial ] || { cat link.log; echo "With clang, the checks need the package libclang-rt-dev."; exit 1; }
    rm trial empty.o link.log
    echo "link='$link' wraps='$wraps'" >link
}

prepare() {
    choose_flags
    cp -R "$here/prelude.h" "$here/offers.h" "$here/driver.h" "$here/filling.h" "$here/include" "$here/stubs" .
    cp prelude.h plain.h
    build_drivers &
    for dialect in $dialects; do
        $compiler -std="$dialect" -x "$language" -fsyntax-only /dev/null 2>log || continue
        # Whole, for a library that cannot do without what prelude.h leaves out.
        for library in "" -DJUDGE_WHOLE_LIBRARY; do
            # A full path, because clang records it and the header is used from other folders.
            if $compiler $flags $pattern $library -std="$dialect" -idirafter "$PWD/include" -x "$language-header" \
                -c "$PWD/prelude.h" -o prelude.h.gch 2>log; then
                break 2
            fi
        done
    done
    wait $! || { df -h .; exit 1; } # with a full disk, no log could be written
    [ -f prelude.h.gch ] || { cat log; exit 1; }
    # clang refuses a precompiled header that was made with another filling.
    [ -z "$contest" ] && zero_header=prelude.h || zero_header=plain.h
    cat link - >settings <<END
flags='$flags $library -std=$dialect' dialect=$dialect site='$site' contest='$contest'
pattern='$pattern' zero='$zero' zero_header=$zero_header
END
}

# The preprocessor settles macros and #if before the scan. The system's headers would only slow it down.
write_unit() {
    : >headers
    # In Shift JIS and GBK a character can end in a backslash, which would join the next line to a comment.
    sed -i -E 's/([^[:print:][:space:]])\\$/\1 /' "$source"
    sed -E 's/^[[:space:]]*#[[:space:]]*include[[:space:]]*<.*//' "$source" |
        $compiler -E -w -std="$dialect" $defines -isystem "$prepared/stubs" -idirafter "$prepared/include" \
            -iquote "$beside" -x "$language" - 2>/dev/null |
        awk -v source="$source" -v form="$form" -v method="$method" -v types="$types" \
            -f "$here/scan.awk" -f "$here/offers.awk" - "$source" >unit
}

# --wrap=main starts the driver in place of the file's own main.
build_unit() {
    [ "$mode" != debug ] || set -- "$@" "-fdebug-prefix-map=$PWD=." # gdb must look in debug.sh's folder, not the cache
    $compiler $flags $defines "$@" -pipe -isystem "$prepared/stubs" -idirafter "$prepared/include" -iquote "$beside" \
        -MD -MF depends -x "$language" unit -x none "$prepared/$driver" "$prepared/protocol.o" "$prepared/server.o" \
        ${wraps:+"$prepared/filling.o"} $link -o solution 2>log
}

# prelude.h leaves out the headers that declare these. A header beside the file may want them too.
build_after_prelude() {
    rare='regex|[sc]match|s?regex_[a-z_]*|match_results|filesystem|future|shared_future|promise|packaged_task|async'
    rare="$rare|j?thread|this_thread|[a-z_]*mutex|(unique|scoped|shared)_lock|lock_guard|call_once|once_flag|valarray|pmr"
    rare="$rare|atomic[a-z_0-9]*|condition_variable[a-z_]*|barrier|latch|[a-z]*_semaphore|stop_[a-z]*|osyncstream|stacktrace"
    rare="$rare|w(c(in|out|err)|string[a-z_]*|[io]?(f|string)?stream)|to_wstring|codecvt[a-z_0-9]*|[io]?spanstream|(to|from)_chars"
    rare="$rare|beta|expint|riemann_zeta|hermite|(assoc_|sph_)?(laguerre|legendre)|(comp_)?ellint_.|(cyl|sph)_[a-z_]*"
    if [ "$language" = c ] || ! grep -qE "^[^#/]*\\b($rare)\\b" unit; then
        build_unit -include "$prepared/$header" "$@" && return
        grep -E 'error: ' log | grep -qwE "$rare" || return
    fi
    build_unit -include "$prepared/plain.h" -DJUDGE_WHOLE_LIBRARY "$@"
}

# The user cannot see the list of offers or the prelude, so only errors may speak of them. These go: other
# lines that do, with clang's caret; chains of includes; gcc's caret past the end of the user's line.
refuse() {
    sed -E -e '/error: /b' -e '/judge_/{N;/\n[ ~^]*$/d;D;}' -e '/^In file included from|^ +from .*[,:]$/d' \
        -e '/^ +\| {90}|being treated as errors/d' log | head -n 100
    exit 1
}

compile() {
    . "$prepared/settings"
    header=prelude.h fill=$pattern
    [ "$filling" != 0 ] || header=$zero_header fill=$zero
    driver=driver.o defines=''
    [ "$form" = function ] || driver=program.o defines=-DONLINE_JUDGE
    [ "$mode" != variants ] || . "$here/variants.sh"
    if [ "$form" = program ]; then
        write_unit || { echo "$source:1: error: there is no main function"; exit 1; }
        # The precompiled prelude is far quicker than the program's own includes, but may take one of its names.
        build_after_prelude $fill $contest || build_unit -include "$prepared/filling.h" $fill $contest || refuse
    else
        write_unit
        build_after_prelude $fill $site ||
            { grep -m1 'error: ' log | grep -q ^judge_offers && build_after_prelude $fill $site -DJUDGE_SITE_ONLY; } ||
            refuse
    fi
    # What __has_include did not find is in no list of dependencies. A missing one keeps a build from being reused.
    if xargs -d '\n' grep -qs __has_include unit <headers; then sed -i '1s|:|: /dev/null/missing|' depends; fi
}

prepared=${5-} beside=${6-} source=${7-} form=${8-} filling=${9-} method=${10-} types=${11-}
"$step"
