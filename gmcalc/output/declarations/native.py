"""The types that engines and shaders have for vectors, rotations and colours."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from gmcalc.core.errors import InputError
from gmcalc.formulas.colour import rgb
from gmcalc.output.declarations.constants import (
    COLOUR_TEXT,
    EULER,
    EULER_RADIANS,
    LINEAR,
    QUATERNION,
    SRGB,
    Declaration,
    Shape,
)
from gmcalc.types.colours import COLOUR
from gmcalc.types.type import Spelling
from gmcalc.values.colours import Notation
from gmcalc.values.space import space_of
from gmcalc.values.steps import round_half_up

T = TypeVar("T")


def is_linear(text: str) -> bool:
    """Return whether the colour is written in linear light, as Unreal's FLinearColor is."""
    return bool(COLOUR.read(text, Spelling()).notation == Notation.LINEAR)


def channels(text: str, linear: bool, engine: str | None) -> list[float]:
    """Return red, green, blue and alpha, from 0 to 1."""
    written = COLOUR.read(text, Spelling())
    forms = rgb(written, engine=space_of(engine))
    # The formula rounds alpha to a byte, which would make 0.5 a little more.
    alpha = written.alpha.value if written.alpha.has_point else forms.alpha / 255
    return [*(forms.linear if linear else forms.float), float(alpha)]


ROTATIONS = (QUATERNION, EULER, EULER_RADIANS)


class NativeTypes:
    """Each type is built from its components: x,y,z,w, pitch,yaw,roll or r,g,b,a."""

    def __init__(
        self, engine: str | None, preamble: str, names: Mapping[str | int, Mapping[str, str]]
    ) -> None:
        """Index `names` by a vector's size or a shape's sort, then by element, default first.

        `engine` is None for a shader's types, which suit any engine. `preamble` imports the types.
        """
        self.engine = engine
        self.preamble = preamble
        self._names = names

    def applied(self, declaration: Declaration) -> Declaration:
        """Return the constant in one of these types, or unchanged if none suits it."""
        if not (shape := declaration.shape):
            return declaration
        if shape.sort == COLOUR_TEXT:
            return self._colour_text(declaration)
        if shape.sort in (SRGB, LINEAR) and shape.sort in self._names:
            return self._channels(declaration, shape)
        names = self._names[shape.size]
        if self.engine and shape.sort in ROTATIONS:
            names = self._names.get(shape.sort, {}) if shape.engine == self.engine else {}
        element = declaration.element
        if names and element == "float" and not declaration.has_chosen_type:
            element = next(iter(names))
        if element not in names:
            return declaration
        values = declaration.values
        if shape.axes == "wxyz":
            values = [part for w, *xyz in grouped(values, 4) for part in (*xyz, w)]
        return declaration.as_native(names[element], element, values, shape.size)

    def _channels(self, declaration: Declaration, shape: Shape) -> Declaration:
        holds_them = ("int32", "uint8") if shape.whole else ("float",)
        if declaration.element not in holds_them:
            return declaration
        most = 255.0 if shape.whole else 1.0
        colours = grouped([value / most for value in declaration.values], 3)
        values = [channel for colour in colours for channel in (*colour, 1.0)]
        return self._colour(declaration, self._names[shape.sort], values, shape.whole)

    def _colour_text(self, declaration: Declaration) -> Declaration:
        texts, any_colour = declaration.values, self._names.get(COLOUR_TEXT)
        try:
            linear = is_linear(texts[0]) and (bool(any_colour) or LINEAR in self._names)
            values = [
                channel for text in texts for channel in channels(text, linear, declaration.engine)
            ]
        except InputError as error:
            raise error.within(f"{declaration.name} can't be declared as a colour") from None
        names = any_colour or self._names[LINEAR if linear else SRGB]
        return self._colour(declaration, names, values, prefers_bytes=False)

    def _colour(
        self,
        declaration: Declaration,
        names: Mapping[str, str],
        values: list[float],
        prefers_bytes: bool,
    ) -> Declaration:
        """Return the declaration in a colour type. `values` are r,g,b,a from 0 to 1."""
        element = "uint8" if prefers_bytes and "uint8" in names else next(iter(names))
        if element == "uint8":
            values = [float(round_half_up(value * 255)) for value in values]
        return declaration.as_native(names[element], element, values, 4)


def grouped(items: Sequence[T], size: int) -> list[Sequence[T]]:
    return [items[start : start + size] for start in range(0, len(items), size)]
