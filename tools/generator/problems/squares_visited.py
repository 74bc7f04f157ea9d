from generator.rng import Rng
from generator.walks import KNIGHT, Answers, Input, landmarks, squares, targets

NAMES = ("n", "k", "row", "column")
MAX_N, MAX_K = 8, 30
SIZE = 400


def visits(n: int) -> list[list[int]]:
    """[k][start]: over all 8^k move sequences, the total number of different squares visited."""
    reach = targets(n, KNIGHT)
    totals = [[0] * (n * n) for _ in range(MAX_K + 1)]
    for goal in range(n * n):
        hits = [0] * (n * n)  # sequences from each square that visit the goal
        for k in range(MAX_K + 1):
            hits = [sum(hits[target] for target in reached) for reached in reach]
            hits[goal] = 8**k
            totals[k] = [total + hit for total, hit in zip(totals[k], hits, strict=True)]
    return totals


def answers() -> Answers:
    return {
        (n, k, r, c): total / 8**k
        for n in range(1, MAX_N + 1)
        for k, totals in enumerate(visits(n))
        for (r, c), total in zip(squares(n), totals, strict=True)
    }


def corpus(exact: Answers) -> set[Input]:
    cases = {case for case in exact if case[0] <= 4 and case[1] <= 3}
    cases |= {(n, k, n // 2, n - 1) for n in range(1, MAX_N + 1) for k in (0, 1, MAX_K)}
    cases |= {(n, 4, r, c) for n in (7, 8) for r, c in landmarks(n)}
    cases |= {(8, 30, 3, 3), (8, 30, 7, 7)}
    rng = Rng(2)
    while len(cases) < SIZE:
        n = rng.between(3, MAX_N)
        cases.add((n, rng.between(1, rng.between(1, MAX_K)), rng.between(0, n - 1), rng.between(0, n - 1)))
    return cases
