"""Euler angles whose labels, or whose columns' names, say which is which."""

from gmcalc.values.checks import require
from gmcalc.values.space import TURNS, Space
from gmcalc.values.vec import Vec

AXIS_COLUMNS = (
    "columns x, y and z may be pitch, yaw and roll, or Unreal's X, Y and Z, which are roll, pitch "
    "and yaw. For the first, give the columns by number; for the second, list @rot_y,@rot_z,@rot_x"
)
NOT_UNREAL = (
    "pitch, yaw and roll are Unreal's: say --engine unreal, or bring them into this space with "
    "`gmcalc convert-rotation ROTATION unreal {}`"
)


class Rotator(Vec):
    """Angles that were labelled as Unreal's pitch, yaw and roll."""

    __slots__ = ()


class Turns(Vec):
    """Pitch, yaw and roll from columns of those names. Each engine has its own axes for them."""

    __slots__ = ()


class AboutAxes(Vec):
    """Angles that were labelled X, Y and Z, which for Unreal are roll, pitch and yaw."""

    __slots__ = ()


class UnrealAngles(AboutAxes):
    """Angles about the axes in Unreal's own spelling, `X=… Y=… Z=…`."""

    __slots__ = ()
    spelled_for = "unreal"


class AxisColumns(Vec):
    """Angles from columns whose names end in x, y and z."""

    __slots__ = ()


def as_written_in(space: Space, angles: Vec) -> Vec:
    """Return the angles in the order that unlabelled angles have in this space."""
    is_rotator = space.euler_names == TURNS
    require(is_rotator or not isinstance(angles, Rotator), NOT_UNREAL, space.name)
    require(not (is_rotator and isinstance(angles, AxisColumns)), AXIS_COLUMNS)
    if isinstance(angles, Turns):
        return Vec.of([angles[TURNS.index(name)] for name in space.turn_names])
    if is_rotator and isinstance(angles, AboutAxes):
        return Vec(angles.y, angles.z, angles.x)
    return angles
