"""Aiming."""

from __future__ import annotations

import math
from functools import cached_property

from gmcalc.commands.formula import formula
from gmcalc.core.record import Record
from gmcalc.types.annotations import NonNegative, Seconds
from gmcalc.values.checks import no_answer_if, require
from gmcalc.values.decimals import as_integers
from gmcalc.values.numbers import (
    EPSILON,
    INFINITY,
    NAN,
    Number,
    Truth,
    absolute,
    divide,
    equal,
    invert,
    is_finite,
    is_zero,
    maximum,
    numpy_of,
    redo_where,
    sqrt,
    sum_of_squares,
    where,
)
from gmcalc.values.vec import Vec

# Results are promised to 1e-12. The rest is a margin for printing and for the bound's own rounding.
TOLERANCE = 8e-13


class Interception(Record, main="point"):
    """Where and when a shot meets its target.

    Attributes:
        point: The point where the shot meets the target.
        time: The time until the shot hits.
        direction: The unit vector to fire along. It is zero if the hit is at the shooter's
            position.
        distance: The distance from the shooter to the hit.
    """

    point: Vec
    time: Seconds
    _offset: Vec
    _velocity: Vec

    @cached_property
    def direction(self) -> Vec:
        return self._path.unit()

    @cached_property
    def distance(self) -> Number:
        return self._path.length()

    @cached_property
    def _path(self) -> Vec:
        """Return the shot's displacement. `point` is not used, since far out it loses digits."""
        return self._offset.plus(self._velocity * self.time)


@formula(
    headline=5,
    also=["SafeIntercept", "FastIntercept", "lead a target", "predictive aim", "aim"],
    differs={"FastIntercept": "Heathen's FastIntercept is intercept --fast."},
    examples={"0,0,0 5 0,0,8 3,0,0": "6,0,8", "0,0 5 0,8 3,0 -f time,direction": "2 0.6,0.8"},
)
def intercept(
    position: Vec,
    speed: NonNegative,
    target: Vec,
    velocity: Vec,
    *,
    fast: bool = False,
    target_speed: NonNegative | None = None,
) -> Interception:
    """Where to aim to hit a moving target.

    The time to hit is the smallest t > 0 that solves (V·V − s²)t² + 2(R·V)t + R·R = 0, where R is
    TARGET − POSITION, V is VELOCITY and s is SPEED. If R is 0, the time is 0. If the target can't
    be caught, there is no answer. The time is accurate to 1e-12, even when the two speeds are
    nearly equal.

    Args:
        position: The position that the shot starts from.
        speed: The shot's speed, in units per second.
        target: The target's current position.
        velocity: The target's velocity, in units per second.
        fast: Estimate the time as |R|/SPEED, which suits a shot much faster than its target.
        target_speed: The target's speed. VELOCITY then gives only the target's direction.
    """
    if target_speed is not None:
        headed = invert(velocity.is_zero()) | is_zero(target_speed)
        require(headed, "with --target-speed, VELOCITY is a heading, so it can't be zero")
    if fast:
        require(speed > 0, "--fast needs a SPEED above 0")
        time = (target - position).length() / speed
    else:
        time = _meeting_time(position, speed, target, velocity, target_speed)
    if target_speed is not None:
        velocity = velocity.unit() * target_speed
    point = target.plus(velocity * time)
    return Interception(point=point, time=time, _offset=target - position, _velocity=velocity)


@formula(also=["InterceptTime"], examples={"5 0,8 3,0": "2"})
def intercept_time(speed: NonNegative, relative: Vec, velocity: Vec) -> Seconds:
    """How long it takes to hit a moving target.

    This is the time that the intercept command gives for a shooter at the origin.

    Args:
        speed: The shot's speed, in units per second.
        relative: The target's position minus the shooter's position.
        velocity: The target's velocity, in units per second.
    """
    return _meeting_time(Vec.of([0.0] * len(relative)), speed, relative, velocity, None)


def _meeting_time(
    position: Vec, speed: Number, target: Vec, velocity: Vec, target_speed: Number | None
) -> Number:
    headed = target_speed is not None
    operands = (speed, 0.0 if target_speed is None else target_speed, *position, *target, *velocity)
    estimate: Number = NAN
    is_proven: Truth = False
    if numpy_of(*operands):
        moving = velocity if target_speed is None else velocity.unit() * target_speed
        estimate, is_proven = _estimate(position, speed, target, moving, 8.0 if headed else 1.0)
    time = redo_where(invert(is_proven), estimate, lambda *row: _exact_time(row, headed), *operands)
    no_answer_if(
        invert(equal(time, time)), "no intercept: the target can't be caught at speed {}", speed
    )
    require(is_finite(time), "the time of intercept is beyond the range of a double")
    return time


def _estimate(
    position: Vec, speed: Number, target: Vec, velocity: Vec, velocity_error: float
) -> tuple[Number, Truth]:
    """Return the time in floats (NaN for none), and whether an error bound proves it.

    The equation is a·t² + 2b·t + c = 0. Each input stands for a decimal, so it is uncertain by half
    an ulp. The velocity is uncertain by `velocity_error` times that.
    """
    half_ulp = EPSILON / 2
    offset = target - position
    speed_squared, shot_speed_squared = sum_of_squares(*velocity), speed * speed
    a, c = speed_squared - shot_speed_squared, sum_of_squares(*offset)
    b = offset[0] * velocity[0]
    for r, v in zip(offset[1:], velocity[1:], strict=True):
        b = b + r * v

    reach, run = sqrt(c), sqrt(speed_squared)
    offset_error = half_ulp * (reach + sqrt(2 * sum_of_squares(*position, *target)))
    a_error = half_ulp * ((4 + 2 * velocity_error) * speed_squared + 4 * shot_speed_squared)
    b_error = run * (offset_error + half_ulp * (3 + velocity_error) * reach)
    c_error = offset_error * (2 * reach + offset_error) + 3 * half_ulp * c
    discriminant = b * b - a * c
    error = b_error * (2 * absolute(b) + b_error) + a_error * (c + c_error) + absolute(a) * c_error
    error = error + EPSILON * (b * b + absolute(a) * c)

    # Whichever way the target moves, one form of the root adds numbers of the same sign.
    root = sqrt(maximum(discriminant, 0.0))
    total = root + absolute(b)
    closing = b < 0
    time = where(closing, divide(c, total), divide(total, -a))
    relative_error = divide(divide(error, root, INFINITY) / 2 + b_error, total, INFINITY)
    relative_error = relative_error + where(
        closing, divide(c_error, c), divide(a_error, absolute(a), INFINITY)
    )
    catchable = (a < -a_error) | (b < -b_error)
    met = catchable & (discriminant > error) & (relative_error < TOLERANCE)
    missed = (discriminant < -error) | ((a > a_error) & (b > b_error))
    # Outside these sizes a product may overflow or underflow, which the bound doesn't allow for.
    speeds = speed_squared + shot_speed_squared
    ordinary = (c > 1e-100) & (c < 1e100) & (speeds > 1e-100) & (speeds < 1e100)
    return where(met, time, NAN), ordinary & (c > 2 * c_error) & (met | missed)


def _exact_time(operands: tuple[float, ...], headed: bool) -> float:
    """Return the correctly rounded time for the operands' decimal forms.

    It is NaN if there is no intercept, and infinity if the time is beyond the range of a double.
    """
    _, (speed, target_speed, *components) = as_integers(*operands)
    size = len(components) // 3
    position, target, velocity = (components[i * size : (i + 1) * size] for i in range(3))
    offset = [t - p for t, p in zip(target, position, strict=True)]
    c = sum(r * r for r in offset)
    if not c:
        return 0.0
    b = sum(r * v for r, v in zip(offset, velocity, strict=True))
    speed_squared = sum(v * v for v in velocity)
    a, b_squared = speed_squared - speed * speed, b * b
    if headed and speed_squared:
        # The true velocity is irrational, but the equation times |heading| has rational squares.
        a = (target_speed**2 - speed**2) * speed_squared
        b_squared, c = b_squared * target_speed**2 * speed_squared, c * speed_squared
    closing = b < 0 < b_squared
    if b_squared < a * c or not (closing or a < 0):
        return NAN
    bits = 128
    total = math.isqrt((b_squared - a * c) << 2 * bits) + math.isqrt(b_squared << 2 * bits)
    try:
        time = (c << bits) / total if closing else total / (-a << bits)
    except OverflowError:
        return INFINITY
    return time or INFINITY
