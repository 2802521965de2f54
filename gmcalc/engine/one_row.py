"""Evaluating calculations one row at a time, where a block for each row would be too slow.

This gives only values. The usual stages find the errors and warnings.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from operator import itemgetter
from typing import Any

from gmcalc.blocks.block import Block, Key
from gmcalc.core.errors import InputError, LimitError, NoAnswer
from gmcalc.core.severities import BAD, EMPTY, FATAL, UNANSWERED
from gmcalc.engine.running_totals import RunningSum
from gmcalc.engine.stage import Examples, Stage, through
from gmcalc.plan.goal import Seek
from gmcalc.plan.lists import MakeList
from gmcalc.plan.loops import Loop
from gmcalc.plan.plan import COLUMN, Argument, Constant, Input, Result, plan_for_value, result_of
from gmcalc.plan.row_operations import Choose, FillGaps, RunningTotal
from gmcalc.types.type import Type
from gmcalc.values.items import Gap
from gmcalc.values.numbers import NAN
from gmcalc.values.vec import Vec, size_of, spread


class RowProgram:
    """A row program extends a list of given values with each result. None is an empty value."""

    def __init__(
        self,
        given: Sequence[Argument],
        results: Sequence[Result],
        examples: Examples,
        stages_for: Callable[..., list[Stage]],
    ) -> None:
        self._slots = {argument: slot for slot, argument in enumerate([*given, *results])}
        self.key: Key = ()  # Running totals use this --by group.
        self.last_error = ""
        self._has_failed = False  # A step has failed in this row.
        self._examples, self._stages_for = examples, stages_for
        self._steps = [self._step(result, size_of(examples(result))) for result in results]

    def getter(self, wanted: Sequence[Argument]) -> Callable[[list[Any]], Sequence[Any]]:
        """Return a function that picks these values from a row."""
        slots = [self._slots[each] for each in wanted]
        return itemgetter(*slots) if len(slots) > 1 else itemgetter(slice(slots[0], slots[0] + 1))

    def complete(self, row: list[Any]) -> list[Any]:
        """Append the results to the row. Call this in a CheckContext, which absorbs warnings."""
        self._has_failed = False
        for step in self._steps:
            try:
                row.append(step(row))
            except LimitError:
                raise
            except (InputError, NoAnswer) as error:
                self.last_error, self._has_failed = str(error), True
                row.append(None)
            except (ArithmeticError, TypeError, ValueError):
                self._has_failed = True
                row.append(None)
        return row

    def _step(self, result: Result, size: int) -> Callable[[list[Any]], Any]:
        """Return a function that calculates the result from the row so far."""
        operation = result.calculation.operation
        first, *others = [self._slots[each] for each in result.calculation.arguments]
        if isinstance(operation, FillGaps):
            return _filling(first, others[0] if others else None, size)
        if isinstance(operation, Choose):
            return _choosing(first, others[0], others[1], size)
        if isinstance(operation, RunningTotal):
            sums: dict[Key, RunningSum] = defaultdict(
                lambda: RunningSum(size, operation.is_computed)
            )
            return lambda row: sums[self.key].add(row[first])
        if isinstance(operation, Loop | MakeList | Seek):
            return self._by_stage(result)
        return self._calculating(result)

    def _by_stage(self, result: Result) -> Callable[[list[Any]], Any]:
        """Return a step that runs the operation's own stage, on a block of one row."""
        operation, arguments = result.calculation.operation, result.calculation.arguments
        examples = {Input(COLUMN, "", Type()): self._examples(each) for each in arguments}
        value, arguments_in = result_of(operation, *examples), self.getter(arguments)
        stages = self._stages_for(plan_for_value(value), lambda: examples)

        def step(row: list[Any]) -> Any:
            block, gap = Block(1, {}), Gap.of(BAD if self._has_failed else EMPTY, self.last_error)
            given = [gap if each is None else each for each in arguments_in(row)]
            columns = [block.column_with_gaps([0], [each]) for each in given]
            block = through(stages, block.adding(dict(zip(examples, columns, strict=True))))
            column = block.columns[value].settled(1)
            for each in column.diagnostics:
                if each.severity in (FATAL, BAD, UNANSWERED):
                    raise NoAnswer(each.message_at(0))
            return column.values[0]

        return step

    def _calculating(self, result: Result) -> Callable[[list[Any]], Any]:
        operation, arguments = result.calculation.operation, result.calculation.arguments
        function, arguments_in = None, self.getter(arguments)
        # A constant may be None, for an option that was not given.
        varying = [self._slots[each] for each in arguments if not isinstance(each, Constant)]

        def step(row: list[Any]) -> Any:
            nonlocal function
            for slot in varying:
                if row[slot] is None:
                    return None
            if function is None:
                function = operation.function_for(arguments_in(row), [result.index])
            return function(*arguments_in(row))

        if len(arguments) != 2:
            return step
        first, second = [self._slots[each] for each in arguments]

        def step_on_two(row: list[Any]) -> Any:
            """Do the same as `step`, but faster, since most steps are binary operators."""
            a, b = row[first], row[second]
            return step(row) if function is None or a is None or b is None else function(a, b)

        return step_on_two


def _filling(slot: int, filler: int | None, size: int) -> Callable[[list[Any]], Any]:
    def step(row: list[Any]) -> Any:
        value = row[slot]
        if value is None:
            value = NAN if filler is None else row[filler]
        return value if type(value) is Vec else spread(value, size)

    return step


def _choosing(test: int, if_true: int, if_false: int, size: int) -> Callable[[list[Any]], Any]:
    def step(row: list[Any]) -> Any:
        if row[test] is None:
            return None
        return spread(row[if_true if row[test] else if_false], size)

    return step
