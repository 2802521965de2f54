"""A colour that keeps how it was written, because what its numbers mean is decided later."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from gmcalc.values.numbers import Number, Truth, equal, is_zero
from gmcalc.values.numeral import Numeral
from gmcalc.values.vec import Vec


class Notation:
    """The ways to write a colour. They are numbers so that a column can hold several."""

    NUMBER = 0.0  # It is one number.
    DIGITS = 1.0  # It is one number in digits alone, so it could also be hex.
    HEX = 2.0
    TRIPLE = 3.0  # It is three numbers that may be bytes or floats.
    CSS = 4.0  # It is like TRIPLE, with an alpha from 0 to 1.
    KEYED = 5.0  # `{r: …}` is like CSS, and holds floats if all four numbers are from 0 to 1.
    BYTES = 6.0
    FLOATS = 7.0
    BLENDER = 8.0  # The floats may be sRGB or linear light.
    LINEAR = 9.0  # The floats are linear light.
    HSL = 10.0  # The hue is in degrees. Saturation and lightness are from 0 to 1.


OPAQUE = Numeral(255.0, 0.0)


class Colour(NamedTuple):
    """A colour before anything decides what its numbers mean."""

    notation: Number
    numbers: Vec  # There are always three. A lone number is the first.
    points: Number  # This counts the numbers that have a decimal point.
    alpha: Numeral
    has_alpha: Number  # It is 1 if the alpha was written, and otherwise 0.

    @classmethod
    def of_number(cls, number: Number, notation: Number = Notation.NUMBER) -> Self:
        return cls(notation, Vec(number, 0.0, 0.0), 0.0, OPAQUE, 0.0)

    @classmethod
    def of_numerals(cls, numerals: Sequence[Numeral], notation: Number = Notation.TRIPLE) -> Self:
        """Build a colour from three channels and an optional alpha."""
        (r, r_point), (g, g_point), (b, b_point), *alpha = numerals
        points = r_point + g_point + b_point
        return cls(notation, Vec(r, g, b), points, alpha[0] if alpha else OPAQUE, float(len(alpha)))

    @property
    def has_no_scale(self) -> Truth:
        """Return whether only its three numbers can show if they are bytes or floats."""
        return equal(self.notation, Notation.TRIPLE) | equal(self.notation, Notation.KEYED)

    @property
    def is_zeros_and_ones(self) -> Truth:
        r, g, b = (is_zero(channel) | equal(channel, 1.0) for channel in self.numbers)
        return r & g & b

    @property
    def has_six_digits(self) -> Truth:
        """Return whether it is six decimal digits, which may be RRGGBB or an index."""
        first = self.numbers.x
        return equal(self.notation, Notation.DIGITS) & (first >= 1e5) & (first < 1e6)
