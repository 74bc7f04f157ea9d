"""Ideas that replace some of the walking by an argument: about the axes, a typical square, or the edge."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import product

from generator.idea_table import Idea, Worked
from generator.ideas.knight_probability.scoring import OTHER_SQUARES
from generator.walks import KNIGHT, Square, on_board, squares

Pick = Callable[..., float]


def safe_targets(n: int, square: Square) -> list[Square]:
    targets = [(square[0] + dr, square[1] + dc) for dr, dc in KNIGHT]
    return [target for target in targets if on_board(n, target)]


def along_one_axis(n: int, k: int, place: int) -> float:
    if not 0 <= place < n:
        return 0
    return sum(along_one_axis(n, k - 1, place + step) for step in (-2, -1, 1, 2)) / 4 if k else 1


def axes_apart(n: int, k: int, row: int, column: int) -> Worked:
    rows, columns = along_one_axis(n, k, row), along_one_axis(n, k, column)
    return Worked(f"{rows:.6g} × {columns:.6g}", [rows * columns])


def routes(n: int, k: int, square: Square, next_squares: Callable[[Square], list[Square]]) -> list[list[int]]:
    """For each route, how many jumps stay on from each square that it leaves."""
    safe = len(safe_targets(n, square))
    if k == 1:
        return [[safe]]
    return [
        [safe, *rest] for target in next_squares(square) for rest in routes(n, k - 1, target, next_squares)
    ]


def chance_along(route: list[int]) -> float:
    return route[0] / 8 * chance_along(route[1:]) if route else 1


def one_route(pick: Pick, is_greedy: bool, n: int, k: int, row: int, column: int) -> Worked:
    def next_squares(square: Square) -> list[Square]:
        safety = {target: len(safe_targets(n, target)) for target in safe_targets(n, square)}
        return [target for target in safety if not is_greedy or safety[target] == pick(safety.values())]

    by_chance = {chance_along(route): route for route in routes(n, k, (row, column), next_squares)}
    chosen = pick(by_chance)
    return Worked(
        " × ".join(f"{safe}/8" for safe in by_chance[chosen]), [*by_chance] if is_greedy else [chosen]
    )


def typical_square(exact_moves: int, n: int, k: int, row: int, column: int) -> Worked:
    first = [(len(safe_targets(n, (row, column))), 8)] * exact_moves
    typical = sum(len(safe_targets(n, square)) for square in squares(n)), 8 * n * n
    shares = (first + [typical] * k)[:k]
    chance = 1.0
    for top, bottom in shares:
        chance *= top / bottom
    return Worked(" × ".join(f"{top}/{bottom}" for top, bottom in shares), [chance])


def edge_out_of_reach(spare: int, at_every_move: bool, n: int, k: int, row: int, column: int) -> Worked:
    @cache
    def survivors(left: int, square: Square) -> int:
        margin = min(*square, n - 1 - max(square))
        if left == 0 or (margin >= left + spare and (at_every_move or left == k)):
            return int(8**left)
        return sum(survivors(left - 1, target) for target in safe_targets(n, square))

    count = survivors(k, (row, column))
    return Worked(f"{count} ÷ {8**k}", [count / 8**k])


def shortcuts() -> Iterator[Idea]:
    yield Idea(
        1,
        "the chance that the row stays in range × the chance that the column does",
        "The two are not independent: a jump of two rows is always one of one column.",
        axes_apart,
    )
    for (pick, extreme), is_greedy in product(((max, "safest"), (min, "riskiest")), (False, True)):
        route = f"always taking the {extreme} next square" if is_greedy else f"the {extreme} one"
        yield Idea(
            1,
            f"the product of the shares of jumps that stay on, along a single route: {route}",
            "The knight does not choose. It jumps at random, so every route adds to the chance.",
            partial(one_route, pick, is_greedy),
        )
    for exact_moves, moves in (0, "every move"), (1, "every move after the first"):
        yield Idea(
            1,
            f"the product of one share a move, with the average over the whole board for {moves}",
            OTHER_SQUARES,
            partial(typical_square, exact_moves),
        )
    distances = "at least as many squares from every edge as", "more squares from every edge than"
    for (spare, distance), at_every_move in product(enumerate(distances), (False, True)):
        yield Idea(
            1,
            "the share of walks that stay on, taking the knight to be safe if it "
            f"{'stands' if at_every_move else 'starts'} {distance} it has moves left",
            "One jump can cover two squares toward an edge.",
            partial(edge_out_of_reach, spare, at_every_move),
        )
