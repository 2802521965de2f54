"""The reader of plain lines, each of which holds the values of `-` or all the operands."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from gmcalc.blocks.block import Block, rows_by_size
from gmcalc.blocks.column import Column
from gmcalc.blocks.records import Records, decoded
from gmcalc.blocks.row_form import RowForm
from gmcalc.blocks.rowsets import in_order, rows_before, set_of, union
from gmcalc.core.errors import InputError, UnknownNameError
from gmcalc.core.settings import Settings
from gmcalc.plan.plan import COLUMN, UNNAMED, Argument, Input, Plan
from gmcalc.plan.samples import ColumnSample
from gmcalc.tables.cells import column_sample, row_error
from gmcalc.tables.line_cells import line_reader
from gmcalc.tables.reader import Reader
from gmcalc.tables.stream import Stream
from gmcalc.tables.stream_reader import StreamReader
from gmcalc.types.lists import MOST_ROOTS
from gmcalc.values.vec import size_of

MIXED = (
    "the lines change between numbers and vectors, so one such as 1,234 may be either: write a "
    "vector in brackets, (1,234), and a number without commas or spaces, 1234, or say --decimal"
)


def open_lines(plan: Plan, settings: Settings, stream: Stream) -> Reader | None:
    if plan.inputs[0].origin == UNNAMED and stream.ended and not stream.pending.strip():
        return None
    if columns := [each.text for each in plan.inputs if each.origin == COLUMN]:
        raise UnknownNameError(
            f"the input is lines of operands, so it has no column @{columns[0]}", name=columns[0]
        )
    if plan.is_grouped() and plan.group and plan.group.headings:
        raise InputError("--by needs a table or a range, but the input is lines")
    return Lines(plan, settings, stream)


class Lines(StreamReader):
    def __init__(self, plan: Plan, settings: Settings, stream: Stream) -> None:
        super().__init__(stream)
        self.form = RowForm(headings=["input"])
        self._plan, self._settings = plan, settings
        self._cells = line_reader(plan, settings)
        self._is_one_value = len(plan.inputs) == 1 and plan.inputs[0].origin != UNNAMED
        # This is the first line that has values, with those values.
        self._first: tuple[bytes, Sequence[Any]] | None = None
        if self._is_one_value and self._cells.type.parsing.blank:
            _, (first,) = next(self._readable(self.peek().raws), (b"", [0.0]))
            self._cells.blank_size = size_of(first)

    def samples(self) -> dict[Input, ColumnSample]:
        if not self._is_one_value:
            return {}
        texts = map(self._cells.with_point, map(decoded, self.peek().raws))
        return {self._plan.inputs[0]: column_sample(texts)}

    def for_plan(self, plan: Plan) -> Reader:
        return Lines(plan, self._settings, self.stream)

    def next_chunk(self, rows: int) -> bytes | None:
        chunk = super().next_chunk(rows)
        if chunk and not self._first:
            self._first = next(self._readable(chunk.splitlines()), None)
        return chunk

    def read_rows(self, chunk: bytes) -> Block:
        records = Records.of(chunk, b"", 1)
        lines = self._cells.read_all(records.raws, rows_before(len(records.raws)))
        columns: dict[Argument, Column] = {}
        for index, each in enumerate(self._plan.inputs):
            values = [
                None if line is None else self._values_in(line)[index] for line in lines.values
            ]
            columns[each] = Column(values, lines.absent, lines.diagnostics)
        return self._refuse_mixed_sizes(
            Block(len(records.raws), columns, text=records, sizes_vary=True)
        )

    def read_columns(self, chunk: bytes) -> Block:
        if not self.suits_columns(chunk):
            return self.read_rows(chunk)
        from gmcalc.fast.tables import lines_block

        return self._refuse_mixed_sizes(
            lines_block(chunk, self._cells, self._plan.inputs, self._is_one_value)
        )

    def _refuse_mixed_sizes(self, block: Block) -> Block:
        """Add an error to lines that mix numbers and vectors, since `1,234` may be either."""
        if not self._first or not block.text:
            return block
        first_line, first_values = self._first
        inputs = self._plan.inputs
        if self._plan.command.repeated and inputs[0].origin == UNNAMED:
            inputs = inputs[:-1]  # The last input's size is only a count of values.
        for each, first in zip(inputs, first_values, strict=False):
            is_vector = size_of(first) > 0
            if not (each.type.or_number and each.type.is_vector) or (
                is_vector and _is_marked(first_line)
            ):
                continue
            column = block.columns[each]
            by_size = rows_by_size(block, [column], block.rows & ~column.absent).items()
            rows = in_order(union(rows for (size,), rows in by_size if (size > 0) != is_vector))
            lines = zip(rows, block.text.take(rows).raws if rows else (), strict=True)
            if unmarked := set_of([row for row, line in lines if not _is_marked(line)]):
                diagnostic = row_error(MIXED, unmarked)
                block = block.adding(
                    {each: column.without(unmarked, [diagnostic, *column.diagnostics])}
                )
        return block

    def _readable(self, lines: Iterable[bytes]) -> Iterator[tuple[bytes, Sequence[Any]]]:
        for line in lines:
            if self._cells.type.parsing.blank and not line.strip():
                continue
            if (value := self._cells.attempt(line).value) is not None:
                yield line, self._values_in(value)

    def examples(self) -> dict[Input, object]:
        _, values = next(self._readable(self.sample().raws), (b"", [0.0] * len(self._plan.inputs)))
        return dict(zip(self._plan.inputs, values, strict=True))

    def output_sizes(self) -> list[int]:
        plan = self._plan
        if plan.command.takes_equation and plan.inputs[0].origin == UNNAMED:
            return [output.field.type.width(MOST_ROOTS) for output in plan.outputs]
        for _, values in self._readable(self.sample().raws):
            try:
                return plan.output_sizes(dict(zip(plan.inputs, values, strict=True)))
            except InputError:
                continue
        types = [operand.type for operand in plan.command.operands]
        size = max((k.sizes[-1] for k in types if k.shares_size and not k.or_number), default=0)
        return [output.field.type.width(size) for output in plan.outputs]

    def _values_in(self, line: Any) -> Sequence[Any]:
        return [line] if self._is_one_value else line


def _is_marked(line: bytes) -> bool:
    """Return whether the line has brackets or labels, which make a vector unambiguous."""
    return any(mark in line for mark in b"([{<=")
