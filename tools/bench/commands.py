"""The quick commands, and those that read large files."""

import random
import subprocess
from functools import partial
from pathlib import Path

from bench.timing import Command, medians, row, seconds

SIZES = (1_000, 558_025, 5_580_250)
AWK = (
    "NR == FNR { e[FNR] = $1; next } { d = $1 - e[FNR]; if (d > 1e-5 || d < -1e-5) bad = 1 } END { exit bad }"
)
STREAMING_AWK = "{ getline e < file; d = $1 - e; if (d > 1e-5 || d < -1e-5) bad = 1 } END { exit bad }"
TRIVIAL = "class Solution { public: double knightProbability(int, int, int, int) { return 1; } };\n"


def random_input() -> str:
    n = random.randint(1, 25)
    return f"{n},{random.randint(0, 100)},{random.randrange(n)},{random.randrange(n)}"


def write_lines(name: str, pool: list[str], count: int) -> str:
    with open(name, "w") as file:
        for start in range(0, count, len(pool)):
            file.write("\n".join(pool[: count - start]) + "\n")
    return name


def peak_mib(command: Command) -> float:
    """Sampled, because the kernel's own figure for a child starts from this process's size."""
    child = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    peak = 0
    while child.poll() is None:
        lines = Path(f"/proc/{child.pid}/status").read_text().splitlines()
        peak = max([peak, *(int(line.split()[1]) for line in lines if line.startswith("VmHWM"))])
    return peak / 1024


def quick_commands(knight: Path) -> None:
    print("Quick commands")
    start = f"25 100 {random.randrange(25)} {random.randrange(25)}"
    for words in f"solve {start}", f"explain {start}", "explain inf 100 0 0", "hint", "list":
        row(words, medians(partial(seconds, [knight, *words.split()]), rounds=15)[0])
    row("new", medians(lambda: seconds([knight, "new", f"{random.getrandbits(64)}.py"]), rounds=15)[0])
    row("export kattis", seconds([knight, "export", "kattis", "package"]))


def cost_of_a_case(knight: Path) -> None:
    print("The judge's cost for a case, on one core, reading it included")
    Path("trivial.cpp").write_text(TRIVIAL)
    Path("empty.cpp").write_text("#include <iostream>\nint main() { std::cout << 1; }\n")
    seconds(["g++", "-O2", "empty.cpp", "-o", "empty"])
    few, many = (write_lines(f"{count}.csv", ["1,0,0,0,1"] * 1000, count) for count in SIZES[:2])
    small, large, process = medians(
        lambda: seconds([knight, "judge", "trivial.cpp", "--cases", few], one_core=True),
        lambda: seconds([knight, "judge", "trivial.cpp", "--cases", many], one_core=True),
        lambda: seconds(["sh", "-c", "for i in $(seq 200); do ./empty; done"], one_core=True) / 200,
    )
    each = (large - small) / (SIZES[1] - SIZES[0])
    row("1,000 cases", 1000 * each, f"1/{process / each:.0f} of starting a process for each")


def large_files(knight: Path, fast: Path) -> None:
    print("Large inputs")
    answers = [repr(random.random() ** 8) for _ in range(50_000)]
    inputs = [random_input() for _ in range(50_000)]
    for size in SIZES:
        expected = write_lines("expected.txt", answers, size)
        actual = write_lines("actual.txt", [f"{float(answer):.7f}" for answer in answers], size)
        diff: Command = [knight, "diff", expected, actual]
        ours, *awks = medians(
            partial(seconds, diff),
            partial(seconds, ["awk", AWK, expected, actual]),
            partial(seconds, ["awk", "-v", f"file={expected}", STREAMING_AWK, actual]),
            rounds=31 if size == SIZES[0] else 3,
        )
        memory = f"; {peak_mib(diff):.0f} MiB" if size > SIZES[0] else ""
        row(f"diff, {size:,} lines", ours, f"{min(awks) / ours:.1f}x faster than awk{memory}")
    for size in SIZES:
        elapsed = seconds([knight, "judge", fast, "--cases", write_lines("cases.csv", inputs, size)])
        row(f"fast.cpp --cases, {size:,} lines", elapsed, f"{elapsed / size * 1e6:.1f} µs a line")
    proof: Command = [knight, "judge", fast, "--exhaustive"]
    row("fast.cpp --exhaustive", medians(partial(seconds, proof), rounds=3)[0], f"{peak_mib(proof):.0f} MiB")
