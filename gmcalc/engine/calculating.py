"""The stage that does one calculation, and the row lane, which defines what that means."""

from __future__ import annotations

from gmcalc.blocks import BAD, UNANSWERED, WARNING, Column, absent_from, remarks_on
from gmcalc.blocks.rowsets import RowSet, in_order, set_of
from gmcalc.core.checks import NOT_FINITE, Ledger, fill
from gmcalc.core.errors import InputError, NoAnswer
from gmcalc.engine import Stage
from gmcalc.plan import Constant

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from gmcalc.blocks import Block
    from gmcalc.blocks.remarks import Remark
    from gmcalc.core.values.numbers import Truth
    from gmcalc.engine import Task

LAST = float("inf")  # in a remark's order, for what comes after all of a calculation's warnings


class Calculate(Stage):
    def __init__(self, task: Task) -> None:
        self._task = task

    def apply(self, block: Block) -> Block:
        task = self._task
        given = [block.columns[each] for each in task.arguments if not isinstance(each, Constant)]
        absent, remarks = absent_from(given), remarks_on(given)
        rows = block.rows & ~absent
        if block.in_arrays:
            from gmcalc.engine.columns.calculating import calculate_columns

            columns = calculate_columns(task, block, rows, self._by_rows)
        else:
            columns = self._by_rows(block, rows)
        return task.done(
            block, [each.without(absent, [*remarks, *each.remarks]) for each in columns]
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
        faults, reasons, ledger = {}, {}, RowLedger()
        by_row = zip(*arguments, strict=True) if arguments else [()] * len(rows)
        with ledger:
            for ledger.row, row_arguments in zip(rows, by_row, strict=True):
                try:
                    values[ledger.row] = function(*row_arguments)
                except InputError as error:
                    faults[ledger.row] = str(error)
                except NoAnswer as reason:
                    reasons[ledger.row] = str(reason)
                except (ZeroDivisionError, OverflowError):  # where arrays give an infinity
                    faults[ledger.row] = NOT_FINITE

        remarks = ledger.remarks(task)
        for sort, messages in (BAD, faults), (UNANSWERED, reasons):
            if messages:
                remarks.append(task.remark(sort, set_of(messages), LAST, messages.__getitem__))
        absent = set_of(faults) | set_of(reasons)
        if len(task.results) == 1:
            return [Column(values, absent, remarks)]
        nothing = (None,) * len(task.results)
        by_result = zip(*[row or nothing for row in values], strict=True)
        return [Column(each, absent, remarks) for each in by_result]

    def _function(self, arguments: Sequence[Sequence[Any]], sizes_vary: bool) -> Callable[..., Any]:
        function_for = self._task.function_for
        if all(arguments) and not sizes_vary:
            try:
                return function_for([column[0] for column in arguments])
            except InputError:
                pass  # each row is to report it, in its own words
        return lambda *values: function_for(values)(*values)


class RowLedger(Ledger):
    """Notes which row each warning is about."""

    def __init__(self) -> None:
        super().__init__()
        self.row = 0
        self._by_row: dict[int, dict[str, tuple[object, ...]]] = {}

    def warn(self, rows: Truth, message: str, values: tuple[object, ...]) -> None:
        self._by_row.setdefault(self.row, {}).setdefault(message, values)

    def remarks(self, task: Task) -> list[Remark]:
        found: dict[tuple[int, str], list[int]] = {}
        for row, warnings in self._by_row.items():
            for step, message in enumerate(warnings):
                found.setdefault((step, message), []).append(row)
        return [
            task.remark(WARNING, set_of(rows), step, self._filler(message), topic=message)
            for (step, message), rows in found.items()
        ]

    def _filler(self, message: str) -> Callable[[int], str]:
        return lambda row: fill(message, self._by_row[row][message])
