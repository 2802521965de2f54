"""The stage of `cumsum`. Beside each total it keeps what rounding has left out of it."""

from __future__ import annotations

from typing import Any

from gmcalc.blocks.block import Block, Key, rows_by_size
from gmcalc.blocks.column import Column
from gmcalc.blocks.diagnostic import BAD, FATAL
from gmcalc.blocks.rowsets import in_order, set_of
from gmcalc.core.checks import NOT_FINITE
from gmcalc.engine.previous import limit_diagnostics, passed_over
from gmcalc.engine.stage import Stage, Task
from gmcalc.plan.plan import Plan
from gmcalc.plan.row_operations import RunningTotal
from gmcalc.values.numbers import INFINITY
from gmcalc.values.numeral import plain
from gmcalc.values.sums import decimal_excess, decimal_total, rounding_of_sum
from gmcalc.values.vec import Vec, size_of


def added(state: list[list[Any]], value: Any, size: int, is_computed: bool) -> Any:
    """Add the value to a state, which has each component's total in parts. Return the total."""
    if value is not None:
        value = plain(value)
        for parts, number in zip(state, value if size else [value], strict=True):
            rounded, error, excesses, sizes = parts
            total, excess = rounded + number, decimal_excess(number, is_computed)
            error += rounding_of_sum(rounded, number, total)
            parts[:] = total, error, excesses + excess, sizes + abs(excess)
    totals = [decimal_total(*parts) for parts in state]
    return Vec.of(totals) if size else totals[0]


def no_total(size: int) -> list[list[float]]:
    return [[0.0, 0.0, 0.0, 0.0] for _ in range(size or 1)]


class AddUp(Stage):
    in_order = True

    def __init__(self, task: Task, plan: Plan) -> None:
        assert isinstance(task.operation, RunningTotal)
        self._is_computed = task.operation.is_computed
        self._task, self._group, self._size = task, plan.group, task.size()
        self._states: dict[Key, list[list[float]]] = {}

    def apply(self, block: Block) -> Block:
        task, size, known = self._task, self._size, len(self._states)
        column = block.column_of(task.arguments[0])
        if not block.rows:
            return task.done(block, [column])
        groups = block.columns[self._group] if self._group else None
        by_size = rows_by_size(block, [column], block.rows & ~column.absent)
        misfits = block.rows & ~column.absent & ~by_size.get((size,), 0)
        usable = column.without(misfits, ())
        if block.in_arrays:
            from gmcalc.fast.earlier_rows import running_totals

            totals, starts, infinite = running_totals(
                usable, groups, block, self._states, size, self._is_computed
            )
        else:
            totals, starts, infinite = self._by_rows(usable, groups, block)
        diagnostics = [*passed_over(column), *limit_diagnostics(groups, starts, known)]
        for rows, message in (
            (misfits, "cumsum's values are not all of one size"),
            (infinite, NOT_FINITE),
        ):
            diagnostics.append(task.diagnostic(BAD, rows, 0, lambda _, text=message: text))  # type: ignore[misc]
        bad = column.rows_that_are(BAD) | column.rows_that_are(FATAL) | misfits | infinite
        return task.done(block, [totals.without(bad, diagnostics)])

    def _by_rows(
        self, column: Column, groups: Column | None, block: Block
    ) -> tuple[Column, list[int], int]:
        """The totals, the rows at which groups start, and those whose totals are not finite."""
        rows, states, size = in_order(block.rows), self._states, self._size
        totals: list[Any] = [None] * block.count
        starts, infinite = [], []
        keys = groups.take(rows) if groups else [()] * len(rows)
        for row, key, value in zip(rows, keys, column.take(rows), strict=True):
            if key not in states:
                states[key] = no_total(size)
                starts.append(row)
            totals[row] = total = added(states[key], value, size, self._is_computed)
            if not all(abs(part) < INFINITY for part in (total if size_of(total) else [total])):
                infinite.append(row)
        return Column(totals), starts, set_of(infinite)
