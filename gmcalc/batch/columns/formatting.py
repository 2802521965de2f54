"""A column of values as text, exactly as `Style.text` writes each."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np

from gmcalc.batch.columns.texts import Bytes, Packed, Texts
from gmcalc.core.arrays import POWERS, SMALLEST_SCALED, Floats, Mask, default_digits, rounded_digits
from gmcalc.output.styles import Style

# Outside these sizes there is an exponent, or more digits than are worked with here.
SMALLEST_PLAIN, LARGEST_PLAIN, LARGEST_SHORTEST = 1e-4, 1e14, 1e10

# Digits are looked up four at a time, as one 32-bit word.
_DIGITS = (np.arange(10_000)[:, None] // [1000, 100, 10, 1] % 10).astype(np.uint8)
WORDS = (_DIGITS + np.uint8(ord("0"))).view(np.uint32)[:, 0]
_USED = _DIGITS.any(axis=1)
# How many of a word's digits remain without its leading or its trailing zeros.
WITHOUT_LEADING = np.where(_USED, 4 - (_DIGITS > 0).argmax(axis=1), -64).astype(np.int8)
WITHOUT_TRAILING = np.where(_USED, 4 - (_DIGITS > 0)[:, ::-1].argmax(axis=1), -64).astype(np.int8)
INTEGER_POWERS = 10 ** np.arange(20, dtype=np.uint64)


def column_texts(values: Any, shown: Mask, style: Style, encode: Callable[[str], bytes]) -> Texts:
    """The text of each shown row; what the others hold is arbitrary."""
    if not isinstance(values, np.ndarray):
        return Texts.of([encode(style.text(values))])
    if style.form == "truth":
        return Texts.of([b"false", b"true"], values.astype(np.int32))
    texts, usual = _strings(values, style) if style.form == "text" else _numbers(values, style)
    rows = np.flatnonzero(shown & ~usual)
    if not len(rows):
        return texts
    unusual = [encode(style.text(value)) for value in values[rows].tolist()]
    return texts.patched(rows, Texts.of(unusual, np.arange(len(rows))), len(values))


def _numbers(values: Floats, style: Style) -> tuple[Texts, Mask]:
    sizes = np.abs(values)
    usual = sizes < LARGEST_PLAIN
    if style.escape:
        return Texts.of([b""]), usual & False
    if not usual.all():
        sizes = np.where(usual, sizes, 0.0)
    precision = None if style.form == "whole" else style.precision
    if precision is None and (np.floor(sizes) == sizes).all():
        return _laid_out(values < 0, sizes, None, 0, style), usual
    if precision is None and style.full:
        packed = Packed.shortest_digits(values + 0.0)
        packed.data = _with_mark(packed.data, style.mark)
        return packed.texts(), usual & (sizes < LARGEST_SHORTEST) & (
            (sizes >= SMALLEST_PLAIN) | (sizes == 0)
        )

    nonzero = sizes >= (SMALLEST_PLAIN if precision is None else SMALLEST_SCALED)
    if not nonzero.all():
        vanishing = 0.0 if precision is None else 0.1 / POWERS[precision]
        usual &= nonzero | (sizes <= vanishing)
        sizes = np.where(nonzero, sizes, 1.0)
    digits, places = (
        default_digits(sizes) if precision is None else rounded_digits(sizes, precision)
    )
    digits *= nonzero
    scale = POWERS.take(places)
    whole = np.floor(digits / scale)
    # The point takes the place of a leading zero in the first word of the fraction.
    words = (int(places.max()) if precision is None else precision) // 4 + 1
    fraction = (digits - whole * scale).astype(np.int64).view(np.uint64)
    fraction *= INTEGER_POWERS.take(4 * words - 1 - places)
    return _laid_out((values < 0) & (digits > 0), whole, fraction, words, style), usual


def _laid_out(negative: Mask, whole: Floats, fraction: Any, words: int, style: Style) -> Texts:
    """Rows of fixed width with the points in line, so that each number is one piece of its row."""
    whole_words = len(str(int(whole.max()))) // 4 + 1  # with room for a minus
    matrix = np.empty((len(whole), whole_words + words), np.uint32)
    before = np.ones(len(whole), np.int8)
    rest = whole.astype(np.int64)
    for place in range(whole_words):
        rest, word = _last_word(rest)
        matrix[:, whole_words - 1 - place] = WORDS.take(word)
        np.maximum(before, WITHOUT_LEADING.take(word) + 4 * place, out=before)
    after = np.zeros(len(whole), np.int8)
    for place in reversed(range(words)):
        fraction, word = _last_word(fraction)
        matrix[:, whole_words + place] = WORDS.take(word)
        if style.precision is None:
            np.maximum(after, WITHOUT_TRAILING.take(word) + 4 * place, out=after)
    rows = matrix.view(np.uint8)
    if words:
        rows[:, 4 * whole_words] = ord(style.mark)
        after += style.precision + 1 if style.precision else 0
    points = np.arange(4 * whole_words, rows.size + 1, rows.shape[1], dtype=np.int32)[: len(whole)]
    starts = points - before
    data = rows.ravel()
    if negative.any():
        data[starts - 1] = ord("-")
        starts -= negative
    return Texts.between(data, starts, points + after)


def _last_word(number: Any) -> tuple[Any, Any]:
    rest = number // 10_000
    return rest, (number - rest * 10_000).view(np.int64)


def _strings(values: Any, style: Style) -> tuple[Texts, Mask]:
    lengths, width = np.strings.str_len(values), values.itemsize // 4
    codes = np.ascontiguousarray(values).view(np.uint32)
    data = np.minimum(codes, 255).astype(np.uint8)
    safe_anywhere, safe_first, safe_last = _safe_bytes(style.escape)
    data = _with_mark(data, style.mark)
    starts = np.arange(len(values)) * width
    usual = (lengths > 0) & safe_first.take(data[::width])
    usual &= safe_last.take(data.take(starts + lengths - 1))
    usual[np.flatnonzero(~safe_anywhere.take(data)) // width] = False
    return Texts.between(data, starts, starts + lengths), usual


@cache
def _safe_bytes(escape: Callable[[str], str] | None) -> list[Mask]:
    """The ASCII characters that need no escaping inside a text, at its start and at its end."""
    tables = []
    for form in "a{}a", "{}a", "a{}":
        texts = [form.format(chr(byte)) for byte in range(128)]
        tables.append(np.array([not escape or escape(t) == t for t in texts] + [False] * 128))
    tables[0][0] = True  # the padding
    return tables


def _with_mark(data: Bytes, mark: str) -> Bytes:
    return data if mark == "." else np.where(data == ord("."), np.uint8(ord(mark)), data)
