"""What a constant's numbers stand for, which decides the type that an engine has for it."""

from __future__ import annotations

from gmcalc.core.record import Immutable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from gmcalc.core import Settings
    from gmcalc.output.selection import Pick

VECTOR, QUATERNION = "vector", "quaternion"
EULER, EULER_RADIANS = "euler", "euler in radians"
SRGB, LINEAR = "srgb", "linear"  # three channels
COLOUR_TEXT = "colour text"


class Shape(Immutable):
    sort = VECTOR
    size = 0  # how many numbers make one value
    whole = False  # so channels are bytes
    axes: Sequence[str] = ""  # of a rotation, in their order
    engine: str | None = None  # a rotation's numbers are right only for this one


def shape_of(pick: Pick, size: int, settings: Settings) -> Shape | None:
    """None for a number, a list, a truth, or text that is no colour."""
    kind = pick.kind
    if kind.is_colour_code:
        return Shape(sort=COLOUR_TEXT)
    if not kind.is_numeric or kind.is_list or pick.component is not None or not 2 <= size <= 4:
        return None
    shape = Shape(size=size, whole=kind.whole)
    if kind.axes == "rgb":
        return shape.but(sort=LINEAR if pick.field.name == "linear" else SRGB)
    if not kind.is_rotation:
        return shape
    angles = EULER_RADIANS if settings.rad else EULER
    return shape.but(sort=QUATERNION if size == 4 else angles, axes=kind.axes, engine=kind.engine)
