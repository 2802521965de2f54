"""The stage that gives each row a value from the row before it in its --by group."""

from collections.abc import Sequence
from typing import Any

from gmcalc.blocks.block import Block, Key
from gmcalc.blocks.column import Column
from gmcalc.blocks.diagnostic import FROM_EARLIER_ROWS, ON_THE_ROW, Diagnostic
from gmcalc.blocks.rowsets import in_order, set_of
from gmcalc.core import limits
from gmcalc.core.severities import BAD, EMPTY, FATAL, MISSING, WARNING
from gmcalc.engine.stage import Stage, Task
from gmcalc.plan.plan import Plan

TOO_MANY_GROUPS = f"--by found more than the limit of {limits.MOST_GROUPS:,} groups"
PASSED_OVER = "a value is missing, so it is passed over; --fill gives it one"


def limit_diagnostics(groups: Column | None, starts: Sequence[int], known: int) -> list[Diagnostic]:
    """Return the keys' diagnostics, and an error for each group beyond the limit.

    `starts` are the rows at which new groups start, and `known` counts the earlier groups.
    """
    diagnostics = list(groups.diagnostics) if groups else []
    if len(starts) > (room := max(limits.MOST_GROUPS - known, 0)):
        beyond = set_of(sorted(starts)[room:])
        diagnostics.append(Diagnostic(FATAL, beyond, (ON_THE_ROW, 0), lambda _: TOO_MANY_GROUPS))
    return diagnostics


def passed_over(column: Column) -> list[Diagnostic]:
    """Return the column's diagnostics, with each missing value reduced to a warning."""
    missing = [each for each in column.diagnostics if each.severity == MISSING]
    reported = [
        each._replace(severity=WARNING, topic=PASSED_OVER, message_at=lambda _: PASSED_OVER)
        for each in missing
    ]
    return [
        *reported,
        *[each for each in column.diagnostics if each.severity in (BAD, FATAL, WARNING)],
    ]


AFTER_GAP = (
    "the row before has no value, so the result is empty: :prev and :diff also see the rows that "
    "--where leaves out. To pass over such rows, write calc '@x - prev(@x)'"
)


class ShiftRows(Stage):
    in_order = True

    def __init__(self, task: Task, plan: Plan) -> None:
        self._task = task
        self._group = plan.group
        self._skips_empty = getattr(task.operation, "skips_empty", False)
        self._is_filtered = bool(plan.where)
        self._last: dict[Key, Any] = {}  # A group's value is None if it was missing or bad.

    def apply(self, block: Block) -> Block:
        now = block.column_of(self._task.arguments[0])
        if not block.rows:
            return self._task.done(block, [now])
        groups = block.columns[self._group] if self._group else None
        known = len(self._last)
        if block.in_arrays:
            from gmcalc.fast.earlier_rows import shifted

            before, group_starts = shifted(now, groups, block, self._last, self._skips_empty)
        else:
            before, group_starts = self._by_rows(now, groups, block)

        # This row's own cell is not needed, but a bad one still makes a bad row.
        diagnostics = [
            each._replace(severity=WARNING) if each.severity == MISSING else each
            for each in now.diagnostics
        ]
        if self._skips_empty:
            diagnostics = passed_over(now)
        first_rows = before.absent if self._skips_empty else before.absent & set_of(group_starts)
        order, after_gaps = (FROM_EARLIER_ROWS,), block.rows & before.absent & ~first_rows
        if self._is_filtered:  # The row with the gap may be filtered out, and never reported.
            reported = after_gaps & ~now.absent
            diagnostics.append(
                Diagnostic(WARNING, reported, order, lambda _: AFTER_GAP, topic=AFTER_GAP)
            )
        diagnostics.append(Diagnostic(EMPTY, first_rows, order, lambda _: ""))
        diagnostics.append(Diagnostic(EMPTY, after_gaps, order, lambda _: "", topic=AFTER_GAP))
        diagnostics += limit_diagnostics(groups, group_starts, known)
        return self._task.done(block, [before.without(now.rows_that_are(BAD), diagnostics)])

    def _by_rows(
        self, now: Column, groups: Column | None, block: Block
    ) -> tuple[Column, list[int]]:
        """Return the column, and the rows at which new groups start."""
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
