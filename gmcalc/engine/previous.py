"""The stage that gives each row a value from the row before it in its --by group."""

from __future__ import annotations

from gmcalc.blocks import BAD, EMPTY, FROM_EARLIER_ROWS, MISSING, WARNING, Column, Key
from gmcalc.blocks.remarks import Remark
from gmcalc.blocks.rowsets import in_order, set_of
from gmcalc.engine import Stage
from gmcalc.engine.groups import limit_remarks, passed_over

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from gmcalc.blocks import Block
    from gmcalc.engine import Task
    from gmcalc.plan import Plan

AFTER_GAP = (
    "the row before has no value, so the result is empty: :prev and :diff also see the rows that "
    "--where leaves out. To pass over such rows, write calc '@x - prev(@x)'"
)


def new_stage(task: Task, plan: Plan) -> Stage:
    return ShiftRows(task, plan)


class ShiftRows(Stage):
    in_order = True

    def __init__(self, task: Task, plan: Plan) -> None:
        self._task = task
        self._group = plan.group
        self._skips_empty = getattr(task.operation, "skips_empty", False)
        self._is_filtered = bool(plan.where)
        self._last: dict[Key, Any] = {}  # in each group; None if that row's was missing or bad

    def apply(self, block: Block) -> Block:
        now = block.column_of(self._task.arguments[0])
        if not block.rows:
            return self._task.done(block, [now])
        groups = block.columns[self._group] if self._group else None
        known = len(self._last)
        if block.in_arrays:
            from gmcalc.engine.columns.previous import shifted

            before, group_starts = shifted(now, groups, block, self._last, self._skips_empty)
        else:
            before, group_starts = self._by_rows(now, groups, block)

        # This row's own cell is not needed, but a bad one still makes a bad row.
        remarks = [each.but(sort=WARNING) if each.sort == MISSING else each for each in now.remarks]
        if self._skips_empty:
            remarks = passed_over(now)
        first_rows = before.absent if self._skips_empty else before.absent & set_of(group_starts)
        order, after_gaps = (FROM_EARLIER_ROWS,), block.rows & before.absent & ~first_rows
        if self._is_filtered:  # so the gap itself may go untold
            told = after_gaps & ~now.absent
            remarks.append(Remark(WARNING, told, order, lambda _: AFTER_GAP, topic=AFTER_GAP))
        remarks.append(Remark(EMPTY, first_rows, order, lambda _: ""))
        remarks.append(Remark(EMPTY, after_gaps, order, lambda _: "", topic=AFTER_GAP))
        remarks += limit_remarks(groups, group_starts, known)
        return self._task.done(block, [before.without(now.rows_that_are(BAD), remarks)])

    def _by_rows(
        self, now: Column, groups: Column | None, block: Block
    ) -> tuple[Column, list[int]]:
        """The column, and the rows at which new groups start."""
        rows, last = in_order(block.rows), self._last
        keys = groups.take(rows) if groups else [()] * len(rows)
        values: list[Any] = [None] * block.count
        group_starts = []
        for row, key, value in zip(rows, keys, now.take(rows), strict=True):
            if key in last:
                values[row] = last[key]
            else:
                group_starts.append(row)
            last[key] = values[row] if value is None and self._skips_empty else value
        return Column(values, set_of([row for row in rows if values[row] is None])), group_starts
