"""Euler angles whose labels, or whose columns' names, say which is which."""

from __future__ import annotations

from gmcalc.core.checks import require, warn_if
from gmcalc.core.values.space import TURNS, Space
from gmcalc.core.values.vec import Vec

AXIS_COLUMNS = (
    "columns x, y and z were read as pitch, yaw and roll, but Unreal's X, Y and Z are roll, pitch "
    "and yaw. For those list them as @rot_y,@rot_z,@rot_x; for this reading give them by number"
)
NOT_UNREAL = (
    "pitch, yaw and roll are Unreal's: say --engine unreal, or bring them into this space with "
    "`gmcalc convert-rotation ROTATION unreal {}`"
)


class Rotator(Vec):
    """Unreal's pitch, yaw and roll, when they were labelled as such."""

    __slots__ = ()


class AboutAxes(Vec):
    """Angles that were labelled X, Y and Z, which for Unreal are roll, pitch and yaw."""

    __slots__ = ()


class AxisColumns(Vec):
    """Angles from columns whose names end in x, y and z."""

    __slots__ = ()


def as_written_in(space: Space, angles: Vec) -> Vec:
    """In the order that bare angles have there."""
    is_rotator = space.euler_names == TURNS
    require(is_rotator or not isinstance(angles, Rotator), NOT_UNREAL, space.name)
    warn_if(is_rotator and isinstance(angles, AxisColumns), AXIS_COLUMNS)
    if is_rotator and isinstance(angles, AboutAxes):
        return Vec(angles.y, angles.z, angles.x)
    return angles
