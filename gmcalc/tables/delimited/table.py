"""Reading the rows of a delimited table."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from gmcalc.blocks.block import Block
from gmcalc.blocks.column import Column
from gmcalc.blocks.cutting import SPACES, empty_cell, filler_for, is_blank, is_too_long
from gmcalc.blocks.diagnostic import Diagnostic
from gmcalc.blocks.records import RawText, Records, TableForm, TableText
from gmcalc.blocks.row_form import RowForm
from gmcalc.blocks.rowsets import RowSet, rows_before, set_of
from gmcalc.core.checks import CheckContext
from gmcalc.core.settings import Settings
from gmcalc.plan.plan import Argument, Input, Plan
from gmcalc.tables.cells import CellReader, assembled_column, row_error
from gmcalc.tables.decimal_mark import DecimalMark
from gmcalc.tables.delimited.binding import Binding
from gmcalc.tables.delimited.dialects import Dialect
from gmcalc.tables.delimited.finding import find_table
from gmcalc.tables.delimited.not_data import NotData
from gmcalc.tables.delimited.sampling import settled, vector_columns
from gmcalc.tables.group_keys import key_column, table_key
from gmcalc.tables.source import Source
from gmcalc.tables.stream import Stream
from gmcalc.tables.stream_source import StreamSource

SWALLOWED = (
    "a quote in this row runs on over lines that look like rows. If they are rows, close the quote "
    "or double it; if they are one cell, take the separators or the line breaks out of it"
)


def swallowed_rows(
    text: RawText, rows: Sequence[int], readers: Sequence[CellReader]
) -> list[Diagnostic]:
    """`rows` are those of several lines. Each is bad if a later line of it reads as a row."""
    telling = [reader for reader in readers if not reader.kind.is_text]
    records, suspects = text.take(rows), []
    cut_at = None if records.separator == SPACES else records.separator
    for row, raw in zip(rows, records.raws, strict=True):
        first, *later = [line.split(cut_at) for line in raw.splitlines()]
        if telling:
            is_swallowed = any(_is_row(cells, records.width, telling) for cells in later)
        else:  # any cell is text, so only the number of cells can tell
            is_swallowed = {len(cells) for cells in (first, *later)} == {records.width} != {1}
        if is_swallowed:
            suspects.append(row)
    return [row_error(SWALLOWED, set_of(suspects))] if suspects else []


def _is_row(cells: Sequence[bytes], width: int, readers: Sequence[CellReader]) -> bool:
    """The last line of a proper cell has the rest of its row, which is fewer cells than a row's."""
    closes_early = len(cells) > 1 and b'"' in cells[0]
    if len(cells) < width or closes_early:
        return False
    return all(reader.attempt(cells[reader.index]).value is not None for reader in readers)


SHORT_ROW = (
    "the row has too few cells, and spaces can't show which it lacks: write NaN for an empty cell"
)


def open_table(plan: Plan, settings: Settings, stream: Stream) -> Source | None:
    with CheckContext():  # cells that are only tried give no warnings
        dialect = find_table(plan, settings, stream)
    return Table(plan, settings, stream, dialect) if dialect else None


def _cells_for(reader: CellReader, records: Records) -> list[bytes]:
    """The word that stands for an empty cell is that even where text is wanted."""
    cells = records.column(reader.index)
    if reader.kind.is_text and (word := empty_cell(records.separator)):
        return [b"" if cell == word else cell for cell in cells]
    return cells


class Table(StreamSource):
    def __init__(self, plan: Plan, settings: Settings, stream: Stream, dialect: Dialect) -> None:
        dialect.check_width()
        preamble = stream.take(dialect.offset)
        header = stream.take(len(dialect.record)) if dialect.has_header else None
        super().__init__(stream, dialect.separator, len(dialect.cells))
        self.first_line = dialect.line + 1 + (len(header.splitlines()) if header else 0)
        self._has_header = dialect.has_header

        binding = Binding.of(plan, dialect.header)
        self._not_data = NotData(binding.readers, self.separator, self.width)
        if header:
            self._not_data = self._not_data.with_header(dialect.raw)
            first_row = next(filter(self.holds_data, self.sample().raws), b"")
            self._not_data = self._not_data.with_units(first_row)
        if not settings.commented_rows:
            first_rows = list(filter(self.holds_data, self.sample().raws))
            self._not_data = self._not_data.with_first_rows(first_rows)
        units, skips_hash = self._not_data.units, self._not_data.reads_commented_rows
        binding = binding.for_table(dialect.header.names, units, skips_hash)
        mark = DecimalMark.given_as(self.separator.decode(), settings.decimal)
        with CheckContext():
            self._binding, mark = settled(binding, mark, self)
        self._sizes = self._binding.output_sizes()
        table = TableForm(
            self.separator,
            self.width,
            mark.decimal,
            mark.plain,
            preamble,
            dialect.header_record() if header else None,
            stream.encoding,
            stream.byte_order_mark,
        )
        vectors = [each.index for each in self._binding.readers if each.size]
        vectors += vector_columns(self, mark, plan.spelling) if settings.replace else []
        self.form = RowForm(
            keys=[dialect.header.names[index] for index in self._binding.keys],
            vector_columns=vectors,
            own_format="csv",
            sizes=self._sizes,
            headings=dialect.header.names,
            units=units,
            table=table,
        )

    def holds_data(self, raw: bytes) -> bool:
        return super().holds_data(raw) and not self._not_data.would_mislead(raw)

    def read_rows(self, chunk: bytes) -> Block:
        records, separator = Records.of(chunk, self.separator, self.width), self.separator
        blank_starts = filler_for(separator) + b'"'
        maybe_blank = [row for row, raw in enumerate(records.raws) if raw[:1] in blank_starts]
        blank = set_of([row for row in maybe_blank if is_blank(records.raws[row], separator)])
        too_long = set_of(
            [
                row
                for row in records.irregular
                if is_too_long(records.cells[row], separator, self.width)
            ]
        )
        rows = rows_before(len(records.raws)) & ~blank & ~too_long
        cells = [each.read_all(_cells_for(each, records), rows) for each in self._binding.readers]
        block = self.block_of(records, cells, blank, too_long & ~blank, assembled_column)
        if group := self._binding.plan.group:
            keys = self._binding.keys
            groups = key_column(
                map(records.column, keys), keys.values(), lambda cell: table_key(separator, cell)
            )
            return block.adding({group: groups})
        return block

    def read_columns(self, chunk: bytes) -> Block:
        if not self.suits_columns(chunk):
            return self.read_rows(chunk)
        from gmcalc.fast.tables import table_block

        return table_block(chunk, self.separator, self.width, self._binding, self.block_of)

    def block_of(
        self,
        text: TableText,
        cells: Sequence[Column],
        blank: RowSet,
        too_long: RowSet,
        assemble: Callable[[Callable[[Sequence[Any]], Any], Sequence[Column]], Column],
    ) -> Block:
        """With a column for each input, from one for each of the binding's readers."""
        rows = rows_before(text.row_count) & ~blank
        passing, blank_warnings = self._not_data.find(text, cells, rows, too_long)
        if passing:
            cells = [column.without(passing, column.diagnostics_in(~passing)) for column in cells]
        for fault in self._faults(text, rows & ~passing, too_long & ~passing):
            cells = [column.without(fault.rows, [fault, *column.diagnostics]) for column in cells]
        columns: dict[Argument, Column] = {}
        for wanted, (ranks, build) in self._binding.parts.items():
            if not ranks:  # an optional operand that the table lacks
                columns[wanted] = assemble(lambda _: (), cells[:1])
            elif build:
                columns[wanted] = assemble(build, [cells[rank] for rank in ranks])
            else:
                columns[wanted] = cells[ranks[0]]
        blank |= passing
        return Block(text.row_count, columns, text=text, blank=blank, blank_warnings=blank_warnings)

    def _faults(self, text: TableText, rows: RowSet, too_long: RowSet) -> list[Diagnostic]:
        """Return the errors of rows that are bad as a whole."""
        faults = self._not_data.contradictions(text, rows)
        if multiline := text.multiline_rows():
            faults += swallowed_rows(text, multiline, self._binding.readers)
        if self.separator == SPACES and (short := text.short_rows() & rows):
            faults.append(row_error(SHORT_ROW, short))
        return [*faults, row_error(self._too_long(), too_long)] if too_long else faults

    def _too_long(self) -> str:
        first = "the header's" if self._has_header else "the first row's"
        problem = f"the row has more cells than {first} {self.width}"
        if self.separator == b"," and self.width == 1:
            return f"{problem}; if its comma is a decimal mark, say --decimal ,"
        return f"{problem}; a cell with the separator in it needs quotes"

    def output_sizes(self) -> list[int]:
        return self._sizes

    def examples(self) -> dict[Input, Any]:
        return self._binding.examples()
