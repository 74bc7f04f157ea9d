// Wrong on purpose: it estimates the answer from 5,000 random games.
// Expected: WA sampling
#include <cstdlib>

class Solution {
    static constexpr int kMoves[8][2] = {{1, 2},   {2, 1},   {2, -1}, {1, -2},
                                         {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}};

public:
    double knightProbability(int n, int k, int row, int column) {
        const int trials = 5000;
        int survivors = 0;
        for (int trial = 0; trial < trials; ++trial) {
            int r = row, c = column;
            bool on = true;
            for (int move = 0; move < k && on; ++move) {
                const auto& [dr, dc] = kMoves[std::rand() % 8];
                r += dr;
                c += dc;
                on = r >= 0 && r < n && c >= 0 && c < n;
            }
            survivors += on;
        }
        return static_cast<double>(survivors) / trials;
    }
};
