"""Formatting a number."""

from gmcalc.core.errors import printable
from gmcalc.values.decimals import DEFAULT_DIGITS, rounded_units
from gmcalc.values.numbers import INFINITY, LARGEST_EXACT


def whole_text(value: float, precision: int | None = None) -> str:
    """Return all the digits of a whole number, and a zero for each decimal."""
    text = str(value) if type(value) is int else f"{value + 0.0:.0f}"
    return f"{text}.{'0' * precision}" if precision else text


def number_text(
    value: float, precision: int | None = None, full: bool = False, digits: int = DEFAULT_DIGITS
) -> str:
    """Return the number as `%.15g`, with `precision` decimals, or in full. It is never `-0`.

    An `int` is never rounded: it has an exponent only if 15 digits hold it exactly.
    """
    if type(value) is int:
        if len(str(value).strip("-0")) > DEFAULT_DIGITS or abs(value) > 1e308:
            return whole_text(value, precision)
        value, digits = float(value), DEFAULT_DIGITS
    if precision is not None:
        units = rounded_units(value, precision)
        text = str(units).rjust(precision + 1, "0")
        minus = "-" if value < 0 and units else ""
        return minus + (f"{text[:-precision]}.{text[-precision:]}" if precision else text)
    if not full:
        text = f"{value + 0.0:.{digits}g}"
        if -1e15 < value < 1e15 or not _would_mislead(value, text):
            return text
    return repr(value + 0.0).removesuffix(".0")


def digits_for(value: float, wanted: int) -> int:
    """Return how many digits to show, so that none before the point is rounded away."""
    return min(max(wanted, len(str(int(abs(value))))), DEFAULT_DIGITS) if value == value else wanted


def _would_mislead(value: float, text: str) -> bool:
    """Return whether the text would change an exact whole number, or overflow a double."""
    if abs(value) < LARGEST_EXACT:
        return value % 1 == 0 and float(text) != value
    return abs(float(text)) == INFINITY


def swept_text(value: float | str) -> str:
    return printable(value) if isinstance(value, str) else f"{value + 0.0:.12g}"
