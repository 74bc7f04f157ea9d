"""Lists what a Python file offers, from its top-level names. The judge chooses among them."""

from __future__ import annotations

import types
from collections.abc import Callable
from typing import Any, NamedTuple

VARARGS = 0x04  # in a code object's flags


class Offer(NamedTuple):
    owner: str
    name: str
    line: int
    flags: list[str]
    bind: Callable[[], Any] = object  # gives what to call, on a new object each time

    def call(self, *arguments: int) -> object:
        return self.bind()(*arguments)

    def row(self) -> str:
        return f"{self.owner}\t{self.name}\t{self.line}\t{' '.join(self.flags)}\n"


def takes(function: types.FunctionType, count: int) -> bool:
    code = function.__code__
    required = code.co_argcount - len(function.__defaults__ or ())
    return required <= count and (count <= code.co_argcount or bool(code.co_flags & VARARGS))


def unwrap(value: Any) -> Any:
    """Looks through staticmethod, cache and decorators that use functools.wraps."""
    while "__wrapped__" in dir(value) and not isinstance(value, type):
        value = value.__wrapped__
    return getattr(value, "__func__", value)


def can_be_made(owner: type) -> bool:
    start = unwrap(owner.__init__)  # type: ignore[misc]
    is_interface = getattr(owner, "__abstractmethods__", None) or vars(owner).get("_is_protocol")
    return not is_interface and (not isinstance(start, types.FunctionType) or takes(start, 1))


def is_test(owner: type | None, name: str) -> bool:
    """As unittest and pytest find them."""
    modules = [base.__module__ for base in getattr(owner, "__mro__", ())]
    return "unittest.case" in modules or name.startswith("test_")


class Lister:
    def __init__(self, names: dict[str, Any], method: str, arity: int) -> None:
        self.names = names
        self.method = method
        self.arity = arity
        self.site = names.get("Solution")

    def offers(self) -> list[Offer]:
        found = self.members(None, self.names)
        pending = list(dict.fromkeys(value for value in self.names.values() if isinstance(value, type)))
        for owner in pending:
            bases = [base for base in reversed(owner.__mro__) if base is not object]
            members = {
                name: value
                for base in bases
                for name, value in vars(base).items()
                if base.__module__ == "submission" or name == self.method
            }
            found += self.members(owner, members)
            pending += [
                value for value in members.values() if isinstance(value, type) and value not in pending
            ]
        return found

    def members(self, owner: type | None, values: dict[str, Any]) -> list[Offer]:
        offers = (self.offer(owner, name, value) for name, value in values.items() if name.isidentifier())
        return [offer for offer in offers if offer]

    def offer(self, owner: type | None, name: str, value: Any) -> Offer | None:
        function = unwrap(value)
        is_plain = isinstance(function, types.FunctionType)
        is_named = name == self.method and not isinstance(value, type) and (callable(function) or bool(owner))
        is_own = is_plain and "submission" in (function.__module__, owner and owner.__module__)
        if not is_own and not is_named:
            return None
        is_loose_method = is_plain and not owner and function.__code__.co_varnames[:1] == ("self",)
        gets_self = not isinstance(value, staticmethod) if owner else is_loose_method
        is_base = owner is not None and owner in getattr(self.site, "__mro__", ())[1:]
        facts = {
            "site": name == self.method and owner is not None and owner is self.site,
            "private": name.startswith("_"),
            "misfit": is_plain and not takes(function, self.arity + gets_self),
            "part": is_test(owner, name) or (owner is not None and (is_base or not can_be_made(owner))),
        }
        if facts["misfit"] and not is_named:
            return None
        maker = type("Solution", (), self.names) if is_loose_method else owner
        return Offer(
            "Solution" if facts["site"] else owner.__qualname__ if owner else "",
            name,
            function.__code__.co_firstlineno if is_plain else 0,
            [flag for flag, holds in facts.items() if holds],
            lambda: getattr(maker(), name) if maker else value,
        )
