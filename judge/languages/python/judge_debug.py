"""Opens pdb on one case, at the solution's first line."""

import os
import pdb
import sys

from judge_loader import Module
from judge_protocol import Call


def debug(call: Call, form: str) -> None:
    # The keyboard is the debugger's, and descriptor 0 the solution's.
    debugger = pdb.Pdb(stdin=os.fdopen(os.dup(0)), stdout=sys.stdout)
    os.dup2(os.open("input", os.O_RDONLY), 0)
    if form == "program":
        debugger.run(compile(call.text(), call.original, "exec"), {"__name__": "__main__"})
        return
    offer = Module(call, call.text(), call.original).load()[int(call.offer)]
    answer = debugger.runcall(offer.bind(), *call.inputs(os.open("inputs", os.O_RDONLY))[0])
    if answer is not None:
        print("It returned", answer)
