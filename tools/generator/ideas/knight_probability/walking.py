"""Ways to walk, and what there is to count after each move."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import NamedTuple

from generator.walks import KNIGHT, Square, on_board, squares

Path = tuple[Square, ...]  # as much of a walk as its rules look at; it stands on the last square


class Rule(NamedTuple):
    cost: float
    says: str
    why_wrong: str


RIGHT = Rule(0, "", "")

GONE = "Once the knight is off the board, it is out for good."
COMES_BACK = Rule(1, "a knight that has left the board goes on, and may come back", GONE)
STAYS_PUT = Rule(2, "a knight that would leave the board stays where it is", GONE)
WRAPS = Rule(2, "a knight that leaves the board comes in on the other side", GONE)
LAST_UNTESTED = Rule(2, "the last move always counts as staying on", "The last move can leave the board too.")

AGAIN = "The knight may land on a square again, and each way to get there adds to the chance."
OWN_PATH_BARRED = Rule(1, "no walk may visit a square twice", AGAIN)
NO_STEP_BACK = Rule(1.5, "the knight never jumps straight back", AGAIN)
SEEN_BARRED = Rule(1, "a square is used only by the first walk to reach it", AGAIN)
SEEN_BARRED_BUT_START = Rule(1.2, "a square is used only by the first walk to jump to it", AGAIN)
SEEN_ENDS = Rule(1.4, "only the first walk to reach a square goes on from it", AGAIN)
MERGED = Rule(
    1.1,
    "walks that meet on a square go on as one",
    "Some squares are reached in more ways than others, and each way counts.",
)

EVERY_START = Rule(1.2, "walks start from every square", "The knight starts on the given square only.")
CORNER_START = Rule(2.2, "every walk starts in the corner", "The knight starts on the given square.")

EIGHT_JUMPS = "A knight has 8 jumps: two squares along any of the four directions, and one to either side."
PIECES = {
    RIGHT: KNIGHT,
    Rule(2.1, "the piece moves as a king does", EIGHT_JUMPS): [
        step for step in product((-1, 0, 1), (-1, 0, 1)) if any(step)
    ],
    Rule(2.1, "the knight jumps only to later rows", EIGHT_JUMPS): [(r, c) for r, c in KNIGHT if r > 0],
    Rule(2.1, "the knight jumps only to earlier rows", EIGHT_JUMPS): [(r, c) for r, c in KNIGHT if r < 0],
    Rule(2.1, "every jump is two rows long", EIGHT_JUMPS): [(r, c) for r, c in KNIGHT if abs(r) == 2],
    Rule(2.1, "every jump is two columns long", EIGHT_JUMPS): [(r, c) for r, c in KNIGHT if abs(c) == 2],
}


class Walk(NamedTuple):
    edge: Rule
    meeting: Rule
    start: Rule
    piece: Rule

    def cost(self) -> float:
        return sum(rule.cost for rule in self)

    def wrong_rules(self) -> list[Rule]:
        return [rule for rule in self if rule != RIGHT]


class Tally(NamedTuple):
    """Of one move. Number 0 is the start."""

    tries: int
    falls: int
    stays: int
    at_start: int
    on_busiest: int
    squares: int
    squares_so_far: int
    places_outside: int


def walks() -> Iterator[Walk]:
    edges = RIGHT, COMES_BACK, STAYS_PUT, WRAPS, LAST_UNTESTED
    meetings = RIGHT, MERGED, OWN_PATH_BARRED, NO_STEP_BACK, SEEN_BARRED, SEEN_BARRED_BUT_START, SEEN_ENDS
    for rules in product(edges, meetings, (RIGHT, EVERY_START, CORNER_START), PIECES):
        yield Walk(*rules)


def landing(edge: Rule, n: int, source: Square, jump: Square) -> Square:
    target = source[0] + jump[0], source[1] + jump[1]
    if edge == WRAPS:
        return target[0] % n, target[1] % n
    return source if edge == STAYS_PUT and not on_board(n, target) else target


@cache
def tallies(walk: Walk, n: int, k: int, start: Square) -> list[Tally]:
    starts = {EVERY_START: squares(n), CORNER_START: [(0, 0)]}.get(walk.start, [start])
    memory = {OWN_PATH_BARRED: k + 1, NO_STEP_BACK: 2}.get(walk.meeting, 1)
    is_barred = walk.meeting in (SEEN_BARRED, SEEN_BARRED_BUT_START)
    layer: Counter[Path] = Counter((square,) for square in starts)
    seen = set() if walk.meeting == SEEN_BARRED_BUT_START else set(starts)
    result = [Tally(0, 0, len(starts), 1, 1, len(starts), len(starts), 0)]
    for move in range(1, k + 1):
        inside: Counter[Square] = Counter()
        outside: Counter[Square] = Counter()
        following: Counter[Path] = Counter()
        for (path, count), jump in product(layer.items(), PIECES[walk.piece]):
            target = landing(walk.edge, n, path[-1], jump)
            if target in path[:-1] or (is_barred and target in seen):
                continue
            stays = on_board(n, target) or (walk.edge == LAST_UNTESTED and move == k)
            (inside if stays else outside)[target] += count
            if (stays or walk.edge == COMES_BACK) and not (walk.meeting == SEEN_ENDS and target in seen):
                following[(*path, target)[-memory:]] += count
                seen.add(target)
        result.append(
            Tally(
                tries=layer.total() * len(PIECES[walk.piece]),
                falls=outside.total(),
                stays=inside.total(),
                at_start=inside[start],
                on_busiest=max(inside.values(), default=0),
                squares=len(inside),
                squares_so_far=sum(on_board(n, square) for square in seen),
                places_outside=len(outside),
            )
        )
        layer = Counter(following.keys()) if walk.meeting == MERGED else following
    return result
