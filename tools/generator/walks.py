"""Counts walks on a square board in exact integers."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TypeVar

Input = tuple[int, ...]
Answers = dict[Input, float]
Square = tuple[int, int]
Amount = TypeVar("Amount", int, float)

KNIGHT = [(dr, dc) for dr in range(-2, 3) for dc in range(-2, 3) if abs(dr * dc) == 2]


def squares(n: int) -> list[Square]:
    return [(r, c) for r in range(n) for c in range(n)]


def on_board(n: int, square: Square) -> bool:
    return 0 <= square[0] < n and 0 <= square[1] < n


def spread(
    layer: dict[Square, Amount], allowed: Callable[[Square], bool], moves: Sequence[Square] = KNIGHT
) -> dict[Square, Amount]:
    reached: dict[Square, Amount] = {}
    for (r, c), walks in layer.items():
        for target in filter(allowed, ((r + dr, c + dc) for dr, dc in moves)):
            reached[target] = reached.get(target, 0) + walks
    return reached


def end_counts(n: int, k: int, row: int, column: int, moves: Sequence[Square] = KNIGHT) -> dict[Square, int]:
    """The number of walks that end on each square that any does."""
    layer = {(row, column): 1}
    for _ in range(k):
        layer = spread(layer, partial(on_board, n), moves)
    return layer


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
