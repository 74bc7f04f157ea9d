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
INPUT_NAMES = {"input", "stdin", "argv", "open", "fileinput", "parse_args"}


class LoadError(Exception):
    """The file cannot be used. The only argument is the exception that says why."""


def names_bound_by(statement: ast.stmt) -> set[str]:
    if isinstance(statement, (ast.ClassDef, ast.FunctionDef)):
        return {statement.name}
    names = (node for node in ast.walk(statement) if isinstance(node, ast.Name))
    return {name.id for name in names if isinstance(name.ctx, ast.Store)}


def uses_any(statements: list[ast.stmt], names: set[str]) -> bool:
    """Whether the last one uses one of `names`, itself or through what the earlier ones define."""
    uses = False
    for statement in statements:
        if uses := not names.isdisjoint(re.findall(r"\w+", ast.unparse(statement))):
            names = names | names_bound_by(statement)
    return uses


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
        for count, statement in enumerate(statements, 1):
            code = compile(ast.Module([statement], []), self.name, "exec", flags, dont_inherit=True)
            flags |= code.co_flags & __future__.annotations.compiler_flag
            try:
                exec(code, self.names)
            except (ImportError, MemoryError):
                raise
            except BaseException as error:
                if not self.is_scaffolding(statements[:count], error):
                    raise
                self.ignored = self.ignored or error

    def is_scaffolding(self, statements: list[ast.stmt], error: BaseException) -> bool:
        """Whether the last one, which failed, tests a solution or reads input, and defines no solution."""
        solutions = {self.method, *".".join(self.find_solutions()).split(".")}
        if (
            isinstance(statements[-1], (ast.ClassDef, ast.FunctionDef))
            or names_bound_by(statements[-1]) & solutions
        ):
            return False
        return isinstance(error, (AssertionError, SystemExit)) or uses_any(
            statements, INPUT_NAMES | solutions
        )

    def find_solutions(self) -> Solutions:
        own = {name: value for name, value in self.names.items() if self.given.get(name) is not value}
        return Finder(own, self.method, self.arity).solutions()
