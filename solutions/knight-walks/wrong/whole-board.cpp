// Wrong on purpose: the matrix power is right, but has a row for each of up to 625 squares.
// Expected: TLE whole-board
#include <vector>

class Solution {
    using Matrix = std::vector<std::vector<long long>>;
    static constexpr long long kModulus = 1'000'000'007;
    static constexpr int kMoves[8][2] = {{1, 2},   {2, 1},   {2, -1}, {1, -2},
                                         {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}};

    static Matrix oneMove(int n) {
        Matrix ways(n * n, std::vector<long long>(n * n, 0));
        for (int r = 0; r < n; ++r) {
            for (int c = 0; c < n; ++c) {
                for (const auto& [dr, dc] : kMoves) {
                    const int nr = r + dr;
                    const int nc = c + dc;
                    if (nr >= 0 && nr < n && nc >= 0 && nc < n) ++ways[r * n + c][nr * n + nc];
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
        return static_cast<int>(walks[row * n + column][0]);
    }
};
