"""The operations between an expression's numbers and a command's operands and fields."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from gmcalc.commands.command import Field
from gmcalc.core.errors import InputError, Span
from gmcalc.plan.arithmetic import Rules, counts_as_whole, numeral
from gmcalc.plan.plan import Operation
from gmcalc.plan.quantities import ANGLE, TIME, Quantity
from gmcalc.plan.whole_numbers import refuse_rounding
from gmcalc.types.colours import COLOUR
from gmcalc.types.lists import RootsType
from gmcalc.types.times import column_seconds
from gmcalc.types.truths import TruthType
from gmcalc.types.type import DEGREES, Type
from gmcalc.values.checks import NOT_FINITE, no_answer_if, require
from gmcalc.values.colours import Colour
from gmcalc.values.digits import without_noise
from gmcalc.values.numbers import NAN, Number, Truth, equal, invert, is_finite, where
from gmcalc.values.numeral import plain
from gmcalc.values.trig import degrees_of, to_radians
from gmcalc.values.vec import Vec, per_component, size_of


class AsOperand(Operation):
    """Makes a command's operand of a number or a vector."""

    def __init__(self, type_: Type, rules: Rules, rounds: bool, is_noisy: bool) -> None:
        """A command that `rounds` takes its operands as typed, so it must not see noise."""
        self._type, self._rules = type_, rules
        self._rounds, self._is_noisy = rounds, is_noisy

    def example(self, arguments: Sequence[object], index: int) -> object:
        return arguments[0] if size_of(arguments[0]) else self._type.from_number(0.0, 1.0)

    def function_for(
        self, arguments: Sequence[object], indexes: Sequence[int]
    ) -> Callable[..., object]:
        return self._converted

    def _converted(self, given: object) -> Any:
        type_, value = self._type, plain(given)
        if self._rounds:
            value = per_component(refuse_rounding, value)
            value = without_noise(value) if self._is_noisy else value
        if self._rules.radians and type_.part(size_of(value)).unit == DEGREES:
            value = per_component(lambda angle: degrees_of(angle, type_.periodic), value)
        # A vector keeps its class, which says how its components were labelled.
        return given.of(value) if isinstance(given, Vec) else type_.from_number(value, 1.0)


class AsColour(Operation):
    """Makes a colour of an index, or of a vector whose decimal points give its scale."""

    def __init__(self, span: Span | None) -> None:
        self._span = span

    def example(self, arguments: Sequence[object], index: int) -> object:
        if size_of(arguments[0]) not in (0, *COLOUR.sizes):
            raise InputError("a colour must be a vector of 3 or 4", self._span)
        return Colour.of_number(0.0)

    def function_for(
        self, arguments: Sequence[object], indexes: Sequence[int]
    ) -> Callable[..., object]:
        self.example(arguments, 0)
        if not size_of(arguments[0]):
            return lambda index: Colour.of_number(plain(index))
        return lambda vector: Colour.of_numerals(
            [numeral(plain(part), counts_as_whole(part)) for part in vector]
        )


class FromField(Operation):
    """Makes a number or a vector of a command's field.

    Any further arguments are the operands that the command chose among. The result counts as
    whole if they all do.
    """

    def __init__(self, field: Field, item: int | None, span: Span, rules: Rules) -> None:
        self._field, self._item, self._span, self._rules = field, item, span, rules

    def quantity(self, arguments: Sequence[Quantity], index: int) -> Quantity:
        return arguments[0]

    def example(self, arguments: Sequence[object], index: int) -> object:
        return 0.0 if isinstance(self._field.type, RootsType) else arguments[0]

    def function_for(
        self, arguments: Sequence[object], indexes: Sequence[int]
    ) -> Callable[..., object]:
        return self._as_numerals if self._rules.keeps_points else self._as_numbers

    def _as_numbers(self, value: Any) -> Any:
        type_, span = self._field.type, self._span
        if isinstance(type_, TruthType):
            return where(value, 1.0, 0.0)
        if isinstance(type_, RootsType):
            items = dict(enumerate(value))
            second = items.get(1, NAN)
            is_clear = self._item is not None or invert(equal(second, second))
            require(is_clear, "there are several: choose one with [1], [2] … or max(…){}", span)
            value = items.get(self._item or 0, NAN)
        if isinstance(type_, RootsType) or self._field.optional:
            no_answer_if(invert(equal(value, value)), "no answer: this is empty{}", span)
        return value

    def _as_numerals(self, value: Any, *candidates: Any) -> Any:
        whole: Truth = bool(candidates) or self._field.type.whole
        for candidate in candidates:
            for part in candidate if isinstance(candidate, Vec) else (candidate,):
                whole = whole & counts_as_whole(part)
        return per_component(lambda number: numeral(number, whole), self._as_numbers(value))


def finished_number(value: Any, *_: object) -> Any:
    """Return an expression's result. Any further arguments only have to be present."""
    value = plain(value)
    for part in value if isinstance(value, Vec) else (value,):
        require(is_finite(part), NOT_FINITE)
    return value


def finished_double(value: Any, *_: object) -> Any:
    return per_component(lambda number: number + 0.0, finished_number(value))


def finished_truth(value: Any, *_: object) -> Any:
    return plain(value) > 0


def finished_text(value: Any, *_: object) -> Any:
    return value


class FromUnit(Operation):
    """Converts a time or an angle from the unit of a column's heading to the expression's own."""

    def __init__(self, unit: str, own_unit: str, rules: Rules) -> None:
        self._unit, self._own_unit, self._rules = unit, own_unit, rules

    def quantity(self, arguments: Sequence[Quantity], index: int) -> Quantity:
        return Quantity(TIME if self._own_unit == "s" else ANGLE)

    def example(self, arguments: Sequence[object], index: int) -> object:
        return arguments[0]

    def function_for(
        self, arguments: Sequence[object], indexes: Sequence[int]
    ) -> Callable[..., object]:
        return lambda value: per_component(self._converted, plain(value))

    def _converted(self, number: Number) -> Any:
        if self._own_unit == "s":
            number = column_seconds(number + 0.0, self._unit, self._rules.spelling.fps)
        else:
            number = degrees_of(number, False) if self._unit == "rad" else to_radians(number)
        return numeral(number, False) if self._rules.keeps_points else number
