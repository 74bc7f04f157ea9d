"""Runs a whole program, in a process forked for each case."""

from __future__ import annotations

import atexit
import contextlib
import os
import sys
import threading
import types
from typing import Any, NoReturn

from judge_protocol import RECORDS, Call, report, stop, text_record

# Imported once, before the forks, when the program imports them. None of them keeps a state that would show.
SHARED = "array bisect collections copy decimal fractions functools heapq io itertools math"
SHARED += " operator re string typing"


def run_once(code: types.CodeType, call: Call) -> NoReturn:
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    module.__file__ = call.original
    threading.excepthook = lambda failure: report(failure.exc_value or Exception(), code.co_filename)
    try:
        exec(code, vars(module))
    except SystemExit as ending:
        if ending.code not in (None, 0):
            report(ending, code.co_filename)
    except BaseException as error:
        report(error, code.co_filename)

    # What the interpreter does as it ends, without the milliseconds that it takes to unload everything.
    while running := [
        one for one in threading.enumerate() if not one.daemon and one is not threading.main_thread()
    ]:
        running[0].join()
    atexit._run_exitfuncs()
    vars(module).clear()
    streams: list[Any] = [sys.stdout, sys.__stdout__, sys.stderr]
    for stream in streams:
        with contextlib.suppress(Exception):
            stream.flush()
    os._exit(0)


def serve(code: types.CodeType, call: Call) -> NoReturn:
    for name in set(code.co_names).intersection(SHARED.split()):
        __import__(name)
    os.write(RECORDS, b".\n")
    for values in call.inputs():
        os.ftruncate(0, 0)
        os.pwrite(0, (" ".join(map(str, values)) + "\n").encode(), 0)
        os.lseek(0, 0, os.SEEK_SET)
        try:
            child = os.fork()
        except OSError as error:
            stop(f"machine {error}")
        if child == 0:
            run_once(code, call)
        _, status, usage = os.wait4(child, 0)
        if os.WIFSIGNALED(status):
            os.kill(os.getpid(), os.WTERMSIG(status))
        if status != 0:
            os._exit(os.WEXITSTATUS(status) or 1)
        os.write(RECORDS, text_record(usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024))
    os._exit(0)


def run_program(call: Call) -> NoReturn:
    name = os.path.basename(call.source)
    try:
        code = compile(call.text(), name, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        report(error, name, "load ")
    if call.task == "once":
        run_once(code, call)
    serve(code, call)
