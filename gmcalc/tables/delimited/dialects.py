"""The ways to read one of a table's first lines, one for each separator."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from copy import copy

from gmcalc.blocks.cutting import SPACES, split_cells
from gmcalc.blocks.records import Records, content, decoded
from gmcalc.core import limits
from gmcalc.core.errors import InputError
from gmcalc.tables.delimited.header import Header, Wanted
from gmcalc.types.headings import is_unit


class Dialect:
    """A way to read one of the first lines: as the header, or as the first row of data."""

    def __init__(self, separator: bytes, offset: int, line: int, record: bytes) -> None:
        self.has_header = True
        self.separator = separator
        self.offset = offset
        self.line = line
        self.record = record  # It includes the line end.
        self.raw = record.rstrip(b"\r\n")
        cells = split_cells(self.raw, separator, limits.MOST_COLUMNS)
        self._written = cells = _headings_among(cells) if separator == SPACES else cells
        self.cuts_quotes = any(cell.count(b'"') % 2 for cell in cells[1:])
        self.cells = [decoded(content(cell)) for cell in cells]
        self.header = Header(self.cells)
        self.is_comment = record.startswith((b"# ", b"//"))

    def check_width(self) -> None:
        if len(self.cells) > limits.MOST_COLUMNS:
            raise InputError(f"line {self.line + 1} has more than the limit of 20,000 columns")

    def header_record(self) -> Records:
        record = Records([self.record], self.separator, len(self.cells))
        record.cells = [self._written]
        return record

    def rank_as_header(self) -> tuple[bool, int, bool]:
        """Return a key that sorts the likeliest header last. A title is padded with empty cells."""
        return any(self.cells[1:]), len(self.cells), not self.is_comment

    def headerless(self) -> Dialect:
        numbers = [str(number) for number in range(1, len(self.cells) + 1)]
        dialect = copy(self)
        dialect.has_header, dialect.header = False, Header(numbers)
        return dialect


def _headings_among(words: Sequence[bytes]) -> list[bytes]:
    """Drop a comment's mark, and join each unit to its name, as in `# x [m] y [m]`."""
    if len(words) > 1 and not words[0].strip(b"#/"):
        words = words[1:]
    headings: list[bytes] = []
    for word in words:
        if headings and word.startswith((b"(", b"[")) and is_unit(decoded(word)):
            headings[-1] += b" " + word
        else:
            headings.append(word)
    return headings


OTHER_SEPARATORS = (",", ";", "|")
NUMBER_STARTS = tuple("0123456789+-.")


def spaced_header(
    lines: Iterable[Dialect], wanted: Sequence[Wanted], is_all: bool
) -> Dialect | None:
    """Return the header of a space-separated table, if these lines have one.

    `is_all` says that no more lines will be examined, so a header without rows is accepted.
    """
    heads: list[Dialect] = []
    has_rows = False
    for line in lines:
        if _could_head(line, wanted):
            heads.append(line)
        elif heads and not _is_comment(line):
            if any(cell.endswith(OTHER_SEPARATORS) for cell in line.cells):
                return None
            if fitting := [head for head in heads if len(head.cells) == len(line.cells)]:
                return _likeliest(fitting)
            has_rows = True
    return _likeliest(heads) if heads and is_all and not has_rows else None


def _could_head(line: Dialect, wanted: Sequence[Wanted]) -> bool:
    if any(separator in cell for cell in line.cells for separator in OTHER_SEPARATORS):
        return False
    # Any line has numbered columns, so only names can show that it is a header.
    if all(0 < each.number <= len(line.cells) for each in wanted):
        return not any(cell.startswith(NUMBER_STARTS) for cell in line.cells)
    return all(map(line.header.has, wanted))


def _is_comment(line: Dialect) -> bool:
    return line.raw.lstrip().startswith((b"#", b"//"))


def _likeliest(heads: Sequence[Dialect]) -> Dialect:
    """Return the first line that is not a comment, or else the last comment."""
    return next((head for head in heads if not _is_comment(head)), heads[-1])
