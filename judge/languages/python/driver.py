"""Answers cases with a Python solution. docs/development/languages.md has the protocol."""

import os
import sys
import time
from collections.abc import Callable

from judge_protocol import RECORDS, Call, UnfitAnswer, record_of, report, set_up_prints, stop

RECURSION_LIMIT = 300_000
STACK_BYTES = 512 << 20  # recursion through @cache or a generator uses the C stack too


def answer_cases(solution: Callable[..., object], call: Call) -> None:
    wants_integer, write, now = call.returns == "int", os.write, time.perf_counter
    for arguments in call.inputs():
        start = now()
        answer = solution(*arguments)
        write(RECORDS, record_of(answer, wants_integer, now() - start))


def call_function(call: Call) -> None:
    from judge_loader import Module

    set_up_prints(unbuffered=call.show_prints == "1")
    module = Module(call, call.text(), os.path.basename(call.source))
    try:
        offers = module.load()
    except BaseException as error:
        report(error, module.name, "load ")

    sys.setrecursionlimit(max(RECURSION_LIMIT, sys.getrecursionlimit()))
    if call.show_prints == "1":
        os.write(1, b"\x1e")
    os.write(RECORDS, ("".join(offer.row() for offer in offers) + ".\n").encode())
    try:
        if call.cases != "0":
            answer_cases(offers[int(call.offer)].call, call)
    except UnfitAnswer as error:
        stop(str(error))
    except BaseException as error:
        report(module.root_cause(error), module.name)
    os._exit(0)  # the solution's threads and exit handlers have no say in a verdict


def on_large_stack(call: Call) -> None:
    import threading

    threading.stack_size(STACK_BYTES)
    runner = threading.Thread(target=call_function, args=(call,))
    try:
        runner.start()
    except RuntimeError:  # the machine has no thread or no address space to spare
        call_function(call)
    runner.join()


def main() -> None:
    form, *arguments = sys.argv[1:]
    call = Call(*arguments)
    sys.setrecursionlimit(RECURSION_LIMIT)
    sys.argv[:] = [call.original]
    sys.path.insert(1, os.path.join(sys.path[0], "stubs"))
    sys.path.append(os.path.dirname(call.original))  # last, so that a random.py beside it shadows nothing
    if call.task == "debug":
        from judge_debug import debug

        debug(call, form)
    elif call.task == "try":
        from judge_variants import try_variants

        try_variants(call, form)
    elif form == "program":
        from judge_program import run_program

        run_program(call)
    else:
        on_large_stack(call)


if __name__ == "__main__":
    main()
