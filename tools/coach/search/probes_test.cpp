#include "tools/coach/search/probes.h"

#include "tools/tests/support.h"

namespace coach {
namespace {

TEST(Probe, ANearMissHasMoreMeritThanACrashAndLessThanAPass) {
    Probe probe{Cases(1), 1e-5};
    for (const double expected : {0.25, 0.5, 0.75}) probe.cases.add(Values{0}, expected);
    const Reply right{{0.25, 0.5, 0.75}};
    const Reply scaled{{2, 4, 6}};
    const Reply scattered{{2, 3, 7}};
    EXPECT_TRUE(probe.is_passed_by(right));
    EXPECT_FALSE(probe.is_passed_by({{0.25, 0.5}}));
    EXPECT_GT(probe.merit(right), probe.merit(scaled));
    EXPECT_GT(probe.merit(scaled), probe.merit(scattered));
    EXPECT_GT(probe.merit(scattered), probe.merit({{NAN, NAN}}));
}

TEST(Probe, WantsNoMoreAfterTooManyMissesAndCountsACrashTwice) {
    Probe probe{Cases(1), 1e-5, 0, 3};
    for (const double expected : {1, 2, 3, 4}) probe.cases.add(Values{0}, expected);
    EXPECT_TRUE(probe.wants_more_of({{0, 2, 0}}));
    EXPECT_FALSE(probe.wants_more_of({{0, 0, 0}}));
    EXPECT_TRUE(probe.wants_more_of({{NAN, 2}}));
    EXPECT_FALSE(probe.wants_more_of({{NAN, 0}}));
    EXPECT_FALSE(probe.wants_more_of({{1, 2, 3, 4}}));
}

TEST(Probe, AReplyDiffersFromTheJudgesByAnAnswerOrByHavingNone) {
    Probe probe{Cases(1), 1e-5};
    for (const double expected : {1, 2}) probe.cases.add(Values{0}, expected);
    EXPECT_EQ(probe.first_difference({{1, 6}, true}, {1, 5}, false), 1);
    EXPECT_EQ(probe.first_difference({{1}, true}, {1, 5}, false), std::nullopt);
    EXPECT_EQ(probe.first_difference({{}, true}, {1, 5}, false), 0);
    EXPECT_EQ(probe.first_difference({{}, true}, {}, false), std::nullopt);
}

}  // namespace
}  // namespace coach
