"""Ranges."""

from __future__ import annotations

from gmcalc.commands.formula import formula
from gmcalc.formulas.blending import fraction, mix, require_ascending
from gmcalc.types.annotations import Each, EachPercentage, Positive
from gmcalc.values.checks import no_answer_if, require, warn_if
from gmcalc.values.decimals import clean_sum, difference, half_open
from gmcalc.values.digits import typed_wrapped
from gmcalc.values.numbers import (
    LARGEST_EXACT,
    Number,
    Truth,
    absolute,
    anywhere,
    clamped,
    divide,
    equal,
    invert,
    is_finite,
    is_whole,
    maximum,
    minimum,
    redo_where,
    trunc,
    where,
)


@formula(
    headline=1,
    also=["Remap", "map_range", "MapRangeClamped", "rescale"],
    differs={
        "Remap": "Godot's remap is remap --allow-inverted.",
        "map_range": "Blender's Map Range is remap --clamp --allow-inverted.",
        "MapRangeClamped": "Unreal's MapRangeClamped is remap --clamp --allow-inverted.",
    },
    examples={"5 0 10 100 200": "150", "61 0 60 360 0 --clamp": "0", "1 0 3 10 0 --int": "7"},
)
def remap(
    value: Each,
    from_min: Each,
    from_max: Each,
    to_min: Each,
    to_max: Each,
    *,
    clamp: bool = False,
    int_: bool = False,
    allow_inverted: bool = False,
) -> Each:
    """Map a value from one range onto another.

    The result is (value − from_min)·(to_max − to_min)/(from_max − from_min) + to_min. It is exact
    at both ends, and is not clamped by default. The target range may run from high to low. A source
    range that is empty or inverted (high to low) gives 0, with a warning.

    Args:
        value: The value to map.
        from_min: The start of the source range.
        from_max: The end of the source range.
        to_min: The start of the target range.
        to_max: The end of the target range.
        clamp: Keep the result within the target range.
        int_: Use integer arithmetic: the quotient is truncated toward zero before TO_MIN is added.
        allow_inverted: Allow a source range that runs from high to low, as Godot does.
    """
    void = _is_void(from_min, from_max, allow_inverted)
    mapping = _map_whole if int_ else _map
    result = mapping(value, from_min, from_max, to_min, to_max)
    if clamp:
        result = clamped(result, minimum(to_min, to_max), maximum(to_min, to_max))
    return where(void, 0.0, result)


@formula(
    headline=2,
    also=["Ratio", "normalise", "saturate"],
    differs={"saturate": "saturate(x) is ratio X 0 1."},
    examples={"2.5 0 10": "0.25", "15 0 10": "1"},
)
def ratio(value: Each, min_: Each, max_: Each, *, allow_inverted: bool = False) -> Each:
    """How far a value is through a range, from 0 to 1.

    The result is (value − min)/(max − min), clamped to 0..1. A range that is empty or inverted (MIN
    above MAX) gives 0, with a warning.

    Args:
        value: The value to measure.
        min_: The value at which the result is 0.
        max_: The value at which the result is 1.
        allow_inverted: Allow a range that runs from high to low.
    """
    void = _is_void(min_, max_, allow_inverted)
    return where(void, 0.0, clamped(fraction(value, min_, max_), 0.0, 1.0))


@formula(also=["Percents"], examples={"15 0 10": "150"})
def percent(value: Each, min_: Each, max_: Each, *, allow_inverted: bool = False) -> EachPercentage:
    """How far a value is through a range, as a percentage.

    The result is 100·(value − min)/(max − min), and is not clamped. A range that is empty or
    inverted (MIN above MAX) gives 0, with a warning.

    Args:
        value: The value to measure.
        min_: The value at which the result is 0.
        max_: The value at which the result is 100.
        allow_inverted: Allow a range that runs from high to low.
    """
    return remap(value, min_, max_, 0.0, 100.0, allow_inverted=allow_inverted)


@formula(
    also=["InverseLerp", "unlerp", "invlerp"],
    differs={"InverseLerp": "Unity's InverseLerp is inverse-lerp --clamp --default 0."},
    examples={"10 0 2": "0.8", "0 10 15 --clamp": "1"},
)
def inverse_lerp(a: Number, b: Number, value: Number, *, clamp: bool = False) -> Number:
    """The weight at which lerp gives a value.

    The result is (value − a)/(b − a), and is not clamped by default. If A equals B, there is no
    answer.

    Args:
        a: The value at which the weight is 0.
        b: The value at which the weight is 1.
        value: The value whose weight you want.
        clamp: Clamp the weight to 0..1.
    """
    no_answer_if(equal(a, b), "no answer: the range from {} to {} is empty", a, b)
    weight = fraction(value, a, b)
    return clamped(weight, 0.0, 1.0) if clamp else weight


@formula(also=["Clamp", "limit", "Car Speed"], chooses=True, examples={"12 -2 10": "10"})
def clamp(value: Each, min_: Each, max_: Each) -> Each:
    """Keep a value within a range.

    The result is min(max(value, min), max). It is an error for MIN to be above MAX.

    Args:
        value: The value to clamp.
        min_: The lower limit.
        max_: The upper limit.
    """
    require_ascending(min_, max_)
    return clamped(value, min_, max_)


@formula(
    also=["Repeat", "wrapf", "fposmod", "modulo", "normalize angle"],
    rounds=True,
    ends=("min_", "max_"),
    differs={
        "Repeat": "Unity's Repeat(t, length) is wrap T 0 LENGTH.",
        "fposmod": "Godot's fposmod(x, y) is wrap X 0 Y, for Y above 0.",
    },
    examples={"-30 -20 160": "150"},
)
def wrap(value: Each, min_: Each, max_: Each) -> Each:
    """Wrap a value round into a range.

    The result is from MIN up to, but not including, MAX. If MIN equals MAX, the result is MIN.

    Args:
        value: The value to wrap.
        min_: The start of the range, which is included.
        max_: The end of the range, which is excluded.
    """
    require_ascending(min_, max_)
    return where(equal(min_, max_), min_, half_open(typed_wrapped(value, min_, max_), min_, max_))


@formula(also=["PingPong", "triangle wave"], rounds=True, examples={"3.5 2": "0.5"})
def pingpong(value: Number, length: Positive) -> Number:
    """Go back and forth between 0 and a length.

    As VALUE increases, the result rises from 0 to LENGTH, falls back to 0 when VALUE is twice
    LENGTH, and repeats.

    Args:
        value: The total distance travelled.
        length: The highest result, at which the motion reverses.
    """
    lap = typed_wrapped(absolute(value), 0.0, 2 * length)
    return where(lap > length, difference(2 * length, lap), lap)


def _is_void(start: Number, end: Number, allow_inverted: bool) -> Truth:
    """Return whether the source range maps everything to 0, and warn if it does."""
    empty = equal(start, end)
    warn_if(empty, "the source range from {} to {} is empty, so the result is 0", start, end)
    if allow_inverted:
        return empty
    message = (
        "the source range from {} to {} is inverted, so the result is 0; "
        "--allow-inverted maps it all the same"
    )
    warn_if(start > end, message, start, end)
    return start >= end


def _map(value: Number, a: Number, b: Number, c: Number, d: Number) -> Number:
    # Multiplying first keeps whole numbers exact, as long as the product is a normal double.
    product, span = difference(value, a) * difference(d, c), difference(b, a)
    result = clean_sum(divide(product, span), c)
    extreme = invert(is_finite(product) & is_finite(span) & (absolute(product) > 1e-300))
    if anywhere(extreme):
        result = where(extreme, mix(c, d, fraction(value, a, b)), result)
    return where(equal(value, b), d, result)


def _map_whole(value: Number, a: Number, b: Number, c: Number, d: Number) -> Number:
    exact: Truth = True
    for operand in value, a, b, c, d:
        require(is_whole(operand), "--int needs whole operands, not {}", operand)
        exact = exact & (absolute(operand) < LARGEST_EXACT)
        require(exact, "--int needs operands below 2^53, not {}", operand)
    product = (value - a) * (d - c)
    rounded = exact & (maximum(absolute(product), absolute(b - a)) >= LARGEST_EXACT / 2)
    return redo_where(rounded, trunc(divide(product, b - a)) + c, _map_integers, value, a, b, c, d)


def _map_integers(*operands: float) -> float:
    value, a, b, c, d = map(int, operands)
    product, span = (value - a) * (d - c), b - a
    quotient = abs(product) // abs(span) if span else 0
    return float((quotient if (product < 0) == (span < 0) else -quotient) + c)
