"""The kinds of a rotation, which each engine writes in its own way, and their annotations."""

from __future__ import annotations

from gmcalc.core.errors import InputError, quoted
from gmcalc.core.values.numbers import Number  # noqa: F401 - it is named in quotes
from gmcalc.core.values.quat import IDENTITY, Quat
from gmcalc.core.values.space import ASSUMED, TURNS, Space
from gmcalc.core.values.vec import Vec
from gmcalc.kinds import ARC, TURN, Annotated
from gmcalc.kinds.numeric import NUMBER, VectorKind

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from gmcalc.kinds.kind import Kind, Spelling
    from gmcalc.parsing.vectors import Components


class RotationKind(VectorKind):
    """An operand: Euler angles or a quaternion, so one column may hold both sizes.

    A value's class remembers what its labels or its columns' names said. Only a bare one is left
    to the space to interpret.
    """

    noun = "rotation"
    sizes = (3, 4)
    named_axes = TURNS
    is_rotation = True
    is_vector = subtracts = False
    as_quaternion = False  # whether the formula takes it as a `Quat`
    space = ASSUMED
    is_from_any_engine = False  # whether another operand says whose it is

    def in_space(self, space: Space) -> Kind:
        return self if self.is_from_any_engine else self.but(space=space)

    def axes_of(self, count: int) -> Sequence[str]:
        return self.space.quaternion_order if count == 4 else self.space.euler_names

    def describe(self) -> str:
        rotation = f"a rotation (three angles, or a quaternion {','.join(self.axes_of(4))})"
        return f"an angle or {rotation}" if self.or_number else rotation

    def help_note(self) -> str:
        return "Euler degrees or a quaternion"

    def parse(self, text: str, spelling: Spelling) -> Any:
        if text.strip().lower() in ("identity", "quaternion.identity"):
            return IDENTITY
        return super().parse(text, spelling)

    def _as_written(self, vector: Vec, written: Components) -> Vec:
        from gmcalc.core.values.labelled_angles import AboutAxes, Rotator

        if len(vector) == 4:
            return Quat.of(vector) if written.has_known_order else vector
        is_unitys = (written.scope, written.type) == ("Quaternion", "euler")
        if is_unitys and self.space.euler_order != ASSUMED.euler_order:
            raise InputError(
                f"{quoted(written.text)} is Unity's: bring it into this space with "
                f"`gmcalc convert-rotation ROTATION unity {self.space.name}`"
            )
        if written.is_rotator:
            return Rotator.of(vector)
        return AboutAxes.of(vector) if written.labels == ("x", "y", "z") else vector

    def part(self, count: int = 1) -> Kind:
        return NUMBER if count == 4 else self._component

    def assembler(self, axes: Sequence[str], text: str) -> Callable[[Sequence[Any]], Any]:
        from gmcalc.core.values.labelled_angles import AxisColumns, Rotator

        names, is_listed = "".join(axes), "," in text
        if tuple(axes) == TURNS and not is_listed:
            return Rotator.of
        if names == "xyzw":
            return Quat.of
        if names == "wxyz" and self.is_from_any_engine:
            return lambda parts: Quat(*parts[1:], parts[0])
        if len(axes) == 4:
            self.warn_of_order(axes, self.space.quaternion_order, text)
        elif names != "yzx":  # which is how Unreal's X, Y and Z make a rotator
            self.warn_of_order(axes, "xyz", text)
        self.warn_of_order(axes, self.space.turn_names, text)
        return AxisColumns.of if names == "xyz" else Vec.of

    def flat_sizes(self, shared_size: int) -> tuple[int, ...]:
        return () if self.or_number and shared_size == 2 else self.sizes  # 2D takes one angle

    def conversion(self, size: int) -> Callable[[Any], Any] | None:
        if not self.as_quaternion:
            return None
        return lambda written: Quat.from_written(written, self.space)


class EulerKind(VectorKind):
    """A result, which the formula gives in its engine's order."""

    sizes = (3,)
    named_axes: tuple[str, ...] = TURNS
    is_rotation = is_circular = True

    def in_space(self, space: Space) -> Kind:
        return self.but(axes=space.euler_names, named_axes=space.turn_names, engine=space.name)


class QuaternionKind(VectorKind):
    """A result, which the formula gives as x, y, z and w."""

    sizes = (4,)
    is_rotation = is_circular = True

    def in_space(self, space: Space) -> Kind:
        return self.but(axes=space.quaternion_order, engine=space.name)

    def result_conversion(self, size: int) -> Callable[[Any], Any] | None:
        if self.axes == "xyzw":
            return None
        places = ["xyzw".index(axis) for axis in self.axes]
        return lambda rotation: Vec.of([rotation[place] for place in places])


QUATERNION = QuaternionKind(NUMBER)
AS_WRITTEN = RotationKind(ARC)
ROTATION = AS_WRITTEN.but(as_quaternion=True)

Euler = Annotated["Vec", EulerKind(TURN)]
Rotation = Annotated["Quat", ROTATION]
WrittenRotation = Annotated["Vec", AS_WRITTEN]  # for the formula to interpret
AnyRotation = Annotated["Vec", AS_WRITTEN.but(is_from_any_engine=True)]
Turning = Annotated["Number | Vec", RotationKind(ARC, or_number=True)]  # that, or one angle
