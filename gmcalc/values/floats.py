"""32-bit and 16-bit floats, held in doubles."""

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

FLOAT_DIGITS = range(6, 10)  # Fewer digits need no trial, since they are six with trailing zeros.
# Between these sizes, `to_digits` can round to any count in FLOAT_DIGITS.
LEAST_SCALED, MOST_SCALED = 1e-13, 1e6


def nearest_float(x: Number, code: str = "f") -> Number:
    """Round to 32 bits (code `f`) or 16 bits (code `e`). An overflow gives infinity."""
    if numpy_of(x):
        return x.astype(code).astype(float)  # type: ignore[union-attr]

    try:
        nearest: float = struct.unpack("<" + code, struct.pack("<" + code, x))[0]
    except OverflowError:
        return math.copysign(math.inf, x)
    return nearest


def shortest_float(exact: Number) -> Number:
    """Return the shortest decimal that rounds to this 32-bit float."""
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
