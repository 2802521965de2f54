"""Numerals with more digits than a double holds, such as times in nanoseconds, read in bulk."""

from __future__ import annotations

import numpy as np

from gmcalc.fast.arrays import POWERS, Floats, Indexes, Mask
from gmcalc.fast.numerals import plain_numbers
from gmcalc.fast.texts import Spans
from gmcalc.tables.cells import CellReader
from gmcalc.types.numbers import LONG_NUMERAL
from gmcalc.values.digits import LongNumeral

DECIMAL = r"[-+]?[0-9]{1,19}(\.[0-9]{0,22})?"  # its whole part fits in 64 bits
GROUP = 8  # so many digits are read at a time


def is_long(reader: CellReader, cells: Spans) -> Mask:
    """Which cells have digits that the reader keeps and a double might not."""
    if not reader.kind.keeps_digits:
        return np.zeros(len(cells), bool)
    return cells.ends - cells.starts >= LONG_NUMERAL


def long_numerals(cells: Spans, mark: str) -> tuple[LongNumeral, Mask]:
    """The cells with all their digits, and which of them are such numerals."""
    fits = cells.packed().matches(DECIMAL.replace(r"\.", f"[{mark}]"))
    first = cells.bytes_at(cells.starts)
    starts = np.where(fits & (first < ord("0")), cells.starts + 1, cells.starts)
    ends = np.where(fits, cells.ends, starts)
    marks = np.append(np.flatnonzero(cells.data == ord(mark)), len(cells.data))
    points = np.minimum(marks.take(marks.searchsorted(starts)), ends)

    whole = _integers(cells, starts, points)
    head = whole.astype(np.float64)
    tail: Floats = (whole - head.astype(np.uint64)).view(np.int64).astype(np.float64)
    rest = np.zeros(len(cells))
    if (points < ends).any():
        fraction = np.minimum(points + 1, ends)
        ninth = np.minimum(fraction + LongNumeral.PLACES, ends)
        scale = POWERS.take(ninth - fraction)
        tail = (tail * scale + _integers(cells, fraction, ninth)) / scale
        rest = _integers(cells, ninth, ends) / POWERS.take(ends - fraction)
    signs = np.where(first == ord("-"), -1.0, 1.0)
    return LongNumeral((signs * head, signs * tail, signs * rest)), fits


def _integers(cells: Spans, starts: Indexes, ends: Indexes) -> np.typing.NDArray[np.uint64]:
    """The value of each run of digits; 0 for an empty one."""
    total = np.zeros(len(cells), np.uint64)
    for place in range(0, int((ends - starts).max(initial=0)), GROUP):
        stops = np.maximum(ends - place, starts)
        group, is_there = plain_numbers(Spans(cells.data, np.maximum(stops - GROUP, starts), stops))
        total += np.where(is_there, group, 0.0).astype(np.uint64) * np.uint64(10**place)
    return total
