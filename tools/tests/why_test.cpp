// `knight why` as users call it: what it says, and diffs that the real patch applies.
#include "tools/tests/support.h"

namespace {

std::string sample(const std::string& name) { return read_text("tools/tests/submissions/searching/" + name); }

std::string with_a_slip(const std::string& code) { return edited(code, "] += ", "] = "); }

// The file once its fix has been applied.
std::string fixed(const std::string& name, const std::string& code, const std::string& flags = "") {
    const Workspace work;
    work.write(name, code);
    const Result result =
        work.sh(text("knight why {0} {1} --fix | tee ../diff | patch --fuzz=0 {0}", name, flags));
    EXPECT_EQ(result.status, 0) << result.out << result.err;
    EXPECT_EQ(work.sh("grep -c '^+++ ' ../diff").out, "1\n");
    return read_bytes(work.path(name));
}

class Fix : public testing::TestWithParam<std::string> {};
INSTANTIATE_TEST_SUITE_P(, Fix, testing::Values(".c", ".cpp", ".py", ".js", ".java", ".go"),
                         [](auto info) { return info.param.substr(1); });

TEST_P(Fix, IsADiffThatPatchApplies) {
    REQUIRE_LANGUAGE(GetParam());
    const std::string right = model("bottom_up" + GetParam());
    EXPECT_EQ(fixed("mine" + GetParam(), with_a_slip(right)), right);
}

TEST(Why, MendsASharedTableOnce) {
    const std::string code = sample("two_share_a_table.js");
    EXPECT_EQ(fixed("a.js", code), edited(code, "[2, 1], [2, 1]", "[2, 1], [2, -1]"));
}

TEST(Why, GivesOneDiffForTwoSolutionsOrTwoBlocks) {
    const std::string both = edited(sample("two_share_a_table.js"), "[2, 1], [2, 1]", "[2, 1], [2, -1]");
    EXPECT_EQ(fixed("a.js", with_a_slip(with_a_slip(both))), both);
    const std::string blocks = text("```js\n{0}```\n\nAgain:\n\n```js\n{0}```\n", model("bottom_up.js"));
    EXPECT_EQ(fixed("a.md", with_a_slip(with_a_slip(blocks))), blocks);
}

TEST(Why, BreaksNoOtherSolutionInTheFile) {
    const Workspace work;
    work.write("twice/problem.toml",
               "title = 'Twice'\nmethod = 'twice'\nreturns = 'int'\nreference = 'right.c'\n"
               "parameters = [{ name = 'n', min = 1, max = 90 }]");
    work.write("twice/right.c", "int twice(int n) { return 2 * n; }");
    // The cheapest change for the first is to take the `+ 1` away, which the second needs.
    work.write("a.py",
               "def base(n):\n    return n + 1\ndef twice1(n):\n    return 2 * base(n)\ndef twice2(n):\n    "
               "return base(n) * 2 - 2\n");
    EXPECT_EQ(work.sh("knight why a.py --problem twice --fix | patch -s a.py; knight judge a.py --problem "
                      "twice --porcelain | cut -f1")
                  .out,
              "AC\nAC\n");
}

TEST(Why, ChecksAFixOnAllThatWasAskedFor) {
    const std::string cases = "--case 5,77,3,1 --case 6,77,3,1";
    const std::string mended = fixed("a.js", sample("two_special_cases.js"), cases);
    EXPECT_EQ(Workspace().judge("a.js", mended, cases), "AC 2 2 - -");
}

TEST(Why, IsNotMisledByAWrongExpectedValueInALaterCase) {
    const std::string right = model("bottom_up.js");
    EXPECT_EQ(fixed("a.js", with_a_slip(right), "--case 3,2,0,0 --case 8,3,0,0,0.9"), right);
}

TEST(Why, BracketsAMacro) {
    const std::string code = sample("macro_without_brackets.c");
    EXPECT_EQ(fixed("a.c", code), edited(code, "a < 0 || a >= n", "(a < 0 || a >= n)"));
}

TEST(Why, KeepsTheReadingOfInputAboveAClass) {
    const std::string code = sample("input_above_the_class.py");
    EXPECT_EQ(fixed("a.py", code), edited(code, "dc] = ", "dc] += "));
}

TEST(Why, MendsANodeProgramThatAsksAQuestion) {
    const std::string code = sample("asks_a_question.js");
    EXPECT_EQ(fixed("a.js", code), edited(code, "nc] = ", "nc] += "));
}

TEST(Why, DoesNotClaimToHaveSearchedAFileThatAnswersOtherwiseAmongItsCopies) {
    const Workspace work;
    const std::string reads_itself = "if (String(knightProbability).includes('judge' + 'Tick')) return 7;";
    work.write("a.js", with_a_slip(bottom_up_with(".js", reads_itself)));
    EXPECT_THAT(work.sh("knight why a.js").out,
                testing::AllOf(HasSubstr("could not be searched"), Not(HasSubstr("None of"))));
}

TEST(Why, FindsASlipBelowThousandsOfUnusedLines) {
    std::string right;
    for (int i = 0; i < 1000; ++i)
        right += text("@cache\ndef helper{}(a):\n    return helper{}(a + 1)\n\nX{} = 1\n", i, i + 1, i);
    right += model("bottom_up.py");
    EXPECT_EQ(fixed("a.py", with_a_slip(right)), right);
    const Workspace work;
    work.write("a.py", with_a_slip(right));
    EXPECT_EQ(work.sh("knight why --porcelain a.py").out, "WA\t5021\tfix\ta.py\n");
}

TEST(Why, ShowsTheMistakeAndTheAnswersBeforeTheLine) {
    const Workspace work;
    work.write("a.js", edited(model("bottom_up.js"), "move = 0", "move = 1"));
    EXPECT_THAT(work.sh("knight why a.js").out,
                testing::ContainsRegex("move-count.*From each start square.*Look at line.*--fix\n$"));
}

TEST(Why, SendsAnUntouchedStarterToTheHints) {
    const Workspace work;
    for (const char* file : {"a.py", "b.cpp", "c.js --program"}) {
        const std::string report = work.sh(text("set -- {}; knight new $@; knight why $1", file)).out;
        EXPECT_THAT(report, testing::AllOf(testing::ContainsRegex("still the starter.*knight hint [abc]"),
                                           Not(HasSubstr("None of"))));
    }
}

}  // namespace
