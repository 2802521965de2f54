"""The operators of an expression, on single numbers."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from gmcalc.core.record import Immutable
from gmcalc.plan.expressions.terms import ALIKE, NUMBER, PRODUCT, QUOTIENT, TRUTH
from gmcalc.values import numbers
from gmcalc.values.decimals import difference
from gmcalc.values.digits import typed_wrapped
from gmcalc.values.numbers import (
    Number,
    Truth,
    absolute,
    anywhere,
    divide,
    exp2,
    floor,
    invert,
    is_whole,
    is_zero,
    minimum,
    numpy_of,
    where,
)
from gmcalc.values.steps import tidied, wrapped

# When a result is whole in Fusion's arithmetic. KEPT is where its operands are and it comes out
# so, and TRUNCATED is where its operands are.
NEVER, ALWAYS, KEPT, TRUNCATED = "never", "always", "kept", "truncated"
MOST_BITS = 64.0


class Builtin(Immutable):
    """Angles are in degrees."""

    arity = 1
    type = NUMBER
    is_bitwise = False  # whether its operands and its result must be whole, and below 2^53
    whole = NEVER
    units = ""
    takes_angle = makes_angle = keeps_digits = False
    knows_computed = False  # whether the function is first told which operands were worked out
    domain: tuple[Callable[..., Truth], str] | None = None  # a test of the operands, and a message
    is_undefined: Callable[..., Truth] | None = None  # where a result that is not finite is that

    def __init__(self, function: Callable[..., Any], **traits: object) -> None:
        super().__init__(**traits)
        self.function = function


def typed_sum(computed: Sequence[bool], a: Number, b: Number) -> Number:
    """Where the two cancel, their own rounding would show, so they are taken as decimals."""
    if (cancels := a * b < 0) is False or not anywhere(cancels):
        return a + b
    exact = difference(tidied(a) if computed[0] else a, -tidied(b) if computed[1] else -b)
    return exact if cancels is True else where(cancels, exact, a + b)


def _remainder(computed: Sequence[bool], a: Number, b: Number) -> Number:
    if computed[0]:
        return wrapped(a, 0.0, b)

    return typed_wrapped(a, 0.0, b)


def _has_no_power(base: Number, exponent: Number) -> Truth:
    return (is_zero(base) & (exponent < 0)) | ((base < 0) & invert(is_whole(exponent)))


def bitwise(function: Callable[[Any, Any], Any]) -> Builtin:
    def on_doubles(a: Any, b: Any) -> Number:
        if numpy := numpy_of(a, b):
            result: Number = function(numpy.int64(a), numpy.int64(b)).astype(float)
            return result
        return float(function(int(a), int(b)))

    return Builtin(on_doubles, arity=2, whole=ALWAYS, is_bitwise=True)


def _shift(way: float) -> Builtin:
    def shifted(a: Number, count: Number) -> Number:
        return floor(a * exp2(way * minimum(count, MOST_BITS)))

    domain = (lambda _, count: count >= 0, "a shift can't be negative")
    return Builtin(shifted, arity=2, whole=ALWAYS, is_bitwise=True, domain=domain)


_DIVISOR = (lambda _, b: invert(is_zero(b)), "division by zero is not finite")
_ADDING = Builtin(typed_sum, arity=2, whole=KEPT, units=ALIKE, knows_computed=True)

SIGNS = {
    "-": Builtin(lambda a: -a, whole=KEPT, units=ALIKE, keeps_digits=True),
    "~": Builtin(lambda a: -1 - a, whole=ALWAYS, is_bitwise=True),
    "!": Builtin(lambda a: where(absolute(a) > 0, 0.0, 1.0), whole=ALWAYS, type=TRUTH),
}
OPERATORS = {
    "+": _ADDING,
    "-": _ADDING.but(function=lambda computed, a, b: typed_sum(computed, a, -b)),
    "*": Builtin(lambda a, b: a * b, arity=2, whole=KEPT, units=PRODUCT),
    "/": Builtin(divide, arity=2, whole=TRUNCATED, units=QUOTIENT, domain=_DIVISOR),
    "%": _ADDING.but(function=_remainder, domain=_DIVISOR),
    "^": Builtin(numbers.power, arity=2, whole=KEPT, is_undefined=_has_no_power),
    "&": bitwise(lambda a, b: a & b),
    "|": bitwise(lambda a, b: a | b),
    "<<": _shift(1.0),
    ">>": _shift(-1.0),
}
