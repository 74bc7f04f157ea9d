"""Runs many versions of a Python file on a few cases. docs/why.md has the protocol."""

from __future__ import annotations

import contextlib
import gc
import io
import math
import os
import signal
import sys
import time
import types
from collections.abc import Callable
from functools import partial
from typing import Any

from judge_loader import Module
from judge_protocol import RECORDS, TEXTS, Call, text_record

RECURSION_LIMIT = 1000  # ample for small cases, and an endless recursion ends at once
MOST_FRAMES = 50_000
LOAD_FACTOR = 10  # the top level may fill tables for every input


class OutOfTime(BaseException):
    pass


def interrupt(*_: object) -> None:
    raise OutOfTime


class Input(io.BytesIO):
    def fileno(self) -> int:
        return 0


class Output(io.BytesIO):
    def close(self) -> None:
        """What was written is still wanted."""


class Screen:
    def __init__(self, call: Call, form: str, owner: str, name: str) -> None:
        self.call, self.form, self.owner, self.name = call, form, owner, name
        words = call.task.split()
        self.seconds, self.tolerance, self.misses = map(float, words[:3])
        width = len(call.types) + 1
        rows = [words[at : at + width] for at in range(3, len(words), width)]
        self.cases = [(float(row[0]), [int(word) for word in row[1:]]) for row in rows]

    def limit(self, factor: float = 1) -> None:
        # It fires again, in case the candidate catches it.
        signal.setitimer(signal.ITIMER_PROF, self.seconds * factor, self.seconds)

    def load(self, text: str) -> Callable[..., Any]:
        self.limit(LOAD_FACTOR)
        offers = Module(self.call, text, "candidate").load()
        return next(offer.call for offer in offers if offer[:2] == (self.owner, self.name))

    def run_program(self, code: types.CodeType, *values: int) -> bytes:
        line = (" ".join(map(str, values)) + "\n").encode()
        give_input(line)
        output = Output()
        sys.stdin = io.TextIOWrapper(Input(line))
        sys.stdout = stream = io.TextIOWrapper(output)
        with contextlib.suppress(SystemExit):
            exec(code, {"__name__": "__main__", "__file__": self.call.original})
        while (threading := sys.modules.get("threading")) and threading.active_count() > 1:
            threading.enumerate()[-1].join()
        stream.flush()
        return output.getvalue()

    def answer_cases(self, text: str, answers: list[float]) -> None:
        if self.form == "function":
            solution = self.load(text)
        else:
            solution = partial(self.run_program, compile(text, "candidate", "exec", dont_inherit=True))
        misses = 0
        for expected, values in self.cases:
            self.limit(1 + len(answers) / 4)  # later cases are larger
            sys.setrecursionlimit(RECURSION_LIMIT + min(10 * max(0, *values), MOST_FRAMES))
            try:
                answers.append(float(solution(*values)))
            except (Exception, SystemExit):
                answers.append(math.nan)
            misses += 0 if abs(answers[-1] - expected) <= self.tolerance else 1 + math.isnan(answers[-1])
            if misses >= self.misses:
                return

    def answers(self, text: str) -> list[float]:
        answers: list[float] = []
        with contextlib.suppress(BaseException):
            try:
                self.answer_cases(text, answers)
            finally:
                self.limit(0)
        return answers


def give_input(line: bytes) -> None:
    """For a program that opens descriptor 0 itself, and may have closed it."""
    reader, writer = os.pipe()
    os.write(writer, line)
    os.close(writer)
    if reader != 0:
        os.dup2(reader, 0)
        os.close(reader)


def main() -> None:
    form, texts_file, original, owner, name, *arguments = sys.argv[1:]
    call = Call(texts_file, original, *arguments)
    sys.path.insert(1, os.path.join(sys.path[0], "stubs"))
    sys.path.append(os.path.dirname(original))
    sys.argv[:] = [original]
    sys.stdout = sys.stderr = open(os.devnull, "w")  # noqa: SIM115
    signal.signal(signal.SIGPROF, interrupt)
    screen, texts = Screen(call, form, owner, name), call.text().split("\0")
    gc.freeze()
    os.write(RECORDS, b".\n")
    for number, *_ in call.inputs():
        start = time.thread_time()
        os.write(TEXTS, " ".join(map(str, screen.answers(texts[number]))).encode())
        os.write(RECORDS, text_record(time.thread_time() - start))
    os._exit(0)


if __name__ == "__main__":
    main()
