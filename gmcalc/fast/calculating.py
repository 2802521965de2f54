"""Run one calculation on whole columns. The row lane handles rows that don't fit the arrays."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import product
from typing import Any, TypeAlias, cast

import numpy as np

from gmcalc.blocks.block import Block
from gmcalc.blocks.column import Column
from gmcalc.blocks.diagnostic import Diagnostic
from gmcalc.blocks.rowsets import RowSet, in_order, set_of, union
from gmcalc.core.errors import InputError, NoAnswer
from gmcalc.core.severities import BAD, UNANSWERED, WARNING
from gmcalc.engine.stage import Task
from gmcalc.fast.arrays import in_row
from gmcalc.fast.columns import ArrayColumn, ArrayFiller, mask_of, merged, set_where
from gmcalc.plan.whole_numbers import holds_int
from gmcalc.values.checks import CheckContext, fill
from gmcalc.values.nesting import leaves
from gmcalc.values.numbers import Truth

RowLane: TypeAlias = Callable[[Block, RowSet], list[Column]]


def calculate_columns(task: Task, block: Block, rows: RowSet, by_rows: RowLane) -> list[Column]:
    """Calculate these rows, and return a column for each of the task's results."""
    inputs = [cast(ArrayColumn, block.column_of(each)) for each in task.arguments]
    odd_rows = union(each.odd_rows for each in inputs)
    may_repeat = not (task.operation.takes_arrays or odd_rows) and len(task.results) == 1
    if may_repeat and (column := _by_distinct_values(inputs, block, rows, by_rows)):
        return [column]
    one_by_one = rows & odd_rows if task.operation.takes_arrays else rows
    context = ArrayCheckContext(task, block, by_rows)
    values: Sequence[Any] = [None] * len(task.results)
    try:
        if rows & ~one_by_one:
            with np.errstate(all="ignore"), context:
                values = _for_each_choice(task, inputs, rows & ~one_by_one, context)
        one_by_one |= context.deferred
        if holds_int(tuple(values)):  # No array can hold a constant such as 2^60 + 1.
            one_by_one, values = rows, [None] * len(values)
    except (InputError, NoAnswer, ZeroDivisionError, OverflowError):
        # The error affects every row. The row lane gives each row its own message.
        one_by_one, context = rows, ArrayCheckContext(task, block, by_rows)
    absent = union(
        diagnostic.rows for diagnostic in context.diagnostics if diagnostic.severity != WARNING
    )
    if not one_by_one:
        return [ArrayColumn(value, absent, context.diagnostics) for value in values]

    columns: list[Column] = []
    for value, redone in zip(values, by_rows(block, one_by_one), strict=True):
        odd = {row: redone.values[row] for row in in_order(one_by_one & ~redone.absent)}
        diagnostics = [*context.diagnostics, *redone.diagnostics]
        arrays, odd = _with_numbers_merged(value, odd, block.count)
        columns.append(ArrayColumn(arrays, absent | redone.absent, diagnostics, odd))
    return columns


def _by_distinct_values(
    inputs: Sequence[ArrayColumn], block: Block, rows: RowSet, by_rows: RowLane
) -> Column | None:
    """Where only one array varies, as a lookup's key does, calculate each of its values once."""
    arrays = [leaf for each in inputs for leaf in leaves(each.values) if np.ndim(leaf)]
    if len(arrays) != 1 or arrays[0].dtype == object:
        return None
    numbers = np.flatnonzero(mask_of(rows, block.count))
    _, firsts, which = np.unique(arrays[0][numbers], return_index=True, return_inverse=True)
    (column,) = by_rows(block, set_of(numbers[firsts].tolist()))
    if column.diagnostics:  # Each row must have its own.
        return None
    filler = ArrayFiller(block.count)
    filler.put_each(numbers, [column.values[row] for row in numbers[firsts].tolist()], which)
    return ArrayColumn(filler.values, odd=filler.odd)


def _with_numbers_merged(value: Any, odd: dict[int, Any], count: int) -> tuple[Any, dict[int, Any]]:
    """Move the odd rows into the array if all are plain numbers, so later stages stay in bulk."""
    is_numbers = isinstance(value, np.ndarray) and value.ndim == 1 and value.dtype == float
    if not (is_numbers or value is None) or set(map(type, odd.values())) != {float}:
        return value, odd
    numbers = np.full(count, np.nan) if value is None else value.copy()
    numbers[list(odd)] = list(odd.values())
    return numbers, {}


def _for_each_choice(
    task: Task, inputs: Sequence[ArrayColumn], rows: RowSet, context: ArrayCheckContext
) -> tuple[Any, ...]:
    """Call the formula once for each combination of choices, since it branches with `if`."""
    results: tuple[Any, ...] = ()
    for variants in product(*map(_variants, inputs)):
        chosen = rows
        for _, where in variants:
            chosen &= where
        if not chosen:
            continue
        arguments = [value for value, _ in variants]
        context.alive = chosen
        value = task.function_for(arguments)(*arguments)
        found = (value,) if len(task.results) == 1 else cast(tuple[object, ...], value)
        results = merged(mask_of(chosen, context.count), found, results) if results else found
    return results


def _variants(column: ArrayColumn) -> list[tuple[Any, RowSet]]:
    """Return each value to pass for the column, with the rows that it applies to."""
    if not column.choices:
        return [(column.values, ~0)]
    variants = [(choice, set_where(column.values == choice)) for choice in column.choices]
    return [(choice, rows) for choice, rows in variants if rows]


class ArrayCheckContext(CheckContext):
    """Records errors for each row. A row leaves `alive` where the row lane would raise."""

    def __init__(self, task: Task, block: Block, by_rows: RowLane) -> None:
        super().__init__()
        self.count = block.count
        self.alive: RowSet = 0
        self.deferred: RowSet = 0
        self.diagnostics: list[Diagnostic] = []
        self._task, self._block, self._by_rows = task, block, by_rows

    def refuse(self, rows: Truth, message: str, values: tuple[object, ...]) -> None:
        self.alive &= ~self._record(BAD, rows, message, values)

    def give_up(self, rows: Truth, message: str, values: tuple[object, ...]) -> None:
        self.alive &= ~self._record(UNANSWERED, rows, message, values)

    def defer(self, rows: Truth) -> None:
        self.deferred |= self.alive & set_where(np.broadcast_to(rows, self.count))
        self.alive &= ~self.deferred

    def warn(self, rows: Truth, message: str, values: tuple[object, ...]) -> None:
        self._record(WARNING, rows, message, values)

    def _record(
        self, severity: str, rows: Truth, message: str, values: tuple[object, ...]
    ) -> RowSet:
        block, by_rows = self._block, self._by_rows
        topic = message if severity == WARNING else ""

        def message_at(row: int) -> str:
            """Ask the row lane, since only a raised error gains the place where it happened."""
            for diagnostic in by_rows(block, 1 << row)[0].diagnostics:
                if (diagnostic.severity, diagnostic.topic) == (severity, topic):
                    return diagnostic.message_at(row)
            return fill(message, in_row(values, row))

        if affected := self.alive & set_where(np.broadcast_to(rows, self.count)):
            self.diagnostics.append(
                self._task.diagnostic(severity, affected, len(self.diagnostics), message_at, topic)
            )
        return affected
