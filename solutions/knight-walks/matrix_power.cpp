// Idea:  one move multiplies the table of counts by a fixed matrix, so k moves take log k squarings. Squares
//        that a symmetry of the board maps to each other have equal counts, and share one row: 91, not 625.
// Time:  O(s^3 log k) for s = about n^2 / 8 rows
// Space: O(n^4), for s^2 entries
#include <algorithm>
#include <vector>

class Solution {
    using Matrix = std::vector<std::vector<long long>>;
    static constexpr long long kModulus = 1'000'000'007;
    static constexpr int kMoves[8][2] = {{1, 2},   {2, 1},   {2, -1}, {1, -2},
                                         {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}};

    // Mirrors a square into the triangle c <= r of the top left quadrant, which is numbered row by row.
    static int fold(int n, int r, int c) {
        r = std::min(r, n - 1 - r);
        c = std::min(c, n - 1 - c);
        if (c > r) std::swap(r, c);
        return r * (r + 1) / 2 + c;
    }

    static Matrix oneMove(int n) {
        const int half = (n + 1) / 2;
        const int size = half * (half + 1) / 2;
        Matrix ways(size, std::vector<long long>(size, 0));
        for (int r = 0; r < half; ++r) {
            for (int c = 0; c <= r; ++c) {
                for (const auto& [dr, dc] : kMoves) {
                    const int nr = r + dr;
                    const int nc = c + dc;
                    if (nr >= 0 && nr < n && nc >= 0 && nc < n) ++ways[fold(n, r, c)][fold(n, nr, nc)];
                }
            }
        }
        return ways;
    }

    static Matrix multiply(const Matrix& a, const Matrix& b) {
        const int size = static_cast<int>(a.size());
        const int columns = static_cast<int>(b[0].size());
        Matrix product(size, std::vector<long long>(columns, 0));
        for (int i = 0; i < size; ++i) {
            for (int via = 0; via < size; ++via) {
                for (int j = 0; j < columns; ++j)
                    product[i][j] = (product[i][j] + a[i][via] * b[via][j]) % kModulus;
            }
        }
        return product;
    }

public:
    int knightWalks(int n, long long k, int row, int column) {
        Matrix power = oneMove(n);
        Matrix walks(power.size(), {1});  // one column: from each square there is one walk of no moves
        for (; k > 0; k /= 2) {
            if (k % 2 == 1) walks = multiply(power, walks);
            power = multiply(power, power);
        }
        return static_cast<int>(walks[fold(n, row, column)][0]);
    }
};
