// Wrong on purpose: it counts paths in 64 bits, and 8^100 needs 301.
// Expected: RE count-overflow
#include <cmath>
#include <utility>
#include <vector>

class Solution {
    static constexpr int kMoves[8][2] = {{1, 2},   {2, 1},   {2, -1}, {1, -2},
                                         {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}};

public:
    double knightProbability(int n, int k, int row, int column) {
        std::vector<std::vector<long long>> current(n, std::vector<long long>(n, 0));
        current[row][column] = 1;

        for (int move = 0; move < k; ++move) {
            std::vector<std::vector<long long>> next(n, std::vector<long long>(n, 0));
            for (int r = 0; r < n; ++r) {
                for (int c = 0; c < n; ++c) {
                    if (current[r][c] == 0) continue;
                    for (const auto& [dr, dc] : kMoves) {
                        const int nr = r + dr;
                        const int nc = c + dc;
                        if (nr >= 0 && nr < n && nc >= 0 && nc < n) next[nr][nc] += current[r][c];
                    }
                }
            }
            current = std::move(next);
        }

        double total = 0.0;
        for (const auto& line : current) {
            for (const long long paths : line) total += paths;
        }
        return total / std::pow(8.0, k);
    }
};
