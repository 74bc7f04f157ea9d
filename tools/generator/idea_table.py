"""Builds a problem's ideas.tsv: the simplest description of each wrong behaviour."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from generator.mistake_table import ANYTHING
from generator.walks import Input

CLEARLY_WRONG = 1e-4
LEAST_DIFFERENT_ANSWERS = 6  # fewer would fit files that do something else altogether


@dataclass
class Worked:
    sums: str  # such as "4 ÷ (4 + 18)"
    answers: Sequence[float]  # several where the order of a solution's loops decides, and none for 0 ÷ 0


@dataclass
class Idea:
    cost: float  # about one for each thing that its author got wrong
    computes: str
    why_wrong: str
    work: Callable[..., Worked]  # on a probe


def cell_of(worked: Worked) -> str:
    return "|".join(sorted({f"{answer:.6g}" for answer in worked.answers})) or ANYTHING


def table(probes: Sequence[Input], right: Callable[..., float], ideas: Iterable[Idea]) -> list[list[str]]:
    names = [",".join(map(str, probe)) for probe in probes]
    truths = [right(*probe) for probe in probes]
    rows = [["computes", "why_wrong", "case", "sums", *names]]
    seen = set()
    for idea in sorted(ideas, key=lambda idea: idea.cost):
        results = [idea.work(*probe) for probe in probes]
        cells = tuple(map(cell_of, results))
        shown = [
            (name, worked.sums)
            for name, truth, worked in zip(names, truths, results, strict=True)
            if len(worked.answers) == 1 and abs(worked.answers[0] - truth) > CLEARLY_WRONG
        ]
        if shown and cells not in seen and len(set(cells) - {ANYTHING}) >= LEAST_DIFFERENT_ANSWERS:
            rows.append([idea.computes, idea.why_wrong, *shown[0], *cells])
        seen.add(cells)
    return rows
