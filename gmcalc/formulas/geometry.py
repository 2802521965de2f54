"""Geometry."""

from __future__ import annotations

import math
from functools import cached_property

from gmcalc.commands.formula import formula
from gmcalc.core.record import Record
from gmcalc.formulas.angles import Engine2D, unit_at
from gmcalc.formulas.vectors import part_along
from gmcalc.types.annotations import Angle, NonNegative, Radii, Vec2
from gmcalc.values.decimals import FEW_ULP, clean_sum, difference
from gmcalc.values.numbers import Number, Truth, absolute, divide, is_zero, sum_of_squares, where
from gmcalc.values.vec import Vec


class Nearest(Record, main="point"):
    """The nearest point to a given point.

    Attributes:
        point: The nearest point.
        distance: The distance from POINT to the nearest point.
    """

    point: Vec
    _to: Vec

    @cached_property
    def distance(self) -> Number:
        return self.point.plus(-self._to).length()


@formula(also=["NearestPointOnLineSegment", "closest point"], examples={"0,0 10,0 12,5": "10,0"})
def nearest_on_segment(start: Vec, end: Vec, point: Vec) -> Nearest:
    """The nearest point on a segment.

    If the segment has zero length, the result is START.

    Args:
        start: The start of the segment.
        end: The end of the segment.
        point: The point to measure from.
    """
    half = end * 0.5 - start * 0.5  # Halving first avoids overflow.
    nearest = nearest_on_line(start, half, point).point
    nearest = nearest.unless((point - end).dot(half.unit()) >= 0, end)
    return Nearest(point=nearest.unless((point - start).dot(half.unit()) <= 0, start), _to=point)


@formula(also=["NearestPointOnLine", "closest point"], examples={"0,0 2,0 12,5": "12,0"})
def nearest_on_line(start: Vec, direction: Vec, point: Vec) -> Nearest:
    """The nearest point on an infinite line.

    The line is endless in both directions. If DIRECTION is zero, the result is START.

    Args:
        start: A point on the line.
        direction: The direction of the line, of any length.
        point: The point to measure from.
    """
    offset = point - start
    along = part_along(offset, direction)
    across = offset.plus(-along)
    return Nearest(point=start.each(by_shorter_way, along, point, -across), _to=point)


def by_shorter_way(start: Number, step: Number, other_start: Number, other_step: Number) -> Number:
    """Return `start + step` or `other_start + other_step`, whichever has the shorter step.

    The sums are equal in exact arithmetic, but a long step rounds away the digits of its start.
    """
    is_shorter = absolute(step) <= absolute(other_step)
    return clean_sum(where(is_shorter, start, other_start), where(is_shorter, step, other_step))


@formula(
    also=[
        "CircleContains",
        "SphereContains",
        "EllipseContains",
        "EllipsoidContains",
        "inside",
        "overlap",
    ],
    examples={"0,0 0.5 0.3,0.4": "true", "0,0 4,2 0,3": "false"},
)
def contains(center: Vec, radius: Radii, point: Vec) -> Truth:
    """Whether a point is in a circle, sphere, ellipse or ellipsoid.

    The test is Σ(dᵢ/rᵢ)² ≤ 1, where d is POINT − CENTER and r is RADIUS, so a point on the boundary
    is inside. If a semi-axis is 0, the point's offset along that axis must be 0. With --quiet, a
    false result gives exit status 1.

    Args:
        center: The centre of the shape.
        radius: The radius, or a vector of the radii along each axis (the semi-axes).
        point: The point to test.
    """
    shares = point.each(difference, center).each(
        lambda offset, reach: divide(offset, reach, where(is_zero(offset), 0.0, 2.0)), radius
    )
    return sum_of_squares(*shares) <= 1 + FEW_ULP


@formula(
    also=["GetPointOnCircle", "GetPointOnEllipse"],
    examples={"0,0 1 180": "-1,0", "1,1 4,2 90": "1,3"},
)
def point_on_circle(
    center: Vec2, radius: Radii, angle: Angle, *, angles: Engine2D = "unity"
) -> Vec2:
    """The point on a circle or an ellipse at an angle.

    The result is center + (rx·cos(angle), ry·sin(angle)), where rx and ry are the semi-axes.

    Args:
        center: The centre of the shape.
        radius: The radius, or a vector of the radii along each axis (the semi-axes).
        angle: The angle, measured from +X.
        angles: The angle convention: 90° is +Y in unity and godot, −Y in fusion and gamemaker.
    """
    cosine, sine = unit_at(angle, angles)
    return center.plus(Vec(radius.x * cosine, radius.y * sine))


class Circle(Record, main="area circumference"):
    """The measurements of a circle.

    Attributes:
        area: The area, π·r².
        circumference: The circumference, 2π·r.
    """

    area: Number
    circumference: Number


@formula(also=["Area", "Circumference"], examples={"2 -p 3": "12.566 12.566"})
def circle(radius: NonNegative) -> Circle:
    """The area and circumference of a circle.

    The area is π·r², and the circumference is 2π·r.

    Args:
        radius: The radius of the circle, r.
    """
    return Circle(area=math.pi * radius * radius, circumference=math.tau * radius)
