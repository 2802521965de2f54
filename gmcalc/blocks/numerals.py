"""Plain decimal numerals, read in bulk."""

from __future__ import annotations

import re

import numpy as np

from gmcalc.blocks.short_numerals import WORD_BYTES, short_numbers
from gmcalc.blocks.texts import Packed, Spans
from gmcalc.core.values.arrays import Floats, Mask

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
