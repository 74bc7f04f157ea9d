"""Running commands against the clock."""

import os
import statistics
import subprocess
import time
from collections.abc import Callable, Sequence
from pathlib import Path

Command = Sequence[str | Path]


def seconds(command: Command, one_core: bool = False) -> float:
    """A failing command ends the benchmark: its time would mean nothing."""
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, [min(cores)] if one_core else cores)
    start = time.perf_counter()
    subprocess.run(command, check=True, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)
    elapsed = time.perf_counter() - start
    os.sched_setaffinity(0, cores)
    return elapsed


def medians(*measures: Callable[[], float], rounds: int = 5) -> list[float]:
    """Takes turns, so that a noisy moment hits all of them alike."""
    results = [[measure() for measure in measures] for _ in range(rounds)]
    return [statistics.median(column) for column in zip(*results, strict=True)]


def row(what: str, elapsed: float, comparison: str = "") -> None:
    print(f"  {what[:44]:44} {elapsed * 1000:9.1f} ms  {comparison}", flush=True)
