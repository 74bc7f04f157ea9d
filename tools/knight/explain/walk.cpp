#include "tools/knight/explain/walk.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "judge/system/text.h"

namespace knight {

using judge::text;

namespace {

constexpr std::array<std::array<int, 2>, 8> kMoves{
    {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}};
constexpr int kMaxRadius = 12;  // of a frame of the infinite board, in cells
constexpr int kMaxSide = 80;    // one column of a terminal for each square
constexpr int kMaxMoves = 200;  // keeps the infinite board quick, and 8^k within a double

// Returns the probability that steps off.
double advance(std::vector<double>& board, int n) {
    std::vector<double> next(board.size());
    double lost = 0;
    for (int square = 0; square < n * n; ++square) {
        if (board[square] == 0) continue;
        for (const auto& [dr, dc] : kMoves) {
            const int r = square / n + dr;
            const int c = square % n + dc;
            (r >= 0 && r < n && c >= 0 && c < n ? next[r * n + c] : lost) += board[square] / 8;
        }
    }
    board = std::move(next);
    return lost;
}

// The middle of a large board, with blocks of squares added up into the cells of a frame.
std::vector<double> zoom_out(const std::vector<double>& board, int n, const Walk& walk) {
    std::vector<double> cells(static_cast<size_t>(walk.side) * walk.side);
    const int span = walk.side * walk.squares_per_cell;
    const int corner = n / 2 - span / 2;
    for (int r = std::max(0, -corner); r < std::min(span, n - corner); ++r) {
        for (int c = std::max(0, -corner); c < std::min(span, n - corner); ++c) {
            cells[r / walk.squares_per_cell * walk.side + c / walk.squares_per_cell] +=
                board[(corner + r) * n + corner + c];
        }
    }
    return cells;
}

}  // namespace

bool can_explain(const judge::Problem& problem) {
    if (problem.method != "knightProbability" || problem.arity() != 4) return false;
    // Only the board may be infinite.
    const auto tables = problem.settings.value().get<std::vector<judge::Settings>>("parameters");
    return std::none_of(tables.begin() + 1, tables.end(),
                        [](const auto& table) { return table.has("answer_at_infinity"); });
}

Walk trace_walk(std::optional<int64_t> n, int64_t k, int64_t row, int64_t column) {
    if (n.value_or(1) > kMaxSide || k < 0 || k > kMaxMoves)
        judge::fail("explain draws up to {} moves on a board of up to {} squares a side", kMaxMoves,
                    kMaxSide);
    if (n && (std::min(row, column) < 0 || std::max(row, column) >= *n))
        judge::fail("explain needs a start on the board, with rows and columns counted from 0");
    Walk walk{text("A knight on ({}, {}) of {} board tries {} move{}.", row, column,
                   n ? text("the {}×{}", *n, *n) : "an infinite", k, k == 1 ? "" : "s"),
              !n,
              static_cast<int>(n.value_or(0)),
              1,
              {}};
    const int size = n.value_or(4 * k + 1);  // k moves cannot leave a board this large
    if (!n) {
        // One move has a variance of 2.5 along each axis; little lies beyond three standard deviations.
        const int reach =
            std::min<int>(2 * k, std::max(kMaxRadius, static_cast<int>(3 * std::sqrt(2.5 * k))));
        walk.side = 2 * std::min(reach, kMaxRadius) + 1;
        walk.squares_per_cell = (2 * reach + walk.side) / walk.side | 1;  // odd, so that the start is central
        row = column = size / 2;
    }
    std::vector<double> board(static_cast<size_t>(size) * size);
    board[row * size + column] = 1;
    for (int move = 0; move <= k; ++move) {
        const double lost = move == 0 ? 0 : advance(board, size);
        const std::vector<double> cells = n ? board : zoom_out(board, size, walk);
        const double alive = n ? std::accumulate(board.begin(), board.end(), 0.0) : 1;
        walk.frames.push_back({move, cells, *std::max_element(cells.begin(), cells.end()), alive, lost});
    }
    return walk;
}

std::string Walk::answer() const {
    const double alive = frames.back().alive;
    const double walks = std::ldexp(alive, 3 * moves());  // exact below 2^53, as all counts before it were
    std::string shown = text("{:.12g}", alive);
    if (alive == 0 || alive == 1 || walks >= 0x1p53) return shown;

    double numerator = walks;
    double denominator = std::ldexp(1, 3 * moves());
    constexpr double kShort = 1e12;
    const bool reduces = std::fmod(walks, 2) == 0;
    if (denominator < kShort && reduces) shown = text("{} = {}/{}", shown, numerator, denominator);
    while (std::fmod(numerator, 2) == 0) numerator /= 2, denominator /= 2;
    return denominator < kShort ? text("{} = {}/{}", shown, numerator, denominator) : shown;
}

std::vector<int> Walk::landmarks(int count) const {
    std::vector<int> chosen{0};
    while (chosen.back() < moves()) {
        const int left = count - static_cast<int>(chosen.size());
        const double ratio = std::pow(moves() / std::max(1.0, 1.0 * chosen.back()), 1.0 / left);
        chosen.push_back(
            std::max(chosen.back() + 1, static_cast<int>(chosen.back() * ratio + (left == 1 ? 0.5 : 0))));
    }
    return chosen;
}

}  // namespace knight
