"""The raw text of rows, and what their cells hold."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from gmcalc.blocks.cutting import (
    QUOTE,
    SPACES,
    closing_quote,
    declared_separator,
    record_spans,
    split_cells,
)
from gmcalc.blocks.rowsets import RowSet, in_order, set_of

BYTE_ORDER_MARK = "\ufeff".encode()


class RawText:
    """The text of a block's rows, for messages and for passing through."""

    lines: int

    def line_of(self, row: int) -> int:
        """Return the row's first line, counting from 0 at the start of the block."""
        raise NotImplementedError

    def multiline_rows(self) -> Sequence[int]:
        raise NotImplementedError

    def take(self, rows: Sequence[int]) -> Records:
        """Return the records of these rows, which must be in ascending order."""
        raise NotImplementedError

    def is_utf8(self) -> bool:
        raise NotImplementedError


class TableText(RawText):
    """Raw text that has cells. Each lane has its own, and they give the same answers."""

    row_count: int

    def short_rows(self) -> RowSet:
        """Return the rows that have fewer cells than the header."""
        raise NotImplementedError

    def rows_holding(self, part: bytes, column: int, rows: RowSet) -> RowSet:
        """Return those of these rows whose cell in that column contains `part`."""
        raise NotImplementedError

    def rows_matching(self, pattern: str, rows: RowSet) -> RowSet:
        """Return those of these rows whose raw first cell matches the whole pattern."""
        raise NotImplementedError

    def rows_after_a_hash(self) -> RowSet:
        """Return the rows in which spaces set a leading # apart, as if it were a cell."""
        return 0


class Records(TableText):
    """Rows of raw text. Each is split into the header's cells, and one more for any excess."""

    def __init__(self, wholes: Sequence[bytes], separator: bytes, width: int) -> None:
        """`wholes` are the records with their line ends."""
        self.wholes, self.separator, self.width = wholes, separator, width
        self.raws = [whole.rstrip(b"\r\n") for whole in wholes]
        self.lines = self.row_count = len(wholes)
        self._first_lines: Sequence[int] = range(len(wholes))

    @classmethod
    def of(cls, chunk: bytes, separator: bytes, width: int) -> Records:
        """Split a chunk into records. Without a separator, each line is one, quotes or not."""
        lines = chunk.splitlines(keepends=True)
        if not separator or b'"' not in chunk:
            return cls(lines, separator, width)
        spans = list(record_spans(lines, separator))
        records = cls([b"".join(lines[span]) for span in spans], separator, width)
        records.lines, records._first_lines = len(lines), [span.start for span in spans]
        return records

    @cached_property
    def cells(self) -> list[list[bytes]]:
        separator, width = self.separator, self.width
        if not separator:
            return [[raw] for raw in self.raws]
        cut_at = None if separator == SPACES else separator
        return [
            split_cells(raw, separator, width) if QUOTE in raw else raw.split(cut_at, width)
            for raw in self.raws
        ]

    @cached_property
    def irregular(self) -> list[int]:
        """The rows that have fewer or more cells than the header."""
        width = self.width
        return [row for row, count in enumerate(map(len, self.cells)) if count != width]

    @cached_property
    def endings(self) -> list[bytes]:
        return [whole[len(raw) :] for whole, raw in zip(self.wholes, self.raws, strict=True)]

    def column(self, index: int) -> list[bytes]:
        if not self.irregular:
            return [cells[index] for cells in self.cells]
        return [cells[index] if index < len(cells) else b"" for cells in self.cells]

    def short_rows(self) -> RowSet:
        return set_of([row for row in self.irregular if len(self.cells[row]) < self.width])

    def rows_holding(self, part: bytes, column: int, rows: RowSet) -> RowSet:
        if part not in b"".join(self.raws):
            return 0
        cells = self.column(column)
        return set_of([row for row in in_order(rows) if part in cells[row]])

    def rows_matching(self, pattern: str, rows: RowSet) -> RowSet:
        cells, matches = self.column(0), re.compile(pattern.encode()).fullmatch
        return set_of([row for row in in_order(rows) if matches(cells[row])])

    def rows_after_a_hash(self) -> RowSet:
        cells = self.column(0) if self.separator == SPACES else ()
        return set_of([row for row, cell in enumerate(cells) if cell == b"#"])

    def line_of(self, row: int) -> int:
        return self._first_lines[row]

    def multiline_rows(self) -> Sequence[int]:
        if self.lines == len(self.raws):
            return []
        return [row for row, raw in enumerate(self.raws) if b"\n" in raw or b"\r" in raw]

    def is_utf8(self) -> bool:
        return is_utf8(b"".join(self.wholes))

    def with_cells(self, columns: Mapping[int, Sequence[bytes]]) -> Records:
        """Return the records with these columns' cells in place of their blank ones."""
        wholes = list(self.wholes)
        for row, old in enumerate(self.cells):
            cells = [*old, *[b""] * (self.width - len(old))]
            changes = {
                index: new[row]
                for index, new in columns.items()
                if new[row] and new[row] != cells[index]
            }
            if changes:
                new_cells = [changes.get(index, cell) for index, cell in enumerate(cells)]
                wholes[row] = self.separator.join(new_cells) + self.endings[row]
        changed = Records(wholes, self.separator, self.width)
        changed.lines, changed._first_lines = self.lines, self._first_lines
        return changed

    def repeated(self, rows: Sequence[int], line_end: bytes) -> Records:
        """Return these rows, some more than once. `line_end` is for the copies of a last line."""
        wholes = [
            self.wholes[row] if self.endings[row] else self.raws[row] + line_end for row in rows
        ]
        wholes[-1:] = [self.wholes[row] for row in rows[-1:]]
        copies = Records(wholes, self.separator, self.width)
        copies.lines, copies._first_lines = self.lines, [self._first_lines[row] for row in rows]
        return copies

    def take(self, rows: Sequence[int]) -> Records:
        if len(rows) == len(self.wholes):
            return self
        return Records([self.wholes[row] for row in rows], self.separator, self.width)


class TableForm(NamedTuple):
    """What a writer needs in order to write rows in a table's own dialect."""

    separator: bytes
    width: int
    decimal: str
    plain: Callable[[str], str]  # It gives a cell's text a decimal point and no digit groups.
    preamble: bytes  # These are the lines above the header.
    header: Records | None
    encoding: str  # This is the stored encoding. UTF-16 is made UTF-8 as it is read.
    byte_order_mark: bytes

    def preamble_for(self, separator: bytes) -> bytes:
        """Return the preamble, without its `sep=` line if the separator has changed."""
        lines = self.preamble.splitlines(keepends=True)
        if separator != self.separator and lines and declared_separator(lines[0]):
            del lines[0]
        return b"".join(lines)


def as_stored(data: bytes | memoryview, encoding: str) -> bytes | memoryview:
    """Convert output back to UTF-16, if the input was stored in that encoding."""
    if not encoding.startswith("utf-16"):
        return data
    return bytes(data).decode(errors="surrogatepass").encode(encoding, "surrogatepass")


def content(cell: bytes) -> bytes:
    """Return a cell without its padding and quotes. A malformed one such as `"1"2` keeps them."""
    cell = cell.strip(b" ")
    if cell.startswith(b'"') and closing_quote(cell, 0) == len(cell) - 1:
        return cell[1:-1].replace(b'""', b'"')
    return cell


def decoded(data: bytes) -> str:
    """Decode UTF-8, or else Windows-1252, which other text nearly always is."""
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", "surrogateescape")


def is_utf8(data: bytes) -> bool:
    if data.isascii():  # This saves building a copy.
        return True
    try:
        data.decode()
    except UnicodeDecodeError:
        return False
    return True
