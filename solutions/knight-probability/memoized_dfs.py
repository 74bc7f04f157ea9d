# Idea:  the chance of surviving from a square is the mean of the chances from its 8 targets with one move
#        fewer. Remember each (moves left, square), or the recursion takes 8^k calls.
# Time:  O(k n^2)
# Space: O(k n^2)
from functools import cache

MOVES = ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2))


class Solution:
    def knightProbability(self, n: int, k: int, row: int, column: int) -> float:
        @cache  # made anew for each call: what was learnt on another board does not hold on this one
        def survive(left: int, r: int, c: int) -> float:
            if not (0 <= r < n and 0 <= c < n):
                return 0.0
            if left == 0:
                return 1.0
            return sum(survive(left - 1, r + dr, c + dc) for dr, dc in MOVES) / 8

        return survive(k, row, column)
