"""Each group of cases is there for one way of being wrong. `make mutants` checks that they are enough."""

from collections.abc import Iterator

from generator.rng import Rng
from generator.walks import KNIGHT, Answers, Input, landmarks, squares, survival

NAMES = ("n", "k", "row", "column")
MAX_N, MAX_K = 25, 100
TOLERANCE = 1e-5
SIZE = 1000
KNOWN = [(3, 2, 0, 0), (1, 0, 0, 0), (8, 30, 4, 4), (25, 100, 12, 12), (3, 100, 0, 0)]


def answers() -> Answers:
    return {case: answer for n in range(1, MAX_N + 1) for case, answer in survival(n, MAX_K, KNIGHT)}


def tiny_boards() -> Iterator[Input]:
    """All of them, so that the first failure is usually the smallest that there is."""
    yield from ((n, k, r, c) for n in range(1, 5) for k in range(4) for r, c in squares(n))


def every_size(rng: Rng) -> Iterator[Input]:
    for n in range(1, MAX_N + 1):
        yield from ((n, 0, 0, 0), (n, 0, n - 1, n - 1), (n, 1, n - 1, 0), (n, 2, 0, n - 1))
        # From the centre the answer stays visible longest. From a corner, pruning small shares costs most.
        yield (n, MAX_K, n // 2, n // 2) if n < 15 else (n, MAX_K, 0, 0)
        yield n, 5, rng.between(0, n - 1), rng.between(0, n - 1)


def every_move_count(rng: Rng, exact: Answers) -> Iterator[Input]:
    """On the smallest board where a wrong answer still shows."""
    for k in range(MAX_K + 1):
        n = next(n for n in range(3, MAX_N + 1) if exact[n, k, n // 2, n // 2] > 10 * TOLERANCE)
        yield n, k, n // 2 - rng.between(0, 1), n // 2 - rng.between(0, 1)


def edges_and_corners() -> Iterator[Input]:
    for n, k in (5, 4), (7, 6), (8, 3), (8, 11), (24, 3), (25, 4):
        yield from ((n, k, r, c) for r, c in landmarks(n))
    # Arrays and memo keys that are one short fail only at the far ends.
    yield from ((MAX_N, MAX_K, r, c) for r, c in [(0, 0), (24, 24), (0, 24), (24, 1)])
    yield from ((24, MAX_K - 1, 23, 0), (MAX_N, MAX_K - 1, 11, 13))


def across_the_largest_board() -> Iterator[Input]:
    """Walks just long enough to reach opposite corners, whose memo keys may collide. In longer ones, the
    two colliding values are too alike to matter."""
    for k in 11, 13, 16, 20, 27:
        yield from ((MAX_N, k, r, c) for r, c in [(9, 11), (8, 7), (17, 15)])


def edge_just_in_reach() -> Iterator[Input]:
    """For shortcuts that return 1 when the edge looks too far away."""
    for k in range(1, 7):
        near = 2 * k - 1
        for r, c in (near, 12), (12, near), (24 - near, 12), (12, 24 - near), (near + 1, near + 1):
            yield MAX_N, k, r, c
    yield from ((MAX_N, k, 12, 12) for k in (7, 8))


def barely_visible(exact: Answers) -> Iterator[Input]:
    """For shortcuts that return 0 when the answer looks too small: the last k at which 0 is wrong."""
    for n in range(3, MAX_N + 1):
        for r, c in (0, 0), (n // 2, n // 2):
            visible = [k for k in range(MAX_K + 1) if exact[n, k, r, c] > 1.001 * TOLERANCE]
            if visible[-1] < MAX_K:
                yield n, visible[-1], r, c
    yield min((case for case in exact if exact[case] > 1.001 * TOLERANCE), key=exact.__getitem__)


def most_sensitive(exact: Answers) -> Iterator[Input]:
    """For errors too small to show anywhere else: one that adds up move by move, and rounding up to 1."""
    yield max(exact, key=lambda case: case[1] * exact[case])
    yield max((case for case in exact if exact[case] < 1 - TOLERANCE), key=exact.__getitem__)


def random_case(rng: Rng) -> Input:
    """Mostly short walks: they are cheap, and large answers show errors best."""
    n = rng.between(4, rng.between(6, MAX_N))
    return n, rng.between(1, rng.between(2, 16)), rng.between(0, n - 1), rng.between(0, n - 1)


def corpus(exact: Answers) -> set[Input]:
    rng = Rng(688)
    cases = {*KNOWN, *tiny_boards(), *every_size(rng), *every_move_count(rng, exact), *edges_and_corners()}
    cases |= {
        *across_the_largest_board(),
        *edge_just_in_reach(),
        *barely_visible(exact),
        *most_sensitive(exact),
    }
    while len(cases) < SIZE:
        case = random_case(rng)
        if exact[case] > 10 * TOLERANCE:  # below that, returning 0 passes or nearly does
            cases.add(case)
    return cases
