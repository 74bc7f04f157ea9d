#include "tools/knight/inputs/which_problem.h"

#include "tools/knight/inputs/submissions.h"
#include "tools/tests/support.h"

namespace {

TEST(Source, ItsProblemGoesByItsCodeAndNotItsComments) {
    const Workspace work;
    const auto problem_of = [&](const char* code) {
        return knight::problem_of(kit(), knight::read_source(kit(), work.write("a.PY", code))).id;
    };
    EXPECT_EQ(problem_of("# like knightProbability\ndef unique_paths(m, n): pass"), "unique-paths");
    EXPECT_EQ(problem_of("'''a\nuniquePaths'''; x = 'uniquePaths'"), "knight-probability");
    EXPECT_EQ(problem_of("def solve(m, n): pass"), "knight-probability");
}

}  // namespace
