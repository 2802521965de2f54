"""A colour that is written as its channels, as in CSS, engines and source code."""

from __future__ import annotations

from gmcalc.core.errors import InputError, quoted
from gmcalc.core.values.colours import Colour, Notation
from gmcalc.core.values.written import Numeral
from gmcalc.parsing import Misspelled, as_numeral, read_degrees, read_number
from gmcalc.parsing.vectors import Components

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
    if has_slash and len(written.parts) != 4:  # so it was a fraction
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
    """What this spelling means where it comes from."""
    has_points = [bool(numeral.has_point) for numeral in numerals]
    if written.name == "RGBA":  # Unity's, which prints a Color with points and a Color32 without
        return Notation.FLOATS if all(has_points) else Notation.TRIPLE
    if written.type == "color" and written.scope.lower() in NOTATION_OF_LIBRARY:
        return NOTATION_OF_LIBRARY[written.scope.lower()]
    if written.type or not written.labels:
        return NOTATION_OF_TYPE[written.type]
    if not written.has_equals:
        return Notation.KEYED
    if "R" not in written.text:
        return Notation.TRIPLE
    if any(has_points[:3]):  # as Unreal prints an FLinearColor, but not an FColor
        return Notation.LINEAR
    return Notation.TRIPLE


def _hsl(written: Components) -> list[Numeral]:
    """In CSS, saturation and lightness are per cent even without the sign."""
    hue, *shares = written.parts[:3]
    bare = [read_number(share) for share in shares if not share.endswith("%")]
    if len(bare) == 2 and 0 < max(bare) <= 1:
        raise InputError(f"{quoted(written.text)} may be shares of 1 or of 100: write each with %")
    numbers = [read_number(share.removesuffix("%") + "%") for share in shares]
    return [Numeral(number, 1.0) for number in (read_degrees(hue, False), *numbers)]
