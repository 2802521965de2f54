"""Rounding and wrapping of numbers as they were typed: 0.3 is three steps of 0.1."""

import math

from gmcalc.values.decimals import FEW_ULP, POWERS_OF_TEN, as_whole, finest_scale, snapped
from gmcalc.values.numbers import (
    EPSILON,
    Number,
    absolute,
    anywhere,
    clamped,
    equal,
    floor,
    fmod,
    is_finite,
    is_whole,
    log10,
    numpy_of,
    rint,
    sign,
    ulp,
    where,
)

# A double with more than TYPED_DIGITS digits was computed, not typed. A step with more than
# TIDY_DIGITS is a fraction such as 1/3.
TYPED_DIGITS, TIDY_DIGITS = 16, 12


def multiple(count: Number, step: Number) -> Number:
    """Return `count * step` in decimal arithmetic, so that 3 steps of 0.1 are 0.3."""
    product = count * step
    step_scale, scale = finest_scale(absolute(step)), finest_scale(absolute(product))
    short = rint(product * scale) / scale
    typed = equal(rint(step * step_scale) / step_scale, step)
    return where(typed & (absolute(short - product) <= EPSILON * absolute(product)), short, product)


def half_up(x: Number) -> Number:
    below = floor(x)
    return where(x - below >= 0.5, below + 1, below)


def half_away(x: Number) -> Number:
    return sign(x) * half_up(absolute(x))


def round_half_up(x: Number) -> Number:
    return half_up(snapped(x))


def round_half_away(x: Number) -> Number:
    return half_away(snapped(x))


def wrapped(value: Number, start: Number, end: Number) -> Number:
    """Wrap the value into the range from `start` up to, but not including, `end`.

    `end` may be below `start`, but must not equal it.
    """
    scale, (position, first, last) = as_whole(value, start, end)
    span = last - first
    rest = fmod(position, span)
    if anywhere(first != 0):
        rest = fmod(rest - fmod(first, span), span)
    rest = where(rest * sign(span) < 0, rest + span, rest)
    exact = is_whole(position) & is_whole(span)
    doubt = where(exact, 0.0, FEW_ULP * (absolute(position) + absolute(first)))
    at_an_end = (absolute(rest) <= doubt) | (absolute(span - rest) <= doubt)
    inside = (value >= start) & (value < end)  # Such a value keeps all its digits.
    return where(at_an_end, start, where(inside, value, (first + rest) / scale))


def to_digits(x: Number, digits: int) -> Number:
    """Round to this many significant digits, but to between 0 and 22 decimal places."""
    size = where((absolute(x) > 0) & is_finite(x), absolute(x), 1.0)
    places = clamped(digits - 1 - floor(log10(size)), 0.0, len(POWERS_OF_TEN) - 1.0)
    if numpy := numpy_of(places):
        scale: Number = numpy.take(POWERS_OF_TEN, places.astype(int), mode="clip")  # type: ignore[union-attr]
    else:
        scale = POWERS_OF_TEN[int(places)]
    return rint(x * scale) / scale


def tidied(x: Number, ulps: float = 2.0) -> Number:
    """Snap a computed number to a decimal of up to 12 digits, if one is within `ulps` of it."""
    if type(x) is float and ulps == 2 and 1e-10 < abs(x) < 1e12:  # This is a fast path.
        nearest = float(f"{x:.12g}")
        return nearest if abs(x - nearest) <= ulps * math.ulp(x) else x
    decimal = to_digits(x, TIDY_DIGITS)
    is_near = (absolute(x - decimal) <= ulps * ulp(x)) & (absolute(x) < POWERS_OF_TEN[TIDY_DIGITS])
    if ulps > 2 and anywhere(is_near):
        is_near = is_near & (as_whole(x)[0] <= 1)  # A short decimal is taken as exact.
    return where(is_near, decimal, x)


def heading_of(degrees: Number) -> Number:
    """Return the same direction as an angle in [0, 360)."""
    return wrapped(degrees, 0.0, 360.0)
