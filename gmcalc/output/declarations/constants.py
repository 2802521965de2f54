"""Results as named constants, ready for a language to spell."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple, TypeVar

from gmcalc.core.errors import InputError, NoAnswer, quoted
from gmcalc.core.settings import Settings, is_integer_type
from gmcalc.output.defaults import default_numbers
from gmcalc.output.numbers import digits_for, number_text, whole_text
from gmcalc.output.rounding import fitted_number
from gmcalc.output.selection import OutputColumn
from gmcalc.plan.whole_numbers import holds_int
from gmcalc.types.lists import RootsType
from gmcalc.types.rotations import RotationType
from gmcalc.types.text import ColourCodeType, TextType
from gmcalc.types.truths import TruthType
from gmcalc.types.type import Meaning
from gmcalc.values.checks import shown
from gmcalc.values.decimals import DEFAULT_DIGITS
from gmcalc.values.floats import nearest_float
from gmcalc.values.items import Items
from gmcalc.values.numbers import LARGEST_EXACT
from gmcalc.values.vec import size_of

T = TypeVar("T")

VECTOR, QUATERNION = "vector", "quaternion"
EULER, EULER_RADIANS = "euler", "euler in radians"
SRGB, LINEAR = "srgb", "linear"  # These have three channels.
COLOUR_TEXT = "colour text"


class Shape(NamedTuple):
    """A shape says what a value's numbers mean, so that an engine's type can be chosen for it."""

    sort: str = VECTOR
    size: int = 0  # This many numbers make one value.
    whole: bool = False  # If so, a colour's channels are bytes.
    axes: Sequence[str] = ""  # A rotation's components come in this order.
    engine: str | None = None  # A rotation's numbers are right only for this engine.


def shape_of(output: OutputColumn, size: int, settings: Settings) -> Shape | None:
    """Return the value's shape, or None for a number, a list, a truth or ordinary text."""
    type_ = output.type
    if isinstance(type_, ColourCodeType):
        return Shape(sort=COLOUR_TEXT)
    if (
        not type_.is_numeric
        or isinstance(type_, RootsType)
        or output.component is not None
        or not 2 <= size <= 4
    ):
        return None
    shape = Shape(size=size, whole=type_.whole)
    if type_.axes == "rgb":
        return shape._replace(sort=LINEAR if output.field.name == "linear" else SRGB)
    if not isinstance(type_, RotationType):
        return shape
    angles = EULER_RADIANS if settings.rad else EULER
    return shape._replace(
        sort=QUATERNION if size == 4 else angles, axes=type_.axes, engine=type_.engine
    )


# Below this a float is 0, and a C compiler warns unless it is written so.
SMALLEST_FLOAT = 2.0**-149
ALL_EXACT = 2.0**24  # A float holds every whole number up to this.


# These hold bit patterns and exact whole numbers. The first one that fits is chosen.
INTEGER_RANGES = {
    "int32": range(-(2**31), 2**31),
    "uint32": range(2**32),
    "int64": range(-(2**63), 2**63),
    "uint64": range(2**64),
}
BIG_INTEGER = "bigint"
WIDE_INTEGERS = ("int64", "uint64", BIG_INTEGER)


class Declaration(NamedTuple):
    """A declaration is a named constant: one value or a flat array."""

    name: str
    element: str  # This is a `--type`, one of WIDE_INTEGERS, `text` or `truth`.
    values: list[Any]
    is_array: bool
    settings: Settings
    engine: str | None
    shape: Shape | None = None  # Each row's value has it, if an engine may have a type for it.
    is_batch: bool = False
    is_check: bool = False  # It is a computed truth, which `bake -q` requires to hold.
    native_type: str = ""  # This is an engine's or a shader's type.
    width: int = 1  # This many numbers make one value of the native type.

    @classmethod
    def of(
        cls, name: str, element: str, values: list[Any], is_array: bool, settings: Settings
    ) -> Declaration:
        if not name.isascii():
            raise InputError(f"{quoted(name)} can't be declared: keep to ASCII letters and digits")
        return cls(name.upper(), element, values, is_array, settings, settings.engine)

    @property
    def has_chosen_type(self) -> bool:
        return self.settings.type is not None

    def as_native(self, name: str, element: str, values: list[Any], width: int) -> Declaration:
        return self._replace(
            native_type=name, element=element, values=values, width=width, is_array=self.is_batch
        )

    def in_rows(self, items: Sequence[T]) -> list[Sequence[T]]:
        """Group an item for each value, so that each vector's components are together."""
        size = self.shape.size if self.shape and self.shape.size else 1
        return [items[start : start + size] for start in range(0, len(items), size)]

    def numerals(self, typed: bool, digits: int = DEFAULT_DIGITS) -> list[str]:
        """Return the numbers as text. Unless the language is `typed`, only `--type` limits them."""
        numbers = self.values
        if (typed or self.has_chosen_type) and self.element not in WIDE_INTEGERS:
            try:
                numbers = [fitted_number(number, self.element) for number in numbers]
            except InputError as error:
                raise error.within(self.name) from None
        if is_integer_type(self.element):
            return list(map(whole_text, numbers))
        if typed and self.element == "float":
            numbers = [0.0 if abs(number) < SMALLEST_FLOAT else number for number in numbers]
        precision, full = self.settings.precision, self.settings.full or self.element == "double"
        return [number_text(each, precision, full, digits_for(each, digits)) for each in numbers]

    def check_floats(self, typed: bool) -> None:
        """Raise if floating point would change a whole number, or make a number 0.

        A `--type` accepts the rounding. A language that is not `typed` has only doubles.
        """
        if self.has_chosen_type or is_integer_type(self.element):
            return
        element = self.element if typed else "double"
        for number in self.values:
            if element == "float" and 0 < abs(number) < SMALLEST_FLOAT:
                raise InputError(
                    f"{self.name}: as a float, {shown(number)} is 0: say --type double to keep "
                    "it, or --type float"
                )
            is_long = ALL_EXACT < abs(number) < LARGEST_EXACT and number % 1 == 0
            # A number such as 1e+18 has no digits to lose that were ever written.
            if not (is_long or (holds_int(number) and "e" not in number_text(number))):
                continue
            nearest = nearest_float(float(number)) if element == "float" else float(number)
            if nearest != number:
                raise InputError(
                    f"{self.name}: as a {element}, {whole_text(number)} is {nearest:.0f}: "
                    f"{_advice(number, element)}"
                )


def _advice(number: float, element: str) -> str:
    """Return the fix for a whole number that this floating-point type can't hold."""
    if float(number) != number:
        return "say --type double to round it"
    integer = _integer_type([number])
    wider = "--type double" if integer in WIDE_INTEGERS else f"--type {integer} or --type double"
    return f"say {wider} to keep it, or --type {element} to round it"


def _integer_type(numbers: Sequence[float]) -> str:
    low, high = round(min(numbers)), round(max(numbers))
    fitting = (name for name, held in INTEGER_RANGES.items() if low in held and high in held)
    return next(fitting, BIG_INTEGER)


def declare(
    output: OutputColumn, rows: Sequence[Any], size: int, settings: Settings, is_batch: bool
) -> Declaration:
    """Return a result's declaration. An empty row is None, and `size` applies if all are empty."""
    if output.field.is_list:
        return _declare_lists(output, rows, settings)
    if not rows:
        raise NoAnswer("there are no rows, so there is nothing to declare")
    type_ = output.type
    size = next((size_of(value) for value in rows if value is not None), size)
    is_compound = output.component is None and size > 0
    default = None if settings.default is None else _default(settings.default, output, size)
    values: list[Any] = []
    widths = set()
    for value in rows:
        parts = [] if value is None else output.parts(value)
        if not (parts := parts or default or []):
            raise NoAnswer(
                f"{output.name} is empty, so it can't be declared; --default gives it a value"
            )
        values += parts
        widths.add(len(parts))
    if len(widths) > 1:
        raise InputError(f"the rows of {output.name} differ in length, so they make no flat array")
    element = settings.type or ("int32" if type_.whole else "float")
    if not type_.is_numeric:
        element = "text" if isinstance(type_, TextType) else "truth"
    shape = shape_of(output, widths.pop(), settings)
    if any(isinstance(value, str) for value in values) and element != "text":
        if is_batch:
            raise InputError(f"--default must be a number to stand in {output.name}")
        element, is_compound, shape = "text", False, None
    elif (
        element == "int32"
        and not settings.type
        and (type_.meaning is Meaning.BITS or holds_int(tuple(values)))
    ):
        element = _integer_type(values)
    declaration = Declaration.of(output.name, element, values, is_batch or is_compound, settings)
    return declaration._replace(
        shape=shape,
        is_batch=is_batch,
        is_check=isinstance(type_, TruthType) or type_.meaning is Meaning.VERDICT,
    )


def _declare_lists(
    output: OutputColumn, lists: Sequence[Items | None], settings: Settings
) -> Declaration:
    """A list is declared as a batch is, and the lists of several rows come one after another."""
    rows = [[None] if each is None else each.values for each in lists]
    if len(set(map(len, rows))) > 1:
        raise InputError(f"the rows of {output.name} differ in length, so they make no flat array")
    if not (items := [item for row in rows for item in row]):
        raise NoAnswer(f"{output.name} has no items, so there is nothing to declare")
    of_items = output._replace(field=output.field._replace(is_list=False))
    return declare(of_items, items, 0, settings, is_batch=True)


def _default(text: str, output: OutputColumn, size: int) -> list[Any]:
    if isinstance(output.type, TruthType) and text in ("true", "false"):
        return [text == "true"]
    if not (output.type.is_numeric and (numbers := default_numbers(text))):
        return [text]
    return numbers * len(output.components(size)) if len(numbers) == 1 else numbers
