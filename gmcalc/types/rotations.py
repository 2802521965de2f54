"""The types of a rotation, which each engine writes in its own way, and their annotations."""

from collections.abc import Callable, Sequence
from itertools import permutations
from typing import Annotated, Any

from gmcalc.core.errors import InputError, listed, quoted
from gmcalc.types.annotations import ARC
from gmcalc.types.choices import ChoiceType
from gmcalc.types.headings import order_by_name
from gmcalc.types.numbers import NUMBER, NumberType
from gmcalc.types.numerals import read_degrees
from gmcalc.types.type import DEGREES, Meaning, Spelling, Type, reordering
from gmcalc.types.vector_spellings import Components
from gmcalc.types.vectors import NumberOrVectorType, VectorType
from gmcalc.values.checks import require
from gmcalc.values.labelled_angles import (
    AXIS_COLUMNS,
    AboutAxes,
    AxisColumns,
    Rotator,
    Turns,
    UnrealAngles,
)
from gmcalc.values.quat import IDENTITY, BlenderQuat, Quat, UnrealQuat
from gmcalc.values.space import ASSUMED, SPACES, TURNS, Space
from gmcalc.values.vec import NumberOrVec, Vec


class RotationType(VectorType):
    """A value that each engine writes in its own way."""


class RotationOperandType(RotationType):
    """An operand: Euler angles or a quaternion, so one column may hold both sizes.

    A value's class remembers what its labels or its columns' names said. Only a bare one is left
    to the space to interpret.
    """

    noun = "rotation"
    named_axes = TURNS
    is_vector = False

    def __init__(self, angle: NumberType, space: Space | None = ASSUMED) -> None:
        """If the space is None, another operand says which engine's rotation it is."""
        super().__init__(angle, (3, 4))
        self.space, self.is_from_any_engine = space or ASSUMED, space is None

    def in_space(self, space: Space) -> Type:
        return self if self.is_from_any_engine else type(self)(self._component, space)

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

    def _parse_components(self, text: str, spelling: Spelling) -> Vec:
        written = Components(text, spelling.decimal_comma, spelling.engine)
        if (written.scope, written.type) != ("mathutils", "euler"):
            return super()._parse_components(text, spelling)
        written.check_type()
        # Blender's Euler angles have their own order, whatever the engine's is.
        degrees = Vec.of([read_degrees(part, bare_radians=True) for part in written.parts])
        rotation = Quat.from_written(degrees, SPACES["blender"].with_euler_order(written.order))
        return BlenderQuat.of(rotation)

    def _as_written(self, vector: Vec, written: Components) -> Vec:
        if written.has_either_order:
            raise InputError(
                f"{quoted(written.text)} may have w first, as NumPy and PyGLM print it, or last: "
                "write np.quaternion(…) or glm.quat(…) for w first, or Quaternion(…) for w last"
            )
        if len(vector) == 4:
            by_engine = {"unreal": UnrealQuat, "blender": BlenderQuat}
            sort = by_engine.get(written.spelled_for, Quat)
            return sort.of(vector) if written.has_known_order else vector
        if written.type == "euler" and self.space.euler_order != ASSUMED.euler_order:
            raise InputError(
                f"{quoted(written.text)} is Unity's: bring it into this space with "
                f"`gmcalc convert-rotation ROTATION unity {self.space.name}`"
            )
        if written.is_rotator:
            return Rotator.of(vector)
        if written.labels == ("x", "y", "z"):
            return (UnrealAngles if written.spelled_for == "unreal" else AboutAxes).of(vector)
        return written.vector_type.of(vector)

    def part(self, count: int = 1) -> Type:
        return NUMBER if count == 4 else self._component

    def assembler(self, axes: Sequence[str], is_listed: bool) -> Callable[[Sequence[Any]], object]:
        if len(axes) == 4:
            order = order_by_name(axes, "xyzw")
            return reordering(Quat.of, order) if order else Vec.of
        if order := order_by_name(axes, TURNS) or order_by_name(axes, "pyr"):
            return reordering(Turns.of if is_listed else Rotator.of, order)
        if all(axes) and (order := order_by_name(axes, "xyz")):
            # Listed as y, z and x, they make a rotator of Unreal's X, Y and Z, and leave no doubt.
            if list(axes) == ["y", "z", "x"]:
                return reordering(AboutAxes.of, order)
            require(self.space.euler_names != TURNS, AXIS_COLUMNS)
            return reordering(AxisColumns.of, order)
        return Vec.of

    def flat_sizes(self, shared_size: int) -> tuple[int, ...]:
        return () if self.or_number and shared_size == 2 else self.sizes  # 2D takes one angle.


class QuaternionOperandType(RotationOperandType):
    """An operand that the formula gets as a `Quat`, however it was written."""

    def conversion(self, size: int) -> Callable[[Any], object] | None:
        return lambda written: Quat.from_written(written, self.space)


class RotationOrAngleType(RotationOperandType):
    takes_number = or_number = True


class RotationOrVectorType(RotationOrAngleType):
    """A name that goes into a rotation in an expression, where it may be used as numbers too."""

    is_vector = True

    def __init__(self, angle: NumberType, space: Space | None) -> None:
        super().__init__(angle, space)
        self.sizes = (2, 3, 4)


class RotationNumbersType(NumberOrVectorType, RotationType):
    """A command's rotation in an expression: plain numbers whose components have names."""

    def __init__(self, rotation: Type) -> None:
        super().__init__(NumberType(meaning=Meaning.CIRCULAR))
        self.axes, self.named_axes, self.engine = (
            rotation.axes,
            rotation.named_axes,
            rotation.engine,
        )


class EulerType(RotationType):
    """A result, which the formula gives in its engine's order."""

    def __init__(self, space: Space | None = None) -> None:
        super().__init__(NumberType(DEGREES, ends=(180.0, -180.0), meaning=Meaning.CIRCULAR), (3,))
        self.named_axes = TURNS
        if space:
            self.axes, self.named_axes, self.engine = (
                space.euler_names,
                space.turn_names,
                space.name,
            )

    def in_space(self, space: Space) -> Type:
        return EulerType(space)


class QuaternionType(RotationType):
    """A result, which the formula gives as x, y, z and w."""

    def __init__(self, space: Space | None = None) -> None:
        super().__init__(NumberType(meaning=Meaning.CIRCULAR), (4,))
        if space:
            self.axes, self.engine = space.quaternion_order, space.name

    def in_space(self, space: Space) -> Type:
        return QuaternionType(space)

    def result_conversion(self, size: int) -> Callable[[Any], object] | None:
        if self.axes == "xyzw":
            return None
        places = ["xyzw".index(axis) for axis in self.axes]
        return lambda rotation: Vec.of([rotation[place] for place in places])


class OrderType(ChoiceType):
    """The order of Euler angles. Godot names it from the last rotation that is applied."""

    def __init__(self, is_godots: bool = False) -> None:
        super().__init__(tuple(map("".join, permutations("xyz"))))
        self.is_godots = is_godots

    def in_space(self, space: Space) -> Type:
        return OrderType(space.name == "godot")

    def parse(self, text: str, spelling: Spelling) -> str:
        order = super().parse(text, spelling)
        if self.is_godots and not text.isupper():
            raise InputError(
                f"in Godot, {quoted(text)} can be read two ways: write {order.upper()} for Godot's "
                f"order of that name, or {order[::-1].upper()} to apply {listed(order, 'and then')}"
            )
        return order[::-1] if self.is_godots else order


QUATERNION = QuaternionType()
ROTATION = QuaternionOperandType(ARC)

Euler = Annotated[Vec, EulerType()]
Rotation = Annotated[Quat, ROTATION]
WrittenRotation = Annotated[Vec, RotationOperandType(ARC)]  # The formula interprets it.
AnyRotation = Annotated[Vec, RotationOperandType(ARC, space=None)]
Turning = Annotated[NumberOrVec, RotationOrAngleType(ARC)]
Order = Annotated[str, OrderType()]
