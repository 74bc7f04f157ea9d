#include "tools/tests/samples.h"

namespace coach {
namespace {

using testing::Contains;

TEST(Edits, MoveAStatementOutOfItsLoop) {
    EXPECT_THAT(proposals("python", "def f(n):\n    for i in n:\n        g(i)\n        return n  # done\n"),
                Contains("def f(n):\n    for i in n:\n        g(i)\n    return n\n"));
}

TEST(Edits, AddTheBracesThatASecondStatementNeeds) {
    EXPECT_THAT(proposals("c", "void f(int n) {\n  while (n)\n    g();\n    n--;\n}\n"),
                Contains("void f(int n) {\n  while (n) {\n    g();\n    n--;\n  }\n}\n"));
}

TEST(Edits, MendOneSlipInSeveralPlacesAndKeepTheSpacing) {
    EXPECT_THAT(
        proposals("java", "class A { boolean f(int r, int c, int n) { return r<=n && c<=n && 0<=r; } }\n"),
        Contains(HasSubstr("r<n && c<n && 0<=r")));
}

TEST(Edits, ChangeTheTypesThatTheAnswerPassesThroughAndNoOthers) {
    EXPECT_THAT(
        proposals("java", "class A { double f(int n) { int[] t = new int[n]; int s = t[n]; return s; } }\n"),
        Contains(HasSubstr("f(int n) { double[] t = new double[n]; double s")));
}

TEST(Edits, TakeAnotherMember) {
    EXPECT_THAT(proposals("c", "struct P { int x, y; };\nint f(struct P p) { return p.x * p.x; }\n"),
                Contains(HasSubstr("p.x * p.y")));
}

TEST(Edits, GiveALoopThatHidesAParameterANameOfItsOwn) {
    EXPECT_THAT(proposals("python", "def f(k):\n    for k in range(8): g(k, k - 1)\n"),
                Contains(HasSubstr("for k2 in range(8): g(k2, k - 1)")));
}

TEST(Edits, RepeatNoLoopBesideItself) {
    EXPECT_THAT(proposals("python", "def f(n):\n    for i in n: g(i)\n    return n\n"),
                Not(Contains(HasSubstr("    for i in n: g(i)\n    for i in n: g(i)"))));
}

TEST(Edits, ChangeAnAssignmentBeforeTheyOverwriteIt) {
    const Strings all = proposals("python",
                                  "def f(m, k):\n    if m[k]: return m[k]\n    s = g(1, 2)\n    d = [1, 2, "
                                  "3, 4]\n    m[k] = s\n    return s / 4\n");
    const auto rank_of = [&](const std::string& part) {
        return std::ranges::find_if(all, [&](const std::string& one) { return one.find(part) != one.npos; }) -
               all.begin();
    };
    const auto overwrites = rank_of("m[k] = s\n    m[k] = s / 4\n");
    EXPECT_LT(rank_of("4]\n    m[k] = s / 4\n    return"), overwrites);
    EXPECT_LT(overwrites, all.size());
}

TEST(Edits, LeaveUnusedCodeAlone) {
    const std::string unused =
        "#define TWO 2\nint g(int a) { return a + 1; }\nint main() { return f(3) - 1; }\n";
    const Strings all = proposals("c", "int f(int n) { return n + 1; }\n" + unused);
    EXPECT_THAT(all, testing::AllOf(Not(IsEmpty()), testing::Each(testing::EndsWith(unused))));
}

TEST(Edits, ComeCheapestFirstAndEachTextOnce) {
    const Code code(model("bottom_up.py"), dialect_of("python"));
    const Edits edits = ranked_edits(code, rules_of("python"), {"knightProbability"});
    const Strings texts = texts_of(code, edits);
    EXPECT_GT(edits.size(), 1000);
    EXPECT_EQ(std::set(texts.begin(), texts.end()).size(), texts.size());
    EXPECT_TRUE(std::is_sorted(edits.begin(), edits.end(),
                               [](const Edit& a, const Edit& b) { return a.cost < b.cost; }));
}

}  // namespace
}  // namespace coach
