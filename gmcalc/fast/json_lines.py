"""Read a key's cells from a whole chunk of JSON Lines."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from gmcalc.blocks.block import Block
from gmcalc.blocks.column import Column
from gmcalc.blocks.json_lines import LineShape
from gmcalc.core import limits
from gmcalc.fast.arrays import Indexes, Mask
from gmcalc.fast.cells import LOCAL, ZONED, read_column
from gmcalc.fast.columns import ArrayColumn, GroupColumn, set_where
from gmcalc.fast.grid import Grid
from gmcalc.fast.json_templates import Punctuation, Template, template_for
from gmcalc.fast.tables import key_arrays
from gmcalc.fast.texts import Spans, Texts, concatenated
from gmcalc.plan.plan import Argument
from gmcalc.tables.json_lines.cells import FAULT, KeyReader, gaps_of, json_key
from gmcalc.tables.json_lines.parsing import ParsedLines
from gmcalc.types.text import TextType

MOST_TEMPLATES = 48
# After this many templates that few lines fit, the remaining lines are parsed one by one.
MOST_MISSES = 8
LONGEST_TEMPLATE = 2**13  # The pattern of a longer line takes too long to compile.


class SortedLines:
    """A chunk's lines, grouped by template. Lines that fit no template are parsed one by one."""

    def __init__(self, chunk: bytes, readers: Sequence[KeyReader] | None = None) -> None:
        """With `readers`, a line's shape may show an array that they don't use as one scalar."""
        self.grid = grid = Grid(chunk, b"", 1)
        self.punctuation = Punctuation(grid.data)
        self.templates: list[tuple[Template, Indexes]] = []
        self.other_rows = self._match_templates(grid.cells(0), readers)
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

    def _match_templates(self, lines: Spans, readers: Sequence[KeyReader] | None) -> Indexes:
        """Fill in `templates`, and return the rows that fit none of them."""
        is_left, misses = np.ones(len(lines), bool), 0
        comma_counts = self.punctuation.comma_counts(lines)
        is_candidate = (lines.starts < lines.ends) & (lines.ends - lines.starts < LONGEST_TEMPLATE)
        while misses < MOST_MISSES and len(self.templates) < MOST_TEMPLATES:
            rows = np.flatnonzero(is_left & is_candidate)
            if len(rows) <= limits.FEW_ROWS:
                break
            chosen = rows[len(rows) // 2]
            is_candidate[chosen] = False
            fitting = rows[:0]
            if template := template_for(lines.at(chosen), readers):
                fitting = rows[template.matches(lines[rows], comma_counts[rows])]
                self.templates.append((template, fitting))
                is_left[fitting] = False
            if len(fitting) <= limits.FEW_ROWS:
                misses += 1
        return np.flatnonzero(is_left)


# These strings mean the same without their quotes, since they have no escapes or digit groups.
PLAIN_TEXT = r'"[^\\]*"'
PLAIN_VALUE = rf'"(?:[(\[{{<][^\\]*[^\\0-9]|[^\\, ]*|[^\\,]*:[^\\,]*|{LOCAL}|{ZONED})"'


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
    # The readers expect a separator on each side of a cell, as in a table.
    parted = packed.after(b"\n").spans()
    return Spans(np.append(parted.data, np.uint8(ord("\n"))), parted.starts + 1, parted.ends)


def _pieces(reader: KeyReader, lines: SortedLines) -> Iterator[tuple[Indexes, Texts]]:
    """Yield groups of rows with their cells."""
    singly = []
    for template, rows in lines.templates:
        if not (place := reader.place_in(template.shape)):
            continue
        parts = template.scalars(place.indexes, lines.grid.cells(0)[rows], lines.punctuation)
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
    """Mark the numbers, which are the only scalars in a template that end in a digit."""
    ends_in_digit: Mask = scalars.bytes_at(scalars.ends - 1) - ord("0") <= 9
    return ends_in_digit


def _vectors(parts: Sequence[Spans], gaps: Sequence[bytes]) -> Texts:
    pieces = [Texts.of([gaps[0]])]
    for part, gap in zip(parts, gaps[1:], strict=True):
        pieces += part.packed().texts(), Texts.of([gap])
    return concatenated(pieces, len(parts[0])).texts()


def _contents(reader: KeyReader, cells: Spans) -> Spans:
    """Return the cells without their quotes. A cell that needs the row lane is left empty."""
    first = cells.bytes_at(cells.starts)
    is_string = first == ord('"')
    is_plain = ~is_string & (first != FAULT[0]) & (first != ord("n"))
    if is_string.any() and reader.string_mark.decimal == ".":
        is_plain |= cells.packed().matches(
            PLAIN_TEXT if isinstance(reader.type, TextType) else PLAIN_VALUE
        )
    margin = np.where(is_string, 1, 0)
    starts = cells.starts + margin
    return Spans(cells.data, starts, np.where(is_plain, cells.ends - margin, starts))
