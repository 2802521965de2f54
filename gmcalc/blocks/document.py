"""A JSON document. Each of its rows becomes one line of JSON Lines, and is put back afterwards."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import chain, pairwise

from gmcalc.core.errors import InputError

# A tab can't stand in a JSON string, so a line can keep its row's line breaks in this code.
CODES = {b"\t": b"\t ", b"\n": b"\t\t ", b"\r": b"\t\t\t "}
# A writer puts these before and after a new key, where the row's own spacing is to go.
NEW_MEMBER, NEW_VALUE = b"\x01", b"\x02"
NOT_A_ROW = b"#"  # A null item becomes a comment, which passes through.
FIRST_MEMBER = re.compile(rb'\{(\s*)"(?:[^"\\]|\\.)*"(\s*:\s*)')


class Document:
    def __init__(
        self, data: bytes, spans: Sequence[tuple[int, int]], empty_at: int, is_array: bool = True
    ) -> None:
        """`spans` are those of the rows. If there are none, they would stand at `empty_at`."""
        self._is_array = is_array  # Otherwise its one row is the whole document.
        self._data, self._spans = data, spans
        self._start, self._end = (spans[0][0], spans[-1][1]) if spans else (empty_at, empty_at)

    def as_lines(self) -> bytes:
        data = self._data
        text = b"\0".join([data[start:end] for start, end in self._spans])
        for plain, code in CODES.items():
            text = text.replace(plain, code)
        return text.replace(b"\0null", b"\0" + NOT_A_ROW + b"null").replace(
            b"\0", b"\n"
        ) + b"\n" * bool(text)

    def line_of(self, row: int) -> tuple[int, bool]:
        """Return the line on which a row starts, and whether another row starts on it too."""
        starts = [start for start, _ in self._spans[max(row - 1, 0) : row + 2]]
        lines = [len(self._data[: start + 1].splitlines()) for start in starts] or [1]
        own = lines[min(bool(row), len(lines) - 1)]
        return own, lines.count(own) > 1

    def with_rows(self, lines: bytes) -> bytes:
        """Return the document with these lines as its rows, each after the old space before it."""
        data, spans = self._data, self._spans
        text = lines.replace(b"\n" + NOT_A_ROW, b"\n").removeprefix(NOT_A_ROW)
        rows = _decoded(text.replace(b"\n", b"\0")).split(b"\0")[:-1]
        if not self._is_array and len(rows) != 1:
            raise InputError(
                "the document is one object, so it can't hold more or fewer rows: say --only"
            )
        if not rows:
            head = data[: self._start].rstrip().removesuffix(b",") if spans else data[: self._start]
            return head + data[self._end :]
        if NEW_MEMBER in text:
            rows = list(map(_in_own_layout, rows))
        gaps = [data[end:start] for (_, end), (start, _) in pairwise(spans)]
        indent = data[len(data[: self._start].rstrip()) : self._start]
        gaps += [gaps[-1] if gaps else b"," + indent] * (len(rows) - len(gaps))
        pieces = chain.from_iterable(zip(rows[:-1], gaps, strict=False))
        return b"".join([data[: self._start], *pieces, rows[-1], data[self._end :]])


def on_one_line(lines: bytes) -> bytes:
    """Return a document's lines as ordinary JSON Lines, without the code for its line breaks."""
    return re.sub(rb"\t[\t ]*", b" ", lines)


def _decoded(text: bytes) -> bytes:
    for plain, code in reversed(CODES.items()):  # A shorter code is the end of a longer one.
        text = text.replace(code, plain)
    return text


def _in_own_layout(row: bytes) -> bytes:
    """Space the row's new members as its first one is spaced."""
    indent, colon = first.groups() if (first := FIRST_MEMBER.match(row)) else (b"", b": ")
    comma = b"," + (indent or (b" " if colon.endswith(b" ") else b""))
    return row.replace(b", " + NEW_MEMBER, comma).replace(NEW_MEMBER, b"").replace(NEW_VALUE, colon)
