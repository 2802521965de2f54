"""The stage that gives each row its group's total, which an earlier pass has worked out."""

from __future__ import annotations

from gmcalc.blocks.block import Block, Key
from gmcalc.blocks.diagnostic import diagnostics_of
from gmcalc.blocks.rowsets import in_order
from gmcalc.engine.stage import Stage, Task
from gmcalc.engine.totals.groups import ByGroup
from gmcalc.plan.plan import Input
from gmcalc.values.items import Gap


class GroupValues(Stage):
    def __init__(self, task: Task, group: Input | None, totals: ByGroup) -> None:
        self._task, self._group, self._totals = task, group, totals

    def apply(self, block: Block) -> Block:
        totals, rows = self._totals, in_order(block.rows)
        groups = block.columns[self._group] if self._group and rows else None
        if not groups:
            if type(total := totals[()]) is Gap:
                return self._task.done(block, [block.column_with_gaps(rows, [total] * len(rows))])
            return self._task.done(block, [block.constant(total)])

        def value_of(key: Key) -> object:
            return None if type(totals[key]) is Gap else totals[key]

        column = groups.mapped(value_of, block.rows, block.count)
        lacking = in_order(column.absent)
        gaps = {row: totals[key] for row, key in zip(lacking, groups.take(lacking), strict=True)}
        diagnostics = [*groups.diagnostics, *diagnostics_of(gaps)]
        return self._task.done(block, [column.with_diagnostics(diagnostics)])
