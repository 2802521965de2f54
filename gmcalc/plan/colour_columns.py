"""Resolving an ambiguous colour by the other colours of its column.

`0,0,1` may be nearly black or full blue, but beside `200,10,0` it is bytes.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import Enum, auto

from gmcalc.plan.plan import Operation
from gmcalc.values.colours import Colour, Notation
from gmcalc.values.numbers import Number, anywhere, equal, floor, invert, maximum, where
from gmcalc.values.numeral import Numeral
from gmcalc.values.vec import Vec


class Sign(Enum):
    """Evidence from one colour of how its column is written."""

    BYTES = auto()
    FRACTIONS = auto()
    POINTS = auto()  # It has a decimal point, as in 1.0, which a column of bytes may have too.
    BYTE_ALPHA = auto()
    UNIT_ALPHA = auto()
    HEX = auto()
    INDEX = auto()


class ColourColumn(Operation):
    """This reads each ambiguous colour as the first rows imply, if they agree."""

    # The engine sets this. It is called only for a doubtful colour, since it reads rows again.
    first_signs: Callable[[], set[Sign]] = set

    def example(self, arguments: Sequence[object], index: int) -> object:
        return arguments[0]

    def function_for(
        self, arguments: Sequence[object], indexes: Sequence[int]
    ) -> Callable[..., object]:
        return self._settled

    def signs_in(self, values: Iterable[Colour]) -> set[Sign]:
        return {sign for value in values for sign in _signs_of(value)}

    def _settled(self, colour: Colour) -> Colour:
        has_doubt = colour.has_no_scale & (
            colour.is_zeros_and_ones | equal(colour.alpha.value, 1.0)
        )
        if anywhere(has_doubt):
            colour = _on_one_scale(colour, self.first_signs())
        if anywhere(colour.has_six_digits):
            colour = _as_hex_or_index(colour, self.first_signs())
        return colour


def _signs_of(colour: Colour) -> Iterator[Sign]:
    (r, g, b), alpha, is_bare = colour.numbers, colour.alpha, colour.has_no_scale
    is_large = maximum(maximum(r, g), b) > 1
    signs = {
        Sign.BYTES: is_bare & is_large,
        Sign.FRACTIONS: is_bare
        & (maximum(maximum(r, g), b) <= 1)
        & invert(colour.is_zeros_and_ones),
        Sign.POINTS: is_bare & (colour.points > 0),
        Sign.BYTE_ALPHA: is_bare & (colour.has_alpha > 0) & (alpha.value > 1),
        Sign.UNIT_ALPHA: is_bare & (alpha.has_point > 0) & (alpha.value <= 1),
        Sign.HEX: equal(colour.notation, Notation.HEX),
        Sign.INDEX: equal(colour.notation, Notation.DIGITS) & invert(colour.has_six_digits),
    }
    return (sign for sign, shown in signs.items() if anywhere(shown))


def _on_one_scale(colour: Colour, signs: set[Sign]) -> Colour:
    notation, numbers, points, alpha, has_alpha = colour
    is_small = colour.has_no_scale & colour.is_zeros_and_ones
    is_triple = equal(notation, Notation.TRIPLE)
    if Sign.UNIT_ALPHA in signs and Sign.BYTE_ALPHA not in signs:
        alpha = Numeral(alpha.value, where(equal(alpha.value, 1.0), 1.0, alpha.has_point))
    if Sign.BYTES not in signs and signs & {Sign.FRACTIONS, Sign.POINTS}:
        points = where(is_small, 1.0, points)
    elif Sign.BYTES in signs and Sign.FRACTIONS not in signs:
        points = where(is_small, 0.0, points)
        # CSS's channels are bytes too, and it leaves an object's alpha on its scale of 1.
        notation = where(is_small & invert(is_triple), Notation.CSS, notation)
        is_clear = invert(equal(alpha.value, 1.0)) | (alpha.has_point > 0)
        if Sign.BYTE_ALPHA in signs and Sign.UNIT_ALPHA not in signs:
            is_clear = True
        is_bytes = is_small | (maximum(maximum(numbers.x, numbers.y), numbers.z) > 1)
        notation = where(is_triple & is_bytes & is_clear, Notation.BYTES, notation)
    return Colour(notation, numbers, points, alpha, has_alpha)


def _as_hex_or_index(colour: Colour, signs: set[Sign]) -> Colour:
    notation, numbers = colour.notation, colour.numbers
    if Sign.INDEX in signs and Sign.HEX not in signs:
        notation = where(colour.has_six_digits, Notation.NUMBER, notation)
    elif Sign.HEX in signs and Sign.INDEX not in signs:
        notation = where(colour.has_six_digits, Notation.HEX, notation)
        channels = Vec.of([_digit_pair_as_hex(numbers.x, place) for place in (1e4, 1e2, 1.0)])
        numbers = numbers.unless(colour.has_six_digits, channels)
    return colour._replace(notation=notation, numbers=numbers)


def _digit_pair_as_hex(number: Number, place: float) -> Number:
    """Return the byte that the two decimal digits from this place up would be in hex."""
    low, high, above = (floor(number / (place * factor)) for factor in (1, 10, 100))
    return 16 * (high - 10 * above) + (low - 10 * high)
