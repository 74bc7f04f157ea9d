"""The task `try`: loads the variant that a request names, and answers its case in a limited time."""

from __future__ import annotations

import gc
import os
import signal
import struct
import sys
import time
from collections.abc import Callable
from typing import NoReturn, TypeVar

from judge_protocol import CRASHED, GAVE_UP, INPUTS, RECORDS, Call, pack_integer, record_of, set_up_prints

UNLOAD = -1
FEW_FRAMES = 1000  # ample for small cases, and an endless recursion ends at once
MOST_FRAMES = 50_000
CRASH = pack_integer(CRASHED, 0, 0, 0)
NO_ANSWER = pack_integer(GAVE_UP, 0, 0, 0)

Result = TypeVar("Result")
Answerer = Callable[[list[int], float], bytes]  # from a case and its seconds to a record


class OutOfTime(BaseException):
    pass


def interrupt(*_: object) -> None:
    raise OutOfTime


def within(seconds: float, action: Callable[[], Result]) -> Result:
    signal.setitimer(signal.ITIMER_PROF, seconds, seconds)  # again and again, in case the variant catches it
    try:
        return action()
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


def load_function(call: Call, text: str, offer: int, seconds: float) -> Answerer:
    from judge_loader import Module

    solution = within(seconds, Module(call, text, os.path.basename(call.source)).load)[offer].call

    def answer(values: list[int], seconds: float) -> bytes:
        start = time.perf_counter()
        result = within(seconds, lambda: solution(*values))
        return record_of(result, call.returns == "int", time.perf_counter() - start)

    return answer


def load_program(call: Call, text: str) -> Answerer:
    from judge_program import compile_program, import_shared, run_forked

    code = compile_program(call, text)
    import_shared(code)

    def answer(values: list[int], seconds: float) -> bytes:
        status, record = run_forked(code, call, values, seconds)
        if os.waitstatus_to_exitcode(status) == -signal.SIGPROF:
            return NO_ANSWER
        return record if status == 0 else CRASH

    return answer


def try_variants(call: Call, form: str) -> NoReturn:
    texts = call._replace(source=os.path.join(os.path.dirname(call.source), "texts")).text().split("\0")
    request = struct.Struct(f"={4 + len(call.types)}q")
    if form == "function":
        set_up_prints(unbuffered=False)
        signal.signal(signal.SIGPROF, interrupt)
    gc.freeze()
    os.write(RECORDS, b".\n")

    answer: Answerer | None = None
    while words := os.read(INPUTS, request.size):
        number, offer, load_microseconds, microseconds, *values = request.unpack(words)
        if number == UNLOAD:
            answer = None
            continue
        sys.setrecursionlimit(FEW_FRAMES + min(10 * max(0, *values), MOST_FRAMES))
        try:
            if not answer and form == "program":
                answer = load_program(call, texts[number])
            answer = answer or load_function(call, texts[number], offer, load_microseconds / 1e6)
            record = answer(values, microseconds / 1e6)
        except BaseException as error:
            record = CRASH if answer and not isinstance(error, OutOfTime) else NO_ANSWER
        os.write(RECORDS, record)
    os._exit(0)
