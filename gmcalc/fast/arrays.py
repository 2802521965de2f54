"""Helpers for values that are made of NumPy arrays, and for their decimal digits."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from gmcalc.values.decimals import DEFAULT_DIGITS, POWERS_OF_TEN, rounded_units
from gmcalc.values.nesting import leaves, rebuilt
from gmcalc.values.sums import rounding_of_product

Floats: TypeAlias = NDArray[np.float64]
Mask: TypeAlias = NDArray[np.bool_]
Indexes: TypeAlias = NDArray[np.intp]

POWERS = np.array(POWERS_OF_TEN)
INTEGER_POWERS = 10 ** np.arange(20, dtype=np.uint64)
# Between these sizes, `default_digits` needs only one exact power of ten.
SMALLEST_SCALED, LARGEST_SCALED = 1e-8, 1e15
# These tables are indexed by a double's exponent bits, which is much faster than a logarithm.
# PLACES has the decimal places of the smallest double with that exponent. A double of at least
# NEXT_DECADE has one place fewer.
_DECADES = np.clip(np.floor((np.arange(2048) - 1023) * np.log10(2)), -9, 14).astype(np.intp)
PLACES = DEFAULT_DIGITS - 1 - _DECADES
NEXT_DECADE = np.array([float(f"1e{power}") for power in range(-8, 16)]).take(_DECADES + 9)


def in_row(value: Any, row: int) -> Any:
    """Return one row of a value that is made of arrays, as a plain Python value."""
    picked = (leaf.item(row) if isinstance(leaf, np.ndarray) else leaf for leaf in leaves(value))
    return rebuilt(value, picked)


def default_digits(sizes: Floats) -> tuple[Floats, Indexes]:
    """Return the 15 digits that `%.15g` prints as a whole number, and their decimal places.

    Each size must be at least SMALLEST_SCALED and below LARGEST_SCALED.
    """
    exponents = sizes.view(np.int64) >> 52
    places = PLACES.take(exponents)
    places -= (sizes >= NEXT_DECADE.take(exponents)).astype(places.dtype)
    scaled = sizes * POWERS.take(places)
    whole = np.rint(scaled)
    # A product may have been rounded to a half. Its rounding error tells which side it was on.
    ties = np.flatnonzero(np.abs(scaled - whole) == 0.5)
    error = rounding_of_product(sizes[ties], POWERS[places[ties]], scaled[ties])
    whole[ties] = np.rint(scaled[ties] + 0.25 * np.sign(error))
    return whole, places


def rounded_digits(sizes: Floats, precision: int) -> tuple[Floats, Indexes]:
    """Return `default_digits` rounded to at most `precision` places. Halves round up."""
    whole, places = default_digits(sizes)
    kept = np.minimum(places, precision)
    step = POWERS[places - kept]
    return np.floor((whole + step / 2) / step), kept


def split_all_rounded(sizes: Floats, precision: int) -> tuple[Floats, Any]:
    """Apply `split_rounded` to a column. The units are integers, since they may have 17 digits."""
    usual = (sizes >= SMALLEST_SCALED) & (sizes < LARGEST_SCALED)
    digits, places = rounded_digits(np.where(usual, sizes, 1.0), precision)
    digits[~usual] = 0
    whole = np.floor(digits / POWERS[places])
    units = (digits - whole * POWERS[places]).astype(np.int64) * 10 ** (precision - places)
    is_long = usual & (places < precision) & (digits / POWERS[places] != sizes)
    for row in np.flatnonzero(is_long | ((sizes > 0) & (sizes < SMALLEST_SCALED))):
        whole[row], units[row] = divmod(rounded_units(sizes[row], precision), 10**precision)
    return whole, units


def digit_texts(whole: Floats, width: int, base: int) -> NDArray[np.str_]:
    """Return whole numbers as text, padded with zeros to at least `width`. NaN counts as 0."""
    rest = np.nan_to_num(whole, posinf=0).astype(np.int64)
    longest = max(width, len(np.base_repr(int(rest.max(initial=0)), base)))
    lengths = np.full(len(rest), width)
    codes = np.empty((len(rest), longest), np.uint32)
    alphabet = np.array(list(b"0123456789abcdef"), np.uint32)
    for place in range(longest):
        if place >= width:
            lengths[rest > 0] += 1
        higher = rest // base
        codes[:, longest - 1 - place] = alphabet.take(rest - higher * base)
        rest = higher
    texts: NDArray[np.str_] = codes.view(f"U{longest}")[:, 0]
    return texts if longest == width else np.strings.slice(texts, longest - lengths, longest)
