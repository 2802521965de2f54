"""Results as named constants, ready for a language to spell."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

from gmcalc.core.checks import shown
from gmcalc.core.errors import InputError, NoAnswer, quoted
from gmcalc.core.record import Immutable
from gmcalc.core.settings import Settings
from gmcalc.output.numbers import number_text
from gmcalc.output.rounding import TYPE_LIMITS, fitted_number
from gmcalc.output.selection import OutputColumn
from gmcalc.values.floats import nearest_float
from gmcalc.values.numbers import LARGEST_EXACT
from gmcalc.values.vec import size_of

VECTOR, QUATERNION = "vector", "quaternion"
EULER, EULER_RADIANS = "euler", "euler in radians"
SRGB, LINEAR = "srgb", "linear"  # three channels
COLOUR_TEXT = "colour text"


class Shape(Immutable):
    sort = VECTOR
    size = 0  # how many numbers make one value
    whole = False  # so channels are bytes
    axes: Sequence[str] = ""  # of a rotation, in their order
    engine: str | None = None  # a rotation's numbers are right only for this one


def shape_of(output: OutputColumn, size: int, settings: Settings) -> Shape | None:
    """None for a number, a list, a truth, or text that is no colour."""
    kind = output.kind
    if kind.is_colour_code:
        return Shape(sort=COLOUR_TEXT)
    if not kind.is_numeric or kind.is_list or output.component is not None or not 2 <= size <= 4:
        return None
    shape = Shape(size=size, whole=kind.whole)
    if kind.axes == "rgb":
        return shape.but(sort=LINEAR if output.field.name == "linear" else SRGB)
    if not kind.is_rotation:
        return shape
    angles = EULER_RADIANS if settings.rad else EULER
    return shape.but(sort=QUATERNION if size == 4 else angles, axes=kind.axes, engine=kind.engine)


# Below this a float is 0, and a C compiler warns unless it is written so.
SMALLEST_FLOAT = 2.0**-149
ALL_EXACT = 2.0**24  # a float holds each whole number up to this


class Declaration(Immutable):
    """A constant: one value or a flat array, of a `--type`, `text` or `truth`."""

    shape: Shape | None = None  # of each row's value, if an engine may have a type for it
    is_batch = False
    is_check = False  # whether it is a computed truth, which `bake -q` requires to hold
    native_type = ""  # an engine's or a shader's, of which each `width` numbers make one value
    width = 1

    def __init__(
        self, name: str, element: str, values: list[Any], is_array: bool, settings: Settings
    ) -> None:
        if not name.isascii():
            raise InputError(f"{quoted(name)} can't be declared: keep to ASCII letters and digits")
        self.name = name.upper()
        self.element = element
        self.values = values
        self.is_array = is_array
        self.engine = settings.engine
        self.has_chosen_type = settings.type is not None
        self._settings = settings

    def as_native(self, name: str, element: str, values: list[Any], width: int) -> Declaration:
        return self.but(
            native_type=name, element=element, values=values, width=width, is_array=self.is_batch
        )

    def numerals(self, typed: bool) -> list[str]:
        """The numbers as text. Unless the language is `typed`, only `--type` limits them."""
        numbers = self.values
        if typed or self._settings.type:
            try:
                numbers = [fitted_number(number, self.element) for number in numbers]
            except InputError as error:
                raise InputError(f"{self.name}: {error}") from None
        if "int" in self.element:
            return [f"{number + 0.0:.0f}" for number in numbers]
        if typed and self.element == "float":
            numbers = [0.0 if abs(number) < SMALLEST_FLOAT else number for number in numbers]
        precision, full = self._settings.precision, self._settings.full or self.element == "double"
        return [number_text(number, precision, full) for number in numbers]

    def check_floats(self) -> None:
        """Raise if a float of 32 bits would lose what matters, unless --type asked for one."""
        for number in self.values if self.element == "float" and not self.has_chosen_type else ():
            if 0 < abs(number) < SMALLEST_FLOAT:
                raise InputError(
                    f"{self.name}: as a float, {shown(number)} is 0: say --type double to keep "
                    "it, or --type float"
                )
            is_long = ALL_EXACT < abs(number) < LARGEST_EXACT and number % 1 == 0
            if is_long and (nearest := nearest_float(number)) != number:
                raise InputError(
                    f"{self.name}: as a float, {number:.0f} is {nearest:.0f}: say "
                    f"{_wider(number)} to keep it, or --type float to round it"
                )


def _wider(number: float) -> str:
    for element in "int32", "uint32":
        low, high = TYPE_LIMITS[element]
        if low <= number <= high:
            return f"--type {element} or --type double"
    return "--type double"


def declare(
    output: OutputColumn, rows: Sequence[Any], size: int, settings: Settings, is_batch: bool
) -> Declaration:
    """`rows` has None where there is no value, and `size` is for when no row has one."""
    if not rows:
        raise NoAnswer("there are no rows, so there is nothing to declare")
    kind = output.kind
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
    element = settings.type or ("int32" if kind.whole else "float")
    if not kind.is_numeric:
        element = "text" if kind.is_text else "truth"
    shape = shape_of(output, widths.pop(), settings)
    if any(isinstance(value, str) for value in values) and element != "text":
        if is_batch:
            raise InputError(f"--default must be a number to stand in {output.name}")
        element, is_compound, shape = "text", False, None
    declaration = Declaration(output.name, element, values, is_batch or is_compound, settings)
    return declaration.but(
        shape=shape, is_batch=is_batch, is_check=kind.is_truth or kind.counts_as_truth
    )


def _default(text: str, output: OutputColumn, size: int) -> list[Any]:
    if output.kind.is_truth and text in ("true", "false"):
        return [text == "true"]
    try:
        numbers = [float(part) for part in text.split(",")]
    except ValueError:
        return [text]
    if not output.kind.is_numeric or not math.isfinite(sum(numbers)):
        return [text]
    return numbers * len(output.components(size)) if len(numbers) == 1 else numbers
