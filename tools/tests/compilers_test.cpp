// Other compilers, missing ones, and runs that share the build cache.
#include "tools/tests/support.h"

namespace {

TEST(Compilers, ClangWithEitherLibraryJudgesAndFindsTheLine) {
    const Workspace work;
    work.write("bad.cpp", bottom_up_with(".cpp", "if (k == 2) return vector<int>(3)[n];"));
    work.write("bad.c", bottom_up_with(".c", "if (k == 2) return kMoves[4 * k][0];"));
    for (const char* call :
         {"CXX=clang++ knight judge bad.cpp", "CXX='clang++ -stdlib=libc++' knight judge bad.cpp",
          "CC=clang knight judge bad.c"}) {
        const Result result = work.sh(text("{} --case 3,1,0,0 --case 3,2,0,0", call));
        EXPECT_THAT(result.out,
                    testing::ContainsRegex("error on case 2 .*\nbad.c(pp)?:[0-9]+:1: error: .*out of range"))
            << call << result.err;
    }
}

// Runs `why` on a slip, with a gcc that goes through those lines of shell first.
Result why_with_gcc_that(const std::string& does) {
    const Workspace work;
    work.write("a.c", edited(model("bottom_up.c"), "] += ", "] = "));
    fs::permissions(work.write("cc", "#!/bin/sh\n" + does + "\nexec gcc \"$@\"\n"), fs::perms::owner_all);
    return work.sh("ln -s \"$PWD/cc\" ../bin/other; CC=other knight why a.c");
}

TEST(Compilers, WhyFindsAFixWithLldAndNoGold) {
    const std::string only_lld = R"(case "$*" in *-fuse-ld=lld*) ;; *--wrap*) exit 1 ;; esac)";
    EXPECT_THAT(why_with_gcc_that(only_lld).out, HasSubstr("One small change there"));
}

TEST(Compilers, WhyKeepsThePrecompiledHeaderWhereOptimisedCodeIsFortified) {
    const std::string as_on_ubuntu =
        R"(case "$*" in *-O0*) ;; *-O[12]*) set -- -D_FORTIFY_SOURCE=2 "$@" ;; esac
        case "$*" in *-O0*) gcc -H "$@" 2>&1 | grep -q '^! .*prelude.h.gch' || exit 1 ;; esac)";
    EXPECT_THAT(why_with_gcc_that(as_on_ubuntu).out, HasSubstr("One small change there"));
}

TEST(Compilers, WhySaysWhenItsCopiesDoNotBuild) {
    const std::string no_screen = R"(case "$*" in *-O0*) echo "this flag is unknown" >&2; exit 1 ;; esac)";
    EXPECT_THAT(replace_all(why_with_gcc_that(no_screen).out, "\n  ", " "),
                testing::ContainsRegex("could not be searched.*this flag is unknown"));
}

TEST(Compilers, AFileThatNeedsANewerOneSaysSo) {
    const Workspace work;
    work.write("a.cpp", bottom_up_with(".cpp", "auto f = [](this auto&& self) { return 1; }; return f();"));
    work.write("b.cpp", bottom_up_with(".cpp", "return format(\"{}\", n).size();"));
    for (const char* file : {"a.cpp", "b.cpp"}) {
        EXPECT_THAT(work.sh(text("knight judge --case 1,0,0,0 {}", file)).out,
                    testing::ContainsRegex("Accepted|needs a newer compiler"));
    }
}

TEST(Compilers, AnUnchangedFileStartsNoneAndAnEditedOneDoes) {
    const Workspace work;
    fs::permissions(
        work.write("cc", text("#!/bin/sh\necho >>'{}'\nexec gcc \"$@\"\n", work.path("calls").string())),
        fs::perms::owner_all);
    work.write("a.c", model("bottom_up.c"));
    const Result result = work.sh(R"(
        ln -s "$PWD/cc" ../bin/counted; export CC=counted
        calls() { : >calls; knight judge a.c --porcelain | cut -f1,2; head -1 calls | wc -l; }
        calls >/dev/null; calls; echo >>a.c; calls)");
    EXPECT_EQ(result.out, "AC\t1000\n0\nAC\t1000\n1\n");
}

TEST(Compilers, AMissingOneIsNamedWithItsPackage) {
    const Workspace work;
    work.write("a.java", "");
    const Result result = work.sh("PATH=${PATH%%:*}; knight packages a.java; knight judge a.java");
    EXPECT_EQ(result.status, 2);
    EXPECT_EQ(result.out, "default-jdk-headless\n");
    EXPECT_THAT(result.err, HasSubstr("apt-get install default-jdk-headless"));
}

TEST(Compilers, RunsAtOnceShareAnEmptyCache) {
    const Workspace work;
    work.write("a.c", model("bottom_up.c"));
    const Result result = work.sh(R"(
        export XDG_CACHE_HOME=$PWD/cache
        timeout -s KILL 0.1 knight judge a.c >/dev/null
        for i in 1 2 3 4; do knight judge a.c --porcelain | cut -f1 & done; wait)");
    EXPECT_EQ(result.out, "AC\nAC\nAC\nAC\n") << result.err;
}

TEST(Compilers, OneThatOutlivesAKilledRunDisturbsNoOther) {
    const Workspace work;
    work.write("a.c", model("bottom_up.c"));
    // Its first call kills the judge, then keeps making files where a compiler would.
    const fs::path compiler = work.write("cc", R"sh(#!/bin/bash
        mkdir "$MARKS/called" 2>/dev/null || exec gcc "$@"
        exec >/dev/null 2>&1; kill -KILL "$(cat "$MARKS/judge")"
        until [ -e "$MARKS/done" ] || ((SECONDS > 30)); do : >"$TMPDIR/stray$((++i % 500))"; done
        touch "$MARKS/gone")sh");
    fs::permissions(compiler, fs::perms::owner_all);
    const Result result = work.sh(R"(
        ln -s "$PWD/cc" ../bin/stray; export CC=stray MARKS=$PWD XDG_CACHE_HOME=$PWD/cache
        sh -c 'echo $$ >judge; exec knight judge a.c'
        knight judge a.c --porcelain | cut -f1
        touch done; until [ -e gone ]; do sleep 0.02; done
        for seal in cache/knight/*/*/seal; do ls "${seal%/*}"; done | grep -c stray)");
    EXPECT_EQ(result.out, "AC\n0\n") << result.err;
}

}  // namespace
