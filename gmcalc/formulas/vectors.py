"""Vectors."""

from __future__ import annotations

from typing import Literal

from gmcalc.commands.formula import formula
from gmcalc.types.annotations import Arc, Cross, Turn, Vec3
from gmcalc.values.checks import require
from gmcalc.values.numbers import (
    Number,
    absolute,
    divide,
    invert,
    maximum,
    minimum,
    safe_scale,
    sign,
    sum_of_squares,
)
from gmcalc.values.trig import atan2
from gmcalc.values.vec import Vec, need_direction

Metric = Literal["euclidean", "squared", "manhattan", "chebyshev", "approx", "hex"]


@formula(
    headline=3,
    also=[
        "Distance Between Two Points",
        "Pythagoras",
        "Euclidean",
        "Manhattan",
        "Chebyshev",
        "distance_to",
    ],
    differs={
        "Manhattan": "Use distance --metric manhattan.",
        "Chebyshev": "Use distance --metric chebyshev.",
    },
    examples={"0,0 3,4": "5", "1,2,3 4,6,3 --metric manhattan": "7", "2,-1 -3,4 --metric hex": "5"},
)
def distance(a: Vec, b: Vec, *, metric: Metric = "euclidean") -> Number:
    """The distance between two points.

    The euclidean metric is the straight-line distance, and squared is its square. manhattan adds up
    the distances along the axes, and chebyshev takes the largest of them. approx, for 2D only, is
    0.941246·longer + 0.41·shorter of those distances; it is between 5.9% below and 2.7% above the
    straight-line distance. hex counts the steps between two hexes given in axial coordinates.

    Args:
        a: The first point.
        b: The second point.
        metric: The way to measure the distance.
    """
    offset = b - a
    if metric == "euclidean":
        return offset.length()
    if metric == "squared":
        return sum_of_squares(*offset)
    x, y, *z = offset.each(abs)
    if metric == "manhattan":
        return x + y + z[0] if z else x + y
    if metric == "chebyshev":
        return maximum(maximum(x, y), z[0]) if z else maximum(x, y)
    if metric == "hex":
        require(not z, "--metric hex takes axial coordinates q,r: leave out a third one")
        return maximum(maximum(x, y), absolute(offset.x + offset.y))
    require(not z, "--metric approx is for 2D points only")
    return 0.941246 * maximum(x, y) + 0.41 * minimum(x, y)


@formula(also=["magnitude", "norm", "hypot"], examples={"3,4": "5"})
def length(v: Vec) -> Number:
    """The length of a vector.

    The result is √(v·v), calculated without intermediate overflow or underflow.

    Args:
        v: The vector.
    """
    return v.length()


@formula(
    also=["normalized", "normalise", "unit vector"],
    differs={
        "normalized": "Unity's and Godot's normalized leave a zero vector as zero: use normalize "
        "--default 0,0,0."
    },
    examples={"0,3,4": "0,0.6,0.8"},
)
def normalize(v: Vec) -> Vec:
    """Scale a vector to length 1, keeping its direction.

    The result is v/|v|. A zero vector has no direction, so it has no answer.

    Args:
        v: The vector.
    """
    need_direction(v, "V")
    return v.unit()


@formula(also=["Dot", "scalar product"], examples={"1,2,3 4,5,6": "32"})
def dot(a: Vec, b: Vec) -> Number:
    """The dot product.

    The result is the sum of the products of matching components. It is exactly 0 for vectors at
    right angles.

    Args:
        a: The first vector.
        b: The second vector.
    """
    return a.dot(b)


@formula(also=["Cross", "perp dot"], examples={"1,0,0 0,1,0": "0,0,1", "1,0 0,2": "2"})
def cross(a: Vec, b: Vec) -> Cross:
    """The cross product.

    In 3D the result is the vector a × b. In 2D it is the number a.x·b.y − a.y·b.x.

    Args:
        a: The first vector.
        b: The second vector.
    """
    return a.cross(b) if len(a) == 3 else a.perp_dot(b)


@formula(
    also=["Project"],
    differs={"Project": "Unity's Project is project --default 0,0,0."},
    examples={"3,4 2,0": "3,0"},
)
def project(v: Vec, onto: Vec) -> Vec:
    """The part of a vector that lies along another.

    The result is onto·(v·onto)/(onto·onto). If ONTO is zero, there is no answer.

    Args:
        v: The vector to project.
        onto: The direction to project onto, of any length.
    """
    need_direction(onto, "ONTO")
    return part_along(v, onto)


@formula(
    also=["Reflect", "bounce"],
    differs={
        "Reflect": "Godot's bounce matches this command, and Godot's reflect returns the negated "
        "result. Unity and Godot both need a normal of length 1."
    },
    examples={"1,-1 0,5": "1,1"},
)
def reflect(v: Vec, normal: Vec) -> Vec:
    """Bounce a vector off a surface.

    The result is v − 2·(the part of v along the normal), like Unity's Reflect and Godot's bounce.
    If NORMAL is zero, there is no answer.

    Args:
        v: The incoming vector.
        normal: The surface's normal, of any length.
    """
    need_direction(normal, "NORMAL")
    return (v * 0.5).plus(-part_along(v, normal)) * 2.0  # Halving first avoids overflow.


@formula(
    also=["Angle", "angle_to", "angle between vectors"],
    differs={
        "Angle": "Unity's Angle is vector-angle --default 0.",
        "angle_to": "Godot's angle_to is signed-angle --rad in 2D, and vector-angle --rad in 3D.",
    },
    examples={"1,0 -1,1": "135"},
)
def vector_angle(a: Vec, b: Vec) -> Arc:
    """The angle between two vectors, from 0 to 180.

    The result is atan2(|a × b|, a·b), which stays accurate for parallel vectors. If either vector
    is zero, there is no answer.

    Args:
        a: The first vector.
        b: The second vector.
    """
    need_direction(a, "A")
    need_direction(b, "B")
    a, b = a.unit(), b.unit()
    return atan2(a.cross(b).length() if len(a) == 3 else absolute(a.perp_dot(b)), a.dot(b))


@formula(
    also=["SignedAngle2D", "SignedAngle"],
    differs={
        "SignedAngle2D": "Heathen's SignedAngle2D is signed-angle --rad.",
    },
    examples={"1,0 0,-2": "-90", "0,0,1 -1,0,0 --axis 0,1,0": "-90"},
)
def signed_angle(from_: Vec, to: Vec, *, axis: Vec3 | None = None) -> Turn:
    """The turn from one direction to another.

    The result is in (−180, 180], and is 0 if either vector is zero. In 2D, a positive angle turns
    +X toward +Y. In 3D, as in Unity, it is the full angle between the vectors, not the angle about
    --axis, and it is negative if FROM × TO points away from --axis.

    Args:
        from_: The first direction.
        to: The second direction.
        axis: The axis that decides the sign of the angle. 3D directions need it.
    """
    a, b = from_.unit(), to.unit()
    if axis is None:
        require(
            len(a) == 2, "3D directions need --axis for their sign; without one, say vector-angle"
        )
        return atan2(a.perp_dot(b), a.dot(b))
    require(invert(axis.is_zero()), "--axis is a zero vector, which has no direction")
    side = from_.rescaled().cross(to.rescaled()).rescaled().dot(axis.rescaled())
    return atan2(a.cross(b).length() * sign(side), a.dot(b))


def part_along(v: Vec, direction: Vec) -> Vec:
    """Return the projection of v onto the direction, or zero for a zero direction."""
    # With a largest component of 1, nothing overflows and the axes stay exact.
    largest = absolute(direction[0])
    for component in direction[1:]:
        largest = maximum(largest, absolute(component))
    along = direction.each(lambda component: divide(component, largest))
    scale = safe_scale(sum_of_squares(*v))
    return along * divide((v * scale).dot(along), sum_of_squares(*along)) / scale
