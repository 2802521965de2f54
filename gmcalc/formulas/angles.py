"""Angles.

In 2D, 0° is +X and angles grow toward +Y. Fusion and GameMaker draw Y downward, and their angles
grow toward −Y, up the screen.
"""

from __future__ import annotations

from typing import Literal

from gmcalc.commands.formula import formula
from gmcalc.types.annotations import Angle, Heading, Turn, TurnRate, Vec2
from gmcalc.values.decimals import clean_sum
from gmcalc.values.numbers import Number, absolute, sign, where
from gmcalc.values.steps import heading_of
from gmcalc.values.trig import atan2, shortest_turn, sin_cos
from gmcalc.values.vec import Vec

Engine2D = Literal["unity", "godot", "fusion", "gamemaker"]


@formula(
    headline=4,
    also=["DeltaAngle", "angle_difference", "Difference Between Two Angles"],
    differs={
        "angle_difference": "GameMaker's angle_difference(dest, src) has its operands swapped: "
        "use angle-diff SRC DEST. Godot's is angle-diff --rad, except that Godot returns −π for a "
        "half turn of π.",
        "Difference Between Two Angles": "Fusion's formula is angle-diff --abs.",
    },
    examples={"350 10": "20", "10 350": "-20", "0.125turn pi/2": "45"},
)
def angle_diff(from_: Angle, to: Angle, *, abs_: bool = False) -> Turn:
    """The shortest turn from one angle to another.

    The result is TO − FROM wrapped into (−180, 180], for angles of any size. A positive turn
    increases the angle: that is counter-clockwise on screen in Unity 2D, Fusion and GameMaker, and
    clockwise in Godot.

    Args:
        from_: The current angle.
        to: The target angle.
        abs_: Return the size of the turn, without its sign.
    """
    turn = shortest_turn(from_, to)
    return absolute(turn) if abs_ else turn


@formula(
    also=["ATan2", "ASin", "Angle Between Two Points", "point_direction", "angle_to_point", "aim"],
    differs={
        "ATan2": "Fusion's ATan2 is angle --angles fusion. Unity's Atan2 is signed "
        "and in radians: use calc 'atan2(y, x)' --rad.",
        "point_direction": "GameMaker's point_direction is angle --angles gamemaker.",
        "angle_to_point": "Godot 4's angle_to_point is signed and in radians: use calc "
        "'signed_angle((1, 0), to - from)' --rad.",
    },
    examples={"0,0 0,10": "90", "0,0 0,10 --angles fusion": "270"},
)
def angle(from_: Vec2, to: Vec2, *, angles: Engine2D = "unity") -> Heading:
    """The direction from one point to another.

    The result is the angle atan2(Δy, Δx), in [0, 360). It is 0 if the two points are the same.

    Args:
        from_: The point to look from.
        to: The point to look at.
        angles: The angle convention: 90° is +Y in unity and godot, −Y in fusion and gamemaker.
    """
    return direction_angle(to * 0.5 - from_ * 0.5, angles)  # Halving first avoids overflow.


@formula(
    also=["LerpAngle"],
    differs={
        "LerpAngle": "Unity's LerpAngle clamps T to 0..1, and Godot's lerp_angle needs "
        "--rad. Neither engine wraps the result."
    },
    examples={"350 30 0.5": "10"},
)
def lerp_angle(from_: Angle, to: Angle, t: Number) -> Heading:
    """Blend two angles the short way round.

    The result is FROM + T·angle-diff(FROM, TO), wrapped into [0, 360). T is not clamped.

    Args:
        from_: The angle when T is 0.
        to: The angle when T is 1.
        t: The blend weight.
    """
    turn = shortest_turn(from_, to)
    return where(t <= 0.5, turned(from_, turn * t), turned(to, turn * (t - 1)))


@formula(
    also=["MoveTowardsAngle"],
    differs={
        "MoveTowardsAngle": "Unity's MoveTowardsAngle does not wrap its result into [0, 360)."
    },
    examples={"350 20 15": "5", "350 20 90": "20"},
)
def turn_toward(from_: Angle, to: Angle, step: TurnRate) -> Heading:
    """Turn toward an angle by at most a step.

    It goes the short way round and never overshoots. The result is in [0, 360).

    Args:
        from_: The current angle.
        to: The target angle.
        step: The largest turn allowed.
    """
    turn = shortest_turn(from_, to)
    return where(absolute(turn) <= step, heading_of(to), turned(from_, sign(turn) * step))


def turned(start: Number, turn: Number) -> Number:
    """Return the heading after a turn."""
    return heading_of(clean_sum(heading_of(start), turn))


def unit_at(degrees: Number, angles: Engine2D) -> Vec:
    sine, cosine = sin_cos(degrees)
    return Vec(cosine, sine * _y_sign(angles))


def direction_angle(direction: Vec, angles: Engine2D) -> Number:
    degrees = atan2(direction.y * _y_sign(angles), direction.x)
    return where(degrees < 0, degrees + 360, degrees)


def _y_sign(angles: Engine2D) -> float:
    return -1.0 if angles in ("fusion", "gamemaker") else 1.0
