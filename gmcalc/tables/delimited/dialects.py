"""The ways to read one of a table's first lines, one for each separator."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from gmcalc.blocks.cutting import SPACES, split_cells
from gmcalc.blocks.records import Records, content, decoded
from gmcalc.core import limits
from gmcalc.core.errors import InputError
from gmcalc.core.record import Immutable
from gmcalc.tables.delimited.header import Header, Wanted
from gmcalc.types.headings import is_unit


class Dialect(Immutable):
    """A way to read one of the first lines: as the header, or as the first row of data."""

    has_header = True

    def __init__(self, separator: bytes, offset: int, line: int, record: bytes) -> None:
        self.separator = separator
        self.offset = offset
        self.line = line
        self.record = record  # with its line end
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
        """A spreadsheet pads a title with empty cells."""
        return any(self.cells[1:]), len(self.cells), not self.is_comment

    def headerless(self) -> Dialect:
        numbers = [str(number) for number in range(1, len(self.cells) + 1)]
        return self.but(has_header=False, header=Header(numbers))


def _headings_among(words: Sequence[bytes]) -> list[bytes]:
    """Without a comment's mark, and with each unit joined to its name, as in `# x [m] y [m]`."""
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
    """`is_all` says that no more lines are to be looked at, so a header may have no rows."""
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
    # Any line has columns that go by number, so then it takes names to make a header.
    if all(0 < each.number <= len(line.cells) for each in wanted):
        return not any(cell.startswith(NUMBER_STARTS) for cell in line.cells)
    return all(map(line.header.has, wanted))


def _is_comment(line: Dialect) -> bool:
    return line.raw.lstrip().startswith((b"#", b"//"))


def _likeliest(heads: Sequence[Dialect]) -> Dialect:
    """Of comments, the header is the last."""
    return next((head for head in heads if not _is_comment(head)), heads[-1])
