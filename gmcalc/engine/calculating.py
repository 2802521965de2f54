"""The stage that does one calculation, and the row lane, which defines what that means."""

from collections.abc import Callable, Sequence
from typing import Any

from gmcalc.blocks.block import Block
from gmcalc.blocks.column import Column, absent_from, diagnostics_on
from gmcalc.blocks.diagnostic import Diagnostic
from gmcalc.blocks.rowsets import RowSet, in_order, set_of
from gmcalc.core.errors import InputError, LimitError, NoAnswer
from gmcalc.core.severities import BAD, UNANSWERED, WARNING
from gmcalc.engine.stage import Stage, Task
from gmcalc.plan.plan import Constant
from gmcalc.values.checks import NOT_FINITE, CheckContext, fill
from gmcalc.values.numbers import Truth

LAST = float("inf")  # This sorts a diagnostic after all of a calculation's warnings.


class Calculate(Stage):
    def __init__(self, task: Task) -> None:
        self._task = task

    def apply(self, block: Block) -> Block:
        task = self._task
        given = [block.columns[each] for each in task.arguments if not isinstance(each, Constant)]
        absent, diagnostics = absent_from(given), diagnostics_on(given)
        rows = block.rows & ~absent
        if block.in_arrays:
            from gmcalc.fast.calculating import calculate_columns

            columns = calculate_columns(task, block, rows, self._by_rows)
        else:
            columns = self._by_rows(block, rows)
        return task.done(
            block, [each.without(absent, [*diagnostics, *each.diagnostics]) for each in columns]
        )

    def _by_rows(self, block: Block, wanted: RowSet) -> list[Column]:
        task, rows = self._task, in_order(wanted)
        arguments = [
            [each.value] * len(rows)
            if isinstance(each, Constant)
            else block.columns[each].take(rows)
            for each in task.arguments
        ]
        function = self._function(arguments, block.sizes_vary or block.in_arrays)
        values: list[Any] = [None] * block.count
        errors, reasons, context = {}, {}, RowCheckContext()
        by_row = zip(*arguments, strict=True) if arguments else [()] * len(rows)
        with context:
            for context.row, row_arguments in zip(rows, by_row, strict=True):
                try:
                    values[context.row] = function(*row_arguments)
                except LimitError:
                    raise
                except InputError as error:
                    errors[context.row] = str(error)
                except NoAnswer as reason:
                    reasons[context.row] = str(reason)
                except (ZeroDivisionError, OverflowError):  # Arrays give an infinity here.
                    errors[context.row] = NOT_FINITE

        diagnostics = context.diagnostics(task)
        for severity, messages in (BAD, errors), (UNANSWERED, reasons):
            if messages:
                diagnostics.append(
                    task.diagnostic(severity, set_of(messages), LAST, messages.__getitem__)
                )
        absent = set_of(errors) | set_of(reasons)
        if len(task.results) == 1:
            return [Column(values, absent, diagnostics)]
        nothing = (None,) * len(task.results)
        by_result = zip(*[row or nothing for row in values], strict=True)
        return [Column(each, absent, diagnostics) for each in by_result]

    def _function(
        self, arguments: Sequence[Sequence[Any]], sizes_vary: bool
    ) -> Callable[..., object]:
        function_for = self._task.function_for
        if all(arguments) and not sizes_vary:
            try:
                return function_for([column[0] for column in arguments])
            except InputError:
                pass  # Each row will report the error with its own values.
        return lambda *values: function_for(values)(*values)


class RowCheckContext(CheckContext):
    """This context records which row each warning is about."""

    def __init__(self) -> None:
        super().__init__()
        self.row = 0
        self._by_row: dict[int, dict[str, tuple[object, ...]]] = {}

    def warn(self, rows: Truth, message: str, values: tuple[object, ...]) -> None:
        self._by_row.setdefault(self.row, {}).setdefault(message, values)

    def diagnostics(self, task: Task) -> list[Diagnostic]:
        found: dict[tuple[int, str], list[int]] = {}
        for row, warnings in self._by_row.items():
            for step, message in enumerate(warnings):
                found.setdefault((step, message), []).append(row)
        return [
            task.diagnostic(WARNING, set_of(rows), step, self._message_for(message), topic=message)
            for (step, message), rows in found.items()
        ]

    def _message_for(self, message: str) -> Callable[[int], str]:
        return lambda row: fill(message, self._by_row[row][message])
