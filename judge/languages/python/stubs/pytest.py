"""Stands in for pytest, so that a file with tests of its own loads quickly, and without that library."""

from typing import Any


class Anything:
    """Any attribute, call, decorator, comparison or context."""

    def __getattr__(self, name: str) -> "Anything":
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, *arguments: Any, **options: Any) -> "Anything":
        return self

    def __enter__(self) -> "Anything":
        return self

    def __exit__(self, *failure: object) -> bool:
        return True


def __getattr__(name: str) -> Anything:
    return getattr(Anything(), name)  # type: ignore[no-any-return]
