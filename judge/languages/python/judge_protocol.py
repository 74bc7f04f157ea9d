"""The driver's side of the protocol in docs/development/languages.md, and its reports of faults."""

from __future__ import annotations

import io
import os
import struct
import sys
from typing import Any, NamedTuple, NoReturn

INPUTS, RECORDS, TEXTS = 3, 4, 5
DOUBLE, INTEGER, TEXT, CRASHED, GAVE_UP = range(5)
pack_double = struct.Struct("=qddq").pack
pack_integer = struct.Struct("=qqdq").pack


class Call(NamedTuple):
    source: str
    original: str
    task: str = "once"
    method: str = ""
    types: str = ""
    returns: str = ""
    offer: str = "0"
    cases: str = "0"
    show_prints: str = "0"

    def inputs(self, descriptor: int = INPUTS) -> list[tuple[int, ...]]:
        case = struct.Struct(f"={len(self.types)}q")
        return list(case.iter_unpack(os.pread(descriptor, int(self.cases) * case.size, 0)))

    def text(self) -> str:
        with open(self.source, encoding="utf-8", errors="replace") as file:
            return file.read()


def text_record(seconds: float, child_bytes: int = 0) -> bytes:
    """For what has been written to TEXTS since the last one."""
    return pack_integer(TEXT, os.fstat(TEXTS).st_size, seconds, child_bytes)


class UnfitAnswer(Exception):
    pass


def record_of(answer: Any, wants_integer: bool, seconds: float) -> bytes:
    if not hasattr(answer, "__float__"):
        raise UnfitAnswer(
            f"returned {repr(answer)[:60]}, not a number" + "; is a return missing?" * (answer is None)
        )
    if not wants_integer:
        try:
            return pack_double(DOUBLE, answer, seconds, 0)
        except Exception:  # an integer too large for a float
            return pack_double(DOUBLE, float("inf"), seconds, 0)
    if not hasattr(answer, "__index__"):
        raise UnfitAnswer(f"returned a {type(answer).__name__} where the problem wants an integer: {answer}")
    whole = int(answer)
    if -(1 << 63) <= whole < 1 << 63:
        return pack_integer(INTEGER, whole, seconds, 0)
    bits = whole.bit_length()
    os.write(TEXTS, (str(whole) if bits < 4000 else f"an integer of {bits} bits").encode())
    return text_record(seconds)


def set_up_prints(unbuffered: bool) -> None:
    raw = io.FileIO(1, "w", closefd=False)
    stream = raw if unbuffered else io.BufferedWriter(raw)
    sys.stdout = sys.stderr = io.TextIOWrapper(stream, "utf-8", "backslashreplace", write_through=unbuffered)


def stop(message: str) -> NoReturn:
    tell(message)
    os._exit(1)


def tell(message: str) -> None:
    os.write(2, f"\n#fault {message}\n".encode(errors="backslashreplace"))


def describe(error: BaseException, source_name: str) -> str:
    message, line, code = str(error)[:500], 0, ""
    frame = error.__traceback__
    while frame:
        if frame.tb_frame.f_code.co_filename == source_name:
            line = frame.tb_lineno
        frame = frame.tb_next
    if isinstance(error, SyntaxError) and error.filename == source_name:
        message, line, code = error.msg, error.lineno or 0, error.text or ""
    return f"{type(error).__name__}{': ' if message else ''}{message}\n{source_name}:{line}\n#line {code}"


def report(error: BaseException, source_name: str, stage: str = "") -> NoReturn:
    stop(stage + describe(error, source_name))
