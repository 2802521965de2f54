"""Movement."""

from __future__ import annotations

from functools import cached_property

from gmcalc.commands.formula import formula
from gmcalc.core.record import Record
from gmcalc.formulas.angles import Engine2D, direction_angle, turned, unit_at
from gmcalc.types.annotations import (
    Angle,
    Arc,
    Heading,
    NonNegative,
    NonNegativeTime,
    Positive,
    Seconds,
    Spread,
    Vec2,
)
from gmcalc.values.checks import no_answer_if, recurring, require, warn_if
from gmcalc.values.numbers import NAN, Number, invert, is_zero, where
from gmcalc.values.space import ASSUMED, Space
from gmcalc.values.trig import to_degrees
from gmcalc.values.vec import Vec

MOVED_IN_NO_TIME = recurring(
    "it moved while DT is 0; if the log mixes several things, say --by COLUMN"
)


@formula(
    also=["Custom Movements", "Car Movement", "lengthdir"],
    differs={"lengthdir": "GameMaker's lengthdir is move 0,0 DIR LEN --angles gamemaker."},
    examples={"10,10 90 5": "10,15", "10,10 90 5 --angles fusion": "10,5"},
)
def move(position: Vec2, angle: Angle, speed: Number, *, angles: Engine2D = "unity") -> Vec2:
    """Take one step at an angle.

    position + speed·(cos, sin).

    Args:
        position: Where it is.
        angle: Where it faces.
        speed: The length of the step. Below 0 it reverses.
        angles: Whose angles: 90° is +Y in unity and godot, −Y in fusion and gamemaker.
    """
    return position.plus(unit_at(angle, angles) * speed)


class Thrust(Record, main="position velocity"):
    """A ship one frame later.

    Attributes:
        position: The new position.
        velocity: The new velocity.
    """

    position: Vec2
    velocity: Vec2


@formula(also=["Asteroids Movement"], examples={"0,0 1,0 90 2": "1,2 1,2"})
def thrust(
    position: Vec2,
    velocity: Vec2,
    angle: Angle,
    acceleration: Number,
    *,
    angles: Engine2D = "unity",
) -> Thrust:
    """One frame of a ship that thrusts and drifts.

    The velocity gains acceleration·(cos, sin), and then the position gains the velocity.

    Args:
        position: Where it is.
        velocity: In units a frame.
        angle: Where it faces.
        acceleration: In units a frame squared.
        angles: Whose angles: 90° is +Y in unity and godot, −Y in fusion and gamemaker.
    """
    velocity = move(velocity, angle, acceleration, angles=angles)
    return Thrust(position=position.plus(velocity), velocity=velocity)


class Orbit(Record, main="position angle"):
    """A moon one step later.

    Attributes:
        position: The new position.
        angle: The new angle, in [0, 360).
    """

    position: Vec2
    angle: Heading


@formula(also=["Moon orbiting a Planet"], examples={"0,0 2 0 pi": "0,2 90"})
def orbit(
    center: Vec2, radius: Positive, angle: Angle, speed: Number, *, angles: Engine2D = "unity"
) -> Orbit:
    """Take one step round a circle.

    The angle advances by SPEED/RADIUS radians.

    Args:
        center: What it goes round.
        radius: How far out it is.
        angle: Where on the circle it is.
        speed: The length of the step along the circle, of either sign.
        angles: Whose angles: 90° is +Y in unity and godot, −Y in fusion and gamemaker.
    """
    angle = turned(angle, to_degrees(speed / radius))
    return Orbit(position=move(center, angle, radius, angles=angles), angle=angle)


@formula(
    keeps_unit=True,
    also=["LerpTo", "MoveTowards"],
    differs={
        "MoveTowards": "Unity's MoveTowards and Godot's move_toward take a step, which is "
        "SPEED with a DT of 1."
    },
    examples={"0,0 6,8 10 0.5": "3,4", "0 10 50 1": "10"},
)
def move_toward(from_: Spread, to: Spread, speed: NonNegative, dt: NonNegativeTime) -> Spread:
    """Step straight toward a point at a speed.

    The step is speed·dt, and never overshoots.

    Args:
        from_: Where it is.
        to: Where it is going.
        speed: In units a second.
        dt: The time step, in seconds.
    """
    step, half_way = speed * dt, to * 0.5 - from_ * 0.5  # Halving first avoids overflow.
    return from_.plus(half_way.unit() * step).unless(half_way.length() <= step / 2, to)


class Motion(Record, main="speed velocity"):
    """How something moves.

    Attributes:
        speed: In units a second.
        velocity: In units a second.
        heading: In 2D, as angle gives it; in 3D, the engine's yaw, which in Unity goes from +Z
            toward +X. Empty when still.
    """

    speed: Number
    velocity: Vec
    _displacement: Vec
    _angles: Engine2D
    _space: Space

    @cached_property
    def heading(self) -> Heading | None:
        ground, angles, space = self.velocity, self._angles, self._space
        if len(ground) == 3:
            space.check_spelling(self._displacement)
            right, _, forward = space.in_unity_axes(ground)
            ground, angles = Vec(forward, right * space.handedness), "unity"
        return where(ground.is_zero(), NAN, direction_angle(ground, angles))


@formula(also=["telemetry", "speed", "heading"], examples={"3,4 0.5": "10 6,8"})
def motion(
    displacement: Vec, dt: Seconds, *, angles: Engine2D = "unity", engine: Space = ASSUMED
) -> Motion:
    """Speed, velocity and heading from two samples of a log.

    displacement/dt, meant for `motion @pos:diff @time:diff --by player`. A DT of 0 has no answer.

    Args:
        displacement: How far it moved.
        dt: How long that took, in seconds.
        angles: Whose 2D angles: 90° is +Y in unity and godot, −Y in fusion and gamemaker.
    """
    message = "DT is {}, so time runs backward; if the log mixes several things, say --by COLUMN"
    require(dt >= 0, message, dt)
    warn_if(is_zero(dt) & invert(displacement.is_zero()), MOVED_IN_NO_TIME)
    no_answer_if(is_zero(dt), "no answer: DT is 0, so no time has passed")
    velocity = displacement / dt
    return Motion(
        speed=velocity.length(),
        velocity=velocity,
        _displacement=displacement,
        _angles=angles,
        _space=engine,
    )


class PixelSpeed(Record, main="per_second per_frame"):
    """A speed in pixels.

    Attributes:
        per_second: Pixels a second.
        per_frame: Pixels a frame.
    """

    per_second: Number
    per_frame: Number


@formula(
    also=["Built-In Movements", "Pixels per Second", "Pixels per Frame"],
    examples={"40 --fps 60": "300 5"},
)
def fusion_speed(speed: NonNegative, *, fps: Positive = 50.0) -> PixelSpeed:
    """A Clickteam Fusion movement speed, in pixels.

    speed/8 pixels a frame, which is speed·6.25·fps/50 a second.

    Args:
        speed: The speed of a built-in movement.
        fps: Frames a second.
    """
    return PixelSpeed(per_second=speed / 8 * fps, per_frame=speed / 8)


@formula(also=["Built-In Movements", "32 directions"], examples={"8": "90"})
def fusion_direction(direction: Number) -> Arc:
    """A Clickteam Fusion direction, as an angle.

    direction·11.25.

    Args:
        direction: One of Fusion's 32 directions, from 0.
    """
    return direction * 11.25
