"""Blending and easing."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Literal

from gmcalc.commands.formula import formula
from gmcalc.formulas.blending import fraction, mix
from gmcalc.types.annotations import Each, NonNegativeTime, PositiveTime
from gmcalc.values.checks import require
from gmcalc.values.numbers import Number, clamped, equal, exp2, expm1, invert, maximum, sqrt, where
from gmcalc.values.trig import sin_cos

Curve = Literal[
    "linear",
    "sine-in",
    "sine-out",
    "sine-in-out",
    "quad-in",
    "quad-out",
    "quad-in-out",
    "cubic-in",
    "cubic-out",
    "cubic-in-out",
    "quart-in",
    "quart-out",
    "quart-in-out",
    "quint-in",
    "quint-out",
    "quint-in-out",
    "expo-in",
    "expo-out",
    "expo-in-out",
    "circ-in",
    "circ-out",
    "circ-in-out",
    "back-in",
    "back-out",
    "back-in-out",
    "elastic-in",
    "elastic-out",
    "elastic-in-out",
    "bounce-in",
    "bounce-out",
    "bounce-in-out",
]

LN_2 = math.log(2)
OVERSHOOT = 1.70158  # With Penner's constant, a back curve overshoots by 10%.


@formula(
    keeps_unit=True,
    also=["Lerp", "LerpUnclamped", "mix", "interpolate", "midpoint"],
    differs={"Lerp": "Unity's Lerp is lerp --clamp.", "mix": "GLSL's mix is lerp."},
    examples={"0,0 10,20 0.25": "2.5,5", "0 10 2 --clamp": "10"},
)
def lerp(a: Each, b: Each, t: Number, *, clamp: bool = False) -> Each:
    """Blend two values in a straight line.

    This is linear interpolation, a + (b − a)·t. It is exact at both ends. By default T is not
    clamped.

    Args:
        a: The value when T is 0.
        b: The value when T is 1.
        t: The blend weight.
        clamp: Clamp T to 0..1.
    """
    return mix(a, b, clamped(t, 0.0, 1.0) if clamp else t)


@formula(
    also=["SmoothStep", "Hermite"],
    differs={
        "SmoothStep": "Unity's SmoothStep(a, b, t) blends a and b: use calc 'lerp(a, b, "
        "smoothstep(0, 1, t))'."
    },
    examples={"0 2 0.5": "0.15625"},
)
def smoothstep(edge0: Number, edge1: Number, value: Number) -> Number:
    """A weight that eases from 0 to 1 between two edges.

    The result is 3t² − 2t³, where t is the value's position between the edges, clamped to 0..1.
    EDGE0 may be greater than EDGE1, but they must not be equal.

    Args:
        edge0: The value at which the result is 0.
        edge1: The value at which the result is 1.
        value: The input value.
    """
    require(invert(equal(edge0, edge1)), "EDGE0 and EDGE1 are both {}; they must differ", edge0)
    t = clamped(fraction(value, edge0, edge1), 0.0, 1.0)
    return t * t * (3 - 2 * t)


@formula(keeps_unit=True, also=["exponential smoothing", "decay"], examples={"10 0 0.5 1": "2.5"})
def damp(current: Each, target: Each, half_life: PositiveTime, dt: NonNegativeTime) -> Each:
    """Smooth a value toward a target, independent of frame rate.

    The result is target + (current − target)·2^(−dt/half_life).

    Args:
        current: The current value.
        target: The value to approach.
        half_life: The time that it takes to close half the gap, in seconds.
        dt: The time step, in seconds.
    """
    halvings = dt / half_life
    # Start from the nearer end, so that a small step keeps its digits.
    early, late = mix(current, target, _decayed(halvings)), mix(target, current, exp2(-halvings))
    return where(halvings < 1, early, late)


def _decayed(halvings: Number) -> Number:
    """Return 1 − 2^−halvings, without cancellation."""
    return -expm1(-LN_2 * halvings)


@formula(
    also=["easing", "tween", "Penner", "ease"],
    differs={"ease": "Godot's ease(x, curve) is a different function, which takes an exponent."},
    examples={"cubic-in-out 0.25": "0.0625", "bounce-out 0.5 --to 100": "76.5625"},
)
def ease(curve: Curve, t: Number, *, from_: Each = 0.0, to: Each = 1.0) -> Each:
    """A point on an easing curve.

    These are Penner's easing curves, with the usual constants. T is clamped to 0..1, and the result
    is exact at both ends.

    Args:
        curve: The name of the curve: linear, or one of sine, quad, cubic, quart, quint, expo, circ,
            back, elastic and bounce, followed by -in, -out or -in-out.
        t: The progress along the curve, from 0 to 1.
        from_: The value when T is 0.
        to: The value when T is 1.
    """
    t = clamped(t, 0.0, 1.0)
    family, _, ends = curve.partition("-")
    ease_in = EASE_IN[family]
    if ends == "in-out":
        half = HALF_OF_IN_OUT.get(family, ease_in)(where(t < 0.5, 2 * t, 2 - 2 * t)) / 2
        weight = where(t < 0.5, half, 1 - half)
    elif ends == "out":
        weight = where(t < EARLY, EARLY_OUT[family](t), 1 - ease_in(1 - t))
    else:
        weight = ease_in(t)
    return mix(from_, to, where((t > 0) & (t < 1), weight, t))


def _back(t: Number, overshoot: float) -> Number:
    return t * t * (t + overshoot * (t - 1))


def _elastic(t: Number, period: float) -> Number:
    return exp2(10 * t - 10) * sin_cos((t - 1) / period * 360)[1]


def _bounce_out(t: Number) -> Number:
    x = 2.75 * t
    height = x * x
    for start, middle, top in (1.0, 1.5, 0.75), (2.0, 2.25, 0.9375), (2.5, 2.625, 0.984375):
        height = where(x < start, height, (x - middle) * (x - middle) + top)
    return height


def _versine(degrees: Number) -> Number:
    """Return 1 − cos, without cancellation."""
    sine, cosine = sin_cos(degrees)
    return where(cosine > 0.9, sine * sine / (1 + maximum(cosine, 0.0)), 1 - cosine)


def _bounce_in(t: Number) -> Number:
    x = 2.75 * t
    return where(x < 0.25, x * (0.25 - x), 1 - _bounce_out(1 - t))


EASE_IN: dict[str, Callable[[Number], Number]] = {
    "linear": lambda t: t,
    "sine": lambda t: _versine(90 * t),
    "quad": lambda t: t * t,
    "cubic": lambda t: t * t * t,
    "quart": lambda t: t * t * t * t,
    "quint": lambda t: t * t * t * t * t,
    "expo": lambda t: exp2(10 * t - 10),
    "circ": lambda t: t * t / (1 + sqrt((1 - t) * (1 + t))),
    "back": lambda t: _back(t, OVERSHOOT),
    "elastic": lambda t: _elastic(t, 0.3),
    "bounce": _bounce_in,
}
# An -out curve is 1 − ease_in(1 − t). That loses digits near t = 0, and these forms don't.
EARLY = 0.25
EARLY_OUT: dict[str, Callable[[Number], Number]] = {
    "sine": lambda t: sin_cos(90 * t)[0],
    "quad": lambda t: t * (2 - t),
    "cubic": lambda t: t * (3 - t * (3 - t)),
    "quart": lambda t: t * (4 - t * (6 - t * (4 - t))),
    "quint": lambda t: t * (5 - t * (10 - t * (10 - t * (5 - t)))),
    "expo": lambda t: _decayed(10 * t),
    "circ": lambda t: sqrt(t * (2 - t)),
    "back": lambda t: t * (3 - t * (3 - t) + OVERSHOOT * (1 - t) * (1 - t)),
    "elastic": lambda t: _decayed(10 * t) + exp2(-10 * t) * _versine(t / 0.3 * 360),
    "bounce": _bounce_out,
}
# Two curves use other constants when both ends ease.
HALF_OF_IN_OUT: dict[str, Callable[[Number], Number]] = {
    "back": lambda t: _back(t, OVERSHOOT * 1.525),
    "elastic": lambda t: _elastic(t, 0.45),
}
