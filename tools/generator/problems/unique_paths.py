from math import comb

from generator.walks import Answers, Input

NAMES = ("m", "n")
MAX_SIDE = 100
MAX_ANSWER = 2 * 10**9


def answers() -> Answers:
    sides = range(1, MAX_SIDE + 1)
    paths: Answers = {(m, n): comb(m + n - 2, m - 1) for m in sides for n in sides}
    return {case: count for case, count in paths.items() if count <= MAX_ANSWER}


def corpus(exact: Answers) -> set[Input]:
    return set(exact)
