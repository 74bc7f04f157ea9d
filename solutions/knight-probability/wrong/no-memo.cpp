// Wrong on purpose: the recursion is right, but remembers nothing.
// Expected: TLE no-memo
class Solution {
    static constexpr int kMoves[8][2] = {{1, 2},   {2, 1},   {2, -1}, {1, -2},
                                         {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}};

public:
    double knightProbability(int n, int k, int row, int column) {
        if (row < 0 || row >= n || column < 0 || column >= n) return 0.0;
        if (k == 0) return 1.0;
        double sum = 0.0;
        for (const auto& [dr, dc] : kMoves) sum += knightProbability(n, k - 1, row + dr, column + dc);
        return sum / 8.0;
    }
};
