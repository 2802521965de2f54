"""The arithmetic of ranges that several topics share. It declares no command."""

from __future__ import annotations

from gmcalc.core.checks import require
from gmcalc.values.decimals import clean_sum, difference
from gmcalc.values.numbers import Number, anywhere, divide, invert, is_finite, where


def require_ascending(min_: Number, max_: Number) -> None:
    require(min_ <= max_, "MIN ({}) is above MAX ({})", min_, max_)


def fraction(value: Number, start: Number, end: Number) -> Number:
    """How far the value is from start to end; 0 if they are equal."""
    offset, span = difference(value, start), difference(end, start)
    vast = invert(is_finite(offset) & is_finite(span))
    if anywhere(vast):
        offset = where(vast, value / 2 - start / 2, offset)
        span = where(vast, end / 2 - start / 2, span)
    return divide(offset, span)


def mix(start: Number, end: Number, weight: Number) -> Number:
    """The point that far from start to end, exact at both."""
    span = difference(end, start)
    near_start = clean_sum(start, span * weight)
    near_end = clean_sum(end, span * (weight - 1))
    result = where(weight <= 0.5, near_start, near_end)
    if anywhere(vast := invert(is_finite(span))):
        result = where(vast, start * (1 - weight) + end * weight, result)
    return result
