"""The stage of `assert`. A row fails if the condition is false, or can't be worked out."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from gmcalc.blocks.block import Block
from gmcalc.blocks.column import Column
from gmcalc.blocks.diagnostic import Diagnostic
from gmcalc.blocks.rowsets import RowSet, union
from gmcalc.core.errors import listed, printable, quoted
from gmcalc.core.severities import BAD, EMPTY, FATAL, WARNING
from gmcalc.engine.previous import AFTER_GAP
from gmcalc.engine.stage import Stage, Task
from gmcalc.plan.row_operations import Check
from gmcalc.values.checks import shown
from gmcalc.values.digits import LongNumeral, as_double
from gmcalc.values.numeral import plain

FAILED_CHECK = "failed check"


class Assert(Stage):
    def __init__(self, task: Task) -> None:
        assert isinstance(task.operation, Check)
        self._task, self._check = task, task.operation

    def apply(self, block: Block) -> Block:
        truths, *compared = map(block.column_of, self._task.arguments)
        truths = truths.settled(block.rows)
        false = block.rows & ~truths.absent & ~truths.true_rows(block.rows, block.count)
        diagnostics = [self._failure(false, partial(self._why_false, compared))]
        for each in truths.diagnostics:
            if each.severity in (FATAL, BAD, WARNING):
                diagnostics.append(each)
            elif each.severity != EMPTY or each.topic == AFTER_GAP:  # A first row is excused.
                failure = self._failure(each.rows, partial(self._why_unchecked, each))
                diagnostics.append(failure._replace(heading=each.heading))
        failed = union(each.rows for each in diagnostics if each.severity != WARNING)
        return self._task.done(block, [block.constant(1.0).without(failed, diagnostics)])

    def _failure(self, rows: RowSet, message_at: Callable[[int], str]) -> Diagnostic:
        return self._task.diagnostic(FATAL, rows, 0, message_at, FAILED_CHECK)

    def _why_false(self, compared: Sequence[Column], row: int) -> str:
        values = [
            f"{printable(text)} is {quoted(value) if isinstance(value, str) else _shown(value)}"
            for text, column in zip(self._check.compared, compared, strict=True)
            for value in column.take([row])
            if value is not None
        ]
        failure = f"assert {printable(self._check.condition)} fails"
        return f"{failure}: {listed(values, 'and')}" if values else failure

    def _why_unchecked(self, cause: Diagnostic, row: int) -> str:
        reason = cause.message_at(row) or "the row before has no value"
        return f"assert {printable(self._check.condition)} can't be checked: {reason}"


def _shown(value: Any) -> str:
    if isinstance(value, LongNumeral):
        value = as_double(value)
    return "blank" if value != value else shown(plain(value))
