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

    (position − pivot) × force. In 2D it is a number, positive from +X toward +Y.

    Args:
        force: The force.
        position: Where it is applied.
        pivot: What the body turns about.
    """
    return cross(position - pivot, force)


class Tensor(Record, main="row1 row2 row3"):
    """A 3×3 matrix.

    Attributes:
        row1: The first row.
        row2: The second.
        row3: The third.
    """

    row1: Vec3
    row2: Vec3
    row3: Vec3


@formula(also=["WorldInertia", "inertia tensor"], examples={"1,2,3 0,90,0": "3,0,0 0,2,0 0,0,1"})
def inertia(
    inertia: Moments, rotation: Rotation, *, inertia_rotation: Rotation = IDENTITY
) -> Tensor:
    """A body's inertia tensor in world space.

    R·diag(INERTIA)·Rᵀ, where R is ROTATION times --inertia-rotation.

    Args:
        inertia: The principal moments.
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
    """The torque that reaches an angular velocity in one step.

    Iw·(target − current)/dt, where Iw is the tensor that inertia gives.

    Args:
        inertia: The principal moments.
        current: The angular velocity now, in world space.
        target: The one to reach.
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
    """The torque that faces a body along a direction in one step.

    Iw·(r/dt − ω)/dt, where r is the shortest turn from the body's forward to DIRECTION. To face
    backward it turns about its own up. A zero DIRECTION only stops its spin.

    Args:
        inertia: The principal moments.
        rotation: The body's rotation.
        direction: Where it should face, of any length.
        angular_velocity: Its angular velocity now, ω, in world space.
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
    """The torque that faces a 2D body along a direction in one step.

    inertia·(θ/dt − ω)/dt, where θ is the signed angle from the body's right to DIRECTION. Both are
    turned into radians first.

    Args:
        inertia: The moment of inertia.
        angle: The body's rotation.
        direction: Where its right should point, of any length.
        angular_velocity: Its angular velocity now, ω, a second.
        dt: The fixed time step, in seconds.
    """
    turn = shortest_turn(0.0, signed_angle(unit_at(angle, "unity"), direction))
    return inertia * to_radians(turn / dt - angular_velocity) / dt


@formula(
    also=["TorqueToReachRotation", "LerpTo"],
    differs={"LerpTo": "Heathen's LerpTo, as a torque, is torque-to-rotation --speed D."},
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
    """The torque that faces a body as a rotation does, in one step.

    It is torque-to-direction toward TARGET's forward, so roll is not matched.

    Args:
        inertia: The principal moments.
        rotation: The body's rotation.
        target: The rotation whose forward it should take.
        speed: Aim only as far as turning this much a second would get in one step.
        angular_velocity: Its angular velocity now, in world space.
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
