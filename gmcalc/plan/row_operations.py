"""Operations that depend on missing values or on earlier rows. Each has its own stage."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

from gmcalc.core.errors import InputError
from gmcalc.plan.plan import Argument, Calculation, Operation
from gmcalc.plan.quantities import Quantity, alike
from gmcalc.values.vec import size_of, stand_in


class FillGaps(Operation):
    """This gives its first argument. Where that is empty, it gives its second, or else NaN."""

    def example(self, arguments: Sequence[object], index: int) -> object:
        sizes = sorted({*map(size_of, arguments)} - {0})
        if len(sizes) > 1:
            raise InputError(f"prev has vectors of {sizes[0]} and {sizes[1]} components")
        return max(reversed(arguments), key=size_of)


class Choose(Operation):
    """This gives its second argument if its first is 1, or else its third. Only that can fail."""

    def __init__(self, shared_size: Callable[[Sequence[Any]], int]) -> None:
        self._shared_size = shared_size

    def example(self, arguments: Sequence[object], index: int) -> object:
        size = self._shared_size(arguments[1:])
        return stand_in(size) if size else arguments[1]

    def quantity(self, arguments: Sequence[Quantity], index: int) -> Quantity:
        return alike(arguments[1:])


class RunningTotal(Operation):
    """The running sum of its argument, over the rows that have a value."""

    by_group = True

    def __init__(self, is_computed: bool = False) -> None:
        self.is_computed = is_computed  # Its terms may have rounding noise.

    def example(self, arguments: Sequence[object], index: int) -> object:
        return stand_in(size_of(arguments[0]))


class Remembering(Calculation):
    """The previous value of a result that may be defined later, or in terms of this."""

    def __init__(self, remembered: Callable[[], Argument]) -> None:
        self.operation = Previous(skips_empty=True)
        self._remembered = remembered

    @cached_property
    def arguments(self) -> tuple[Argument, ...]:  # type: ignore[override]
        return (self._remembered(),)

    def with_arguments(self, changed: Callable[[Argument], Argument]) -> Calculation:
        return Remembering(lambda: changed(self.arguments[0]))


def feedback_among(recalls: Sequence[Calculation]) -> frozenset[Calculation]:
    """Return the calculations that depend on their own results, or lie between two that do."""
    reached = {recall: _reached_from(recall) for recall in recalls}
    looping = {recall for recall in recalls if recall in reached[recall]}
    feeding = {each for recall in looping for each in reached[recall]}
    return frozenset(each for each in recalls if each in feeding and reached[each] & looping)


def _reached_from(start: Calculation) -> set[Calculation]:
    found: set[Calculation] = set()
    waiting = [start]
    while waiting:
        for earlier in waiting.pop().earlier():
            if earlier not in found:
                found.add(earlier)
                waiting.append(earlier)
    return found


class Previous(Operation):
    """The previous row's value of its argument, within each --by group."""

    by_group = True

    def __init__(self, skips_empty: bool = False) -> None:
        """With `skips_empty`, the previous row is the last one that has a value."""
        self.skips_empty = skips_empty

    def example(self, arguments: Sequence[object], index: int) -> object:
        return arguments[0]
