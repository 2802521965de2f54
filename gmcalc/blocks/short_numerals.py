"""Numerals of up to eight characters after the sign, each read as one 64-bit word.

Most cells in a game's log are that short. With PyArrow's general conversion alone, `distance` on
2,000,000 rows takes 12% longer. The digits make an exact integer, so one division gives the nearest
double.
"""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from gmcalc.blocks.texts import Spans
from gmcalc.core.values.arrays import Floats, Mask

WORD_BYTES = 8
# A word ends with its cell, and its highest byte is the last character.
LAST_BYTES = np.array([2**64 - 2 ** (64 - 8 * count) for count in range(9)], np.uint64)
# By how many bits lie below the decimal mark, or 64 if there is none.
DIVISORS = np.array([10.0 ** max(7 - bits // 8, 0) for bits in range(65)])
SIGNS = np.array([1.0, -1.0])  # by whether there is a minus


def short_numbers(cells: Spans, mark: str) -> tuple[Floats, Mask]:
    """The cells as numbers, and which of them are such as `-12.5`, `7` or `.25`.

    Their buffer must be two words long at least.
    """
    negative = cells.bytes_at(cells.starts) == ord("-")
    lengths = cells.ends - cells.starts
    lengths -= negative.astype(lengths.dtype)  # `where` is many times slower for mixed signs
    words = np.ndarray(len(cells.data) - WORD_BYTES + 1, "<u8", cells.data, strides=(1,))
    digits = words[cells.ends - WORD_BYTES]
    digits ^= _in_each_byte(ord("0"))
    digits &= LAST_BYTES.take(lengths, mode="clip")

    # A 1 in each byte that is above 9. There may be one such byte, which must be the mark.
    point = digits + _in_each_byte(0x80 - 10)
    point |= digits
    point &= _in_each_byte(0x80)
    if (point == point[-1:]).all():  # as in any column with a fixed number of decimals
        point = point[-1:]
    point >>= 7
    before_point, has_point = point - 1, np.minimum(point, 1)
    digits ^= point * (ord(mark) ^ ord("0"))
    usable = ((digits & (point * 0xFF)) | (point & before_point)) == 0
    usable &= (lengths > has_point.view(np.int64)) & (lengths <= WORD_BYTES)
    usable[: cells.ends.searchsorted(WORD_BYTES)] = False  # their words start before the buffer

    # The digits before the mark move up a byte, into its place.
    digits += (digits & (before_point * has_point)) * 0xFF
    numbers = _as_integers(digits) / DIVISORS.take(np.bitwise_count(before_point))
    return numbers * SIGNS.take(negative), usable


def _as_integers(digits: NDArray[np.uint64]) -> NDArray[np.int64]:
    """Each multiplication joins neighbours: eight digits to four pairs, two halves, one number."""
    for bits, factor, kept in (8, 10, 0x00FF00FF00FF00FF), (16, 100, 0x0000FFFF0000FFFF):
        digits *= (factor << bits) + 1
        digits >>= bits
        digits &= kept
    digits *= (10_000 << 32) + 1
    digits >>= 32
    return digits.view(np.int64)


def _in_each_byte(byte: int) -> np.uint64:
    return np.uint64(byte * 0x0101010101010101)
