"""Lines among a table's rows that are not data: comments, the header again, units and the like."""

import re
from collections.abc import Sequence

from gmcalc.blocks.column import Column, absent_from
from gmcalc.blocks.cutting import SPACES, is_too_long, split_cells
from gmcalc.blocks.diagnostic import Diagnostic
from gmcalc.blocks.records import BYTE_ORDER_MARK, TableText, content, decoded
from gmcalc.blocks.rowsets import RowSet, in_order, set_of, union
from gmcalc.core.errors import InputError
from gmcalc.core.severities import BAD, FATAL
from gmcalc.tables.cells import CellReader, is_missing, row_error, row_warning
from gmcalc.tables.decimal_mark import DecimalMark
from gmcalc.types.colours import HEX_COLOUR
from gmcalc.types.headings import is_unit
from gmcalc.types.numbers import NUMBER
from gmcalc.types.text import TextType
from gmcalc.types.type import Spelling, Type
from gmcalc.values.checks import CheckContext

REPEATS_HEADER = "this line repeats the header, so it is not read as a row"
HOLDS_UNITS = "this line holds units, so it is not read as a row"
HOLDS_TYPES = "this line holds the names of types, so it is not read as a row"
SWITCHED_OFF = "this row starts with #, so it is not read; to read such rows, say --commented-rows"
NOT_ALL_COMMENTED = (
    "the first rows all start with #, so they were read as data, but this one does not: to read "
    "them all, say --commented-rows, or else move a row without # above them"
)
COMMENT = ""  # A comment passes through without a warning.
PROFILER_FOOTER = b"[HasHeaderRowAtEnd]"  # This starts the last line of an Unreal capture.
HASH_START = ' *"?#(?s:.*)'
# In these first cells, # is part of the value: an id, a colour, or an error such as #DIV/0!.
HASH_VALUE = rf'({HEX_COLOUR}|#[0-9]+|#N/[AD]|#NV|#[^\s"a-z]+[!?])'
NO_UNIT = ("", "-", "[]", "()", "[-]", "(-)")


NUMBER_TYPE = r"(u?int|float|[iuf])(8|16|32|64)|u?(int|long|short)|float|double|decimal|byte"
NUMBER_TYPE += "|integer|number|num|real|single"
OTHER_TYPE = r"f?(string|text|name)|str|char|bool(ean)?|enum|id|key|date(time)?|json|object"
OTHER_TYPE += "|colou?r(32)?|f?vec(tor)?[234]?[di]?"
# It may also be an array, a list or optional, as int[], List<int> and int? are.
TYPE_NAME = rf"(?i)({NUMBER_TYPE}|{OTHER_TYPE})(\[\]|\?)?|(list|array|dict|map|enum)[<(:].*"


def is_value(text: str, type_: Type, spelling: Spelling) -> bool:
    """Return whether the text is such a value under either mark, as the table's is unknown."""
    for mark in None, ".", ",":
        try:
            type_.read(DecimalMark.given_as(" ", mark).plain(text) if mark else text, spelling)
        except InputError:
            continue
        return True
    # A row with a value out of range is still data.
    is_numeral = bool(text.strip("e")) and not text.strip("+-0123456789.,e() ")
    return is_numeral and not type_.choices


class NotData:
    """Recognises lines that are not data by their text alone, so chunks can be read in any order.

    The `learn_` methods are called in their order here, before any chunk is read.
    """

    def __init__(self, readers: Sequence[CellReader], separator: bytes, width: int) -> None:
        self._readers, self._separator, self._width = readers, separator, width
        # These are the cells of the header and of its units, each with the warning for such a line.
        self.headings: list[tuple[list[bytes], str]] = []
        self._headings_are_bad = True  # Each of those has a bad cell if it is read as a row.
        self.units: Sequence[str] = ()  # This is the row of units, if the table has one.
        self.reads_commented_rows = True
        self._are_all_commented = False  # Such rows are read only because the first all are such.

    def learn_header(self, raw: bytes) -> None:
        cells = self._cells(raw)
        is_bad = False in self._readings(cells)
        # A row may well equal a header that is one name, or is all numbers.
        has_names = len(cells) > 1 and any(map(str.isalpha, decoded(raw)))
        if is_bad or has_names:
            self.headings.append((cells, REPEATS_HEADER))
            self._headings_are_bad = is_bad

    def learn_labels(self, raws: Sequence[bytes]) -> None:
        """Learn whether the first rows under the header are a row of units and one of types."""
        rows = list(map(self._cells, raws))
        learners = [self._learn_units, self._learn_types]
        for place, cells in enumerate(rows):
            learner = next((each for each in learners if each(cells, rows[place + 1 :])), None)
            if not learner:
                return
            learners.remove(learner)

    def _learn_types(self, cells: list[bytes], below: Sequence[list[bytes]]) -> bool:
        """A row of words such as int and text is data too, unless the rows below are unlike it."""
        texts = [decoded(cell).strip() for cell in cells]
        used = [_text(cells, each) for each in self._readers if not isinstance(each.type, TextType)]
        heads_numbers = any(
            re.fullmatch(NUMBER_TYPE, text.lower()) and is_value(decoded(cell), NUMBER, Spelling())
            for row in below
            for text, cell in zip(texts, row, strict=False)
        )
        is_bad = False in self._readings(cells)
        named = [bool(re.fullmatch(TYPE_NAME, text)) for text in texts if text]
        are_used_named = is_bad and all(re.fullmatch(TYPE_NAME, text) for text in used if text)
        words_below = [decoded(cell).strip() for row in below for cell in row]
        heads_words = (
            len(named) > 1
            and all(named)
            and any(text.lower() in ("str", "string", "fstring") for text in texts)
            and not any(re.fullmatch(TYPE_NAME, text) for text in words_below)
        )
        # A game has types of its own, such as ItemKind, so only most of the cells must be known.
        if not (are_used_named or heads_numbers or heads_words) or 2 * sum(named) < len(named):
            return False
        if any(is_value(text, NUMBER, Spelling()) for text in texts):
            return False
        self.headings.append((cells, HOLDS_TYPES))
        self._headings_are_bad &= is_bad
        return True

    def _learn_units(self, cells: list[bytes], below: Sequence[list[bytes]]) -> bool:
        used = [_text(cells, each) for each in self._readers if not isinstance(each.type, TextType)]
        units = [text for text in used if text not in NO_UNIT]
        if not (units and all(map(is_unit, units)) and False in self._readings(cells)):
            return False
        self.headings.append((cells, HOLDS_UNITS))
        self.units = [decoded(cell).strip() for cell in cells]
        return True

    def learn_first_rows(self, raws: Sequence[bytes]) -> None:
        """Switch off rows that start with #, unless all of these first rows do."""
        self.reads_commented_rows = False
        are_all_commented = all(re.fullmatch(HASH_START.encode(), raw) for raw in raws)
        if are_all_commented and any(map(self.recognises, raws)):
            self.reads_commented_rows = self._are_all_commented = True

    def recognises(self, raw: bytes) -> bool:
        """Return whether the line is not data, and so must be left out of a sample."""
        is_suspect = b"#" in raw or PROFILER_FOOTER in raw
        for cells, _ in self.headings:
            is_suspect |= cells[-1] in raw
        return is_suspect and self._warning(raw) is not None

    def find(
        self, text: TableText, cells: Sequence[Column], rows: RowSet, too_long: RowSet
    ) -> tuple[RowSet, list[Diagnostic]]:
        """Return the rows that are not data, and the warnings on them.

        It examines only suspect rows, such as those with bad `cells`, so clean rows cost nothing.
        """
        suspects = text.rows_after_a_hash() | text.rows_holding(PROFILER_FOOTER, 0, rows)
        if hashed := text.rows_holding(b"#", 0, rows):
            suspects |= hashed & (absent_from(cells) | too_long | text.short_rows())
            if not self.reads_commented_rows or self._width == 1:
                suspects |= hashed & ~text.rows_matching(f' *"?{HASH_VALUE}"? *', hashed)
        bad = too_long | union(column.rows_that_are(BAD) for column in cells)
        if candidates := bad if self._headings_are_bad else rows:
            for heading, _ in self.headings:
                column = min(len(heading), self._width) - 1
                # A quote is doubled where it is written.
                suspects |= text.rows_holding(
                    heading[column].partition(b'"')[0], column, candidates
                )
        numbers = in_order(suspects & rows)
        found: dict[str, list[int]] = {}
        for row, raw in zip(numbers, text.take(numbers).raws if numbers else (), strict=True):
            if (warning := self._warning(raw)) is not None:
                found.setdefault(warning, []).append(row)
        sets = {warning: set_of(each) for warning, each in found.items()}
        warnings = [row_warning(warning, each, 1) for warning, each in sets.items() if warning]
        return union(sets.values()), warnings

    def contradictions(self, text: TableText, rows: RowSet) -> list[Diagnostic]:
        """Return an error for rows without #, if it was thought that every row starts with one."""
        others = rows & ~text.rows_matching(HASH_START, rows) if self._are_all_commented else 0
        return [row_error(NOT_ALL_COMMENTED, others)._replace(severity=FATAL)] if others else []

    def _warning(self, raw: bytes) -> str | None:
        """Return the warning for a line that is not data, or None if it is data."""
        cells = self._cells(raw)
        for heading, warning in self.headings:
            if heading == cells:
                return warning
        # A multi-line record has a stray quote, and the rows that it swallowed must not vanish.
        if not cells or len(raw.splitlines()) > 1:
            return None
        if cells[0] == PROFILER_FOOTER or (self._separator == SPACES and cells[0] == b"#"):
            return COMMENT
        if not cells[0].startswith(b"#"):
            return None
        written = split_cells(raw, self._separator, self._width)
        if is_too_long(written, self._separator, self._width):
            return COMMENT
        if self._starts_with_value(cells) and len(written) >= min(self._width, 2):
            return None
        if not self._is_like_a_row(cells, is_full=len(written) >= self._width):
            return COMMENT
        return None if self.reads_commented_rows else SWITCHED_OFF

    def _starts_with_value(self, cells: Sequence[bytes]) -> bool:
        """Return whether the # is part of a value. `#3` is an id unless its column is numeric."""
        is_numeric = any(each.index == 0 and not each.reads_hash for each in self._readers)
        if is_numeric and cells[0][1:].isdigit():
            return False
        return bool(re.fullmatch(HASH_VALUE.encode(), cells[0]))

    def _is_like_a_row(self, cells: Sequence[bytes], is_full: bool) -> bool:
        """Return whether a line that starts with # is a row rather than a comment."""
        if len(cells) == 1 < self._width:
            return False
        readings = self._readings([cells[0].lstrip(b"# "), *cells[1:]])
        is_one_word = len(cells[0].split()) == 1 and cells[0] != b"#"
        for reader, reads in zip(self._readers, readings, strict=True):
            if (
                reads
                and not isinstance(reader.type, TextType)
                and (reader.index or False not in readings)
            ):
                return True
        if self._width == 1:
            return is_one_word and any(each.reads_hash for each in self._readers)
        return is_full and (is_one_word or False not in readings)

    def _readings(self, cells: Sequence[bytes]) -> list[bool | None]:
        """Return whether each used cell reads as a value, or None if it is missing."""
        readings: list[bool | None] = []
        with CheckContext():  # Cells that are only tried give no warnings.
            for reader in self._readers:
                text = _text(cells, reader)
                is_absent = not text if isinstance(reader.type, TextType) else is_missing(text)
                readings.append(None if is_absent else is_value(text, reader.type, reader.spelling))
        return readings

    def _cells(self, raw: bytes) -> list[bytes]:
        """Return the contents of a record's cells, without empty ones at the end."""
        # `cat` leaves each file's byte order mark before its header.
        written = split_cells(raw.removeprefix(BYTE_ORDER_MARK), self._separator, len(raw))
        cells = list(map(content, written))
        while cells and not cells[-1]:
            cells.pop()
        return cells


def _text(cells: Sequence[bytes], reader: CellReader) -> str:
    return decoded(cells[reader.index]).strip() if reader.index < len(cells) else ""
