#include "tools/tests/support.h"

namespace {

Problem with_ranges(const std::vector<std::pair<int64_t, int64_t>>& ranges) {
    Problem problem;
    problem.folder = "/nonexistent";
    for (const auto& [min, max] : ranges) problem.parameters.push_back({"p", {}, min, max, {}});
    return problem;
}

TEST(Corpus, SmallestGoesBySize) {
    EXPECT_EQ(join(every_legal_input(with_ranges({{-3, 2}})).inputs, ","), "0,1,-1,2,-2,-3");
    EXPECT_EQ(join(every_legal_input(with_ranges({{-5, -3}})).inputs, ","), "-3,-4,-5");
}

TEST(Corpus, FromRangesHasTheExamplesTheSmallestAndTheEdges) {
    Problem problem = with_ranges({{-300, 300}, {0, INT64_MAX}});
    problem.examples = {{77, 123456}};
    const Cases corpus = load_corpus(problem);
    EXPECT_EQ(corpus.size(), 1000);
    for (const Values& input :
         std::vector<Values>{{77, 123456}, {0, 0}, {-1, 2}, {-300, INT64_MAX}, {300, 0}})
        EXPECT_TRUE(corpus.contains(input)) << join(input, ",");
    for (size_t i = 1; i < corpus.size(); ++i) ASSERT_TRUE(is_smaller(corpus.input(i - 1), corpus.input(i)));
}

TEST(Corpus, OfASmallProblemIsAllOfIt) { EXPECT_EQ(load_corpus(with_ranges({{1, 45}})).size(), 45); }

// The standard fixes this generator's 10,000th value for its default seed, so that every machine draws alike.
TEST(RandomInputs, AreTheSameEverywhere) {
    const Cases drawn = random_inputs(with_ranges({{0, 999'999}}), 10'000, 5489);
    EXPECT_TRUE(drawn.contains(Values{9981545732273789042U % 1'000'000}));
    EXPECT_FALSE(random_inputs(with_ranges({{0, 999'999}}), 10'000, 1).inputs == drawn.inputs);
}

TEST(RandomInputs, AreLegal) {
    for (const Problem& problem : {knight_problem(), with_ranges({{INT64_MIN, INT64_MAX}, {-9, -9}})}) {
        const Cases drawn = random_inputs(problem, 2000, 7);
        ASSERT_EQ(drawn.size(), 2000);
        for (size_t i = 0; i < drawn.size(); ++i) ASSERT_EQ(problem.range_complaint(drawn.input(i)), "");
    }
}

TEST(EveryLegalInput, RefusesTooMany) {
    EXPECT_THAT(error_of([] {
                    every_legal_input(with_ranges({{1, 25}, {0, INT64_MAX}}));
                }),
                HasSubstr("over 20 million"));
    EXPECT_THAT(error_of([] {
                    every_legal_input(with_ranges({{1, 50}, {1, 50}, {0, 50}, {0, 49}, {0, 49}}));
                }),
                HasSubstr("over 20 million"));
}

}  // namespace
