"""python3 -m mutants KNIGHT FILE..."""

import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from pathlib import Path

from mutants.mutations import FAMILIES, OPERATORS, mutants_of

OUTCOMES = ("caught", "right", "escaped", "no compile")


def judge(knight: str, file: Path, *flags: str) -> list[str]:
    result = subprocess.run([knight, "judge", "--porcelain", *flags, file], capture_output=True, text=True)
    if "has not finished" in result.stderr:  # a larger constant can unroll a template without end
        return ["CE"]
    if result.returncode not in (0, 1):
        sys.exit(f"knight ended with status {result.returncode}: {result.stderr}")
    return result.stdout.split("\t")


def outcome_of(knight: str, file: Path, label: str) -> str:
    verdict = judge(knight, file)[0]
    if verdict != "AC":
        return "no compile" if verdict == "CE" else "caught"
    verdict, _, _, case, *_ = judge(knight, file, "--exhaustive")
    print(
        f"{label}: " + ("right on every input" if verdict == "AC" else f"ESCAPED, {verdict} on {case}"),
        flush=True,
    )
    return "right" if verdict == "AC" else "escaped"


def main() -> None:
    knight, *models = sys.argv[1:]
    print("Each mutant that passes the corpus is run on every input, which takes up to a minute.", flush=True)
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch, "mutant.cpp")
        for model in map(Path, models):
            for mutant in mutants_of(model):
                file.write_text(mutant.code, encoding="latin-1")
                outcome = outcome_of(knight, file, f"{model.name}, {mutant.change}")
                counts[mutant.family][outcome] += 1
                counts["all"][outcome] += 1

    print(f"\n{'':16}" + "".join(f"{outcome:>12}" for outcome in OUTCOMES))
    for family in [OPERATORS, *FAMILIES, "all"]:
        print(f"{family:16}" + "".join(f"{counts[family][outcome]:12}" for outcome in OUTCOMES))
    caught, escaped = counts["all"]["caught"], counts["all"]["escaped"]
    print(f"\nThe corpus catches {caught} of the {caught + escaped} mutants that are wrong on some input.")
    sys.exit(escaped > 0 or caught == 0)


if __name__ == "__main__":
    main()
