"""Read cells that hold several numerals, such as `(1.5, 2)`, `0,0 3,4` or `1:01:01.5`, in bulk.

A cell's pattern is the text around its numerals, which is called its gaps. The row lane's reader
is given the pattern with made-up numbers to learn what it means, so these spellings need no second
grammar. PyArrow parses the numerals, but has no reader for such cells. Without this module,
500,000 lines of two vectors take 60 times as long.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeAlias

import numpy as np

from gmcalc.blocks.records import decoded
from gmcalc.core.errors import InputError
from gmcalc.fast.arrays import Floats, Indexes, Mask
from gmcalc.fast.long_numerals import is_long
from gmcalc.fast.numerals import plain_numbers, written_alike
from gmcalc.fast.texts import Spans
from gmcalc.tables.cells import CellReader
from gmcalc.tables.decimal_mark import GROUPING_SPACES
from gmcalc.types.colours import ColourType
from gmcalc.types.duration_spellings import duration_of
from gmcalc.types.durations import DurationType
from gmcalc.types.times import LONG_CLOCK, as_clock_reading
from gmcalc.types.type import SECONDS, Long
from gmcalc.values.decimals import POWERS_OF_TEN, as_whole
from gmcalc.values.nesting import leaves, rebuilt
from gmcalc.values.numbers import LARGEST_EXACT, Truth

# A meaning builds a value from a pattern's numbers, and marks the rows where it is valid.
Interpreter: TypeAlias = Callable[[Sequence[Floats]], tuple[Any, Truth]]

MOST_PATTERNS = 12
MOST_NUMERALS = 32
SIGNED = re.compile(rb"((?<![A-Za-z0-9.])[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)")
UNSIGNED = re.compile(rb"(?<![A-Za-z0-9.])(\d+\.?\d*|\.\d+)")
# The days in 2.03:00:00 are a numeral of their own.
IN_DURATIONS = re.compile(rb"(\d+(?=\.\d\d:\d+:)|\d+\.?\d*|(?<!\d)\.\d+)")
CLOCK = re.compile(rb"\d+(:\d\d){1,2}(\.\d+)?")
WHOLE_TYPE = re.compile(rb"int|ivec|i ?\(", re.IGNORECASE)
HEX_VALUES = np.array(
    [int(chr(byte), 16) if re.match("[0-9a-fA-F]", chr(byte)) else 256 for byte in range(256)],
    np.int16,
)


def by_pattern(reader: CellReader, cells: Spans) -> Iterator[tuple[Indexes, Any]]:
    """Yield the rows and the value for each of the most common patterns."""
    rows = np.arange(len(cells))
    for _ in range(MOST_PATTERNS):
        if not len(rows):
            return
        value, fits = _read_like(reader, cells.at(rows[len(rows) // 2]), cells[rows])
        if fits.any():
            kept = (leaf[fits] if np.ndim(leaf) else leaf for leaf in leaves(value))
            yield rows[fits], rebuilt(value, kept)
        fits[len(rows) // 2] = True
        rows = rows[~fits]


def _read_like(reader: CellReader, example: bytes, cells: Spans) -> tuple[Any, Mask]:
    nothing = None, np.zeros(len(cells), bool)
    is_clock = reader.type.parsing.clocks and bool(CLOCK.fullmatch(example))
    is_duration = (reader.type.unit == SECONDS or is_clock) and reader.holds_numbers
    if reader.holds_numbers and example.endswith(b"%") and (found := _percentages(reader, cells)):
        return found
    is_colour = isinstance(reader.type, ColourType)
    if is_colour and (found := _hex_like(reader, example, cells)):
        return found
    if is_colour and reader.spelling.colour_form == "hex":  # Digits are not decimal here.
        return nothing
    finder = IN_DURATIONS if is_duration else UNSIGNED if is_colour else SIGNED
    pieces = finder.split(example, MOST_NUMERALS)
    gaps, points = pieces[::2], [b"." in numeral for numeral in pieces[1::2]]
    if any(gap.endswith(b"+") or b'"' in gap for gap in gaps):  # +-1 is not a number.
        return nothing
    if not points or _marks_interfere(reader, gaps, any(points)):
        return nothing
    meaning = (
        _duration_meaning(reader, gaps, points)
        if is_duration
        else _learnt_meaning(reader, gaps, points)
    )
    if not meaning:
        return nothing
    numerals, fits = _split(cells, gaps)
    by_comma = reader.mark is not None and reader.mark.decimal == ","
    columns = []
    for numeral, has_point, gap in zip(numerals, points, gaps, strict=False):
        numbers, plain = plain_numbers(numeral)
        fits &= plain & (np.abs(numbers) < LARGEST_EXACT) & ~is_long(reader, numeral)
        if is_duration and gap == b".":  # In .NET's form, two-digit hours follow the days.
            fits &= numeral.ends - numeral.starts == 2
        if is_clock and gap:  # 16:9 is not a clock.
            fits &= _has_two_digits(numeral)
        if is_duration or reader.keeps_point or by_comma or WHOLE_TYPE.search(gaps[0]):
            fits &= written_alike(numeral, has_point, signed=finder is SIGNED)
        if not is_duration:  # 008000 may be hex, and 1,000 may be one number.
            fits &= ~_has_leading_zero(numeral)
        columns.append(numbers)
    value, holds = meaning(columns)
    return value, fits & holds


def _percentages(reader: CellReader, cells: Spans) -> tuple[Any, Mask] | None:
    """Read cells such as `12.34%`. One division of whole numbers gives the nearest double."""
    convert = reader.type.bare_conversion(reader.spelling)
    if reader.keeps_point or (convert and not isinstance(reader.type, DurationType)):
        return None
    (numerals,), fits = _split(cells, [b"", b"%"])
    numbers, plain = plain_numbers(numerals, reader.mark.decimal if reader.mark else ".")
    scale, (whole,) = as_whole(numbers)
    fits &= plain & (scale > 1) & (scale <= POWERS_OF_TEN[-3])
    shares = whole / (scale * 100)
    return convert(shares) if convert else shares, fits


def _marks_interfere(reader: CellReader, gaps: Sequence[bytes], has_points: bool) -> bool:
    """Return whether the gaps may be decimal marks or digit groups, which need the row lane."""
    if not reader.mark:
        return False
    by_comma = reader.mark.decimal == ","
    is_vector = bool(reader.heading) and not reader.holds_numbers
    grouping = [gap for gap in gaps if b"," in gap or decoded(gap) in tuple(GROUPING_SPACES)]
    return (by_comma and has_points) or (bool(grouping) and (by_comma or not is_vector))


def _has_leading_zero(numerals: Spans) -> Mask:
    starts = numerals.starts + (numerals.bytes_at(numerals.starts) == ord("+"))
    second_is_digit = numerals.bytes_at(starts + 1) - ord("0") <= 9
    first_is_zero = numerals.bytes_at(starts) == ord("0")
    found: Mask = first_is_zero & second_is_digit & (numerals.ends - starts > 1)
    return found


def _has_two_digits(numerals: Spans) -> Mask:
    """Mark the numerals that have exactly two digits before any point."""
    first, second, third = (numerals.bytes_at(numerals.starts + i) for i in range(3))
    lengths = numerals.ends - numerals.starts
    are_digits: Mask = (first - ord("0") <= 9) & (second - ord("0") <= 9) & (lengths >= 2)
    ends_there: Mask = (lengths == 2) | (third == ord("."))
    return are_digits & ends_there


def _split(cells: Spans, gaps: Sequence[bytes]) -> tuple[list[Spans], Mask]:
    """Return the pieces between the gaps, and a mask of the cells that have those gaps."""
    first, *middle, last = gaps
    ends = np.maximum(cells.ends - len(last), cells.starts)
    fits = _has_at(cells, cells.starts, first) & _has_at(cells, ends, last)
    starts = np.minimum(cells.starts + len(first), ends)
    pieces = []
    places = {gap[:1]: np.flatnonzero(cells.data == gap[0]) for gap in set(middle) if gap}
    for gap in middle:
        if not gap:
            return [cells] * (len(gaps) - 1), np.zeros_like(fits)
        candidates = places[gap[:1]]
        found = np.clip(candidates.take(candidates.searchsorted(starts), mode="clip"), starts, ends)
        fits &= _has_at(cells, found, gap)
        pieces.append(Spans(cells.data, starts, found))
        starts = np.minimum(found + len(gap), ends)
    return [*pieces, Spans(cells.data, starts, ends)], fits


def _has_at(cells: Spans, positions: Indexes, text: bytes) -> Mask:
    fits = np.ones(len(cells), bool)
    for offset, byte in enumerate(text):
        fits &= cells.bytes_at(positions + offset) == byte
    return fits


def _learnt_meaning(
    reader: CellReader, gaps: list[bytes], points: list[bool]
) -> Interpreter | None:
    """Return the pattern's meaning, or None unless each number reaches the value unchanged."""
    trials = []
    for start in 11, 53:
        numbers = [start + i + (0.5 if has_point else 0) for i, has_point in enumerate(points)]
        numerals = [b"%g" % number for number in numbers] + [b""]
        reading = reader.attempt(b"".join(map(bytes.__add__, gaps, numerals)))
        if (value := reading.value) is None or reading.warnings:
            return None
        trials.append((numbers, leaves(value)))
    (numbers, found), (other_numbers, other_found) = trials
    source = {pair: i for i, pair in enumerate(zip(numbers, other_numbers, strict=True))}
    pairs = list(zip(found, other_found, strict=False))
    used = [
        source.get(pair) for pair in pairs if pair[0] != pair[1] or not isinstance(pair[0], float)
    ]
    if None in used or len(used) != len(numbers):
        return None

    def meaning(columns: Sequence[Floats]) -> tuple[Any, Truth]:
        parts = (columns[source[pair]] if pair in source else pair[0] for pair in pairs)
        return rebuilt(value, parts), True

    return meaning


def _duration_meaning(
    reader: CellReader, gaps: list[bytes], points: list[bool]
) -> Interpreter | None:
    texts = [decoded(gap) for gap in gaps]
    try:
        duration_of(texts, [0.0] * len(points), points[-1])
    except InputError:
        return None

    def meaning(columns: Sequence[Floats]) -> tuple[Any, Truth]:
        duration, holds = duration_of(texts, columns, points[-1])
        if reader.type.parsing.long is Long.SPLIT:
            holds = holds & (np.abs(duration.seconds) < LONG_CLOCK)
            if texts == ["", ":", ":", ""]:
                duration = as_clock_reading(duration)
        if isinstance(reader.type, DurationType):
            return duration, holds
        is_in_seconds = (duration.frames == 0) & (duration.timecode == 0)
        return reader.type.from_number(duration.seconds, 1.0), holds & is_in_seconds

    return meaning


def _hex_like(reader: CellReader, example: bytes, cells: Spans) -> tuple[Any, Mask] | None:
    """Read the colours that have the same prefix and number of hex digits as the example."""
    if not (match := re.fullmatch(rb"(#|\$|0x|)([0-9a-fA-F]{3,8})", example)):
        return None
    prefix, length = match[1], len(match[2])
    width = 1 if length < 6 else 2  # A channel has this many digits. #f80 is #ff8800.
    names = "abcd"[: length // width]
    probe = [int(2 * name, 16) for name in names]
    try:
        value = reader.read_text(prefix.decode() + "".join(name * width for name in names))
    except InputError:
        return None
    needs_letter = not prefix and reader.spelling.colour_form != "hex"
    if (
        length in (5, 7)
        or not set(probe) <= set(leaves(value))
        or (needs_letter and example.isdigit())
    ):
        return None
    digits = [
        HEX_VALUES.take(cells.bytes_at(cells.starts + len(prefix) + i)) for i in range(length)
    ]
    largest = np.maximum.reduce(digits)
    fits = (cells.ends - cells.starts == len(example)) & _has_at(cells, cells.starts, prefix)
    fits &= (largest < 16) & (largest > 9 if needs_letter else True)
    pairs = zip(probe, digits[::width], digits[width - 1 :: width], strict=True)
    channels = {byte: 16.0 * high + low for byte, high, low in pairs}
    return rebuilt(value, (channels.get(leaf, leaf) for leaf in leaves(value))), fits
