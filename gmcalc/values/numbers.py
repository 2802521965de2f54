"""Arithmetic that means the same for a float and for a NumPy column.

Floats go through `math`, but follow IEEE 754 as arrays do: they give NaN or infinity instead of
raising. NumPy is reached through the arrays themselves, so that a plain call never imports it.
"""

import math
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeAlias

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


Number: TypeAlias = "float | NDArray[np.float64]"
Truth: TypeAlias = "bool | NDArray[np.bool_]"

NAN = math.nan
INFINITY = math.inf
EPSILON = 2.0**-52
LARGEST_EXACT = 2.0**53
LEAST_SAFE_SQUARES, MOST_SAFE_SQUARES = 2.0**-400, 2.0**400


def numpy_of(*values: object) -> Any:
    """Return the NumPy module if any value is an array, and otherwise None."""
    for value in values:
        if type(value) is not float and not isinstance(value, (float, int, str)):
            return value.__array_namespace__()  # type: ignore[attr-defined]
    return None


def _unary(name: str, scalar: Callable[[float], float]) -> Callable[[Number], Number]:
    """Return a function that calls `scalar` for a float and NumPy's `name` for an array."""

    def function(x: Any) -> Any:
        if type(x) is not float and (numpy := numpy_of(x)):
            return getattr(numpy, name)(x)
        try:
            return scalar(x)
        except ValueError:
            return NAN
        except OverflowError:
            return INFINITY

    return function


def _binary(
    name: str, scalar: Callable[[float, float], float]
) -> Callable[[Number, Number], Number]:
    """Like `_unary`, for two arguments. A shared version with *args would be twice as slow."""

    def function(a: Any, b: Any) -> Any:
        if not (type(a) is type(b) is float) and (numpy := numpy_of(a, b)):
            return getattr(numpy, name)(a, b)
        try:
            return scalar(a, b)
        except ValueError:
            return NAN
        except OverflowError:
            return INFINITY

    return function


def _rounding(name: str, scalar: Callable[[float], int]) -> Callable[[Number], Number]:
    """Like `_unary`, but with one call fewer, since nearly every formula rounds."""

    def function(x: Any) -> Any:
        if type(x) is not float and (numpy := numpy_of(x)):
            return getattr(numpy, name)(x)
        return float(scalar(x)) if abs(x) < LARGEST_EXACT else x

    return function


# The built-in does the work, but mypy loses the type of a union in it.
absolute: Callable[[Number], Number] = abs  # type: ignore[assignment]
floor = _rounding("floor", math.floor)
ceil = _rounding("ceil", math.ceil)
trunc = _rounding("trunc", math.trunc)
rint = _rounding("rint", round)
sqrt = _unary("sqrt", math.sqrt)
cbrt = _unary("cbrt", math.cbrt)
exp = _unary("exp", math.exp)
exp2 = _unary("exp2", math.exp2)
expm1 = _unary("expm1", math.expm1)
log = _unary("log", math.log)
log1p = _unary("log1p", math.log1p)
log2 = _unary("log2", math.log2)
tanh = _unary("tanh", math.tanh)
log10 = _unary("log10", math.log10)
sin_radians = _unary("sin", math.sin)
cos_radians = _unary("cos", math.cos)
atan2_radians = _binary("arctan2", math.atan2)
power = _binary("power", math.pow)
fmod = _binary("fmod", math.fmod)
minimum = _binary("minimum", lambda a, b: a if a < b or a != a else b)
maximum = _binary("maximum", lambda a, b: a if a > b or a != a else b)


def where(condition: Truth, chosen: Number, otherwise: Number) -> Number:
    """Return `chosen if condition else otherwise` in each row. Both sides are evaluated."""
    if isinstance(condition, bool):
        return chosen if condition else otherwise
    result: Number = numpy_of(condition).where(condition, chosen, otherwise)
    return result


def anywhere(condition: Truth) -> bool:
    """Return whether the condition holds in any row, so that needless work can be skipped."""
    return condition if isinstance(condition, bool) else bool(condition.any())


def invert(condition: Truth) -> Truth:
    """Return `not condition` in each row."""
    return not condition if isinstance(condition, bool) else ~condition


def ulp(x: Number) -> Number:
    """Return the gap from x to the next double away from 0."""
    numpy = numpy_of(x)
    gap: Number = numpy.spacing(abs(x)) if numpy else math.ulp(x)
    return gap


def is_finite(x: Number) -> Truth:
    return absolute(x) < INFINITY


def is_whole(x: Number) -> Truth:
    return equal(floor(x), x)


def equal(a: Number, b: Number) -> Truth:
    """Return `a == b`, with a type that mypy can follow."""
    result: Truth = a == b
    return result


def is_zero(x: Number) -> Truth:
    result: Truth = x == 0
    return result


def clamped(x: Number, low: Number, high: Number) -> Number:
    return minimum(maximum(x, low), high)


def sign(x: Number) -> Number:
    """Return -1 below zero, and otherwise 1."""
    return where(x < 0, -1.0, 1.0)


def divide(a: Number, b: Number, by_zero: Number = 0.0) -> Number:
    """Return `a / b`, or `by_zero` where b is 0."""
    zero = is_zero(b)
    if not anywhere(zero):
        return a / b
    return where(zero, by_zero, a / where(zero, 1.0, b))


def sum_of_squares(*parts: Number) -> Number:
    total = parts[0] * parts[0]
    for part in parts[1:]:
        total = total + part * part
    return total


def safe_scale(squares: Number) -> Number:
    """Return a power of two by which to scale numbers that have this sum of squares.

    Products of the scaled numbers neither overflow nor underflow.
    """
    large, small = squares > MOST_SAFE_SQUARES, squares < LEAST_SAFE_SQUARES
    if not anywhere(large | small):
        return 1.0
    shrink = where(squares > 2.0**1000, 2.0**-700, 2.0**-350)
    grow = where(squares < 2.0**-1000, 2.0**700, 2.0**350)
    return where(large, shrink, where(small, grow, 1.0))


def hypot(*parts: Number) -> Number:
    """Return the Euclidean length, with no intermediate overflow or underflow.

    `math.hypot` and `numpy.hypot` differ in the last digit, so neither is used.
    """
    squares = sum_of_squares(*parts)
    if type(squares) is float and LEAST_SAFE_SQUARES <= squares <= MOST_SAFE_SQUARES:
        return math.sqrt(squares)
    scale = safe_scale(squares)
    if isinstance(scale, float) and scale == 1:
        return sqrt(squares)
    return sqrt(sum_of_squares(*[part * scale for part in parts])) / scale


def redo_where(doubt: Truth, estimate: Number, exact: Callable[..., float], *of: Number) -> Number:
    """Replace the estimate with `exact(*of)` in each row where `doubt` holds.

    In arrays, a row with a NaN or an infinity among its inputs keeps its estimate.
    """
    numpy = numpy_of(doubt, estimate, *of)
    if not numpy:
        return exact(*of) if doubt else estimate
    if not anywhere(doubt):
        return estimate
    doubt, estimate, *columns = numpy.broadcast_arrays(doubt, estimate, *of)
    rows = numpy.flatnonzero(doubt)
    inputs = numpy.stack([column[rows] for column in columns], axis=1)
    usable = numpy.isfinite(inputs).all(axis=1)
    result: NDArray[np.float64] = numpy.array(estimate)
    result[rows[usable]] = [exact(*row) for row in inputs[usable].tolist()]
    return result
