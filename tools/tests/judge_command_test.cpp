// `knight judge`, end to end.
#include "tools/tests/support.h"

namespace {

class JudgeCommand : public testing::Test {
protected:
    JudgeCommand() {
        work.write("right.cpp", model("bottom_up.cpp"));
        work.write("wrong.cpp", model("wrong/no-division.cpp"));
    }
    const Workspace work;
};

TEST_F(JudgeCommand, AnAcceptanceShowsCountTimeAndError) {
    const Result result = work.sh("knight judge right.cpp");
    EXPECT_EQ(result.status, 0);
    EXPECT_THAT(
        result.out,
        testing::MatchesRegex("✓ right.cpp  Accepted: 1,000 cases, run time .*s, largest error .*e-1.\n"
                              "  Then again in other orders: 133 as neighbours in turn, and 40 shuffled.\n\n"
                              "  Time and memory:  knight bench right.cpp\n"
                              "  The interview:    knight quiz\n"
                              "  Next problem:     knight new next.cpp --problem piece-probability\n"));
}

TEST_F(JudgeCommand, ARejectionTeaches) {
    const Result result = work.sh("knight judge wrong.cpp");
    EXPECT_EQ(result.status, 1);
    EXPECT_EQ(result.out, R"(✗ wrong.cpp  Wrong answer on case 34 of 1,000

    knightProbability(n=3, k=1, row=0, column=0)
    expected  0.25
    got       2

  Likely mistake (no-division): paths are counted, not weighted. Each move has
  probability 1/8.
  Run it alone:   knight judge wrong.cpp --case 3,1,0,0
  Find the line:  knight why wrong.cpp
)");
}

TEST_F(JudgeCommand, AFolderEndsInASummary) {
    work.write("notes.txt", "");
    const Result result = work.sh("knight judge .");
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.out,
                testing::ContainsRegex("AC +- .*WA +3,1,0,0 +no-division +./wrong.cpp\n1 of 2 accepted\n$"));
    EXPECT_THAT(work.sh("rm wrong.cpp; knight judge .").out, Not(HasSubstr("knight bench")));
}

TEST_F(JudgeCommand, AnUnusableFileDoesNotStopTheOthers) {
    const Result result = work.sh("knight judge --porcelain gone.cpp right.cpp");
    EXPECT_EQ(result.status, 2);
    EXPECT_EQ(result.out, "AC\t1000\t1000\t-\t-\tright.cpp\n");
    EXPECT_EQ(result.err, "knight: gone.cpp: No such file or directory\n");
}

TEST_F(JudgeCommand, BadCallsNameTheirCause) {
    work.write("a.rs", "");
    work.write("bad.csv", "3,2,0,0\n3,two,0,0\n");
    work.write("empty.csv", "");
    work.write("both.py", "def knightProbability(): pass\ndef uniquePaths(): pass");
    work.sh(
        "truncate -s 2M big.cpp; truncate -s 257M big.csv; iconv -t utf16 right.cpp >wide.cpp; mkdir none");
    for (const auto& [arguments, cause] : std::vector<std::pair<std::string, std::string>>{
             {"", "FILE is required"},
             {"a.rs", "unknown file type"},
             {"none", "no solution file"},
             {"big.cpp", "limit of 1 MiB"},
             {"wide.cpp", "UTF-16"},
             {"both.py", "choose with --problem"},
             {"right.cpp --case 3,2,3,0", "row = 3 is out of range"},
             {"right.cpp --case 3 2 0 0", "are one word"},
             {"right.cpp --case ''", "no case found"},
             {"right.cpp --cases bad.csv", "bad.csv:2: k must be a whole number"},
             {"right.cpp --cases empty.csv", "no case found"},
             {"right.cpp --cases big.csv", "limit of 256 MiB"},
             {"right.cpp --case 1,0,0,0 --exhaustive", "excludes"},
             {"right.cpp --time-limit 0", "above 0"},
             {"right.cpp --problem nope", "knight-probability"}}) {
        const Result result = work.sh("knight judge " + arguments);
        EXPECT_EQ(result.status, 2) << arguments;
        EXPECT_EQ(result.out, "") << arguments;
        EXPECT_THAT(result.err, HasSubstr(cause));
    }
}

TEST_F(JudgeCommand, OwnCasesKeepTheirOrderAndMayLackAnswers) {
    work.write("mine.txt", "8 30 4 4\n8 1 0 0 0.25\n3 1 0 0\n");
    EXPECT_EQ(
        work.sh("knight judge right.cpp wrong.cpp --porcelain --case 1,0,0,0 --cases <(cat mine.txt)").out,
        "AC\t4\t4\t-\t-\tright.cpp\nWA\t1\t4\t8,30,4,4\tno-division\twrong.cpp\n");
}

TEST_F(JudgeCommand, ACaseThatPassesShowsItsAnswer) {
    EXPECT_THAT(work.sh("knight judge right.cpp --case 3,2,0,0,0.062501").out,
                testing::EndsWith("\n  Case 3,2,0,0: expected 0.062501, got 0.0625\n"));
}

TEST_F(JudgeCommand, ExactAnswersHaveNoError) {
    work.write("a.py", "def uniquePaths(m, n): return comb(m + n - 2, m - 1)");
    EXPECT_THAT(work.sh("knight judge a.py").out,
                testing::AllOf(HasSubstr("Accepted"), Not(HasSubstr("error"))));
}

TEST_F(JudgeCommand, AWrongExpectedValueIsPointedOut) {
    EXPECT_THAT(work.sh("knight judge right.cpp --case 3,2,0,0,0.07").out,
                HasSubstr("the right answer is 0.0625"));
}

TEST_F(JudgeCommand, AnyFileNameStaysText) {
    work.write("-it's $(touch x)\t\x1b[1m\n\xff.cpp", model("wrong/no-division.cpp"));
    EXPECT_EQ(work.sh("knight judge --porcelain -- -it*").out,
              "WA\t33\t1000\t3,1,0,0\tno-division\t-it's $(touch x)\\x09\\x1b[1m\\x0a\\xff.cpp\n");
    EXPECT_THAT(work.sh("eval \"$(knight judge -- -it* | sed -n 's/.*Run it alone://p')\"").out,
                HasSubstr("case 1 of 1"));
    EXPECT_FALSE(fs::exists(work.path("x")));
}

TEST_F(JudgeCommand, ColourShowsOnlyOnATerminal) {
    const std::string on_terminal = "TERM=xterm script -qc 'knight judge right.cpp' /dev/null";
    EXPECT_THAT(work.sh("NO_COLOR= " + on_terminal).out, HasSubstr("\x1b[1;32m"));
    EXPECT_THAT(work.sh("NO_COLOR=1 " + on_terminal).out, StartsWith("✓ right.cpp  Accepted"));
}

TEST_F(JudgeCommand, ExhaustiveProves) {
    EXPECT_EQ(work.judge("a.cpp", model("fast.cpp"), "--exhaustive"), "AC 558025 558025 - -");
}

TEST_F(JudgeCommand, ExhaustiveFindsTheSmallestFailureThatTheCorpusMisses) {
    const std::string code =
        bottom_up_with(".c", "if (n >= 5 && k == 77 && row == 3 && column >= 1) return 1;");
    EXPECT_EQ(work.judge("a.c", code, "--case 5,77,3,0"), "AC 1 1 - -");
    EXPECT_EQ(work.judge("a.c", code, "--exhaustive"),
              text("WA {} 558025 5,77,3,1 -", 30 * 101 + 77 * 25 + 16));
}

TEST_F(JudgeCommand, ExhaustiveLooksBelowAFailureInTheCorpus) {
    EXPECT_EQ(work.judge("a.cpp", model("wrong/count-overflow.cpp"), "--exhaustive"),
              text("RE {} 558025 3,65,0,0 count-overflow", 5 * 101 + 65 * 9));
}

TEST_F(JudgeCommand, ALongCaseIsNamedWhileItRuns) {
    work.write("a.c", bottom_up_with(".c", "for (volatile int i = k; i == 2;);"));
    EXPECT_THAT(work.sh("knight judge a.c --case 3,1,0,0 --case 3,2,0,0 --time-limit 2").err,
                HasSubstr("Case 3,2,0,0 is running long"));
}

TEST_F(JudgeCommand, CtrlCSaysHowFarAProofGot) {
    work.write("a.c",
               bottom_up_with(
                   ".c", "for (volatile int i = 1; i && n == 5 && k == 77 && row == 3 && column == 1;);"));
    const Result result = work.sh(R"(
        set -m; knight judge a.c --exhaustive --time-limit 99 2>log &
        until grep -q 'running long' log; do sleep 0.05; done; kill -INT $!; wait; tail -1 log)");
    EXPECT_EQ(result.out,
              "knight: stopped. It is right on the first 4,971 of 558,025 inputs: all that are smaller than "
              "5,77,3,1\n");
}

TEST_F(JudgeCommand, AnAcceptanceSaysWhenItIsFarSlowerThanTheModel) {
    work.write("a.c", bottom_up_with(
                          ".c", "for (clock_t start = clock(); clock() - start < CLOCKS_PER_SEC / 200;);"));
    EXPECT_THAT(work.sh("knight judge a.c").out, HasSubstr("times slower than the model bottom_up.c"));
}

}  // namespace
