// Wrong on purpose: the binomial formula, with a product that outgrows 64 bits before it is divided.
// Expected: WA product-overflow
class Solution {
public:
    int uniquePaths(int m, int n) {
        unsigned long long above = 1, below = 1;
        for (int i = 1; i < m; ++i) {
            above *= n - 1 + i;
            below *= i;
        }
        return static_cast<int>(above / below);
    }
};
