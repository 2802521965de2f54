"""The kinds of a colour, and their annotations."""

from __future__ import annotations

from gmcalc.core.values.colours import Colour
from gmcalc.core.values.vec import Vec  # noqa: F401 - it is named in quotes
from gmcalc.kinds import TEXT, Annotated
from gmcalc.kinds.kind import Kind, Spelling, reordering
from gmcalc.kinds.numeric import NumberKind, VectorKind
from gmcalc.parsing.headings import order_by_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from gmcalc.core.values.numbers import Number

CHANNEL = NumberKind(keeps_point=True)


class ColourKind(Kind):
    noun = "colour"
    sizes = (3, 4)
    axes = "rgba"
    named_axes = ("red", "green", "blue", "alpha")
    takes_number = keeps_point = True

    def describe(self) -> str:
        return "a colour (such as 255,128,0, #ff8000 or 33023)"

    def parse(self, text: str, spelling: Spelling) -> Colour:
        from gmcalc.parsing.colours import read_colour

        return read_colour(text, spelling.colour_form, spelling.decimal_comma)

    def from_number(self, number: Number, has_point: Number) -> Colour:
        return Colour.of_number(number)

    def part(self, count: int = 1) -> Kind:
        return CHANNEL

    def assemble(self, parts: Sequence[Any]) -> Colour:
        return Colour.of_numerals(parts)

    def assembler(self, axes: Sequence[str], is_listed: bool) -> Callable[[Sequence[Any]], Any]:
        order = channel_order(axes)
        return reordering(self.assemble, order) if order else self.assemble


def channel_order(axes: Sequence[str]) -> list[int]:
    """Return where each channel is among columns with these axes, or nothing if they are others."""
    letters = [axis[0] if axis in ColourKind.named_axes else axis for axis in axes]
    return order_by_name(letters, "rgba") or order_by_name(letters, "hsva")


COLOUR = ColourKind()
HUE = NumberKind(ends=(0.0, 360.0))

Bytes = Annotated["Vec", VectorKind(NumberKind(whole=True), sizes=(3,), axes="rgb")]
Channels = Annotated["Vec", VectorKind(CHANNEL, sizes=(3,), axes="rgb")]
Hsv = Annotated[
    "Vec", VectorKind(HUE, sizes=(3,), axes="hsv", is_circular=True, straight_components=(1, 2))
]
Hex = Annotated["str | Any", TEXT.but(is_colour_code=True)]
