"""Runs a Python file's top level as the site would."""

from __future__ import annotations
import __future__

import ast
import os
import re
import sys
import textwrap
import types
from typing import Any

from judge_offers import Lister, Offer
from judge_protocol import Call

# The order decides whose name wins: builtins after math and operator keeps pow intact.
STARRED = "string re datetime collections heapq bisect copy math random statistics itertools functools"
STARRED += " operator io sys json builtins typing"
GIVEN: dict[str, Any] = {}
for starred in STARRED.split():
    exec(f"from {starred} import *", GIVEN)
exec("import array, time, " + ", ".join(STARRED.split()), GIVEN)

DEFINITIONS = (ast.ClassDef, ast.FunctionDef)


class WatchedArguments(list[str]):
    was_read = False

    def __getitem__(self, index: Any) -> Any:
        self.was_read = True
        return super().__getitem__(index)


class Surroundings:
    """Shows whether the file has asked for input: it gets one empty line, and no arguments."""

    def __init__(self) -> None:
        self.arguments = sys.argv = WatchedArguments(sys.argv)
        reader, writer = os.pipe()
        os.write(writer, b"\n")
        os.dup2(reader, 0)
        os.close(reader)
        os.close(writer)

    def were_read(self) -> bool:
        import fcntl
        import termios

        try:
            return self.arguments.was_read or not any(fcntl.ioctl(0, termios.FIONREAD, bytes(4)))
        except OSError:  # it has closed its input
            return True


class Module:
    def __init__(self, call: Call, text: str, name: str) -> None:
        self.call = call
        self.text = text
        self.name = name
        self.skipped: BaseException | None = None
        self.solution_names: set[str] = set()

        module = sys.modules["submission"] = types.ModuleType("submission")
        package = sys.modules["beside"] = types.ModuleType("beside")  # for `from .helper import name`
        package.__path__ = [os.path.dirname(call.original)]
        self.names: dict[str, Any] = vars(module)
        self.names.update(GIVEN, __file__=call.original, __package__=package.__name__)

    def load(self) -> list[Offer]:
        try:
            statements = ast.parse(self.text, self.name).body
        except IndentationError:  # a method cut out of its class
            statements = ast.parse(textwrap.dedent(self.text), self.name).body
        self.run(statements)
        offers = self.offers()
        if not offers and self.skipped:
            raise self.skipped
        return offers + self.replaced(statements, {word for offer in offers for word in offer[:2]})

    def root_cause(self, error: BaseException) -> BaseException:
        """A name is undefined when the top-level statement that should have defined it failed."""
        is_secondary = isinstance(error, NameError) and not isinstance(
            self.skipped, (AssertionError, SystemExit)
        )
        return self.skipped if is_secondary and self.skipped else error

    def run(self, statements: list[ast.stmt]) -> None:
        """One statement at a time, because the file's own tests and its reading of input may fail here."""
        surroundings = Surroundings()
        flags = 0
        for statement in statements:
            code = compile(ast.Module([statement], []), self.name, "exec", flags, dont_inherit=True)
            flags |= code.co_flags & __future__.annotations.compiler_flag
            try:
                exec(code, self.names)
            except (ImportError, MemoryError):
                raise
            except BaseException as error:
                if not self.may_fail(statement, error, surroundings):
                    raise
                self.skipped = self.skipped or error

    def may_fail(self, statement: ast.stmt, error: BaseException, surroundings: Surroundings) -> bool:
        """Whether it is the file's own test or its reading of input: see docs/reference/judging.md."""
        if not self.solution_names:
            self.solution_names = {word for offer in self.offers() for word in offer[:2] if word}
        names = {self.call.method, *self.solution_names}
        words = re.findall(r"\w+", ast.unparse(statement))
        assigns = isinstance(statement, (ast.Assign, ast.AnnAssign))
        if isinstance(statement, DEFINITIONS) or (assigns and words[0] in names):
            return False
        is_follow_up = isinstance(error, NameError) and self.skipped is not None
        if (
            is_follow_up
            or isinstance(error, (AssertionError, OSError, SystemExit))
            or surroundings.were_read()
        ):
            return True
        return (bool(self.solution_names) and not assigns) or not names.isdisjoint(words)

    def offers(self) -> list[Offer]:
        own = {name: value for name, value in self.names.items() if GIVEN.get(name) is not value}
        return Lister(own, self.call.method, len(self.call.types)).offers()

    def replaced(self, body: list[ast.stmt], names: set[str]) -> list[Offer]:
        """The definitions of those names that a later one has taken the place of."""
        definitions = [one for one in body if isinstance(one, DEFINITIONS) and one.name in names]
        last = {one.name: one for one in definitions}
        remarks = [
            Offer("", one.name, one.lineno, ["remark", "replaced"])
            for one in definitions
            if last[one.name] is not one
        ]
        for one in last.values():
            if isinstance(one, ast.ClassDef):
                remarks += self.replaced(one.body, names)
        return remarks
