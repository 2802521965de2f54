"""Numbers with more digits than a double holds, and numbers within rounding error of a decimal."""

from __future__ import annotations

import math
from typing import Any

from gmcalc.values.decimals import as_integers, as_whole, difference, snapped
from gmcalc.values.durations import Duration
from gmcalc.values.numbers import (
    Number,
    Truth,
    absolute,
    anywhere,
    equal,
    invert,
    is_whole,
    is_zero,
    redo_where,
    where,
)
from gmcalc.values.numeral import Numeral
from gmcalc.values.steps import TIDY_DIGITS, TYPED_DIGITS, tidied, wrapped
from gmcalc.values.vec import per_component

LONGEST_SPLIT = 2.0**100  # A LongNumeral holds any whole number below this exactly.
SNAPPED_ULPS = 6.0  # `snapped` moves a number by at most this many ulp.


def typed_quotient(top: Number, bottom: Number) -> Number:
    """Return `top / bottom`, on the same side of every multiple of 0.5 as the exact quotient.

    The exact quotient is that of the operands' decimal forms.
    """
    scale, (whole_top, whole_bottom) = as_whole(top, bottom)
    are_whole = is_whole(top) & is_whole(bottom) & (absolute(top) < 2.0**52)
    if not anywhere(is_long := (scale <= 1) & invert(are_whole)):
        return whole_top / whole_bottom
    quotient = where(is_long, snapped(top / bottom), whole_top / whole_bottom)
    is_doubtful = is_long & is_whole(2 * quotient) & (absolute(quotient) < 2.0**52)
    return redo_where(is_doubtful, quotient, _beside_tie, top, bottom, quotient)


def _beside_tie(top: float, bottom: float, tie: float) -> float:
    if not _are_typed(top, bottom):
        return tie
    _, (whole_top, whole_bottom) = as_integers(top, bottom)
    excess = 2 * whole_top - int(2 * tie) * whole_bottom
    return math.nextafter(tie, math.copysign(math.inf, excess * bottom)) if excess else tie


def typed_wrapped(value: Number, start: Number, end: Number) -> Number:
    """Wrap as `wrapped` does, but snap to an end only a value with too many digits to be typed."""
    result = wrapped(value, start, end)
    is_doubtful: Truth = equal(result, start) & invert(equal(start, end))
    if anywhere(is_doubtful):
        is_doubtful = is_doubtful & (as_whole(value, start, end)[0] <= 1)
    return redo_where(is_doubtful, result, _wrapped_exactly, value, start, end)


def _wrapped_exactly(value: float, start: float, end: float) -> float:
    if not _are_typed(value, start, end):
        return start
    scale, (position, first, last) = as_integers(value, start, end)
    result = (first + (position - first) % (last - first)) / scale
    return start if result == end else result


def _are_typed(value: float, *steps: float) -> bool:
    counts = [(value, TYPED_DIGITS), *[(step, TIDY_DIGITS) for step in steps]]
    return all(math.isfinite(x) and float(f"{x:.{digits}g}") == x for x, digits in counts)


class LongNumeral(tuple["Number", "Number", "Number"]):
    """A number held as the sum of three doubles, so that it can be subtracted exactly.

    The parts are the whole part rounded to a double, the remainder to nine decimal places, and the
    places after those.
    """

    __slots__ = ()
    PLACES = 9


class ClockReading(LongNumeral):
    """A cell that was written as hh:mm:ss, and so may be a time of day."""

    __slots__ = ()


def as_double(number: Number | LongNumeral) -> Number:
    return number[0] + number[1] + number[2] if isinstance(number, LongNumeral) else number


def exact_difference(a: Number | LongNumeral, b: Number | LongNumeral) -> Number:
    if not isinstance(a, LongNumeral) and not isinstance(b, LongNumeral):
        return difference(a, b)
    first, second = (x if isinstance(x, LongNumeral) else (x, 0.0, 0.0) for x in (a, b))
    total = difference(first[0], second[0])
    for part, other in zip(first[1:], second[1:], strict=True):
        if anywhere(invert(is_zero(part) & is_zero(other))):
            total = difference(total, difference(other, part))
    return total


def without_noise(value: Any) -> Any:
    """Remove rounding noise from a computed value, for a formula that reads it as a decimal."""
    if isinstance(value, Duration | Numeral):
        return type(value)(tidied(value[0], SNAPPED_ULPS), *value[1:])
    return per_component(lambda number: tidied(number, SNAPPED_ULPS), value)
