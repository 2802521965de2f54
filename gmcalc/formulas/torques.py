"""Torques.

A body's inertia in the world is Iw = R·diag(INERTIA)·Rᵀ, where R is its rotation times the rotation
of its principal axes. As in Unity, angular velocity is in radians a second in 3D and in degrees a
second in 2D.
"""

from __future__ import annotations

from typing import Annotated

from gmcalc.commands.formula import formula
from gmcalc.core.record import Record
from gmcalc.formulas.angles import unit_at
from gmcalc.formulas.turning import shortest_arc, stepped_toward
from gmcalc.formulas.vectors import cross, signed_angle
from gmcalc.types.annotations import (
    NON_NEGATIVE,
    Angle,
    Arc,
    Cross,
    NonNegative,
    PositiveTime,
    TurnRate,
    Vec2,
    Vec3,
)
from gmcalc.types.numbers import NumberType
from gmcalc.types.rotations import Rotation
from gmcalc.types.type import RADIANS
from gmcalc.types.vectors import VectorType
from gmcalc.values.numbers import Number
from gmcalc.values.quat import IDENTITY
from gmcalc.values.space import ASSUMED, FIXED_STEP, Space
from gmcalc.values.trig import shortest_turn, to_radians
from gmcalc.values.vec import ZERO, Vec

Moments = Annotated[Vec, VectorType(NON_NEGATIVE, sizes=(3,))]  # These are the principal moments.
# It is in radians a second.
Spin = Annotated[Vec, VectorType(NumberType(unit=RADIANS), sizes=(3,))]


@formula(
    also=["Torque", "Torque2D"], examples={"0,10,0 3,0,0 1,0,0": "0,0,20", "0,10 3,0 1,0": "20"}
)
def torque(force: Vec, position: Vec, pivot: Vec) -> Cross:
    """The torque of a force about a pivot.

    The result is (position − pivot) × force. In 2D it is a number, and a positive torque turns +X
    toward +Y.

    Args:
        force: The force on the body.
        position: The point where the force is applied.
        pivot: The point that the body turns about.
    """
    return cross(position - pivot, force)


class Tensor(Record, main="row1 row2 row3"):
    """A 3×3 matrix.

    Attributes:
        row1: The first row.
        row2: The second row.
        row3: The third row.
    """

    row1: Vec3
    row2: Vec3
    row3: Vec3


@formula(also=["WorldInertia", "inertia tensor"], examples={"1,2,3 0,90,0": "3,0,0 0,2,0 0,0,1"})
def inertia(
    inertia: Moments, rotation: Rotation, *, inertia_rotation: Rotation = IDENTITY
) -> Tensor:
    """A body's inertia tensor in world space.

    The result is R·diag(INERTIA)·Rᵀ, where R is ROTATION times --inertia-rotation.

    Args:
        inertia: The body's principal moments of inertia.
        rotation: The body's rotation.
        inertia_rotation: The rotation of the principal axes within the body.
    """
    axes = inertia_rotation.then(rotation).rows()
    row1, row2, row3 = (Vec.of([_weighted(row, inertia).dot(to) for to in axes]) for row in axes)
    return Tensor(row1=row1, row2=row2, row3=row3)


@formula(
    also=["ForceToReachAngularVelocity"],
    examples={"1,2,3 0,0,0 1,0,0 --rotation 0,90,0": "150,0,0"},
)
def torque_to_angular_velocity(
    inertia: Moments,
    current: Spin,
    target: Spin,
    *,
    rotation: Rotation = IDENTITY,
    inertia_rotation: Rotation = IDENTITY,
    dt: PositiveTime = FIXED_STEP,
) -> Vec3:
    """The torque needed to reach an angular velocity in one physics step.

    The result is Iw·(target − current)/dt, where Iw is the world-space inertia tensor that the
    inertia command gives.

    Args:
        inertia: The body's principal moments of inertia.
        current: The current angular velocity, in world space.
        target: The angular velocity to reach, in world space.
        rotation: The body's rotation.
        inertia_rotation: The rotation of the principal axes within the body.
        dt: The fixed time step, in seconds.
    """
    axes = inertia_rotation.then(rotation)
    return axes.apply(_weighted(axes.inverse().apply((target - current) / dt), inertia))


@formula(
    also=["TorqueToReachDirection"],
    examples={"1,2,3 identity 0,0,-1 --dt 1 -p 3": "0.000,6.283,0.000"},
)
def torque_to_direction(
    inertia: Moments,
    rotation: Rotation,
    direction: Vec3,
    *,
    angular_velocity: Spin = ZERO,
    inertia_rotation: Rotation = IDENTITY,
    dt: PositiveTime = FIXED_STEP,
    engine: Space = ASSUMED,
) -> Vec3:
    """The torque that turns a body to face a direction in one physics step.

    The result is Iw·(r/dt − ω)/dt, where Iw is the world-space inertia tensor and r is the shortest
    turn from the body's forward axis to DIRECTION. To face directly backward, the body turns about
    its own up axis. If DIRECTION is zero, the torque only stops the body's spin.

    Args:
        inertia: The body's principal moments of inertia.
        rotation: The body's rotation.
        direction: The direction that the body should face, of any length.
        angular_velocity: The current angular velocity, ω, in world space.
        inertia_rotation: The rotation of the principal axes within the body.
        dt: The fixed time step, in seconds.
    """
    engine.check_spelling(direction, rotation)
    forward, up = rotation.apply(engine.forward), rotation.apply(engine.up)
    axis, angle = shortest_arc(forward, direction, up, engine)
    spin = axis * (to_radians(angle) / dt)
    return torque_to_angular_velocity(
        inertia, angular_velocity, spin, rotation=rotation, inertia_rotation=inertia_rotation, dt=dt
    )


@formula(also=["TorqueToReachDirection2D"], examples={"2 0 0,1 --dt 1 -p 3": "3.142"})
def torque_to_direction_2d(
    inertia: NonNegative,
    angle: Angle,
    direction: Vec2,
    *,
    angular_velocity: Arc = 0.0,
    dt: PositiveTime = FIXED_STEP,
) -> Number:
    """The torque that turns a 2D body to face a direction in one physics step.

    The result is inertia·(θ/dt − ω)/dt, where θ is the signed angle from the body's right axis to
    DIRECTION. θ and ω are converted to radians first.

    Args:
        inertia: The moment of inertia.
        angle: The body's rotation.
        direction: The direction for the body's right axis to point in, of any length.
        angular_velocity: The current angular velocity, ω, as an angle per second.
        dt: The fixed time step, in seconds.
    """
    turn = shortest_turn(0.0, signed_angle(unit_at(angle, "unity"), direction))
    return inertia * to_radians(turn / dt - angular_velocity) / dt


@formula(
    also=["TorqueToReachRotation", "LerpTo"],
    differs={"LerpTo": "Heathen's LerpTo for torques is torque-to-rotation --speed D."},
    examples={"1,2,3 identity 0,90,0 --dt 1 --speed 45 -p 3": "0.000,1.571,0.000"},
)
def torque_to_rotation(
    inertia: Moments,
    rotation: Rotation,
    target: Rotation,
    *,
    speed: TurnRate | None = None,
    angular_velocity: Spin = ZERO,
    inertia_rotation: Rotation = IDENTITY,
    dt: PositiveTime = FIXED_STEP,
    engine: Space = ASSUMED,
) -> Vec3:
    """The torque that turns a body to face the way a rotation does, in one step.

    This is torque-to-direction with TARGET's forward axis as the direction, so it does not match
    TARGET's roll.

    Args:
        inertia: The body's principal moments of inertia.
        rotation: The body's rotation.
        target: The rotation whose forward direction the body should face.
        speed: The turning speed, as an angle per second. The body then aims to turn toward TARGET
            by at most speed·dt.
        angular_velocity: The current angular velocity, in world space.
        inertia_rotation: The rotation of the principal axes within the body.
        dt: The fixed time step, in seconds.
    """
    engine.check_spelling(target)
    if speed is not None:
        target = stepped_toward(rotation, target, speed * dt)
    return torque_to_direction(
        inertia,
        rotation,
        target.apply(engine.forward),
        angular_velocity=angular_velocity,
        inertia_rotation=inertia_rotation,
        dt=dt,
        engine=engine,
    )


def _weighted(vector: Vec, moments: Vec) -> Vec:
    return vector.each(lambda component, moment: component * moment, moments)
