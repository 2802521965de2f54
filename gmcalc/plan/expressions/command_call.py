"""The operation for a command that an expression calls."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from gmcalc.commands.command import Field, Parameter
from gmcalc.commands.formula import Formula
from gmcalc.core.checks import no_answer_if, require
from gmcalc.core.errors import InputError, listed
from gmcalc.plan.expressions.operations import counts_as_whole, numeral
from gmcalc.plan.expressions.rotation_type import RotationType
from gmcalc.plan.expressions.terms import (
    ALIKE,
    CLOCK_PART,
    DIRECTION,
    PERCENTAGE,
    VERDICT,
    Application,
    Rules,
)
from gmcalc.plan.expressions.tokens import Place
from gmcalc.plan.formula_call import FormulaCall, quantity_of_call
from gmcalc.plan.plan import Operation
from gmcalc.plan.quantities import Quantity
from gmcalc.types.annotations import ROW_NUMBER
from gmcalc.types.type import DEGREES, Kind
from gmcalc.values.colours import Colour
from gmcalc.values.digits import without_noise
from gmcalc.values.numbers import NAN, Truth, equal, invert, where
from gmcalc.values.numeral import plain
from gmcalc.values.trig import degrees_of
from gmcalc.values.vec import Vec, per_component, size_of


class CommandCall(Application):
    """Turns numbers and vectors into a formula's arguments, and one of its fields back."""

    def __init__(
        self,
        place: Place,
        formula: Formula,
        targets: Sequence[Parameter],
        spelled_out: Mapping[Parameter, Any],
        wanted: tuple[Field, int | None],
        rules: Rules,
    ) -> None:
        """`targets` are its operands' parameters. `wanted` has an index if it is of a list."""
        super().__init__(place, len(targets))
        self._formula, self._targets, self._rules = formula, targets, rules
        self._field, self._item = wanted
        self._field_index = formula.fields.index(self._field)
        self.angle_operands = [i for i, each in enumerate(targets) if each.kind.unit == DEGREES]
        self.operand_kinds = [each.kind for each in targets]
        self.makes_angle = self._field.kind.unit == DEGREES
        self.needs_row_number = formula.is_random
        # Operands of one kind, such as a value and its limits, are compared or mixed.
        kinds = [each.kind for each in targets[: None if formula.repeated else 3]]
        self.units, self.keeps_unit = ALIKE, formula.chooses or bool(formula.ends)
        if formula.chooses or (kinds and kinds[0].or_number):
            self.alike_operands = [index for index, kind in enumerate(kinds) if kind is kinds[0]]
        self._noisy: Sequence[bool] = [False] * len(targets)

        supplied = [each for each in formula.parameters if each.kind is ROW_NUMBER]
        varying = list(dict.fromkeys([*targets, *supplied]))
        fixed = {
            each: spelled_out.get(each, () if each is formula.repeated else each.default)
            for each in formula.parameters
            if each not in varying
        }
        self._call = FormulaCall(formula, varying, fixed, rules.radians)
        self.is_repeatable = self._call.is_repeatable

    def result_type(self, types: Sequence[str]) -> str:
        kind = self._field.kind
        if kind.is_truth or kind.is_circular:
            super().result_type(types)
            if kind.is_rotation:
                return RotationType.of(kind)
            return VERDICT if kind.is_truth else DIRECTION
        type_ = super().result_type(types)
        if kind.is_percentage:
            return PERCENTAGE
        return CLOCK_PART if kind.is_clock_part else type_

    def for_operands(self, computed: Sequence[bool], types: Sequence[str]) -> Operation:
        return self.but(_noisy=computed) if self._formula.rounds else self

    def quantity(self, arguments: Sequence[Quantity], index: int) -> Quantity:
        operands = zip(self._targets, arguments, strict=False)
        return quantity_of_call(self._formula, self._field_index, operands)

    def example(self, arguments: Sequence[Any], index: int) -> Any:
        for target, size in zip(self._targets, map(size_of, arguments), strict=False):
            kind = target.kind
            if not (size in kind.sizes if size else kind.takes_number):
                wanted = f"a vector of {listed(kind.sizes)}" if kind.is_compound else "a number"
                raise self.place.error(f"{target.label} of {self._formula.name} must be {wanted}")
        try:
            example = self._call.example(self._arguments(arguments), self._field_index)
        except InputError:
            raise self.place.error("these vectors must be of one size") from None
        return 0.0 if self._field.kind.is_list else example

    def function_for(self, arguments: Sequence[Any], indexes: Sequence[int]) -> Callable[..., Any]:
        self.example(arguments, 0)
        converted = self._arguments(arguments)
        call = self._at_place(self._call.function_for, converted, [self._field_index])
        may_change = self._rules.radians or any(self._noisy) or self._formula.repeated
        converts = may_change or any(a is not b for a, b in zip(converted, arguments, strict=True))

        def function(*operands: Any) -> Any:
            values = self._arguments(operands) if converts else operands
            value = self._as_numbers(self._at_place(call, *values))
            if not self._rules.keeps_points:
                return value
            whole = self._is_whole(operands)
            return per_component(lambda number: numeral(number, whole), value)

        return function

    def _at_place(self, function: Callable[..., Any], *arguments: Any) -> Any:
        try:
            return function(*arguments)
        except InputError as error:
            raise self.place.error(str(error)) from None

    def _arguments(self, operands: Sequence[Any]) -> list[Any]:
        pairs = zip(self._targets, operands, strict=False)
        values = [self._argument(target.kind, operand) for target, operand in pairs]
        if any(self._noisy):
            values = [
                without_noise(v) if noisy else v
                for v, noisy in zip(values, self._noisy, strict=True)
            ]
        row_number = operands[self.arity :]
        if not self._formula.repeated:
            return [*values, *row_number]
        by_target: dict[Parameter, list[Any]] = {}
        for target, value in zip(self._targets, values, strict=True):
            by_target.setdefault(target, []).append(value)
        repeated = self._formula.repeated
        given = [
            tuple(found) if each is repeated else found[0] for each, found in by_target.items()
        ]
        return [*given, *row_number]

    def _argument(self, kind: Kind, operand: Any) -> Any:
        if isinstance(operand, Colour):
            return operand
        value = operand
        if self._rules.keeps_points:  # a vector keeps its class, which says how it was labelled
            value = value.of(map(plain, value)) if isinstance(value, Vec) else plain(value)
        if self._rules.radians and kind.part(size_of(value)).unit == DEGREES:
            degrees = per_component(lambda angle: degrees_of(angle, kind.periodic), value)
            return value.of(degrees) if isinstance(value, Vec) else degrees
        return value if isinstance(value, Vec) else kind.from_number(value, 1.0)

    def _as_numbers(self, value: Any) -> Any:
        kind = self._field.kind
        if kind.is_truth:
            return where(value, 1.0, 0.0)
        if kind.is_list:
            items = dict(enumerate(value))
            second = items.get(1, NAN)
            is_clear = self._item is not None or invert(equal(second, second))
            require(is_clear, "there are several: choose one with [1], [2] …{}", self.place)
            value = items.get(self._item or 0, NAN)
        if kind.is_list or self._field.optional:
            no_answer_if(invert(equal(value, value)), "no answer: this is empty{}", self.place)
        return value

    def _is_whole(self, operands: Sequence[Any]) -> Truth:
        if not self._formula.chooses:
            return self._field.kind.whole
        whole: Truth = True
        for operand in operands:
            for part in operand if isinstance(operand, Vec) else (operand,):
                whole = whole & counts_as_whole(part)
        return whole
