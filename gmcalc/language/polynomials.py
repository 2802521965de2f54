"""Multiplying out an expression exactly, with its numbers as they were typed."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from itertools import zip_longest
from typing import Any

from gmcalc.core.errors import InputError
from gmcalc.plan.arithmetic import Apply
from gmcalc.plan.builtins import OPERATORS, SIGNS
from gmcalc.plan.plan import Argument, Constant, Input, Operation, Plan, Result, result_of
from gmcalc.types.lists import MOST_ROOTS
from gmcalc.values.decimals import as_integers
from gmcalc.values.numeral import plain
from gmcalc.values.vec import size_of

SYMBOLS = {OPERATORS[symbol]: symbol for symbol in "+-*/^"} | {SIGNS["-"]: "negative"}
MOST_POWER = 64  # This limits the steps on the way, since high powers may cancel.
MOST_BITS = 100_000


class NotPolynomialError(InputError):
    """The equation is no polynomial. The message completes a sentence that starts with "this"."""


class Polynomial:
    """A polynomial with whole coefficients, lowest power first, over one denominator."""

    def __init__(self, coefficients: Sequence[int], denominator: int = 1) -> None:
        common = math.gcd(denominator, *coefficients) * (1 if denominator > 0 else -1)
        self.coefficients = [each // common for each in coefficients]
        self.denominator = denominator // common
        while self.coefficients and not self.coefficients[-1]:
            self.coefficients.pop()
        if len(self.coefficients) > MOST_POWER + 1:
            raise NotPolynomialError(f"has a degree above {MOST_POWER}")
        if max(map(int.bit_length, [self.denominator, *self.coefficients])) > MOST_BITS:
            raise NotPolynomialError("has numbers that are too large")

    @classmethod
    def of(cls, value: Any) -> Polynomial:
        if size_of(value) or isinstance(value, str):
            raise InputError("an equation is between numbers, not vectors or text")
        scale, whole = as_integers(plain(value))
        return cls(whole, scale)

    def __neg__(self) -> Polynomial:
        return Polynomial(self.coefficients, -self.denominator)

    def __add__(self, other: Polynomial) -> Polynomial:
        pairs = zip_longest(self.coefficients, other.coefficients, fillvalue=0)
        sums = [a * other.denominator + b * self.denominator for a, b in pairs]
        return Polynomial(sums, self.denominator * other.denominator)

    def __mul__(self, other: Polynomial) -> Polynomial:
        products = [0] * (len(self.coefficients) + len(other.coefficients))
        for power, a in enumerate(self.coefficients):
            for more, b in enumerate(other.coefficients):
                products[power + more] += a * b
        return Polynomial(products, self.denominator * other.denominator)

    def reciprocal(self) -> Polynomial:
        if len(self.coefficients) > 1:
            raise NotPolynomialError("divides by the unknown")
        if not self.coefficients:
            raise InputError("the equation divides by zero")
        return Polynomial([self.denominator], self.coefficients[0])

    def __pow__(self, exponent: Polynomial) -> Polynomial:
        if len(exponent.coefficients) > 1:
            raise NotPolynomialError("has the unknown in an exponent")
        count = sum(exponent.coefficients)
        if exponent.denominator > 1 or abs(count) > MOST_POWER:
            raise NotPolynomialError(f"has a power that is not a whole number up to {MOST_POWER}")
        base, result = self if count >= 0 else self.reciprocal(), Polynomial([1])
        for _ in range(abs(count)):
            result *= base
        return result


RULES: dict[str, Callable[..., Polynomial]] = {
    "+": lambda a, b: a + b,
    "-": lambda a, b: a + -b,
    "*": lambda a, b: a * b,
    "/": lambda a, b: a * b.reciprocal(),
    "^": lambda a, b: a**b,
    "negative": lambda a: -a,
}


class Expand(Operation):
    """Expands a polynomial. Its arguments are the `leaves`, which are calculated as usual."""

    takes_arrays = False

    def __init__(
        self, steps: Sequence[Result], leaves: Sequence[Argument], unknown: Input, whole: Argument
    ) -> None:
        self._steps, self._leaves, self._unknown, self._whole = steps, leaves, unknown, whole
        # Any numbers will do to find the degree, so long as they don't cancel.
        trial = [
            each.value if isinstance(each, Constant) else math.log(2.5 + place)
            for place, each in enumerate(leaves)
        ]
        self._count = max(len(self._expanded(trial)), 2)
        if self._count > MOST_ROOTS + 1:
            raise NotPolynomialError(f"has degree {self._count - 1}")

    def example(self, arguments: Sequence[object], index: int) -> object:
        if any(map(size_of, arguments)):
            Polynomial.of(max(arguments, key=size_of))
        return (0.0,) * self._count

    def function_for(
        self, arguments: Sequence[object], indexes: Sequence[int]
    ) -> Callable[..., object]:
        return self.coefficients

    def coefficients(self, *values: Any) -> tuple[int, ...]:
        """Return the coefficients, highest power first."""
        found = self._expanded(values)
        return (*[0] * (self._count - len(found)), *found[::-1])

    def _expanded(self, values: Sequence[Any]) -> list[int]:
        found = dict(zip(self._leaves, map(Polynomial.of, values), strict=True))
        found[self._unknown] = Polynomial([0, 1])
        for step in self._steps:
            found[step] = RULES[_symbol(step)](*map(found.__getitem__, step.calculation.arguments))
        return found[self._whole].coefficients


def coefficients_of(plan: Plan, unknown: Input) -> Argument:
    """Return the coefficients of the plan's result, as a polynomial in that input."""
    *results, finished = [each for used in plan.calculations().values() for each in used]
    varying: set[Argument] = {unknown}
    for result in results:
        if not varying.isdisjoint(result.calculation.arguments):
            varying.add(result)
            if not _symbol(result):
                raise NotPolynomialError("does more to the unknown than add, multiply and raise it")
    whole = finished.calculation.arguments[0]
    needed, steps = {whole: True}, []
    for result in reversed(results):
        if result in needed and (result in varying or _is_exact(result)):
            steps.append(result)
            needed |= dict.fromkeys(result.calculation.arguments, True)
    leaves = [each for each in needed if each not in steps and each is not unknown]
    expand = Expand(steps[::-1], leaves, unknown, whole)
    constants = [each.value for each in leaves if isinstance(each, Constant)]
    if len(constants) == len(leaves):
        return Constant(expand.coefficients(*constants))
    return result_of(expand, *leaves)


def _symbol(result: Result) -> str:
    operation = result.calculation.operation
    return SYMBOLS.get(operation.builtin, "") if isinstance(operation, Apply) else ""


def _is_exact(result: Result) -> bool:
    """Return whether a step without the unknown can be done in exact fractions."""
    if _symbol(result) != "^":
        return bool(_symbol(result))
    exponent = result.calculation.arguments[1]
    return isinstance(exponent, Constant) and exponent.value in range(MOST_POWER + 1)
