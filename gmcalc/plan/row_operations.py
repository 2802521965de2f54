"""Operations that depend on missing values or on earlier rows. Each has its own stage."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

from gmcalc.core.errors import InputError
from gmcalc.plan.plan import Argument, Calculation, Operation
from gmcalc.plan.quantities import Quantity, alike
from gmcalc.values.items import Items
from gmcalc.values.vec import size_of, stand_in


class FillGaps(Operation):
    """This gives its first argument. Where that is empty, it gives its second, or else NaN."""

    def __init__(self, only_unanswered: bool = False) -> None:
        self.only_unanswered = only_unanswered  # What is missing then stays so, as under --default.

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
        items = [each.example for each in arguments[1:] if isinstance(each, Items)]
        if len(set(map(size_of, items))) > 1:
            raise InputError("the items of these two lists are not of one size")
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

    is_recall = True

    def __init__(self, remembered: Callable[[], Argument]) -> None:
        self.operation = Previous(skips_empty=True)
        self._remembered = remembered

    @cached_property
    def arguments(self) -> tuple[Argument, ...]:  # type: ignore[override]
        return (self._remembered(),)

    def with_arguments(self, changed: Callable[[Argument], Argument]) -> Calculation:
        return Remembering(lambda: changed(self.arguments[0]))


class Previous(Operation):
    """The previous row's value of its argument, within each --by group."""

    by_group = True

    def __init__(self, skips_empty: bool = False) -> None:
        """With `skips_empty`, the previous row is the last one that has a value."""
        self.skips_empty = skips_empty

    def example(self, arguments: Sequence[object], index: int) -> object:
        return arguments[0]


class Check(Operation):
    """An `assert`. Its arguments are the condition, and then the values that it compares."""

    def __init__(self, condition: str, compared: Sequence[str]) -> None:
        """Both are the texts as they were written."""
        self.condition = condition
        self.compared = compared

    def example(self, arguments: Sequence[object], index: int) -> object:
        return 0.0
