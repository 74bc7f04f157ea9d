"""From a saved file to its verdict, in each language."""

import shutil
import subprocess
from pathlib import Path

from bench.timing import editing, medians, row

MODELS = Path("solutions/knight-probability")
CORPUS = "testdata/knight-probability/cases.tsv"
CPP_HEAD = "#include <bits/stdc++.h>\nusing namespace std;\n"
CPP_MAIN = """
int main() {
    int n, k, r, c;
    cin >> n >> k >> r >> c;
    printf("%.9f\\n", Solution().knightProbability(n, k, r, c));
}
"""
PYTHON_HEAD = "from typing import *\nfrom functools import *\nfrom itertools import *\nimport collections\n"
PYTHON_LOOP = f"""
for line in open("{CORPUS}").readlines()[1:]:
    Solution().knightProbability(*map(int, line.split()[:4]))
"""
JAVASCRIPT_LOOP = f"""
for (const line of require('fs').readFileSync("{CORPUS}", 'utf8').trim().split('\\n').slice(1))
    knightProbability(...line.split('\\t').slice(0, 4).map(Number));
"""

# By extension: what to compare with, its command, its file, and what goes around the solution there.
PLAIN = {
    ".cpp": ("g++ -O2", "g++ -O2 -w plain.cpp -o plain", "plain.cpp", CPP_HEAD, CPP_MAIN),
    ".java": ("javac", "javac -d classes Solution.java", "Solution.java", "import java.util.*;\n", ""),
    ".py": ("a plain loop over the corpus", "python3 plain.py", "plain.py", PYTHON_HEAD, PYTHON_LOOP),
    ".js": ("a plain loop over the corpus", "node plain.js", "plain.js", "", JAVASCRIPT_LOOP),
}

# By extension: how a program is compiled, and how it is started.
BY_HAND = {
    ".cpp": ("g++ -O2 Main.cpp -o plain", "./plain"),
    ".py": ("true", "python3 Main.py"),
    ".java": ("javac Main.java", "java Main"),
    ".js": ("true", "node Main.js"),
}


def functions(files: list[Path]) -> None:
    print("Edited file to verdict, checks on")
    for file in (file for extension in (*PLAIN, ".c", ".go") for file in files if file.suffix == extension):
        # Also sets up the language, which only the first verdict ever pays for.
        if subprocess.run(["knight", "judge", file], capture_output=True).returncode != 0:
            continue
        copy = shutil.copy(file, "edited" + file.suffix)
        ours = medians(f"knight judge {copy}", prepare=editing(copy), runs=7)[0]
        if file.suffix not in PLAIN:
            row(file.name, ours)
            continue
        name, command, plain, head, tail = PLAIN[file.suffix]
        code = file.read_bytes()
        Path(plain).write_bytes((b"" if b"package " in code else head.encode()) + code + tail.encode())
        row(file.name, ours, f"{ours / medians(command)[0]:.2f} of {name}")


def programs() -> None:
    print("Edited program to verdict, checks on")
    for format_and_folder in ("oj", "exported"), ("kattis", "package"):
        subprocess.run(["knight", "export", *format_and_folder], check=True, capture_output=True)
    for extension, (compiler, start) in BY_HAND.items():
        program = "Main" + extension
        code = Path(f"package/submissions/accepted/bottom_up_{extension[1:]}", program).read_text()
        Path(program).write_text(code.replace("knightProbability", "solve"))
        ours = medians(f"knight judge {program}", prepare=editing(program), runs=3)[0]
        if shutil.which("oj"):
            rival, tester = "oj test -j 2", f"oj test -j 2 -e 1e-5 -d exported/test -c '{start}'"
        else:
            rival, tester = (
                "xargs -P 2",
                f"""sh -c "ls exported/test/*.in | xargs -P 2 -I% sh -c '{start} <%'" """,
            )
        theirs = sum(medians(compiler, tester, runs=1))
        row(program, ours, f"{theirs / ours:.1f}x sooner than compiling and {rival}")
