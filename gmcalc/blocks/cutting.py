"""How raw text is cut into records and cells.

A quote opens a cell only at the cell's start, spaces aside; inside, `""` is a quote. So a run of
quotes of even length never changes whether we are inside, an odd run at a cell's start flips it,
and any other odd run leaves us outside. That lets a record's end be found by looking back a little,
instead of reading from the start.
"""

from collections.abc import Iterator, Sequence

from gmcalc.core.errors import InputError

QUOTE, SPACE = ord('"'), ord(" ")
FILLER = b" \t\x1a"  # DOS ended a file with \x1a.
# A space separator stands for any run of white space, and is ignored at the ends of a row.
SPACES = b" "
WHITE_SPACE = b" \t\n\v\f\r"  # These are the bytes that `bytes.split` splits at.
_AS_SPACES = bytes.maketrans(WHITE_SPACE, SPACES * len(WHITE_SPACE))


def empty_cell(separator: bytes) -> bytes:
    """Return the text of an empty cell. Between spaces, a gap would shift the later cells."""
    return b"NaN" if separator == SPACES else b""


def filler_for(separator: bytes) -> bytes:
    """Return the bytes that a blank row may contain."""
    return FILLER + (WHITE_SPACE if separator == SPACES else separator)


def record_spans(lines: Sequence[bytes], separator: bytes) -> Iterator[slice]:
    """Yield the slice of lines that each complete record takes."""
    first, inside = 0, False
    for number, line in enumerate(lines):
        if QUOTE in line:
            flips, floor = _flips_before(line, len(line), separator)
            inside = (inside and not floor) != (len(flips) % 2 == 1)
        if not inside:
            yield slice(first, number + 1)
            first = number + 1


def last_record_end(data: bytes, end: int, separator: bytes) -> int:
    """Return the end of the last complete record in `data[:end]`, or 0 if there is none."""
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
    """Search backwards from `end` to a position that is certainly outside quotes.

    Return the starts of the quote runs that open or close a cell, last first, and that position.
    """
    flips: list[int] = []
    while (last := data.rfind(b'"', 0, end)) >= 0:
        end = last
        while end and data[end - 1] == QUOTE:
            end -= 1
        if (last - end) % 2 == 0:
            if not _starts_cell(data, end, separator):
                return flips, last + 1
            flips.append(end)
    return flips, 0


def _starts_cell(data: bytes, at: int, separator: bytes) -> bool:
    if separator == SPACES:
        return not at or data[at - 1] in WHITE_SPACE
    while at and data[at - 1] == SPACE:
        at -= 1
    return not at or data[at - 1] in separator + b"\r\n"


def split_cells(raw: bytes, separator: bytes, most: int) -> list[bytes]:
    """Return up to `most` cells as they are written, then the rest of the record if any."""
    if b'"' not in raw:
        return raw.split(None if separator == SPACES else separator, most)
    if separator == SPACES:
        return [raw[span] for span in spaced_cells(raw, most)]
    cells: list[bytes] = []
    start = 0
    while len(cells) < most:
        end = raw.find(separator, start)
        if end >= 0 and raw[start:end].lstrip(b" ").startswith(b'"'):
            end = raw.find(separator, closing_quote(raw, raw.index(b'"', start)))
        if end < 0:
            break
        cells.append(raw[start:end])
        start = end + 1
    return [*cells, raw[start:]]


def spaced_cells(raw: bytes, most: int) -> list[slice]:
    """Return the positions of what `split_cells` gives for a space-separated record."""
    text = raw.translate(_AS_SPACES) + SPACES
    spans: list[slice] = []
    start = 0
    while start < len(raw):
        if text[start] == SPACE:
            start += 1
        elif len(spans) == most:
            return [*spans, slice(start, len(raw))]
        else:
            end = text.index(SPACE, closing_quote(raw, start) if raw[start] == QUOTE else start)
            spans.append(slice(start, end))
            start = end
    return spans


def closing_quote(raw: bytes, opening: int) -> int:
    at = raw.find(b'"', opening + 1)
    while at >= 0 and raw[at + 1 : at + 2] == b'"':
        at = raw.find(b'"', at + 2)
    return at if at >= 0 else len(raw)


def is_blank(raw: bytes, separator: bytes) -> bool:
    """Return whether a record has only empty cells. A lone `""` is a row with a missing cell."""
    filler = filler_for(separator)
    if not (rest := raw.strip(filler)):
        return True
    if not rest.startswith(b'""') or separator not in raw or separator == SPACES:
        return False
    return all(cell.strip(filler) in (b"", b'""') for cell in set(raw.split(separator)))


def is_too_long(cells: Sequence[bytes], separator: bytes, width: int) -> bool:
    """Return whether a record has content beyond the header's last column."""
    return len(cells) > width and not is_blank(cells[-1] + separator, separator)


def declared_separator(line: bytes) -> bytes:
    """Return the separator that Excel's `sep=;` line names, or b"" for any other line."""
    text = line.rstrip(b"\r\n ").strip(b'"')
    return text[4:5] if text[:4].lower() == b"sep=" and not text[5:].strip(text[4:5]) else b""
