"""The types of a vector."""

from collections.abc import Callable
from copy import copy
from typing import Any, Self

from gmcalc.core.errors import InputError, listed, quoted
from gmcalc.types.numbers import NumberType
from gmcalc.types.numerals import DECIMAL_CHARACTERS, Misspelled, has_digit_groups
from gmcalc.types.type import ANY_ANGLE, DEGREES, RADIANS, Parsing, Spelling, Type
from gmcalc.types.vector_spellings import Components
from gmcalc.values.numbers import Number
from gmcalc.values.vec import ZERO, Vec

BARE_VECTOR_CHARACTERS = DECIMAL_CHARACTERS | {","}


class VectorType(Type):
    noun = "vector"
    is_vector = True

    def __init__(
        self,
        component: NumberType,
        sizes: tuple[int, ...],
        axes: str = "xyzw",
        *,
        shares_size: bool = False,
    ) -> None:
        self.sizes, self.axes, self.shares_size = sizes, axes, shares_size
        self.unit, self.bounds, self.whole = component.unit, component.bounds, component.whole
        self.ends, self.meaning, self.parsing = component.ends, component.meaning, component.parsing
        # A cell such as `640 360` is just as ambiguous when its column is only one component.
        self._component = copy(component)
        self._component.or_number = self.or_number

    def describe(self) -> str:
        if self.or_number:
            return "a number or a vector"
        return f"a {listed(f'{size}D' for size in self.sizes)} vector"

    def help_note(self) -> str:
        sizes = "number or" if self.or_number else listed(f"{size}D" for size in self.sizes)
        unit = ", radians a second" if self.unit == RADIANS else ""
        return "; ".join([f"{sizes} vector{unit}", *[bound.wording for bound in self.bounds]])

    def parse(self, text: str, spelling: Spelling) -> Any:
        if "," in text and BARE_VECTOR_CHARACTERS.issuperset(text):
            parts = text.split(",")
            type_ = self.part(len(parts))
            return self._checked(Vec.of([type_.parse(part, spelling) for part in parts]), text)
        try:
            number = self._component.parse(text, spelling)
        except Misspelled:
            return self._parse_components(text, spelling)
        if self.or_number:
            return number
        if self.unit == RADIANS and number == 0:  # It is at rest.
            return ZERO
        raise Misspelled

    def _parse_components(self, text: str, spelling: Spelling) -> Vec:
        written = Components(text, spelling.decimal_comma, spelling.engine)
        written.check_type()
        type_ = self.part(len(written.parts))
        if written.angle_unit and type_.unit in (DEGREES, ANY_ANGLE):
            spelling = spelling._replace(unit=written.angle_unit)
        vector = Vec.of([type_.parse(part, spelling) for part in written.parts])
        if len(vector) < 2 or written.labels[:1] == ("r",):
            raise Misspelled
        return self._as_written(self._checked(vector, text), written)

    def _checked(self, vector: Vec, text: str) -> Vec:
        self.check_count(len(vector), text)
        if self.or_number and has_digit_groups(text):
            raise InputError(f"{quoted(text)} may be one number or a vector: drop commas or zeros")
        return vector

    def _as_written(self, vector: Vec, written: Components) -> Vec:
        if (written.scope, written.type) == ("mathutils", "euler"):
            raise InputError(f"{quoted(written.text)} is Blender's rotation, which is no vector")
        if written.is_rotator:
            raise InputError(
                f"{quoted(written.text)} is Unreal's rotator, which is no vector. Where a rotation "
                "is wanted, say --engine unreal, or see `gmcalc convert-rotation`"
            )
        return written.vector_type.of(vector)

    def with_parsing(self, parsing: Parsing) -> Self:
        changed = super().with_parsing(parsing)
        changed._component = self._component.with_parsing(parsing)
        return changed

    def from_number(self, number: Number, has_point: Number) -> Any:
        return self._component.from_number(number, has_point)

    def bare_conversion(self, spelling: Spelling) -> Callable[[Number], object] | None:
        return self._component.bare_conversion(spelling)

    def converts_angles(self, spelling: Spelling) -> bool:
        return self._component.converts_angles(spelling)

    def part(self, count: int = 1) -> Type:
        return self._component

    assemble = Vec.of  # type: ignore[assignment] # A method would cost each row a call.

    def flat_sizes(self, shared_size: int) -> tuple[int, ...]:
        return () if self.or_number else self.sizes

    def width(self, size: int) -> int:
        return self.sizes[0] if len(self.sizes) == 1 else size


class NumberOrVectorType(VectorType):
    """A number, or a vector of such numbers."""

    takes_number = or_number = True

    def __init__(self, component: NumberType, *, lifted: bool = False) -> None:
        super().__init__(component, (2, 3, 4), shares_size=True)
        self.lifted = lifted


class SpreadType(NumberOrVectorType):
    """An operand that the formula gets as a vector. A number stands for every component."""

    def conversion(self, size: int) -> Callable[[Any], object] | None:
        return lambda value: value if isinstance(value, Vec) else Vec.of([value] * (size or 1))

    def result_conversion(self, size: int) -> Callable[[Any], object] | None:
        return None if size else lambda vector: vector[0]


class CrossType(Type):
    """A result that is a number in 2D and a vector in 3D."""

    sizes = (3,)

    def width(self, size: int) -> int:
        return 3 if size >= 3 else 0
