// Wrong on purpose: the counts are right, but it makes the moves one at a time.
// Expected: TLE step-by-step
#include <utility>
#include <vector>

class Solution {
    static constexpr long long kModulus = 1'000'000'007;
    static constexpr int kMoves[8][2] = {{1, 2},   {2, 1},   {2, -1}, {1, -2},
                                         {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}};

public:
    int knightWalks(int n, long long k, int row, int column) {
        std::vector<std::vector<long long>> walks(n, std::vector<long long>(n, 1));
        auto next = walks;
        for (long long move = 0; move < k; ++move) {
            for (int r = 0; r < n; ++r) {
                for (int c = 0; c < n; ++c) {
                    long long sum = 0;
                    for (const auto& [dr, dc] : kMoves) {
                        const int nr = r + dr;
                        const int nc = c + dc;
                        if (nr >= 0 && nr < n && nc >= 0 && nc < n) sum += walks[nr][nc];
                    }
                    next[r][c] = sum % kModulus;
                }
            }
            std::swap(walks, next);
        }
        return static_cast<int>(walks[row][column]);
    }
};
