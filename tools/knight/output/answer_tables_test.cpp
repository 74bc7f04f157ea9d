#include "tools/knight/output/answer_tables.h"

#include "tools/tests/support.h"

namespace {

TEST(AnswerTables, OfNearestCasesLineUpWithTheirHeader) {
    const Problem problem = knight::problem_named(kit(), "unique-paths");
    const TestSuite suite{kit(), problem};
    const Source source{"a.py", &kit().require_language("a.py"),
                        "def uniquePaths(m, n): return 10 ** (25 * n - 25) + m"};
    EXPECT_THAT(knight::what_the_answers_show({&suite, source, "a.py", judge_file(suite, source).at(0)}),
                HasSubstr("    m,n   yours                         right\n"
                          "    1,1   2*                            1\n"
                          "    1,2   10000000000000000000000001*   1\n"));
}

}  // namespace
