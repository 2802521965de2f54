"""The operation that applies an operator or a function to numbers and vectors."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from gmcalc.core.errors import InputError, Span
from gmcalc.plan.builtins import Builtin, Units, Whole
from gmcalc.plan.plan import Operation
from gmcalc.plan.quantities import ANGLE, Quantity, alike, product, quotient, unclear
from gmcalc.plan.whole_numbers import exactly
from gmcalc.types.type import Spelling
from gmcalc.types.vector_spellings import BlenderVec, UnrealVec
from gmcalc.values.checks import NOT_FINITE, no_answer_if, require
from gmcalc.values.numbers import (
    INFINITY,
    LARGEST_EXACT,
    Number,
    Truth,
    absolute,
    invert,
    is_whole,
    is_zero,
    trunc,
    where,
)
from gmcalc.values.numeral import Numeral, plain
from gmcalc.values.steps import tidied
from gmcalc.values.text import Text, digits
from gmcalc.values.trig import degrees_of, to_radians
from gmcalc.values.vec import Vec, per_component, size_of, stand_in

NOT_FINITE_HERE = NOT_FINITE + "{}"


class Rules(NamedTuple):
    """The settings that hold throughout an expression."""

    spelling: Spelling = Spelling()
    precision: int | None = None  # A command that makes text needs it.
    integers: bool = False  # Dividing two whole numbers truncates.
    keeps_points: bool = False  # Its numbers are Numerals, which know whether they are whole.
    is_lenient: bool = False  # What is undefined has no answer, rather than being an error.
    seed: int | None = None  # Random commands without a seed of their own get theirs from it.
    is_check: bool = False  # Comparing a blank cell with a number has no answer.

    @property
    def radians(self) -> bool:
        return self.spelling.radians


class Apply(Operation):
    """Applies a built-in to each component. A number stands for all the components."""

    def __init__(
        self, builtin: Builtin, span: Span, rules: Rules, noisy: Sequence[bool], is_whole: bool
    ) -> None:
        """`noisy` says which operands were calculated, and `is_whole` that all may be whole."""
        self.builtin = builtin
        self._span, self._rules = span, rules
        self._function = builtin.function
        if builtin.takes_noise:
            self._function = partial(builtin.function, noisy)
        if builtin.exact and not rules.keeps_points:
            self._function = exactly(builtin.exact, self._function, is_whole, any(noisy))

    def quantity(self, arguments: Sequence[Quantity], index: int) -> Quantity:
        match self.builtin.units:
            case Units.MAKES_ANGLE:
                return Quantity(ANGLE)
            case Units.TAKES_ANGLE | Units.TO_DEGREES | Units.TO_RADIANS:
                return Quantity()
            case Units.PRODUCT:
                return product(*arguments)
            case Units.QUOTIENT:
                return quotient(*arguments)
            case Units.ALIKE:
                return alike(arguments)
        return unclear(arguments)

    def example(self, arguments: Sequence[object], index: int) -> object:
        return stand_in(shared_size(arguments, self._span))

    def function_for(
        self, arguments: Sequence[object], indexes: Sequence[int]
    ) -> Callable[..., object]:
        builtin, rules = self.builtin, self._rules
        function: Callable[..., object] = self._function
        if rules.keeps_points:
            function = self._on_numerals
        elif builtin.domain or builtin.is_bitwise or builtin.is_undefined or rules.radians:
            function = self._on_numbers

        def finite(*operands: Any) -> Any:
            result = function(*operands)
            number: Any = result.value if type(result) is Numeral else result
            if (holds := abs(number) < INFINITY) is not True:
                require(holds, NOT_FINITE_HERE, self._span)
            return result

        if not shared_size(arguments, self._span):
            return finite
        # Arithmetic keeps a vector in the engine that it was spelled for.
        spelled = [each for each in arguments if isinstance(each, UnrealVec | BlenderVec)]
        vector_of = spelled[-1].of if spelled else Vec.of
        if all(map(size_of, arguments)):
            return lambda *vectors: vector_of(map(finite, *vectors))
        return lambda *operands: vector_of(per_component(finite, *operands))

    def _on_numbers(self, *operands: Number) -> Number:
        builtin, rules, span = self.builtin, self._rules, self._span
        if rules.radians and builtin.units is Units.TAKES_ANGLE:
            operands = (degrees_of(operands[0], periodic=True),)
        if domain := builtin.domain:
            if rules.is_lenient:
                no_answer_if(invert(domain.holds(*operands)), domain.message + "{}", span)
            else:
                require(domain.holds(*operands), domain.message + "{}", span)
        if builtin.is_undefined and rules.is_lenient:
            no_answer_if(builtin.is_undefined(*operands), NOT_FINITE_HERE, span)
        for operand in operands if builtin.is_bitwise else ():
            require_bits(operand, span)
        result = self._function(*operands)
        if builtin.is_bitwise:
            require_bits(result, span)
        is_angle = builtin.units is Units.MAKES_ANGLE
        return to_radians(result) if is_angle and rules.radians else result

    def _on_numerals(self, *operands: Number | Numeral) -> Numeral:
        numbers, wholes = list(map(plain, operands)), list(map(counts_as_whole, operands))
        integers, rule = self._rules.integers, self.builtin.whole
        for number, whole in zip(numbers, wholes, strict=True) if integers else ():
            is_exact = invert(whole) | (absolute(number) < LARGEST_EXACT)
            require(is_exact, "--int is exact only below 2^53, not at {}{}", number, self._span)
        result = self._on_numbers(*numbers)
        if rule in (Whole.NEVER, Whole.ALWAYS):
            return numeral(result, rule is Whole.ALWAYS)
        whole = wholes[0] & wholes[-1]
        if integers and rule is Whole.TRUNCATED:
            result = where(whole, trunc(result), result)
        return numeral(result, whole & is_whole(result))


class AsDigits(Operation):
    """Writes a whole number in another base."""

    def __init__(self, prefix: str, base: int, span: Span) -> None:
        self._prefix, self._base, self._span = prefix, base, span

    def example(self, arguments: Sequence[object], index: int) -> object:
        if size_of(arguments[0]):
            raise InputError("this needs a whole number, not a vector", self._span)
        return ""

    def function_for(
        self, arguments: Sequence[object], indexes: Sequence[int]
    ) -> Callable[..., object]:
        self.example(arguments, 0)
        return self._digits

    def _digits(self, value: Number | Numeral) -> Text:
        number = plain(value)
        require_bits(number, self._span)
        require(number >= 0, "{} is negative: mask it first, as in x & 0xFF{}", number, self._span)
        is_usable = (number >= 0) & (number < LARGEST_EXACT)
        return self._prefix + digits(where(is_usable, number, 0.0), 1, self._base)


def shared_size(values: Sequence[object], span: Span) -> int:
    """Return the size of the vectors among the values, or 0 if there are none."""
    sizes = list(map(size_of, values))
    if len(set(sizes) - {0}) > 1:
        raise InputError(f"vectors of {sizes[0]} and {sizes[1]} components don't mix", span)
    return max(sizes)


def require_bits(number: Number, span: Span) -> None:
    is_clear = is_whole(number) | invert(is_whole(tidied(number)))
    require(is_clear, "this is not quite {}, so it needs round(…){}", number, span)
    require(is_whole(number), "this needs whole numbers, not {}{}", number, span)
    is_exact = absolute(number) < LARGEST_EXACT
    require(is_exact, "bits are exact only below 2^53, not at {}{}", number, span)


def counts_as_whole(number: Number | Numeral) -> Truth:
    """Return whether `--int` holds the number as an integer."""
    return isinstance(number, Numeral) and is_zero(number.has_point) & is_whole(number.value)


def numeral(number: Number, whole: Truth) -> Numeral:
    return Numeral(number, where(whole, 0.0, 1.0))


def points_of(value: Any) -> Any:
    """Return 1 for each component that does not count as whole, and 0 for the others."""
    return per_component(lambda number: where(counts_as_whole(number), 0.0, 1.0), value)


def with_points(value: Any, points: Any) -> Any:
    return per_component(lambda number, count: numeral(number, is_zero(count)), value, points)
