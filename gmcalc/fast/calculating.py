"""One calculation on whole columns. Rows that don't fit the arrays are done by the row lane."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import product
from typing import Any, TypeAlias, cast

import numpy as np

from gmcalc.blocks.block import Block
from gmcalc.blocks.column import Column
from gmcalc.blocks.diagnostic import BAD, UNANSWERED, WARNING, Diagnostic
from gmcalc.blocks.rowsets import RowSet, in_order, union
from gmcalc.core.checks import CheckContext, fill
from gmcalc.core.errors import InputError, NoAnswer
from gmcalc.engine.stage import Task
from gmcalc.fast.arrays import in_row
from gmcalc.fast.columns import ArrayColumn, mask_of, merged, set_where
from gmcalc.plan.plan import Constant
from gmcalc.values.numbers import Truth

RowLane: TypeAlias = Callable[[Block, RowSet], list[Column]]


def calculate_columns(task: Task, block: Block, rows: RowSet, by_rows: RowLane) -> list[Column]:
    """A column for each of the task's results, worked out in these rows."""
    given = [
        ArrayColumn(each.value)
        if isinstance(each, Constant)
        else cast(ArrayColumn, block.columns[each])
        for each in task.arguments
    ]
    singly = rows & union(each.odd_rows for each in given) if task.operation.takes_arrays else rows
    context = ArrayCheckContext(task, block, by_rows)
    values: Sequence[Any] = [None] * len(task.results)
    try:
        if rows & ~singly:
            with np.errstate(all="ignore"), context:
                values = _for_each_choice(task, given, rows & ~singly, context)
        singly |= context.deferred
    except (InputError, NoAnswer, ZeroDivisionError, OverflowError):
        # Something is wrong with all the rows at once, and each is to say so in its own words.
        singly, context = rows, ArrayCheckContext(task, block, by_rows)
    absent = union(
        diagnostic.rows for diagnostic in context.diagnostics if diagnostic.severity != WARNING
    )
    if not singly:
        return [ArrayColumn(value, absent, context.diagnostics) for value in values]

    columns: list[Column] = []
    for value, redone in zip(values, by_rows(block, singly), strict=True):
        odd = {row: redone.values[row] for row in in_order(singly & ~redone.absent)}
        diagnostics = [*context.diagnostics, *redone.diagnostics]
        columns.append(ArrayColumn(value, absent | redone.absent, diagnostics, odd))
    return columns


def _for_each_choice(
    task: Task, given: Sequence[ArrayColumn], rows: RowSet, context: ArrayCheckContext
) -> tuple[Any, ...]:
    """A formula branches on a choice with a plain `if`, so it is given one at a time."""
    results: tuple[Any, ...] = ()
    for ways in product(*map(_ways, given)):
        chosen = rows
        for _, where in ways:
            chosen &= where
        if not chosen:
            continue
        arguments = [value for value, _ in ways]
        context.alive = chosen
        found = task.function_for(arguments)(*arguments)
        found = (found,) if len(task.results) == 1 else found
        results = merged(mask_of(chosen, context.count), found, results) if results else found
    return results


def _ways(column: ArrayColumn) -> list[tuple[Any, RowSet]]:
    """Each value that the column is to be given as, with the rows that it is for."""
    if not column.choices:
        return [(column.values, ~0)]
    ways = [(choice, set_where(column.values == choice)) for choice in column.choices]
    return [(choice, rows) for choice, rows in ways if rows]


class ArrayCheckContext(CheckContext):
    """A row that is bad or has no answer stops being `alive`, just as on floats it would raise."""

    def __init__(self, task: Task, block: Block, by_rows: RowLane) -> None:
        super().__init__()
        self.count = block.count
        self.alive: RowSet = 0
        self.deferred: RowSet = 0
        self.diagnostics: list[Diagnostic] = []
        self._task, self._block, self._by_rows = task, block, by_rows

    def refuse(self, rows: Truth, message: str, values: tuple[object, ...]) -> None:
        self.alive &= ~self._note(BAD, rows, message, values)

    def give_up(self, rows: Truth, message: str, values: tuple[object, ...]) -> None:
        self.alive &= ~self._note(UNANSWERED, rows, message, values)

    def defer(self, rows: Truth) -> None:
        self.deferred |= self.alive & set_where(np.broadcast_to(rows, self.count))
        self.alive &= ~self.deferred

    def warn(self, rows: Truth, message: str, values: tuple[object, ...]) -> None:
        self._note(WARNING, rows, message, values)

    def _note(self, sort: str, rows: Truth, message: str, values: tuple[object, ...]) -> RowSet:
        block, by_rows = self._block, self._by_rows
        topic = message if sort == WARNING else ""

        def message_at(row: int) -> str:
            """The row lane's, since only a fault that raises can be told where it is."""
            for diagnostic in by_rows(block, 1 << row)[0].diagnostics:
                if (diagnostic.severity, diagnostic.topic) == (sort, topic):
                    return diagnostic.message_at(row)
            return fill(message, in_row(values, row))

        if noted := self.alive & set_where(np.broadcast_to(rows, self.count)):
            self.diagnostics.append(
                self._task.diagnostic(sort, noted, len(self.diagnostics), message_at, topic)
            )
        return noted
