"""A colour that keeps how it was written, because what its numbers mean is decided later."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Self

from gmcalc.values.numbers import Number, Truth, equal, is_zero
from gmcalc.values.numeral import Numeral, part_at
from gmcalc.values.vec import Vec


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
    BLENDER = 8.0  # floats that may be sRGB or linear light
    LINEAR = 9.0  # floats of linear light
    HSL = 10.0  # hue in degrees, then saturation and lightness from 0 to 1


OPAQUE = Numeral(255.0, 0.0)


class Colour(tuple["Any", ...]):
    """A colour before anything decides what its numbers mean."""

    __slots__ = ()
    notation: Number = part_at(0)
    numbers: Vec = part_at(1)  # three; a lone number is the first
    points: Number = part_at(2)  # how many of them have a decimal point
    alpha: Numeral = part_at(3)
    has_alpha: Number = part_at(4)  # 1 if the alpha was written, else 0

    def __new__(
        cls, notation: Number, numbers: Vec, points: Number, alpha: Numeral, has_alpha: Number
    ) -> Self:
        return tuple.__new__(cls, (notation, numbers, points, alpha, has_alpha))

    @classmethod
    def of_number(cls, number: Number, notation: Number = Notation.NUMBER) -> Self:
        return cls(notation, Vec(number, 0.0, 0.0), 0.0, OPAQUE, 0.0)

    @classmethod
    def of_numerals(cls, numerals: Sequence[Numeral], notation: Number = Notation.TRIPLE) -> Self:
        """From three channels, and perhaps an alpha."""
        (r, r_point), (g, g_point), (b, b_point), *alpha = numerals
        points = r_point + g_point + b_point
        return cls(notation, Vec(r, g, b), points, alpha[0] if alpha else OPAQUE, float(len(alpha)))

    @property
    def has_no_scale(self) -> Truth:
        """Whether nothing but its three numbers can say if they are bytes or floats."""
        return equal(self.notation, Notation.TRIPLE) | equal(self.notation, Notation.KEYED)

    @property
    def is_zeros_and_ones(self) -> Truth:
        r, g, b = (is_zero(channel) | equal(channel, 1.0) for channel in self.numbers)
        return r & g & b

    @property
    def has_six_digits(self) -> Truth:
        """Whether it is as likely RRGGBB as an index."""
        first = self.numbers.x
        return equal(self.notation, Notation.DIGITS) & (first >= 1e5) & (first < 1e6)
