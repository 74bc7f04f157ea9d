// Idea:  a cell is entered from above or from the left, so its count is the sum of those two. One row,
//        updated from left to right, holds both. No count is larger than the answer, so none overflows.
// Time:  O(m n)
// Space: O(n)
import java.util.Arrays;

class Solution {
    public int uniquePaths(int m, int n) {
        int[] paths = new int[n];
        Arrays.fill(paths, 1);
        for (int r = 1; r < m; ++r) {
            for (int c = 1; c < n; ++c) paths[c] += paths[c - 1];
        }
        return paths[n - 1];
    }
}
