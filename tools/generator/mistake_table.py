"""Builds a problem's mistakes.tsv. A variant of a mistake is a function from a probe to a cell.

A cell is what that variant would answer; docs/reference/formats.md has the notation.
"""

from collections.abc import Callable, Iterator
from types import ModuleType

Cell = float | str
Variants = Iterator[tuple[str, Callable[..., Cell]]]
ANYTHING = "*"


def wrap(value: int, bits: int, signed: bool) -> int:
    offset = signed << (bits - 1)
    return (value + offset) % (1 << bits) - offset


def as_text(cell: Cell) -> str:
    # Nine digits are plenty for the match, and hide how a Python version rounds a sum.
    return f"{cell:.9g}" if isinstance(cell, float) else str(cell)


def is_right(cell: str, truth: str) -> bool:
    return cell == ANYTHING or truth in cell.split("|")


def table(known: ModuleType) -> list[list[str]]:
    """A variant that the probes cannot tell from a right solution is left out, unless its kind is among
    CONFINED: the judge tests those on the corpus too."""
    truth = [as_text(known.right(*probe)) for probe in known.PROBES]
    rows = [["mistake", "variant", *(",".join(map(str, probe)) for probe in known.PROBES)]]
    seen = set()
    for kind in known.KINDS:
        for variant, simulate in kind():
            cells = [as_text(simulate(*probe)) for probe in known.PROBES]
            harmless = kind not in getattr(known, "CONFINED", ()) and all(map(is_right, cells, truth))
            # Variants that answer alike all stay if their words differ, or one's would be said of the other.
            key = (kind, variant.rpartition(";")[0], *cells)
            if not harmless and key not in seen:
                rows.append([kind.__name__.replace("_", "-"), variant, *cells])
            seen.add(key)
    return rows
