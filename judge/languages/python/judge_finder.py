"""Finds the solutions among a Python file's top-level names. docs/judging.md has the rules."""

from __future__ import annotations

import re
import types
from collections.abc import Callable
from typing import Any, NamedTuple

Solutions = dict[str, Callable[..., object]]


class Candidate(NamedTuple):
    owner: type | None
    name: str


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


def wants_self(function: types.FunctionType) -> bool:
    return function.__code__.co_varnames[:1] == ("self",)


def can_be_made(owner: type) -> bool:
    start = unwrap(owner.__init__)  # type: ignore[misc]
    is_interface = getattr(owner, "__abstractmethods__", None) or vars(owner).get("_is_protocol")
    return not is_interface and (not isinstance(start, types.FunctionType) or takes(start, 1))


class Finder:
    def __init__(self, names: dict[str, Any], method: str, arity: int) -> None:
        self.names = names
        self.method = method
        self.arity = arity

    def solutions(self) -> Solutions:
        chosen = self.choose(self.candidates())
        return {self.label(one, chosen): self.caller(one) for one in chosen}

    def candidates(self) -> list[Candidate]:
        found = self.members(None, self.names)
        parts_of_solution = getattr(self.names.get("Solution"), "__mro__", ())[1:]
        pending = list(dict.fromkeys(value for value in self.names.values() if isinstance(value, type)))
        for owner in pending:
            bases = [base for base in reversed(owner.__mro__) if base is not object]
            members = {name: value for base in bases for name, value in vars(base).items()}
            if owner not in parts_of_solution:
                found += self.members(owner, members)
            pending += [
                value for value in members.values() if isinstance(value, type) and value not in pending
            ]
        return found

    def members(self, owner: type | None, values: dict[str, Any]) -> list[Candidate]:
        fitting = []
        for name, value in values.items():
            function = unwrap(value)
            if isinstance(function, types.FunctionType):
                gets_self = not isinstance(value, staticmethod) if owner else wants_self(function)
                fits = takes(function, self.arity + gets_self)
            else:
                fits = callable(value) and name == self.method and not isinstance(value, type)
            if fits or (owner and name == self.method):
                fitting.append(Candidate(owner, name))
        return fitting

    def choose(self, candidates: list[Candidate]) -> list[Candidate]:
        named = (
            [one for one in candidates if one.name == self.method]
            or [one for one in candidates if fold(one.name) == fold(self.method)]
            or [
                one
                for one in candidates
                if re.match(f"{fold(self.method)}(?!.*(helper|util))", fold(one.name))
            ]
        )
        pool = named or [one for one in candidates if self.is_own_and_public(one)]
        site_calls = self.names.get("Solution")
        pool = [
            one for one in pool if not one.owner or one.owner is site_calls or can_be_made(one.owner)
        ] or pool
        if named:
            return [one for one in pool if one.owner] or pool
        return pool if len(pool) == 1 else []

    def is_own_and_public(self, one: Candidate) -> bool:
        defined = one.owner or unwrap(self.names[one.name])
        return not one.name.startswith("_") and defined.__module__ == "submission"

    @staticmethod
    def label(one: Candidate, chosen: list[Candidate]) -> str:
        if not one.owner:
            return one.name
        has_versions = sum(other.owner is one.owner for other in chosen) > 1
        return one.owner.__qualname__ + f".{one.name}" * has_versions

    def caller(self, one: Candidate) -> Callable[..., object]:
        owner, name = one
        function = None if owner else unwrap(self.names[name])
        if not owner and not (isinstance(function, types.FunctionType) and wants_self(function)):
            return self.names[name]  # type: ignore[no-any-return]
        solution = owner or type("Solution", (), self.names)
        return lambda *arguments: getattr(solution(), name)(*arguments)
