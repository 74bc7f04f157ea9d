// The C++ solutions of knight-walks, called directly.
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <cmath>

#include "tools/tests/cpp_solutions.h"

namespace {

constexpr long long kModulus = 1'000'000'007;
constexpr long long kMaxMoves = 1'000'000'000'000'000'000;
constexpr auto by_matrix = count_with<walks_matrix_power::Solution>;
constexpr auto by_recurrence = count_with<walks_fast::Solution>;

using Board = std::vector<std::vector<long long>>;

// The sum of count(r, c) over the squares that a knight reaches.
template <typename Count>
long long over_targets(int n, int row, int column, Count count) {
    long long sum = 0;
    for (int r = std::max(0, row - 2); r < std::min(n, row + 3); ++r) {
        for (int c = std::max(0, column - 2); c < std::min(n, column + 3); ++c) {
            if (std::abs((r - row) * (c - column)) == 2) sum += count(r, c);
        }
    }
    return sum % kModulus;
}

// The definition, with no fold: the counts for 0 to `max_moves` moves.
std::vector<Board> move_by_move(int n, int max_moves) {
    std::vector<Board> walks(max_moves + 1, Board(n, std::vector<long long>(n, 1)));
    for (int k = 1; k <= max_moves; ++k) {
        for (int row = 0; row < n; ++row) {
            for (int column = 0; column < n; ++column)
                walks[k][row][column] =
                    over_targets(n, row, column, [&](int r, int c) { return walks[k - 1][r][c]; });
        }
    }
    return walks;
}

class Walks : public testing::TestWithParam<WalksSolution> {};
INSTANTIATE_TEST_SUITE_P(, Walks, testing::ValuesIn(walks_solutions()),
                         [](auto info) { return info.param.name; });

TEST_P(Walks, GivesTheKnownAnswers) {
    const auto count = GetParam().count;
    EXPECT_EQ(count(3, 2, 0, 0), 4);
    EXPECT_EQ(count(8, 30, 4, 4), 886367377);
    EXPECT_EQ(count(3, kMaxMoves, 0, 0), 719476260);
    EXPECT_EQ(count(8, kMaxMoves, 0, 0), 417335919);
    EXPECT_EQ(count(25, kMaxMoves, 12, 12), 164075925);
}

TEST_P(Walks, AKnightWithoutAMoveHasOnlyTheEmptyWalk) {
    for (const int n : {1, 2, 3}) {
        EXPECT_EQ(GetParam().count(n, 0, n / 2, n / 2), 1);
        for (const long long k : {1LL, 2LL, 7LL, kMaxMoves - 1, kMaxMoves})
            EXPECT_EQ(GetParam().count(n, k, n / 2, n / 2), 0) << n << "," << k;
    }
}

TEST_P(Walks, FoldsEverySquareOfOddAndEvenBoards) {
    constexpr int kMoves = 5;
    for (int n = 1; n <= 10; ++n) {
        const Board expected = move_by_move(n, kMoves).back();
        for (int square = 0; square < n * n; ++square) {
            const int r = square / n;
            const int c = square % n;
            ASSERT_EQ(GetParam().count(n, kMoves, r, c), expected[r][c]) << n << "," << r << "," << c;
        }
    }
}

// A recurrence depends on the board, the folded start and the parity of k alone, so these are all there are.
// Each is asked for a term past any that it was found from.
TEST(FastWalks, EveryRecurrenceIsRight) {
    constexpr int kMoves = 400;
    for (int n = 1; n <= 25; ++n) {
        const std::vector<Board> walks = move_by_move(n, kMoves);
        for (int r = 0; r < (n + 1) / 2; ++r) {
            for (int c = 0; c <= r; ++c) {
                for (const int k : {kMoves - 1, kMoves})
                    ASSERT_EQ(by_recurrence(n, k, r, c), walks[k][r][c])
                        << n << "," << k << "," << r << "," << c;
            }
        }
    }
}

TEST(FastWalks, PassesFromCountingToTheRecurrenceWithoutAGap) {
    constexpr int kMoves = 70;
    for (int n = 1; n <= 10; ++n) {
        const std::vector<Board> walks = move_by_move(n, kMoves);
        for (int k = 0; k <= kMoves; ++k)
            ASSERT_EQ(by_recurrence(n, k, n - 1, 0), walks[k][n - 1][0]) << n << "," << k;
    }
}

struct LongWalk {
    int n;
    long long k = *rc::gen::resize(100, rc::gen::inRange(0LL, kMaxMoves));
    int r = *rc::gen::resize(100, rc::gen::inRange(0, n));
    int c = *rc::gen::resize(100, rc::gen::inRange(0, n));
};

LongWalk draw_walk(int max_n) { return {*rc::gen::resize(100, rc::gen::inRange(1, max_n + 1))}; }

RC_GTEST_PROP(LongWalks, BothMethodsAgree, ()) {
    const auto [n, k, r, c] = draw_walk(12);
    RC_ASSERT(by_recurrence(n, k, r, c) == by_matrix(n, k, r, c));
}

RC_GTEST_PROP(LongWalks, AreAFirstMoveAndAShorterWalk, ()) {
    const LongWalk walk = draw_walk(25);
    const auto shorter = [&](int r, int c) { return by_recurrence(walk.n, walk.k, r, c); };
    RC_ASSERT(by_recurrence(walk.n, walk.k + 1, walk.r, walk.c) ==
              over_targets(walk.n, walk.r, walk.c, shorter));
}

}  // namespace
