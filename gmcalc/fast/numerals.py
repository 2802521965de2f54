"""Read columns of plain decimal numerals. PyArrow does the parsing."""

import re

import numpy as np

from gmcalc.fast.arrays import Floats, Mask
from gmcalc.fast.texts import Bytes, Packed, Spans

DECIMAL = r"[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?"


def plain_numbers(cells: Spans, mark: str = ".") -> tuple[Floats, Mask]:
    """Return the cells as numbers, and a mask of the finite numerals with this decimal mark."""
    # A column that starts with a numeral usually has nothing else, and then needs no copy.
    if mark == "." and len(cells) and re.fullmatch(DECIMAL.encode(), cells.at(0)):
        plain = cells.starts < cells.ends
        if (numbers := cells.numbers(plain)) is not None:
            has_two_signs = (cells.bytes_at(cells.starts) == ord("+")) & np.signbit(numbers)
            return numbers, plain & np.isfinite(numbers) & ~has_two_signs
    return _parse(cells.packed(), mark)


def grouped_numbers(cells: Spans, mark: str) -> tuple[Floats, Mask]:
    """Return what `plain_numbers` does, for numerals with the other mark between thousands."""
    group = "," if mark == "." else "."
    packed = cells.packed()
    pattern = rf"[-+]?[1-9][0-9]{{0,2}}({re.escape(group)}[0-9]{{3}})+({re.escape(mark)}[0-9]+)?"
    numbers, plain = _parse(packed.without(packed.data == ord(group)), mark)
    return numbers, plain & packed.matches(pattern)


def written_alike(cells: Spans, has_point: bool, signed: bool) -> Mask:
    """Mark the plain numerals that have no exponent, and have a point exactly if `has_point`.

    A numeral may have a sign only if `signed` is true.
    """
    packed = cells.packed()
    is_point = packed.data == ord(".")
    alike = np.full(len(cells), not has_point)
    alike[packed.rows_with(is_point)] = has_point
    others = (packed.data - ord("0") > 9) & ~is_point
    if signed:
        others &= (packed.data != ord("-")) & (packed.data != ord("+"))
    alike[packed.rows_with(others)] = False
    return alike


def _parse(packed: Packed, mark: str) -> tuple[Floats, Mask]:
    if mark == ",":
        packed = packed.translated(b",.", b".,")
    plain = packed.offsets[1:] > packed.offsets[:-1]
    # One bad cell fails the whole cast, so the cells that are plainly not numerals are left out.
    if packed.data.min(initial=255) < ord("-") or packed.data.max(initial=0) > ord("9"):
        plain[packed.rows_with(_foreign_bytes(packed.data))] = False
    numbers = packed.numbers(plain)
    if numbers is None:
        plain &= packed.matches(DECIMAL)
        numbers = packed.numbers(plain)
    assert numbers is not None
    return numbers, plain & np.isfinite(numbers)


def _foreign_bytes(data: Bytes) -> Mask:
    """Mark the bytes that can't stand where they do in a numeral with a decimal point."""
    is_plus, is_minus = data == ord("+"), data == ord("-")
    is_minus[1:] &= ~is_plus[:-1]  # PyArrow would read +-1.
    is_digit, is_exponent = data - ord("0") <= 9, data | 32 == ord("e")
    foreign: Mask = ~(is_digit | is_plus | is_minus | is_exponent | (data == ord(".")))
    return foreign
