"""Numbers with more digits than a double holds, or that stray a little from a short decimal."""

from __future__ import annotations

import math

from gmcalc.core.values.decimals import (
    POWERS_OF_TEN,
    as_integers,
    as_whole,
    difference,
    snapped,
    wrapped,
)
from gmcalc.core.values.numbers import (
    Number,
    Truth,
    absolute,
    anywhere,
    clamped,
    equal,
    floor,
    invert,
    is_finite,
    is_whole,
    is_zero,
    log10,
    numpy_of,
    redo_where,
    rint,
    ulp,
    where,
)
from gmcalc.core.values.vec import per_component
from gmcalc.core.values.written import Duration, Numeral

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# A double with more digits than this was not typed, and a step with more is one such as 1/3.
TYPED_DIGITS, TIDY_DIGITS = 16, 12
SNAPPED_ULPS = 6.0  # as far as `snapped` may move a number


def to_digits(x: Number, digits: int) -> Number:
    """Rounded to so many significant digits, but to no fewer than 0 places or more than 22."""
    size = where((absolute(x) > 0) & is_finite(x), absolute(x), 1.0)
    places = clamped(digits - 1 - floor(log10(size)), 0.0, len(POWERS_OF_TEN) - 1.0)
    if numpy := numpy_of(places):
        scale: Number = numpy.take(POWERS_OF_TEN, places.astype(int), mode="clip")  # type: ignore[union-attr]
    else:
        scale = POWERS_OF_TEN[int(places)]
    return rint(x * scale) / scale


def tidied(x: Number, ulps: float = 2.0) -> Number:
    """A computed number, as the decimal of up to 12 digits that it is so near to, if any."""
    if type(x) is float and ulps == 2 and 1e-10 < abs(x) < 1e12:  # the same, but quicker
        nearest = float(f"{x:.12g}")
        return nearest if abs(x - nearest) <= ulps * math.ulp(x) else x
    decimal = to_digits(x, TIDY_DIGITS)
    is_near = (absolute(x - decimal) <= ulps * ulp(x)) & (absolute(x) < POWERS_OF_TEN[TIDY_DIGITS])
    if ulps > 2 and anywhere(is_near):
        is_near = is_near & (as_whole(x)[0] <= 1)  # a short decimal is no noise
    return where(is_near, decimal, x)


def typed_quotient(top: Number, bottom: Number) -> Number:
    """`top / bottom`, on the same side of each whole number and tie as that of the decimals."""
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
    """`wrapped`, but a value is taken for an end only if it has too many digits to be typed."""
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
    """A cell that is to be subtracted exactly, as the sum of three numbers that a double holds.

    They are its whole part, rounded; what that lacks, to nine places; and its further places.
    """

    __slots__ = ()
    PLACES = 9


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
    """A computed value, made fit for a formula that takes its operands as typed."""
    if isinstance(value, Duration | Numeral):
        return type(value)(tidied(value[0], SNAPPED_ULPS), *value[1:])
    return per_component(lambda number: tidied(number, SNAPPED_ULPS), value)
