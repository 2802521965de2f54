"""What an expression's own syntax does: operators and built-in functions."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from typing import Any

from gmcalc.core.checks import NOT_FINITE, no_answer_if, require
from gmcalc.plan.expressions.builtins import ALWAYS, NEVER, TRUNCATED, Builtin
from gmcalc.plan.expressions.terms import (
    ALIKE,
    NUMBER,
    PRODUCT,
    QUOTIENT,
    TEXT,
    TO_DEGREES,
    TO_RADIANS,
    TRUTH,
    Application,
    Rules,
)
from gmcalc.plan.expressions.tokens import Place
from gmcalc.plan.plan import Adjust, Operation
from gmcalc.plan.quantities import ANGLE, Quantity, alike, product, quotient, unclear
from gmcalc.types.vector_spellings import BlenderVec, UnrealVec
from gmcalc.values.numbers import (
    INFINITY,
    LARGEST_EXACT,
    Number,
    Truth,
    absolute,
    invert,
    is_finite,
    is_whole,
    is_zero,
    trunc,
    where,
)
from gmcalc.values.numeral import Numeral, plain
from gmcalc.values.steps import tidied
from gmcalc.values.trig import degrees_of, to_radians
from gmcalc.values.vec import Vec, per_component, size_of, stand_in

NOT_FINITE_HERE = NOT_FINITE + "{}"
VECTOR_AS_CONDITION = "a vector is no condition: compare a component or its length"


def counts_as_whole(number: Number | Numeral) -> Truth:
    """Whether Fusion's arithmetic holds the number as an integer."""
    if not isinstance(number, Numeral):
        return False
    return is_zero(number.has_point) & is_whole(number.value)


def numeral(number: Number, whole: Truth) -> Numeral:
    return Numeral(number, where(whole, 0.0, 1.0))


def points_of(value: Any) -> Any:
    """1 for each component that does not count as whole, and else 0."""
    return per_component(lambda number: where(counts_as_whole(number), 0.0, 1.0), value)


def with_points(value: Any, points: Any) -> Any:
    return per_component(lambda number, count: numeral(number, is_zero(count)), value, points)


def shared_size(place: Place, values: Sequence[Any]) -> int:
    sizes = list(map(size_of, values))
    if len(set(sizes) - {0}) > 1:
        raise place.error(f"vectors of {sizes[0]} and {sizes[1]} components don't mix")
    return max(sizes)


def require_bits(number: Number, place: Place) -> None:
    is_clear = is_whole(number) | invert(is_whole(tidied(number)))
    require(is_clear, "this is not quite {}, so it needs round(…){}", number, place)
    require(is_whole(number), "this needs whole numbers, not {}{}", number, place)
    require(
        absolute(number) < LARGEST_EXACT,
        "bits are exact only below 2^53, not at {}{}",
        number,
        place,
    )


class Apply(Application):
    """A built-in, on each component. A number stands for all of them."""

    def __init__(self, place: Place, builtin: Builtin, rules: Rules) -> None:
        super().__init__(place, builtin.arity)
        self.angle_operands = (0,) if builtin.takes_angle else ()
        self.makes_angle = builtin.makes_angle
        self.units, self.keeps_digits = builtin.units, builtin.keeps_digits
        self.alike_operands, self.keeps_unit = range(builtin.arity), True
        self.builtin = builtin
        self._rules = rules
        self._function = builtin.function

    def result_type(self, types: Sequence[str]) -> str:
        super().result_type(types)
        return self.builtin.type

    def for_operands(self, computed: Sequence[bool], types: Sequence[str]) -> Operation:
        if not self.builtin.knows_computed:
            return self
        # This binds the first argument, as `types.MethodType` would without its slow import.
        # A call through it is far quicker than through a lambda.
        return self.but(_function=self.builtin.function.__get__(computed))

    def quantity(self, arguments: Sequence[Quantity], index: int) -> Quantity:
        if self.makes_angle:
            return Quantity(ANGLE)
        if self.angle_operands or self.units in (TO_DEGREES, TO_RADIANS):
            return Quantity()
        if self.units in (PRODUCT, QUOTIENT):
            return (product if self.units == PRODUCT else quotient)(*arguments)
        return alike(arguments) if self.units == ALIKE else unclear(arguments)

    def example(self, arguments: Sequence[Any], index: int) -> Any:
        size = shared_size(self.place, arguments)
        if size and self.builtin.type == TRUTH:
            raise self.place.error(VECTOR_AS_CONDITION)
        return stand_in(size)

    def function_for(self, arguments: Sequence[Any], indexes: Sequence[int]) -> Callable[..., Any]:
        builtin, rules, function = self.builtin, self._rules, self._function
        has_conditions = builtin.domain or builtin.is_bitwise or builtin.is_undefined
        if rules.keeps_points:
            function = self._on_numerals
        elif has_conditions or rules.radians:
            function = self._on_numbers

        def finite(*operands: Any) -> Any:
            result = function(*operands)
            number: Any = result.value if type(result) is Numeral else result
            if (holds := abs(number) < INFINITY) is not True:
                require(holds, NOT_FINITE_HERE, self.place)
            return result

        # A recurrence calls this for every row, and `map(finite, …)` takes half as long again.
        def on_vectors(first: Any, second: Any) -> Vec:
            parts = []
            for axis in axes:
                part = function(
                    first[axis] if first_is_vector else first,
                    second[axis] if second_is_vector else second,
                )
                if type(part) is not float or not math.isfinite(part):
                    require(is_finite(plain(part)), NOT_FINITE_HERE, self.place)
                parts.append(part)
            return vector_of(parts)

        if not (size := size_of(self.example(arguments, 0))):
            return finite
        if builtin.arity == 1:
            return lambda vector: Vec.of(map(finite, vector))
        first_is_vector, second_is_vector = [size_of(each) > 0 for each in arguments]
        axes, vector_of = tuple(range(size)), Vec.of
        for each in arguments:  # arithmetic keeps a vector in the engine that it was spelled for
            if type(each) in (UnrealVec, BlenderVec):
                vector_of = each.of
        return on_vectors

    def _on_numbers(self, *operands: Number) -> Number:
        builtin, radians = self.builtin, self._rules.radians
        if radians and builtin.takes_angle:
            operands = (degrees_of(operands[0], periodic=True),)
        if builtin.domain:
            holds, message = builtin.domain
            if self._rules.is_lenient:
                no_answer_if(invert(holds(*operands)), message + "{}", self.place)
            else:
                require(holds(*operands), message + "{}", self.place)
        if builtin.is_undefined and self._rules.is_lenient:
            no_answer_if(builtin.is_undefined(*operands), NOT_FINITE_HERE, self.place)
        for operand in operands if builtin.is_bitwise else ():
            require_bits(operand, self.place)
        result = self._function(*operands)
        if builtin.is_bitwise:
            require_bits(result, self.place)
        return to_radians(result) if radians and builtin.makes_angle else result

    def _on_numerals(self, *operands: Number | Numeral) -> Numeral:
        numbers, wholes = list(map(plain, operands)), list(map(counts_as_whole, operands))
        integers, rule = self._rules.integers, self.builtin.whole
        for number, whole in zip(numbers, wholes, strict=True) if integers else ():
            is_exact = invert(whole) | (absolute(number) < LARGEST_EXACT)
            require(is_exact, "--int is exact only below 2^53, not at {}{}", number, self.place)
        result = self._on_numbers(*numbers)
        if rule in (NEVER, ALWAYS):
            return numeral(result, rule == ALWAYS)
        whole = wholes[0] & wholes[-1]
        if integers and rule == TRUNCATED:
            result = where(whole, trunc(result), result)
        return numeral(result, whole & is_whole(result))


def finish(type_: str = NUMBER) -> Operation:
    """Gives a value as a result of this type. Any further arguments only have to be there."""
    finishers = {TEXT: lambda text, *_: text, TRUTH: lambda truth, *_: plain(truth) > 0}
    return Adjust(finishers.get(type_, _finished))


def _finished(value: Any, *_: Any) -> Any:
    value = plain(value)
    for part in value if isinstance(value, Vec) else (value,):
        require(is_finite(part), NOT_FINITE)
    return value
