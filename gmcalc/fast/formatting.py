"""Format a column of values, exactly as `Style.text` formats each one."""

from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gmcalc.fast.arrays import (
    INTEGER_POWERS,
    POWERS,
    SMALLEST_SCALED,
    Floats,
    Indexes,
    Mask,
    default_digits,
    rounded_digits,
)
from gmcalc.fast.texts import Bytes, Packed, Texts
from gmcalc.output.text.layouts import NUMBER, TEXT, TRUTH, WHOLE, Slot, Style
from gmcalc.values.decimals import DEFAULT_DIGITS
from gmcalc.values.sums import rounding_of_product

# A number outside these sizes needs an exponent, or more digits than this module handles.
SMALLEST_PLAIN, LARGEST_PLAIN, LARGEST_SHORTEST = 1e-4, 1e14, 1e10

SMALLEST_WITH_EXPONENT = 1e-26  # Two exact powers of ten scale this to 15 digits.

# Digits are looked up four at a time, as one 32-bit word.
_DIGITS = (np.arange(10_000)[:, None] // [1000, 100, 10, 1] % 10).astype(np.uint8)
WORDS = (_DIGITS + np.uint8(ord("0"))).view(np.uint32)[:, 0]
_USED = _DIGITS.any(axis=1)
# These count the digits that a word has without its leading zeros, or its trailing zeros.
WITHOUT_LEADING = np.where(_USED, 4 - (_DIGITS > 0).argmax(axis=1), -64).astype(np.int8)
WITHOUT_TRAILING = np.where(_USED, 4 - (_DIGITS > 0)[:, ::-1].argmax(axis=1), -64).astype(np.int8)


def column_texts(values: Any, shown: Mask, slot: Slot, encode: Callable[[str], bytes]) -> Texts:
    """Return the slot's text for each shown row. The other rows' texts are arbitrary.

    A separator of one byte is included in the text, because each extra piece takes time to join.
    """
    style, lead = slot.style, slot.before if len(slot.before) == 1 else ""
    if not isinstance(values, np.ndarray):
        return Texts.of([encode(lead + style.text(values))])
    if style.form == TRUTH:
        return Texts.of([encode(lead + "false"), encode(lead + "true")], values.astype(np.int32))
    texts, usual = (_strings if style.form == TEXT else _numbers)(values, style, lead)
    rows = np.flatnonzero(shown & ~usual)
    has_default_digits = style.form == NUMBER and style.precision is None and not style.full
    if len(rows) and has_default_digits and not style.escape:
        small_texts, are_done = _with_exponents(values[rows], style, lead)
        texts, rows = texts.patched(rows, small_texts, len(values)), rows[~are_done]
    if not len(rows):
        return texts
    unusual = [encode(lead + style.text(value)) for value in values[rows].tolist()]
    return texts.patched(rows, Texts.of(unusual, np.arange(len(rows))), len(values))


def _numbers(values: Floats, style: Style, lead: str) -> tuple[Texts, Mask]:
    sizes = np.abs(values)
    usual = sizes < LARGEST_PLAIN
    if style.escape:
        return Texts.of([b""]), np.zeros_like(usual)
    if not usual.all():
        sizes = np.where(usual, sizes, 0.0)
    precision = None if style.form == WHOLE else style.precision
    if precision is None and (np.floor(sizes) == sizes).all():
        return _decimal_texts(values < 0, sizes, [], style, lead), usual
    nonzero = sizes >= (SMALLEST_PLAIN if precision is None else SMALLEST_SCALED)
    usual &= nonzero | (sizes <= (0.0 if precision is None else 0.1 / POWERS[precision]))
    if style.full:
        packed = Packed.shortest_digits(values + 0.0)
        packed.data = _with_mark(packed.data, style.mark)
        return packed.after(lead.encode()).texts(), usual & (sizes < LARGEST_SHORTEST)

    if not nonzero.all():
        sizes = np.where(nonzero, sizes, 1.0)
    digits, places = (
        default_digits(sizes) if precision is None else rounded_digits(sizes, precision)
    )
    digits[~nonzero] = 0.0
    scale = POWERS.take(places)
    if precision is not None and (places < precision).any():
        # More than 15 digits are wanted, so zeros may only pad a number that has no more.
        usual &= (places == precision) | (digits / scale == sizes) | ~nonzero
    whole = np.floor(digits / scale)
    # The point takes the place of a leading zero in the first word of the fraction.
    count = (int(places.max()) if precision is None else precision) // 4 + 1
    fraction = (digits - whole * scale).astype(np.int64).view(np.uint64)
    fraction *= INTEGER_POWERS.take(4 * count - 1 - places)
    negative = (values < 0) & (digits > 0)
    return _decimal_texts(negative, whole, _words(fraction, count), style, lead), usual


def _with_exponents(values: Floats, style: Style, lead: str) -> tuple[Texts, Mask]:
    """Format small numbers as 1.5e-09. The mask has those whose digits are certain."""
    sizes = np.abs(values)
    is_small = (sizes >= SMALLEST_WITH_EXPONENT) & (sizes < SMALLEST_PLAIN)
    sizes = np.where(is_small, sizes, SMALLEST_PLAIN / 2)
    exponents = np.ceil(-np.log10(sizes)).astype(np.intp)
    # No double holds such a power of ten, so it is applied as two, and the errors are kept.
    first, second = POWERS[DEFAULT_DIGITS - 1 + 4], POWERS.take(exponents - 4, mode="clip")
    partly = sizes * first
    scaled = partly * second
    error = rounding_of_product(sizes, first, partly) * second
    error = error + rounding_of_product(partly, second, scaled)
    whole = np.rint(scaled)
    rest = scaled - whole + error
    digits, unit = whole + np.rint(rest), POWERS[DEFAULT_DIGITS - 1]
    are_certain = (np.abs(np.abs(rest) - 0.5) > 1e-6) & (digits > unit) & (digits < 10 * unit)
    leading = np.floor(digits / unit)
    fraction = _words((digits - leading * unit).astype(np.int64) * 10, 4)
    texts = _decimal_texts(values < 0, leading, fraction, style, lead, exponents)
    return texts, is_small & are_certain


def _words(number: NDArray[np.integer], count: int) -> list[Indexes]:
    """Return the digits in base 10,000, highest first. Division is fast only in 32 bits."""
    if count == 1:
        return [number.astype(np.intp)]
    if count == 2:
        number = number.astype(np.uint32)
        high = number // 10_000
        return [high.astype(np.intp), (number - high * 10_000).astype(np.intp)]
    high = number // 10**8
    return [*_words(high, count - 2), *_words(number - high * 10**8, 2)]


def _decimal_texts(
    negative: Mask,
    whole: Floats,
    fraction: list[Indexes],
    style: Style,
    lead: str,
    exponents: Indexes | None = None,
) -> Texts:
    """Write the numbers into fixed-width rows with their points aligned, and return the spans."""
    longest = len(str(int(whole.max())))
    point = (longest + len(lead)) // 4 + 1  # This counts words, and leaves room for a minus.
    matrix = np.empty((len(whole), point + len(fraction) + (exponents is not None)), np.uint32)
    before, after = np.ones(len(whole), np.int8), np.zeros(len(whole), np.int8)
    # Every word is below 10,000. Clipping an index is faster than checking it.
    for place, word in enumerate(reversed(_words(whole.astype(np.int64), (longest + 3) // 4))):
        matrix[:, point - 1 - place] = WORDS.take(word, mode="clip")
        np.maximum(before, WITHOUT_LEADING.take(word, mode="clip") + 4 * place, out=before)
    for place, word in enumerate(fraction):
        matrix[:, point + place] = WORDS.take(word, mode="clip")
        if style.precision is None:
            np.maximum(after, WITHOUT_TRAILING.take(word, mode="clip") + 4 * place, out=after)
    rows = matrix.view(np.uint8)
    if fraction:
        rows[:, 4 * point] = ord(style.mark)
        after += style.precision + 1 if style.precision else 0
    points = np.arange(4 * point, 4 * point + rows.size, rows.shape[1])
    starts, data = points - before, rows.ravel()
    if negative.any():
        data[starts - 1] = ord("-")
        starts -= negative.astype(starts.dtype)
    if lead:
        starts -= 1
        data[starts] = ord(lead)
    ends = points + after
    if exponents is not None:
        for byte in ord("e"), ord("-"), exponents // 10 + ord("0"), exponents % 10 + ord("0"):
            data[ends] = byte
            ends += 1
    return Texts.between(data, starts, ends)


def _strings(values: NDArray[np.str_], style: Style, lead: str) -> tuple[Texts, Mask]:
    lengths, width = np.strings.str_len(values), values.itemsize // 4
    codes = np.ascontiguousarray(values).view(np.uint32)
    data = np.minimum(codes, 255).astype(np.uint8)
    safe_anywhere, safe_first, safe_last = _safe_bytes(style.escape)
    data = _with_mark(data, style.mark)
    starts = np.arange(len(values)) * width
    usual = (lengths > 0) & safe_first.take(data[::width])
    usual &= safe_last.take(data.take(starts + lengths - 1))
    usual[np.flatnonzero(~safe_anywhere.take(data)) // width] = False
    if lead:
        data = np.insert(data.reshape(-1, width), 0, ord(lead), axis=1).ravel()
        starts, lengths = np.arange(0, len(data), width + 1), lengths + 1
    return Texts.between(data, starts, starts + lengths), usual


@cache
def _safe_bytes(escape: Callable[[str], str] | None) -> list[Mask]:
    """Return masks of the bytes that need no escaping inside a text, at its start and its end."""
    tables = []
    for form in "a{}a", "{}a", "a{}":
        texts = [form.format(chr(byte)) for byte in range(128)]
        tables.append(np.array([not escape or escape(t) == t for t in texts] + [False] * 128))
    tables[0][0] = True  # NumPy pads short texts with zero bytes.
    return tables


def _with_mark(data: Bytes, mark: str) -> Bytes:
    return data if mark == "." else np.where(data == ord("."), np.uint8(ord(mark)), data)
