"""Arithmetic on numbers as they were typed: 0.1 is one tenth."""

import math
from typing import Any

from gmcalc.values.numbers import (
    EPSILON,
    INFINITY,
    Number,
    Truth,
    absolute,
    anywhere,
    equal,
    maximum,
    numpy_of,
    rint,
    sign,
    where,
)

DEFAULT_DIGITS = 15
FEW_ULP = 3 * EPSILON
LARGEST_SCALED = 2.0**51
# A double holds these powers of ten exactly.
POWERS_OF_TEN = tuple(float(10**places) for places in range(23))


def as_integers(*values: float) -> tuple[int, list[int]]:
    """Return a power of ten, and each value's shortest decimal times it, as an exact integer."""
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
    """Return abs(value) * 10**places, rounded half up.

    The value is rounded from its 15 significant digits, so 2.675 to two places gives 268. If those
    digits end before that place, its shortest decimal is rounded instead.
    """
    digits, _, exponent = f"{abs(value):.{DEFAULT_DIGITS - 1}e}".partition("e")
    units, shift = int(digits.replace(".", "")), int(exponent) - (DEFAULT_DIGITS - 1) + places
    if shift > 0:
        scale, (units,) = as_integers(abs(float(value)))
        return int(2 * units * 10**places + scale) // (2 * scale)
    step: int = 10**-shift
    return (2 * units + step) // (2 * step)


def as_whole(*values: Number) -> tuple[Number, list[Number]]:
    """Return a power of ten and the values times it, as whole numbers whose sums are exact.

    In rows whose values have too many digits for that, the power is 1.
    """
    largest = absolute(values[0])
    for value in values[1:]:
        largest = maximum(largest, absolute(value))
    scale = finest_scale(largest)
    scaled = [rint(value * scale) for value in values]
    short: Truth = True
    for whole, value in zip(scaled, values, strict=True):
        short = short & equal(whole / scale, value)
    return where(short, scale, 1.0), [
        where(short, whole, value) for whole, value in zip(scaled, values, strict=True)
    ]


def finest_scale(size: Any) -> Any:
    """Return the largest exact power of ten that keeps `size` times it below 2**51.

    One scaled unit is then at least 4 ulp, and a Unix time in microseconds still fits.
    """
    if isinstance(size, (float, int)):
        places = (51 - math.frexp(size)[1]) * 1233 >> 12  # 1233/4096 is just under log10(2).
        return POWERS_OF_TEN[min(max(places, 0), len(POWERS_OF_TEN) - 1)]
    numpy = numpy_of(size)
    scale: Number = numpy.take(POWERS_OF_TEN, (51 - numpy.frexp(size)[1]) * 1233 >> 12, mode="clip")
    return scale


def difference(a: Number, b: Number) -> Number:
    """Return `a - b` in decimal arithmetic, so that 100.2 - 100.1 is 0.1."""
    if isinstance(b, float) and b == 0:
        return a
    if type(a) is type(b) is float and abs(a) + abs(b) < LARGEST_SCALED:  # This is a fast path.
        scale = finest_scale(max(abs(a), abs(b)))
        first, second = round(a * scale), round(b * scale)
        return (first - second) / scale if first / scale == a and second / scale == b else a - b
    scale, (a, b) = as_whole(a, b)
    return (a - b) / scale


def clean_sum(*terms: Number) -> Number:
    """Return the sum, or 0 where the terms cancel to within their rounding error."""
    total, size = terms[0], absolute(terms[0])
    for term in terms[1:]:
        total, size = total + term, size + absolute(term)
    # Whole numbers cancel exactly, however large they are, so 1 is never noise.
    rest = absolute(total)
    if (is_small := rest < FEW_ULP * size) is False:
        return total
    return where(is_small & (rest < 1), 0.0, total)


def snapped(quotient: Number) -> Number:
    """Round a quotient to a multiple of 0.5 if it is within a few ulp of one."""
    nearest = rint(quotient * 2) / 2
    gap = absolute(quotient - nearest)
    is_near = gap <= FEW_ULP * absolute(quotient)
    if anywhere(is_near & (gap > EPSILON * absolute(quotient))):
        is_near = is_near & (as_whole(quotient)[0] <= 1)  # A short decimal is taken as exact.
    return where(is_near, nearest, quotient)


def half_open(value: Number, included: Number, excluded: Number) -> Number:
    """Replace a value that rounding has carried to the excluded end with the included end."""
    toward = sign(excluded - included)
    reached = (value * toward >= excluded * toward) & (absolute(value) < INFINITY)
    return where(reached, included, value)
