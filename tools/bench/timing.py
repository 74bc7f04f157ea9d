"""Running commands against the clock, with hyperfine."""

import json
import subprocess
from pathlib import Path


def medians(*commands: str, prepare: str = "true", runs: int = 5, rejected: bool = False) -> list[float]:
    """Seconds for each. Unless it is to be `rejected`, a failing command ends the benchmark."""
    options = [
        "--shell=none",
        "--style=none",
        f"--runs={runs}",
        f"--prepare={prepare}",
        "--export-json=times.json",
    ]
    options += ["--warmup=1"] * (runs > 1) + ["--ignore-failure"] * rejected
    finished = subprocess.run(["hyperfine", *options, *commands], capture_output=True, text=True)
    if finished.returncode != 0:
        raise SystemExit(f"{commands}: {finished.stderr}")
    results = json.loads(Path("times.json").read_text())["results"]
    if rejected and any(set(result["exit_codes"]) != {1} for result in results):
        raise SystemExit(f"{commands}: it was not rejected, so its time means nothing")
    return [result["median"] for result in results]


def editing(file: str) -> str:
    """A command that gives the file a text which no cache has seen."""
    comment = "#" if file.endswith(".py") else "//"
    return f"""sh -c 'printf "\\n{comment} %s\\n" $(date +%N) >>{file}'"""


def row(what: str, elapsed: float, comparison: str = "") -> None:
    print(f"  {what[:44]:44} {elapsed * 1000:9.1f} ms  {comparison}", flush=True)
