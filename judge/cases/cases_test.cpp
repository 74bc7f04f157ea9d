#include "judge/cases/cases.h"

#include "tools/tests/support.h"

namespace {

TEST(Cases, EveryLegalInputComesOnceAndSmallestFirst) {
    const Cases all = every_legal_input(knight_problem());
    ASSERT_EQ(all.size(), 558025);
    EXPECT_EQ(join(all.input(102), ","), "2,0,0,1");
    for (size_t i = 0; i < all.size(); i += 997) ASSERT_EQ(all.rank(all.input(i)), i);
}

TEST(Cases, ACorpusIsSortedAsItIsLoaded) {
    const Workspace work;
    Problem problem = knight_problem();
    problem.folder = work.write("cases.tsv", "10,1,0,0\n9,2,0,0\n").parent_path();
    EXPECT_EQ(join(load_corpus(problem).inputs, ","), "9,2,0,0,10,1,0,0");
}

}  // namespace
