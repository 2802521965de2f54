"""Reading a key's cells from a whole chunk of JSON Lines."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate

import numpy as np

from gmcalc.blocks.block import Block
from gmcalc.blocks.column import Column
from gmcalc.blocks.json_lines import LineShape
from gmcalc.core import limits
from gmcalc.fast.arrays import Indexes, Mask
from gmcalc.fast.cells import read_column
from gmcalc.fast.columns import ArrayColumn, GroupColumn, set_where
from gmcalc.fast.grid import Grid
from gmcalc.fast.tables import key_arrays
from gmcalc.fast.texts import Spans, Texts, as_pattern, joined
from gmcalc.plan.plan import Argument
from gmcalc.tables.json_lines.cells import FAULT, KeyReader, gaps_of, json_key
from gmcalc.tables.json_lines.parsing import ParsedLines

MOST_TEMPLATES = 48
MOST_MISSES = 8  # templates that few lines fit, before the rest are parsed one by one
LONGEST_TEMPLATE = 2**13  # beyond this, its pattern takes too long to compile
NUMBER = r"-?(?:0|[1-9][0-9]*)(?:\.[0-9]+)?(?:[eE][-+]?[0-9]+)?"
WITHOUT_COMMAS = r'(?:[^"\\,\x00-\x1f]|\\["\\/bfnrt]|\\u[0-9a-fA-F]{4})*'


class Template:
    """Lines of one shape with as many commas in each string, so that commas locate the scalars."""

    def __init__(self, shape: LineShape, scalars: Sequence[bytes], lines: Spans) -> None:
        """`fits` says which of the lines are such."""
        self.shape = shape
        commas = [scalar.count(b",") for scalar in scalars]
        between = [*map(_scalar_pattern, commas), ""]
        pairs = zip(shape.gaps, between, strict=True)
        pattern = "".join(as_pattern(gap) + scalar for gap, scalar in pairs)
        self.fits = lines.packed().matches(pattern)
        self._lines = lines[self.fits]
        steps = (gap.count(b",") + count for gap, count in zip(shape.gaps, commas, strict=False))
        self._commas_through = list(accumulate(steps))

    def scalars(self, indexes: Sequence[int], commas: Indexes) -> list[Spans]:
        """`commas` are all those of the chunk."""
        lines, gaps = self._lines, self.shape.gaps
        first_comma = commas.searchsorted(lines.starts)

        def end_of(index: int) -> Indexes:
            if index < 0:
                return lines.starts
            if index == len(gaps) - 2:
                return lines.ends - len(gaps[-1])
            next_comma: Indexes = commas.take(first_comma + self._commas_through[index])
            return next_comma - gaps[index + 1].index(b",")

        return [Spans(lines.data, end_of(i - 1) + len(gaps[i]), end_of(i)) for i in indexes]


def _scalar_pattern(commas: int) -> str:
    string = '"' + ",".join([WITHOUT_COMMAS] * (commas + 1)) + '"'
    return string if commas else f"(?:{NUMBER}|{string}|true|false|null|NaN)"


class SortedLines:
    """A chunk's lines: those of each template, and the others, which are parsed one by one."""

    def __init__(self, chunk: bytes) -> None:
        self.grid = grid = Grid(chunk, b"", 1)
        self.commas: Indexes = np.flatnonzero(grid.data == ord(","))
        self.templates: list[tuple[Template, Indexes]] = []
        self.other_rows = self._sort(grid.cells(0))
        self.others = self.parsed(self.other_rows)

        shapes = np.full(len(grid), None)
        for template, rows in self.templates:
            shapes[rows] = template.shape
        shapes[self.other_rows] = self.others.shapes
        self.shapes: list[LineShape | None] = shapes.tolist()
        self.faults = {int(self.other_rows[at]): fault for at, fault in self.others.faults.items()}
        self.is_blank = np.zeros(len(grid), bool)
        self.is_blank[self.other_rows[self.others.blank]] = True

    def parsed(self, rows: Indexes) -> ParsedLines:
        return ParsedLines(self.grid.take(rows.tolist()).raws)

    def block(self, columns: Mapping[Argument, Column]) -> Block:
        grid, blank = self.grid, set_where(self.is_blank)
        return Block(len(grid), columns, text=grid, blank=blank, new_column=ArrayColumn)

    def _sort(self, lines: Spans) -> Indexes:
        """Gives the rows that are left."""
        is_left, misses = np.ones(len(lines), bool), 0
        is_candidate = (lines.starts < lines.ends) & (lines.ends - lines.starts < LONGEST_TEMPLATE)
        while misses < MOST_MISSES and len(self.templates) < MOST_TEMPLATES:
            rows = np.flatnonzero(is_left & is_candidate)
            if len(rows) <= limits.FEW_ROWS:
                break
            chosen = rows[len(rows) // 2]
            is_candidate[chosen] = False
            example, fitting = ParsedLines([lines.at(chosen)]), rows[:0]
            if shape := example.shapes[0]:
                template = Template(shape, example.scalars[0], lines[rows])
                fitting = rows[template.fits]
                self.templates.append((template, fitting))
                is_left[fitting] = False
            if len(fitting) <= limits.FEW_ROWS:
                misses += 1
        return np.flatnonzero(is_left)


# The strings that mean the same without their quotes: no escapes, and no digit groups.
PLAIN_TEXT = r'"[^\\]*"'
PLAIN_VALUE = r'"(?:[(\[{<][^\\]*[^\\0-9]|[^\\, ]*|[^\\,]*:[^\\,]*)"'


def read_key(reader: KeyReader, lines: SortedLines) -> Column:
    cells, wanted = _cells(reader, lines), ~lines.is_blank
    wanted[list(lines.faults)] = False
    return read_column(reader, cells, _contents(reader, cells), wanted)


def groups_in(lines: SortedLines, readers: Sequence[KeyReader]) -> GroupColumn:
    columns = (_cells(reader, lines) for reader in readers)
    return key_arrays(columns, [reader.heading for reader in readers], json_key, ~lines.is_blank)


def _cells(reader: KeyReader, lines: SortedLines) -> Spans:
    count = len(lines.grid)
    cells = Texts.of([b""])
    for rows, texts in _pieces(reader, lines):
        cells = cells.patched(rows, texts, count)
    packed = Texts(cells.data, cells.bounds, np.broadcast_to(cells.picks, count)).packed()
    # The readers count on a separator on each side of a cell, as in a table.
    parted = packed.after(b"\n")
    offsets = parted.offsets.astype(np.intp)
    return Spans(np.append(parted.data, np.uint8(ord("\n"))), offsets[:-1] + 1, offsets[1:])


def _pieces(reader: KeyReader, lines: SortedLines) -> Iterator[tuple[Indexes, Texts]]:
    """Some rows at a time, with their cells."""
    singly = []
    for template, rows in lines.templates:
        if not (place := reader.place_in(template.shape)):
            continue
        parts = template.scalars(place.indexes, lines.commas)
        if place.fault:
            yield rows, Texts.of([FAULT + place.fault.encode()])
        elif not place.is_vector:
            yield rows, parts[0].packed().texts()
        else:
            is_plain = np.logical_and.reduce(list(map(_is_numeral, parts)))
            singly.append(rows[~is_plain])
            if is_plain.any():
                yield rows[is_plain], _vectors([part[is_plain] for part in parts], gaps_of(place))
    yield lines.other_rows, _texts(reader.cells_in(lines.others))
    if singly:
        rows = np.sort(np.concatenate(singly))
        yield rows, _texts(reader.cells_in(lines.parsed(rows)))


def _texts(cells: Sequence[bytes]) -> Texts:
    return Texts.of(cells, np.arange(len(cells)))


def _is_numeral(scalars: Spans) -> Mask:
    """Of the scalars that a template matches, only a number ends in a digit."""
    ends_in_digit: Mask = scalars.bytes_at(scalars.ends - 1) - ord("0") <= 9
    return ends_in_digit


def _vectors(parts: Sequence[Spans], gaps: Sequence[bytes]) -> Texts:
    pieces = [Texts.of([gaps[0]])]
    for part, gap in zip(parts, gaps[1:], strict=True):
        pieces += part.packed().texts(), Texts.of([gap])
    lengths = np.sum([part.ends - part.starts for part in parts], axis=0) + sum(map(len, gaps))
    data, ends = np.frombuffer(joined(pieces, len(lengths)), np.uint8), np.cumsum(lengths)
    return Texts.between(data, ends - lengths, ends)


def _contents(reader: KeyReader, cells: Spans) -> Spans:
    """The cells without their quotes. Those that only the reader can judge are left empty."""
    first = cells.bytes_at(cells.starts)
    is_string = first == ord('"')
    is_plain = ~is_string & (first != FAULT[0]) & (first != ord("n"))
    if is_string.any() and reader.string_mark.decimal == ".":
        is_plain |= cells.packed().matches(PLAIN_TEXT if reader.kind.is_text else PLAIN_VALUE)
    margin = np.where(is_string, 1, 0)
    starts = cells.starts + margin
    return Spans(cells.data, starts, np.where(is_plain, cells.ends - margin, starts))
