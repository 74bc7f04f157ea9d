"""Counts walks on a square board in exact integers."""

from collections.abc import Iterator, Sequence

Input = tuple[int, ...]
Answers = dict[Input, float]
Square = tuple[int, int]

KNIGHT = [(dr, dc) for dr in range(-2, 3) for dc in range(-2, 3) if abs(dr * dc) == 2]


def squares(n: int) -> list[Square]:
    return [(r, c) for r in range(n) for c in range(n)]


def targets(n: int, moves: Sequence[Square]) -> list[list[int]]:
    """For each square, the indices of the squares that its moves reach on the board."""
    return [
        [(r + dr) * n + c + dc for dr, dc in moves if 0 <= r + dr < n and 0 <= c + dc < n]
        for r, c in squares(n)
    ]


def survival(n: int, max_moves: int, moves: Sequence[Square]) -> Iterator[tuple[Input, float]]:
    """((n, k, row, column), chance of staying on). Dividing Python integers rounds once, correctly."""
    reach = targets(n, moves)
    walks = [1] * (n * n)
    for k in range(max_moves + 1):
        sequences = len(moves) ** k
        for (r, c), count in zip(squares(n), walks, strict=True):
            yield (n, k, r, c), count / sequences
        walks = [sum(walks[target] for target in reached) for reached in reach]


def landmarks(n: int) -> list[Square]:
    """Corners, middles of edges and the centre."""
    return [(r, c) for r in (0, n // 2, n - 1) for c in (0, n // 2, n - 1)]
