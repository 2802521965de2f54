"""Reading rows that are JSON objects. Their keys and vector sizes may differ from line to line."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from gmcalc.blocks.block import Block
from gmcalc.blocks.column import Column
from gmcalc.blocks.diagnostic import ON_THE_ROW, Diagnostic
from gmcalc.blocks.document import Document
from gmcalc.blocks.json_lines import JsonForm, LineShape, rows_shaped, text_of
from gmcalc.blocks.records import BYTE_ORDER_MARK, Records
from gmcalc.blocks.row_form import RowForm
from gmcalc.blocks.rowsets import in_order, rows_before, set_of
from gmcalc.core import limits
from gmcalc.core.errors import InputError, quoted, suggestion
from gmcalc.core.settings import Settings
from gmcalc.core.severities import BAD
from gmcalc.plan.plan import Argument, Input, Plan
from gmcalc.plan.samples import ColumnSample
from gmcalc.plan.summary import KEY
from gmcalc.tables.cells import column_sample
from gmcalc.tables.decimal_mark import DecimalMark
from gmcalc.tables.delimited.header import Wanted
from gmcalc.tables.filling import Filling
from gmcalc.tables.group_keys import key_column, keys_in
from gmcalc.tables.json_lines.cells import KeyReader, json_key
from gmcalc.tables.json_lines.parsing import ParsedLines
from gmcalc.tables.json_lines.sampling import UnseenKeys, examples_of, sizes_ahead, with_sizes
from gmcalc.tables.reader import Reader, sizes_for
from gmcalc.tables.stream import Stream
from gmcalc.tables.stream_reader import StreamReader
from gmcalc.values.checks import CheckContext


class JsonLines(StreamReader):
    def __init__(
        self, plan: Plan, settings: Settings, stream: Stream, document: Document | None = None
    ) -> None:
        """For a document, the stream has each of its rows as a line."""
        super().__init__(stream)
        self._document = document
        self._plan, self._settings = plan, settings
        self._mark = DecimalMark.given_as(",", settings.decimal)
        sample = ParsedLines(self.sample().raws)
        shapes = [shape for shape in dict.fromkeys(sample.shapes) if shape]
        form = JsonForm(
            keys={key for shape in shapes for key in shape.keys},
            encoding=stream.encoding,
            has_byte_order_mark=bool(stream.byte_order_mark),
            first_shapes=shapes,
            decimal=self._mark.decimal,
            plain=self._mark.plain,
            document=document,
        )
        self._shapes = shapes
        self._filling = Filling(settings.fill, self._keys_named)
        readers = [
            self._key_reader(Wanted.of(each), rank).for_first_lines(form)
            for rank, each in enumerate(plan.inputs)
        ]
        self._keys = [self._key_reader(each) for each in _group_keys(plan, shapes)]
        self._unseen = UnseenKeys(
            [*readers, *self._keys] if self.stream.pending else [],
            "objects" if document else "lines",
        )
        self.reads_columns = not self._filling.needs_order(
            each.name.casefold() for each in self._keys
        )
        self._has_drained = False

        # Values that are added to or taken from those of other rows must all have one size.
        combines_rows = plan.is_summarised or any(c.operation.by_group for c in plan.calculations())
        sizes = sizes_ahead(self, sample, readers, self._unseen, waits=combines_rows)
        sized = with_sizes(plan, readers, sizes)
        self._examples = examples_of(plan, sized)
        self._readers = sized if combines_rows else readers
        for reader, usual in zip(readers, sized, strict=True):
            reader.blank_size = usual.size or 0

        keys = [reader.name for reader in self._keys]
        self.form = RowForm(
            own_format="json" if document else "jsonl", headings=["input"], keys=keys, json=form
        )

    def samples(self) -> dict[Input, ColumnSample]:
        lines, form = ParsedLines(self.peek().raws), self.form.json
        assert form
        return {
            each: column_sample(reader.texts_in(lines), form.key_for(reader.name, reader.type))
            for each, reader in zip(self._plan.inputs, self._readers, strict=True)
        }

    def for_plan(self, plan: Plan) -> Reader:
        with CheckContext():  # The first reader has already warned of misspelt keys.
            return JsonLines(plan, self._settings, self.stream, self._document)

    def _key_reader(self, wanted: Wanted, rank: int = 0) -> KeyReader:
        reader = KeyReader(wanted, self._plan.spelling, self._mark, rank)
        reader.fill = self._filling.value_for(wanted.name.casefold(), wanted.type)
        return reader

    def _keys_named(self, name: str) -> list[str]:
        used = [each.text for each in self._plan.inputs]
        used += [each.name for each in _group_keys(self._plan, self._shapes)]
        if name.casefold() not in map(str.casefold, used) and not self.has_column(name):
            raise InputError(f"there is no key {quoted(name)}.{suggestion(name, used)}")
        return [name.casefold()]

    def has_column(self, name: str) -> bool:
        return any(shape.find(name, KEY) for shape in self._shapes)

    def place(self, line: int) -> str:
        if not self._document:
            return super().place(line)
        first_line, is_shared = self._document.line_of(line - self.first_line)
        return super().place(first_line) + (f", item {line}" if is_shared else "")

    def rewind(self) -> None:
        super().rewind()
        self._filling.rewind()

    def next_chunk(self, rows: int) -> bytes | None:
        self._filling.start(chunk := self._next_lines(rows))
        return chunk

    def _next_lines(self, rows: int) -> bytes | None:
        chunk = super().next_chunk(rows)
        if chunk is None and self._unseen.readers:
            if not self._has_drained:  # After an empty chunk, all earlier ones have been read.
                self._has_drained = True
                return b""
            self._unseen.refuse()
        if not chunk:
            return chunk
        # `cat` leaves each file's byte order mark before its first line.
        return chunk.removeprefix(BYTE_ORDER_MARK).replace(b"\n" + BYTE_ORDER_MARK, b"\n")

    def stop_early(self) -> None:
        # A file is searched to its end for an unseen key. A pipe may have no end.
        while self._unseen.readers and self.stream.size is not None:
            if (chunk := super().next_chunk(limits.ROW_LANE_ROWS)) is None:
                break
            self._unseen.note(set(ParsedLines(chunk.splitlines()).shapes))
        self._unseen.refuse()

    def read_rows(self, chunk: bytes) -> Block:
        records = Records.of(chunk, b"", 1)
        lines, count = ParsedLines(records.raws), len(records.raws)
        blank = set_of(lines.blank)
        rows = rows_before(count) & ~blank & ~set_of(lines.faults)
        self._filling.refuse_unreadable(set_of(lines.faults), self._settings.on_error)

        def cells_of(reader: KeyReader) -> Sequence[bytes]:
            name, cells = reader.name.casefold(), reader.cells_in(lines)
            return self._filling.cells(chunk, name, cells, in_order(rows), text_of)

        columns: dict[Argument, Column] = {
            each: reader.read_all(cells_of(reader), rows)
            for each, reader in zip(self._plan.inputs, self._readers, strict=True)
        }
        if (group := self._plan.group) and self._keys:
            parts = [
                self._filling.keys(each.name.casefold(), keys_in(cells_of(each), json_key))
                for each in self._keys
            ]
            columns[group] = key_column(parts, [each.heading for each in self._keys])
        block = Block(count, columns, text=records, blank=blank)
        return self._with_shapes_and_errors(block, lines.shapes, lines.faults)

    def read_columns(self, chunk: bytes) -> Block:
        if not self.suits_columns(chunk):
            return self.read_rows(chunk)
        from gmcalc.fast.json_lines import SortedLines, groups_in, read_key

        # --replace rewrites whole lines from their shapes, so no array may be skipped.
        lines = SortedLines(
            chunk, None if self._settings.replace else [*self._readers, *self._keys]
        )
        columns: dict[Argument, Column] = {
            each: read_key(reader, lines)
            for each, reader in zip(self._plan.inputs, self._readers, strict=True)
        }
        if (group := self._plan.group) and self._keys and not lines.is_blank.all():
            columns[group] = groups_in(lines, self._keys)
        return self._with_shapes_and_errors(lines.block(columns), lines.shapes, lines.faults)

    def _with_shapes_and_errors(
        self, block: Block, shapes: Sequence[LineShape | None], faults: Mapping[int, str]
    ) -> Block:
        """Add the lines' shapes to the block, and mark each bad line as bad in every input."""
        distinct, faults = dict.fromkeys(shapes), dict(faults)
        self._unseen.note(distinct)
        for reader in self._keys:
            for shape in distinct:
                if (place := reader.place_in(shape)) and place.fault:
                    rows = in_order(rows_shaped(shapes, [shape]))
                    faults |= dict.fromkeys(rows, f"--by {reader.heading}: {place.fault}")
        block = replace(block, shapes=shapes, sizes_vary=True)
        if not faults:
            return block
        columns: dict[Argument, Column] = {}
        diagnostic = Diagnostic(BAD, set_of(faults), (ON_THE_ROW, 1), faults.__getitem__)
        for each in self._plan.inputs:
            column = block.columns[each]
            columns[each] = column.without(diagnostic.rows, [diagnostic, *column.diagnostics])
        return block.adding(columns)

    def examples(self) -> dict[Input, object]:
        return self._examples

    def output_sizes(self) -> list[int]:
        return sizes_for(self._plan, self._examples)


def _group_keys(plan: Plan, shapes: Sequence[LineShape]) -> list[Wanted]:
    """Return the keys of --by. `a,b` is two keys, unless the first lines have one of that name."""
    found: list[Wanted] = []
    for each in Wanted.for_group(plan.group):
        is_one = not each.instead or any(shape.find(each.name, each.type) for shape in shapes)
        found += [each] if is_one else each.instead
    return found
