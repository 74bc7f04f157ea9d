// Problems of the user's own: corpora from ranges, random cases, and integers of 64 bits.
#include "tools/tests/support.h"

namespace {

class OwnProblem : public testing::Test {
protected:
    OwnProblem() {
        work.write("next/problem.toml", R"(title = "Next"
            method = "next"
            returns = "int"
            reference = "next.py"
            parameters = [{ name = "a", min = -9 , max = 9 }, { name = "x", min = -9000000000000000000, max = 9000000000000000000 }])");
        work.write("next/next.py", "def next(a, x): return x + a");
        work.write("next/statement.md", "Add them.");
    }
    const Workspace work;
};

TEST_F(OwnProblem, SolveAndExportAreExact) {
    EXPECT_EQ(work.sh("knight solve 2 8999999999999999999 --problem next").out, "9000000000000000001\n");
    EXPECT_EQ(
        work.sh("knight export oj out --problem next >/dev/null; cat out/test/*_9_9000000000000000000.out")
            .out,
        "9000000000000000009\n");
}

TEST_F(OwnProblem, AnAnswerThatWentThroughADoubleIsWrong) {
    work.write("a.py", "def next(a, x): return int(float(x)) + a");
    EXPECT_THAT(work.sh("knight judge a.py --problem next --case 0,9007199254740993").out,
                HasSubstr("expected  9007199254740993\n    got       9007199254740992\n"));
    EXPECT_EQ(work.sh("knight judge a.py --problem next").status, 1);
}

TEST_F(OwnProblem, ALargerIntegerIsShownAsItWas) {
    for (const auto& [name, code] :
         std::map<std::string, std::string>{{"a.py", "def next(a, x): return 2**64 - 1"},
                                            {"a.js", "const next = (a, x) => 2n ** 64n - 1n;"},
                                            {"a.c", "unsigned long next(int a, long x) { return -1; }"},
                                            {"a.java",
                                             "BigInteger next(int a, long x) { return "
                                             "BigInteger.TWO.pow(64).subtract(BigInteger.ONE); }"}}) {
        work.write(name, code);
        EXPECT_THAT(work.sh("knight judge --problem next --case 0,-1 " + name).out,
                    HasSubstr("got       18446744073709551615\n"))
            << name;
    }
}

TEST_F(OwnProblem, RandomCasesShowTheirSeedAndShrink) {
    work.write("a.py", "def next(a, x): return x + a + (a < -3 and x > 1000000)");
    EXPECT_THAT(work.sh("knight judge a.py --problem next --random 300 --seed 5").out,
                testing::ContainsRegex("seed 5.*next\\(a=-4, x=1000001\\)"));
    EXPECT_THAT(work.sh("knight judge next/next.py --problem next --random 50").out,
                testing::ContainsRegex("50 random cases \\(seed [0-9]+\\)"));
    EXPECT_THAT(work.sh("knight judge a.py --problem next --exhaustive").err, HasSubstr("--random"));
}

TEST_F(OwnProblem, AnEditedReferenceGivesNewAnswers) {
    EXPECT_EQ(work.judge("a.py", "def next(a, x): return x + a", "--problem next"), "AC 1000 1000 - -");
    work.write("next/next.py", "def next(a, x): return x - a");
    EXPECT_THAT(work.judge("a.py", "def next(a, x): return x + a", "--problem next"), StartsWith("WA"));
}

TEST_F(OwnProblem, CanBeBenchedThoughItCannotBeListed) {
    EXPECT_THAT(work.sh("knight bench next/next.py --problem next").out,
                testing::ContainsRegex("\nTime: no class.*\nMemory: [0-9].* next\n$"));
}

class WideStarters : public OwnProblem, public testing::WithParamInterface<std::string> {};
INSTANTIATE_TEST_SUITE_P(, WideStarters, testing::Values(".cpp", ".c", ".py", ".java", ".js", ".go"),
                         [](auto info) { return info.param.substr(1); });

TEST_P(WideStarters, CarrySixtyFourBitsBothWays) {
    REQUIRE_LANGUAGE(GetParam());
    const std::map<std::string, std::string> sums{{".js", "x + BigInt(a)"}, {".go", "x + int64(a)"}};
    const std::string answer = "return " + (sums.contains(GetParam()) ? sums.at(GetParam()) : "x + a");
    for (const std::string kind : {"", "--program"}) {
        const std::string file = (kind.empty() ? "function" : "program") + GetParam();
        ASSERT_EQ(work.sh(text("knight new {} {} --problem next", kind, file)).status, 0);
        const std::string starter = read_text(work.path(file));
        const std::string code = !kind.empty() ? edited(starter, "return 0", answer)
                                 : GetParam() == ".py"
                                     ? edited(starter, "pass", answer)
                                     : std::string(starter).insert(starter.rfind(" {\n") + 3, answer + ";\n");
        EXPECT_EQ(work.judge(file, code,
                             "--problem next --case=-9,-9000000000000000000 --case 2,8999999999999999999"),
                  "AC 2 2 - -")
            << file;
    }
}

TEST(Kit, PointsToRandomWhenThereAreTooManyInputsForAProof) {
    EXPECT_THAT(Workspace().sh("knight judge --exhaustive $KIT/solutions/knight-walks/fast.cpp").err,
                HasSubstr("--random 10000"));
}

TEST(Kit, ABrokenProblemOrAnOldDriverKeepsNoOtherFromBeingUsed) {
    const Workspace work;
    work.write("a.c", model("bottom_up.c"));
    work.write("a.py", model("bottom_up.py"));
    const Result result = work.sh(R"sh(
        mkdir -p kit/bin kit/judge; cp -L "$(command -v knight)" kit/bin; cp -r "$KIT"/{testdata,solutions} kit
        cp -r "$KIT"/judge/languages kit/judge; sed -i 's/^protocol.*/protocol = 2/' kit/judge/languages/python/language.toml
        mkdir kit/testdata/broken; echo '[[' >kit/testdata/broken/problem.toml
        kit/bin/knight judge a.c a.py --porcelain; echo $?; kit/bin/knight list | grep -c knight-probability)sh");
    EXPECT_EQ(result.out, "AC\t1000\t1000\t-\t-\ta.c\n2\n1\n");
    EXPECT_THAT(result.err, testing::ContainsRegex("upgrade step.*broken/problem.toml:1"));
}

}  // namespace
