// Solutions wherever people keep them: write-ups, folders of a class, and files with tests of their own.
#include "tools/tests/support.h"

namespace {

const std::string kOne = "def knightProbability(n, k, r, c):\n    return 1\n";

TEST(WriteUp, HasAVerdictForEachBlockThatHoldsASolutionAndItsOwnLines) {
    const Workspace work;
    work.write("notes.md", "```python\nmoves = [\n```\n\n```py\n" + kOne +
                               "```\n\n```sh\nls\n```\n\n```\n"
                               "var knightProbability = function(n, k, r, c) {\n  return null.x; };\n```\n");
    const Result result = work.sh("knight judge notes.md --case 1,0,0,0");
    EXPECT_THAT(result.out, testing::ContainsRegex(
                                "✓ notes.md:6 .*✗ notes.md:15 .*\nnotes.md:16:1: error: .*1 of 2 accepted"))
        << result.err;
}

TEST(WriteUp, WithoutASolutionIsPassedOverInAFolderAndAnErrorByName) {
    const Workspace work;
    work.write("README.md", "```python\nprint('hello')\n```\n");
    work.write("a.py", kOne);
    EXPECT_EQ(work.sh("knight judge . --porcelain --case 1,0,0,0 2>&1").out, "AC\t1\t1\t-\t-\t./a.py\n");
    EXPECT_EQ(work.sh("knight judge README.md").status, 2);
}

TEST(Folders, OneWithoutASolutionIsReportedAndStopsNoOther) {
    const Workspace work;
    work.write("class/ann/src/a.py", kOne);
    work.write("class/ann/src/util.py", "def double(x): return 2 * x");
    work.write("class/ann/.git/b.py", kOne);
    work.write("class/bob/notes.txt", "");
    work.write("class/cy/a.py", "def solve(:");
    const Result whole = work.sh("knight judge class --recursive --porcelain --case 1,0,0,0 | cut -f1,6");
    EXPECT_EQ(whole.out, "AC\tclass/ann/src/a.py\nCE\tclass/cy/a.py\n");
    EXPECT_EQ(whole.err, "knight: class/bob: there is no solution in this folder\n");
    const Result each = work.sh("knight judge class/bob class/cy --porcelain --case 1,0,0,0");
    EXPECT_THAT(each.out, StartsWith("CE"));
    EXPECT_EQ(each.status, 2);
}

TEST(Folders, NameWhatHasTheMethodsNameAndIsNotJudged) {
    const Workspace work;
    for (const char* name : {"a.py", "b.py.txt", "c.ts"}) work.write(name, kOne);
    work.write("d.rs", "fn knight_probability() {}");
    work.write("e.md",
               "```rust\nfn knight_probability() {}\n```\n\n```\nknightProbability ?\n```\n\n    "
               "knightProbability\n\n```sh\nls\n```\n");
    work.write("notes.txt", "nothing of the kind");
    work.write("a.o", std::string("knightProbability") + '\0');
    const Result result = work.sh("knight judge . --case 1,0,0,0");
    EXPECT_THAT(
        result.out,
        testing::EndsWith("not judged: ./b.py.txt: unknown file type '.txt'\n"
                          "not judged: ./c.ts: unknown file type '.ts'\n"
                          "not judged: ./d.rs: unknown file type '.rs'\n"
                          "not judged: ./e.md:2: knight has no language 'rust'\n"
                          "not judged: ./e.md:6: the block names no language, and is a solution in none\n"
                          "not judged: ./e.md:9: the block is indented; put it between ``` fences\n"
                          "1 of 1 accepted, and 6 not judged\n"));
    EXPECT_EQ(result.status, 0);
    const Result script = work.sh("knight judge . --case 1,0,0,0 --porcelain");
    EXPECT_EQ(script.out, "AC\t1\t1\t-\t-\t./a.py\n");
    EXPECT_EQ(split(script.err, '\n').size(), 6);
}

TEST(Folders, CountAFileThatCannotBeUsed) {
    const Workspace work;
    work.write("a.py", kOne);
    work.write("b.py", "def f(a, b, c, d): pass\ndef g(a, b, c, d): pass");
    work.write("c.py", "# knightProbability, to do");
    const Result result = work.sh("knight judge . --recursive --case 1,0,0,0");
    EXPECT_THAT(result.out, testing::ContainsRegex(
                                "b.py: it has no .*c.py: no solution.*1 of 1 accepted, and 2 not judged"));
    EXPECT_EQ(result.status, 2);
}

TEST(OwnTests, NeedNoLibrary) {
    const Workspace work;
    for (const auto& [name, code] : std::map<std::string, std::string>{
             {"a.py", "import pytest\nfrom pytest import approx\n" + kOne +
                          "@pytest.mark.parametrize('n,k,r,c', [(1, 0, 0, 0)])\ndef test_one(n, k, r, c): "
                          "assert approx(1)\n"},
             {"a.java",
              "import org.junit.jupiter.api.*;\nimport static org.junit.Assert.*;\n@DisplayName(\"it\") "
              "public class Solution {\n"
              "public double knightProbability(int n, int k, int r, int c) { return 1; }\n"
              "@Test void one() { check(1); }\n void check(int n) { assertEquals(1, n); } }"},
             {"a.cpp",
              "#include \"gtest/gtest.h\"\n#include <gmock/gmock.h>\nstruct Solution { int "
              "knightProbability(int, int, int, int) { return 1; } };\n"
              "class Walk : public testing::TestWithParam<int> { protected: Solution it; };\n"
              "TEST_P(Walk, One) { ASSERT_THAT(it.knightProbability(GetParam(), 0, 0, 0), Eq(1)) << \"why\"; "
              "}\n"
              "INSTANTIATE_TEST_SUITE_P(, Walk, testing::Values(1));\n"
              "int main(int c, char** v) { testing::InitGoogleTest(&c, v); return RUN_ALL_TESTS(); }"}}) {
        EXPECT_EQ(work.judge(name, code, "--case 1,0,0,0"), "AC 1 1 - -") << name;
    }
}

TEST(Go, NeedsOnlyTheLibrariesThatTheSolutionUses) {
    REQUIRE_LANGUAGE(".go");
    const Workspace work;
    const std::string code =
        "import \"example.org/check\"\nimport \"testing\"\n"
        "func knightProbability(n, k, r, c int) int { STATEMENT; return 1 }\n"
        "func compare(a, b int) { check.Equal(a, b) }\nfunc TestOne(t *testing.T) { compare(1, 1) }\n";
    EXPECT_EQ(work.judge("a.go", edited(code, "STATEMENT", ""), "--case 1,0,0,0"), "AC 1 1 - -");
    work.write("a.go", edited(code, "STATEMENT", "compare(n, k)"));
    EXPECT_THAT(work.sh("knight judge a.go").out, HasSubstr("there is no package example.org/check"));
}

TEST(Go, TakesWhatTheSitesDoesOrSaysThatItIsTooOld) {
    REQUIRE_LANGUAGE(".go");
    const Workspace work;
    for (const char* statement : {"k = slices.Max([]int{k})", "k = cmp.Compare(n, k)",
                                  "_ = maps.Clone(map[int]int{})", "for range n {}", "for range 3 {}"}) {
        work.write("a.go", text("func knightProbability(n, k, r, c int) int {{ {}; return 1 }}", statement));
        EXPECT_THAT(work.sh("knight judge a.go --case 1,0,0,0").out,
                    testing::ContainsRegex("Accepted|newer (Go )?than yours"))
            << statement;
    }
}

TEST(Versions, OfAClassMayEachHaveTheirOwnGlobals) {
    const std::string version =
        "int one = VALUE;\nclass Solution { public:\nint knightProbability(int, int, int, int) { return one; "
        "}\n};\n";
    EXPECT_EQ(Workspace().judge("a.cpp",
                                edited(version, "VALUE", "1") + edited(version, "VALUE", "2") +
                                    edited(version, "VALUE", "1"),
                                "--case 1,0,0,0"),
              "AC 1 1 - -\nWA 0 1 1,0,0,0 -\nAC 1 1 - -");
}

TEST(Versions, ThatJavaScriptReplacesAreNamed) {
    const Workspace work;
    work.write("a.js",
               "// old\nvar knightProbability = function(n, k) { return 2; };\n\nvar knightProbability = (n, "
               "k) => 1;");
    EXPECT_THAT(work.sh("knight judge a.js --case 1,0,0,0").out,
                testing::ContainsRegex("Accepted.*at line 2 is replaced"));
}

TEST(Acceptance, ListsInOnePlaceWhatMustChangeForTheSite) {
    const Workspace work;
    work.write("a.java",
               "class Main { private int knightProbability(int n, int k, int r, int c) { return 1; } public "
               "static void main(String[] a) {} }");
    EXPECT_THAT(
        replace_all(work.sh("knight judge a.java --case 1,0,0,0").out, "\n  ", " "),
        HasSubstr(
            "site: make it a method of the only class named Solution; make it public; remove its own main."));
}

}  // namespace
