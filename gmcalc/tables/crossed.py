"""A table crossed with ranges or lists. Each row comes once for each of their combinations."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cached_property
from itertools import chain, repeat
from typing import Any, cast

from gmcalc.blocks.block import Block
from gmcalc.blocks.column import Column
from gmcalc.blocks.diagnostic import Diagnostic
from gmcalc.blocks.row_form import RowForm
from gmcalc.blocks.rowsets import RowSet, has_row, in_order, set_of
from gmcalc.core import limits
from gmcalc.core.settings import Settings
from gmcalc.plan.plan import RANGE, Argument, Constant, Input, Plan
from gmcalc.plan.rewriting import with_replacements
from gmcalc.plan.samples import ColumnSample
from gmcalc.tables.reader import Reader
from gmcalc.tables.sweep import Sweep
from gmcalc.values.checks import CheckContext


def open_crossed(plan: Plan, settings: Settings, open_table: Callable[[Plan], Reader]) -> Reader:
    ranges = [each for each in plan.inputs if each.origin == RANGE]
    sweep = Sweep(
        replace(plan, inputs=ranges, group=None), settings._replace(samples=0), limits.MOST_ITEMS
    )
    # The table's reader checks the sizes of its cells beside one value of each range.
    firsts = {each: Constant(value) for each, value in sweep.examples().items() if each in ranges}
    of_table = with_replacements(plan, cast(dict[Argument, Argument], firsts))
    table = open_table(
        replace(of_table, inputs=[each for each in plan.inputs if each not in ranges])
    )
    return Crossed(settings, table, sweep)


class Crossed(Reader):
    reads_columns = False

    def __init__(self, settings: Settings, table: Reader, sweep: Sweep) -> None:
        self._settings, self._table, self._sweep = settings, table, sweep
        self._swept = sweep.read_rows(sweep.sample_chunk(limits.MOST_ITEMS))
        self.first_line = table.first_line

    def samples(self) -> dict[Input, ColumnSample]:
        return self._table.samples()

    def for_plan(self, plan: Plan) -> Reader:
        with CheckContext():  # The first reader has already given the warnings.
            return open_crossed(plan, self._settings, self._table.for_plan)

    @cached_property
    def form(self) -> RowForm:
        return self._table.form._replace(swept=self._sweep.form.swept)

    def examples(self) -> Mapping[Input, object]:
        return {**self._table.examples(), **self._sweep.examples()}

    def output_sizes(self) -> list[int]:
        return self._table.output_sizes()

    def has_column(self, name: str) -> bool:
        return self._table.has_column(name)

    def reads_file(self, path: str) -> bool:
        return self._table.reads_file(path)

    def next_chunk(self, rows: int) -> Any:
        return self._table.next_chunk(max(rows // self._swept.count, 1))

    def sample_chunk(self, rows: int) -> Any:
        return self._table.sample_chunk(max(rows // self._swept.count, 1))

    def read_rows(self, chunk: Any) -> Block:
        block, count = self._table.read_rows(chunk), self._swept.count
        copies = [1 if has_row(block.blank, row) else count for row in range(block.count)]
        owners = list(chain.from_iterable(map(repeat, range(block.count), copies)))
        places = list(chain.from_iterable(map(range, copies)))

        def spread(rows: RowSet) -> RowSet:
            chosen = set(in_order(rows))
            return set_of([row for row, owner in enumerate(owners) if owner in chosen])

        def copied(diagnostic: Diagnostic) -> Diagnostic:
            return diagnostic._replace(
                rows=spread(diagnostic.rows),
                message_at=lambda row: diagnostic.message_at(owners[row]),
            )

        columns = {
            key: Column(
                [each.values[row] for row in owners],
                spread(each.absent),
                list(map(copied, each.diagnostics)),
            )
            for key, each in block.columns.items()
        }
        for key, each in self._swept.columns.items():
            columns[key] = Column([each.values[place] for place in places])
        assert block.text
        header = self.form.table and self.form.table.header
        line_end = (header and header.endings[0]) or b"\n"
        return replace(
            block,
            count=len(owners),
            columns=columns,
            rows=spread(block.rows),
            blank=spread(block.blank),
            labels=spread(block.labels),
            blank_warnings=list(map(copied, block.blank_warnings)),
            text=block.text.take(range(block.count)).repeated(owners, line_end),
            shapes=[block.shapes[row] for row in owners] if block.shapes else (),
        )

    def mark(self) -> None:
        self._table.mark()

    def rewind(self) -> None:
        self._table.rewind()

    def place(self, line: int) -> str:
        return self._table.place(line)

    def expected_rows(self) -> float:
        return self._table.expected_rows() * self._swept.count

    def has_at_most(self, rows: int) -> bool:
        return self._table.has_at_most(rows // self._swept.count)

    def share_done(self) -> float | None:
        return self._table.share_done()

    def stop_early(self) -> None:
        self._table.stop_early()

    def close(self) -> None:
        self._table.close()
