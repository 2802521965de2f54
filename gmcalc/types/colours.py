"""The colour type, its notations and its annotations. The formula decides what the numbers mean."""

import re
from collections.abc import Callable, Sequence
from typing import Annotated, Any

from gmcalc.core.errors import InputError, quoted
from gmcalc.types.colour_names import HEX_OF_NAME
from gmcalc.types.headings import order_by_name
from gmcalc.types.numbers import NumberType
from gmcalc.types.numerals import (
    DECIMAL_CHARACTERS,
    HEX_DIGITS,
    Misspelled,
    as_numeral,
    read_degrees,
    read_number,
)
from gmcalc.types.text import ColourCodeType
from gmcalc.types.type import Meaning, Parsing, Spelling, Type, reordering
from gmcalc.types.vector_spellings import Components
from gmcalc.types.vectors import VectorType
from gmcalc.values.colours import Colour, Notation
from gmcalc.values.numbers import Number
from gmcalc.values.numeral import Numeral
from gmcalc.values.text import Text
from gmcalc.values.vec import Vec

NOTATION_OF_TYPE = {
    "": Notation.TRIPLE,
    "rgb": Notation.CSS,
    "rgba": Notation.CSS,
    "color": Notation.FLOATS,
    "flinearcolor": Notation.LINEAR,
    "hsl": Notation.HSL,
    "hsla": Notation.HSL,
    "color32": Notation.BYTES,
    "color8": Notation.BYTES,
    "fcolor": Notation.BYTES,
}
NOTATION_OF_LIBRARY = {"three": Notation.LINEAR, "mathutils": Notation.BLENDER}
CSS_TYPES = ("rgb", "rgba", "hsl", "hsla")


def read_channels(word: str, form: str | None, decimal_comma: bool) -> Colour:
    has_slash = word[:3].lower() in CSS_TYPES and word.count("/") == 1 and "," not in word
    written = Components(word.replace("/", " ") if has_slash else word, decimal_comma)
    if has_slash and len(written.parts) != 4:  # The slash marked a fraction.
        written, has_slash = Components(word, decimal_comma), False
    if len(written.parts) == 1 and not written.type and (form or "x" not in word.lower()):
        return Colour.of_number(read_number(word))
    named_otherwise = written.labels and written.labels[0] != "r"
    if written.type not in NOTATION_OF_TYPE or named_otherwise or len(written.parts) not in (3, 4):
        raise Misspelled
    is_hsl = NOTATION_OF_TYPE[written.type] == Notation.HSL
    numerals = _hsl(written) if is_hsl else []
    numerals += [as_numeral(read_number(part), part) for part in written.parts[len(numerals) :]]
    if len(numerals) == 4 and (has_slash or is_hsl):
        numerals[3] = Numeral(numerals[3].value, 1.0)
    return Colour.of_numerals(numerals, _notation(written, numerals))


def _notation(written: Components, numerals: list[Numeral]) -> float:
    """Return the notation that this spelling has in the program that it comes from."""
    has_points = [bool(numeral.has_point) for numeral in numerals]
    if written.name == "RGBA":  # Unity prints a Color with decimal points, and a Color32 without.
        return Notation.FLOATS if all(has_points) else Notation.TRIPLE
    if written.type == "color" and written.scope.lower() in NOTATION_OF_LIBRARY:
        return NOTATION_OF_LIBRARY[written.scope.lower()]
    if written.type or not written.labels:
        return NOTATION_OF_TYPE[written.type]
    if not written.has_equals:
        return Notation.KEYED
    if "R" not in written.text:
        return Notation.TRIPLE
    if any(has_points[:3]):  # Unreal prints an FLinearColor with points, and an FColor without.
        return Notation.LINEAR
    return Notation.TRIPLE


def _hsl(written: Components) -> list[Numeral]:
    """Return HSL's numbers. In CSS, saturation and lightness are per cent even without a %."""
    hue, *shares = written.parts[:3]
    bare = [read_number(share) for share in shares if not share.endswith("%")]
    if len(bare) == 2 and 0 < max(bare) <= 1:
        raise InputError(f"{quoted(written.text)} may be shares of 1 or of 100: write each with %")
    numbers = [read_number(share.removesuffix("%") + "%") for share in shares]
    return [Numeral(number, 1.0) for number in (read_degrees(hue, False), *numbers)]


HEX_COLOUR = r"#(?:[0-9a-fA-F]{3,4}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})"
EVERY_FORM = r"#([0-9a-f]{6}|[0-9a-f]{8}) +(\d+,\d+,\d+) +(\d+)"
HEX_LENGTHS = {"#": (3, 4, 6, 8), "0x": (6, 8), "$": (6,), "": (6, 8)}


def read_colour(text: str, form: str | None, decimal_comma: bool) -> Colour:
    """Parse a colour. `form` is the value of `--from`."""
    word = text.strip()
    if hex_digits := _hex_digits(word.lower(), form) or _hex_of_words(word.lower()):
        channels = [Numeral(float(byte), 0.0) for byte in bytes.fromhex(hex_digits)]
        return Colour.of_numerals(channels, Notation.HEX)
    if word.isascii() and word.isdigit() and form is None:
        if word.startswith("0") and len(word) in HEX_LENGTHS[""]:
            raise InputError(
                f"{quoted(word)} may be hex or an index: say --from hex or --from index"
            )
        return Colour.of_number(read_number(word), Notation.DIGITS)
    if HEX_DIGITS.issuperset(word) and not word.isdigit():
        raise Misspelled  # 123f and 1e5 are numbers too, but likelier to be hex without its #
    parts = word.split(",")
    if len(parts) in (3, 4) and all(map(DECIMAL_CHARACTERS.issuperset, parts)):
        return Colour.of_numerals([as_numeral(read_number(part), part) for part in parts])

    return read_channels(word, form, decimal_comma)


def _hex_digits(word: str, form: str | None) -> str:
    """Return RRGGBB or RRGGBBAA if the word is hex, or else an empty string."""
    prefix = next(prefix for prefix in HEX_LENGTHS if word.startswith(prefix))
    digits = word.removeprefix(prefix)
    lengths = HEX_LENGTHS["#" if form == "hex" and not prefix else prefix]
    if len(digits) not in lengths or not HEX_DIGITS.issuperset(digits):
        return ""
    if (prefix == "0x" and form in ("index", "int")) or (word.isdigit() and form != "hex"):
        return ""
    if prefix == "$":
        return digits[4:] + digits[2:4] + digits[:2]
    return digits if len(digits) > 4 else "".join(digit * 2 for digit in digits)


def _hex_of_words(text: str) -> str:
    """Return the hex digits of a CSS name, or of what `rgb` prints, whose forms must agree."""
    if not (forms := re.fullmatch(EVERY_FORM, text)):
        return HEX_OF_NAME.get(text, "")
    red, green, blue, *_ = bytes.fromhex(forms[1])
    agree = forms.groups()[1:] == (f"{red},{green},{blue}", str(red + 256 * green + 65536 * blue))
    return forms[1] if agree else ""


CHANNEL = NumberType(parsing=Parsing(keeps_point=True))


class ColourType(Type):
    noun = "colour"
    sizes = (3, 4)
    axes = "rgba"
    named_axes = ("red", "green", "blue", "alpha")
    takes_number = True
    parsing = CHANNEL.parsing

    def describe(self) -> str:
        return "a colour (such as 255,128,0, #ff8000 or 33023)"

    def parse(self, text: str, spelling: Spelling) -> Colour:

        return read_colour(text, spelling.colour_form, spelling.decimal_comma)

    def from_number(self, number: Number, has_point: Number) -> Colour:
        return Colour.of_number(number)

    def part(self, count: int = 1) -> Type:
        return CHANNEL

    def assemble(self, parts: Sequence[Any]) -> Colour:
        return Colour.of_numerals(parts)

    def assembler(self, axes: Sequence[str], is_listed: bool) -> Callable[[Sequence[Any]], object]:
        order = channel_order(axes)
        return reordering(self.assemble, order) if order else self.assemble


def channel_order(axes: Sequence[str]) -> list[int]:
    """Return where each channel is among columns with these axes, or nothing if they are others."""
    letters = [axis[0] if axis in ColourType.named_axes else axis for axis in axes]
    return order_by_name(letters, "rgba") or order_by_name(letters, "hsva")


COLOUR = ColourType()
HSV = VectorType(NumberType(ends=(0.0, 360.0), meaning=Meaning.CIRCULAR), (3,), "hsv")
HSV.straight_components = (1, 2)

Bytes = Annotated[Vec, VectorType(NumberType(whole=True), sizes=(3,), axes="rgb")]
Channels = Annotated[Vec, VectorType(CHANNEL, sizes=(3,), axes="rgb")]
Hsv = Annotated[Vec, HSV]
Hex = Annotated[Text, ColourCodeType()]


class ChannelsType(VectorType):
    """A vector in an expression that is to become a colour, so its columns go by their names."""

    def assembler(self, axes: Sequence[str], is_listed: bool) -> Callable[[Sequence[Any]], object]:
        order = channel_order(axes)
        return reordering(self.assemble, order) if order else self.assemble


VECTOR_OF_CHANNELS = ChannelsType(CHANNEL, sizes=(3, 4))
