# Idea:  by linearity of expectation, add up each square's chance of ever being visited. For one goal, follow
#        the knight and take out whatever arrives there, so that no second visit counts.
# Time:  O(k n^4)
# Space: O(n^2)
MOVES = ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2))


class Solution:
    def expectedSquaresVisited(self, n: int, k: int, row: int, column: int) -> float:
        targets = [
            [(r + dr) * n + c + dc for dr, dc in MOVES if 0 <= r + dr < n and 0 <= c + dc < n]
            for r in range(n)
            for c in range(n)
        ]
        start = row * n + column

        def chance_of_visit(goal: int) -> float:
            current = [0.0] * (n * n)
            current[start] = 1.0
            arrived = 0.0
            for _ in range(k):
                following = [0.0] * (n * n)
                for square, probability in enumerate(current):
                    if probability == 0.0:
                        continue
                    for target in targets[square]:
                        following[target] += probability / 8
                arrived += following[goal]
                following[goal] = 0.0
                current = following
            return arrived

        return 1.0 + sum(chance_of_visit(goal) for goal in range(n * n) if goal != start)
