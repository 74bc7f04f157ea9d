// Wrong on purpose: the table comes from `new`, and is added to without ever being cleared.
// Expected: WA unset-memory
class Solution {
    static constexpr int kMoves[8][2] = {{1, 2},   {2, 1},   {2, -1}, {1, -2},
                                         {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}};

public:
    double knightProbability(int n, int k, int row, int column) {
        auto* survive = new double[k + 1][25][25];
        for (int r = 0; r < n; ++r) {
            for (int c = 0; c < n; ++c) survive[0][r][c] = 1.0;
        }

        for (int left = 1; left <= k; ++left) {
            for (int r = 0; r < n; ++r) {
                for (int c = 0; c < n; ++c) {
                    for (const auto& [dr, dc] : kMoves) {
                        const int nr = r + dr;
                        const int nc = c + dc;
                        if (nr >= 0 && nr < n && nc >= 0 && nc < n)
                            survive[left][r][c] += survive[left - 1][nr][nc] / 8.0;
                    }
                }
            }
        }

        const double answer = survive[k][row][column];
        delete[] survive;
        return answer;
    }
};
