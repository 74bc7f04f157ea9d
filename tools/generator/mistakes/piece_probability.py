"""The known mistakes in piece-probability."""

from collections.abc import Callable
from functools import partial

from generator.mistake_table import Variants
from generator.problems.piece_probability import PIECES
from generator.walks import end_counts

# Each piece on boards where a slide of 7 squares is too long, just fits, and falls short.
PROBES = [
    *[(0, 3, 1, 0, 1), (1, 3, 1, 1, 1), (2, 2, 1, 0, 1), (3, 4, 1, 1, 2), (0, 8, 2, 0, 0), (2, 8, 2, 0, 0)],
    *[(1, 6, 3, 1, 4), (3, 5, 2, 4, 1), (1, 11, 2, 0, 1), (2, 12, 2, 10, 3), (3, 10, 2, 2, 9)],
]


def right(piece: int, n: int, k: int, row: int, column: int) -> float:
    return with_reach(lambda n: 7, piece, n, k, row, column)


def with_reach(reach: Callable[[int], int], piece: int, n: int, k: int, row: int, column: int) -> float:
    directions = [(dr, dc) for dr, dc in PIECES[piece] if max(abs(dr), abs(dc)) == 1]
    distances = range(1, 2 if piece == 0 else reach(n) + 1)
    moves = [(dr * distance, dc * distance) for dr, dc in directions for distance in distances]
    sequences: int = len(moves) ** k
    return sum(end_counts(n, k, row, column, moves).values()) / sequences


def always_eight() -> Variants:
    def over_eight(piece: int, n: int, k: int, row: int, column: int) -> float:
        return sum(end_counts(n, k, row, column, PIECES[piece]).values()) / 8.0**k

    yield "over 8", over_eight


def reach_follows_board() -> Variants:
    yield "up to n - 1", partial(with_reach, lambda n: n - 1)
    yield "up to n", partial(with_reach, lambda n: n)
    yield "up to 7, if that fits", partial(with_reach, lambda n: min(7, n - 1))


KINDS = [always_eight, reach_follows_board]
