"""Working out, from its first lines, how a table is separated and where its header is."""

from __future__ import annotations

from gmcalc.batch import limits
from gmcalc.batch.headers import Header, Reference
from gmcalc.batch.records import Record, content, decoded, is_blank, split_cells, split_records
from gmcalc.core.errors import InputError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence

    from gmcalc.batch.stream import Stream
    from gmcalc.core.settings import Settings

# From the least likely to turn up inside a cell to the most.
SEPARATORS = (b"\t", b";", b"|", b",")


class Dialect:
    """A way to read one of the first lines: as the header, or as the first row of data."""

    def __init__(self, separator: bytes, offset: int, line: int, record: Record) -> None:
        self.separator = separator
        self.offset = offset
        self.line = line
        self.record = record
        self.has_header = True
        cells = split_cells(record.raw, separator, limits.MOST_COLUMNS)
        self.cuts_quotes = any(cell.count(b'"') % 2 for cell in cells[1:])
        self.cells = [decoded(content(cell)) for cell in cells]
        self.header = Header(self.cells)
        self.is_comment = record.raw.startswith((b"# ", b"//"))

    def check_width(self) -> None:
        if len(self.cells) > limits.MOST_COLUMNS:
            raise InputError(f"line {self.line + 1} has more than the limit of 20,000 columns")

    def rank_as_header(self) -> tuple[bool, int, bool]:
        """A spreadsheet pads a title with empty cells."""
        return any(self.cells[1:]), len(self.cells), not self.is_comment

    def headerless(self) -> Dialect:
        self.has_header = False
        self.header = Header([str(number) for number in range(1, len(self.cells) + 1)])
        return self


class Sniffer:
    """Looks through the first lines, reading no more of a live pipe than it must."""

    def __init__(self, stream: Stream, settings: Settings) -> None:
        self.stream = stream
        self.settings = settings

    def named(self, references: Sequence[Reference]) -> Dialect | None:
        """The first line that has all these columns."""
        while True:
            found = None
            for ways in self.lines():
                fitting = [way for way in ways if all(map(way.header.has, references))]
                if not fitting and found:
                    break
                if fitting:
                    # A comment that names the columns gives way to a header right after it.
                    found = max(reversed(fitting), key=lambda way: len(way.cells))
                    if not found.is_comment:
                        break
            if found or not self._read_more():
                return self._for_one_column(found) if found else None

    def numbered(self, columns: int, is_data: Callable[[Dialect], bool]) -> Dialect | None:
        """The header or the first row of a table with at least so many columns."""
        while True:
            lines = list(self.lines())
            choice = _separator_of(lines)
            ways = [way for ways in lines for way in ways if way.separator == choice]
            heads: list[Dialect] = []
            for way in (way for way in ways if len(way.cells) >= columns):
                if not way.is_comment and (self.settings.no_header or is_data(way)):
                    fits = [h for h in heads if not h.is_comment or len(h.cells) == len(way.cells)]
                    if self.settings.no_header or not fits:
                        return self._for_one_column(way).headerless()
                    heads = fits
                    break
                heads.append(way)
            else:
                if self._read_more():
                    continue
            if not heads:
                return None
            return self._for_one_column(max(heads, key=Dialect.rank_as_header))

    def likeliest(self, references: Sequence[Reference]) -> Dialect | None:
        """The line that an error about a missing column should speak of."""
        return max(
            (way for ways in self.lines() for way in ways),
            key=lambda way: (sum(map(way.header.has, references)), _width(way)),
            default=None,
        )

    def lines(self) -> Iterator[list[Dialect]]:
        """For each of the first lines that is not blank, the ways to read it."""
        stream = self.stream
        head = stream.pending if stream.ended else stream.pending[: stream.complete(b"")]
        if stream.pending.endswith(b"\r") and not stream.is_ready(0.2):
            head = stream.pending
        separators = [self.settings.delimiter.encode()] if self.settings.delimiter else SEPARATORS
        offset = 0
        for number, line in enumerate(head.splitlines(keepends=True)[: limits.HEADER_WITHIN_LINES]):
            if number == 0 and (declared := declared_separator(line)):
                separators = separators if self.settings.delimiter else [declared]
            elif line.strip(b' \t\r\n,;|"'):
                source = head[offset:] if b'"' in line else line
                records = [(each, next(split_records(source, each), None)) for each in separators]
                yield [
                    Dialect(separator, offset, number, record)
                    for separator, record in records
                    if record and not is_blank(record.raw, separator)
                ]
            offset += len(line)

    def _read_more(self) -> bool:
        stream = self.stream
        lines = len(stream.pending.splitlines())
        is_full = lines > 1 and len(stream.pending) >= limits.LONGEST_RECORD
        if stream.ended or is_full or lines > limits.HEADER_WITHIN_LINES:
            return False
        stream.grow()
        return True

    def _for_one_column(self, way: Dialect) -> Dialect:
        """One column shows no separator. It is a comma, unless numbers need those."""
        if way.separator == b"," and self.settings.decimal == "," and not self.settings.delimiter:
            alone = Dialect(b";", way.offset, way.line, way.record)
            if len(way.cells) == 1 or way.record.raw.translate(None, b"-,. ").isdigit():
                return alone if len(alone.cells) == 1 else way
        return way


def declared_separator(line: bytes) -> bytes:
    """The separator that Excel's `sep=;` line names, or nothing."""
    text = line.rstrip(b"\r\n ").strip(b'"')
    return text[4:5] if text[:4].lower() == b"sep=" and not text[5:].strip(text[4:5]) else b""


def _separator_of(lines: list[list[Dialect]]) -> bytes:
    """The first separator that parts most lines, and isn't just text inside another's cells."""
    by_line = [{way.separator: way for way in ways} for ways in lines]
    separators = list(dict.fromkeys(separator for ways in by_line for separator in ways))
    for place, separator in enumerate(separators):
        parted = [i for i, ways in enumerate(by_line) if _cell_count(ways.get(separator)) > 1]
        if not parted or 2 * len(parted) < len(lines):
            continue
        above, first = by_line[parted[0] - 1] if parted[0] else {}, by_line[parted[0]]
        for other in separators[place + 1 :]:
            count = _cell_count(first.get(other))
            continues_a_table = count == _cell_count(above.get(other))
            heeds_quotes = count > 1 and not first[other].cuts_quotes
            if heeds_quotes and (continues_a_table or first[separator].cuts_quotes):
                break
        else:
            return separator
    return separators[-1] if separators else b","


def _cell_count(way: Dialect | None) -> int:
    return len(way.cells) if way else 0


def _width(way: Dialect) -> int:
    """Numbers make a poor header."""
    return sum(cell[:1].isalpha() for cell in way.cells)
