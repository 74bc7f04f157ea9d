// Wrong on purpose: a square counts again each time the knight returns to it.
// Expected: WA counts-revisits
#include <utility>
#include <vector>

class Solution {
    static constexpr int kMoves[8][2] = {{1, 2},   {2, 1},   {2, -1}, {1, -2},
                                         {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}};

    static double chanceOfVisit(int n, int k, int start, int goal) {
        const int squares = n * n;
        std::vector<double> current(squares, 0.0);
        current[start] = 1.0;
        double arrived = current[goal];
        for (int move = 0; move < k; ++move) {
            std::vector<double> next(squares, 0.0);
            for (int square = 0; square < squares; ++square) {
                if (current[square] == 0.0) continue;
                for (const auto& [dr, dc] : kMoves) {
                    const int r = square / n + dr;
                    const int c = square % n + dc;
                    if (r >= 0 && r < n && c >= 0 && c < n) next[r * n + c] += current[square] / 8.0;
                }
            }
            current = std::move(next);
            arrived += current[goal];
        }
        return arrived;
    }

public:
    double expectedSquaresVisited(int n, int k, int row, int column) {
        double expected = 0.0;
        for (int goal = 0; goal < n * n; ++goal) expected += chanceOfVisit(n, k, row * n + column, goal);
        return expected;
    }
};
