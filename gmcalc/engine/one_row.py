"""Evaluating calculations one row at a time, where a block for each row would be too slow.

This gives only values. The usual stages find the errors and warnings.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from operator import itemgetter
from typing import Any

from gmcalc.blocks.block import Key
from gmcalc.core.errors import InputError, NoAnswer
from gmcalc.engine.running_totals import RunningSum
from gmcalc.engine.stage import Examples
from gmcalc.plan.plan import Argument, Constant, Result
from gmcalc.plan.row_operations import Choose, FillGaps, RunningTotal
from gmcalc.values.numbers import NAN
from gmcalc.values.vec import Vec, size_of, spread


class RowProgram:
    """A row program extends a list of given values with each result. None is an empty value."""

    def __init__(
        self, given: Sequence[Argument], results: Sequence[Result], examples: Examples
    ) -> None:
        self._slots = {argument: slot for slot, argument in enumerate([*given, *results])}
        self.key: Key = ()  # Running totals use this --by group.
        self.last_error = ""
        self._steps = [self._step(result, size_of(examples(result))) for result in results]

    def getter(self, wanted: Sequence[Argument]) -> Callable[[list[Any]], Sequence[Any]]:
        """Return a function that picks these values from a row."""
        slots = [self._slots[each] for each in wanted]
        return itemgetter(*slots) if len(slots) > 1 else itemgetter(slice(slots[0], slots[0] + 1))

    def complete(self, row: list[Any]) -> list[Any]:
        """Append the results to the row. Call this in a CheckContext, which absorbs warnings."""
        for step in self._steps:
            try:
                row.append(step(row))
            except (InputError, NoAnswer) as error:
                self.last_error = str(error)
                row.append(None)
            except (ArithmeticError, TypeError, ValueError):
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
        return self._calculating(result)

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
