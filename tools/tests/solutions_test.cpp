// The C++ solutions of knight-probability, called directly.
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "judge/cases/cases.h"
#include "tools/sampling/bound.h"
#include "tools/tests/cpp_solutions.h"
#include "tools/tests/support.h"

namespace {

constexpr double kRelative = 1e-12;

class Exact : public testing::TestWithParam<NamedSolution> {};
INSTANTIATE_TEST_SUITE_P(, Exact, testing::ValuesIn(exact_solutions()),
                         [](auto info) { return info.param.name; });

TEST_P(Exact, MatchesTheCorpus) {
    const Cases corpus = load_corpus(knight_problem());
    for (size_t i = 0; i < corpus.size(); ++i) {
        const Input in = corpus.input(i);
        ASSERT_NEAR(GetParam().solve(in[0], in[1], in[2], in[3]), corpus.expected[i],
                    kRelative * corpus.expected[i])
            << join(in, ",");
    }
}

TEST_P(Exact, KeepsTheSmallestAnswerThatIsNotZero) {
    EXPECT_DOUBLE_EQ(GetParam().solve(3, 100, 0, 0), 6.223015277861142e-61);
}

// The vector paths differ by board size, parity and lane, so each gets every square of every board.
TEST(Fast, EveryPathAgreesWithTheTextbookOnEverySquare) {
    const Cases all = every_legal_input(knight_problem());
    const std::vector<NamedSolution> solutions = exact_solutions();
    for (size_t i = 0; i < all.size(); ++i) {
        const Input in = all.input(i);
        if (in[1] > 2 && in[1] != 7) continue;
        const double expected = solutions[0].solve(in[0], in[1], in[2], in[3]);
        for (const NamedSolution& path : solutions) {
            if (!path.name.starts_with("fast")) continue;
            ASSERT_NEAR(path.solve(in[0], in[1], in[2], in[3]), expected, kRelative * expected)
                << path.name << join(in, ",");
        }
    }
}

template <typename Solution>
void expect_right_when_reused() {
    Solution solution;
    EXPECT_NEAR(solution.knightProbability(8, 30, 4, 4), 0.00028179230951459657, 1e-16);
    EXPECT_EQ(solution.knightProbability(3, 2, 0, 0), 0.0625);
    EXPECT_EQ(solution.knightProbability(4, 2, 0, 0), 0.125);
}

TEST(Solutions, OneObjectAnswersSeveralInputs) {
    expect_right_when_reused<bottom_up::Solution>();
    expect_right_when_reused<memoized_dfs::Solution>();
    expect_right_when_reused<fast::Solution>();
}

struct Drawn {
    double (*solve)(int, int, int, int) = (*rc::gen::elementOf(exact_solutions())).solve;
    int n = *rc::gen::resize(100, rc::gen::inRange(1, 25));
    int k = *rc::gen::resize(100, rc::gen::inRange(0, 100));
    int r = *rc::gen::resize(100, rc::gen::inRange(0, n));
    int c = *rc::gen::resize(100, rc::gen::inRange(0, n));
    double answer = solve(n, k, r, c);
};

RC_GTEST_PROP(Properties, TheEightSymmetriesAgree, ()) {
    const Drawn d;
    for (const int r : {d.r, d.n - 1 - d.r}) {
        for (const int c : {d.c, d.n - 1 - d.c}) {
            RC_ASSERT(std::abs(d.solve(d.n, d.k, r, c) - d.answer) <= kRelative * d.answer);
            RC_ASSERT(std::abs(d.solve(d.n, d.k, c, r) - d.answer) <= kRelative * d.answer);
        }
    }
}

RC_GTEST_PROP(Properties, NeverRisesWithK, ()) {
    const Drawn d;
    RC_ASSERT(d.solve(d.n, d.k + 1, d.r, d.c) <= d.answer * (1 + kRelative));
}

RC_GTEST_PROP(Properties, NeverFallsOnALargerBoard, ()) {
    const Drawn d;
    RC_ASSERT(d.solve(d.n + 1, d.k, d.r, d.c) >= d.answer * (1 - kRelative));
}

RC_GTEST_PROP(Properties, IsOneWhenTheEdgeIsOutOfReach, ()) {
    const Drawn d;
    RC_ASSERT(d.solve(d.n, std::min({d.r, d.c, d.n - 1 - d.r, d.n - 1 - d.c}) / 2, d.r, d.c) == 1.0);
}

constexpr int kTrials = monte_carlo::Solution::kTrials;

double estimate(Input in) { return solve_with<monte_carlo::Solution>(in[0], in[1], in[2], in[3]); }

TEST(MonteCarlo, StaysWithinTheBound) {
    EXPECT_FALSE(sampling::first_implausible(load_corpus(knight_problem()), kTrials, estimate));
}

TEST(MonteCarlo, ASamplerThatFavoursOneMoveFailsTheCheck) {
    std::mt19937 random(1);
    const auto biased = [&](Input in) {
        // One move in 9, not in 8, and the first comes twice.
        constexpr std::array<int, 9> kRows{1, 2, 2, 1, -1, -2, -2, -1, 1};
        constexpr std::array<int, 9> kColumns{2, 1, -1, -2, -2, -1, 1, 2, 2};
        int survivors = 0;
        for (int trial = 0; trial < kTrials; ++trial) {
            int left = in[1];
            for (int r = in[2], c = in[3]; std::min(r, c) >= 0 && std::max(r, c) < in[0] && left-- > 0;) {
                const size_t move = random() % 9;
                r += kRows.at(move);
                c += kColumns.at(move);
            }
            survivors += left < 0;
        }
        return static_cast<double>(survivors) / kTrials;
    };
    const Cases corpus = load_corpus(knight_problem());
    const auto failed = sampling::first_implausible(corpus, kTrials, biased);
    ASSERT_TRUE(failed);
    EXPECT_EQ(join(corpus.input(*failed), ","), "3,1,0,0");
}

TEST(MonteCarlo, TheBoundHoldsNearZeroAndOne) {
    EXPECT_TRUE(sampling::is_plausible(0, 0, kTrials, 1000));
    EXPECT_TRUE(sampling::is_plausible(1, 1, kTrials, 1000));
    EXPECT_FALSE(sampling::is_plausible(0, 1.0 / kTrials, kTrials, 1000));
    EXPECT_FALSE(sampling::is_plausible(1, 1 - 1.0 / kTrials, kTrials, 1000));
    EXPECT_TRUE(sampling::is_plausible(1e-7, 1.0 / kTrials, kTrials, 1000));  // 22 standard deviations
    EXPECT_FALSE(sampling::is_plausible(1e-7, 20.0 / kTrials, kTrials, 1000));
    EXPECT_FALSE(sampling::is_plausible(0.5, NAN, kTrials, 1000));
}

}  // namespace
