"""Lines among a table's rows that are not data: comments, the header again, and units."""

from __future__ import annotations

from gmcalc.blocks import BAD, absent_from
from gmcalc.blocks.cutting import SPACES, is_too_long, split_cells
from gmcalc.blocks.records import BYTE_ORDER_MARK, content, decoded
from gmcalc.blocks.remarks import Remark
from gmcalc.blocks.rowsets import RowSet, in_order, set_of, union
from gmcalc.core.checks import Ledger
from gmcalc.core.errors import InputError
from gmcalc.core.record import Immutable
from gmcalc.inputs.cells import is_missing
from gmcalc.inputs.decimal_mark import DecimalMark
from gmcalc.inputs.row_warnings import row_warning
from gmcalc.parsing.headings import is_unit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from gmcalc.blocks import Column
    from gmcalc.blocks.records import TableText
    from gmcalc.inputs.cells import CellReader
    from gmcalc.kinds.kind import Kind, Spelling

REPEATS_HEADER = "this line repeats the header, so it is not read as a row"
HOLDS_UNITS = "this line holds units, so it is not read as a row; no value is converted by them"
NO_UNIT = ("", "-", "[]", "()", "[-]", "(-)")


def is_value(text: str, kind: Kind, spelling: Spelling) -> bool:
    """Under either decimal mark, since the table's may not be known yet."""
    for mark in None, ".", ",":
        try:
            kind.read(DecimalMark.given_as(" ", mark).plain(text) if mark else text, spelling)
        except InputError:
            continue
        return True
    # A row with a value out of range is still data.
    is_numeral = bool(text.strip("e")) and not text.strip("+-0123456789.,e() ")
    return is_numeral and not kind.choices


class NotData(Immutable):
    """Tells such lines by their text alone, so that chunks can be read in any order."""

    # The cells of the header and of its units, each with the warning for a line that has them.
    headings: Sequence[tuple[list[bytes], str]] = ()
    _headings_are_bad = True  # whether each, if it is read as a row, has a bad cell

    def __init__(self, readers: Sequence[CellReader], separator: bytes, width: int) -> None:
        self._readers, self._separator, self._width = readers, separator, width

    def with_header(self, raw: bytes) -> NotData:
        cells = self._cells(raw)
        is_bad = False in self._readings(cells)
        # A row may well have the same cell as a header of one name, or of numbers.
        has_names = len(cells) > 1 and any(map(str.isalpha, decoded(raw)))
        if not (is_bad or has_names):
            return self
        return self.but(headings=[(cells, REPEATS_HEADER)], _headings_are_bad=is_bad)

    def with_units(self, raw: bytes) -> NotData:
        """Given the first row under the header, which may or may not be units."""
        cells = self._cells(raw)
        used = [_text(cells, each) for each in self._readers if not each.kind.is_text]
        units = [text for text in used if text not in NO_UNIT]
        if not (units and all(map(is_unit, units)) and False in self._readings(cells)):
            return self
        return self.but(headings=[*self.headings, (cells, HOLDS_UNITS)])

    def would_mislead(self, raw: bytes) -> bool:
        """Whether to leave the line out of a sample. Rows such as `#1,5` are not worth reading."""
        if b"#" in raw and not self._is_like_a_row(raw) and self._is_comment(raw):
            return True
        return any(cells[-1] in raw for cells, _ in self.headings) and bool(self._warning(raw))

    def find(
        self, text: TableText, cells: Sequence[Column], rows: RowSet, too_long: RowSet
    ) -> tuple[RowSet, list[Remark]]:
        """Which of the rows are such lines, and the warnings on them.

        It looks at rows whose `cells` were found wanting, so that clean ones cost nothing.
        """
        suspects = text.rows_after_a_hash()
        if faulty := rows & (absent_from(cells) | too_long | text.short_rows()):
            suspects |= text.rows_holding(b"#", 0, faulty)
        bad = too_long | union(column.rows_that_are(BAD) for column in cells)
        if doubtful := bad if self._headings_are_bad else rows:
            for heading, _ in self.headings:
                column = min(len(heading), self._width) - 1
                # A quote is doubled where it is written.
                suspects |= text.rows_holding(heading[column].partition(b'"')[0], column, doubtful)
        numbers = in_order(suspects & rows)
        found: dict[str, list[int]] = {}
        for row, raw in zip(numbers, text.take(numbers).raws if numbers else (), strict=True):
            if (warning := self._warning(raw)) or self._is_comment(raw):
                found.setdefault(warning, []).append(row)
        sets = {warning: set_of(each) for warning, each in found.items()}  # "" for comments
        warnings = [row_warning(warning, each, 1) for warning, each in sets.items() if warning]
        return union(sets.values()), warnings

    def _warning(self, raw: bytes) -> str:
        cells = self._cells(raw)
        return next((warning for heading, warning in self.headings if heading == cells), "")

    def _is_comment(self, raw: bytes) -> bool:
        cells = self._cells(raw)
        # One that runs on has a stray quote, and must not take the rows that it swallowed with it.
        if not cells or not cells[0].startswith(b"#") or len(raw.splitlines()) > 1:
            return False
        if self._separator == SPACES and cells[0] == b"#":
            return True
        written = split_cells(raw, self._separator, self._width)
        if is_too_long(written, self._separator, self._width):
            return True
        readings = self._readings(cells)
        if all(readings):
            return False
        if not self._is_like_a_row(raw):
            return True
        # Here `#1` is an id, and its row is data with a missing or a bad cell, unless none reads.
        faults = [
            each.index
            for each, reads in zip(self._readers, readings, strict=True)
            if reads is False
        ]
        return 0 in faults or (bool(faults) and True not in readings)

    def _is_like_a_row(self, raw: bytes) -> bool:
        """Whether it has every cell, and the first is one word that is more than a mark."""
        cells = split_cells(raw, self._separator, self._width)
        return len(cells) == self._width and len(cells[0].split()) == 1 and cells[0] != b"#"

    def _readings(self, cells: Sequence[bytes]) -> list[bool | None]:
        """For each used cell, whether it reads as a value; None if it is missing."""
        readings: list[bool | None] = []
        with Ledger():  # cells that are only tried give no warnings
            for reader in self._readers:
                text = _text(cells, reader)
                is_absent = not text if reader.kind.is_text else is_missing(text)
                readings.append(None if is_absent else is_value(text, reader.kind, reader.spelling))
        return readings

    def _cells(self, raw: bytes) -> list[bytes]:
        """What they hold, without empty ones at the end."""
        # `cat` leaves the mark of each file before its header.
        written = split_cells(raw.removeprefix(BYTE_ORDER_MARK), self._separator, len(raw))
        cells = list(map(content, written))
        while cells and not cells[-1]:
            cells.pop()
        return cells


def _text(cells: Sequence[bytes], reader: CellReader) -> str:
    return decoded(cells[reader.index]).strip() if reader.index < len(cells) else ""
