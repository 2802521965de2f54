"""Reading the rows of a delimited table."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property, partial
from itertools import islice
from typing import Any, cast

from gmcalc.blocks.block import Block
from gmcalc.blocks.column import Column
from gmcalc.blocks.cutting import SPACES, empty_cell, filler_for, is_blank, is_too_long
from gmcalc.blocks.diagnostic import Diagnostic
from gmcalc.blocks.records import RawText, Records, TableForm, TableText, content, decoded
from gmcalc.blocks.row_form import RowForm
from gmcalc.blocks.rowsets import RowSet, in_order, rows_before, set_of, union
from gmcalc.core.errors import InputError
from gmcalc.core.settings import Settings
from gmcalc.plan.plan import Argument, Input, Plan
from gmcalc.plan.samples import ColumnSample
from gmcalc.plan.summary import KEY
from gmcalc.tables.cells import CellReader, assembled_column, column_sample, row_error
from gmcalc.tables.decimal_mark import DecimalMark
from gmcalc.tables.delimited.binding import Binding
from gmcalc.tables.delimited.dialects import Dialect
from gmcalc.tables.delimited.finding import find_table
from gmcalc.tables.delimited.header import Wanted
from gmcalc.tables.delimited.not_data import HOLDS_TYPES, HOLDS_UNITS, NotData
from gmcalc.tables.delimited.sampling import (
    as_text_if_words,
    vector_columns,
    with_mark_and_sizes,
    with_marks,
)
from gmcalc.tables.filling import Filling
from gmcalc.tables.group_keys import key_column, keys_in, table_key
from gmcalc.tables.reader import Reader
from gmcalc.tables.stream import Stream
from gmcalc.tables.stream_reader import StreamReader
from gmcalc.types.annotations import NUMBER_OR_VECTOR
from gmcalc.types.text import TextType
from gmcalc.types.type import Type
from gmcalc.values.checks import CheckContext

SWALLOWED = (
    "a quote in this row runs on over lines that look like rows. If they are rows, close the quote "
    "or double it; if they are one cell, take the separators or the line breaks out of it"
)


def swallowed_rows(
    text: RawText, rows: Sequence[int], readers: Sequence[CellReader]
) -> list[Diagnostic]:
    """Return an error for those of these multi-line rows in which a later line reads as a row."""
    non_text = [reader for reader in readers if not isinstance(reader.type, TextType)]
    records, suspects = text.take(rows), []
    cut_at = None if records.separator == SPACES else records.separator
    for row, raw in zip(rows, records.raws, strict=True):
        first, *later = [line.split(cut_at) for line in raw.splitlines()]
        if non_text:
            is_swallowed = any(_is_row(cells, records.width, non_text) for cells in later)
        else:  # Any cell is valid text, so only the number of cells can tell.
            is_swallowed = {len(cells) for cells in (first, *later)} == {records.width} != {1}
        if is_swallowed:
            suspects.append(row)
    return [row_error(SWALLOWED, set_of(suspects))] if suspects else []


def _is_row(cells: Sequence[bytes], width: int, readers: Sequence[CellReader]) -> bool:
    """Return whether a line reads as a whole row. The end of a real multi-line cell is shorter."""
    closes_early = len(cells) > 1 and b'"' in cells[0]
    if len(cells) < width or closes_early:
        return False
    return all(reader.attempt(cells[reader.index]).value is not None for reader in readers)


SHORT_ROW = (
    "the row has too few cells, and spaces can't show which it lacks: write NaN for an empty cell"
)


def open_table(plan: Plan, settings: Settings, stream: Stream) -> Reader | None:
    with CheckContext():  # Cells that are only tried give no warnings.
        dialect = find_table(plan, settings, stream)
    return Table(plan, settings, stream, dialect) if dialect else None


def _cells_in(records: Records, index: int, type_: Type) -> list[bytes]:
    """Return a column's cells. The word for an empty cell is empty even in a text column."""
    cells = records.column(index)
    if isinstance(type_, TextType) and (word := empty_cell(records.separator)):
        return [b"" if cell == word else cell for cell in cells]
    return cells


def _text_of(cell: bytes) -> str:
    return decoded(content(cell))


class Table(StreamReader):
    """A reader of a delimited table.

    Opening it finds the header and the columns. What depends on the columns' types is settled when
    `form` is first read, which must be before any chunk is taken. So a plan that has the wrong
    types can still give `samples`.
    """

    def __init__(self, plan: Plan, settings: Settings, stream: Stream, dialect: Dialect) -> None:
        dialect.check_width()
        self._plan, self._settings, self._dialect = plan, settings, dialect
        self._binding = Binding.of(plan, dialect.header)
        self._preamble = stream.take(dialect.offset)
        self._header = stream.take(len(dialect.record)) if dialect.has_header else b""
        super().__init__(stream, dialect.separator, len(dialect.cells))
        self.first_line = dialect.line + 1 + len(self._header.splitlines())
        self._not_data = NotData(self._binding.readers, self.separator, self.width)
        self._mark = DecimalMark.given_as(self.separator.decode(), settings.decimal)
        self._filling = Filling(settings.fill, self._columns_named)
        for reader in self._binding.readers:
            reader.fill = self._filling.value_for(reader.index, reader.type)
        self.reads_columns = not self._filling.needs_order(self._binding.keys)

    def _columns_named(self, name: str) -> list[int]:
        return self._dialect.header.find(Wanted(name, NUMBER_OR_VECTOR))[0]

    def has_column(self, name: str) -> bool:
        return self._dialect.header.has(Wanted(name, KEY))

    def samples(self) -> dict[Input, ColumnSample]:
        with CheckContext():  # Cells that are only tried give no warnings.
            records = self.sample()
            readers = [as_text_if_words(each, records) for each in self._binding.readers]
            self._find_non_data(readers, self.peek)
            with suppress(InputError):  # The error may not apply to the columns' real types.
                readers, _ = with_marks(readers, self._mark, self, lambda _: True)
        records = self.peek()
        rows = [
            cells
            for raw, cells in zip(records.raws, records.cells, strict=True)
            if self.holds_data(raw) and not is_too_long(cells, self.separator, self.width)
        ]

        def sample_of(reader: CellReader) -> ColumnSample:
            index, units = reader.index, self._not_data.units
            texts = (decoded(content(cells[index])) for cells in rows if index < len(cells))
            if self._not_data.reads_commented_rows and index == 0 and not reader.reads_hash:
                texts = (text.lstrip("# ") for text in texts)
            heading = self._dialect.header.names[index]
            units_cell = units[index] if index < len(units) else ""
            return column_sample(map(reader.with_point, texts), heading, units_cell)

        parts = self._binding.parts.items()
        return {each: sample_of(readers[ranks[0]]) for each, (ranks, _) in parts if ranks}

    def for_plan(self, plan: Plan) -> Reader:
        # Where columns go by number, their types decide whether the first line is a header.
        self.stream.put_back(self._preamble + self._header)
        reader = open_table(plan, self._settings, self.stream)
        return reader or Table(plan, self._settings, self.stream, self._dialect)

    def _find_non_data(self, readers: Sequence[CellReader], first: Callable[[], Records]) -> None:
        """Learn from the first records which lines are not data."""
        self._not_data = NotData(readers, self.separator, self.width)
        if self._header:
            self._not_data.learn_header(self._dialect.raw)
            self._not_data.learn_labels(list(islice(filter(self.holds_data, first().raws), 3)))
        if not self._settings.commented_rows:
            raws = first().raws
            # The first row alone usually shows that they are not all commented.
            first_row = next(filter(self.holds_data, raws), b"")
            rows = list(filter(self.holds_data, raws)) if b"#" in first_row else [first_row]
            self._not_data.learn_first_rows(rows)

    @cached_property
    def form(self) -> RowForm:
        names = self._dialect.header.names
        self._find_non_data(self._binding.readers, self.sample)
        units, skips_hash = self._not_data.units, self._not_data.reads_commented_rows
        with CheckContext():
            binding = self._binding.for_table(names, units, skips_hash)
            binding, mark = with_mark_and_sizes(binding, self._mark, self)
        sizes = binding.output_sizes()
        table = TableForm(
            self.separator,
            self.width,
            mark.decimal,
            mark.plain,
            self._preamble,
            self._dialect.header_record() if self._header else None,
            self.stream.encoding,
            self.stream.byte_order_mark,
        )
        vectors = [each.index for each in binding.readers if each.size]
        if self._settings.replace:
            vectors += vector_columns(self, mark, self._plan.spelling)
        self._binding = binding
        return RowForm(
            keys=[names[index] for index in binding.keys],
            vector_columns=vectors,
            own_format="csv",
            sizes=sizes,
            headings=names,
            units=units,
            table=table,
        )

    def holds_data(self, raw: bytes) -> bool:
        return super().holds_data(raw) and not self._not_data.recognises(raw)

    def next_chunk(self, rows: int) -> bytes | None:
        self._filling.start(chunk := super().next_chunk(rows))
        return chunk

    def rewind(self) -> None:
        super().rewind()
        self._filling.rewind()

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
        self._filling.refuse_unreadable(too_long & ~blank, self._settings.on_error)
        data = (
            [row for row in in_order(rows) if self.holds_data(records.raws[row])]
            if self._filling.down
            else []
        )

        def cells_of(index: int, type_: Type) -> Sequence[bytes]:
            cells = _cells_in(records, index, type_)
            return self._filling.cells(chunk, index, cells, data, _text_of)

        cells = [
            each.read_all(cells_of(each.index, each.type), rows) for each in self._binding.readers
        ]
        block = self.block_of(records, cells, blank, too_long & ~blank, assembled_column)
        if self._filling.down and self._settings.moves_rows:
            # A blank that has moved would seem to repeat another value, so it is written out.
            block.text = records.with_cells(
                {index: cells_of(index, KEY) for index in cast(list[int], self._filling.down)}
            )
        group, keys, key_of = (
            self._binding.plan.group,
            self._binding.keys,
            partial(table_key, separator),
        )
        if not (group and keys):
            return block
        parts = [self._filling.keys(index, keys_in(cells_of(index, KEY), key_of)) for index in keys]
        return block.adding({group: key_column(parts, keys.values())})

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
        assemble: Callable[[Callable[[Sequence[Any]], object], Sequence[Column]], Column],
    ) -> Block:
        """Build the block from one column for each of the binding's readers."""
        rows = rows_before(text.row_count) & ~blank
        not_data, blank_warnings = self._not_data.find(text, cells, rows, too_long)
        if not_data:
            cells = [column.without(not_data, column.diagnostics_in(~not_data)) for column in cells]
        for error in self._row_errors(text, rows & ~not_data, too_long & ~not_data):
            cells = [column.without(error.rows, [error, *column.diagnostics]) for column in cells]
        columns: dict[Argument, Column] = {}
        for wanted, (ranks, build) in self._binding.parts.items():
            if not ranks:  # The table lacks this optional operand.
                columns[wanted] = assemble(lambda _: (), cells[:1])
            elif build:
                columns[wanted] = assemble(build, [cells[rank] for rank in ranks])
            else:
                columns[wanted] = cells[ranks[0]]
        blank |= not_data
        labels = union(
            each.rows for each in blank_warnings if each.topic in (HOLDS_UNITS, HOLDS_TYPES)
        )
        return Block(
            text.row_count,
            columns,
            text=text,
            blank=blank,
            blank_warnings=blank_warnings,
            labels=labels,
        )

    def _row_errors(self, text: TableText, rows: RowSet, too_long: RowSet) -> list[Diagnostic]:
        """Return the errors of rows that are bad as a whole."""
        errors = self._not_data.contradictions(text, rows)
        if multiline := text.multiline_rows():
            errors += swallowed_rows(text, multiline, self._binding.readers)
        if self.separator == SPACES and (short := text.short_rows() & rows):
            errors.append(row_error(SHORT_ROW, short))
        return [*errors, row_error(self._too_long(), too_long)] if too_long else errors

    def _too_long(self) -> str:
        first = "the header's" if self._header else "the first row's"
        problem = f"the row has more cells than {first} {self.width}"
        if self.separator == b"," and self.width == 1:
            return f"{problem}; if its comma is a decimal mark, say --decimal ,"
        return f"{problem}; a cell with the separator in it needs quotes"

    def output_sizes(self) -> list[int]:
        return list(self.form.sizes or ())

    def examples(self) -> dict[Input, object]:
        self.output_sizes()  # This settles the readers' sizes.
        return self._binding.examples()
