"""Floats of 32 bits, held in doubles."""

from __future__ import annotations

import math
import struct

from gmcalc.values.numbers import (
    Number,
    absolute,
    equal,
    invert,
    is_finite,
    is_zero,
    numpy_of,
    redo_where,
    where,
)
from gmcalc.values.steps import to_digits

FLOAT_DIGITS = range(6, 10)  # with fewer, the sixth is merely a 0
# Between these, `to_digits` can round to any of them.
LEAST_SCALED, MOST_SCALED = 1e-13, 1e6


def nearest_float(x: Number, code: str = "f") -> Number:
    """Infinite beyond the type's range. The code is `f` for 32 bits, or `e` for 16."""
    if numpy_of(x):
        return x.astype(code).astype(float)  # type: ignore[union-attr]

    try:
        nearest: float = struct.unpack("<" + code, struct.pack("<" + code, x))[0]
    except OverflowError:
        return math.copysign(math.inf, x)
    return nearest


def shortest_float(exact: Number) -> Number:
    """The decimal with the fewest digits that gives this float."""
    shortest = exact
    for digits in reversed(FLOAT_DIGITS):
        decimal = to_digits(exact, digits)
        shortest = where(equal(nearest_float(decimal), exact), decimal, shortest)
    is_extreme = (absolute(exact) < LEAST_SCALED) | (absolute(exact) >= MOST_SCALED)
    return redo_where(
        is_extreme & invert(is_zero(exact)) & is_finite(exact), shortest, _by_trial, exact
    )


def _by_trial(exact: float) -> float:
    decimals = (float(f"{exact:.{digits}g}") for digits in range(1, FLOAT_DIGITS.stop))
    return next(decimal for decimal in decimals if nearest_float(decimal) == exact)
