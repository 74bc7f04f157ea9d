"""The known mistakes in squares-visited."""

from functools import cache

from generator.mistake_table import Variants
from generator.problems.squares_visited import visits
from generator.walks import end_counts

PROBES = [
    *[(1, 0, 0, 0), (2, 1, 0, 1), (3, 1, 0, 0), (3, 2, 0, 0), (4, 2, 1, 3), (4, 3, 0, 1), (5, 3, 2, 2)],
    *[(5, 4, 1, 3), (6, 4, 4, 1)],
]
visit_totals = cache(visits)


def right(n: int, k: int, row: int, column: int) -> float:
    sequences: int = 8**k
    return visit_totals(n)[k][row * n + column] / sequences


def survival(n: int, k: int, row: int, column: int) -> float:
    return sum(end_counts(n, k, row, column).values()) / 8.0**k


def chance_of_return(n: int, k: int, row: int, column: int) -> float:
    home = [end_counts(n, moves, row, column).get((row, column), 0) for moves in range(k + 1)]
    first = [0]  # walks that are home for the first time: all that are home, less those that were before
    for moves in range(1, k + 1):
        first.append(home[moves] - sum(first[before] * home[moves - before] for before in range(moves)))
    return sum(walks / 8.0**moves for moves, walks in enumerate(first))


def counts_revisits() -> Variants:
    yield "every stay counts", lambda n, k, r, c: sum(survival(n, moves, r, c) for moves in range(k + 1))
    yield "the start counts again", lambda *probe: right(*probe) + chance_of_return(*probe)


def forgets_start() -> Variants:
    yield "it never counts", lambda *probe: right(*probe) - 1
    yield "it counts after a return", lambda *probe: right(*probe) - 1 + chance_of_return(*probe)


def last_move_only() -> Variants:
    yield "the chance of surviving", survival


KINDS = [counts_revisits, forgets_start, last_move_only]
