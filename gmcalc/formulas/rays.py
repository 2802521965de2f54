"""Rays and near misses."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from gmcalc.commands.formula import formula
from gmcalc.core.record import Record
from gmcalc.formulas.geometry import by_shorter_way
from gmcalc.formulas.vectors import part_along
from gmcalc.types.annotations import NonNegative, Seconds
from gmcalc.values.checks import NOT_FINITE, no_answer_if, require
from gmcalc.values.decimals import as_integers, as_whole, difference
from gmcalc.values.numbers import (
    INFINITY,
    Number,
    Truth,
    absolute,
    clamped,
    divide,
    equal,
    hypot,
    invert,
    is_finite,
    is_zero,
    maximum,
    minimum,
    redo_where,
    safe_scale,
    sign,
    sqrt,
    sum_of_squares,
    where,
)
from gmcalc.values.vec import Vec, need_direction

# A sum that is this much smaller than its terms has lost too many digits, and perhaps its sign.
CANCELLED = 1e-4
LEAST_WIDTH = 2.0**-500  # The square of a smaller width underflows, so any ray would hit.
# Each pair of axes gives one component of a cross product.
AXIS_PAIRS = {2: [(0, 1)], 3: [(0, 1), (0, 2), (1, 2)]}


class Hit(Record, main="point"):
    """Where a ray meets a surface.

    Attributes:
        point: The first point where the ray meets the surface, which may be ORIGIN itself.
        distance: The distance from ORIGIN to the hit.
        normal: The unit normal at the hit. It points outward, or for a plane, toward the ray.
    """

    point: Vec
    distance: Number
    normal: Vec


@formula(
    also=["Plane.Raycast", "intersects_ray", "RayPlaneIntersection", "raycast"],
    examples={"0,8,0 3,-4,0 0,0,0 0,1,0": "6,0,0", "0,8 3,-4 0,0 0,1 -f distance": "10"},
)
def ray_plane(origin: Vec, direction: Vec, point: Vec, normal: Vec) -> Hit:
    """Where a ray hits a plane, or a line in 2D.

    A ray that starts on the plane hits it at ORIGIN. If the ray misses, there is no answer.

    Args:
        origin: The start of the ray.
        direction: The direction of the ray, of any length.
        point: Any point on the plane.
        normal: The plane's normal, of any length. It may point to either side.
    """
    need_direction(direction, "DIRECTION")
    need_direction(normal, "NORMAL")
    direction, normal = direction.rescaled(), normal.rescaled()
    offset, scale = _offset(origin, point)
    height, closing = _typed_dot(offset, normal), _typed_dot(direction, normal)
    is_away = is_zero(closing) | (sign(height) * closing < 0)
    no_answer_if(is_away & invert(is_zero(height)), "the ray misses the plane")
    step = direction * divide(height, closing) / scale
    # A plane perpendicular to an axis fixes that coordinate, which rounding must not move.
    unit = normal.unit()
    across = normal.each(lambda part: where(is_zero(part), 0.0, 1.0))
    hit = origin.plus(step).each(
        lambda found, known, part: where(equal(sum(across), 1.0) & (part > 0), known, found),
        point,
        across,
    )
    return Hit(point=hit, distance=step.length(), normal=unit * sign(-closing))


@formula(
    also=["segment_intersects_sphere", "LineSphereIntersection", "raycast", "ray circle"],
    examples={"0,3 2,0 10,0 5": "6,3", "0,0,0 0,0,1 0,0,0 2 -f distance,normal": "2 0,0,1"},
)
def ray_sphere(origin: Vec, direction: Vec, center: Vec, radius: NonNegative) -> Hit:
    """Where a ray hits a sphere, or a circle in 2D.

    A ray that starts inside hits where it exits. A ray that just touches the sphere counts as a
    hit. If the ray misses, there is no answer.

    Args:
        origin: The start of the ray.
        direction: The direction of the ray, of any length.
        center: The centre of the sphere.
        radius: The radius of the sphere.
    """
    need_direction(direction, "DIRECTION")
    direction, (offset, scale) = direction.rescaled(), _offset(origin, center, radius)
    reach, pace, ahead = radius * scale, direction.length(), _typed_dot(offset, direction)
    width = hypot(reach * pace, *_crossed(offset, direction))
    require(is_zero(width) | (width > LEAST_WIDTH), "the sphere is too small for its distance")
    outside = _as_typed(_power_of_point, 2, reach * reach, reach, *offset)
    size = reach * pace * pace * (reach + offset.length())
    discriminant = _as_typed(_discriminant, 4, size, reach, *offset, *direction)
    no_answer_if((discriminant < 0) | ((outside > 0) & (ahead <= 0)), "the ray misses the sphere")

    middle, half_chord = divide(ahead, pace), divide(sqrt(discriminant), pace)
    leaves = (outside < 0) | (is_zero(outside) & (ahead < 0))
    # Of the two forms of a root, this is the one that adds numbers of the same sign.
    far = absolute(middle) + half_chord
    distance = where(leaves & (ahead >= 0), far, divide(absolute(outside), far)) / scale
    unit = direction.unit()
    arm = (
        part_along(offset, direction)
        .plus(-offset)
        .plus(unit * where(leaves, 1.0, -1.0) * half_chord)
    )
    return Hit(
        point=origin.each(by_shorter_way, unit * distance, center, arm / scale),
        distance=distance,
        normal=arm.unit().unless(arm.is_zero(), -unit),
    )


def _power_of_point(radius: Any, *offset: Any) -> Any:
    return sum_of_squares(*offset) - radius * radius


def _discriminant(radius: Any, *parts: Any) -> Any:
    """Return r²·|d|² − |o × d|², which is negative if the line misses the sphere."""
    size = len(parts) // 2
    o, d = parts[:size], parts[size:]
    return radius * radius * sum_of_squares(*d) - sum_of_squares(*_crossed(o, d))


def _crossed(a: Sequence[Any], b: Sequence[Any]) -> list[Any]:
    """Return the cross product's components, ignoring order and sign. In 2D there is one."""
    return [a[i] * b[j] - a[j] * b[i] for i, j in AXIS_PAIRS[len(a)]]


@formula(
    also=["IntersectRay", "AABB", "LineBoxIntersection", "raycast", "slab"],
    differs={"IntersectRay": "From inside, Unity's IntersectRay gives a negative distance."},
    examples={"-5,0.5,0.5 1,0,0 0,0,0 1,1,1": "0,0.5,0.5", "1,1 0,1 0,0 4,4 -f all": "1,4 3 0,1"},
)
def ray_box(origin: Vec, direction: Vec, min_: Vec, max_: Vec) -> Hit:
    """Where a ray hits an axis-aligned box.

    A ray that starts inside hits where it exits. A ray that just touches the box counts as a hit.
    If the ray misses, there is no answer. For a hit on an edge, the normal comes from a face that
    the ray crosses, preferring x, then y, then z.

    Args:
        origin: The start of the ray.
        direction: The direction of the ray, of any length.
        min_: The corner with the lowest coordinates.
        max_: The corner with the highest coordinates.
    """
    for low, high in zip(min_, max_, strict=True):
        require(low <= high, "MIN ({}) is above MAX ({})", min_, max_)
    need_direction(direction, "DIRECTION")
    direction = direction.rescaled()
    # A face is held as its hit time, its axis, the sign of its normal, and its coordinate.
    entering, leaving = Vec(-INFINITY, 0.0, 0.0, 0.0), Vec(INFINITY, 0.0, 0.0, 0.0)
    sliding = leaving  # This is a face that the ray starts on and moves along.
    is_beside: Truth = False
    for axis, (start, step, low, high) in enumerate(
        zip(origin, direction, min_, max_, strict=True)
    ):
        lower = Vec(_time_to(low, start, step), float(axis), -1.0, low)
        upper = Vec(_time_to(high, start, step), float(axis), 1.0, high)
        near, far = lower.unless(step < 0, upper), upper.unless(step < 0, lower)
        moves = invert(is_zero(step))
        entering = entering.unless(moves & (near.x > entering.x), near)
        leaving = leaving.unless(moves & (far.x < leaving.x), far)
        for face in lower, upper:
            sliding = sliding.unless(is_zero(step) & equal(start, face.w) & (sliding.x > 0), face)
        is_beside = is_beside | (is_zero(step) & ((start < low) | (start > high)))
    no_answer_if(is_beside | (leaving.x < maximum(entering.x, 0.0)), "the ray misses the box")

    from_inside = leaving.unless(sliding.x < leaving.x, sliding)
    time, hit_axis, side, coordinate = entering.unless(entering.x < 0, from_inside)
    on_axis = [equal(hit_axis, float(axis)) for axis in range(len(origin))]
    inside = origin.plus(direction * time).each(clamped, min_, max_)
    return Hit(
        point=Vec.of(map(where, on_axis, [coordinate] * len(origin), inside)),
        distance=time * direction.length(),
        normal=Vec.of([where(is_hit, side, 0.0) for is_hit in on_axis]),
    )


def _time_to(end: Number, start: Number, step: Number) -> Number:
    """Return (end − start)/step, by dividing whole numbers so that equal times come out equal."""
    _, (gap, step) = as_whole(difference(end, start), step)
    require(is_finite(gap), NOT_FINITE)
    return divide(gap, step)


class Approach(Record, main="time distance"):
    """When two things are nearest.

    Attributes:
        time: The time from now until they are nearest. It is 0 if they are not getting closer.
        distance: The distance between them at that time.
    """

    time: Seconds
    distance: Number


@formula(
    also=["closest point of approach", "CPA", "near miss", "collision avoidance"],
    examples={"0,0 1,0 10,3 -1,0": "5 3"},
)
def closest_approach(position: Vec, velocity: Vec, other: Vec, other_velocity: Vec) -> Approach:
    """When two moving things come nearest, and how near.

    The time is −R·V/(V·V), where R and V are the second object's position and velocity relative to
    the first. If that time is in the past, 0 is used instead.

    Args:
        position: The first object's current position.
        velocity: The first object's velocity, in units per second.
        other: The second object's current position.
        other_velocity: The second object's velocity, in units per second.
    """
    (offset, scale), (drift, drift_scale) = (
        _offset(position, other),
        _offset(velocity, other_velocity),
    )
    closing, pace = -minimum(_typed_dot(offset, drift), 0.0), sum_of_squares(*drift)
    crossed = [
        _typed_dot(Vec(offset[i], -offset[j]), Vec(drift[j], drift[i]))
        for i, j in AXIS_PAIRS[len(offset)]
    ]
    passing = divide(hypot(*crossed), sqrt(pace))
    return Approach(
        time=divide(closing, pace) / scale * drift_scale,
        distance=where(closing > 0, passing, offset.length()) / scale,
    )


def _offset(start: Vec, end: Vec, also: Number = 0.0) -> tuple[Vec, Number]:
    """Return the decimal difference `end - start`, scaled for safe products, and the scale."""
    offset = end.each(difference, start)
    for part in offset:
        require(is_finite(part), NOT_FINITE)
    scale = safe_scale(sum_of_squares(*offset, also))
    return offset * scale, scale


def _typed_dot(a: Vec, b: Vec) -> Number:
    def dot(*parts: Any) -> Any:
        return sum(p * q for p, q in zip(parts[: len(a)], parts[len(a) :], strict=True))

    return _as_typed(dot, 2, dot(*a.each(abs), *b.each(abs)), *a, *b)


def _as_typed(polynomial: Callable[..., Any], degree: int, size: Number, *of: Number) -> Number:
    """Evaluate a homogeneous polynomial whose terms have about this size.

    Where the terms cancel, it is evaluated exactly from the arguments' decimal forms.
    """

    def exactly(*numbers: float) -> float:
        scale, integers = as_integers(*numbers)
        exact: float = polynomial(*integers) / scale**degree
        return exact

    estimate = polynomial(*of)
    is_doubtful: Truth = absolute(estimate) < CANCELLED * size
    return redo_where(is_doubtful, estimate, exactly, *of)
