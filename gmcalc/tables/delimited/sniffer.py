"""Working out, from its first lines, how a table is separated and where its header is."""

from collections.abc import Callable, Iterator, Sequence

from gmcalc.blocks.cutting import SPACES, declared_separator, is_blank, record_spans
from gmcalc.core import limits
from gmcalc.core.settings import Settings
from gmcalc.tables.delimited.dialects import Dialect, spaced_header
from gmcalc.tables.delimited.header import Wanted
from gmcalc.tables.stream import Stream

# These are in order from the least likely to appear inside a cell to the most.
SEPARATORS = (b"\t", b";", b"|", b",")


class Sniffer:
    """Looks through the first lines, reading no more of a live pipe than it must."""

    def __init__(self, stream: Stream, settings: Settings) -> None:
        self.stream = stream
        self.settings = settings

    def named(self, wanted: Sequence[Wanted]) -> Dialect | None:
        """Return the first line that has all these columns. Spaces are the last separator tried."""
        says_spaces = self.settings.delimiter == SPACES.decode()
        while says_spaces or not (found := self._first_with(wanted)):
            # A live pipe may take a long time to send every line that could hold another header.
            if not self.stream.is_ready() and (found := self.spaced(wanted, is_all=False)):
                return found
            if not self._read_more():
                return self.spaced(wanted) or (self._first_with(wanted) if says_spaces else None)
        return self._for_one_column(found)

    def spaced(self, wanted: Sequence[Wanted], is_all: bool = True) -> Dialect | None:
        if self.settings.delimiter not in (None, SPACES.decode()):
            return None
        return spaced_header((line for each in self.lines(SPACES) for line in each), wanted, is_all)

    def _first_with(self, wanted: Sequence[Wanted]) -> Dialect | None:
        found = None
        for dialects in self.lines():
            fitting = [dialect for dialect in dialects if all(map(dialect.header.has, wanted))]
            if not fitting and found:
                break
            if fitting:
                # A comment that names the columns gives way to a header right after it.
                found = max(reversed(fitting), key=lambda dialect: len(dialect.cells))
                if not found.is_comment:
                    break
        return found

    def numbered(self, columns: int, is_data: Callable[[Dialect], bool]) -> Dialect | None:
        """Return the header or the first row of a table that has at least this many columns."""
        while True:
            lines = list(self.lines())
            choice = _separator_of(lines)
            dialects = [
                dialect for dialects in lines for dialect in dialects if dialect.separator == choice
            ]
            heads: list[Dialect] = []
            for dialect in (dialect for dialect in dialects if len(dialect.cells) >= columns):
                if not dialect.is_comment and (self.settings.no_header or is_data(dialect)):
                    fits = [
                        h for h in heads if not h.is_comment or len(h.cells) == len(dialect.cells)
                    ]
                    if self.settings.no_header or not fits:
                        return self._for_one_column(dialect).headerless()
                    heads = fits
                    break
                heads.append(dialect)
            else:
                if self._read_more():
                    continue
            if not heads:
                return None
            return self._for_one_column(max(heads, key=Dialect.rank_as_header))

    def likeliest(self, wanted: Sequence[Wanted]) -> Dialect | None:
        """Return the line that an error about a missing column should describe."""
        dialects = [dialect for dialects in self.lines() for dialect in dialects]
        spaced = self.spaced([])
        if spaced and b"\t" not in spaced.raw and not all(map(spaced.header.has, wanted)):
            dialects.append(spaced)
        return max(
            dialects,
            key=lambda dialect: (
                len(list(filter(dialect.header.has, wanted))),
                _name_count(dialect),
            ),
            default=None,
        )

    def lines(self, only: bytes = b"") -> Iterator[list[Dialect]]:
        """Yield the ways to read each of the first lines that is not blank."""
        stream = self.stream
        head = stream.pending if stream.ended else stream.pending[: stream.complete(b"")]
        if stream.pending.endswith(b"\r") and not stream.is_ready(0.2):
            head = stream.pending
        only = only or (self.settings.delimiter or "").encode()
        separators = [only] if only else SEPARATORS
        offset = 0
        lines = head.splitlines(keepends=True)
        for number, line in enumerate(lines[: limits.HEADER_WITHIN_LINES]):
            if number == 0 and (declared := declared_separator(line)):
                separators = separators if only else [declared]
            elif line.strip(b' \t\r\n,;|"'):
                rest = lines[number:] if b'"' in line else [line]
                records = {each: _first_record(rest, each) for each in separators}
                yield [
                    Dialect(separator, offset, number, record)
                    for separator, record in records.items()
                    if not is_blank(record.rstrip(b"\r\n"), separator)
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

    def _for_one_column(self, dialect: Dialect) -> Dialect:
        """Choose the separator of a one-column table: a comma, unless that is the decimal mark."""
        if (
            dialect.separator == b","
            and self.settings.decimal == ","
            and not self.settings.delimiter
        ):
            alone = Dialect(b";", dialect.offset, dialect.line, dialect.record)
            if len(dialect.cells) == 1 or dialect.raw.translate(None, b"-,. ").isdigit():
                return alone if len(alone.cells) == 1 else dialect
        return dialect


def _first_record(lines: Sequence[bytes], separator: bytes) -> bytes:
    """Return the first record of these lines, or b"" if its quote is never closed."""
    return b"".join(lines[next(record_spans(lines, separator), slice(0))])


def _separator_of(lines: list[list[Dialect]]) -> bytes:
    """Return the first separator that splits most lines and isn't text in another's cells."""
    by_line = [{dialect.separator: dialect for dialect in dialects} for dialects in lines]
    separators = list(dict.fromkeys(separator for dialects in by_line for separator in dialects))
    for place, separator in enumerate(separators):
        parted = [
            i for i, dialects in enumerate(by_line) if _cell_count(dialects.get(separator)) > 1
        ]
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


def _cell_count(dialect: Dialect | None) -> int:
    return len(dialect.cells) if dialect else 0


def _name_count(dialect: Dialect) -> int:
    """Count the cells that start with a letter, since numbers make a poor header."""
    return len([cell for cell in dialect.cells if cell[:1].isalpha()])
