"""Each engine's space: where its axes point, and how it writes a rotation."""

from __future__ import annotations

import copy
from collections.abc import Sequence
from functools import cached_property
from typing import TypeVar

from gmcalc.values.checks import require
from gmcalc.values.numbers import Number
from gmcalc.values.vec import Vec

Part = TypeVar("Part", Number, Vec)

TURNS = ("pitch", "yaw", "roll")  # These turn about right, up and forward.
# Each direction has its components along right, up and forward.
DIRECTIONS = {
    "forward": (0.0, 0.0, 1.0),
    "back": (0.0, 0.0, -1.0),
    "right": (1.0, 0.0, 0.0),
    "left": (-1.0, 0.0, 0.0),
    "up": (0.0, 1.0, 0.0),
    "down": (0.0, -1.0, 0.0),
}
FIXED_STEP = 0.02  # This is Unity's physics step, in seconds.
OTHER_SPELLING = (
    "this is written as in {0}, where up is {1}, but the default space is Unity's: say --engine "
    "{2} or --engine unity"
)


class Space:
    """An engine's conventions. The defaults are Unity's. A signed axis is a text such as `-z`."""

    def __init__(
        self,
        name: str = "unity",
        *,
        is_assumed: bool = False,
        directions: Sequence[str] = ("+x", "+y", "+z"),
        up_in_2d: float = 1.0,
        euler_axes: Sequence[str] = ("+x", "+y", "+z"),
        euler_names: Sequence[str] = "xyz",
        euler_order: str = "zxy",
        quaternion_order: str = "xyzw",
        gravity: float = 9.81,
        gravity_in_2d: float = 9.81,
        units_per_metre: float = 1.0,
    ) -> None:
        self.name = name
        self.is_assumed = is_assumed  # It is true if the user chose no engine.
        self.directions = directions  # These signed axes point right, up and forward.
        self.up_in_2d = up_in_2d  # This is the sign of y that points up.
        self.euler_axes = euler_axes  # The Euler angles, as written, turn about these signed axes.
        self.euler_names = euler_names
        self.euler_order = euler_order  # Rotations about these fixed axes are applied in order.
        self.quaternion_order = quaternion_order
        self.gravity = gravity
        self.gravity_in_2d = gravity_in_2d
        self.units_per_metre = units_per_metre

    def with_euler_order(self, order: str) -> Space:
        space = copy.copy(self)
        space.euler_order = order
        return space

    @cached_property
    def right(self) -> Vec:
        return self._unit(0)

    @cached_property
    def up(self) -> Vec:
        return self._unit(1)

    @cached_property
    def forward(self) -> Vec:
        return self._unit(2)

    def _unit(self, direction: int) -> Vec:
        signed_axis = self.directions[direction]
        sign = 1.0 if signed_axis[0] == "+" else -1.0
        return Vec.of([sign if axis == signed_axis[1] else 0.0 for axis in "xyz"])

    @cached_property
    def handedness(self) -> Number:
        """Return 1 if a positive turn about up goes to the right, as in Unity, and otherwise -1."""
        return self.up.cross(self.forward).dot(self.right)

    @property
    def turn_names(self) -> tuple[str, ...]:
        """Return the name of each Euler angle: pitch, yaw or roll."""
        axes = [axis[1] for axis in self.directions]
        return tuple(TURNS[axes.index(axis[1])] for axis in self.euler_axes)

    def vector(self, right: Number, up: Number, forward: Number | None = None) -> Vec:
        """Return the vector with these components in this space. Without `forward` it is 2D."""
        if forward is None:
            return Vec(right, up if self.up_in_2d > 0 else 0.0 - up)
        return Vec.of(onto_axes((right, up, forward), self.directions))

    def in_unity_axes(self, vector: Vec) -> Vec:
        """Return the components along right, up and, in 3D, forward. This undoes `vector`."""
        return self.vector(*vector) if len(vector) == 2 else along_axes(vector, self.directions)

    def check_spelling(self, *vectors: Vec | None) -> None:
        """Refuse a value in one engine's own spelling if the user chose no engine.

        A formula calls this when its result depends on where the axes point.
        """
        if not self.is_assumed:
            return
        for vector in vectors:
            if name := getattr(vector, "spelled_for", ""):
                up = SPACES[name].directions[1].upper()
                require(False, OTHER_SPELLING, name.title(), up, name)


SPACES = {
    space.name: space
    for space in (
        Space(),
        Space(
            name="godot",
            directions=("+x", "+y", "-z"),
            up_in_2d=-1.0,
            gravity=9.8,
            gravity_in_2d=980.0,
        ),
        Space(
            name="unreal",
            directions=("+y", "+z", "+x"),
            euler_axes=("-y", "+z", "-x"),
            euler_names=TURNS,
            euler_order="xyz",
            gravity=980.0,
            gravity_in_2d=980.0,
            units_per_metre=100.0,
        ),
        Space(
            name="blender",
            directions=("+x", "+z", "+y"),
            euler_order="xyz",
            quaternion_order="wxyz",
        ),
    )
}
ENGINES = tuple(SPACES)
ASSUMED = Space(is_assumed=True)


def space_of(engine: str | None) -> Space:
    return SPACES[engine] if engine else ASSUMED


def onto_axes(parts: Sequence[Part], signed_axes: Sequence[str]) -> list[Part]:
    """Return the x, y and z components of parts that lie along these signed axes."""
    placed = {
        axis: part if sign == "+" else -part
        for (sign, axis), part in zip(map(tuple, signed_axes), parts, strict=True)
    }
    return [placed[axis] for axis in "xyz"]


def along_axes(vector: Vec, signed_axes: Sequence[str]) -> Vec:
    """Return the vector's components along these signed axes."""
    parts = dict(zip("xyz", vector, strict=True))
    return Vec.of([parts[axis[1]] if axis[0] == "+" else -parts[axis[1]] for axis in signed_axes])
