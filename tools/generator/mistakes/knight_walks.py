"""The known mistakes in knight-walks, and the two rungs of its ladder that are too slow."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import product

from generator.mistake_table import ANYTHING, Cell, Variants, wrap
from generator.problems.knight_walks import MODULUS
from generator.problems.knight_walks import count as right
from generator.walks import KNIGHT, Square, end_counts, on_board

Mirror = Callable[[int, int], int]  # (n, line) to the line that stands for it

# Any method but plain recursion answers these in time. The last two pass the modulus and 64 bits.
QUICK = [(3, 2, 0, 0), (4, 3, 0, 1), (5, 4, 2, 1), (6, 5, 3, 1), (5, 20, 3, 2), (6, 40, 1, 4)]
LARGE_BOARD = (22, 255, 3, 8)
# Cut to 32 bits this k is small and positive, so that every loop over it ends.
LONG_WALK = (4, 2**59 + 37, 0, 1)
PROBES = [*QUICK, LARGE_BOARD, LONG_WALK]


def when_quick(simulate: Callable[..., Cell], *probe: int) -> Cell:
    return simulate(*probe) if probe in QUICK else ANYTHING


def right_but(cells: dict[tuple[int, ...], Cell], *probe: int) -> Cell:
    """Unless `cells` says otherwise, the large board may take too long."""
    return cells.get(probe, f"{right(*probe)}|!time" if probe == LARGE_BOARD else right(*probe))


def step_by_step() -> Variants:
    yield "the work grows with k", partial(right_but, {LONG_WALK: "!time|!memory"})


def whole_board() -> Variants:
    yield "a row for every square", partial(right_but, {LARGE_BOARD: "!time"})


def misreading_k(taken: Callable[[int], int], n: int, k: int, row: int, column: int) -> Cell:
    walks = right(n, taken(k), row, column)
    return f"{walks}|!time" if (n, k, row, column) == LARGE_BOARD else walks


def k_in_32_bits() -> Variants:
    def tested(bits: int, k: int) -> int:
        return sum(1 << bit for bit in range(bits) if k & wrap(1 << bit % 32, 32, signed=True))

    yield "cut off", partial(misreading_k, lambda k: wrap(k, 32, signed=True))
    for bits in range(60, 65):
        yield f"{bits} bits tested with a 32-bit 1 << i", partial(misreading_k, partial(tested, bits))


def k_in_double() -> Variants:
    yield "converted", partial(misreading_k, lambda k: int(float(k)))
    yield "halved by a real division", partial(misreading_k, lambda k: 2 * int(k / 2) + k % 2)


def mirror(n: int, line: int) -> int:
    return min(line, n - 1 - line)


def fold(mirrored: Mirror, diagonal: bool, n: int, square: Square) -> Square:
    r, c = mirrored(n, square[0]), mirrored(n, square[1])
    return (max(r, c), min(r, c)) if diagonal else (r, c)


def with_fold(mirrored: Mirror, diagonal: bool, merges: bool, n: int, k: int, row: int, column: int) -> Cell:
    folded = partial(fold, mirrored, diagonal, n)
    layer = Counter({folded((row, column)): 1})
    for _ in range(k):
        following: Counter[Square] = Counter()
        for (r, c), walks in layer.items():
            reached = [folded((r + dr, c + dc)) for dr, dc in KNIGHT if on_board(n, (r + dr, c + dc))]
            for target in set(reached) if merges else reached:
                following[target] += walks
        layer = following
    return layer.total() % MODULUS


def folds(mirrored: Mirror, merges: bool = False) -> Variants:
    for name, diagonal in ("8 symmetries", True), ("4 symmetries", False):
        yield name, partial(when_quick, partial(with_fold, mirrored, diagonal, merges))


def fold_odd_board() -> Variants:
    """As if the two halves did not share the middle line."""
    return folds(lambda n, line: min(line, 2 * ((n + 1) // 2) - 1 - line))


def fold_even_board() -> Variants:
    """As if n // 2 were a middle line."""
    return folds(lambda n, line: min(line, 2 * (n // 2) - line))


def merged_moves() -> Variants:
    return folds(mirror, merges=True)


def unreduced_total(folded: bool, bits: int, n: int, k: int, row: int, column: int) -> Cell:
    counts: Counter[Square] = Counter()
    for square, walks in end_counts(n, k, row, column).items():
        counts[fold(mirror, True, n, square) if folded else square] += walks
    return wrap(sum(walks % MODULUS for walks in counts.values()), bits, signed=True)


def never_reduced(n: int, k: int, row: int, column: int) -> Cell:
    walks = sum(end_counts(n, k, row, column).values())
    return walks if walks < 2**63 else ANYTHING


def reduced_last(signed: bool, n: int, k: int, row: int, column: int) -> Cell:
    walks = wrap(sum(end_counts(n, k, row, column).values()), 64, signed)
    return walks % MODULUS if walks >= 0 else -(-walks % MODULUS)


def missing_reduction() -> Variants:
    yield "nothing is reduced", partial(when_quick, never_reduced)
    for folded, bits in product((False, True), (32, 64)):
        name = f"the total of {'folded' if folded else 'all'} squares, in {bits} bits"
        yield name, partial(when_quick, partial(unreduced_total, folded, bits))
    for signed in True, False:
        name = f"{'int' if signed else 'uint'}64 wraps before the reduction"
        yield name, partial(when_quick, partial(reduced_last, signed))
    for first in *QUICK[-2:], LARGE_BOARD:
        cells: dict[tuple[int, ...], Cell] = dict.fromkeys(PROBES[PROBES.index(first) :], ANYTHING)
        yield f"stopped by the checks from k={first[1]}", partial(right_but, cells | {first: "!overflow"})


KINDS = [
    *[step_by_step, whole_board, k_in_32_bits, k_in_double],
    *[fold_odd_board, fold_even_board, merged_moves, missing_reduction],
]
