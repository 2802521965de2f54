"""Numerals with more digits than a double holds."""

from __future__ import annotations

from gmcalc.core.checks import warn_if
from gmcalc.core.errors import quoted
from gmcalc.core.values.digits import LongNumeral
from gmcalc.parsing import HEX_DIGITS, Misspelled

ROUNDED = (
    "{} has more digits than a double holds, so it was read as {}. To say that this will do, end "
    "it with .0; :diff subtracts such cells exactly"
)
LONGEST = 400


def warn_if_rounded(text: str, number: float) -> None:
    whole = _whole(text.strip().lower().replace("−", "-"))
    warn_if(whole not in (None, int(number)), ROUNDED, quoted(text.strip()), int(number))


def long_numeral(text: str, number: float) -> LongNumeral | float:
    """The text with all its digits, if it is a numeral; else the number that it was read as."""
    from decimal import Context, Decimal, InvalidOperation

    word = text.strip().lower().replace("−", "-")
    try:
        exact = Decimal(_whole(word) or word.removesuffix("f"))
    except InvalidOperation:
        return number
    head, context = float(int(exact)), Context(LONGEST)
    rest = context.subtract(exact, Decimal(head))
    tail = rest.quantize(Decimal(10) ** -LongNumeral.PLACES, "ROUND_DOWN", context)
    return LongNumeral((head, float(tail), float(context.subtract(rest, tail))))


def _whole(word: str) -> int | None:
    """The number, if it is written in digits alone."""
    digits = word.lstrip("+-")
    if digits.startswith("0x") and HEX_DIGITS.issuperset(digits[2:]):
        return int(word, 16)
    if not digits.isdigit():
        return None
    size = int(digits.lstrip("0") or "0")
    return -size if word.startswith("-") else size


def read_large_integer(text: str) -> int:
    """A whole number that a double would round, so that its parity is kept."""
    word = text.strip().lower().replace("−", "-")
    if "x" in word and word.isascii() and word.lstrip("+-").isalnum():
        return int(word, 16)
    from decimal import Decimal, InvalidOperation

    try:
        exact = Decimal(word)
    except InvalidOperation:
        raise Misspelled from None
    if exact != int(exact):
        raise Misspelled
    return int(exact)
