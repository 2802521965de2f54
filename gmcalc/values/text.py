"""Text operations that work on a `str` or on a NumPy column of them. `+` joins either."""

from typing import Any, TypeAlias

from gmcalc.values.decimals import rounded_units
from gmcalc.values.numbers import Number, Truth, numpy_of

# NumPy's stubs don't know that `+` joins a `str` to a column of them.
Text: TypeAlias = "str | Any"
BASE_CODES = {2: "b", 10: "d", 16: "x"}


def text_where(condition: Truth, chosen: Text, otherwise: Text) -> Text:
    """Return `chosen if condition else otherwise` in each row."""
    if isinstance(condition, bool):
        return chosen if condition else otherwise
    return numpy_of(condition).where(condition, chosen, otherwise)


def digits(whole: Number, width: int, base: int = 10) -> Text:
    """Format a non-negative whole number in base 2, 10 or 16, padded with zeros to `width`."""
    if isinstance(whole, (float, int)):
        return format(int(whole), f"0{width}{BASE_CODES[base]}")
    from gmcalc.fast.arrays import digit_texts

    return digit_texts(whole, width, base)


def split_rounded(size: Number, places: int) -> tuple[Number, Number]:
    """Return the whole part and the decimal digits of a non-negative number below 1e15.

    It is rounded as `rounded_units` does, so 2.675 to two places gives 2 and 68.
    """
    if isinstance(size, (float, int)):
        whole, units = divmod(rounded_units(size, places), 10**places)
        return float(whole), units
    from gmcalc.fast.arrays import split_all_rounded

    return split_all_rounded(size, places)


def text_length(text: Text) -> Number:
    length: Number = len(text) if isinstance(text, str) else numpy_of(text).strings.str_len(text)
    return length


def text_slice(text: Text, start: Number, stop: Number) -> Text:
    """Return `text[start:stop]`. The bounds must be non-negative whole numbers."""
    numpy = numpy_of(text, start, stop)
    if not numpy:
        return text[int(start) : int(stop)]
    start, stop = (numpy.nan_to_num(end).astype(int) for end in (start, stop))
    return numpy.strings.slice(text, start, stop)


def without_trailing(text: Text, character: str) -> Text:
    if isinstance(text, str):
        return text.rstrip(character)
    return numpy_of(text).strings.rstrip(text, character)


def lower_case(text: Text) -> Text:
    return text.lower() if isinstance(text, str) else numpy_of(text).strings.lower(text)
