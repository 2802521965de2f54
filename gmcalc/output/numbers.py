"""Formatting a number."""

from __future__ import annotations

from gmcalc.values.decimals import DEFAULT_DIGITS, rounded_units
from gmcalc.values.numbers import INFINITY, LARGEST_EXACT


def number_text(
    value: float, precision: int | None = None, full: bool = False, digits: int = DEFAULT_DIGITS
) -> str:
    """The number as `%.15g`, to so many decimals, or in full. It is never `-0`."""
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


def _would_mislead(value: float, text: str) -> bool:
    """Whether the text is another whole number than a double holds, or is beyond any double."""
    if abs(value) < LARGEST_EXACT:
        return value % 1 == 0 and float(text) != value
    return abs(float(text)) == INFINITY
