"""From a wrong file to its faulty line, and from a slow one to its named verdict."""

import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path

from bench.timing import editing, medians, row
from bench.verdicts import MODELS

# The limit for one case, and what to take out to leave plain recursion.
WITHOUT_MEMO = {".py": (5, "@cache"), ".java": (2, "memo[left][r][c] != null")}


def bottom_ups_with(right: str, slip: str) -> Iterator[str]:
    """Writes the model with that slip in each language, and yields the file's name."""
    for model in sorted(MODELS.glob("bottom_up.*")):
        if model.suffix != ".go" or shutil.which("go"):
            Path(model.name).write_text(model.read_text().replace(right, slip, 1))
            yield model.name


def faulty_lines() -> None:
    print("Edited file with = for += to a checked fix")
    for file in bottom_ups_with("] += ", "] = "):
        row(file, medians(f"knight why {file}", prepare=editing(file), runs=3, rejected=True)[0])


def wrong_ideas() -> None:
    print("What matching the wrong models adds to a verdict")
    for folder in "with", "without":
        problem = Path(
            shutil.copytree("testdata/knight-probability", f"{folder}/testdata/knight-probability")
        )
        Path(folder, "solutions").symlink_to(Path("solutions").resolve())
    (problem / "ideas.tsv").unlink()
    for file in bottom_ups_with(" / 8", " / 9"):  # which fits no model, so nothing later is saved
        commands = [
            f"knight judge {file} --problem {folder}/testdata/knight-probability"
            for folder in ("with", "without")
        ]
        matching, plain = medians(*commands, rejected=True)
        row(file, matching - plain, f"{matching / plain:.2f} times the verdict without them")


def bounded_waits() -> None:
    print("Waits that must stay short")
    right = (MODELS / "bottom_up.py").read_text()
    slip = right.replace("] += ", "] = ", 1)
    unused = "".join(f"def helper{i}(a):\n    b = a + {i}\n    return b\n\n" for i in range(1250))
    unused_cpp = "".join(
        f"int helper{i}(int a) {{\n    int b = a + {i};\n    return b;\n}}\n" for i in range(1250)
    )
    slip_cpp = (MODELS / "bottom_up.cpp").read_text().replace("] += ", "] = ", 1)
    head = "import time\ndef knightProbability(n, k, row, column):\n"
    dense = right.replace("range(k):", "range(k):\n            sum(range(100 * n**4))")
    recursion = (MODELS / "memoized_dfs.py").read_text().replace("@cache", "")
    for what, command, code in [
        ("why, a slip below 5,000 unused lines", "why waits.py", unused + slip),
        ("the same in C++", "why waits.cpp", unused_cpp + slip_cpp),
        (
            "why, giving up on a file that sleeps",
            "why waits.py",
            head + "    time.sleep(0.05)\n    return 0.5\n",
        ),
        ("judge, slow on hundreds of cases", "judge waits.py", dense),
        (
            "judge, exponential and wrong on case 1",
            "judge waits.py",
            recursion.replace("return 1.0", "return 1 / (n - 1)"),
        ),
    ]:
        file = command.split()[1]
        Path(file).write_text(code)
        row(what, medians(f"knight {command}", prepare=editing(file), runs=1, rejected=True)[0])
    subprocess.run(["knight", "new", "starter.py"], check=True, capture_output=True)
    row("why, an untouched starter", medians("knight why starter.py", rejected=True)[0])


def slow_solutions() -> None:
    print("Exponential solution to its named verdict")
    files = {str(MODELS / "wrong/no-memo.cpp"): 1}
    for extension, (limit, memo) in WITHOUT_MEMO.items():
        code = (MODELS / f"memoized_dfs{extension}").read_text()
        Path("slow" + extension).write_text(code.replace(memo, "" if extension == ".py" else "false"))
        files["slow" + extension] = limit
    for file, limit in files.items():
        elapsed = medians(f"knight judge {file}", runs=2, rejected=True)[0]
        row(Path(file).name, elapsed, f"the limit and {elapsed - limit:.2f} s")
    print("knight-walks")
    file = shutil.copy("solutions/knight-walks/matrix_power.cpp", "walks.cpp")
    row("edited matrix_power.cpp", medians(f"knight judge {file}", prepare=editing(file), runs=3)[0])
