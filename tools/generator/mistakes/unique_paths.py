"""The known mistakes in unique-paths."""

from collections.abc import Callable
from functools import partial
from itertools import product
from math import comb

from generator.mistake_table import ANYTHING, Cell, Variants, wrap

Multiply = Callable[[int, int], int]
Formula = Callable[[Multiply, int, int], int]

# No product overflows on the first five. The others pass 32 and 64 bits in one formula after another.
PROBES = [(2, 2), (3, 2), (2, 4), (3, 7), (5, 4), (8, 9), (10, 14), (17, 18), (6, 100), (100, 6)]


def right(m: int, n: int) -> int:
    return comb(m + n - 2, m - 1)


def grid_size() -> Variants:
    def resized(rows: int, columns: int, m: int, n: int) -> Cell:
        paths = right(m + rows, n + columns)
        return paths if paths < 2**31 else ANYTHING

    for rows, columns in (1, 0), (0, 1), (1, 1), (-1, 0), (0, -1), (-1, -1):
        yield f"m{rows:+}, n{columns:+}", partial(resized, rows, columns)


def quotient(above: int, below: int) -> int:
    """As C and Java divide: toward zero."""
    return abs(above) // abs(below) * (1 if (above < 0) == (below < 0) else -1)


def product_of(times: Multiply, first: int, last: int) -> int:
    result = 1
    for factor in range(first, last + 1):
        result = times(result, factor)
    return result


def factorials(times: Multiply, m: int, n: int) -> int:
    below = times(product_of(times, 1, m - 1), product_of(times, 1, n - 1))
    return quotient(product_of(times, 1, m + n - 2), below)


def whole_product(times: Multiply, m: int, n: int) -> int:
    return quotient(product_of(times, n, m + n - 2), product_of(times, 1, m - 1))


def in_turn(times: Multiply, m: int, n: int) -> int:
    paths = 1
    for i in range(1, m):
        paths = quotient(times(paths, n - 1 + i), i)
    return paths


def in_integers(formula: Formula, over: str, bits: int, overflow: str, m: int, n: int) -> Cell:
    def times(a: int, b: int) -> int:
        if overflow == "stopped by the checks" and a * b >= 1 << (bits - 1):
            raise OverflowError
        return wrap(a * b, bits, signed=overflow != "wraps unsigned")

    sides = {"m": [m, n], "n": [n, m], "the shorter side": sorted((m, n))}[over]
    try:
        return wrap(formula(times, *sides), 32, signed=True)
    except OverflowError:
        return "!overflow"
    except ZeroDivisionError:
        return "!division"


def product_overflow() -> Variants:
    for formula, over, bits, overflow in product(
        (factorials, whole_product, in_turn),
        ("m", "n", "the shorter side"),
        (32, 64),
        ("stopped by the checks", "wraps", "wraps unsigned"),
    ):
        name = f"{formula.__name__.replace('_', ' ')} over {over}, {bits} bits, {overflow}"
        yield name, partial(in_integers, formula, over, bits, overflow)


KINDS = [grid_size, product_overflow]
