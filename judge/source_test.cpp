#include "tools/tests/support.h"

namespace {

TEST(Tokenize, LeavesOutCommentsAndLiterals) {
    EXPECT_EQ(join(tokenize("a /* b */ \"c\\\" d\" 1'0 '}' e(// f\ng", "//"), " "), "a 1'0 e ( g");
    EXPECT_EQ(join(tokenize("a // b # c\n'''d\ne''' f", "#"), " "), "a / / b f");
}

TEST(Source, ItsProblemGoesByItsCodeAndNotItsComments) {
    const Workspace work;
    const auto problem_of = [&](const char* code) {
        return kit().problem_of(kit().read_source(work.write("a.PY", code))).id;
    };
    EXPECT_EQ(problem_of("# like knightProbability\ndef unique_paths(m, n): pass"), "unique-paths");
    EXPECT_EQ(problem_of("def solve(m, n): pass"), "knight-probability");
}

}  // namespace
