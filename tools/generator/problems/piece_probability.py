from generator.rng import Rng
from generator.walks import Answers, Input, Square, landmarks, squares, survival

NAMES = ("piece", "n", "k", "row", "column")
MAX_N, MAX_K = 12, 50
SIZE = 1000

STRAIGHT = [(0, 1), (1, 0), (0, -1), (-1, 0)]
DIAGONAL = [(1, 1), (1, -1), (-1, 1), (-1, -1)]


def slides(directions: list[Square]) -> list[Square]:
    return [(dr * distance, dc * distance) for dr, dc in directions for distance in range(1, 8)]


PIECES = [STRAIGHT + DIAGONAL, slides(DIAGONAL), slides(STRAIGHT), slides(STRAIGHT + DIAGONAL)]


def answers() -> Answers:
    return {
        (piece, *case): answer
        for piece, moves in enumerate(PIECES)
        for n in range(1, MAX_N + 1)
        for case, answer in survival(n, MAX_K, moves)
    }


def corpus(exact: Answers) -> set[Input]:
    cases: set[Input] = set()
    for piece in range(len(PIECES)):
        cases |= {(piece, n, k, r, c) for n in range(1, 4) for k in range(3) for r, c in squares(n)}
        cases |= {(piece, n, k, n // 2, n - 1) for n in range(1, MAX_N + 1) for k in (0, 1, 4)}
        cases |= {(piece, n, 2, r, c) for n in (8, 9, MAX_N) for r, c in landmarks(n)}
        cases |= {(piece, n, MAX_K, n // 2, n // 2) for n in (1, 5, MAX_N)}
    rng = Rng(1)
    while len(cases) < SIZE:
        piece, n = rng.between(0, 3), rng.between(3, MAX_N)
        k = rng.between(1, rng.between(1, MAX_K if piece == 0 else 12))
        case = (piece, n, k, rng.between(0, n - 1), rng.between(0, n - 1))
        if exact[case] > 1e-4:
            cases.add(case)
    return cases
