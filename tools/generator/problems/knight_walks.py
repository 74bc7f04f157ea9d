"""The oracle takes powers of a matrix, and finds its rows without mirroring anything. So it shares neither
the recurrence nor the fold with the reference."""

from collections.abc import Iterator
from functools import cache

from generator.matrix import Powers
from generator.rng import Rng
from generator.walks import KNIGHT, Answers, Input, landmarks, squares, targets

NAMES = ("n", "k", "row", "column")
MAX_N, MAX_K = 25, 10**18
MODULUS = 1_000_000_007
SAMPLES = 400
KNOWN = [(3, 2, 0, 0), (8, 30, 4, 4), (3, MAX_K, 0, 0), (8, MAX_K, 0, 0), (MAX_N, MAX_K, 12, 12)]


def alike_squares(reach: list[list[int]]) -> list[int]:
    """A group number for each square. Groups are split until all the squares of one have equally many moves
    into each group, and therefore equally many walks."""
    groups = [0] * len(reach)
    while True:
        numbers: dict[tuple[int, ...], int] = {}
        seen = [tuple(sorted(groups[target] for target in reached)) for reached in reach]
        finer = [numbers.setdefault(neighbours, len(numbers)) for neighbours in seen]
        if finer == groups:
            return groups
        groups = finer


@cache
def board(n: int) -> tuple[list[int], Powers]:
    reach = targets(n, KNIGHT)
    groups = alike_squares(reach)
    size = max(groups) + 1
    reached = [[groups[target] for target in reach[groups.index(group)]] for group in range(size)]
    return groups, Powers([[row.count(group) for group in range(size)] for row in reached], MODULUS)


def count(n: int, k: int, row: int, column: int) -> int:
    groups, powers = board(n)
    return sum(powers.row(groups[row * n + column], k)) % MODULUS


def anywhere(rng: Rng, n: int, k: int) -> Input:
    return n, k, rng.between(0, n - 1), rng.between(0, n - 1)


def any_length(rng: Rng) -> int:
    return rng.between(0, min(MAX_K, 1 << rng.between(1, 60)))


def folds(rng: Rng) -> Iterator[Input]:
    """Short walks, on which a wrong fold can be traced by hand, and which cost a matrix power little."""
    yield from ((n, k, r, c) for n in range(1, 5) for k in range(4) for r, c in squares(n))
    yield from ((n, k, r, c) for n in (5, 6, 7, 8) for k in (1, 4) for r, c in squares(n))
    yield from ((n, 3, r, c) for n in (9, 10) for r, c in landmarks(n))
    for n in range(9, MAX_N + 1):
        yield from ((n, 0, n - 1, n - 1), (n, 1, n - 1, 0), anywhere(rng, n, 6))


def reductions(rng: Rng) -> Iterator[Input]:
    """Counts that pass the modulus, 32 bits and 64 bits, while k is small enough for any method."""
    for n in range(3, 9):
        yield from (anywhere(rng, n, k) for k in (12, 16, 22, 30, 31, 32, 40, 64, 100))


def recurrences(rng: Rng) -> Iterator[Input]:
    """Counts that end at once, and k around the end of the terms that find a recurrence."""
    yield from ((1, 1000, 0, 0), (2, 1001, 1, 0), (3, MAX_K, 1, 1))
    yield from (anywhere(rng, n, k) for n in (4, 5, 6) for k in range(4, 28))
    yield from (anywhere(rng, n, rng.between(160, 255)) for n in range(7, 16))
    yield from (anywhere(rng, n, k) for n, k in [(16, 145), (24, 313), (MAX_N, 197)])


def long_walks(rng: Rng) -> Iterator[Input]:
    """k just past an int, an unsigned and a double, and with all its bits set."""
    for n in range(3, 7):
        for k in 2**31, 2**32 + 1, 2**53 + 1, 2**59 - 1, 2**59, MAX_K - 1, MAX_K:
            yield n, k, 0, rng.between(0, n - 1)
    yield from (anywhere(rng, rng.between(4, 6), any_length(rng)) for _ in range(30))
    # These take most of a matrix power's time, so a board gets one, and the largest both parities of k. A
    # matrix of the whole board would crawl through the middle sizes before it is told that it is too slow.
    yield from (anywhere(rng, n, rng.between(MAX_K // 2, MAX_K)) for n in (7, *range(16, MAX_N)))
    yield MAX_N, MAX_K - 1, MAX_N - 1, 1


@cache
def chosen() -> frozenset[Input]:
    rng = Rng(3)
    return frozenset({*KNOWN, *folds(rng), *reductions(rng), *recurrences(rng), *long_walks(rng)})


def answers() -> Answers:
    """The corpus, and as many samples on each board beyond it."""
    rng = Rng(4)
    lengths = [any_length(rng) if i % 2 else rng.between(0, MAX_K) for i in range(SAMPLES)]
    samples = {anywhere(rng, i % MAX_N + 1, k) for i, k in enumerate(lengths)}
    return {case: count(*case) for case in chosen() | samples}


def corpus(exact: Answers) -> set[Input]:
    return set(chosen())
