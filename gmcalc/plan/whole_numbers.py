"""Exact arithmetic on whole numbers beyond 2^53.

Such a number is a Python `int`, and every other number is a double. Arrays can't hold an `int`, so
the column lane leaves those rows to the row lane.
"""

from __future__ import annotations

import math
import sys
from collections.abc import Callable
from fractions import Fraction
from typing import TypeAlias

from gmcalc.values.checks import defer_if, require
from gmcalc.values.digits import LongNumeral, as_double, exact_difference
from gmcalc.values.numbers import (
    LARGEST_EXACT,
    Number,
    Truth,
    absolute,
    anywhere,
    is_whole,
    numpy_of,
)

Exact: TypeAlias = Callable[[Fraction, Fraction], Fraction]
Rounded: TypeAlias = Callable[[Number, Number], Number]

# If a result is this much smaller than a rounded operand, the rounding shows in its digits.
CANCELLATION = 1000
ALREADY_ROUNDED = "this would not be exact, since one side has already been rounded to a double"


def exactly(exact: Exact, rounded: Rounded, makes_long: bool, has_noise: bool) -> Rounded:
    """Return an operator that uses `exact` where `rounded` would lose a whole number's digits.

    With `makes_long`, short whole numbers may give a long one. `has_noise` says that an operand
    may be the rounded result of an earlier step.
    """

    def operator(a: Number, b: Number) -> Number:
        is_long: Truth
        if type(a) is int or type(b) is int:
            result, is_long = rounded(a + 0.0, b + 0.0), True
        else:
            result = rounded(a, b)
            if not (makes_long and anywhere(is_large := absolute(result) >= LARGEST_EXACT)):
                return result
            is_long = is_large & _is_exact_whole(a) & _is_exact_whole(b)
        if not (isinstance(a, float | int) and isinstance(b, float | int)):
            defer_if(is_long)
        elif is_long and math.isfinite(result):
            return _of_fractions(exact, a, b, makes_long, has_noise)
        return result

    return operator


def _of_fractions(exact: Exact, a: float, b: float, makes_long: bool, has_noise: bool) -> float:
    result = exact(Fraction(repr(a)), Fraction(repr(b)))
    if has_noise and abs(result) < max(abs(a), abs(b)) / CANCELLATION:
        require(all(type(x) is int or abs(x) < LARGEST_EXACT for x in (a, b)), ALREADY_ROUNDED)
    is_exact = makes_long and _is_exact_whole(a) and _is_exact_whole(b) and result.denominator == 1
    return (
        int(result)
        if is_exact and LARGEST_EXACT <= abs(result) <= sys.float_info.max
        else float(result)
    )


def _is_exact_whole(number: Number) -> Truth:
    return type(number) is int or is_whole(number) & (absolute(number) < LARGEST_EXACT)


def long_difference(a: Number | LongNumeral, b: Number | LongNumeral) -> Number:
    """Subtract two cells that have kept all their digits."""
    result = exact_difference(a, b)
    if not anywhere(is_large := absolute(result) >= LARGEST_EXACT):
        return result
    if numpy_of(result):
        defer_if(is_large)
        return result
    first, second = _as_whole(a), _as_whole(b)
    return first - second if type(first) is type(second) is int else result


def _as_whole(number: Number | LongNumeral) -> Number:
    """Return an `int` if the number is whole and has at most 19 digits, as a 64-bit one does."""
    parts = number if isinstance(number, LongNumeral) else (number,)
    is_exact = all(map(is_whole, parts)) and absolute(as_double(number)) < 1e20
    return sum(map(int, parts)) if is_exact else as_double(number)


def refuse_rounding(number: Number) -> Number:
    """Return the number as a double, for a formula whose result depends on its last digits."""
    if type(number) is int:
        require(number == float(number), "{} has more digits than this command can use", number)
    return number + 0.0
