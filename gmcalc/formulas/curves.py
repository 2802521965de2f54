"""Curves and springs."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

from gmcalc.commands.formula import formula
from gmcalc.core.record import Record
from gmcalc.formulas.blending import fraction, mix
from gmcalc.types.annotations import NonNegative, NonNegativeTime, Spread, Vec2
from gmcalc.values.checks import require
from gmcalc.values.decimals import clean_sum, difference
from gmcalc.values.numbers import (
    Number,
    absolute,
    anywhere,
    clamped,
    divide,
    exp,
    expm1,
    maximum,
    minimum,
    sign,
    sqrt,
    where,
)
from gmcalc.values.trig import sin_cos
from gmcalc.values.vec import Vec

SHORT_STEP = 0.25  # Below this many radians of swing, a spring's closed form loses digits.
SERIES_TERMS = 14


@formula(
    also=["AnimationCurve", "piecewise linear", "lookup table", "pchip", "interp"],
    repeats=(2, None),
    differs={"AnimationCurve": "Unity's AnimationCurve also has its own tangents at each key."},
    examples={"25 0,0 10,500 50,9000": "3687.5", "1.5 0,0 1,1 2,1 --smooth": "1"},
)
def curve(x: Number, *point: Vec2, smooth: bool = False) -> Number:
    """The value at X of a curve through some points.

    By default, straight lines join the points. The curve is flat before the first point and after
    the last.

    Args:
        x: The x at which to evaluate the curve.
        point: Two or more x,y points, in order of increasing x.
        smooth: Use a monotone cubic (PCHIP), which never overshoots the points.
    """
    spans = list(pairwise(point))
    for before, after in spans:
        require(before.x < after.x, "the points' x must ascend, but {} follows {}", after, before)
    slopes = _monotone_slopes(spans) if smooth else [0.0] * len(point)
    start, end, *_ = keys = [Vec(*each, slope) for each, slope in zip(point, slopes, strict=True)]
    for before, after in pairwise(keys[1:]):
        start, end = start.unless(x >= before.x, before), end.unless(x >= before.x, after)
    t = clamped(fraction(x, start.x, end.x), 0.0, 1.0)
    if not smooth:
        return mix(start.y, end.y, t)
    bend = difference(end.x, start.x) * t * (1 - t) * (start.z * (1 - t) - end.z * t)
    return clean_sum(mix(start.y, end.y, t * t * (3 - 2 * t)), bend)


def _monotone_slopes(spans: Sequence[tuple[Vec, Vec]]) -> list[Number]:
    """Return each point's slope, by Fritsch and Butland's harmonic mean and Moler's end rule."""
    widths = [difference(after.x, before.x) for before, after in spans]
    rates = [
        divide(difference(after.y, before.y), width)
        for (before, after), width in zip(spans, widths, strict=True)
    ]
    if len(spans) == 1:
        return rates * 2
    slopes = [_end_slope(widths, rates)]
    for index in range(1, len(spans)):
        left, right = rates[index - 1], rates[index]
        share = (1 + divide(widths[index], widths[index - 1] + widths[index])) / 3
        mean = divide(1.0, divide(share, left) + divide(1 - share, right))
        slopes.append(where(((left > 0) & (right > 0)) | ((left < 0) & (right < 0)), mean, 0.0))
    return [*slopes, _end_slope(widths[::-1], rates[::-1])]


def _end_slope(widths: Sequence[Number], rates: Sequence[Number]) -> Number:
    slope = rates[0] + (rates[0] - rates[1]) * divide(widths[0], widths[0] + widths[1])
    return sign(rates[0]) * clamped(sign(rates[0]) * slope, 0.0, 3 * absolute(rates[0]))


class CurvePoint(Record, main="point"):
    """A point on a curve.

    Attributes:
        point: The position on the curve.
        tangent: The derivative with respect to T.
    """

    point: Spread
    # The tangent weights each step between control points by one of these.
    _rates: Sequence[Number]
    _controls: Sequence[Vec]

    @cached_property
    def tangent(self) -> Spread:
        steps = [after.each(difference, before) for before, after in pairwise(self._controls)]
        return _weighted(steps, self._rates)


@formula(
    also=["bezier_interpolate", "Bézier", "spline", "CubicInterp"],
    repeats=(0, 1),
    differs={"CubicInterp": "Unreal's CubicInterp takes tangents: P1 = P0 + T0/3, P2 = P3 − T1/3."},
    examples={"0.5 0,0 0,4 4,4 4,0": "2,3", "0.25 0 10 0 -f point,tangent": "3.75 10"},
)
def bezier(t: Number, p0: Spread, p1: Spread, p2: Spread, *p3: Spread) -> CurvePoint:
    """A point on a quadratic or a cubic Bézier curve.

    The curve starts and ends exactly at its end points. T is not clamped.

    Args:
        t: The position along the curve, from 0 to 1.
        p0: The start point.
        p1: The first control point.
        p2: The end point of a quadratic curve, or the second control point if P3 is given.
        p3: The end point of a cubic curve.
    """
    u, controls = difference(1.0, t), [p0, p1, p2, *p3]
    if p3:
        weights = [u * u * u, 3 * u * u * t, 3 * u * t * t, t * t * t]
        rates = [3 * u * u, 6 * u * t, 3 * t * t]
    else:
        weights, rates = [u * u, 2 * u * t, t * t], [2 * u, 2 * t]
    return CurvePoint(point=_weighted(controls, weights), _rates=rates, _controls=controls)


@formula(
    also=["cubic_interpolate", "CatmullRom", "spline"],
    differs={"cubic_interpolate": "Godot's arguments (from, to, pre, post) are P1, P2, P0, P3."},
    examples={"0.5 0,0 1,1 2,1 3,0": "1.5,1.125"},
)
def catmull_rom(t: Number, p0: Spread, p1: Spread, p2: Spread, p3: Spread) -> CurvePoint:
    """A point on a uniform Catmull-Rom spline.

    The curve starts exactly at P1 and ends exactly at P2. T is not clamped.

    Args:
        t: The position along the curve, from 0 to 1.
        p0: The point before the start.
        p1: The start point.
        p2: The end point.
        p3: The point after the end.
    """
    u, controls = difference(1.0, t), [p0, p1, p2, p3]
    inner = u * (1 + t * (1 - 1.5 * t)), t * (1 + u * (1 - 1.5 * u))
    weights = [-t * u * u / 2, *inner, -u * t * t / 2]
    rates = [u * (1 - 3 * t) / 2, 0.5 + 3 * t * u, t * (1 - 3 * u) / 2]
    return CurvePoint(point=_weighted(controls, weights), _rates=rates, _controls=controls)


def _weighted(vectors: Sequence[Vec], weights: Sequence[Number]) -> Vec:
    first, *others = [vector * weight for vector, weight in zip(vectors, weights, strict=True)]
    return first.each(clean_sum, *others)


class SpringState(Record, main="position velocity"):
    """A spring one step later.

    Attributes:
        position: The new position.
        velocity: The new velocity.
    """

    position: Spread
    velocity: Spread


@formula(
    also=["SmoothDamp", "damped spring", "SpringInterp", "harmonic oscillator"],
    differs={
        "SmoothDamp": "Unity's SmoothDamp approximates a spring with DAMPING 1 and FREQUENCY "
        "1/(π·smoothTime)."
    },
    examples={"0 0 10 2 1 0.1 -p 3": "3.577 44.944"},
)
def spring_step(
    position: Spread,
    velocity: Spread,
    target: Spread,
    frequency: NonNegative,
    damping: NonNegative,
    dt: NonNegativeTime,
) -> SpringState:
    """Step a damped spring toward a target.

    Use it to make a camera or a value follow a target smoothly. It solves x″ + 2ζω·x′ + ω²·(x −
    target) = 0 exactly, where ω = 2π·frequency, so it is stable at any DT.

    Args:
        position: The current position.
        velocity: The current velocity, in units per second.
        target: The position at which the spring comes to rest.
        frequency: The frequency at which the spring would oscillate with no damping, in hertz.
        damping: The damping ratio, ζ. Starting from rest, the spring overshoots only if ζ is below
            1.
        dt: The time step, in seconds.
    """
    turns = frequency * dt
    swing, rate = math.tau * turns, math.tau * frequency
    response = _underdamped(turns, minimum(damping, 1.0))
    if anywhere(damping > 1):
        response = response.unless(damping > 1, _overdamped(swing, damping))
    left, closed, coasted, kept = response
    if anywhere(is_short := swing * (1 + damping) < SHORT_STEP):
        closed = where(
            is_short, _closed_in_short_step(where(is_short, swing, 0.0), damping), closed
        )

    def moved(start: Number, end: Number, gap: Number, speed: Number) -> Number:
        # Start from the nearer end, so that a small distance keeps its digits.
        is_early = closed < 0.5
        base, share = where(is_early, start, end), where(is_early, closed, -left)
        return clean_sum(base, gap * share, speed * (coasted * dt))

    gap = target.each(difference, position)
    return SpringState(
        position=position.each(moved, target, gap, velocity),
        velocity=(gap * (coasted * swing * rate)).plus(velocity * kept),
    )


def _underdamped(turns: Number, damping: Number) -> Vec:
    """Return the step response of an underdamped or critically damped spring, as four factors.

    They are the share of the gap that is left, the share that is closed, the share of DT for which
    the initial velocity acts, and the share of that velocity that is kept.
    """
    swing, pitch = math.tau * turns, sqrt((1 - damping) * (1 + damping))
    fade = exp(-damping * swing)
    sine, cosine = sin_cos(where(fade > 0, 360 * turns * pitch, 0.0))
    coasted = fade * divide(sine, swing * pitch, 1.0)
    lag = damping * swing * coasted
    left = fade * cosine + lag
    return Vec(left, 1 - left, coasted, clean_sum(fade * cosine, -lag))


def _overdamped(swing: Number, damping: Number) -> Vec:
    """Return the same four factors for an overdamped spring, from a slow decay and a fast one."""
    spread = sqrt(maximum(damping - 1, 0.0)) * sqrt(damping + 1)
    slow, fast = divide(swing, damping + spread), swing * (damping + spread)
    coasted = exp(-slow) * divide(-expm1(-2 * spread * swing), 2 * spread * swing, 1.0)
    lag = slow * coasted
    return Vec(exp(-slow) + lag, -expm1(-slow) - lag, coasted, clean_sum(exp(-fast), -lag))


def _closed_in_short_step(swing: Number, damping: Number) -> Number:
    """Return the share of the gap that is closed, by the equation's Taylor series."""
    before: Number = 0.0
    total = term = swing * swing / 2
    for order in range(2, SERIES_TERMS):
        later = -(2 * damping * swing * order * term + swing * swing * before)
        before, term = term, later / (order * (order + 1))
        total = total + term
    return total
