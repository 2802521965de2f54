"""The built-in calls that are no plain function of numbers."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from gmcalc.core.checks import require
from gmcalc.plan.colour_columns import ColourColumn
from gmcalc.plan.expressions.operations import counts_as_whole, numeral, require_bits
from gmcalc.plan.expressions.terms import ALIKE, CLOCK_PART, DIRECTION, TEXT, TRUTH, Application
from gmcalc.plan.expressions.tokens import Place
from gmcalc.plan.plan import Operation
from gmcalc.plan.row_operations import RunningTotal
from gmcalc.types.colours import COLOUR
from gmcalc.values.colours import Colour
from gmcalc.values.numbers import LARGEST_EXACT, where
from gmcalc.values.numeral import plain
from gmcalc.values.text import digits
from gmcalc.values.vec import Vec, size_of


class AsText(Application):
    """A whole number in another base."""

    def __init__(self, place: Place, arity: int, form: tuple[str, int]) -> None:
        super().__init__(place, arity)
        self._prefix, self._base = form

    def result_type(self, types: Sequence[str]) -> str:
        super().result_type(types)
        return TEXT

    def example(self, arguments: Sequence[Any], index: int) -> Any:
        if size_of(arguments[0]):
            raise self.place.error("this needs a whole number, not a vector")
        return ""

    def function_for(self, arguments: Sequence[Any], indexes: Sequence[int]) -> Callable[..., Any]:

        def spelled(value: Any) -> Any:
            number = plain(value)
            require_bits(number, self.place)
            require(
                number >= 0, "{} is negative: mask it first, as in x & 0xFF{}", number, self.place
            )
            usable = (number >= 0) & (number < LARGEST_EXACT)
            return self._prefix + digits(where(usable, number, 0.0), 1, self._base)

        self.example(arguments, 0)
        return spelled


class AsColour(ColourColumn, Application):
    """Makes a colour of a command's operand, which may be a number or a vector."""

    keeps_spelling = True

    def __init__(self, place: Place) -> None:
        super().__init__(place, 1)

    def example(self, arguments: Sequence[Any], index: int) -> Any:
        if size_of(arguments[0]) not in (0, *COLOUR.sizes):
            raise self.place.error("a colour must be a vector of 3 or 4")
        return Colour.of_number(0.0)

    def function_for(self, arguments: Sequence[Any], indexes: Sequence[int]) -> Callable[..., Any]:
        self.example(arguments, 0)
        return super().function_for(arguments, indexes)

    def colour_of(self, value: Any) -> Colour:
        if isinstance(value, Vec):
            parts = [numeral(plain(part), counts_as_whole(part)) for part in value]
            return Colour.of_numerals(parts)
        return value if isinstance(value, Colour) else Colour.of_number(plain(value))


class OnRows(Application):
    """An operation that has its own stage."""

    units, alike_operands, keeps_unit = ALIKE, (0,), True

    def __init__(
        self, place: Place, arity: int, operation: Operation, cleans: bool = False
    ) -> None:
        super().__init__(place, arity)
        self._operation = operation
        self.cleans = self.keeps_digits = cleans
        self.keeps_spelling = arity == 2

    def result_type(self, types: Sequence[str]) -> str:
        is_start = len(types) == 2
        if is_start and DIRECTION in types and TEXT not in types:
            return types[types.index(DIRECTION)]
        return types[1] if is_start and types[1] in (TEXT, TRUTH) else super().result_type(types)

    def for_operands(self, computed: Sequence[bool], types: Sequence[str]) -> Operation:
        if not isinstance(self._operation, RunningTotal):
            return self._operation
        if types[0] == CLOCK_PART:
            raise self.place.error("a clock's part has no sum: add up the field total instead")
        return RunningTotal(computed[0])
