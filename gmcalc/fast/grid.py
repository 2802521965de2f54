"""Find the byte offsets of a chunk's rows and cells. PyArrow then parses the cells.

`pyarrow.csv` does not replace this module. It reads a clean file no faster, it gives no offsets
for copying rows byte for byte, and it can't read ragged rows or columns aligned by spaces. Those
files would need the row lane, where `distance` on 500,000 rows takes 6 times as long.
"""

from collections.abc import Sequence

import numpy as np

from gmcalc.blocks.cutting import QUOTE, SPACE, filler_for, is_blank, is_too_long
from gmcalc.blocks.records import Records, TableText, is_utf8
from gmcalc.blocks.rowsets import RowSet
from gmcalc.fast.arrays import Indexes, Mask
from gmcalc.fast.columns import mask_of, set_where
from gmcalc.fast.texts import Bytes, Spans, as_pattern

TAB, LF, CR = ord("\t"), ord("\n"), ord("\r")


class Grid(TableText):
    """A chunk that ends with a line end. Without a separator, each line is one cell."""

    def __init__(self, chunk: bytes, separator: bytes, width: int) -> None:
        self.chunk, self.separator, self.width = chunk, separator, width
        self.data = data = np.frombuffer(chunk, np.uint8)
        self.has_spaces = b" " in chunk
        self.has_quotes = bool(separator) and b'"' in chunk
        has_returns = b"\r" in chunk

        is_end = data == LF
        if has_returns:
            is_return = data == CR
            is_return[:-1] &= ~is_end[1:]
            is_end |= is_return
        self.lines = int(np.count_nonzero(is_end))
        self.counts = self._find_cells(is_end, has_returns)
        self.row_count = len(self.counts)
        self._line_ends = np.flatnonzero(is_end) if self.lines > len(self) else None
        self.shortest, self.longest = int(self.counts.min()), int(self.counts.max())

    def _find_cells(self, is_end: Mask, has_returns: bool) -> Indexes:
        """Locate the rows and cells, and return the number of cells in each row."""
        data, separator = self.data, self.separator
        # A mark is a separator or a line end that is outside quotes.
        marks = np.flatnonzero(is_end | (data == separator[0]) if separator else is_end)
        if self.has_quotes:
            marks = outside_quotes(data, marks, separator[0])
        self._last = last = self._last_marks(marks, is_end)
        self._first = np.concatenate([[0], last[:-1] + 1])
        self._end_rows_at(marks[last], has_returns)
        if has_returns:
            marks[last] = self.ends
        self._marks: Indexes = marks
        self._cell_ends: dict[int, Indexes] = {}
        counts: Indexes = last - self._first + 1
        return counts

    def _last_marks(self, marks: Indexes, is_end: Mask) -> Indexes:
        """Return the index of each row's last mark. Usually every row has the header's width."""
        last = np.arange(self.width - 1, len(marks), self.width)
        if len(last) == self.lines and is_end.take(marks[last]).all():
            return last
        return np.flatnonzero(is_end.take(marks))

    def _end_rows_at(self, ends: Indexes, has_returns: bool) -> None:
        """Set the rows' offsets. `ends` holds the position of the last byte of each line end."""
        self.stops = ends + 1
        self.starts = np.concatenate([[0], self.stops[:-1]])
        if has_returns:
            crlf = (self.data[ends] == LF) & (self.data.take(ends - 1, mode="clip") == CR)
            ends = np.where(crlf, ends - 1, ends)
        self.ends = ends

    def __len__(self) -> int:
        return len(self.starts)

    def line_of(self, row: int) -> int:
        return (
            row if self._line_ends is None else int(self._line_ends.searchsorted(self.starts[row]))
        )

    def multiline_rows(self) -> Sequence[int]:
        if self._line_ends is None:
            return []
        lines = np.diff(self._line_ends.searchsorted(self.stops), prepend=0)
        rows: list[int] = np.flatnonzero(lines > 1).tolist()
        return rows

    def take(self, rows: Sequence[int]) -> Records:
        spans = zip(self.starts[rows].tolist(), self.stops[rows].tolist(), strict=True)
        return Records(
            [self.chunk[start:stop] for start, stop in spans], self.separator, self.width
        )

    def is_utf8(self) -> bool:
        return is_utf8(self.chunk)

    def short_rows(self) -> RowSet:
        return set_where(self.counts < self.width) if self.shortest < self.width else 0

    def rows_holding(self, part: bytes, column: int, rows: RowSet) -> RowSet:
        # A search for one byte is many times faster, and it usually settles the matter.
        if part[:1] not in self.chunk or part not in self.chunk:
            return 0
        return self._matching(f"(?s:.*{as_pattern(part)}.*)", column, rows)

    def rows_matching(self, pattern: str, rows: RowSet) -> RowSet:
        return self._matching(pattern, 0, rows)

    def _matching(self, pattern: str, column: int, rows: RowSet) -> RowSet:
        found = mask_of(rows, len(self))
        if rows:
            found[found.copy()] = (
                self.cells(column)[np.flatnonzero(found)].packed().matches(pattern)
            )
        return set_where(found)

    def first_bytes(self) -> Bytes:
        """Return the first byte of each row's first cell, or the next byte if the cell is empty."""
        return self.data.take(self.starts)

    def blank_rows(self) -> Mask:
        first = self.first_bytes()
        blank: Mask = (first <= QUOTE) | (first == self.separator[0])
        if len(rows := np.flatnonzero(blank)):
            blank[rows], quoted = self._only_filler(Spans(self.data, self.starts, self.ends)[rows])
            rows = rows[quoted]
            blank[rows] = [is_blank(raw, self.separator) for raw in self.take(rows.tolist()).raws]
        return blank

    def too_long_rows(self) -> Mask:
        too_long: Mask = self.counts > self.width
        if len(rows := np.flatnonzero(too_long)):
            beyond = Spans(self.data, self.ends_of(self.width - 1), self.ends)[rows]
            is_empty, quoted = self._only_filler(beyond)
            too_long[rows] = ~is_empty
            rows = rows[quoted]
            records = self.take(rows.tolist()).cells
            too_long[rows] = [is_too_long(cells, self.separator, self.width) for cells in records]
        return too_long

    def _only_filler(self, spans: Spans) -> tuple[Mask, Mask]:
        """Mark the spans of only separators and spaces, and the spans that also have quotes."""
        packed = spans.packed()
        filler = as_pattern(filler_for(self.separator))
        bare = packed.matches(f"[{filler}]*")
        return bare, packed.matches(f'[{filler}"]*') & ~bare

    def ends_of(self, column: int) -> Indexes:
        """Return where each row's cell ends, or where the row ends if it has no such cell."""
        if column not in self._cell_ends:
            self._cell_ends[column] = (
                self._marks[column :: self.longest].copy()  # A strided view is slow to reread.
                if column < self.shortest == self.longest
                else self._marks.take(np.minimum(self._first + column, self._last))
            )
        return self._cell_ends[column]

    def ends_under_header(self) -> Indexes:
        """Return where each row's results are inserted."""
        return self.ends_of(self.width - 1)

    def cells(self, column: int) -> Spans:
        """Return a column's cells as they are written."""
        ends = self.ends_of(column)
        starts = self.ends_of(column - 1) + 1 if column else self.starts
        if column >= self.shortest:
            starts = np.minimum(starts, ends)
        return Spans(self.data, starts, ends)

    def contents(self, cells: Spans) -> Spans:
        """Return the cells without their spaces and quotes. Inner quotes are still doubled."""
        cells = cells.stripped() if self.has_spaces else cells
        return cells.unquoted() if self.has_quotes else cells


def is_white_space(data: Bytes) -> Mask:
    found: Mask = (data == SPACE) | (data - TAB <= CR - TAB)
    return found


def outside_quotes(data: Bytes, marks: Indexes, separator: int) -> Indexes:
    """Return the marks outside quotes, by the rule that `gmcalc.blocks.cutting` states."""
    quotes = np.flatnonzero(data == QUOTE)
    if not (begins_run := np.diff(quotes, prepend=-2) > 1).all():
        firsts = np.flatnonzero(begins_run)
        quotes = quotes[firsts[np.diff(firsts, append=len(quotes)) % 2 == 1]]
    # Usually every second run of quotes opens a cell, so the runs between them close one.
    if not _at_cell_start(data, quotes[::2], separator).all():
        flips = _at_cell_start(data, quotes, separator)
        count = np.cumsum(flips)
        inside = (count - np.maximum.accumulate(np.where(flips, 0, count))) % 2 == 1
        quotes = quotes[np.diff(inside, prepend=False)]
    places = marks.searchsorted(quotes)
    opens, closes = places[::2], places[1::2]
    holding = np.flatnonzero(closes > opens)
    if not len(holding):
        return marks
    opens, lengths = opens[holding], closes[holding] - opens[holding]
    keep = np.ones(len(marks), bool)
    quoted = np.repeat(opens - np.cumsum(lengths) + lengths, lengths) + np.arange(lengths.sum())
    keep[quoted] = False
    return marks[keep]


def _at_cell_start(data: Bytes, positions: Indexes, separator: int) -> Mask:
    # Position -1 is the chunk's last byte, which is a line end.
    before = data[positions - 1]
    if separator == SPACE:
        return is_white_space(before)
    if (before == SPACE).any():
        solid = np.flatnonzero(data != SPACE)
        before = data[solid[solid.searchsorted(positions) - 1]]
    at_start: Mask = (before == separator) | (before == LF) | (before == CR)
    return at_start


class SpacedGrid(Grid):
    """A chunk whose cells are separated by runs of white space.

    A blank row has no cells. A cell that a row lacks is an empty span at the row's end.
    """

    def _find_cells(self, is_end: Mask, has_returns: bool) -> Indexes:
        is_gap = is_white_space(self.data)
        if self.has_quotes:
            gaps = outside_quotes(self.data, np.flatnonzero(is_gap), SPACE)
            is_gap[:] = False
            is_gap[gaps] = True
            is_end = is_end & is_gap
        self._end_rows_at(np.flatnonzero(is_end), has_returns)
        # The edges are each cell's start and end. A spare pair serves a chunk without cells.
        is_edge = np.ones(len(is_gap) + 2, bool)
        is_edge[0] = not is_gap[0]
        np.not_equal(is_gap[1:], is_gap[:-1], out=is_edge[1:-2])
        self._edges = np.flatnonzero(is_edge)
        edges_before = self._edges.searchsorted(self.stops)
        self._first = np.concatenate([[0], edges_before[:-1]])
        counts: Indexes = (edges_before - self._first) // 2
        return counts

    def _edge(self, place: int) -> Indexes:
        """Return each row's edge with this index, or the row's end if it has too few edges."""
        if place < 2 * self.shortest == 2 * self.longest:
            return self._edges[place : -2 : 2 * self.longest]
        edges: Indexes = np.minimum(self._edges.take(self._first + place, mode="clip"), self.ends)
        return edges

    def ends_of(self, column: int) -> Indexes:
        return self._edge(2 * column + 1)

    def ends_under_header(self) -> Indexes:
        if self.longest <= self.width:
            return self.ends
        return np.where(self.counts > self.width, self.ends_of(self.width - 1), self.ends)

    def cells(self, column: int) -> Spans:
        return Spans(self.data, self._edge(2 * column), self.ends_of(column))

    def contents(self, cells: Spans) -> Spans:
        return cells.unquoted() if self.has_quotes else cells

    def first_bytes(self) -> Bytes:
        return self.data.take(self._edge(0))

    def rows_after_a_hash(self) -> RowSet:
        if b"#" not in self.chunk:
            return 0
        return set_where((self.first_bytes() == ord("#")) & (self._edge(1) - self._edge(0) == 1))
