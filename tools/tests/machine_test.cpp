// Trouble with the machine is never a verdict, and no accident gets away.
#include "tools/tests/support.h"

namespace {

class UnderALimit : public testing::TestWithParam<std::string> {};
INSTANTIATE_TEST_SUITE_P(, UnderALimit, testing::Values(".cpp", ".c", ".py", ".java", ".js"),
                         [](auto info) { return info.param.substr(1); });

TEST_P(UnderALimit, ARightFileIsAcceptedOrNotJudged) {
    const Workspace work;
    const std::string file = "mine" + GetParam();
    const std::string judge = "knight judge --case 3,2,0,0 --case 8,30,4,4 " + file;
    // A sanitized knight cannot itself start with little address space.
    for (const char* limit : {"-n 9", "-n 14", "-n 24", "-f 20", *VARIANT != 0 ? "-n 11" : "-v 2000000",
                              *VARIANT != 0 ? "-n 12" : "-v 200000"}) {
        work.write(file, model("bottom_up" + GetParam()) +
                             text("\n{} {}", GetParam() == ".py" ? "#" : "//", work.path().string() + limit));
        const Result result = work.sh(text("ulimit {}; {}", limit, judge));
        EXPECT_THAT(result.status, testing::AnyOf(0, 2)) << limit << result.out << result.err;
        EXPECT_EQ(result.status == 2, result.err.find("knight: ") != std::string::npos)
            << limit << result.err;
        EXPECT_EQ(result.status == 0, result.out.find("Accepted: 2 cases") != std::string::npos)
            << limit << result.out;
        if (result.status == 2 && result.err.find(file) != std::string::npos) {
            EXPECT_THAT(result.err, HasSubstr(text("ulimit {}", limit)));
        }
    }
    // Refusing everything is no way to pass.
    EXPECT_EQ(work.sh("ulimit -n 100; " + judge).status, 0);
}

TEST(Machine, WithoutRoomForTheChecksAFileIsJudgedWithoutThem) {
    if (*VARIANT != 0) GTEST_SKIP() << "a sanitized knight cannot itself start under ulimit -v";
    const Workspace work;
    work.write("a.c", model("bottom_up.c"));
    work.write("b.c", edited(model("bottom_up.c"), "/ 8.0", ""));
    EXPECT_THAT(work.sh("ulimit -v 2000000; knight judge a.c b.c").out,
                testing::ContainsRegex("Accepted.*were off.*Wrong answer"));
}

TEST(Machine, ARuntimeThatRunsNothingIsNoVerdict) {
    const Workspace work;
    work.write("a.js", model("bottom_up.js"));
    const Result result = work.sh(R"(
        printf '#!/bin/sh\n[ "$1" = -e ] || { echo "too old"; exit 9; }' >../bin/node; chmod +x ../bin/node; knight judge a.js)");
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.err, testing::ContainsRegex("a trivial solution fails too.*too old"));
}

TEST(Machine, ACompilerWithAFullDiskIsNoVerdict) {
    const Workspace work;
    work.write("a.c", model("bottom_up.c"));
    fs::permissions(work.write("cc", R"sh(#!/bin/sh
        case "$*" in *-o\ solution*) echo "submitted_file.c:30:1: fatal error: No space left on device" >&2; exit 1 ;; esac
        exec gcc "$@")sh"),
                    fs::perms::owner_all);
    const Result result = work.sh("ln -s \"$PWD/cc\" ../bin/full; CC=full knight judge a.c");
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.err, HasSubstr("No space left on device"));
}

TEST(Machine, JavaMindsNoLocale) {
    const Workspace work;
    work.write("骑士.java", "class Other {}");
    work.write("a.java", read_text("tools/tests/submissions/site/formats_a_number.java"));
    EXPECT_EQ(work.sh("LC_ALL=C JAVA_TOOL_OPTIONS='-Duser.language.format=de -Duser.country.format=DE' "
                      "knight judge a.java --case 3,2,0,0")
                  .status,
              0);
}

// Those are the ones that older sanitizers cannot survive with their addresses randomised.
TEST(Machine, CheckedProgramsAreNotPositionIndependent) {
    const Solution solution = solution_of("a.c", model("bottom_up.c"));
    constexpr size_t kTypeOffset = 16;  // in an ELF header; 2 is ET_EXEC
    EXPECT_EQ(read_bytes(solution.program.command("run").arguments[0]).at(kTypeOffset), 2);
}

TEST(Accident, CtrlZStopsTheSolutionToo) {
    const Workspace work;
    work.write(
        "mine.py",
        bottom_up_with(
            ".py", text("import os; print(os.getpid(), file=open('{}', 'w'), flush=True); any(iter(int, 1))",
                        work.path("pid").string())));
    const Result result = work.sh(R"sh(
        set -m; knight judge mine.py --case 1,0,0,0 --time-limit 99 &
        until [ -s pid ]; do sleep 0.02; done
        state() { for i in $(seq 500); do grep -q "^State:.$1" /proc/$(cat pid)/status && echo $1 && return; sleep 0.02; done; }
        kill -TSTP $!; state T; until grep -q '^State:.T' /proc/$!/status; do sleep 0.02; done
        kill -CONT $!; state '[RS]'; kill $!)sh");
    EXPECT_EQ(result.out, "T\n[RS]\n");
}

TEST(Accident, TheCpuTimeOfAChildProcessCounts) {
    const Workspace work;
    work.write("a.c", bottom_up_with(".c", "system(\"while :; do :; done\");"));
    EXPECT_THAT(work.sh("knight judge a.c --case 1,0,0,0 --time-limit 0.3").out,
                HasSubstr("0.3 s of CPU time"));
}

TEST(Accident, ALongRunEndsWhenTheLargestCasePassesALimit) {
    const Workspace work;
    // Each case sleeps for a tenth of the limit, and the largest for ever.
    work.write("a.c", "#include <unistd.h>\n" +
                          bottom_up_with(".c", "usleep(20000); while (n == 25 && k == 100) pause();"));
    const std::string report = replace_all(work.sh("knight judge a.c --time-limit 0.2").out, "\n  ", " ");
    EXPECT_THAT(report, testing::ContainsRegex(
                            "exceeded on the largest case.*n=25, k=100.*A smaller case may fail too"));
    EXPECT_THAT(work.sh("knight judge a.c --time-limit 0.2 --porcelain").out,
                testing::MatchesRegex("TLE\t[0-8]?[0-9]{1,2}\t1000\t25,100,24,24\t.*"));
    EXPECT_THAT(work.sh("{ yes 1,0,0,0 | head -n 40; echo 25,100,0,0; echo 25,100,24,24; } >cases; knight "
                        "judge a.c --time-limit 0.2 --cases cases --porcelain")
                    .out,
                StartsWith("TLE\t40\t42\t25,100,0,0"));
}

TEST(Accident, AHugeStaticArrayIsAMatterOfMemory) {
    const std::string code =
        "double big[300000000], after[9];\n" + bottom_up_with(".c", "big[n] = after[k % 9]++;");
    EXPECT_THAT(Workspace().judge("a.c", code), StartsWith("MLE"));
}

TEST(Accident, ThousandsOfFailingAssertionsLoadWithinTheLimit) {
    const Workspace work;
    std::string python = model("bottom_up.py");
    std::string script = model("bottom_up.js") + "const assert = require('assert');\n";
    for (int i = 0; i < 3000; ++i) {
        python += "assert Solution().knightProbability(1, 0, 0, 0) == 2\n";
        script += "assert.equal(knightProbability(1, 0, 0, 0), 2); // no\n";
    }
    EXPECT_EQ(work.judge("a.py", python, "--case 3,2,0,0"), "AC 1 1 - -");
    EXPECT_EQ(work.judge("a.js", script, "--case 3,2,0,0"), "AC 1 1 - -");
}

TEST(StaleBuild, IsNotUsedOnceAFileThatWasAskedForHasAppeared) {
    const Workspace work;
    const std::string asks = "#if __has_include(\"local.h\")\n#define ONE 2\n#else\n#define ONE 1\n#endif\n";
    const std::string function = "double f(int n, int k, int r, int c) { return ONE; }";
    const std::string pair = "double f(int n, int k, int r, int c) { return new Pair<>(1, 2).getKey(); }";
    fs::last_write_time(work.write("asks.h", asks), fs::file_time_type::clock::now() - std::chrono::hours(1));
    for (const char* verdict : {"AC", "WA"}) {
        EXPECT_THAT(work.judge("a.c", asks + function, "--case 1,0,0,0"), StartsWith(verdict));
        EXPECT_THAT(work.judge("b.c", "#include \"asks.h\"\n" + function, "--case 1,0,0,0"),
                    StartsWith(verdict));
        EXPECT_THAT(work.judge("a.java", pair, "--case 1,0,0,0"), StartsWith(verdict));
        work.write("local.h", "");
        work.write("Pair.java", "class Pair<A, B> { Pair(A a, B b) {} int getKey() { return 2; } }");
    }
}

TEST(UnsetMemory, InALocalArrayHasBothSigns) {
    for (const char* test : {"> 0", "< 0"}) {
        const std::string code = text(
            "double f(int n, int k, int r, int c) {{ int memo[9][9];\n"
            "for (r = 0; r < 81; ++r) if (memo[r / 9][r % 9] {}) return 2;\nreturn 1; }}",
            test);
        for (const char* name : {"a.c", "a.cpp"})
            EXPECT_EQ(Workspace().judge(name, code, "--case 1,0,0,0"), "WA 0 1 1,0,0,0 unset-memory") << test;
    }
}

TEST(UnsetMemory, IsNotWhatTheSolutionFillsWithTheSameByte) {
    const std::string check =
        "for (int i = 0; i < 999; ++i) if (a[i] != -2 || b[i] != -2 || d[i] != -2) return 2;\n";
    const std::string body =
        "signed char a[999], b[999], d[999]; std::memset(a, 0xFE, sizeof a);\n"
        "std::fill(b, b + 999, a[0]); for (signed char& one : d) one = -2;\n" +
        check;
    const std::string head =
        "#pragma GCC optimize(\"O3\")\n#include <algorithm>\n#include <cstdio>\n#include <cstring>\n";
    const Workspace work;
    EXPECT_EQ(
        work.judge("a.cpp", head + "int f(int, int, int, int) {" + body + "return 1; }", "--case 1,0,0,0"),
        "AC 1 1 - -");
    EXPECT_EQ(work.judge("a.c",
                         "int f(int n, int k, int r, int c) { signed char a[999] = {[0 ... 998] = -2}; "
                         "return a[n] / -2; }",
                         "--case 1,0,0,0"),
              "AC 1 1 - -");
    // Its y1 keeps the prelude out.
    EXPECT_EQ(work.judge("b.cpp", head + "int y1; int main() { getchar();" + body + "puts(\"1\"); }",
                         "--case 1,0,0,0"),
              "AC 1 1 - -");
}

TEST(UnsetMemory, IsFoundWithClangAndInPrograms) {
    const Workspace work;
    work.write("a.c",
               "int main() { double t[30]; int n; scanf(\"%d\", &n); t[n] += 1; printf(\"%f\", t[n]); }");
    EXPECT_EQ(
        work.sh("for c in gcc clang; do CC=$c knight judge a.c --case 1,0,0,0 --porcelain | cut -f1,5; done")
            .out,
        "WA\tunset-memory\nWA\tunset-memory\n");
}

}  // namespace
