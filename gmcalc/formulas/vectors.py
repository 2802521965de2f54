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
        "Manhattan": "That is distance --metric manhattan.",
        "Chebyshev": "That is distance --metric chebyshev.",
    },
    examples={"0,0 3,4": "5", "1,2,3 4,6,3 --metric manhattan": "7", "2,-1 -3,4 --metric hex": "5"},
)
def distance(a: Vec, b: Vec, *, metric: Metric = "euclidean") -> Number:
    """The distance between two points.

    euclidean is the straight line and squared its square; manhattan sums the steps along the axes,
    and chebyshev takes the longest. approx, in 2D only, is 0.941246·longer + 0.41·shorter, which is
    from 5.9% below to 2.7% above the straight line. hex counts the steps between two hexes, whose
    coordinates are axial.

    Args:
        a: One point.
        b: The other.
        metric: How to measure.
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


@formula(also=["magnitude", "norm"], examples={"3,4": "5"})
def length(v: Vec) -> Number:
    """The length of a vector.

    √(v·v), with no overflow or underflow on the way.

    Args:
        v: The vector.
    """
    return v.length()


@formula(
    also=["normalized", "normalise", "unit vector"],
    differs={
        "normalized": "For a zero vector, Unity's and Godot's normalized are normalize "
        "--default 0,0,0."
    },
    examples={"0,3,4": "0,0.6,0.8"},
)
def normalize(v: Vec) -> Vec:
    """The same direction, at length 1.

    v/|v|. A zero vector has no direction, so no answer.

    Args:
        v: The vector.
    """
    need_direction(v, "V")
    return v.unit()


@formula(also=["Dot", "scalar product"], examples={"1,2,3 4,5,6": "32"})
def dot(a: Vec, b: Vec) -> Number:
    """The dot product.

    The sum of the products of components: exactly 0 at right angles.

    Args:
        a: One vector.
        b: The other.
    """
    return a.dot(b)


@formula(also=["Cross", "perp dot"], examples={"1,0,0 0,1,0": "0,0,1", "1,0 0,2": "2"})
def cross(a: Vec, b: Vec) -> Cross:
    """The cross product.

    a × b. In 2D it is the number a.x·b.y − a.y·b.x.

    Args:
        a: The first vector.
        b: The second.
    """
    return a.cross(b) if len(a) == 3 else a.perp_dot(b)


@formula(
    also=["Project"],
    differs={"Project": "Unity's Project is project --default 0,0,0."},
    examples={"3,4 2,0": "3,0"},
)
def project(v: Vec, onto: Vec) -> Vec:
    """The part of a vector that lies along another.

    onto·(v·onto)/(onto·onto). A zero ONTO has no answer.

    Args:
        v: The vector.
        onto: The direction, of any length.
    """
    need_direction(onto, "ONTO")
    return part_along(v, onto)


@formula(
    also=["Reflect", "bounce"],
    differs={
        "Reflect": "Godot's reflect is the negative of this, and its bounce is this. "
        "Unity's and Godot's need a normal of length 1."
    },
    examples={"1,-1 0,5": "1,1"},
)
def reflect(v: Vec, normal: Vec) -> Vec:
    """Bounce a vector off a surface.

    v − 2·(the part of v along the normal): Unity's Reflect and Godot's bounce. A zero NORMAL has no
    answer.

    Args:
        v: The incoming vector.
        normal: The surface's normal, of any length.
    """
    need_direction(normal, "NORMAL")
    return (v * 0.5).plus(-part_along(v, normal)) * 2.0  # Halving first avoids overflow.


@formula(
    also=["Angle", "angle_to"],
    differs={
        "Angle": "Unity's Angle is vector-angle --default 0.",
        "angle_to": "Godot's angle_to is signed-angle --rad in 2D, and vector-angle --rad in 3D.",
    },
    examples={"1,0 -1,1": "135"},
)
def vector_angle(a: Vec, b: Vec) -> Arc:
    """The angle between two vectors, from 0 to 180.

    atan2(|a × b|, a·b), which is accurate for parallel vectors too. A zero vector has no answer.

    Args:
        a: One vector.
        b: The other.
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

    In (−180, 180], and 0 if either has no length. In 2D it is positive from +X toward +Y. In 3D it
    is the whole angle between them, not that about --axis, and is negative if FROM × TO points away
    from --axis, as in Unity.

    Args:
        from_: The first direction.
        to: The second.
        axis: What gives 3D directions their sign.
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
