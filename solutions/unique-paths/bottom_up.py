# Idea:  a cell is entered from above or from the left, so its count is the sum of those two. One row,
#        updated from left to right, holds both. No count is larger than the answer, so none overflows.
# Time:  O(m n)
# Space: O(n)
class Solution:
    def uniquePaths(self, m: int, n: int) -> int:
        paths = [1] * n
        for _ in range(1, m):
            for c in range(1, n):
                paths[c] += paths[c - 1]
        return paths[n - 1]
