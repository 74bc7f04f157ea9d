// Where the knight may be after each move: what `knight explain` draws.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/catalog/problem.h"

namespace knight {

bool can_explain(const judge::Problem& problem);

struct Frame {
    int move;
    std::vector<double> cells;  // probabilities, row by row
    double peak;
    double alive;
    double lost;  // at this move
};

struct Walk {
    std::string title;
    bool is_infinite;
    int side;              // cells along each edge of a frame
    int squares_per_cell;  // along each edge: above 1 only far out on the infinite board
    std::vector<Frame> frames;

    int moves() const { return frames.back().move; }

    // The answer, with its fraction if that is exact and short.
    std::string answer() const;

    // At most `count` moves: the first ones, then ever further apart, up to the last.
    std::vector<int> landmarks(int count) const;
};

// Without `n`, the board is infinite. Fails for a walk that is too large to draw, or starts off the board.
Walk trace_walk(std::optional<int64_t> n, int64_t k, int64_t row, int64_t column);

std::string draw_for_terminal(const Walk& walk, const std::vector<int>& moves);
std::string draw_as_svg(const Walk& walk, const std::vector<int>& moves);

}  // namespace knight
