"""Ways to score: what is counted, over which moves, and what it is divided by.

A part's reason is a statement about the problem, so it holds whatever the part is joined to.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import product
from math import prod
from typing import NamedTuple

from generator.idea_table import Worked
from generator.ideas.knight_probability.walking import Tally

Tallies = Sequence[Tally]

UNEQUAL_SQUARES = "Squares are not equally likely: it is the sequences of moves that are."
UNEQUAL_WALKS = (
    "Those walks are not equally likely. One that falls off early stands for all the sequences that start so."
)
SEQUENCES = "Each move has 8 equally likely jumps, so the chance is a share of 8^k sequences."
ANY_SQUARE = "The knight may end on any square of the board, so the chances of all of them add up."
OTHER_SQUARES = "Each move starts where the one before ended, and squares differ in how many jumps stay on."
ALL_MOVES = "The knight must survive all k moves in a row, which is harder than surviving a typical one."
OPPOSITE = "The question is the chance of staying on, not that of falling off."


class Score(NamedTuple):
    cost: float
    says: str
    reasons: list[str]
    work: Callable[[int, Tallies], Worked]


class Count(NamedTuple):
    cost: float
    says: str
    before_moves: str  # the word that joins it to a span
    why_wrong: str
    field: str  # of a Tally
    is_loss: bool = False


class Span(NamedTuple):
    cost: float
    says: str
    why_wrong: str
    why_wrong_for_losses: str
    moves: slice

    def total(self, count: Count, tallies: Tallies) -> int:
        return sum(getattr(tally, count.field) for tally in tallies[self.moves])


class Divisor(NamedTuple):
    cost: float
    says: str
    why_wrong: str
    terms: Callable[[int, Tallies, int], list[int]]  # from n, the tallies and what it divides


class Blend(NamedTuple):
    """Of a share for each move."""

    cost: float
    says: str
    why_wrong: str
    sums: Callable[[list[str]], str]
    value: Callable[[list[float]], float]


STAYS = Count(0, "walks still on the board", "after", "", "stays")
FALLS = Count(0.3, "walks that fall off", "in", "", "falls", is_loss=True)
SQUARES = Count(1, "different squares reached", "in", UNEQUAL_SQUARES, "squares")
OUTSIDE = Count(
    1.8, "different places reached off the board", "in", UNEQUAL_SQUARES, "places_outside", is_loss=True
)
VISITED = Count(1, "different squares visited", "up to", UNEQUAL_SQUARES, "squares_so_far")
TRIES = Count(0, "jumps tried", "in", "", "tries")
COUNTS = [
    *[STAYS, FALLS, SQUARES, OUTSIDE, VISITED],
    Count(1, "walks back on the start square", "after", ANY_SQUARE, "at_start"),
    Count(1.4, "walks on the likeliest square", "after", ANY_SQUARE, "on_busiest"),
]

ONLY_AT_THE_END = "Only the walks that last all k moves count, and each counts once."
ANY_MOVE = "The knight can fall off at any of its k moves."
LAST = Span(0, "move k", "", ANY_MOVE, slice(-1, None))
EVERY = Span(0.7, "each of moves 1 to k, added up", ONLY_AT_THE_END, UNEQUAL_WALKS, slice(1, None))
SPANS = [
    *[LAST, EVERY],
    Span(1, "each of moves 0 to k, added up", ONLY_AT_THE_END, UNEQUAL_WALKS, slice(None)),
    Span(1.2, "move 1", ONLY_AT_THE_END, ANY_MOVE, slice(1, 2)),
    Span(1.5, "move k-1", ONLY_AT_THE_END, ANY_MOVE, slice(-2, -1)),
]

ALL_SEQUENCES = Divisor(0, "all 8^k sequences of moves", "", lambda n, t, top: [8 ** (len(t) - 1)])
BOARD = Divisor(0.8, "the number of squares on the board", SEQUENCES, lambda n, t, top: [n * n])
ONE_MOVE = Divisor(1.3, "the 8 jumps of one move", SEQUENCES, lambda n, t, top: [8])
LAST_TRIES = Divisor(
    0.8,
    "jumps tried in move k",
    "That forgets the knights that fell off earlier.",
    lambda n, t, top: [t[-1].tries],
)
DIVISORS = [
    *[ALL_SEQUENCES, BOARD, ONE_MOVE, LAST_TRIES],
    Divisor(0.6, "jumps tried in all the moves", ALL_MOVES, lambda n, t, top: [EVERY.total(TRIES, t)]),
    Divisor(1, "8 jumps for each of the k moves", SEQUENCES, lambda n, t, top: [8 * (len(t) - 1)]),
    Divisor(
        1.2,
        "all sequences of 1 to k moves",
        SEQUENCES,
        lambda n, t, top: [8**move for move in range(1, len(t))],
    ),
    Divisor(1, "4^k sequences, as if a move had 4 jumps", SEQUENCES, lambda n, t, top: [4 ** (len(t) - 1)]),
    Divisor(
        0.9,
        "all 8^k sequences from each square",
        SEQUENCES,
        lambda n, t, top: [n * n * 8 ** (len(t) - 1)],
    ),
]

BLENDS = [
    Blend(
        0.6,
        "the product, over the k moves, of ({})",
        "The chance of being on the board after a move already includes surviving all the earlier ones.",
        " × ".join,
        prod,
    ),
    Blend(1, "the sum, over the k moves, of ({})", ALL_MOVES, " + ".join, sum),
    Blend(
        1,
        "the mean, over the k moves, of ({})",
        ALL_MOVES,
        lambda shares: f"({' + '.join(shares)}) ÷ {len(shares)}" if shares[1:] else shares[0],
        lambda shares: sum(shares) / len(shares),
    ),
    Blend(
        0.7,
        "the first move's share ({}), used for all k moves",
        OTHER_SQUARES,
        lambda shares: " × ".join([shares[0]] * len(shares)),
        lambda shares: shares[0] ** len(shares),
    ),
]
# What one move's count is a share of.
RATES = [
    Divisor(0, "jumps tried in that move", "", lambda n, t, top: [t[-1].tries]),
    ALL_SEQUENCES._replace(cost=0.1, says="all sequences of that many moves"),
    *[BOARD, ONE_MOVE],
]


def itself_plus(cost: float, other: Count, span: Span, why_wrong: str) -> Divisor:
    return Divisor(
        cost,
        f"(those + {other.says} {other.before_moves} {span.says})",
        why_wrong,
        lambda n, tallies, top: [top, span.total(other, tallies)],
    )


def divisors_for(count: Count) -> Iterator[Divisor]:
    yield from DIVISORS
    if count.is_loss:
        yield itself_plus(0.6, STAYS, LAST, UNEQUAL_WALKS)
        return
    yield itself_plus(0.6, FALLS, EVERY, UNEQUAL_WALKS)
    yield itself_plus(0.9, FALLS, LAST, LAST_TRIES.why_wrong)
    if count.why_wrong == UNEQUAL_SQUARES:
        yield itself_plus(0.8, OUTSIDE, LAST, UNEQUAL_SQUARES)
        yield itself_plus(0.9, OUTSIDE, EVERY, UNEQUAL_SQUARES)


def quotient(count: Count, span: Span, divisor: Divisor, n: int, tallies: Tallies) -> Worked:
    top = span.total(count, tallies)
    terms = divisor.terms(n, tallies, top)
    bottom = str(terms[0]) if len(terms) == 1 else f"({' + '.join(map(str, terms))})"
    return Worked(f"{top} ÷ {bottom}", [top / sum(terms)] if sum(terms) else [])


def blended(count: Count, blend: Blend, rate: Divisor, n: int, tallies: Tallies) -> Worked:
    shares = [quotient(count, LAST, rate, n, tallies[:end]) for end in range(2, len(tallies) + 1)]
    if not all(share.answers for share in shares):
        return Worked("", [])
    return Worked(
        blend.sums([share.sums.replace(" ÷ ", "/") for share in shares]),
        [blend.value([share.answers[0] for share in shares])],
    )


def complement(work: Callable[[int, Tallies], Worked], n: int, tallies: Tallies) -> Worked:
    worked = work(n, tallies)
    return Worked(f"1 - ({worked.sums})", [1 - answer for answer in worked.answers])


def shares_of(count: Count) -> Iterator[Score]:
    for span in [LAST] if count == VISITED else SPANS:
        span_reason = span.why_wrong_for_losses if count.is_loss else span.why_wrong
        for divisor in divisors_for(count):
            yield Score(
                count.cost + span.cost + divisor.cost,
                f"{count.says} {count.before_moves} {span.says} ÷ {divisor.says}",
                [count.why_wrong, divisor.why_wrong, span_reason],
                partial(quotient, count, span, divisor),
            )
    for blend, rate in product(BLENDS, RATES):
        why_wrong = blend.why_wrong
        if blend.value is prod and count.is_loss:
            why_wrong = "One fall is enough, at any move: it is the chances of staying on that multiply."
        elif blend.value is prod and rate != RATES[1]:
            why_wrong = ""  # it is right to multiply shares of one move
        yield Score(
            count.cost + blend.cost + rate.cost,
            blend.says.format(f"{count.says} ÷ {rate.says}"),
            [count.why_wrong, rate.why_wrong, why_wrong],
            partial(blended, count, blend, rate),
        )


def scores() -> Iterator[Score]:
    for count in COUNTS:
        for share in shares_of(count):
            rest = Score(
                share.cost, f"1 minus [{share.says}]", share.reasons, partial(complement, share.work)
            )
            staying, falling = (rest, share) if count.is_loss else (share, rest)
            yield staying
            yield falling._replace(cost=falling.cost + 1.6, reasons=[OPPOSITE, *falling.reasons])
