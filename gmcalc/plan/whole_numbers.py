"""Exact arithmetic on whole numbers beyond 2^53.

Such a number is a Python `int`, and every other number is a double. Arrays can't hold an `int`, so
the column lane leaves those rows to the row lane.
"""

from __future__ import annotations

import sys
from collections.abc import Callable
from fractions import Fraction
from operator import mod
from typing import TypeAlias

from gmcalc.values.checks import defer_if, require
from gmcalc.values.digits import LONGEST_SPLIT, LongNumeral, as_double, exact_difference
from gmcalc.values.numbers import (
    LARGEST_EXACT,
    Number,
    Truth,
    absolute,
    anywhere,
    is_finite,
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
            result, is_long = 0.0 * a * b, True  # This only stands in for the deferred rows.
        else:
            result = rounded(a, b)
            if not (makes_long and anywhere(is_large := absolute(result) >= LARGEST_EXACT)):
                return result
            is_long = is_large & is_finite(result) & _is_exact_whole(a) & _is_exact_whole(b)
        if isinstance(a, float | int) and isinstance(b, float | int):
            return in_fractions(a, b) if is_long else result
        defer_if(is_long)
        return result

    def in_fractions(a: float, b: float) -> float:
        result = exact(Fraction(repr(a)), Fraction(repr(b)))
        doubles = [x for x in (a, b) if type(x) is float and abs(x) >= LARGEST_EXACT]
        cancels = has_noise and abs(result) < max(abs(a), abs(b)) / CANCELLATION
        is_rounded = any(float(f"{x:.15g}") != x for x in doubles)
        require(not doubles or not (is_rounded if exact is mod else cancels), ALREADY_ROUNDED)
        is_exact = _is_exact_whole(a) and _is_exact_whole(b) and result.denominator == 1
        is_long = LARGEST_EXACT <= abs(result) <= sys.float_info.max
        return int(result) if makes_long and is_exact and is_long else float(result)

    return operator


def _is_exact_whole(number: Number) -> Truth:
    return type(number) is int or is_whole(number) & (absolute(number) < LARGEST_EXACT)


def long_difference(a: Number | LongNumeral, b: Number | LongNumeral) -> Number:
    """Subtract two values that were read with all their digits."""
    has_int = type(a) is int or type(b) is int
    result = as_double(a) - as_double(b) if has_int else exact_difference(a, b)
    if not anywhere(is_long := has_int | (absolute(result) >= LARGEST_EXACT)):
        return result
    if numpy_of(result):
        defer_if(is_long)
        return result
    exact = _as_fraction(a) - _as_fraction(b)
    is_exact = exact.denominator == 1 and all(
        absolute(as_double(x)) < LONGEST_SPLIT or type(x) is int for x in (a, b)
    )
    return int(exact) if is_exact and abs(exact) >= LARGEST_EXACT else float(exact)


def _as_fraction(number: Number | LongNumeral) -> Fraction:
    head, *fractions = number if isinstance(number, LongNumeral) else (number,)
    assert isinstance(head, float | int)
    return sum((Fraction(repr(part)) for part in fractions), Fraction(head))


def refuse_rounding(number: Number) -> Number:
    """Return the number as a double, for a formula whose result depends on its last digits."""
    if type(number) is int:
        require(number == float(number), "{} has more digits than this command can use", number)
    return number + 0.0


def holds_int(value: object) -> bool:
    """Return whether a value, or a component of it, is an exact whole number of 2^53 or more."""
    if isinstance(value, tuple):
        return any(map(holds_int, value))
    return type(value) is int and abs(value) >= LARGEST_EXACT
