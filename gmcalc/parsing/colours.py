"""The notations of a colour. What the numbers mean is for the formula to decide."""

from __future__ import annotations

from gmcalc.core.errors import InputError, quoted
from gmcalc.core.values.colours import Colour, Notation
from gmcalc.core.values.written import Numeral
from gmcalc.parsing import DECIMAL_CHARACTERS, HEX_DIGITS, Misspelled, as_numeral, read_number

HEX_LENGTHS = {"#": (3, 4, 6, 8), "0x": (6, 8), "$": (6,), "": (6, 8)}


def read_colour(text: str, form: str | None, decimal_comma: bool) -> Colour:
    """`form` is the value of `--from`."""
    word = text.strip()
    if hex_digits := _hex_digits(word.lower(), form):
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
    from gmcalc.parsing.colour_channels import read_channels

    return read_channels(word, form, decimal_comma)


def _hex_digits(word: str, form: str | None) -> str:
    """RRGGBB or RRGGBBAA if the word is hex, else nothing."""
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
