"""Read numerals that have more digits than a double holds, such as times in nanoseconds.

Each numeral is cut into the three parts of a `LongNumeral`, and PyArrow parses the parts.
"""

import numpy as np
from numpy.typing import NDArray

from gmcalc.fast.arrays import INTEGER_POWERS, POWERS, Floats, Indexes, Mask
from gmcalc.fast.texts import Bytes, Spans, Texts, concatenated
from gmcalc.tables.cells import CellReader
from gmcalc.types.numbers import LONG_NUMERAL
from gmcalc.types.type import Long
from gmcalc.values.digits import LongNumeral

LONGEST_NUMERAL, LONGEST_EXPONENT = 64, len("e+00")
MOST_WHOLE_DIGITS = 19  # The whole part must fit in 64 bits.


def is_long(reader: CellReader, cells: Spans) -> Mask:
    """Mark the cells whose digits the reader keeps and a double might lose."""
    if reader.type.parsing.long is not Long.SPLIT:
        return np.zeros(len(cells), bool)
    return cells.ends - cells.starts >= LONG_NUMERAL


def long_numerals(cells: Spans, plain: Mask, mark: str) -> tuple[LongNumeral, Mask]:
    """Return the cells with all their digits, and a mask of those that could be read.

    `plain` is the mask that `plain_numbers` returned. The other cells are not read.
    """
    cells = cells.packed().spans()
    fits = plain & (cells.ends - cells.starts <= LONGEST_NUMERAL)
    first = cells.bytes_at(cells.starts)
    starts = cells.starts + (fits & _is_sign(first))
    ends = np.where(fits, cells.ends, starts)
    stops = _first_flagged(cells.data | 32 == ord("e"), starts, ends)
    fits &= ends - stops <= LONGEST_EXPONENT
    ends = np.where(fits, ends, stops)
    marks = _first_flagged(cells.data == ord(mark), starts, stops)
    exponents = _exponents(Spans(cells.data, np.minimum(stops + 1, ends), ends))

    # The digits are joined across the mark, and the exponent then says where the point falls.
    around_mark = (starts, marks), (np.minimum(marks + 1, stops), stops)
    digits = concatenated([Texts.between(cells.data, *each) for each in around_mark], len(cells))
    whole_digits = marks - starts + exponents
    fits &= whole_digits <= MOST_WHOLE_DIGITS
    head, tail, rest = _parts(digits.spans(), np.minimum(whole_digits, MOST_WHOLE_DIGITS))
    # If the head was rounded up, the row lane cuts the tail off in the other direction.
    fits &= (tail >= 0) | (rest == 0)
    signs = np.where(first == ord("-"), -1.0, 1.0)
    return LongNumeral((signs * head, signs * tail, signs * rest)), fits


def _first_flagged(flagged: Mask, starts: Indexes, ends: Indexes) -> Indexes:
    """Return the position of the first flagged byte in each span, or else the span's end."""
    positions = np.append(np.flatnonzero(flagged), len(flagged))
    found: Indexes = np.minimum(positions.take(positions.searchsorted(starts)), ends)
    return found


def _is_sign(characters: Bytes) -> Mask:
    is_sign: Mask = (characters == ord("-")) | (characters == ord("+"))
    return is_sign


def _exponents(texts: Spans) -> Indexes:
    first = texts.bytes_at(texts.starts)
    starts = texts.starts + _is_sign(first)
    sizes = Spans(texts.data, np.minimum(starts, texts.ends), texts.ends).packed().integers()
    return sizes.astype(np.intp) * np.where(first == ord("-"), -1, 1)


def _parts(digits: Spans, whole_digits: Indexes) -> tuple[Floats, Floats, Floats]:
    """Return the head, tail and rest of digits that have `whole_digits` before their point."""
    point = digits.starts + whole_digits
    cut = point + LongNumeral.PLACES
    whole = _integers(digits, digits.starts, point)
    head = whole.astype(np.float64)
    lacking = (whole - head.astype(np.uint64)).view(np.int64)
    scale = POWERS[LongNumeral.PLACES]
    tail = (lacking * scale + _integers(digits, point, cut)) / scale
    return head, tail, _fractions(digits, np.clip(cut, digits.starts, digits.ends), point)


def _integers(digits: Spans, starts: Indexes, ends: Indexes) -> NDArray[np.uint64]:
    """Return the digits between these positions as integers. Digits outside a cell count as 0."""
    first, last = (np.clip(each, digits.starts, digits.ends) for each in (starts, ends))
    integers = Spans(digits.data, first, last).packed().integers()
    return integers * INTEGER_POWERS.take(ends - last, mode="clip")


def _fractions(digits: Spans, starts: Indexes, point: Indexes) -> Floats:
    """Return the value of each cell's digits from `starts` on, correctly rounded."""
    has_digits = starts < digits.ends
    if not has_digits.any():
        return np.zeros(len(digits))
    places = np.maximum(digits.ends - point, 0)
    exponents = Texts.of([b"e-%d" % count for count in range(places.max() + 1)], places)
    mantissas = Texts.between(digits.data, starts, digits.ends)
    fractions = concatenated([mantissas, exponents], len(digits)).numbers(has_digits)
    assert fractions is not None
    return np.where(has_digits, fractions, 0.0)
