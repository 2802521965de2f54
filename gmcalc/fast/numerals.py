"""Plain decimal numerals, read in bulk."""

from __future__ import annotations

import re

import numpy as np
from numpy.typing import NDArray

from gmcalc.fast.arrays import Floats, Mask
from gmcalc.fast.texts import Packed, Spans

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


SAMPLED_EVERY = 100
DECIMAL = r"-?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?"


def plain_numbers(cells: Spans, mark: str = ".") -> tuple[Floats, Mask]:
    """The cells as numbers, and which of them are plain, finite numerals with this decimal mark."""
    cells = cells.without_plus()
    lengths = cells.ends[::SAMPLED_EVERY] - cells.starts[::SAMPLED_EVERY]
    many_are_long = 4 * np.count_nonzero(lengths > WORD_BYTES + 1) > len(lengths)
    if many_are_long or len(cells.data) < 2 * WORD_BYTES:
        return _numbers(cells.packed(), mark)
    numbers, plain = short_numbers(cells, mark)
    if not plain.all() and len(rows := np.flatnonzero(~plain & (cells.starts < cells.ends))):
        numbers[rows], plain[rows] = _numbers(cells[rows].packed(), mark)
    return numbers, plain


def grouped_numbers(cells: Spans, mark: str) -> tuple[Floats, Mask]:
    """Likewise for numerals whose thousands are grouped by the other mark."""
    group = "," if mark == "." else "."
    packed = cells.without_plus().packed()
    pattern = rf"-?[1-9][0-9]{{0,2}}({re.escape(group)}[0-9]{{3}})+({re.escape(mark)}[0-9]+)?"
    numbers, plain = _numbers(packed.without(packed.data == ord(group)), mark)
    return numbers, plain & packed.matches(pattern)


def written_alike(cells: Spans, has_point: bool, signed: bool) -> Mask:
    """Which plain numerals have no exponent, a point just if `has_point`, and no unwanted sign."""
    packed = cells.packed()
    is_point = packed.data == ord(".")
    alike = np.full(len(cells), not has_point)
    alike[packed.rows_with(is_point)] = has_point
    others = (packed.data - ord("0") > 9) & ~is_point
    if signed:
        others &= (packed.data != ord("-")) & (packed.data != ord("+"))
    alike[packed.rows_with(others)] = False
    return alike


def _numbers(packed: Packed, mark: str) -> tuple[Floats, Mask]:
    data, offsets = packed.data, packed.offsets
    plain = offsets[1:] > offsets[:-1]
    # PyArrow would also read nan, inf and more. In ASCII, `,-./` come just before the digits.
    strange = (
        (data - ord(",") > 13) | (data == ord("/")) | (data == ord("," if mark == "." else "."))
    )
    if strange.any():
        places = np.flatnonzero(strange)
        exponent = (data[places] | 32) == ord("e")
        exponent |= (data[places] == ord("+")) & ((data[places - 1] | 32) == ord("e"))
        strange[places[exponent]] = False
        plain &= data.take(offsets[:-1], mode="clip") != ord("+")  # PyArrow reads +-1
        plain[packed.rows_with(strange)] = False
    if mark == ",":
        packed = Packed(np.frombuffer(data.tobytes().replace(b",", b"."), np.uint8), offsets)
    numbers = packed.numbers(plain)
    if numbers is None:
        plain &= packed.matches(DECIMAL)
        numbers = packed.numbers(plain)
    assert numbers is not None
    return numbers, plain & np.isfinite(numbers)
