"""Rotations."""

from __future__ import annotations

from collections.abc import Callable

from gmcalc.commands.formula import formula
from gmcalc.types.annotations import Spread
from gmcalc.types.rotations import Turning
from gmcalc.values.checks import no_answer_if, require
from gmcalc.values.decimals import difference
from gmcalc.values.numbers import Number, divide, is_zero
from gmcalc.values.quat import Quat
from gmcalc.values.space import ASSUMED, Space
from gmcalc.values.trig import sin_cos
from gmcalc.values.vec import Vec


@formula(
    also=["RotatePointAroundPivot", "rotated"],
    differs={"rotated": "Godot's rotated is rotate --rad."},
    examples={"2,0,0 0,90,0 --pivot 1,0,0": "1,0,-1", "1,0 90": "0,1"},
)
def rotate(
    point: Vec, rotation: Turning, *, pivot: Vec | None = None, engine: Space = ASSUMED
) -> Vec:
    """Turn a point about a pivot.

    For a 2D point, ROTATION is one angle, and a positive angle turns +X toward +Y. Right angles
    give exact results.

    Args:
        point: The point to rotate.
        rotation: The rotation to apply, or one angle in 2D.
        pivot: The point to rotate about. The default is the origin.
    """
    turned = _turn(rotation, engine, point)
    return turned(point) if pivot is None else pivot.plus(turned(point - pivot))


@formula(
    also=["TransformPoint", "to_global", "TransformPosition", "local to world"],
    examples={"0,0,1 10,0,0 0,90,0": "11,0,0", "1,0 5,5 90 --scale 2": "5,7"},
)
def to_world(
    point: Vec,
    position: Vec,
    rotation: Turning,
    *,
    scale: Spread = 1.0,  # type: ignore[assignment]
    engine: Space = ASSUMED,
) -> Vec:
    """Move a point from a body's local space into world space.

    The point is scaled, then rotated, then translated.

    Args:
        point: The point, in the body's local space.
        position: The body's position in the world.
        rotation: The body's rotation, or one angle in 2D.
        scale: The body's scale.
    """
    turned = _turn(rotation, engine, point)
    return position.plus(turned(point.each(lambda part, by: part * by, scale)))


@formula(
    also=["InverseTransformPoint", "to_local", "InverseTransformPosition", "world to local"],
    examples={"11,0,0 10,0,0 0,90,0": "0,0,1"},
)
def to_local(
    point: Vec,
    position: Vec,
    rotation: Turning,
    *,
    scale: Spread = 1.0,  # type: ignore[assignment]
    engine: Space = ASSUMED,
) -> Vec:
    """Move a point from world space into a body's local space.

    This is the inverse of to-world. If the scale is 0 on any axis, there is no answer.

    Args:
        point: The point, in world space.
        position: The body's position in the world.
        rotation: The body's rotation, or one angle in 2D.
        scale: The body's scale.
    """
    turn_back = _turn(rotation, engine, point, backward=True)
    turned = turn_back(point.each(difference, position))
    for part in scale:
        no_answer_if(is_zero(part), "no answer: a scale of 0 can't be undone")
    return turned.each(divide, scale)


def _turn(
    rotation: Number | Vec, space: Space, point: Vec, backward: bool = False
) -> Callable[[Vec], Vec]:
    """Return a function that rotates vectors with as many components as this point."""
    is_flat = len(point) == 2
    message = "a 2D POINT takes one angle, and a 3D POINT three angles or a quaternion"
    require(is_flat != isinstance(rotation, Vec), message)
    if isinstance(rotation, Vec) and not is_flat:
        turn = Quat.from_written(rotation, space)
        return (turn.inverse() if backward else turn).apply
    if is_flat and not isinstance(rotation, Vec):
        sine, cosine = sin_cos(-rotation if backward else rotation)
        return lambda arm: (arm * cosine).plus(Vec(-arm.y, arm.x) * sine)
    return lambda arm: arm  # The check above has already refused these rows.
