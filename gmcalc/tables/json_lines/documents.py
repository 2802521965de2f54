"""Finding the rows of a JSON document.

The json module parses every value, but tells where one ends only if it is asked for one at a time.
So this steps over the punctuation of the outer objects and arrays.
"""

from __future__ import annotations

import json
import re
import shlex
from collections.abc import Callable, Mapping
from functools import partial
from itertools import count, dropwhile
from typing import TypeAlias

from gmcalc.blocks.document import Document
from gmcalc.blocks.json_lines import text_of
from gmcalc.blocks.records import decoded
from gmcalc.core.errors import InputError, listed, printable, quoted
from gmcalc.tables.json_lines.parsing import CHECKER

Spans: TypeAlias = list[tuple[int, int]]
ITSELF = "."  # This is the path of the whole document.
SPACE = re.compile(r"[ \t\r\n]*")
COMMA = re.compile(r"[ \t\r\n]*(,?)[ \t\r\n]*")
CHOICES_SHOWN = 10


def read_document(data: bytes, name: str, path: str | None) -> Document:
    """Return the document, whose rows are those of the array at this path, or of its only one."""
    text = data.decode("latin-1")  # Each position is then that of a byte too.
    finder = ArrayFinder(text, (path or "").strip(ITSELF))
    try:
        start = finder.after_space(0)
        end = finder.value(start, "")
        if finder.after_space(end) < len(text):
            raise json.JSONDecodeError("Extra data", text, finder.after_space(end))
    except json.JSONDecodeError as error:
        line = len((data[: error.pos] + b".").splitlines())
        rest = decoded(data[error.pos :][:200].splitlines()[0]) if data[error.pos :] else ""
        problem = f"is not valid JSON from {quoted(rest)}" if rest else "ends too soon for JSON"
        raise InputError(
            f"{name + ', ' if name else ''}line {line}: the document {problem}"
        ) from None
    except RecursionError:
        raise InputError(f"{name or 'the document'} is nested too deeply") from None
    arrays = finder.arrays
    if text[start] == "{" and (path == ITSELF or (path is None and not arrays)):
        return Document(data, [(start, end)], start, is_array=False)
    spans, opening = arrays[_chosen(arrays, path)]
    # Some editors leave the item 0 empty, and it must stay first.
    return Document(data, list(dropwhile(lambda span: text[span[0]] == "n", spans)), opening + 1)


def _chosen(arrays: Mapping[str, tuple[Spans, int]], path: str | None) -> str:
    if path is not None and (wanted := path.strip(ITSELF)) in arrays:
        return wanted
    choices = [each for each, (spans, _) in arrays.items() if spans] or list(arrays)
    if path is None and len(choices) == 1:
        return choices[0]
    if not choices:
        raise InputError(
            "the document has no array of objects to be its rows. To read one value, name its "
            "path, as in @{foes.imp.hp}, without --rows"
        )
    options = [
        f"--rows {printable(shlex.quote(each or ITSELF))}" for each in choices[:CHOICES_SHOWN]
    ]
    problem = (
        "has several arrays of objects"
        if path is None
        else f"has no array of objects {quoted(path)}"
    )
    raise InputError(f"the document {problem}: say {listed(options)}")


class ArrayFinder:
    """This finds each array of objects outside other arrays, and on the wanted path."""

    def __init__(self, text: str, wanted: str) -> None:
        self._text, self._wanted = text, wanted
        self.arrays: dict[str, tuple[Spans, int]] = {}  # Each has its items, and its `[`.

    def after_space(self, position: int) -> int:
        found = SPACE.match(self._text, position)
        return found.end() if found else position

    def value(self, start: int, path: str) -> int:
        """Return the end of the value that starts here."""
        if self._text.startswith("{", start):
            return self._each(start, "}", partial(self._member, path))[1]
        if not self._text.startswith("[", start):
            return self._end_of(start)
        prefix, indexes = f"{path}." if path else "", count()

        def end_of_item(item: int) -> int:
            return self.value(item, f"{prefix}{next(indexes)}")

        is_on_path = bool(self._wanted) and self._wanted.startswith(prefix)
        spans, end = self._each(start, "]", end_of_item if is_on_path else self._end_of)
        if not spans or any(self._text[first] == "{" for first, _ in spans):
            if path in self.arrays:
                raise InputError(f"the document has the key {quoted(path)} more than once")
            self.arrays[path] = spans, start
        return end

    def _end_of(self, start: int) -> int:
        return CHECKER.raw_decode(self._text, start)[1]

    def _member(self, path: str, start: int) -> int:
        colon = self.after_space(self._end_of(start))
        self._expect('"', start)
        self._expect(":", colon)
        key = text_of(self._text[start:colon].rstrip().encode("latin-1"))
        return self.value(self.after_space(colon + 1), f"{path}.{key}" if path else key)

    def _each(self, opening: int, closing: str, end_of: Callable[[int], int]) -> tuple[Spans, int]:
        """Return the spans of what stands between commas, and the end of the brackets."""
        spans, position = [], self.after_space(opening + 1)
        has_more = not self._text.startswith(closing, position)
        while has_more:
            spans.append((position, end := end_of(position)))
            comma = COMMA.match(self._text, end)
            assert comma
            has_more, position = bool(comma[1]), comma.end()
        self._expect(closing, position)
        return spans, position + 1

    def _expect(self, sign: str, position: int) -> None:
        if not self._text.startswith(sign, position):
            raise json.JSONDecodeError(f"Expecting {sign}", self._text, position)
