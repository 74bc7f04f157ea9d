"""The known mistakes in knight-probability."""

from collections.abc import Sequence
from functools import cache, partial
from itertools import product

from generator.mistake_table import ANYTHING, Cell, Variants, wrap
from generator.walks import KNIGHT, Square, end_counts, on_board, spread, squares

Layer = dict[Square, float]

# Cheapest first, since the judge stops at a probe that takes too long. Off-centre starts tell the moves and
# the edges apart. The last ones overflow 32, 64 and 128 bits in turn, each after one that just does not.
PROBES: list[tuple[int, int, int, int]] = [
    *[
        (1, 0, 0, 0),
        (4, 0, 1, 2),
        (1, 1, 0, 0),
        (1, 3, 0, 0),
        (5, 1, 2, 2),
        (7, 1, 1, 1),
        (7, 1, 5, 5),
        (2, 1, 0, 1),
    ],
    *[(3, 1, 0, 0), (3, 1, 1, 1), (3, 2, 0, 0), (4, 2, 1, 3), (5, 2, 4, 1), (7, 1, 4, 5), (9, 2, 4, 4)],
    *[(4, 3, 0, 1), (5, 3, 1, 3), (6, 4, 4, 1), (8, 4, 0, 5), (7, 5, 6, 2), (13, 3, 6, 6), (12, 5, 2, 7)],
    *[(8, 6, 3, 4), (12, 10, 5, 6), (12, 15, 6, 4), (12, 20, 4, 5), (12, 27, 6, 6), (12, 42, 5, 3)],
    *[(12, 53, 7, 5), (16, 80, 9, 6)],
]


def walk_counts(n: int, k: int, row: int, column: int, moves: Sequence[Square] = KNIGHT) -> list[int]:
    return list(end_counts(n, k, row, column, moves).values())


def right(n: int, k: int, row: int, column: int, moves: Sequence[Square] = KNIGHT, choices: int = 8) -> float:
    sequences: int = choices**k
    return sum(walk_counts(n, k, row, column, moves)) / sequences


def no_division() -> Variants:
    # Past 10 moves the count depends on the type that holds it.
    yield "count", lambda n, k, r, c: right(n, k, r, c, choices=1) if k <= 10 else ANYTHING


def integer_type() -> Variants:
    yield "each share is 0", lambda n, k, r, c: int(k == 0)
    yield "the quotient is cut off", lambda n, k, r, c: int(right(n, k, r, c)) if k <= 10 else ANYTHING


def move_count() -> Variants:
    def miscounted(walked: int, divided: int, n: int, k: int, row: int, column: int) -> Cell:
        return right(n, k + walked, row, column) * 8.0 ** (walked - divided) if k > 0 else ANYTHING

    # A solution that divides by 8^k at the end may have only one of its two counts wrong.
    for walked, divided in (1, 1), (-1, -1), (1, 0), (-1, 0):
        yield f"walks k{walked:+}, divides k{divided:+}", partial(miscounted, walked, divided)


def move_table() -> Variants:
    def named(move: Square) -> str:
        return f"the move by (rows, columns) {move}"

    for move in KNIGHT:
        others = [other for other in KNIGHT if other != move]
        for choices in 7, 8:
            yield f"{named(move)} were missing; over {choices}", partial(right, moves=others, choices=choices)
        for choices in 8, 9:
            yield (
                f"{named(move)} came twice; over {choices}",
                partial(right, moves=[*KNIGHT, move], choices=choices),
            )
        for other in others:  # a wrong sign, too, turns one move into another
            yield (
                f"{named(move)} were missing and {other} came twice; over 8",
                partial(right, moves=[*others, other]),
            )


def legal_moves_only() -> Variants:
    def stuck_gives(cell: Cell, n: int, k: int, row: int, column: int) -> Cell:
        return cell if k > 0 and right(n, 1, row, column) == 0 else 1

    def averages_arrivals(n: int, k: int, row: int, column: int) -> Cell:
        layer: Layer = {(row, column): 1}
        for _ in range(k):
            arrived = spread(layer, partial(on_board, n))
            layer = {square: value / len(walk_counts(n, 1, *square)) for square, value in arrived.items()}
        return sum(layer.values())

    yield "each square averages those that lead to it", averages_arrivals
    for cell in 0, "nan", "!division":
        yield f"{cell} without a move", partial(stuck_gives, cell)
    yield "a table over boards with such a square", lambda n, k, r, c: "!division" if k > 0 and n <= 3 else 1


def zero_moves() -> Variants:
    yield "anything at k=0", lambda n, k, r, c: right(n, k, r, c) if k > 0 else ANYTHING


def with_edges(shifts: Sequence[int], tested: str, n: int, k: int, row: int, column: int) -> Cell:
    """`shifts` moves the top, bottom, left and right edges outward. `tested` says which squares of a walk
    meet the wrong test: all, or all but the start or the end, which then only have to be on the board."""
    top, bottom, left, far_right = shifts

    def passes(move: int, square: Square) -> bool:
        if (move, tested) in ((0, "not start"), (k, "not end")):
            return on_board(n, square)
        return -top <= square[0] < n + bottom and -left <= square[1] < n + far_right

    if k == 0:
        return ANYTHING
    layer: Layer = {(row, column): 1} if passes(0, (row, column)) else {}
    for move in range(1, k + 1):
        layer = spread(layer, partial(passes, move))
    sequences: int = 8**k
    return sum(layer.values()) / sequences


def past_the_array(shifts: Sequence[int], touched: str, n: int, k: int, row: int, column: int) -> Cell:
    """A test that lets one line too many through, in front of an array without that line. `touched` says
    which squares are looked up there: a walk's, a walk's but its last, or the targets of every square."""
    moves = k - (touched == "walked but the last")
    strays = any(
        with_edges(shifts, "all", n, move, row, column) != right(n, move, row, column)
        for move in range(1, moves + 1)
    )
    if strays or (touched == "all" and n > 1 and k > 0):
        return "!index|nan"
    return with_edges(shifts, "all", n, k, row, column)


def edges_in_words(shifts: Sequence[int]) -> str:
    inside = "row 0", "row n-1", "column 0", "column n-1"
    outside = "row -1", "row n", "column -1", "column n"
    lost = [line for line, shift in zip(inside, shifts, strict=True) if shift < 0]
    gained = [line for line, shift in zip(outside, shifts, strict=True) if shift > 0]
    parts = [
        f"the board {verb} {' and '.join(lines)}"
        for verb, lines in (("lacked", lost), ("had", gained))
        if lines
    ]
    return " and ".join(parts)


def board_edge() -> Variants:
    one_side = [tuple(shift * (i == side) for i in range(4)) for side in range(4) for shift in (-1, 1)]
    both_axes = [(low, high, low, high) for low, high in product((-1, 0, 1), repeat=2) if low or high]
    for shifts in one_side + both_axes:
        for tested in "all", "not start", "not end":
            yield f"{edges_in_words(shifts)}; {tested}", partial(with_edges, shifts, tested)
        for touched in ("walked", "walked but the last", "all") if min(shifts) == 0 else ():
            yield (
                f"{edges_in_words(shifts)}; past the array: {touched}",
                partial(past_the_array, shifts, touched),
            )


def with_stale_layer(style: Sequence[str], n: int, k: int, row: int, column: int) -> Cell:
    direction, flow, reuse, division = style
    if k > 6:
        return ANYTHING  # the values explode, and rounding with them
    current = {square: float(direction == "backward" or square == (row, column)) for square in squares(n)}
    stale = dict(current) if reuse == "copy from the start" else dict.fromkeys(current, 0.0)
    share = 1 / 8 if division == "each move" else 1
    for _ in range(k):
        for r, c in squares(n):
            reached = [(r + dr, c + dc) for dr, dc in KNIGHT if on_board(n, (r + dr, c + dc))]
            if flow == "push":
                for target in reached:
                    stale[target] += current[r, c] * share
            else:
                kept = stale[r, c] if flow == "pull" else 0
                stale[r, c] = kept + sum(current[target] * share for target in reached)
                stale[r, c] /= 8 if division == "each square" else 1
        current, stale = stale, current if reuse == "swap" else stale if reuse == "alias" else dict(stale)
    total = current[row, column] if direction == "backward" else sum(current.values())
    return total / 8.0**k if division == "at the end" else total


def stale_layer() -> Variants:
    for style in product(
        ("forward", "backward"),
        ("push", "pull", "assign"),
        ("swap", "copy", "copy from the start", "alias"),
        ("each move", "each square", "at the end"),
    ):
        if style[1] != "push" or style[3] != "each square":
            yield ", ".join(style), partial(with_stale_layer, style)


true_counts = cache(walk_counts)


def with_wrapping(
    bits: int, signed: bool, total: str, power: str, n: int, k: int, row: int, column: int
) -> Cell:
    counts = true_counts(n, k, row, column)
    largest = (1 << (bits - signed)) - 1
    walks = {
        "is exact": sum(counts),
        "wraps": wrap(sum(counts), bits, signed),
        "saturates": min(sum(counts), largest),
        "adds up wrapped counts": sum(wrap(count, bits, signed) for count in counts),
    }[total]
    sequences: int = {
        "is exact": 8**k,
        "wraps": wrap(8**k, bits, signed),
        "saturates": min(8**k, largest),
        "is a masked shift": wrap(1 << (3 * k % bits), bits, signed),
    }[power]
    return walks / sequences if sequences else "nan|!division"


def with_overflow_check(bits: int, n: int, k: int, row: int, column: int) -> Cell:
    if max(walk_counts(n, k, row, column), default=0) >= 1 << bits:
        return "!overflow"
    return right(n, k, row, column) if 3 * k < bits - 1 else ANYTHING


def count_overflow() -> Variants:
    for bits in 32, 64, 128:
        yield f"{bits} bits, stopped by the checks", partial(with_overflow_check, bits)
        for signed, total in product(
            (True, False), ("is exact", "wraps", "saturates", "adds up wrapped counts")
        ):
            for power in "is exact", "wraps", "saturates", "is a masked shift":
                name = f"{'int' if signed else 'uint'}{bits}, the total {total}, 8^k {power}"
                yield name, partial(with_wrapping, bits, signed, total, power)


KINDS = [
    *[no_division, stale_layer, integer_type, move_count, move_table],
    *[board_edge, legal_moves_only, count_overflow, zero_moves],
]
CONFINED = [zero_moves]
