"""Match many JSON lines at once against a template that is made from one of them.

PyArrow's regular expressions check the syntax, and commas then locate the values. `pyarrow.json`
can't do this job, because it reports neither a line's keys nor a number's digits, and the results
depend on both. Without templates, `distance` on ordinary JSON lines takes 12 times as long.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate

import numpy as np

from gmcalc.blocks.json_lines import STRING, LineShape
from gmcalc.fast.arrays import Indexes, Mask
from gmcalc.fast.texts import Bytes, Spans, as_pattern
from gmcalc.tables.json_lines.cells import KeyReader
from gmcalc.tables.json_lines.parsing import DEEPEST, ParsedLines
from gmcalc.types.type import Type

NUMBER = r"-?(?:0|[1-9][0-9]*)(?:\.[0-9]+)?(?:[eE][-+]?[0-9]+)?"
ESCAPE = r'\\["\\/bfnrt]|\\u[0-9a-fA-F]{4}'
WITHOUT_COMMAS = rf'(?:[^"\\,\x00-\x1f]|{ESCAPE})*'
WITHOUT_BRACKETS = rf'(?:[^"\\\[\]\x00-\x1f]|{ESCAPE})*'

# An array that no reader uses is replaced by this scalar, so that any array matches in its place.
SKIPPED = b"Infinity"
# These limits keep a template's pattern small.
MOST_SKIPPED, DEEPEST_SKIPPED = 8, 3
# A shape caches its lookups by type, so they all share this one.
ANY_TYPE = Type()


def _scalar_pattern(string: str) -> str:
    return f"(?:{NUMBER}|{string}|true|false|null|NaN)"


def _array_pattern(depth: int) -> str:
    """Return a pattern for the arrays up to this depth that have no bracket in a string."""
    string = f'"{WITHOUT_BRACKETS}"'
    value = scalar = _scalar_pattern(string)
    for _ in range(depth):
        member = f"{string} *: *{value}"
        array = rf"\[ *(?:{value} *(?:, *{value} *)*)?\]"
        value = rf"(?:{scalar}|{array}|\{{ *(?:{member} *(?:, *{member} *)*)?\}})"
    return array


def _array_finder(depth: int) -> re.Pattern[bytes]:
    """Return a search for the same arrays in valid JSON. It also matches strings, to pass them."""
    inside = flat = rf'[^][{{}}"\t]|"{WITHOUT_BRACKETS}"'
    for _ in range(depth - 1):
        inside = rf"{flat}|[\[{{](?:{inside})*+[\]}}]"
    return re.compile(STRING + rf"|(?P<array>\[(?:{inside})*+\])".encode())


ANY_ARRAY, ARRAY_FINDER = _array_pattern(DEEPEST_SKIPPED), _array_finder(DEEPEST_SKIPPED)


class Punctuation:
    """The positions of the commas and brackets in a chunk."""

    def __init__(self, data: Bytes) -> None:
        self._data = data
        self.commas: Indexes = np.flatnonzero(data == ord(","))

    def comma_counts(self, lines: Spans) -> Indexes:
        """Return the number of commas in each line. The lines must be all those of the chunk."""
        return np.diff(self.commas.searchsorted(lines.ends), prepend=0)

    def array_ends(self, starts: Indexes) -> Indexes:
        """Return the position after each array that opens at one of these positions."""
        brackets, partners = self._brackets
        return partners.take(brackets.searchsorted(starts)) + 1

    @cached_property
    def _brackets(self) -> tuple[Indexes, Indexes]:
        """Return every bracket's position, and the position of the next one at the same depth."""
        brackets = np.flatnonzero((self._data == ord("[")) | (self._data == ord("]")))
        closes = self._data.take(brackets) == ord("]")
        depths = np.cumsum(np.where(closes, -1, 1)) + closes
        order = np.argsort(depths, kind="stable")
        partners = np.zeros_like(brackets)
        partners[order[:-1]] = brackets.take(order[1:])
        return brackets, partners


class Template:
    """The lines that have one shape, and the same number of commas in each string."""

    def __init__(self, shape: LineShape, scalars: Sequence[bytes], skipped: Sequence[int]) -> None:
        """`skipped` has the indexes of the scalars that stand for skipped arrays."""
        self.shape = shape
        self._skipped = skipped
        commas = [scalar.count(b",") for scalar in scalars]
        patterns = [
            ANY_ARRAY if index in skipped else _pattern_with_commas(count)
            for index, count in enumerate(commas)
        ]
        pairs = zip(shape.gaps, [*patterns, ""], strict=True)
        self._pattern = "".join(as_pattern(gap) + each for gap, each in pairs)
        steps = (gap.count(b",") + count for gap, count in zip(shape.gaps, commas, strict=False))
        self._commas_through = list(accumulate(steps))
        self._comma_count = sum(commas) + b"".join(shape.gaps).count(b",")

    def matches(self, lines: Spans, comma_counts: Indexes) -> Mask:
        """Mark the lines that fit. Their numbers of commas rule most others out cheaply."""
        fits: Mask = comma_counts == self._comma_count
        if self._skipped:
            fits = comma_counts >= self._comma_count
        fits[fits.copy()] = lines[fits].packed().matches(self._pattern)
        return fits

    def scalars(self, indexes: Sequence[int], lines: Spans, marks: Punctuation) -> list[Spans]:
        """Return the scalars with these indexes, from lines that fit."""
        gaps = self.shape.gaps
        wanted = {*indexes, *self._skipped}
        ends = {-1: lines.starts, len(gaps) - 2: lines.ends - len(gaps[-1])}
        # Adding `_commas_through` to this gives the index of the comma that follows a scalar.
        base = marks.commas.searchsorted(lines.starts)
        for index in sorted({*wanted, *(each - 1 for each in wanted)} - ends.keys()):
            if index in self._skipped:
                ends[index] = marks.array_ends(ends[index - 1] + len(gaps[index]))
                base = marks.commas.searchsorted(ends[index]) - self._commas_through[index]
            else:
                commas = marks.commas.take(base + self._commas_through[index])
                ends[index] = commas - gaps[index + 1].index(b",")
        return [Spans(lines.data, ends[at - 1] + len(gaps[at]), ends[at]) for at in indexes]


def _pattern_with_commas(commas: int) -> str:
    string = '"' + ",".join([WITHOUT_COMMAS] * (commas + 1)) + '"'
    return string if commas else _scalar_pattern(string)


def template_for(example: bytes, readers: Sequence[KeyReader] | None) -> Template | None:
    """Return the template of the example, or None if the example is not a JSON object.

    With `readers`, the arrays that none of them uses may differ from line to line.
    """
    parsed, skipped = ParsedLines([example]), []
    if parsed.shapes[0] and readers is not None and SKIPPED not in example:
        parsed = ParsedLines([_without_unused_arrays(example, parsed.shapes[0], readers)])
        skipped = [index for index, scalar in enumerate(parsed.scalars[0]) if scalar == SKIPPED]
    shape = parsed.shapes[0]
    return Template(shape, parsed.scalars[0], skipped) if shape else None


def _without_unused_arrays(line: bytes, shape: LineShape, readers: Sequence[KeyReader]) -> bytes:
    arrays = [match.span() for match in ARRAY_FINDER.finditer(line) if match["array"]]
    for start, end in reversed(arrays[:MOST_SKIPPED]):
        shorter = line[:start] + SKIPPED + line[end:]
        is_shallow = line.count(b"[", 0, start) + line.count(b"{", 0, start) < DEEPEST // 2
        if is_shallow and all(_reads_alike(reader, shape, shorter) for reader in readers):
            line = shorter
    return line


def _reads_alike(reader: KeyReader, shape: LineShape, shorter: bytes) -> bool:
    """Return whether the reader finds the same value in the line that has its arrays skipped."""
    parsed = ParsedLines([shorter])
    (new_shape,), (scalars,) = parsed.shapes, parsed.scalars
    assert new_shape
    old, new = reader.place_in(shape), reader.place_in(new_shape)
    if (old and (old.key, old.fault)) != (new and (new.key, new.fault)):
        return False
    # `@bag.5` uses the array `bag`, even if this line's array is too short to have that item.
    places = [new, *(new_shape.find(name, ANY_TYPE) for name in _outer_names(reader.name))]
    return all(scalars[index] != SKIPPED for place in places if place for index in place.indexes)


def _outer_names(name: str) -> Iterator[str]:
    return (name[:at] for at, character in enumerate(name) if character == ".")
