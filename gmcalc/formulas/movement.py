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

    The new position is position + speed·(cos(angle), sin(angle)).

    Args:
        position: The current position.
        angle: The direction to move in.
        speed: The length of the step. A negative speed moves backward.
        angles: The angle convention: 90° is +Y in unity and godot, −Y in fusion and gamemaker.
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

    First acceleration·(cos(angle), sin(angle)) is added to the velocity. Then the new velocity is
    added to the position.

    Args:
        position: The ship's current position.
        velocity: The ship's current velocity, in units per frame.
        angle: The direction that the ship faces.
        acceleration: The acceleration from the thrust, in units per frame squared.
        angles: The angle convention: 90° is +Y in unity and godot, −Y in fusion and gamemaker.
    """
    velocity = move(velocity, angle, acceleration, angles=angles)
    return Thrust(position=position.plus(velocity), velocity=velocity)


class Orbit(Record, main="position angle"):
    """An orbiting object one step later.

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
        center: The centre of the orbit.
        radius: The radius of the orbit.
        angle: The object's current angle on the circle.
        speed: The length of the step along the circle. A negative speed goes the other way.
        angles: The angle convention: 90° is +Y in unity and godot, −Y in fusion and gamemaker.
    """
    angle = turned(angle, to_degrees(speed / radius))
    return Orbit(position=move(center, angle, radius, angles=angles), angle=angle)


@formula(
    keeps_unit=True,
    also=["LerpTo", "MoveTowards"],
    differs={
        "MoveTowards": "Unity's MoveTowards and Godot's move_toward take a step size: pass it as "
        "SPEED, with a DT of 1."
    },
    examples={"0,0 6,8 10 0.5": "3,4", "0 10 50 1": "10"},
)
def move_toward(from_: Spread, to: Spread, speed: NonNegative, dt: NonNegativeTime) -> Spread:
    """Step straight toward a point at a speed.

    The length of the step is speed·dt, but it never overshoots the target.

    Args:
        from_: The current position.
        to: The target position.
        speed: The speed, in units per second.
        dt: The time step, in seconds.
    """
    step, half_way = speed * dt, to * 0.5 - from_ * 0.5  # Halving first avoids overflow.
    return from_.plus(half_way.unit() * step).unless(half_way.length() <= step / 2, to)


class Motion(Record, main="speed velocity"):
    """How something moves.

    Attributes:
        speed: The speed, in units per second.
        velocity: The velocity, in units per second.
        heading: The direction of travel. In 2D it is measured as in the angle command. In 3D it is
            the engine's yaw, which in Unity goes from +Z toward +X. It is empty if the object is
            still or, in 3D, moves only vertically.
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

    The velocity is displacement/dt. A typical use is `motion @pos:diff @time:diff --by player`. If
    DT is 0, there is no answer.

    Args:
        displacement: The change in position between the two samples.
        dt: The time between the two samples, in seconds.
        angles: The 2D angle convention: 90° is +Y in unity and godot, −Y in fusion and gamemaker.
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
        per_second: The speed in pixels per second.
        per_frame: The speed in pixels per frame.
    """

    per_second: Number
    per_frame: Number


@formula(
    also=["Built-In Movements", "Pixels per Second", "Pixels per Frame"],
    examples={"40 --fps 60": "300 5"},
)
def fusion_speed(speed: NonNegative, *, fps: Positive = 50.0) -> PixelSpeed:
    """Convert a Clickteam Fusion movement speed to pixels.

    The result is speed/8 pixels per frame, which is speed·6.25·fps/50 pixels per second.

    Args:
        speed: The speed of a built-in movement.
        fps: The frame rate, in frames per second.
    """
    return PixelSpeed(per_second=speed / 8 * fps, per_frame=speed / 8)


@formula(also=["Built-In Movements", "32 directions"], examples={"8": "90"})
def fusion_direction(direction: Number) -> Arc:
    """Convert a Clickteam Fusion direction to an angle.

    The result is direction·11.25 degrees.

    Args:
        direction: One of Fusion's 32 directions, numbered from 0.
    """
    return direction * 11.25
