"""Runs a whole program: plainly, or in a process forked for each case."""

from __future__ import annotations

import atexit
import contextlib
import os
import signal
import sys
import threading
import types
from collections.abc import Sequence
from typing import Any, NoReturn

from judge_protocol import RECORDS, Call, describe, report, stop, tell, text_record

# Imported once, before the forks, when the program imports them. None of them keeps a state that would show.
SHARED = "array bisect collections copy decimal fractions functools heapq io itertools math"
SHARED += " operator re string typing"


def start(code: types.CodeType, call: Call) -> None:
    def tell_of_thread(failure: threading.ExceptHookArgs) -> None:
        if failure.exc_value and not isinstance(failure.exc_value, SystemExit):
            tell(describe(failure.exc_value, code.co_filename))

    module = sys.modules["__main__"] = types.ModuleType("__main__")
    module.__file__ = call.original
    threading.excepthook = tell_of_thread
    try:
        exec(code, vars(module))
    except SystemExit as ending:
        if ending.code not in (None, 0):
            report(ending, code.co_filename)
    except BaseException as error:
        report(error, code.co_filename)


def flush_streams() -> None:
    streams: list[Any] = [sys.stdout, sys.__stdout__, sys.stderr]
    for stream in streams:
        with contextlib.suppress(Exception):
            stream.flush()


def imitate_the_end() -> NoReturn:
    """What the interpreter does as it ends, without the milliseconds that it takes to unload everything."""
    threading._shutdown()  # type: ignore[attr-defined]
    atexit._run_exitfuncs()
    flush_streams()
    vars(sys.modules["__main__"]).clear()
    flush_streams()
    os._exit(0)


def import_shared(code: types.CodeType) -> None:
    for name in set(code.co_names).intersection(SHARED.split()):
        __import__(name)


def run_forked(
    code: types.CodeType, call: Call, values: Sequence[int], seconds: float = 0
) -> tuple[int, bytes]:
    """Gives the child's status and the record of its answer. Past `seconds` of CPU time, SIGPROF ends it."""
    os.ftruncate(0, 0)
    os.pwrite(0, (" ".join(map(str, values)) + "\n").encode(), 0)
    os.lseek(0, 0, os.SEEK_SET)
    try:
        child = os.fork()
    except OSError as error:
        stop(f"machine {error}")
    if child == 0:
        signal.setitimer(signal.ITIMER_PROF, seconds)
        start(code, call)
        imitate_the_end()
    _, status, usage = os.wait4(child, 0)
    return status, text_record(usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024)


def serve(code: types.CodeType, call: Call) -> NoReturn:
    import_shared(code)
    os.write(RECORDS, b".\n")
    for values in call.inputs():
        status, record = run_forked(code, call, values)
        if os.WIFSIGNALED(status):
            os.kill(os.getpid(), os.WTERMSIG(status))
        if status != 0:
            os._exit(os.WEXITSTATUS(status) or 1)
        os.write(RECORDS, record)
    os._exit(0)


def compile_program(call: Call, text: str) -> types.CodeType:
    code: types.CodeType = compile(text, os.path.basename(call.source), "exec", dont_inherit=True)
    return code


def run_program(call: Call) -> None:
    try:
        code = compile_program(call, call.text())
    except (SyntaxError, ValueError) as error:
        report(error, os.path.basename(call.source), "load ")
    if call.task == "once":
        start(code, call)  # and the interpreter itself ends it
    else:
        serve(code, call)
