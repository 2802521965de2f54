"""Arithmetic on numbers as they were typed: 0.1 is one tenth, and 0.3 is three steps of it."""

from __future__ import annotations

import math

from gmcalc.core.values.numbers import (
    EPSILON,
    INFINITY,
    Number,
    Truth,
    absolute,
    anywhere,
    clamped,
    equal,
    floor,
    fmod,
    is_finite,
    is_whole,
    log10,
    maximum,
    numpy_of,
    rint,
    sign,
    ulp,
    where,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

DEFAULT_DIGITS = 15
FEW_ULP = 3 * EPSILON
LARGEST_SCALED = 2.0**51
# The powers of ten that a double holds exactly.
POWERS_OF_TEN = tuple(float(10**places) for places in range(23))
# A double with more digits than this was not typed, and a step with more is one such as 1/3.
TYPED_DIGITS, TIDY_DIGITS = 16, 12


def as_integers(*values: float) -> tuple[int, list[int]]:
    """A power of ten, and each value's shortest decimal form times it, as an exact integer."""
    integers, all_places = [], []
    for value in values:
        text, exponent = repr(value), 0
        if "e" in text:
            text, _, power_of_ten = text.partition("e")
            exponent = int(power_of_ten)
        whole, _, fraction = text.removesuffix(".0").partition(".")
        integers.append(int(whole + fraction))
        all_places.append(len(fraction) - exponent)
    most = max(0, *all_places)
    return 10**most, [
        n * 10 ** (most - places) for n, places in zip(integers, all_places, strict=True)
    ]


def rounded_units(value: float, places: int) -> int:
    """The size of the value in units of the last place. A half in its default digits goes up.

    Where those end before that place, its shortest digits are rounded instead.
    """
    digits, _, exponent = f"{abs(value):.{DEFAULT_DIGITS - 1}e}".partition("e")
    units, shift = int(digits.replace(".", "")), int(exponent) - (DEFAULT_DIGITS - 1) + places
    if shift > 0:
        scale, (units,) = as_integers(abs(float(value)))
        return int(2 * units * 10**places + scale) // (2 * scale)
    step: int = 10**-shift
    return (2 * units + step) // (2 * step)


def as_whole(*values: Number) -> tuple[Number, list[Number]]:
    """A power of ten and the values times it, which are whole, so that sums are exact.

    Where the values have too many digits for that, the power is 1.
    """
    largest = absolute(values[0])
    for value in values[1:]:
        largest = maximum(largest, absolute(value))
    scale = _finest_scale(largest)
    scaled = [rint(value * scale) for value in values]
    short: Truth = True
    for whole, value in zip(scaled, values, strict=True):
        short = short & equal(whole / scale, value)
    return where(short, scale, 1.0), [
        where(short, whole, value) for whole, value in zip(scaled, values, strict=True)
    ]


def _finest_scale(size: Any) -> Any:
    """The largest exact power of ten that keeps `size` below 2**51.

    Its units are then at least 4 ulp, and a time in microseconds since 1970 is a count of them.
    """
    if isinstance(size, (float, int)):
        places = (51 - math.frexp(size)[1]) * 1233 >> 12  # 1233/4096 is just under log10(2)
        return POWERS_OF_TEN[min(max(places, 0), len(POWERS_OF_TEN) - 1)]
    numpy = numpy_of(size)
    scale: Number = numpy.take(POWERS_OF_TEN, (51 - numpy.frexp(size)[1]) * 1233 >> 12, mode="clip")
    return scale


def difference(a: Number, b: Number) -> Number:
    """`a - b` as typed: 100.2 - 100.1 is 0.1."""
    if isinstance(b, float) and b == 0:
        return a
    if type(a) is type(b) is float and abs(a) + abs(b) < LARGEST_SCALED:  # the same, but quicker
        scale = _finest_scale(max(abs(a), abs(b)))
        first, second = round(a * scale), round(b * scale)
        return (first - second) / scale if first / scale == a and second / scale == b else a - b
    scale, (a, b) = as_whole(a, b)
    return (a - b) / scale


def clean_sum(*terms: Number) -> Number:
    """The sum, but 0 where the terms cancel to within their own rounding."""
    total, size = terms[0], absolute(terms[0])
    for term in terms[1:]:
        total, size = total + term, size + absolute(term)
    # Whole numbers cancel exactly, however large they are, so 1 is never noise.
    rest = absolute(total)
    if (is_small := rest < FEW_ULP * size) is False:
        return total
    return where(is_small & (rest < 1), 0.0, total)


def multiple(count: Number, step: Number) -> Number:
    """So many steps, as typed: 3 steps of 0.1 are 0.3."""
    product = count * step
    step_scale, scale = _finest_scale(absolute(step)), _finest_scale(absolute(product))
    short = rint(product * scale) / scale
    typed = equal(rint(step * step_scale) / step_scale, step)
    return where(typed & (absolute(short - product) <= EPSILON * absolute(product)), short, product)


def snapped(quotient: Number) -> Number:
    """The quotient, but a whole number or a tie where it is within a few ulp of one."""
    nearest = rint(quotient * 2) / 2
    gap = absolute(quotient - nearest)
    is_near = gap <= FEW_ULP * absolute(quotient)
    if anywhere(is_near & (gap > EPSILON * absolute(quotient))):
        is_near = is_near & (as_whole(quotient)[0] <= 1)  # a short decimal is no noise
    return where(is_near, nearest, quotient)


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
    """The value moved by whole spans to lie from `start` up to, but not at, `end`.

    The span may be negative, but not 0.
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
    inside = (value >= start) & (value < end)  # left as it is, to keep its every digit
    return where(at_an_end, start, where(inside, value, (first + rest) / scale))


def half_open(value: Number, included: Number, excluded: Number) -> Number:
    """The value, but the included end where rounding has carried it to the excluded one."""
    toward = sign(excluded - included)
    reached = (value * toward >= excluded * toward) & (absolute(value) < INFINITY)
    return where(reached, included, value)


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
