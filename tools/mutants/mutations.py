"""Mechanical changes to a C++ solution, one a mutant."""

import re
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

EDITS = "build/mutant-edits"
OPERATORS = "operators"  # the family that comes from the edits of `knight why`

ENTRY = r"(?<=double knightProbability\(int n, int k, int row, int column\) \{)"
MARGIN = "std::min({row, column, n - 1 - row, n - 1 - column})"
KEY = r"\(left \* n \+ r\) \* n \+ c;"

# The others, as (pattern, replacements). Every place where a pattern fits gives a mutant a replacement.
FAMILIES: dict[str, list[tuple[str, list[str]]]] = {
    "constants": [
        (r"\b8\.0", ["7.0", "8.00001", "8.000003"]),
        (r"(?<!-)\b1\.0", ["0.0", "0.99998", "1.000011"]),
        (r"\b0\.125", ["0.1250001"]),
        (r"(?<=[a-z] = )0;", ["1;"]),
    ],
    "array sizes": [
        (
            r"\(k \+ 1\) \* n \* n",
            ["k * n * n", "100 * 25 * 25", "101 * 25 * 24", "101 * 25 * 25 - 1", "10000"],
        ),
        (r"kMaxRows = 13", ["kMaxRows = 12"]),
        (r"next\(n, ", ["next(std::min(n, 24), "]),
    ],
    "colliding keys": [
        (
            KEY,
            [
                *(
                    f"(left * {m} + r) * {m} + c;"
                    for m in ("std::min(n, 24)", "std::min(n, 16)", "std::min(n, 10)")
                ),
                *("(left * n + r) * std::min(n, 24) + c;", "(left * std::min(n, 24) + r) * n + c;"),
                *(f"(left % {m} * n + r) * n + c;" for m in (32, 64, 98)),
                *(f"((left * n + r) * n + c) % {m};" for m in (32768, 50021)),
                *("left * n + r * n + c;", "(left * n + r) * n + (c & 15);", "left * n * n + r * c;"),
            ],
        )
    ],
    "early returns": [
        (ENTRY, [f" if (k > {k}) return 0;" for k in (30, 64, 99)]),
        (
            ENTRY,
            [
                f" if (n <= {n} && k >= {k}) return 0;"
                for n, k in [(3, 8), (4, 12), (8, 40), (10, 60), (12, 90)]
            ],
        ),
        (ENTRY, [f" if (n < {n}) return k == 0;" for n in (3, 4)]),
        (
            ENTRY,
            [f" if ({MARGIN} >= {reach}) return 1;" for reach in ("2 * k", "2 * k - 1", "k", "11", "12")],
        ),
        (
            ENTRY,
            [f" if (k > {k}) k = {k};" for k in (50, 99)] + [f" if (n > {n}) n = {n};" for n in (20, 24)],
        ),
    ],
    "pruning": [
        (
            r"current\[r\]\[c\] == 0\.0",
            [f"current[r][c] < {p}" for p in ("1e-5", "1e-6", "1e-7", "3e-8", "1e-8", "1e-9")],
        ),
        (r"return total;", [f"return total < {p} ? 0 : total;" for p in ("1e-4", "2e-5", "1.01e-5")]),
        (r"return total;", [f"return total > {p} ? 1 : total;" for p in ("0.999", "0.9999", "0.99998")]),
        (r"memo\[key\] = sum / 8\.0;", [f"memo[key] = sum < {p} ? 0 : sum / 8.0;" for p in ("1e-4", "1e-5")]),
    ],
}


@dataclass
class Mutant:
    family: str
    change: str
    code: str


def mutant_of(code: str, family: str, start: int, end: int, replacement: str) -> Mutant:
    line = code.count("\n", 0, start) + 1
    change = f"line {line}: '{code[start:end].strip()}' to '{replacement.strip()}'"
    return Mutant(family, change, code[:start] + replacement + code[end:])


def mutants_of(model: Path) -> Iterator[Mutant]:
    source = model.read_text(encoding="latin-1")  # one character a byte, as the edits count
    for edit in subprocess.check_output([EDITS, model], text=True).splitlines():
        start, end, replacement = edit.split("\t")
        yield mutant_of(source, OPERATORS, int(start), int(end), replacement)
    code = re.sub(r"//.*", "", source)
    for family, rules in FAMILIES.items():
        for pattern, replacements in rules:
            for place in re.finditer(pattern, code):
                for replacement in replacements:
                    yield mutant_of(code, family, *place.span(), replacement)
