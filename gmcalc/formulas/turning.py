"""Rotation arithmetic that rotations and torques share."""

from gmcalc.values.numbers import Number, anywhere
from gmcalc.values.quat import Quat
from gmcalc.values.space import Space
from gmcalc.values.trig import atan2
from gmcalc.values.vec import Vec


def stepped_toward(start: Quat, end: Quat, step: Number) -> Quat:
    arc = start.inverse().then(end).canonical()
    return start.then(Quat.about(arc.axis(), step)).unless(arc.angle() <= step, end)


def shortest_arc(start: Vec, end: Vec, fallback: Vec, space: Space) -> tuple[Vec, Number]:
    """Return the unit axis and the angle that turn one direction onto another."""
    start, end = start.unit(), end.unit()
    normal = start.cross(end)
    angle = atan2(normal.length(), start.dot(end))
    # Between nearly opposite directions, rounding tilts the normal by enough to matter.
    axis = perpendicular_part(normal.rescaled(), start)
    if anywhere(angle > 90):
        for spare in fallback.unit(), space.up, space.right:
            axis = axis.unless(axis.is_zero() & (angle > 90), perpendicular_part(spare, start))
    return axis.unit().unless(axis.is_zero(), space.right), angle


def perpendicular_part(vector: Vec, unit: Vec) -> Vec:
    return unit.cross(vector).cross(unit)
