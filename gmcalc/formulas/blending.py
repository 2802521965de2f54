"""Range arithmetic that several topics share."""

from gmcalc.values.checks import require
from gmcalc.values.decimals import clean_sum, difference
from gmcalc.values.numbers import Number, anywhere, divide, invert, is_finite, where


def require_ascending(min_: Number, max_: Number) -> None:
    require(min_ <= max_, "MIN ({}) is above MAX ({})", min_, max_)


def fraction(value: Number, start: Number, end: Number) -> Number:
    """Return how far the value is from start to end, or 0 if they are equal."""
    offset, span = difference(value, start), difference(end, start)
    overflows = invert(is_finite(offset) & is_finite(span))
    if anywhere(overflows):
        offset = where(overflows, value / 2 - start / 2, offset)
        span = where(overflows, end / 2 - start / 2, span)
    return divide(offset, span)


def mix(start: Number, end: Number, weight: Number) -> Number:
    """Interpolate linearly from start to end. The result is exact at both ends."""
    span = difference(end, start)
    near_start = clean_sum(start, span * weight)
    near_end = clean_sum(end, span * (weight - 1))
    result = where(weight <= 0.5, near_start, near_end)
    if anywhere(overflows := invert(is_finite(span))):
        result = where(overflows, start * (1 - weight) + end * weight, result)
    return result
