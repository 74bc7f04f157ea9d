"""The quick commands, and those that take large inputs."""

import random
import subprocess
from pathlib import Path

from bench.timing import medians, row
from bench.verdicts import MODELS

SIZES = (1_000, 558_025, 5_580_250)
AWK = "{ getline e < file; d = $1 - e; if (d > 1e-5 || d < -1e-5) bad = 1 } END { exit bad }"
TRIVIAL = "class Solution { public: double knightProbability(int, int, int, int) { return 1; } };\n"


def random_input() -> str:
    n = random.randint(1, 25)
    return f"{n},{random.randint(0, 100)},{random.randrange(n)},{random.randrange(n)}"


def write_lines(name: str, pool: list[str], count: int) -> str:
    with open(name, "w") as file:
        for start in range(0, count, len(pool)):
            file.write("\n".join(pool[: count - start]) + "\n")
    return name


def peak_mib(command: str) -> float:
    """Sampled, because the kernel's own figure for a child starts from this process's size."""
    child = subprocess.Popen(command.split(), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    peak = 0
    while child.poll() is None:
        lines = Path(f"/proc/{child.pid}/status").read_text().splitlines()
        peak = max([peak, *(int(line.split()[1]) for line in lines if line.startswith("VmHWM"))])
    return peak / 1024


def quick_commands() -> None:
    print("Quick commands")
    start = f"25 100 {random.randrange(25)} {random.randrange(25)}"
    for words in (
        f"solve {start}",
        f"explain {start}",
        "explain inf 100 0 0",
        "hint",
        "quiz",
        "list",
        "new mine.py",
    ):
        row(words, medians(f"knight {words}", prepare="rm -f mine.py", runs=30)[0])
    for words in "kattis out", "domjudge out.zip":
        row(f"export {words}", medians(f"knight export {words}", prepare="rm -rf out out.zip")[0])


def cost_of_a_case() -> None:
    print("The judge's cost for a case, on one core, reading it included")
    Path("trivial.cpp").write_text(TRIVIAL)
    files = (write_lines(f"{count}.csv", ["1,0,0,0,1"] * 1000, count) for count in SIZES[:2])
    small, large = medians(*(f"taskset -c 0 knight judge trivial.cpp --cases {file}" for file in files))
    row("1,000 cases", 1000 * (large - small) / (SIZES[1] - SIZES[0]))


def large_inputs() -> None:
    print("Large inputs")
    answers = [repr(random.random() ** 8) for _ in range(50_000)]
    inputs = [random_input() for _ in range(50_000)]
    judge = f"knight judge {MODELS / 'fast.cpp'}"
    for size in SIZES:
        expected = write_lines("expected.txt", answers, size)
        actual = write_lines("actual.txt", [f"{float(answer):.7f}" for answer in answers], size)
        ours, awk = medians(
            f"knight diff {expected} {actual}", f"awk -v file={expected} '{AWK}' {actual}", runs=3
        )
        row(f"diff, {size:,} lines", ours, f"{awk / ours:.1f}x faster than awk")
    for size in SIZES[:2]:
        cases = write_lines("cases.csv", inputs, size)
        for words in f"{judge} --cases {cases}", f"{judge} --random {size}", f"sh -c 'knight solve <{cases}'":
            what = "solve from standard input" if "solve" in words else f"fast.cpp {words.split()[3]}"
            row(f"{what}, {size:,} inputs", medians(words, runs=2)[0])
    proof = f"{judge} --exhaustive"
    row("fast.cpp --exhaustive", medians(proof, runs=3)[0], f"{peak_mib(proof):.0f} MiB")
