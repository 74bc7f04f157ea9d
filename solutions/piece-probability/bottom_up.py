# Idea:  the knight's recurrence with another list of moves. After m rounds, survive holds the chance of
#        lasting m moves from each square.
# Time:  O(k n^2 moves)
# Space: O(n^2 moves)
STRAIGHT = [(0, 1), (1, 0), (0, -1), (-1, 0)]
DIAGONAL = [(1, 1), (1, -1), (-1, 1), (-1, -1)]
# King, bishop, rook and queen: the directions, and the longest distance.
PIECES = [(STRAIGHT + DIAGONAL, 1), (DIAGONAL, 7), (STRAIGHT, 7), (STRAIGHT + DIAGONAL, 7)]


class Solution:
    def pieceProbability(self, piece: int, n: int, k: int, row: int, column: int) -> float:
        directions, reach = PIECES[piece]
        moves = [(dr * distance, dc * distance) for dr, dc in directions for distance in range(1, reach + 1)]
        targets = [
            [(r + dr) * n + c + dc for dr, dc in moves if 0 <= r + dr < n and 0 <= c + dc < n]
            for r in range(n)
            for c in range(n)
        ]

        survive = [1.0] * (n * n)
        for _ in range(k):
            survive = [sum(survive[target] for target in reached) / len(moves) for reached in targets]
        return survive[row * n + column]
