"""Parsing numbers and angles, in every spelling that an operand or a cell may use."""

import math
from decimal import Context, Decimal, InvalidOperation
from typing import Any

from gmcalc.core.errors import InputError, quoted
from gmcalc.values.decimals import as_integers
from gmcalc.values.digits import LONGEST_SPLIT, LongNumeral
from gmcalc.values.numeral import Numeral
from gmcalc.values.trig import degrees_of

DECIMAL_CHARACTERS = frozenset("0123456789+-.eE")
HEX_DIGITS = frozenset("0123456789abcdefABCDEF")
CIRCLE_CONSTANTS = {"pi": 1.0, "π": 1.0, "tau": 2.0, "τ": 2.0}
ANGLE_ENDINGS = {
    "deg": "deg",
    "degree": "deg",
    "degrees": "deg",
    "°": "deg",
    "rad": "rad",
    "radian": "rad",
    "radians": "rad",
    "turn": "turn",
    "turns": "turn",
}


class Misspelled(InputError):  # noqa: N818 - named for how it reads at a `raise`
    """The text is not a value of the wanted type. The caller knows which type that was."""


def read_number(text: str) -> float:
    if DECIMAL_CHARACTERS.issuperset(text):
        return _decimal(text)
    return _value(text, *_quotient(text))


def is_number(text: str) -> bool:
    """Return whether the text is one number or angle, even an impossible one such as `1/0`."""
    try:
        read_degrees(text, bare_radians=False)
    except Misspelled:
        return text.lstrip("+-").lower() in ("nan", "inf", "infinity")
    except InputError:
        pass
    return True


def has_point(text: str) -> bool:
    """Return whether a number is written as anything but an integer."""
    digits = text.strip().lstrip("+-−").lower()
    return not (digits.isdigit() or digits.startswith("0x"))


def as_numeral(number: Any, text: str) -> Numeral:
    return Numeral(number, 1.0 if has_point(text) else 0.0)


def has_bare_pi(text: str) -> bool:
    if DECIMAL_CHARACTERS.issuperset(text):
        return False
    return not angle_unit(text)[1] and any(name in text.lower() for name in CIRCLE_CONSTANTS)


def angle_unit(text: str) -> tuple[str, str]:
    """Split the text into its number and its unit, which is deg, rad, turn or empty."""
    lowered = text.strip().lower()
    if not lowered[-1:].isdigit():
        for spelling, unit in ANGLE_ENDINGS.items():
            if lowered.endswith(spelling):
                return lowered.removesuffix(spelling), unit
    return text, ""


def read_degrees(text: str, bare_radians: bool, periodic: bool = False) -> float:
    if not bare_radians and DECIMAL_CHARACTERS.issuperset(text):
        return _decimal(text)
    number, unit = angle_unit(text)
    top, bottom, pi_power = _quotient(number)
    unit = unit or ("rad" if bare_radians or has_bare_pi(number) else "deg")
    if unit == "rad" and pi_power == 1:
        return _value(text, top * 180, bottom, 0)
    if unit == "turn":
        return _value(text, top * 360, bottom, pi_power)
    value = _value(text, top, bottom, pi_power)
    return _finite(float(degrees_of(value, periodic)), text) if unit == "rad" else value


def _quotient(text: str) -> tuple[float, float, int]:
    """Return the text's numerator, denominator and power of pi."""
    word = text.strip().lower().replace("−", "-")
    percent = word.endswith("%")
    above, slash, below = word.removesuffix("%").partition("/")
    top, pi_power = _term(above.strip())
    bottom, pi_below = _term(below.strip()) if slash else (1.0, 0)
    if pi_below and below.strip().lstrip("+-") not in CIRCLE_CONSTANTS:
        raise InputError(f"{quoted(text)} can be read two ways: put pi first, as in 3pi/2")
    if not bottom:
        raise InputError(f"{quoted(text)} divides by zero")
    return top, bottom * 100 if percent else bottom, pi_power - pi_below


def _term(word: str) -> tuple[float, int]:
    sign, unsigned = (word[0], word[1:]) if word[:1] in ("+", "-") else ("", word)
    for name, factor in CIRCLE_CONSTANTS.items():
        if unsigned.endswith(name):
            multiple = unsigned.removesuffix(name)
            return _decimal(sign + (multiple.removesuffix("*") if multiple else "1")) * factor, 1
    if unsigned.startswith("0x") and unsigned[2:] and HEX_DIGITS.issuperset(unsigned[2:]):
        return _finite(float.fromhex(word) if len(word) < 256 else math.inf, word), 0
    return _decimal(word.removesuffix("f")), 0


def _decimal(word: str) -> float:
    # float() alone would also take nan, inf, 1_000 and other scripts' digits.
    if not DECIMAL_CHARACTERS.issuperset(word):
        raise Misspelled
    try:
        value = float(word)
    except ValueError:
        raise Misspelled from None
    return _finite(value, word)


def _value(text: str, top: float, bottom: float, pi_power: int) -> float:
    if pi_power or bottom == 1 or not math.isfinite(top * 0 + bottom * 0):
        return _finite(top * math.pi**pi_power / bottom if bottom < math.inf else math.inf, text)
    _, (exact_top, exact_bottom) = as_integers(top, bottom)
    try:
        return exact_top / exact_bottom
    except OverflowError:
        return _finite(math.inf, text)


def _finite(value: float, text: str) -> float:
    if not math.isfinite(value):
        raise InputError(f"{quoted(text)} is not finite: it is beyond the range of a double")
    return value


def has_digit_groups(text: str) -> bool:
    """Return whether the text has digit groups. `1,000` is no way to write the vector 1,0."""
    first, *groups = text.partition(".")[0].lstrip("+-").replace(" ", ",").split(",")
    grouped = first.isdigit() and all(len(group) == 3 and group.isdigit() for group in groups)
    return grouped and first[0] != "0" and any(group[0] == "0" for group in groups)


LONGEST = 400


def long_numeral(text: str, number: float) -> LongNumeral | float:
    """Return the text with all its digits if it is a numeral, or else the given number."""

    word = text.strip().lower().replace("−", "-")
    if (whole := whole_digits(word)) and abs(whole) >= LONGEST_SPLIT:
        return whole
    try:
        exact = Decimal(whole or word.removesuffix("f"))
    except InvalidOperation:
        return number
    head, context = float(int(exact)), Context(LONGEST)
    rest = context.subtract(exact, Decimal(head))
    tail = rest.quantize(Decimal(10) ** -LongNumeral.PLACES, "ROUND_DOWN", context)
    return LongNumeral((head, float(tail), float(context.subtract(rest, tail))))


def whole_digits(text: str) -> int | None:
    """Return the number, if it is written in decimal or hex digits alone."""
    word = text.strip().lower().replace("−", "-")
    digits = word.lstrip("+-")
    if digits.startswith("0x") and HEX_DIGITS.issuperset(digits[2:]):
        return int(word, 16)
    if not digits.isdigit():
        return None
    size = int(digits.lstrip("0") or "0")
    return -size if word.startswith("-") else size


def read_large_integer(text: str) -> int:
    """Parse a whole number that a double would round, so that its parity is kept."""
    word = text.strip().lower().replace("−", "-")
    if "x" in word and word.isascii() and word.lstrip("+-").isalnum():
        return int(word, 16)

    try:
        exact = Decimal(word)
    except InvalidOperation:
        raise Misspelled from None
    if exact != int(exact):
        raise Misspelled
    return int(exact)
