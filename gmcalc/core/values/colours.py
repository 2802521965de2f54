"""A colour that keeps how it was written, because what its numbers mean is decided later."""

from __future__ import annotations

from gmcalc.core.values.vec import Vec
from gmcalc.core.values.written import Numeral, part_at

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any, Self

    from gmcalc.core.values.numbers import Number


class Notation:
    """The ways to write a colour. They are numbers so that a column can hold several."""

    NUMBER = 0.0  # one number
    DIGITS = 1.0  # one number in digits alone, which could also be hex
    HEX = 2.0
    TRIPLE = 3.0  # three numbers that may be bytes or floats
    CSS = 4.0  # likewise, with an alpha from 0 to 1
    KEYED = 5.0  # `{r: …}`: likewise, and floats if all four numbers are from 0 to 1
    BYTES = 6.0
    FLOATS = 7.0
    LINEAR = 8.0  # floats of linear light
    HSL = 9.0  # hue in degrees, then saturation and lightness from 0 to 1


OPAQUE = Numeral(255.0, 0.0)


class Colour(tuple["Any", ...]):
    """A colour before anything decides what its numbers mean."""

    __slots__ = ()
    notation: Number = part_at(0)
    numbers: Vec = part_at(1)  # three; a lone number is the first
    points: Number = part_at(2)  # how many of them have a decimal point
    alpha: Numeral = part_at(3)

    def __new__(cls, notation: Number, numbers: Vec, points: Number, alpha: Numeral) -> Self:
        return tuple.__new__(cls, (notation, numbers, points, alpha))

    @classmethod
    def of_number(cls, number: Number, notation: Number = Notation.NUMBER) -> Self:
        return cls(notation, Vec(number, 0.0, 0.0), 0.0, OPAQUE)

    @classmethod
    def of_numerals(cls, numerals: Sequence[Numeral], notation: Number = Notation.TRIPLE) -> Self:
        """From three channels, and perhaps an alpha."""
        (r, r_point), (g, g_point), (b, b_point), *alpha = numerals
        points = r_point + g_point + b_point
        return cls(notation, Vec(r, g, b), points, alpha[0] if alpha else OPAQUE)

    def without_points(self) -> Self:
        """As if the three numbers had been written whole."""
        return type(self)(self.notation, self.numbers, 0.0, self.alpha)
