// Wrong on purpose: every way for a walk to end counts as equally likely, though some end after fewer moves.
// Expected: WA wrong-idea
#include <utility>
#include <vector>

class Solution {
public:
    double knightProbability(int n, int k, int row, int column) {
        static constexpr int kMoves[8][2] = {{1, 2},   {2, 1},   {2, -1}, {1, -2},
                                             {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}};
        std::vector<double> walks(n * n);
        walks[row * n + column] = 1;
        double fallen = 0;
        for (int move = 0; move < k; ++move) {
            std::vector<double> next(n * n);
            for (int square = 0; square < n * n; ++square) {
                for (const auto& [dr, dc] : kMoves) {
                    const int r = square / n + dr;
                    const int c = square % n + dc;
                    (r >= 0 && r < n && c >= 0 && c < n ? next[r * n + c] : fallen) += walks[square];
                }
            }
            walks = std::move(next);
        }
        double standing = 0;
        for (const double count : walks) standing += count;
        return standing / (standing + fallen);
    }
};
