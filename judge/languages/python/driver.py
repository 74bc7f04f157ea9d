"""Answers cases with a Python solution. docs/extending.md has the protocol."""

import io
import os
import struct
import sys
import threading
import time
from collections.abc import Callable

from judge_loader import LoadError, Module

INPUTS, ANSWERS = 3, 4
RECURSION_LIMIT = 300_000
STACK_BYTES = 512 << 20  # recursion through @cache or a generator uses the C stack too


def set_up_prints(unbuffered: bool) -> None:
    raw = io.FileIO(1, "w", closefd=False)
    stream = raw if unbuffered else io.BufferedWriter(raw)
    sys.stdout = sys.stderr = io.TextIOWrapper(stream, "utf-8", "backslashreplace", write_through=unbuffered)


def report(error: BaseException, source_name: str, stage: str = "") -> None:
    message, line, code = str(error)[:500], 0, ""
    frame = error.__traceback__
    while frame:
        if frame.tb_frame.f_code.co_filename == source_name:
            line = frame.tb_lineno
        frame = frame.tb_next
    if isinstance(error, SyntaxError) and error.filename == source_name:
        message, line, code = error.msg, error.lineno or 0, error.text or ""
    stop(
        f"{stage}{type(error).__name__}{': ' if message else ''}{message}\n{source_name}:{line}\n#line {code}"
    )


def stop(message: str) -> None:
    os.write(1, f"\n#fault {message}\n".encode(errors="backslashreplace"))
    os._exit(1)


def as_number(answer: object) -> float:
    # The site takes neither a bool nor text for a number.
    if isinstance(answer, bool) or not hasattr(answer, "__float__"):
        stop(f"returned {repr(answer)[:60]}, not a number" + "; is a return missing?" * (answer is None))
    try:
        return float(answer)  # type: ignore[arg-type]
    except OverflowError:
        return float("inf")


def answer_cases(solution: Callable[..., object], arity: int, first: int, count: int) -> None:
    case = struct.Struct(f"={arity}i")
    pack, write, now = struct.Struct("=dd").pack, os.write, time.perf_counter
    for arguments in case.iter_unpack(os.pread(INPUTS, count * case.size, first * case.size)):
        start = now()
        answer = solution(*arguments)
        write(ANSWERS, pack(answer if type(answer) is float else as_number(answer), now() - start))


def main() -> None:
    source, original, method = sys.argv[1:4]
    arity, chosen, first, count, show_prints = map(int, sys.argv[4:])
    set_up_prints(unbuffered=bool(show_prints))
    sys.setrecursionlimit(RECURSION_LIMIT)
    module = Module(source, original, method, arity)
    try:
        solutions = module.load()
    except LoadError as failure:
        return report(failure.args[0], module.name, "load ")

    sys.setrecursionlimit(max(RECURSION_LIMIT, sys.getrecursionlimit()))
    if show_prints:
        os.write(1, b"\x1e")
    os.write(ANSWERS, ("\t".join(solutions) + "\n").encode())
    try:
        if solutions:
            answer_cases(list(solutions.values())[chosen], arity, first, count)
    except BaseException as error:
        report(module.root_cause(error), module.name)
    os._exit(0)  # the solution's threads and exit handlers have no say in a verdict


if __name__ == "__main__":
    threading.stack_size(STACK_BYTES)
    runner = threading.Thread(target=main)
    runner.start()
    runner.join()
