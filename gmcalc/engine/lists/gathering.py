"""The stage of `list(…)`. An item that fails leaves a gap, which matters only if it is used."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from gmcalc.blocks.block import Block
from gmcalc.blocks.column import Column, diagnostics_on
from gmcalc.blocks.rowsets import in_order, union
from gmcalc.core.severities import FATAL, WARNING
from gmcalc.engine.stage import Stage, Task
from gmcalc.values.items import Gap, Items


class Gather(Stage):
    def __init__(self, task: Task) -> None:
        self._task = task

    def apply(self, block: Block) -> Block:
        rows = in_order(block.rows)
        columns = [block.column_of(each).settled(block.rows) for each in self._task.arguments]
        by_row = zip(*[values_and_gaps(column, rows) for column in columns], strict=True)
        lists = block.column_with(rows, list(map(Items.of, by_row)))
        kept = [each for each in diagnostics_on(columns) if each.severity in (FATAL, WARNING)]
        fatal = union(column.rows_that_are(FATAL) for column in columns)
        return self._task.done(block, [lists.without(fatal, kept)])


def values_and_gaps(column: Column, rows: Sequence[int]) -> list[object]:
    """Return each row's value, or else a `Gap`. The column must be settled on these rows."""
    values = dict(zip(rows, column.take(rows), strict=True))
    for severity, failed, _, message_at, _, heading in column.diagnostics:
        for row in in_order(failed) if severity != WARNING else ():
            values[row] = Gap(severity, partial(message_at, row), heading)
    return list(values.values())
