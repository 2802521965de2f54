"""The built-in functions of an expression, on single numbers."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from gmcalc.plan.expressions.builtins import ALWAYS, OPERATORS, SIGNS, Builtin, bitwise
from gmcalc.plan.expressions.terms import ALIKE, DIRECTION, TO_DEGREES, TO_RADIANS
from gmcalc.values import numbers
from gmcalc.values.decimals import difference, snapped
from gmcalc.values.digits import typed_quotient
from gmcalc.values.floats import nearest_float
from gmcalc.values.numbers import (
    Number,
    absolute,
    divide,
    equal,
    floor,
    invert,
    is_zero,
    power,
    rint,
    sqrt,
    trunc,
    where,
)
from gmcalc.values.steps import half_away
from gmcalc.values.trig import atan2, degrees_of, sin_cos, to_radians


def _complement(x: Number) -> Number:
    """√(1 − x²), for an x that rounding may have left just over 1."""
    return sqrt(numbers.maximum((1 - x) * (1 + x), 0.0))


def _rounding(to_whole: Callable[[Number], Number]) -> Builtin:
    def rounded(computed: Sequence[bool], x: Number) -> Number:
        return to_whole(snapped(x) if computed[0] else typed_quotient(x, 1.0))

    return Builtin(rounded, whole=ALWAYS, units=ALIKE, knows_computed=True)


def _fraction(computed: Sequence[bool], x: Number) -> Number:
    x = snapped(x) if computed[0] else x
    return difference(x, floor(x))


def _logarithm(x: Number, base: Number) -> Number:
    return _whole_if_exact(divide(numbers.log(x), numbers.log(base)), x, base)


def _whole_if_exact(logarithm: Number, x: Number, base: Number) -> Number:
    whole = rint(logarithm)
    is_exact = absolute(power(base, whole) - x) <= numbers.ulp(x) / 2
    return where(
        is_exact | ((whole < 0) & equal(power(divide(1.0, base), -whole), x)), whole, logarithm
    )


def _power(base: Number, exponent: Number) -> Number:
    """A root that is whole comes out so: pow(1000, 1/3) is 10."""
    result = power(base, exponent)
    whole, degree = rint(result), rint(divide(1.0, exponent))
    is_root = (degree > 1) & equal(divide(1.0, degree), exponent)
    return where(is_root & equal(power(whole, degree), base), whole, result)


def _nearest(code: str) -> Builtin:
    def nearest(x: Number) -> Number:

        return nearest_float(x, code)

    return Builtin(nearest, units=ALIKE)


_UNIT = (lambda x: absolute(snapped(x)) <= 1, "this needs a number from -1 to 1")
_LOG = Builtin(numbers.log, domain=(lambda x: x > 0, "log is finite only above 0"))
_BASED = (
    lambda x, base: (x > 0) & (base > 0) & invert(equal(base, 1.0)),
    "log is finite only above 0, and to a base above 0 that is not 1",
)
_SINGLE = {
    "sqrt": Builtin(sqrt, domain=(lambda x: x >= 0, "a negative number has no square root")),
    "abs": SIGNS["-"].but(function=abs),
    "sign": Builtin(lambda x: where(is_zero(x), 0.0, numbers.sign(x)), whole=ALWAYS),
    "floor": _rounding(floor),
    "ceil": _rounding(numbers.ceil),
    "trunc": _rounding(trunc),
    "round": _rounding(half_away),
    "fract": Builtin(_fraction, knows_computed=True),
    "pow": OPERATORS["^"].but(function=_power),
    "exp": Builtin(numbers.exp),
    "ln": _LOG,
    "log2": _LOG.but(function=numbers.log2),
    "log10": _LOG.but(function=lambda x: _whole_if_exact(numbers.log10(x), x, 10.0)),
    "tanh": Builtin(numbers.tanh),
    "sin": Builtin(lambda x: sin_cos(x)[0], takes_angle=True),
    "cos": Builtin(lambda x: sin_cos(x)[1], takes_angle=True),
    "tan": Builtin(
        lambda x: divide(*sin_cos(x)),
        takes_angle=True,
        domain=(lambda x: invert(is_zero(sin_cos(x)[1])), "a right angle's tangent is not finite"),
    ),
    "asin": Builtin(lambda x: atan2(x, _complement(x)), makes_angle=True, domain=_UNIT),
    "acos": Builtin(lambda x: atan2(_complement(x), x), makes_angle=True, domain=_UNIT),
    "atan": Builtin(lambda x: atan2(x, 1.0), makes_angle=True),
    "atan2": Builtin(atan2, arity=2, makes_angle=True, type=DIRECTION),
    "degrees": Builtin(lambda x: degrees_of(x, periodic=False), units=TO_DEGREES),
    "radians": Builtin(to_radians, units=TO_RADIANS),
    "float32": _nearest("f"),
    "float16": _nearest("e"),
    "xor": bitwise(lambda a, b: a ^ b),
}
# Each name, with a function for each number of operands that it takes.
FUNCTIONS = {name: [builtin] for name, builtin in _SINGLE.items()}
FUNCTIONS["log"] = [_LOG, Builtin(_logarithm, arity=2, domain=_BASED)]
# The prefix and the base.
TEXT_FUNCTIONS = {"hex": ("0x", 16), "bin": ("0b", 2)}
