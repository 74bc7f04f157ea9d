// Wrong on purpose: it adds one row too many.
// Expected: WA grid-size
#include <vector>

class Solution {
public:
    int uniquePaths(int m, int n) {
        std::vector<int> paths(n, 1);
        for (int r = 0; r < m; ++r) {
            for (int c = 1; c < n; ++c) paths[c] += paths[c - 1];
        }
        return paths[n - 1];
    }
};
