"""Read a column of cells into arrays, in bulk where possible and otherwise cell by cell."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from gmcalc.blocks.diagnostic import Diagnostic
from gmcalc.blocks.rowsets import RowSet
from gmcalc.core import limits
from gmcalc.fast.arrays import Indexes, Mask
from gmcalc.fast.columns import ArrayColumn, ArrayFiller, set_where
from gmcalc.fast.long_numerals import is_long, long_numerals
from gmcalc.fast.numerals import grouped_numbers, plain_numbers, written_alike
from gmcalc.fast.patterns import by_pattern
from gmcalc.fast.texts import Spans
from gmcalc.tables.cells import CellReader
from gmcalc.types.dice import DiceType
from gmcalc.types.text import TextType
from gmcalc.types.type import SECONDS, Long, Type
from gmcalc.values.digits import LongNumeral
from gmcalc.values.nesting import leaves, rebuilt
from gmcalc.values.numbers import LARGEST_EXACT

# PyArrow and `read_timestamp` agree on these forms. The years keep nanoseconds within 64 bits.
LOCAL = r"(19|20|21)\d\d-\d\d-\d\d[T ]\d\d:\d\d:\d\d([.,]\d{1,9})?"
ZONED = LOCAL + r"(Z|[-+]\d\d:?\d\d)"
BILLION = 10**9


def timestamps(type_: Type, cells: Spans) -> Iterator[tuple[Indexes, Any]]:
    """Yield the rows and values of the timestamps that have a zone, then of the local ones."""
    reads_dates = (
        type_.parsing.long is Long.SPLIT if type_.unit == SECONDS else type_.parsing.clocks
    )
    has_dash = cells.bytes_at(cells.starts + len("2026")) == ord("-")
    if not reads_dates or not has_dash.any():
        return
    packed, unread = cells.packed().translated(b",", b"."), has_dash
    for pattern, zone in (ZONED, "UTC"), (LOCAL, None):
        if not unread.any() or not (fits := packed.matches(pattern)).any():
            continue
        unread = unread & ~fits
        if (nanoseconds := packed.nanoseconds(fits, zone)) is not None:
            whole, rest = np.divmod(nanoseconds[fits], BILLION)
            seconds, fraction = whole.astype(float), rest / BILLION
            exact: Any = LongNumeral((seconds, fraction, np.zeros(len(seconds))))
            value = exact if type_.parsing.long is Long.SPLIT else seconds + fraction
            yield np.flatnonzero(fits), type_.from_number(value, 1.0)


# Longer texts are read one by one, because every row takes as much memory as the longest.
LONGEST_TEXT = 128


def read_column(reader: CellReader, written: Spans, contents: Spans, wanted: Mask) -> ArrayColumn:
    """Read the wanted rows. `contents` holds the cells without their spaces and quotes."""
    return _ColumnReader(reader, wanted).read(written, contents)


class _ColumnReader:
    def __init__(self, reader: CellReader, wanted: Mask) -> None:
        self._reader = reader
        self._unread = wanted.copy()
        self._arrays = ArrayFiller(len(wanted))

    def read(self, written: Spans, contents: Spans) -> ArrayColumn:
        type_ = self._reader.type
        if type_.choices:
            self._arrays.values = np.full(len(written), max(type_.choices, key=len))
        elif isinstance(type_, TextType):
            self._read_texts(contents)
        elif not isinstance(type_, DiceType):  # Dice repeat, so each spelling is read once.
            self._read_numbers(contents)
        absent, diagnostics = self._read_each(written) if self._unread.any() else (0, [])
        return ArrayColumn(
            self._arrays.values, absent, diagnostics, self._arrays.odd, type_.choices
        )

    def _read_numbers(self, cells: Spans) -> None:
        reader, mark = self._reader, self._reader.mark
        decimal = mark.decimal if mark else "."
        if reader.holds_numbers and not reader.keeps_point:
            numbers, plain = self._plain_numbers(cells, decimal)
            if plain.all():
                self._arrays.values = self._from_bare(numbers)
                self._unread[:] = False
                return
            kept = rebuilt(numbers, (leaf[plain] for leaf in leaves(numbers)))
            self._put(np.flatnonzero(plain), self._from_bare(kept))
            if mark and mark.proven and len(rows := self._rows_for_bulk(cells)):
                numbers, plain = grouped_numbers(cells[rows], decimal)
                plain &= (np.abs(numbers) < LARGEST_EXACT) & ~is_long(reader, cells[rows])
                self._put(rows[plain], self._from_bare(numbers[plain]))
        if reader.holds_numbers and len(rows := self._rows_for_bulk(cells)):
            for found, value in timestamps(reader.type, cells[rows]):
                self._put(rows[found], value)
        if len(rows := self._rows_for_bulk(cells)):
            for found, value in by_pattern(reader, cells[rows]):
                self._put(rows[found], value)

    def _plain_numbers(self, cells: Spans, decimal: str) -> tuple[Any, Mask]:
        """Return what `plain_numbers` does, but read long numerals as the column's type does."""
        type_ = self._reader.type
        numbers, plain = plain_numbers(cells, decimal)
        is_large = plain & (np.abs(numbers) >= LARGEST_EXACT)
        is_converted = type_.converts_angles(self._reader.spelling)
        special = is_large if is_converted else is_large | (plain & is_long(self._reader, cells))
        if not special.any():
            return numbers, plain
        long = type_.parsing.long
        if is_converted:
            return numbers, plain & ~special
        if long is not Long.SPLIT:
            if long is Long.ROUND or type_.unit == SECONDS:
                return numbers, plain
            if long is not Long.INTEGER:  # A numeral with a point or an exponent is a double.
                special &= written_alike(cells, has_point=False, signed=True)
            return numbers, plain & ~special
        (head, tail, rest), fits = long_numerals(cells, plain, decimal)
        parts = (
            np.where(special, head, numbers),
            np.where(special, tail, 0.0),
            np.where(special, rest, 0.0),
        )
        return LongNumeral(parts), plain & (fits | ~special)

    def _from_bare(self, numbers: Any) -> Any:
        convert = self._reader.type.bare_conversion(self._reader.spelling)
        return convert(numbers) if convert else numbers

    def _put(self, rows: Indexes, value: Any) -> None:
        if not len(rows):
            return
        if not self._arrays.put(rows, value):
            values = ArrayColumn(value).take(range(len(rows)))
            self._arrays.odd.update(zip(rows.tolist(), values, strict=True))
        self._unread[rows] = False

    def _rows_for_bulk(self, cells: Spans) -> Indexes:
        rows: Indexes = np.flatnonzero(self._unread & (cells.starts < cells.ends))
        return rows if len(rows) >= limits.FEW_ROWS else rows[:0]

    def _read_texts(self, cells: Spans) -> None:
        lengths = cells.ends - cells.starts
        width = int(np.clip(lengths.max(), 1, LONGEST_TEXT))
        matrix, packed = cells.matrix(width), cells.packed()
        unusual = (lengths > width) | (lengths == 0)
        is_printable = (packed.data >= ord(" ")) & (packed.data <= ord("~"))
        unusual[packed.rows_with(~is_printable | (packed.data == ord('"')))] = True
        unusual |= (matrix[:, 0] == ord(" ")) | (cells.bytes_at(cells.ends - 1) == ord(" "))
        self._unread &= unusual
        self._arrays.values = matrix.astype(np.uint32).view(f"U{width}")[:, 0]

    def _read_each(self, written: Spans) -> tuple[RowSet, list[Diagnostic]]:
        """Read each distinct remaining cell once, with the row lane's reader."""
        rows = np.flatnonzero(self._unread)
        cells, which = written[rows].packed().distinct()
        readings = list(map(self._reader.attempt, cells))
        self._arrays.put_each(rows, [reading.value for reading in readings], which)

        def rows_of(indexes: list[int]) -> RowSet:
            chosen, mask = np.zeros(len(cells), bool), np.zeros(len(written), bool)
            chosen[indexes] = True
            mask[rows] = chosen[which]
            return set_where(mask)

        return self._reader.outcome(
            dict(enumerate(readings)), rows_of, lambda row: readings[which[rows.searchsorted(row)]]
        )
