"""From a saved file to its verdict, in each language."""

import os
import shutil
import subprocess
from pathlib import Path

from bench.timing import medians, row, seconds

CORPUS = Path("testdata/knight-probability/cases.tsv").resolve()
CPP_MAIN = """
int main() {
    int n, k, r, c;
    cin >> n >> k >> r >> c;
    printf("%.9f\\n", Solution().knightProbability(n, k, r, c));
}
"""
SHELL_LOOP = 'tail -n +2 "$1" | while read -r line; do echo "$line" | ./plain; done'
PYTHON_LOOP = f"""
for line in open({str(CORPUS)!r}).readlines()[1:]:
    Solution().knightProbability(*map(int, line.split()[:4]))
"""
JAVASCRIPT_LOOP = f"""
for (const line of require('fs').readFileSync({str(CORPUS)!r}, 'utf8').trim().split('\\n').slice(1))
    knightProbability(...line.split('\\t').slice(0, 4).map(Number));
"""


def after_edit(knight: Path, original: Path, one_core: bool = False) -> float:
    copy = Path("edited" + original.suffix)
    comment = "#" if original.suffix == ".py" else "//"
    copy.write_bytes(original.read_bytes() + f"\n{comment} {os.urandom(8).hex()}\n".encode())
    return seconds([knight, "judge", copy], one_core)


def write_plain(name: str, before: str, original: Path, after: str) -> str:
    Path(name).write_bytes(before.encode() + original.read_bytes() + after.encode())
    return name


def cpp(knight: Path, file: Path) -> None:
    source = write_plain("plain.cpp", "#include <bits/stdc++.h>\nusing namespace std;\n", file, CPP_MAIN)
    ours, compiler = medians(
        lambda: after_edit(knight, file), lambda: seconds(["g++", "-O2", "-w", source, "-o", "plain"])
    )
    loop = seconds(["sh", "-c", SHELL_LOOP, "sh", CORPUS])
    row(
        file.name,
        ours,
        f"{ours / compiler:.2f} of g++ -O2; {(compiler + loop) / ours:.1f}x sooner than it and a shell loop",
    )
    if shutil.which("oj"):
        if not Path("test").exists():
            seconds([knight, "export", "oj", "exported"])
            Path("exported/test").rename("test")
        tester = seconds(["sh", "-c", "oj test -j 2 -e 1e-5 -c ./plain 2>&1"])
        print(f"{'':61}{(compiler + tester) / ours:.1f}x sooner than it and oj test -j 2")
    row("  unchanged", medians(lambda: seconds([knight, "judge", "edited" + file.suffix]))[0])


def java(knight: Path, file: Path) -> None:
    header = b"" if b"package " in file.read_bytes() else b"import java.util.*;\n"
    Path("Solution.java").write_bytes(header + file.read_bytes())
    ours, javac = medians(
        lambda: after_edit(knight, file), lambda: seconds(["javac", "-d", "classes", "Solution.java"])
    )
    row(file.name, ours, f"{ours / javac:.2f} of javac")


def scripted(knight: Path, file: Path) -> None:
    if file.suffix == ".py":
        imports = (
            "from typing import *\nfrom functools import *\nfrom itertools import *\nimport collections\n"
        )
        own = ["python3", write_plain("plain.py", imports, file, PYTHON_LOOP)]
    else:
        own = ["node", write_plain("plain.js", "", file, JAVASCRIPT_LOOP)]
    ours, pinned, alone = medians(
        lambda: after_edit(knight, file),
        lambda: after_edit(knight, file, one_core=True),
        lambda: seconds(own),
        rounds=3,
    )
    row(
        file.name,
        ours,
        f"{(ours - alone) * 1000:+.0f} ms on its own time; {(pinned - alone) * 1000:+.0f} on one core",
    )


def measure(knight: Path, files: list[Path]) -> None:
    print("Edited file to verdict, checks on")
    for suffix, compare in (".cpp", cpp), (".java", java), (".py", scripted), (".js", scripted):
        for file in (file for file in files if file.suffix == suffix):
            # Also sets up the language, which only the first verdict ever pays for.
            if subprocess.run([knight, "judge", file], capture_output=True).returncode == 0:
                compare(knight, file)
