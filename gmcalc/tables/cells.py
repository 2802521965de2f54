"""Turning the cells that a plan uses into values."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from copy import copy
from itertools import filterfalse, islice
from typing import Any, NamedTuple, Self

from gmcalc.blocks.column import Column, absent_from, diagnostics_on
from gmcalc.blocks.diagnostic import FROM_EMPTY_CELLS, ON_THE_ROW, WHILE_READING, Diagnostic
from gmcalc.blocks.records import content, decoded
from gmcalc.blocks.rowsets import RowSet, in_order, set_of
from gmcalc.core.errors import InputError, quoted
from gmcalc.core.severities import BAD, MISSING, WARNING
from gmcalc.plan.samples import ColumnSample
from gmcalc.tables.decimal_mark import DecimalMark
from gmcalc.types.colours import ColourType
from gmcalc.types.durations import DurationType
from gmcalc.types.headings import ANGLE_UNITS, TIME_UNITS, declared_unit
from gmcalc.types.numerals import is_number
from gmcalc.types.text import TextType
from gmcalc.types.type import Spelling, Type
from gmcalc.values.checks import CheckContext
from gmcalc.values.numbers import NAN
from gmcalc.values.vec import Vec, size_of

MISSING_TEXTS = frozenset(("", "nan", "na", "n/a", "null", "-", "–", "—"))
# A spreadsheet's errors are in its user's language, as #WERT! and #¡DIV/0! are.
SHEET_ERROR = re.compile(r"#[¡¿]?[^\W\d][\w/]*[!?]|#N/[AD]|#NV|Err:\d{3}")
MISSING_WARNING = "a value is missing, so the result is empty; --fill gives it one"
# A numeral shorter than this fits a double, so no type needs to look at its digits.
PLAIN_LENGTH = 16
LONGEST_HEADING = 60  # Messages cut a heading to this length.
SAMPLED_CELLS = 25  # This many cells decide a column's type and the size of its vectors.


def is_missing(text: str) -> bool:
    text = text.strip()
    return text.lower() in MISSING_TEXTS or (text[0] in "#E" and bool(SHEET_ERROR.fullmatch(text)))


def column_sample(texts: Iterable[str], heading: str = "", units_cell: str = "") -> ColumnSample:
    """Return a sample of the first texts that are not missing."""
    cells = list(islice(filterfalse(is_missing, map(str.strip, texts)), SAMPLED_CELLS))

    def unit_among(units: Mapping[str, str]) -> str:
        try:
            return declared_unit(heading, units_cell, units)
        except InputError:  # Two units are an error only if the column is read in one of them.
            return ""

    return ColumnSample(cells, unit_among(TIME_UNITS), unit_among(ANGLE_UNITS))


class Reading(NamedTuple):
    """The result of reading a cell. If it has no value and no error, the cell is missing."""

    value: Any
    error: str
    warnings: Mapping[str, str]


class CellReader:
    """Reads one column as one type of value. For lines, the cell is the whole line."""

    def __init__(
        self,
        type_: Type,
        spelling: Spelling,
        mark: DecimalMark | None = None,
        index: int = 0,
        heading: str = "",
        rank: int = 0,
    ) -> None:
        self.type = type_
        self.spelling = spelling
        self.mark = mark
        self.index = index  # This is the column's position in the table.
        self.heading = heading  # Messages name the column so. It is empty for lines.
        self.rank = rank  # If several cells of a row are bad, the lowest rank is reported.
        self.size: int | None = None  # Every value has this size: 0 for numbers, None for any.
        self.blank_size = 0  # A blank cell has this size if `size` is None.
        self.fill: str | None = None  # A missing cell is read as this.
        self.skips_hash = False  # A leading # only switches the row off, and is not in the value.

    @property
    def reads_hash(self) -> bool:
        """Whether a value of its type may itself start with #."""
        return isinstance(self.type, TextType | ColourType)

    @property
    def holds_numbers(self) -> bool:
        return self.type.is_numeral or (self.type.or_number and not self.size)

    @property
    def keeps_point(self) -> bool:
        return self.type.parsing.keeps_point

    def in_unit(self, unit: str) -> Self:
        """Return a reader whose bare numbers are in this unit, such as ms or rad."""
        if unit == "frames" and not isinstance(self.type, DurationType) and not self.spelling.fps:
            raise InputError(
                f"the column {self.heading} counts frames: give a command --fps, or divide the "
                "column by the frame rate in calc"
            )
        reader = copy(self)
        reader.spelling = self.spelling._replace(unit=unit)
        return reader

    def with_size(self, size: int | None) -> Self:
        """Return a reader that holds every value to this size."""
        reader = copy(self)
        reader.size = size
        return reader

    def with_mark(self, mark: DecimalMark) -> Self:
        """Return a reader for a table that has this decimal mark."""
        reader = copy(self)
        reader.mark = mark
        reader.spelling = self.spelling._replace(decimal_comma=mark.decimal == ",")
        return reader

    def read(self, cell: bytes) -> Any:
        """Return the cell's value, or None if it is missing."""
        text = decoded(content(cell) if self.heading else cell)
        return self.read_text(text.lstrip("# ") if self.skips_hash else text)

    def attempt(self, cell: bytes) -> Reading:
        with CheckContext() as context:
            try:
                return Reading(self.read(cell), "", context.warnings)
            except InputError as error:
                return Reading(None, str(error), {})

    def read_text(self, text: str) -> Any:
        type_ = self.type
        if self.fill is not None and self.is_empty(text):
            return self._filled(self.fill)
        if type_.parsing.blank and not text.strip():
            return (
                text if isinstance(type_, TextType) else _nan_of_size(self.size or self.blank_size)
            )
        if self.is_empty(text):
            return self.missing_value()
        if self.mark and self.holds_numbers:
            text = self.mark.plain(text.strip(), type_.or_number)
        value = type_.read(text, self.spelling)
        if self.size is not None and self.size != (size := size_of(value)):
            held = f"have {self.size} components" if self.size else "are numbers"
            found = f"has {size} components" if size else "is a number"
            raise InputError(f"{quoted(text)} {found}, but this column's other cells {held}")
        return value

    def is_empty(self, text: str) -> bool:
        """Only an empty text is missing, since a player may well be called Null."""
        return not text if isinstance(self.type, TextType) else is_missing(text)

    def _filled(self, text: str) -> Any:
        """A number fills every component of a vector."""
        size = self.size or self.blank_size
        try:
            whole = ",".join([text] * size) if size and is_number(text) else text
            value = self.type.read(whole, self.spelling._replace(decimal_comma=False))
        except InputError as error:
            raise error.within("--fill") from None
        if self.size is not None and size_of(value) != self.size:
            raise InputError(
                f"--fill: {quoted(text)} is not of the size of this column's cells. On the command "
                "line, a comma makes a vector, and a decimal mark is a point"
            )
        return value

    def missing_value(self) -> Any:
        """Return what a missing cell reads as, which is None for most types."""
        if not self.type.parsing.nan:
            return None
        return "" if isinstance(self.type, TextType) else _nan_of_size(self.size or 0)

    def with_point(self, text: str) -> str:
        """Return the text with a decimal point if it is a number, and otherwise unchanged."""
        text = text.strip()
        if self.mark and self.holds_numbers and not text[:1].isalpha():
            with suppress(InputError):
                return self.mark.plain(text, self.type.or_number)
        return text

    def example(self) -> Any:
        """Return a value of the column's size."""
        return Vec.of([0.0] * self.size) if self.size else self.type.from_number(0.0, 0.0)

    def read_all(self, cells: Sequence[bytes], rows: RowSet) -> Column:
        """Read the cells of these rows. The other rows are blank, or are bad as a whole."""
        values = self._plain_values(cells)
        if None not in values:
            return Column(values)
        notable = {}
        for row in in_order(rows):
            if values[row] is None:
                reading = self.attempt(cells[row])
                values[row] = reading.value
                if reading.value is None or reading.warnings:
                    notable[row] = reading
        return Column(values, *self.outcome(notable, set_of, notable.__getitem__))

    def outcome(
        self,
        readings: Mapping[int, Reading],
        rows_of: Callable[[list[int]], RowSet],
        reading_at: Callable[[int], Reading],
    ) -> tuple[RowSet, list[Diagnostic]]:
        """Return the absent rows and the diagnostics. `rows_of` maps readings to rows."""
        bad = rows_of([key for key, each in readings.items() if each.error])
        absent = rows_of([key for key, each in readings.items() if each.value is None])
        order, heading = (WHILE_READING, self.rank), self.heading
        missing = Diagnostic(
            MISSING, absent & ~bad, (FROM_EMPTY_CELLS, self.rank), lambda _: MISSING_WARNING
        )
        diagnostics = [
            Diagnostic(BAD, bad, order, lambda row: reading_at(row).error, heading=heading),
            missing._replace(heading=heading, topic=MISSING_WARNING),
        ]
        for topic in {topic: None for each in readings.values() for topic in each.warnings}:
            rows = rows_of([key for key, each in readings.items() if topic in each.warnings])
            diagnostics.append(self.warning(topic, rows, reading_at))
        return absent, [diagnostic for diagnostic in diagnostics if diagnostic.rows]

    def warning(self, topic: str, rows: RowSet, reading_at: Callable[[int], Reading]) -> Diagnostic:
        def message_at(row: int) -> str:
            return reading_at(row).warnings[topic]

        order = (WHILE_READING, self.rank)
        return Diagnostic(WARNING, rows, order, message_at, heading=self.heading, topic=topic)

    def _plain_values(self, cells: Sequence[bytes]) -> list[Any]:
        """Return the value of each plain numeral such as `-12.5`, and None for other cells."""
        if not self.holds_numbers or self.keeps_point:
            return [None] * len(cells)
        mark = self.mark.decimal.encode() if self.mark else b"."
        numbers = _plain_numbers(cells, mark)
        convert = self.type.bare_conversion(self.spelling)
        return [None if n is None else convert(n) for n in numbers] if convert else numbers


def _nan_of_size(size: int) -> Vec | float:
    return Vec.of([NAN] * size) if size else NAN


def _plain_numbers(cells: Sequence[bytes], mark: bytes) -> list[Any]:
    allowed = b"0123456789+-" + mark
    is_plain = not b"".join(cells).translate(None, allowed)
    if is_plain and max(map(len, cells), default=0) < PLAIN_LENGTH:
        try:
            return list(
                map(float, cells if mark == b"." else [c.replace(mark, b".") for c in cells])
            )
        except ValueError:
            pass
    return [_plain_number(cell, mark, allowed) for cell in cells]


def _plain_number(cell: bytes, mark: bytes, allowed: bytes) -> float | None:
    if not 0 < len(cell) < PLAIN_LENGTH or cell.strip(allowed):
        return None
    try:
        return float(cell.replace(mark, b"."))
    except ValueError:
        return None


def assembled_column(build: Callable[[Sequence[Any]], object], parts: Sequence[Column]) -> Column:
    rows, absent = zip(*[part.values for part in parts], strict=True), absent_from(parts)
    if any(None in part.values for part in parts):
        values = [None if None in row else build(row) for row in rows]
    else:
        values = list(map(build, rows))
    return Column(values, absent, diagnostics_on(parts))


def row_warning(message: str, rows: RowSet, rank: int, heading: str = "") -> Diagnostic:
    """Return a warning about whole rows, with one message for all. A lower rank comes first."""
    order = (ON_THE_ROW, rank)
    return Diagnostic(WARNING, rows, order, lambda _: message, topic=message, heading=heading)


def row_error(message: str, rows: RowSet) -> Diagnostic:
    return Diagnostic(BAD, rows, (ON_THE_ROW, 1), lambda _: message)
