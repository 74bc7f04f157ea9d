// Idea:  play the game many times and count the survivors. This is an independent sanity check, not an
//        answer: its error shrinks only with the square root of the trials and never gets near 1e-5.
// Time:  O(trials k)
// Space: O(1)
// Expected: WA sampling
#include <random>

class Solution {
    static constexpr int kMoves[8][2] = {{1, 2},   {2, 1},   {2, -1}, {1, -2},
                                         {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}};

    static bool survives(int n, int k, int r, int c, std::mt19937_64& random) {
        for (int move = 0; move < k; ++move) {
            const auto& [dr, dc] = kMoves[random() % 8];
            r += dr;
            c += dc;
            if (r < 0 || r >= n || c < 0 || c >= n) return false;
        }
        return true;
    }

public:
    static constexpr int kTrials = 20000;

    double knightProbability(int n, int k, int row, int column) {
        // The standard fixes both seed_seq and mt19937_64, so every machine plays the same games.
        std::seed_seq seed{n, k, row, column};
        std::mt19937_64 random(seed);
        int survivors = 0;
        for (int trial = 0; trial < kTrials; ++trial) survivors += survives(n, k, row, column, random);
        return static_cast<double>(survivors) / kTrials;
    }
};
