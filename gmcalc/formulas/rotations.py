"""Rotations."""

from __future__ import annotations

from functools import cached_property
from typing import Literal

from gmcalc.commands.formula import formula
from gmcalc.core.record import Record
from gmcalc.formulas.turning import perpendicular_part, shortest_arc, stepped_toward
from gmcalc.types.annotations import Arc, NonNegativeTime, TurnRate, Vec3
from gmcalc.types.rotations import Euler, Order, Rotation, WrittenRotation
from gmcalc.values.decimals import clean_sum
from gmcalc.values.numbers import Number, anywhere, is_zero, maximum, where
from gmcalc.values.quat import IDENTITY, Quat
from gmcalc.values.space import ASSUMED, DIRECTIONS, Space, onto_axes
from gmcalc.values.trig import to_radians
from gmcalc.values.vec import Vec, need_direction

Axis = Literal["forward", "back", "right", "left", "up", "down"]


class RotationForms(Record, main="quaternion"):
    """One rotation, in every form.

    Attributes:
        quaternion: The quaternion, as x,y,z,w with w at least 0. For Blender, w comes first.
        euler: The Euler angles about x, y and z. For Unreal, they are pitch, yaw and roll.
        axis: The axis of rotation, as a unit vector.
        angle: The angle of rotation about the axis, from 0 to 180.
    """

    quaternion: Quat
    _space: Space

    @cached_property
    def euler(self) -> Euler:
        return self.quaternion.euler(self._space)

    @cached_property
    def axis(self) -> Vec3:
        axis = self.quaternion.axis()
        return axis.unless(axis.is_zero(), self._space.right)

    @cached_property
    def angle(self) -> Arc:
        return self.quaternion.angle()


class ShortestArc(RotationForms):
    """The rotation from one direction to another.

    Attributes:
        vector: The rotation vector: the axis times the angle, which is always in radians.
    """

    _axis: Vec

    @cached_property
    def axis(self) -> Vec3:
        return self._axis

    @cached_property
    def vector(self) -> Vec3:
        return self._axis * to_radians(self.angle)


def _forms(rotation: Quat, space: Space) -> RotationForms:
    return RotationForms(quaternion=rotation.canonical(), _space=space)


@formula(
    also=["Quaternion.Euler", "eulerAngles", "ToAngleAxis"],
    differs={"eulerAngles": "Unity's eulerAngles are quat -f euler, wrapped into [0, 360)."},
    examples={"0,180,0": "0,1,0,0", "0.5,0.5,-0.5,0.5 -f euler": "90,90,0"},
)
def quat(
    rotation: WrittenRotation, *, order: Order | None = None, engine: Space = ASSUMED
) -> RotationForms:
    """A rotation as a quaternion, Euler angles, and an axis and angle.

    Euler angles are written x,y,z, whatever order they are applied in. In a result, the angle that
    is applied second is in [−90, 90], and the others are in (−180, 180]. At gimbal lock, the angle
    that is applied first is 0.

    Args:
        rotation: The rotation to convert.
        order: The order in which Euler angles are applied about the fixed axes, for both input and
            output. It is zxy in Unity, and xyz in Unreal and Blender. With --engine godot, give
            Godot's own name for the order, in capitals: Godot's default, YXZ, means zxy.
    """
    space = engine.with_euler_order(order) if order else engine
    return _forms(Quat.from_written(rotation, space), space)


@formula(also=["QuaternionDifference"], examples={"0,30,0 0,90,0 -f euler": "0,60,0"})
def quat_diff(from_: Rotation, to: Rotation, *, engine: Space = ASSUMED) -> RotationForms:
    """The rotation that takes one rotation to another.

    The result is the quaternion product to·from⁻¹.

    Args:
        from_: The starting rotation.
        to: The final rotation.
    """
    return _forms(from_.inverse().then(to), engine)


@formula(
    also=["QuaternionSum", "compose", "quat_multiply"],
    examples={"90,0,0 0,90,0": "0.5,0.5,-0.5,0.5"},
)
def quat_sum(from_: Rotation, quantity: Rotation, *, engine: Space = ASSUMED) -> RotationForms:
    """One rotation followed by another.

    The result is the quaternion product quantity·from.

    Args:
        from_: The starting rotation.
        quantity: The rotation to apply next, about the world's axes.
    """
    return _forms(from_.then(quantity), engine)


@formula(
    also=["LookRotation", "look at"],
    differs={
        "look at": "Godot's look_at is look-rotation --engine godot, which points −Z at the target."
    },
    examples={"1,0,0 -f euler": "0,90,0"},
)
def look_rotation(
    direction: Vec3, *, up: Vec3 | None = None, engine: Space = ASSUMED
) -> RotationForms:
    """The rotation that looks along a direction.

    If DIRECTION is zero, the result is the identity. If it is parallel to --up, the result is the
    shortest rotation from forward to DIRECTION.

    Args:
        direction: The direction for the forward axis to point in, of any length.
        up: The direction to keep the up axis closest to. The default is the world's up.
    """
    engine.check_spelling(direction, up)
    forward, lean = direction.unit(), engine.up if up is None else up.unit()
    side = perpendicular_part(lean.cross(forward), forward).unit()
    right = side if engine.handedness > 0 else -side
    rotation = _from_axes(*onto_axes((right, forward.cross(side), forward), engine.directions))
    if anywhere(along_up := side.is_zero()):
        arc = shortest_arc(engine.forward, forward, engine.up, engine)
        rotation = rotation.unless(along_up, Quat.about(*arc))
    return _forms(rotation, engine)


@formula(
    also=["RotationVectorBetween", "FromToRotation"],
    differs={
        "RotationVectorBetween": "Heathen's RotationVectorBetween is rotation-between -f vector."
    },
    examples={"0,0,1 2,0,0 -f axis,angle": "0,1,0 90", "1,0,0 -1,0,0": "0,1,0,0"},
)
def rotation_between(
    from_: Vec3, to: Vec3, *, fallback_axis: Vec3 | None = None, engine: Space = ASSUMED
) -> ShortestArc:
    """The shortest rotation from one direction to another.

    If either direction is zero, the result is the identity. If they are opposite, the rotation axis
    is the part of --fallback-axis that is perpendicular to FROM. If that part is zero, another
    perpendicular axis is used.

    Args:
        from_: The first direction, of any length.
        to: The second direction, of any length.
        fallback_axis: The axis to turn about if the directions are opposite. The default is up.
    """
    axis, angle = shortest_arc(from_, to, fallback_axis or engine.up, engine)
    rotation = Quat.about(axis, angle).canonical()
    return ShortestArc(quaternion=rotation, _space=engine, _axis=axis)


@formula(
    also=[f"Get{axis.title()}Direction" for axis in DIRECTIONS],
    differs={f"Get{axis.title()}Direction": f"Use direction --axis {axis}." for axis in DIRECTIONS},
    examples={"0,90,0": "1,0,0", "90,0,0 --axis up": "0,0,1"},
)
def direction(rotation: Rotation, *, axis: Axis = "forward", engine: Space = ASSUMED) -> Vec3:
    """Where an axis points after a rotation.

    In Unity's space, forward is +Z, right is +X and up is +Y.

    Args:
        rotation: The body's rotation.
        axis: The local axis whose direction you want.
    """
    engine.check_spelling(rotation)
    return rotation.apply(engine.vector(*DIRECTIONS[axis]))


@formula(
    also=["Slerp", "SlerpUnclamped", "Quaternion.Lerp"],
    differs={
        "Slerp": "Unity's Slerp clamps T to 0..1.",
        "Quaternion.Lerp": "Unity's Quaternion.Lerp takes the same path at an uneven speed.",
    },
    examples={"identity 0,90,0 0.5 -f euler": "0,45,0"},
)
def slerp(from_: Rotation, to: Rotation, t: Number, *, engine: Space = ASSUMED) -> RotationForms:
    """Blend two rotations along the shortest arc.

    The rotation changes at a constant rate as T increases. T is not clamped.

    Args:
        from_: The rotation when T is 0.
        to: The rotation when T is 1.
        t: The blend weight.
    """
    arc = from_.inverse().then(to).canonical()
    late = t > 0.5  # Starting from the nearer end makes both ends exact.
    turn = Quat.about(arc.axis(), arc.angle() * where(late, t - 1, t))
    return _forms(from_.unless(late, to).then(turn), engine)


@formula(
    also=["LerpTo", "RotateTowards"],
    differs={
        "RotateTowards": "Unity's Quaternion.RotateTowards takes a step size: pass it as SPEED, "
        "with a DT of 1. Godot's rotate_toward is turn-toward --rad."
    },
    examples={"identity 0,90,0 60 0.5 -f euler": "0,30,0"},
)
def rotate_toward(
    from_: Rotation, to: Rotation, speed: TurnRate, dt: NonNegativeTime, *, engine: Space = ASSUMED
) -> RotationForms:
    """Turn toward a rotation at a speed.

    It turns by speed·dt along the shortest arc, and never overshoots.

    Args:
        from_: The current rotation.
        to: The target rotation.
        speed: The turning speed, as an angle per second.
        dt: The time step, in seconds.
    """
    return _forms(stepped_toward(from_, to, speed * dt), engine)


@formula(
    also=["AngleAxis", "from axis and angle"],
    differs={"AngleAxis": "Unity's AngleAxis takes the angle first."},
    examples={"0,2,0 90 -f euler": "0,90,0"},
)
def axis_angle(axis: Vec3, angle: Arc, *, engine: Space = ASSUMED) -> RotationForms:
    """The rotation about an axis by an angle.

    If AXIS is zero, there is no answer unless ANGLE is also 0.

    Args:
        axis: The axis to turn about, of any length.
        angle: The angle to turn by.
    """
    need_direction(axis.unless(is_zero(angle), engine.right), "AXIS")
    return _forms(Quat.about(axis.unit(), angle), engine)


@formula(also=["Quaternion.Inverse", "conjugate"], examples={"0,90,0 -f euler": "0,-90,0"})
def quat_inverse(rotation: Rotation, *, engine: Space = ASSUMED) -> RotationForms:
    """The rotation that undoes another.

    The inverse turns by the same angle about the opposite axis.

    Args:
        rotation: The rotation to undo.
    """
    return _forms(rotation.inverse(), engine)


def _from_axes(x: Vec, y: Vec, z: Vec) -> Quat:
    """Return the rotation with these axes, computed from its largest component for accuracy."""
    wx, wy, wz = clean_sum(y.z, -z.y), clean_sum(z.x, -x.z), clean_sum(x.y, -y.x)
    xy, xz, yz = clean_sum(x.y, y.x), clean_sum(x.z, z.x), clean_sum(y.z, z.y)
    candidates = (
        Vec(1 + x.x - y.y - z.z, xy, xz, wx),
        Vec(xy, 1 - x.x + y.y - z.z, yz, wy),
        Vec(xz, yz, 1 - x.x - y.y + z.z, wz),
        Vec(wx, wy, wz, 1 + x.x + y.y + z.z),
    )
    best: Vec = IDENTITY
    largest: Number = 0.0
    for index, candidate in enumerate(candidates):
        best = best.unless(candidate[index] > largest, candidate)
        largest = maximum(largest, candidate[index])
    return Quat.of(best.unit())
