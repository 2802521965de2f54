"""The shape of a JSON line, which the reader and the writers share.

A line is its scalars (numbers, strings, truths and nulls) and the gaps round them, which hold the
keys and the punctuation. Lines with the same gaps have one shape, so a key is looked up only once.
"""

import json
import re
from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from gmcalc.blocks.document import Document
from gmcalc.blocks.records import decoded
from gmcalc.blocks.rowsets import RowSet, set_of
from gmcalc.types.type import Type

JSON_SPACES = b" \t"
STRING = rb'"(?:[^"\\]++|\\.)*+"'
# The json module reports neither a value's position nor its original text.
GAP_AND_SCALAR = re.compile(
    rb"((?:[][{}:, \t]++|%s[ \t]*+:)*+)(%s|[^]}, \t]++|$)" % (STRING, STRING)
)


def gaps_and_scalars(line: bytes) -> tuple[tuple[bytes, ...], tuple[bytes, ...]]:
    """Split a line of valid JSON. There is a gap before each scalar, and one after the last."""
    gaps, scalars = zip(*GAP_AND_SCALAR.findall(line)[:-1], strict=True)
    return gaps, scalars[:-1]


class Place(NamedTuple):
    """The position of a value among a line's scalars, or the reason why it can't be read."""

    indexes: tuple[int, ...] = ()
    is_vector: bool = False  # Each of those scalars is a component.
    axes: tuple[str, ...] = ()  # These name the components, unless they are an array's items.
    are_siblings: bool = False  # The components are keys such as pos_x, not members of an object.
    fault: str = ""
    key: str = ""  # This is the key as the line has it, after any outer keys.


class LineShape:
    keys: Collection[str]  # These are the keys of the outermost object.

    def __init__(self, gaps: Sequence[bytes]) -> None:
        self.gaps = gaps
        inside = gaps[-1].rstrip(JSON_SPACES).removesuffix(b"}").rstrip(JSON_SPACES)
        self.closing_length = len(gaps[-1]) - len(inside)  # This many bytes follow the last member.

    def find(self, name: str, type_: Type) -> Place | None:
        """Return the place of the key's value, or None if the line has no such key."""
        raise NotImplementedError

    def text_for(self, name: str, type_: Type, scalars: Sequence[bytes]) -> str:
        """Return the JSON text of the key's value, or "" if the line has no such key."""
        raise NotImplementedError

    def names(self) -> list[str]:
        """Return every key. A nested one is written as `ball.x`."""
        raise NotImplementedError


class JsonForm(NamedTuple):
    """What a writer needs in order to put results into the lines that they came from."""

    keys: Collection[str] = ()  # These are the outermost keys of the first lines.
    encoding: str = "utf-8"  # This is the stored encoding. UTF-16 is made UTF-8 as it is read.
    has_byte_order_mark: bool = False
    first_shapes: Sequence[LineShape] = ()
    document: Document | None = None  # The lines may be the rows of one.
    decimal: str = "."  # This is the decimal mark inside strings.
    plain: Callable[[str], str] = str  # It gives a string a decimal point and no digit groups.

    def key_for(self, name: str, type_: Type) -> str:
        """Return the key that the name finds in the first lines, or else the name."""
        places = filter(None, (shape.find(name, type_) for shape in self.first_shapes))
        return next((place.key for place in places), name)


def rows_shaped(shapes: Sequence[LineShape | None], wanted: Collection[LineShape | None]) -> RowSet:
    return set_of([row for row, shape in enumerate(shapes) if shape in wanted]) if wanted else 0


def text_of(scalar: bytes) -> str:
    """Return a string's content, "" for null, and the text of any other scalar."""
    if not scalar.startswith(b'"'):
        return "" if scalar == b"null" else decoded(scalar)
    text: str = json.loads(decoded(scalar)) if b"\\" in scalar else decoded(scalar[1:-1])
    # Half a surrogate pair can't be printed.
    return text.encode(errors="backslashreplace").decode()
