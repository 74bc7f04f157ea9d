"""Runs a Python file's top level as the site would, and finds the solutions in it."""

from __future__ import annotations
import __future__

import ast
import os
import re
import sys
import textwrap
import types
from collections.abc import Callable
from typing import Any

Solutions = dict[str, Callable[..., object]]

# The order decides whose name wins: builtins after math and operator keeps pow intact.
STARRED = "string re datetime collections heapq bisect copy math random statistics itertools functools"
STARRED += " operator io sys json builtins typing"


class LoadError(Exception):
    """The file cannot be used. The only argument is the exception that says why."""


def fold(name: str) -> str:
    return name.replace("_", "").lower()


def takes(function: types.FunctionType, count: int) -> bool:
    code = function.__code__
    has_varargs = code.co_flags & 0x04
    required = code.co_argcount - len(function.__defaults__ or ())
    return required <= count and (count <= code.co_argcount or bool(has_varargs))


def unwrap(value: Any) -> Any:
    """Looks through staticmethod, cache and decorators that use functools.wraps."""
    while "__wrapped__" in dir(value) and not isinstance(value, type):
        value = value.__wrapped__
    return getattr(value, "__func__", value)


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
                reads_input = re.search(r"input|stdin|argv|open", ast.unparse(statement))
                is_definition = isinstance(statement, (ast.ClassDef, ast.FunctionDef))
                if is_definition or not (self.ignored or reads_input or self.find_solutions()):
                    raise
                self.ignored = self.ignored or error

    def own_names(self) -> dict[str, Any]:
        return {name: value for name, value in self.names.items() if self.given.get(name) is not value}

    def find_solutions(self) -> Solutions:
        """Those with the problem's name, methods before functions; failing that, the only one that fits."""
        own = self.own_names()
        candidates = self.members(None, own)
        pending = [value for value in own.values() if isinstance(value, type)]
        for owner in pending:
            bases = [base for base in reversed(owner.__mro__) if base is not object]
            members = {name: value for base in bases for name, value in vars(base).items()}
            if not getattr(owner, "__abstractmethods__", None):
                candidates += self.members(owner, members)
            pending += [
                value for value in members.values() if isinstance(value, type) and value not in pending
            ]

        named = [(owner, name) for owner, name in candidates if name == self.method]
        named = named or [(owner, name) for owner, name in candidates if fold(name) == fold(self.method)]
        chosen = [(owner, name) for owner, name in named if owner] or named
        if not chosen:
            chosen = [(owner, name) for owner, name in candidates if self.is_own_and_public(owner, name)]
            chosen = chosen if len(chosen) == 1 else []
        return {owner.__qualname__ if owner else name: self.caller(owner, name) for owner, name in chosen}

    def is_own_and_public(self, owner: type | None, name: str) -> bool:
        return not name.startswith("_") and (owner or unwrap(self.names[name])).__module__ == "submission"

    def members(self, owner: type | None, values: dict[str, Any]) -> list[tuple[type | None, str]]:
        fitting = []
        for name, value in values.items():
            function = unwrap(value)
            if isinstance(function, types.FunctionType):
                gets_self = not isinstance(value, staticmethod) if owner else self.wants_self(function)
                if takes(function, self.arity + gets_self) or (owner and name == self.method):
                    fitting.append((owner, name))
        return fitting

    @staticmethod
    def wants_self(function: types.FunctionType) -> bool:
        return function.__code__.co_varnames[:1] == ("self",)

    def caller(self, owner: type | None, name: str) -> Callable[..., object]:
        if not owner and not self.wants_self(unwrap(self.names[name])):
            return self.names[name]  # type: ignore[no-any-return]
        solution = owner or type("Solution", (), self.own_names())
        return lambda *arguments: getattr(solution(), name)(*arguments)
