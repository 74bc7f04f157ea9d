"""Most wrong ideas are a way to walk joined to a way to score. The others reason without walking."""

from collections.abc import Iterator
from functools import partial

from generator.idea_table import Idea, Worked
from generator.ideas.knight_probability.reasoning import shortcuts
from generator.ideas.knight_probability.scoring import Score, scores
from generator.ideas.knight_probability.walking import Walk, tallies, walks

MOST_COST = 3.2
MOST_REASONS = 2

# Smallest first. Such files are often exponential too, so k stays small.
PROBES = [
    *[(3, 1, 0, 0), (3, 2, 0, 0), (3, 3, 0, 1), (4, 1, 1, 1), (4, 2, 0, 1), (4, 3, 1, 2), (4, 4, 0, 0)],
    *[(5, 1, 1, 2), (5, 2, 2, 2), (5, 3, 4, 1), (6, 2, 1, 3), (6, 4, 4, 2), (7, 2, 3, 3), (8, 3, 0, 5)],
    *[(8, 4, 3, 4), (9, 3, 4, 4)],
]


def work(walk: Walk, score: Score, n: int, k: int, row: int, column: int) -> Worked:
    return score.work(n, tallies(walk, n, k, (row, column)))


def ideas() -> Iterator[Idea]:
    yield from shortcuts()
    every_score = list(scores())
    for walk in walks():
        rules = "; and ".join(rule.says for rule in walk.wrong_rules())
        for score in every_score:
            if walk.cost() + score.cost > MOST_COST:
                continue
            reasons = [*(rule.why_wrong for rule in walk.wrong_rules()), *score.reasons]
            yield Idea(
                walk.cost() + score.cost,
                f"{score.says}, where {rules}" if rules else score.says,
                " ".join(list(dict.fromkeys(filter(None, reasons)))[:MOST_REASONS]),
                partial(work, walk, score),
            )
