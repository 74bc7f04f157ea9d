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

from judge_finder import Finder, Solutions

# The order decides whose name wins: builtins after math and operator keeps pow intact.
STARRED = "string re datetime collections heapq bisect copy math random statistics itertools functools"
STARRED += " operator io sys json builtins typing"
INPUT_NAMES = {"input", "raw_input", "stdin", "argv", "environ", "open", "read", "parse_args"}


class LoadError(Exception):
    """The file cannot be used. The only argument is the exception that says why."""


def reads_input(statements: list[ast.stmt]) -> bool:
    nodes = (node for statement in statements for node in ast.walk(statement))
    return any(
        getattr(node, field, None) in INPUT_NAMES for node in nodes for field in ("id", "attr", "name")
    )


class Module:
    def __init__(self, source: str, original: str, method: str, arity: int) -> None:
        self.name = os.path.basename(source)
        self.method = method
        self.arity = arity
        with open(source, encoding="utf-8", errors="replace") as file:
            self.text = file.read()
        self.ignored: BaseException | None = None

        module = sys.modules["submission"] = types.ModuleType("submission")
        module.__file__ = original
        package = sys.modules["beside"] = types.ModuleType("beside")  # for `from .helper import name`
        package.__path__ = [os.path.dirname(original)]
        module.__package__ = package.__name__
        self.names: dict[str, Any] = vars(module)
        for name in STARRED.split():
            exec(f"from {name} import *", self.names)
        exec("import time, " + ", ".join(STARRED.split()), self.names)
        self.given = dict(self.names)
        sys.argv[:] = [original]
        sys.path.append(os.path.dirname(original))  # last, so that a random.py beside it shadows nothing

    def load(self) -> Solutions:
        try:
            self.run_top_level()
        except BaseException as error:
            raise LoadError(error) from None
        solutions = self.find_solutions()
        if not solutions and self.ignored:
            raise LoadError(self.ignored)
        return solutions

    def root_cause(self, error: BaseException) -> BaseException:
        """A name is undefined when the top-level statement that should have defined it failed."""
        is_secondary = isinstance(error, NameError) and not isinstance(
            self.ignored, (AssertionError, SystemExit)
        )
        return self.ignored if is_secondary and self.ignored else error

    def run_top_level(self) -> None:
        """One statement at a time, because the file's own tests and its reading of input may fail here."""
        try:
            statements = ast.parse(self.text, self.name).body
        except IndentationError:  # a method cut out of its class
            statements = ast.parse(textwrap.dedent(self.text), self.name).body
        flags = 0
        for statement in statements:
            code = compile(ast.Module([statement], []), self.name, "exec", flags, dont_inherit=True)
            flags |= code.co_flags & __future__.annotations.compiler_flag
            try:
                exec(code, self.names)
            except (ImportError, MemoryError):
                raise
            except BaseException as error:
                if not self.may_fail(statement, error, reads_input(statements)):
                    raise
                self.ignored = self.ignored or error

    def may_fail(self, statement: ast.stmt, error: BaseException, has_input: bool) -> bool:
        """Whether it can be the file's own test or its reading of input. docs/judging.md has the rule."""
        solutions = self.find_solutions()
        names = {self.method, *".".join(solutions).split(".")} - {""}
        words = re.findall(r"\w+", ast.unparse(statement))
        assigns = isinstance(statement, (ast.Assign, ast.AnnAssign))
        if isinstance(statement, (ast.ClassDef, ast.FunctionDef)) or (
            assigns and names.intersection(words[:1])
        ):
            return False
        if has_input or self.ignored or isinstance(error, (AssertionError, OSError, SystemExit)):
            return True
        return (bool(solutions) and not assigns) or not names.isdisjoint(words)

    def find_solutions(self) -> Solutions:
        own = {name: value for name, value in self.names.items() if self.given.get(name) is not value}
        return Finder(own, self.method, self.arity).solutions()
