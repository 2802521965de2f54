"""What a source of JSON Lines and its writers share: the shape of a line.

A line is its scalars (numbers, strings, truths and nulls) and the gaps round them, which hold the
keys and the punctuation. Lines with the same gaps have one shape, so a key is looked up only once.
"""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Collection, Sequence

from gmcalc.blocks.records import decoded
from gmcalc.blocks.rowsets import RowSet, set_of
from gmcalc.core.record import Immutable
from gmcalc.types.type import Kind

JSON_SPACES = b" \t"
STRING = rb'"(?:[^"\\]++|\\.)*+"'
# The json module tells neither where a value stands nor how it was written.
GAP_AND_SCALAR = re.compile(
    rb"((?:[][{}:, \t]++|%s[ \t]*+:)*+)(%s|[^]}, \t]++|$)" % (STRING, STRING)
)


def gaps_and_scalars(line: bytes) -> tuple[tuple[bytes, ...], tuple[bytes, ...]]:
    """Of a line that is valid JSON. There is a gap before each scalar, and one after the last."""
    gaps, scalars = zip(*GAP_AND_SCALAR.findall(line)[:-1], strict=True)
    return gaps, scalars[:-1]


class Place(Immutable):
    """Where a value stands among a line's scalars, or why what stands there is no such value."""

    indexes: Sequence[int] = ()
    is_vector = False  # whether each of those is a component
    axes: Sequence[str] = ()  # which they go by, unless they are an array's items
    are_siblings = False  # whether they are keys such as pos_x, rather than in an object
    fault = ""
    key = ""  # as it is written in the line, with any outer keys before it


class LineShape:
    keys: Collection[str]  # of the outermost object

    def __init__(self, gaps: Sequence[bytes]) -> None:
        self.gaps = gaps
        inside = gaps[-1].rstrip(JSON_SPACES).removesuffix(b"}").rstrip(JSON_SPACES)
        self.closing_length = len(gaps[-1]) - len(inside)  # of what follows the last member

    def find(self, name: str, kind: Kind) -> Place | None:
        """None if the line has no such key."""
        raise NotImplementedError

    def text_for(self, name: str, kind: Kind, scalars: Sequence[bytes]) -> str:
        """Return the JSON text of the key's value, or "" if the line has no such key."""
        raise NotImplementedError

    def names(self) -> list[str]:
        """Every key, with a nested one as `ball.x`."""
        raise NotImplementedError


class JsonForm(Immutable):
    """What it takes to write results into the lines that they came from."""

    keys: Collection[str] = ()  # the outermost ones of the first lines
    encoding = "utf-8"  # as it is stored; UTF-16 has been made UTF-8
    has_byte_order_mark = False
    first_shapes: Sequence[LineShape] = ()
    decimal = "."  # in strings
    plain: Callable[[str], str] = str  # gives a string with a decimal point, and no digit groups

    def key_for(self, name: str, kind: Kind) -> str:
        """Return the key that the name finds in the first lines, or else the name."""
        places = filter(None, (shape.find(name, kind) for shape in self.first_shapes))
        return next((place.key for place in places), name)


def rows_shaped(shapes: Sequence[LineShape | None], wanted: Collection[LineShape | None]) -> RowSet:
    return set_of([row for row, shape in enumerate(shapes) if shape in wanted]) if wanted else 0


def text_of(scalar: bytes) -> str:
    """Return what a string holds, nothing for null, and any other scalar as it is."""
    if not scalar.startswith(b'"'):
        return "" if scalar == b"null" else decoded(scalar)
    text: str = json.loads(decoded(scalar)) if b"\\" in scalar else decoded(scalar[1:-1])
    return text.encode(errors="backslashreplace").decode()  # half a surrogate pair can't be printed
