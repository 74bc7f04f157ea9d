// Wrong on purpose: it counts only the square that the knight is on at the end.
// Expected: WA last-move-only
#include <utility>
#include <vector>

class Solution {
    static constexpr int kMoves[8][2] = {{1, 2},   {2, 1},   {2, -1}, {1, -2},
                                         {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}};

public:
    double expectedSquaresVisited(int n, int k, int row, int column) {
        std::vector<std::vector<double>> current(n, std::vector<double>(n, 0.0));
        current[row][column] = 1.0;

        for (int move = 0; move < k; ++move) {
            std::vector<std::vector<double>> next(n, std::vector<double>(n, 0.0));
            for (int r = 0; r < n; ++r) {
                for (int c = 0; c < n; ++c) {
                    if (current[r][c] == 0.0) continue;
                    for (const auto& [dr, dc] : kMoves) {
                        const int nr = r + dr;
                        const int nc = c + dc;
                        if (nr >= 0 && nr < n && nc >= 0 && nc < n) next[nr][nc] += current[r][c] / 8.0;
                    }
                }
            }
            current = std::move(next);
        }

        double total = 0.0;
        for (const auto& line : current) {
            for (const double probability : line) total += probability;
        }
        return total;
    }
};
