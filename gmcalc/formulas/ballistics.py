"""Ballistics."""

from __future__ import annotations

from functools import cached_property

from gmcalc.commands.command import Field
from gmcalc.commands.formula import formula
from gmcalc.core.record import Record
from gmcalc.formulas.roots.real_roots import real_roots
from gmcalc.types.annotations import Arc, NonNegative, Positive, PositiveTime, Seconds
from gmcalc.types.lists import PATH_POINTS, PathType
from gmcalc.values.checks import NOT_FINITE, no_answer_if, require
from gmcalc.values.decimals import clean_sum
from gmcalc.values.numbers import (
    NAN,
    Number,
    Truth,
    anywhere,
    divide,
    hypot,
    invert,
    is_finite,
    maximum,
    sqrt,
    sum_of_squares,
    where,
)
from gmcalc.values.space import ASSUMED, Space
from gmcalc.values.trig import atan2
from gmcalc.values.vec import Vec

# The least speed that reaches is printed to 15 digits, and must reach when it is typed back.
PRINTING_ERROR = 2e-14


class Launch(Record, main="velocity time"):
    """A launch that hits its target.

    Attributes:
        velocity: The launch velocity.
        time: The time of flight.
        angle: The launch angle above the horizontal.
        apex: The vertical coordinate (Y in Unity) of the highest point of the flight.
    """

    velocity: Vec
    time: Seconds
    _height: Number
    _rise: Number  # This is the upward speed of the true arc, without the --fps correction.
    _gravity: Number
    _space: Space

    @cached_property
    def angle(self) -> Arc:
        upright = self._space.in_unity_axes(self.velocity)
        return atan2(upright.y, hypot(*upright[::2]))

    @cached_property
    def apex(self) -> Number:
        rising = maximum(self._rise, 0.0) / self._gravity
        rising = where(rising < self.time, rising, self.time)
        height = clean_sum(self._height, rising * (self._rise - self._gravity * rising / 2))
        return height * self._space.up_in_2d if len(self.velocity) == 2 else height

    @property
    def arc(self) -> Vec:
        upright = self._space.in_unity_axes(self.velocity)
        level = upright.x if len(upright) == 2 else hypot(*upright[::2])
        times = [self.time * step / (PATH_POINTS - 1) for step in range(PATH_POINTS)]
        points = [
            (level * t, self._height + t * (self._rise - self._gravity * t / 2)) for t in times
        ]
        return Vec.of([number for point in points for number in point])


@formula(
    path=Field("arc", PathType(axes=("distance", "height")), main=False),
    also=[
        "projectile",
        "launch angle",
        "grenade",
        "artillery",
        "trajectory",
        "ballistic arc",
        "parabola",
        "throw",
        "aim",
        "time of flight",
    ],
    examples={
        "0,0 2.4,0 5 --gravity 10": "4,3 0.6",
        "0,0 2,-1 5 --gravity 10 --target-velocity 1,0 --high": "3,4 1",
    },
)
def lob(
    from_: Vec,
    to: Vec,
    speed: NonNegative,
    *,
    gravity: Positive | None = None,
    high: bool = False,
    target_velocity: Vec | None = None,
    fps: Positive | None = None,
    engine: Space = ASSUMED,
) -> Launch:
    """The launch velocity that hits a target under gravity.

    The flight time t solves |R + V·t + ½·g·t²·up| = speed·t, where R = TO − FROM. By default you
    get the earliest hit, which is the flat arc. A target that is out of range has no answer; if it
    is stationary, the message gives the lowest speed that would reach it. A target at FROM is hit
    by throwing straight up. --plot draws the arc. To find how far a throw at 45° goes, let gmcalc
    find the target: lob 0,0 1..100,0 20 --want angle=45.

    Args:
        from_: The launch position.
        to: The target's current position.
        speed: The launch speed, in units per second.
        gravity: The downward acceleration, in units per second squared. The default is 9.81, or the
            gravity of the engine named by --engine.
        high: Use the high arc, which is the latest hit.
        target_velocity: Lead a target that moves at this velocity, V.
        fps: The game's frame rate. This adds gravity/(2·fps) to the upward velocity, so that a game
            loop that updates velocity before position (semi-implicit Euler) follows the true arc.
    """
    engine.check_spelling(from_, to, target_velocity)
    if gravity is None:
        gravity = engine.gravity_in_2d if len(to) == 2 else engine.gravity
    offset = engine.in_unity_axes(to - from_)
    drift = offset * 0.0 if target_velocity is None else engine.in_unity_axes(target_velocity)
    still = drift.is_zero()
    times = _still_times(offset, speed, gravity, still)
    if anywhere(invert(still)):
        moving = _moving_times(offset, drift, speed, gravity)
        times = [where(still, a, b) for a, b in zip([*times, NAN, NAN], moving, strict=True)]
    time: Number = NAN
    for candidate in times if high else reversed(times):
        time = where(candidate > 0, candidate, time)
    no_answer_if(invert(time > 0), "out of range: no launch at speed {} hits the target", speed)
    x, y, *z = (offset / time).plus(drift)
    rise = clean_sum(y, gravity * time / 2)
    velocity = engine.vector(x, rise if fps is None else clean_sum(rise, gravity / fps / 2), *z)
    height = engine.in_unity_axes(from_).y
    return Launch(
        velocity=velocity, time=time, _height=height, _rise=rise, _gravity=gravity, _space=engine
    )


def _still_times(offset: Vec, speed: Number, gravity: Number, used: Truth) -> list[Number]:
    """Return both flight times to a still target, for which the equation is a quadratic in t²."""
    reach, level = offset.length(), hypot(*offset[::2])
    # This is reach + y, in a form that does not cancel when the target is far below.
    climb = where(offset.y < 0, level * divide(level, reach - offset.y), reach + offset.y)
    least, head = sqrt(gravity) * sqrt(climb), speed * speed / gravity
    require(is_finite(head + reach), NOT_FINITE)
    no_answer_if(
        used & (speed < least * (1 - PRINTING_ERROR)),
        "out of range: reaching the target takes a speed of at least {}, not {}",
        least,
        speed,
    )
    spare = maximum(clean_sum(head, -climb), 0.0)
    span = sqrt(spare + reach + sqrt(spare) * sqrt(spare + 2 * reach))
    return [sqrt(2 / gravity) * divide(reach, span), sqrt(2 / gravity) * span]


def _moving_times(offset: Vec, drift: Vec, speed: Number, gravity: Number) -> tuple[Number, ...]:
    coefficients = [
        gravity * gravity / 4,
        gravity * drift.y,
        clean_sum(sum_of_squares(*drift), gravity * offset.y, -speed * speed),
        2 * offset.dot(drift),
        sum_of_squares(*offset),
    ]
    for coefficient in coefficients:
        require(is_finite(coefficient), NOT_FINITE)
    return real_roots(coefficients)[0]


class Jump(Record, main="gravity velocity"):
    """The constants of a jump.

    Attributes:
        gravity: The downward acceleration, in units per second squared.
        velocity: The upward velocity at take-off, in units per second.
    """

    gravity: Number
    velocity: Number


@formula(
    also=["jump arc", "platformer", "gravity"],
    examples={"3.5 0.4": "43.75 17.5", "2 0.5 --fps 50": "16 8.16"},
)
def jump(height: NonNegative, time: PositiveTime, *, fps: Positive | None = None) -> Jump:
    """The gravity and take-off velocity of a jump.

    Use it to tune a jump by its height and timing. The results are gravity = 2·height/time² and
    velocity = 2·height/time. If you know the gravity, let gmcalc find the time:
    jump 2 0.1..5 --want gravity=9.81 -f velocity.

    Args:
        height: The height of the jump.
        time: The time from take-off to the top of the jump, in seconds.
        fps: The game's frame rate. This adds gravity/(2·fps) to the velocity, so that a game loop
            that updates velocity before position (semi-implicit Euler) follows the true arc.
    """
    velocity = 2 * height / time
    gravity = velocity / time
    return Jump(gravity=gravity, velocity=velocity if fps is None else velocity + gravity / fps / 2)
