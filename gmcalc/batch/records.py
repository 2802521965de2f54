"""Cutting bytes into records and cells.

A quote opens a cell only at the cell's start, spaces aside; inside, `""` is a quote. So a run of
quotes of even length never changes whether we are inside, an odd run at a cell's start flips it,
and any other odd run leaves us outside. That lets a record's end be found by looking back a little,
instead of reading from the start.
"""

from __future__ import annotations

from gmcalc.core.errors import InputError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

QUOTE, SPACE = ord('"'), ord(" ")


class Record:
    """One row of input. `line` counts from the start of its block, from 0."""

    __slots__ = ("ending", "line", "lines", "raw")

    def __init__(self, whole: bytes, line: int = 0, lines: int = 1) -> None:
        self.raw = whole.rstrip(b"\r\n")
        self.ending = whole[len(self.raw) :]
        self.line = line
        self.lines = lines


def split_records(block: bytes, separator: bytes) -> Iterator[Record]:
    """Without a separator, quotes mean nothing and each line is a record."""
    first, inside = 0, False
    lines = block.splitlines(keepends=True)
    for number, line in enumerate(lines):
        if separator and b'"' in line:
            flips, floor = _flips_before(line, len(line), separator)
            inside = (inside and not floor) != (len(flips) % 2 == 1)
        if not inside:
            whole = line if first == number else b"".join(lines[first : number + 1])
            yield Record(whole, first, number + 1 - first)
            first = number + 1


def last_record_end(data: bytes, end: int, separator: bytes) -> int:
    """Where the last record that is complete within `data[:end]` ends; 0 if there is none."""
    end = _last_line_end(data, 0, end)
    while end and separator:
        flips, floor = _flips_before(data, end, separator)
        if len(flips) % 2 == 0:
            break
        for opening, closing in zip(flips[::2], [*flips[1::2], floor], strict=True):
            if cut := _last_line_end(data, closing, opening):
                return cut
        end = _last_line_end(data, 0, floor)
    return end


def check_closed(rest: bytes, separator: bytes) -> None:
    if separator and len(_flips_before(rest, len(rest), separator)[0]) % 2:
        raise InputError("a quote in this row is never closed")


def _last_line_end(data: bytes, start: int, end: int) -> int:
    line_feed = data.rfind(b"\n", start, end)
    return max(line_feed, data.rfind(b"\r", max(start, line_feed), end)) + 1


def _flips_before(data: bytes, end: int, separator: bytes) -> tuple[list[int], int]:
    """The runs that flip, last first, back to a place that is surely outside quotes; that place."""
    flips: list[int] = []
    while (last := data.rfind(b'"', 0, end)) >= 0:
        end = last
        while end and data[end - 1] == QUOTE:
            end -= 1
        if (last - end) % 2 == 0:
            before = end
            while before and data[before - 1] == SPACE:
                before -= 1
            if before and data[before - 1] not in (separator[0], 10, 13):
                return flips, last + 1
            flips.append(end)
    return flips, 0


def split_cells(raw: bytes, separator: bytes, most: int) -> list[bytes]:
    """Up to `most` cells as they are written, and then the rest of the record, if there is any."""
    if b'"' not in raw:
        return raw.split(separator, most)
    cells: list[bytes] = []
    start = 0
    while len(cells) < most:
        end = raw.find(separator, start)
        if end >= 0 and raw[start:end].lstrip(b" ").startswith(b'"'):
            end = raw.find(separator, _closing_quote(raw, raw.index(b'"', start)))
        if end < 0:
            break
        cells.append(raw[start:end])
        start = end + 1
    return [*cells, raw[start:]]


def _closing_quote(raw: bytes, opening: int) -> int:
    at = raw.find(b'"', opening + 1)
    while at >= 0 and raw[at + 1 : at + 2] == b'"':
        at = raw.find(b'"', at + 2)
    return at if at >= 0 else len(raw)


def content(cell: bytes) -> bytes:
    """What a cell holds. One with more after its closing quote, as `"1"2`, is left as it is."""
    cell = cell.strip(b" ")
    if cell.startswith(b'"') and _closing_quote(cell, 0) == len(cell) - 1:
        return cell[1:-1].replace(b'""', b'"')
    return cell


def is_blank(raw: bytes, separator: bytes) -> bool:
    """Whether a record has only empty cells. A lone `""` is a row whose one cell is missing."""
    filler = b" \t\x1a" + separator
    if not (rest := raw.strip(filler)):
        return True
    if not rest.startswith(b'""') or separator not in raw:
        return False
    return all(cell.strip(filler) in (b"", b'""') for cell in set(raw.split(separator)))


def decoded(data: bytes) -> str:
    """Text that isn't UTF-8 is Windows-1252, in practice."""
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", "surrogateescape")
