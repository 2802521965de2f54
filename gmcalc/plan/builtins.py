"""The operators and the functions of an expression, on single numbers."""

from __future__ import annotations

import math
import operator
import sys
from collections.abc import Callable, Sequence
from enum import Enum, auto
from fractions import Fraction
from functools import partial, reduce
from typing import Any, NamedTuple

from gmcalc.plan.whole_numbers import ALREADY_ROUNDED, Exact, exactly, long_difference
from gmcalc.values import numbers
from gmcalc.values.checks import NOT_FINITE, defer_if, require
from gmcalc.values.decimals import DEFAULT_DIGITS, POWERS_OF_TEN, difference, snapped
from gmcalc.values.digits import LongNumeral, typed_quotient, typed_wrapped
from gmcalc.values.floats import nearest_float
from gmcalc.values.numbers import (
    LARGEST_EXACT,
    NAN,
    Number,
    Truth,
    absolute,
    anywhere,
    divide,
    equal,
    exp2,
    floor,
    invert,
    is_finite,
    is_whole,
    is_zero,
    minimum,
    numpy_of,
    power,
    redo_where,
    rint,
    sqrt,
    trunc,
    where,
)
from gmcalc.values.steps import half_away, tidied, wrapped
from gmcalc.values.trig import atan2, degrees_of, sin_cos, to_radians

MOST_BITS = 64.0


class Whole(Enum):
    """When a result is a whole number."""

    NEVER = auto()
    ALWAYS = auto()
    KEPT = auto()  # It is whole if its operands are, and it comes out so.
    TRUNCATED = auto()  # Under --int, it is whole if its operands are.


class Units(Enum):
    """How the unit of a result follows from the units of the operands."""

    NONE = auto()
    ALIKE = auto()  # The operands and the result all have one unit.
    COMPARED = auto()  # The operands have one unit, and the result has none.
    PRODUCT = auto()
    QUOTIENT = auto()
    TAKES_ANGLE = auto()
    MAKES_ANGLE = auto()
    TO_DEGREES = auto()
    TO_RADIANS = auto()


class Domain(NamedTuple):
    holds: Callable[..., Truth]
    message: str


class Builtin(NamedTuple):
    """An operator or a function. Its angles are in degrees."""

    function: Callable[..., Number]
    arity: int = 1
    whole: Whole = Whole.NEVER
    units: Units = Units.NONE
    exact: Exact | None = None  # It takes the place of `function` for long whole numbers.
    is_bitwise: bool = False  # Its operands and its result must be whole, and below 2^53.
    is_noiseless: bool = False  # It adds no rounding noise to its operand.
    takes_noise: bool = False  # The function is first told which operands may have noise.
    domain: Domain | None = None
    is_undefined: Callable[..., Truth] | None = None  # It tells undefined results from overflow.


def typed_sum(noisy: Sequence[bool], a: Number, b: Number) -> Number:
    """Add two numbers. Where they cancel, rounding would show, so they are added as decimals."""
    if (cancels := a * b < 0) is False or not anywhere(cancels):
        return a + b
    exact = difference(tidied(a) if noisy[0] else a, -tidied(b) if noisy[1] else -b)
    return exact if cancels is True else where(cancels, exact, a + b)


def _remainder(noisy: Sequence[bool], a: Number, b: Number) -> Number:
    if not noisy[0]:
        return typed_wrapped(a, 0.0, b)
    require(absolute(a) < LARGEST_EXACT, ALREADY_ROUNDED)
    return wrapped(a, 0.0, b)


def long_subtraction(noisy: Sequence[bool]) -> Builtin:
    """Return the `-` for two leaves that were read with all their digits."""
    short = exactly(operator.sub, partial(OPERATORS["-"].function, noisy), True, any(noisy))

    def subtract(a: Number, b: Number) -> Number:
        is_split = isinstance(a, LongNumeral) or isinstance(b, LongNumeral)
        return long_difference(a, b) if is_split else short(a, b)

    return Builtin(subtract, 2, Whole.KEPT, Units.ALIKE)


def _exact_power(base: Fraction, exponent: Fraction) -> Fraction:
    """A larger exponent could take any amount of time, so its power stays a double."""
    if exponent.denominator == 1 and 0 <= exponent < sys.float_info.max_exp:
        return base ** int(exponent)
    result = power(float(base), float(exponent))
    require(is_finite(result), NOT_FINITE)
    return Fraction(float(result))


def _has_no_power(base: Number, exponent: Number) -> Truth:
    return (is_zero(base) & (exponent < 0)) | ((base < 0) & invert(is_whole(exponent)))


def _bitwise(on_integers: Callable[[Any, Any], Any]) -> Builtin:
    def on_doubles(a: Any, b: Any) -> Number:
        if numpy := numpy_of(a, b):
            result: Number = on_integers(numpy.int64(a), numpy.int64(b)).astype(float)
            return result
        return float(on_integers(int(a), int(b)))

    return Builtin(on_doubles, 2, Whole.ALWAYS, is_bitwise=True)


def _shift(direction: float) -> Builtin:
    def shifted(a: Number, count: Number) -> Number:
        return floor(a * exp2(direction * minimum(count, MOST_BITS)))

    domain = Domain(lambda _, count: count >= 0, "a shift can't be negative")
    return Builtin(shifted, 2, Whole.ALWAYS, is_bitwise=True, domain=domain)


def _complement(x: Number) -> Number:
    """Return √(1 − x²). Rounding may have left x just over 1."""
    return sqrt(numbers.maximum((1 - x) * (1 + x), 0.0))


def _rounding(to_whole: Callable[[Number], Number]) -> Builtin:
    def rounded(noisy: Sequence[bool], x: Number) -> Number:
        if type(x) is int:
            return x
        return to_whole(snapped(x) if noisy[0] else typed_quotient(x, 1.0))

    return Builtin(rounded, 1, Whole.ALWAYS, Units.ALIKE, takes_noise=True)


def _fraction(noisy: Sequence[bool], x: Number) -> Number:
    x = snapped(x) if noisy[0] else x + 0.0
    return difference(x, floor(x))


def _logarithm(x: Number, base: Number) -> Number:
    return _whole_if_exact(divide(numbers.log(x), numbers.log(base)), x, base)


def _whole_if_exact(logarithm: Number, x: Number, base: Number) -> Number:
    whole = rint(logarithm)
    is_exact = absolute(power(base, whole) - x) <= numbers.ulp(x) / 2
    is_reciprocal = (whole < 0) & equal(power(divide(1.0, base), -whole), x)
    return where(is_exact | is_reciprocal, whole, logarithm)


def _power_or_root(base: Number, exponent: Number) -> Number:
    """A root that is whole comes out so: pow(1000, 1/3) is 10."""
    result = power(base, exponent)
    whole, degree = rint(result), rint(divide(1.0, exponent))
    is_root = (degree > 1) & equal(divide(1.0, degree), exponent)
    return where(is_root & equal(power(whole, degree), base), whole, result)


def _nearest_float(code: str, largest: str) -> Builtin:
    def fits(x: Number) -> Truth:
        return is_finite(nearest_float(x, code))

    domain = Domain(fits, f"this is beyond {largest}, the largest value of its type")
    return Builtin(lambda x: nearest_float(x, code), units=Units.ALIKE, domain=domain)


def _inverse_trig(function: Callable[[Number], Number]) -> Builtin:
    domain = Domain(lambda x: absolute(snapped(x)) <= 1, "this needs a number from -1 to 1")
    return Builtin(function, units=Units.MAKES_ANGLE, domain=domain)


def _to_decimals(x: Number, digits: Number) -> Number:
    """Round as -p does. Doubles decide, except near a half or where they hold too few digits."""
    if type(x) is int:
        return _exactly_rounded(x, digits)
    scale = power(10.0, minimum(absolute(digits), len(POWERS_OF_TEN) - 1.0))
    scaled = where(digits < 0, x / scale, x * scale)
    whole = rint(scaled)
    is_near_half = absolute(absolute(scaled - whole) - 0.5) <= 1e-14 * absolute(scaled)
    is_doubtful = is_near_half | invert(is_finite(scaled)) | (absolute(digits) > DEFAULT_DIGITS)
    estimate = where(digits < 0, whole * scale, whole / scale) + 0.0
    return redo_where(is_doubtful, estimate, _exactly_rounded, x, digits)


def _exactly_rounded(x: Number, digits: Any) -> float:
    scale = Fraction(10) ** int(min(max(digits, -400), 400))
    typed = Fraction(f"{x:.{DEFAULT_DIGITS}g}")
    if type(x) is int or abs(typed) * scale >= 10 ** (DEFAULT_DIGITS - 1):
        typed = Fraction(repr(x))  # The rounding is beyond the digits that are printed.
    rounded = math.floor(abs(typed) * scale + Fraction(1, 2)) / scale * (-1 if x < 0 else 1)
    return int(rounded) if type(x) is int and abs(rounded) >= LARGEST_EXACT else float(rounded)


def _counting(count: Callable[..., int], arity: int) -> Builtin:
    """Return a function of whole numbers whose result is exact, and so may be an `int`."""

    def counted(*operands: Any) -> Number:
        if numpy_of(*operands):
            defer_if(True)
            return NAN
        result = count(*map(round, operands))
        require(result <= sys.float_info.max, NOT_FINITE)
        return result if result >= LARGEST_EXACT else float(result)

    def are_counts(*operands: Number) -> Truth:
        return reduce(operator.and_, [(x >= 0) & is_whole(snapped(x + 0.0)) for x in operands])

    domain = Domain(are_counts, "this needs whole numbers from 0 up")
    return Builtin(counted, arity, Whole.ALWAYS, domain=domain)


def _combinations(n: int, k: int) -> int:
    """From 1,030 on both sides, the result is beyond a double, so a smaller one will do."""
    return math.comb(n, min(k, n - k, 1030)) if k <= n else 0


def _step(noisy: Sequence[bool], edge: Number, x: Number) -> Number:
    return where(typed_sum(noisy, edge + 0.0, -x + 0.0) <= 0, 1.0, 0.0)


DIVISOR = Domain(lambda _, b: invert(is_zero(b)), "division by zero is not finite")
ADD = Builtin(typed_sum, 2, Whole.KEPT, Units.ALIKE, operator.add, takes_noise=True)
POWER = Builtin(power, 2, Whole.KEPT, exact=_exact_power, is_undefined=_has_no_power)
LOG = Builtin(numbers.log, domain=Domain(lambda x: x > 0, "log is finite only above 0"))
BASE_DOMAIN = Domain(
    lambda x, base: (x > 0) & (base > 0) & invert(equal(base, 1.0)),
    "log is finite only above 0, and to a base above 0 that is not 1",
)
TANGENT_DOMAIN = Domain(
    lambda x: invert(is_zero(sin_cos(x)[1])), "a right angle's tangent is not finite"
)

SIGNS = {
    "-": Builtin(operator.neg, 1, Whole.KEPT, Units.ALIKE, is_noiseless=True),
    "~": Builtin(lambda a: -1 - a, 1, Whole.ALWAYS, is_bitwise=True),
}
OPERATORS = {
    "+": ADD,
    "-": ADD._replace(function=lambda noisy, a, b: typed_sum(noisy, a, -b), exact=operator.sub),
    "*": Builtin(operator.mul, 2, Whole.KEPT, Units.PRODUCT, operator.mul),
    "/": Builtin(divide, 2, Whole.TRUNCATED, Units.QUOTIENT, domain=DIVISOR),
    "%": ADD._replace(function=_remainder, exact=operator.mod, domain=DIVISOR),
    "^": POWER,
    "&": _bitwise(operator.and_),
    "|": _bitwise(operator.or_),
    "<<": _shift(1.0),
    ">>": _shift(-1.0),
}
_ONE_EACH = {
    "sqrt": Builtin(sqrt, domain=Domain(lambda x: x >= 0, "a negative number has no square root")),
    "abs": SIGNS["-"]._replace(function=abs),
    "sign": Builtin(lambda x: where(is_zero(x), 0.0, numbers.sign(x)), 1, Whole.ALWAYS),
    "floor": _rounding(floor),
    "ceil": _rounding(numbers.ceil),
    "trunc": _rounding(trunc),
    "round": _rounding(half_away),
    "fract": Builtin(_fraction, takes_noise=True),
    "pow": POWER._replace(function=_power_or_root),
    "exp": Builtin(numbers.exp),
    "ln": LOG,
    "log2": LOG._replace(function=numbers.log2),
    "log10": LOG._replace(function=lambda x: _whole_if_exact(numbers.log10(x), x, 10.0)),
    "tanh": Builtin(numbers.tanh),
    "sin": Builtin(lambda x: sin_cos(x)[0], units=Units.TAKES_ANGLE),
    "cos": Builtin(lambda x: sin_cos(x)[1], units=Units.TAKES_ANGLE),
    "tan": Builtin(lambda x: divide(*sin_cos(x)), units=Units.TAKES_ANGLE, domain=TANGENT_DOMAIN),
    "asin": _inverse_trig(lambda x: atan2(x, _complement(x))),
    "acos": _inverse_trig(lambda x: atan2(_complement(x), x)),
    "atan": Builtin(lambda x: atan2(x, 1.0), units=Units.MAKES_ANGLE),
    "atan2": Builtin(atan2, 2, units=Units.MAKES_ANGLE),
    "degrees": Builtin(lambda x: degrees_of(x, periodic=False), units=Units.TO_DEGREES),
    "radians": Builtin(to_radians, units=Units.TO_RADIANS),
    "float32": _nearest_float("f", "3.4028235e38"),
    "float16": _nearest_float("e", "65504"),
    "xor": _bitwise(operator.xor),
    "saturate": Builtin(lambda x: numbers.clamped(x + 0.0, 0.0, 1.0), 1, Whole.KEPT),
    "step": Builtin(_step, 2, Whole.ALWAYS, Units.COMPARED, takes_noise=True),
    "comb": _counting(_combinations, 2),
    "factorial": _counting(lambda n: math.factorial(min(n, 171)), 1),  # 171! is beyond a double.
}
# A name has one function for each number of operands that it takes.
FUNCTIONS = {name: [builtin] for name, builtin in _ONE_EACH.items()}
FUNCTIONS["log"] = [LOG, Builtin(_logarithm, 2, domain=BASE_DOMAIN)]


WHOLE_DIGITS = Domain(lambda _, digits: is_whole(digits), "the digits must be a whole number")
FUNCTIONS["round"].append(Builtin(_to_decimals, 2, Whole.KEPT, Units.ALIKE, domain=WHOLE_DIGITS))
