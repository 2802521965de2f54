"""The operations of comparisons and conditions. A truth is 1 or 0 until it is printed.

A blank cell comes to them as NaN. It equals only another blank cell, and is false.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Sequence
from functools import partial

from gmcalc.core.errors import InputError, Span
from gmcalc.plan.arithmetic import Rules, numeral, shared_size
from gmcalc.plan.builtins import OPERATORS
from gmcalc.plan.plan import Operation
from gmcalc.plan.quantities import Quantity
from gmcalc.plan.whole_numbers import exactly, long_difference
from gmcalc.values.checks import no_answer_if
from gmcalc.values.digits import LongNumeral
from gmcalc.values.numbers import Number, Truth, anywhere, equal, invert, is_zero, where
from gmcalc.values.numeral import Numeral, plain
from gmcalc.values.vec import per_component, size_of

# Each one tests the left side minus the right side.
TESTS: dict[str, Callable[[Number], Truth]] = {
    "<": lambda gap: gap < 0,
    "<=": lambda gap: gap <= 0,
    ">": lambda gap: gap > 0,
    ">=": lambda gap: gap >= 0,
    "==": is_zero,
    "!=": lambda gap: invert(is_zero(gap)),
}
EQUALITIES = ("==", "!=")


class Compare(Operation):
    """Compares the decimals as typed, so `0.1 + 0.2 == 0.3`. Vectors have no order."""

    def __init__(self, symbol: str, span: Span, rules: Rules, noisy: Sequence[bool]) -> None:
        self._symbol, self._span, self._rules = symbol, span, rules
        subtract = partial(OPERATORS["-"].function, noisy)
        self._subtract = exactly(operator.sub, subtract, makes_long=False, has_noise=any(noisy))

    def quantity(self, arguments: Sequence[Quantity], index: int) -> Quantity:
        return Quantity()

    def example(self, arguments: Sequence[object], index: int) -> object:
        if shared_size(arguments, self._span) and self._symbol not in EQUALITIES:
            raise InputError("vectors have no order: compare a component or a length", self._span)
        return 0.0

    def function_for(
        self, arguments: Sequence[object], indexes: Sequence[int]
    ) -> Callable[..., object]:
        self.example(arguments, 0)
        test, gap, rules = TESTS[self._symbol], self._gap, self._rules
        if not any(map(size_of, arguments)):
            return lambda a, b: as_number(test(gap(plain(a), plain(b))), rules)
        return lambda a, b: as_number(
            test(sum(map(abs, per_component(gap, plain(a), plain(b))))), rules
        )

    def _gap(self, a: Number, b: Number) -> Number:
        if isinstance(a, LongNumeral) or isinstance(b, LongNumeral):
            return long_difference(a, b)
        is_blank, other_is_blank = invert(equal(a, a)), invert(equal(b, b))
        if not anywhere(has_blank := is_blank | other_is_blank):
            return self._subtract(a, b)
        differ = is_blank ^ other_is_blank
        if self._rules.is_check:
            no_answer_if(differ, "no answer: this compares a blank cell{}", self._span)
        gap = self._subtract(where(is_blank, 0.0, a), where(other_is_blank, 0.0, b))
        return where(has_blank, where(differ, 1.0, 0.0), gap)


class CompareTexts(Compare):
    def _gap(self, a: Number, b: Number) -> Number:
        return where(equal(a, b), 0.0, 1.0)


class AsTruth(Operation):
    """Gives 1 for any number but 0, and otherwise 0. With `negates`, it gives the opposite."""

    def __init__(self, span: Span, rules: Rules, negates: bool = False) -> None:
        self._span, self._rules, self._negates = span, rules, negates

    def example(self, arguments: Sequence[object], index: int) -> object:
        if size_of(arguments[0]):
            message = "a vector is no condition: compare a component or its length"
            raise InputError(message, self._span)
        return 0.0

    def function_for(
        self, arguments: Sequence[object], indexes: Sequence[int]
    ) -> Callable[..., object]:
        self.example(arguments, 0)
        return lambda value: as_number((abs(plain(value)) > 0) ^ self._negates, self._rules)


def as_number(truth: Truth, rules: Rules) -> Number | Numeral:
    number = where(truth, 1.0, 0.0)
    return numeral(number, True) if rules.keeps_points else number
