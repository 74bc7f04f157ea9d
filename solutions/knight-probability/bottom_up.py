# Idea:  follow the probability of standing on each square, one move at a time. What steps off the board
#        is dropped, so what is left after k moves is the answer.
# Time:  O(k n^2)
# Space: O(n^2), two layers
MOVES = ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2))


class Solution:
    def knightProbability(self, n: int, k: int, row: int, column: int) -> float:
        current = [[0.0] * n for _ in range(n)]
        current[row][column] = 1.0

        for _ in range(k):
            following = [[0.0] * n for _ in range(n)]
            for r in range(n):
                for c in range(n):
                    if current[r][c] == 0.0:
                        continue
                    for dr, dc in MOVES:
                        if 0 <= r + dr < n and 0 <= c + dc < n:
                            following[r + dr][c + dc] += current[r][c] / 8
            current = following

        return sum(sum(line) for line in current)
