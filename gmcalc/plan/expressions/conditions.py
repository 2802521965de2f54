"""What comparisons and choices do. A truth is 1 or 0 until it is printed."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from gmcalc.plan.expressions.builtins import typed_sum
from gmcalc.plan.expressions.operations import VECTOR_AS_CONDITION, numeral, shared_size
from gmcalc.plan.expressions.terms import ALIKE, DIRECTION, NUMBER, TEXT, TRUTH, Application, Rules
from gmcalc.plan.expressions.tokens import Place
from gmcalc.plan.plan import Operation
from gmcalc.plan.quantities import Quantity
from gmcalc.plan.row_operations import Choose
from gmcalc.values.numbers import Number, Truth, equal, invert, is_zero, where
from gmcalc.values.numeral import plain
from gmcalc.values.vec import per_component, size_of

# Each is a test of the left side less the right.
TESTS: dict[str, Callable[[Number], Truth]] = {
    "<": lambda gap: gap < 0,
    "<=": lambda gap: gap <= 0,
    ">": lambda gap: gap > 0,
    ">=": lambda gap: gap >= 0,
    "==": is_zero,
    "!=": lambda gap: invert(is_zero(gap)),
}
PLAIN_RULES = Rules()


def _as_number(truth: Truth, rules: Rules) -> Any:
    number = where(truth, 1.0, 0.0)
    return numeral(number, True) if rules.keeps_points else number


class Comparison(Application):
    """Of the decimals as typed, so `0.1 + 0.2 == 0.3`. Vectors and texts have no order."""

    units, alike_operands = ALIKE, (0, 1)

    def __init__(self, place: Place, sign: str, rules: Rules) -> None:
        super().__init__(place, 2)
        self._sign, self._rules = sign, rules
        self._computed: Sequence[bool] = ()
        self._of_texts = False

    def result_type(self, types: Sequence[str]) -> str:
        if TEXT in types and (set(types) != {TEXT} or self._sign not in ("==", "!=")):
            raise self.place.error("text can only be compared with text, by == or !=")
        return TRUTH

    def for_operands(self, computed: Sequence[bool], types: Sequence[str]) -> Operation:
        return self.but(_computed=computed, _of_texts=TEXT in types)

    def quantity(self, arguments: Sequence[Quantity], index: int) -> Quantity:
        return Quantity()

    def example(self, arguments: Sequence[Any], index: int) -> Any:
        if shared_size(self.place, arguments) and self._sign not in ("==", "!="):
            raise self.place.error("vectors have no order: compare a component or a length")
        return 0.0

    def function_for(self, arguments: Sequence[Any], indexes: Sequence[int]) -> Callable[..., Any]:
        self.example(arguments, 0)
        test, computed, rules = TESTS[self._sign], self._computed, self._rules

        def gap(a: Number, b: Number) -> Number:
            return where(equal(a, b), 0.0, 1.0) if self._of_texts else typed_sum(computed, a, -b)

        if not any(map(size_of, arguments)):
            return lambda a, b: _as_number(test(gap(plain(a), plain(b))), rules)
        return lambda a, b: _as_number(
            test(sum(map(abs, per_component(gap, plain(a), plain(b))))), rules
        )


class AsTruth(Application):
    """Any number but 0 is true."""

    def __init__(self, place: Place, arity: int, rules: Rules = PLAIN_RULES) -> None:
        super().__init__(place, arity)
        self._rules = rules

    def result_type(self, types: Sequence[str]) -> str:
        if types[0] == TEXT:
            raise self.place.error('text is no condition: compare it, as in @name == "orc"')
        return TRUTH

    def example(self, arguments: Sequence[Any], index: int) -> Any:
        if size_of(arguments[0]):
            raise self.place.error(VECTOR_AS_CONDITION)
        return 0.0

    def function_for(self, arguments: Sequence[Any], indexes: Sequence[int]) -> Callable[..., Any]:
        self.example(arguments, 0)
        return lambda value: _as_number(abs(plain(value)) > 0, self._rules)


class Choice(Application):
    units, alike_operands, keeps_unit, keeps_digits = ALIKE, (1, 2), True, True
    chooses_from = 1

    def result_type(self, types: Sequence[str]) -> str:
        _, first, second = types
        if first != second and TEXT in (first, second):
            raise self.place.error("one side of this choice is text, and the other is not")
        if DIRECTION in (first, second):
            return first if first == DIRECTION else second
        return first if first == second else NUMBER

    def for_operands(self, computed: Sequence[bool], types: Sequence[str]) -> Operation:
        return Choose(lambda sides: shared_size(self.place, sides))
