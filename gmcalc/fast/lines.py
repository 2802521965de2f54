"""Join a block's results and the input's own text into lines."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import cast

import numpy as np

from gmcalc.blocks.block import Block
from gmcalc.blocks.column import Column
from gmcalc.blocks.cutting import empty_cell
from gmcalc.blocks.records import Records
from gmcalc.blocks.rowsets import RowSet, rows_before
from gmcalc.core.severities import UNANSWERED
from gmcalc.fast.arrays import Indexes, Mask
from gmcalc.fast.columns import mask_of, set_where
from gmcalc.fast.formatting import column_texts
from gmcalc.fast.grid import Grid
from gmcalc.fast.texts import Spans, Texts, joined
from gmcalc.output.text.layouts import NUMBER, WHOLE, Layout, Slot


def value_parts(
    column: Column,
    rows: RowSet,
    count: int,
    layout: Layout,
    empty: Layout,
    encode: Callable[[str], bytes],
) -> list[Texts]:
    """Return the column's text in these rows, as pieces that are empty in all other rows."""
    present, parts = rows & ~column.absent, []
    for slot in layout.slots if present else ():
        parts += _slot_parts(slot, slot.part_of(column.values), mask_of(present, count), encode)
    unanswered = rows & column.rows_that_are(UNANSWERED)
    endings = [
        (layout.after, present),
        (empty.unanswered, unanswered),
        (empty.missing, rows & column.absent & ~unanswered),
    ]
    if endings := [(text, where) for text, where in endings if text and where]:
        which = np.full(count, -1, np.int32)
        for index, (_, where) in enumerate(endings):
            which[mask_of(where, count)] = index
        parts.append(Texts.of([encode(text) for text, _ in endings], which))
    return parts


def _slot_parts(
    slot: Slot, values: np.ndarray, rows: Mask, encode: Callable[[str], bytes]
) -> list[Texts]:
    parts = []
    shown = rows & ~np.isnan(values) if slot.style.form in (NUMBER, WHOLE) else rows
    # `column_texts` writes a separator of one character itself.
    before = "" if len(slot.before) == 1 else slot.before
    if before or (slot.blank and (rows & ~shown).any()):
        texts = Texts.of([encode(slot.blank), encode(before)], shown.astype(np.int32))
        parts.append(texts.only(rows))
    if shown.any():
        parts.append(column_texts(values, shown, slot, encode).only(shown))
    return parts


def block_lines(
    block: Block, parts: list[Texts], singly: RowSet, lines: Sequence[bytes]
) -> memoryview:
    """Join the parts into lines. The rows in `singly` take their text from `lines` instead."""
    in_bulk = (block.rows | block.blank) & ~singly
    if in_bulk != rows_before(block.count):
        kept = mask_of(in_bulk, block.count)
        parts = [part.only(kept) for part in parts]
    if singly:
        rows = np.flatnonzero(mask_of(singly, block.count))
        parts[-1] = parts[-1].patched(rows, Texts.of(lines, np.arange(len(rows))), block.count)
    return joined(parts, block.count)


def constant(text: bytes, block: Block) -> list[Texts]:
    return [Texts.of([text]).only(mask_of(block.rows, block.count))] if text else []


def verbatim(block: Block, results: list[Texts]) -> list[Texts]:
    """Return the input's rows with the results inserted. Short rows are padded first."""
    grid = cast(Grid, block.text)
    cut = Texts.between(grid.data, grid.starts, grid.ends_under_header())
    bounds = np.append(cut.bounds, np.int32(len(grid.data)))
    row, rest = Texts(grid.data, bounds, cut.picks), Texts(grid.data, bounds, cut.picks + 1)
    if grid.shortest >= grid.width:
        return [row, *results, rest]
    lacking = np.where(mask_of(block.rows, block.count), grid.width - grid.counts, 0)
    padding = _repeated(grid.separator + empty_cell(grid.separator), np.maximum(lacking, 0))
    return [row, padding, *results, rest]


def rewritten_ends(block: Block, blank_lines: Callable[[Records], list[bytes]]) -> list[Texts]:
    """Return each row's line end, or the whole line for a row that only passes through."""
    grid = cast(Grid, block.text)
    endings = Texts.between(grid.data, grid.ends, grid.stops)
    if not block.blank:
        return [endings]
    rows = np.flatnonzero(mask_of(block.blank, block.count))
    wholes, which = Spans(grid.data, grid.starts, grid.stops)[rows].packed().distinct()
    lines = blank_lines(Records(wholes, grid.separator, grid.width))
    return [endings.patched(rows, Texts.of(lines, which), block.count)]


def _repeated(text: bytes, counts: Indexes) -> Texts:
    distinct = np.flatnonzero(np.bincount(counts))
    return Texts.of([text * int(count) for count in distinct], distinct.searchsorted(counts))


def long_rows(block: Block) -> RowSet:
    grid = cast(Grid, block.text)
    return block.rows & set_where(grid.counts > grid.width)


def escaped_cells(
    block: Block, openings: Sequence[bytes], escaped: Callable[[bytes], bytes]
) -> list[Texts]:
    grid = cast(Grid, block.text)
    parts: list[Texts] = []
    # Beyond the longest row every cell is empty.
    for column, opening in enumerate(openings[: grid.longest]):
        parts += Texts.of([opening]), _escaped(grid, grid.cells(column), escaped)
    if rest := b"".join(openings[grid.longest :]):
        parts.append(Texts.of([rest]))
    rows = mask_of(block.rows, block.count)
    return [part.only(rows) for part in parts]


def _escaped(grid: Grid, written: Spans, escaped: Callable[[bytes], bytes]) -> Texts:
    cells = grid.contents(written)
    packed = cells.packed()
    first, last = cells.bytes_at(cells.starts), cells.bytes_at(cells.ends - 1)
    special = (first == ord(" ")) | (last == ord(" "))
    special[packed.rows_with(_needs_escaping(escaped).take(packed.data))] = True
    rows = np.flatnonzero(special)
    if not len(rows):
        return packed.texts()
    distinct, which = written[rows].packed().distinct()
    return packed.texts().patched(rows, Texts.of(list(map(escaped, distinct)), which), len(cells))


@cache
def _needs_escaping(escaped: Callable[[bytes], bytes]) -> Mask:
    cells = [b"a%ca" % byte for byte in range(256)]
    return np.array([b'"' in cell or escaped(cell) != cell for cell in cells])


def short_rows(block: Block, cells: int) -> RowSet:
    return block.rows & set_where(cast(Grid, block.text).counts < cells)


def replaced(block: Block, new: dict[int, list[Texts]]) -> list[Texts]:
    """Return the rows with new text in some columns. Where that is empty, the old cell stays."""
    grid = cast(Grid, block.text)
    parts: list[Texts] = []
    done = grid.starts
    for index in sorted(new):
        cells, has_text = grid.cells(index), np.zeros(block.count, bool)
        for piece in new[index]:
            has_text |= np.diff(piece.bounds).take(piece.picks) > 0
        parts += (
            Texts.between(grid.data, done, np.where(has_text, cells.starts, cells.ends)),
            *new[index],
        )
        done = cells.ends
    return [*parts, Texts.between(grid.data, done, grid.stops)]


def inside_objects(block: Block, before: bytes, results: list[Texts]) -> list[Texts]:
    """Return the JSON lines with the results after their last members."""
    grid, rows = cast(Grid, block.text), mask_of(block.rows, block.count)
    lengths = {shape: shape.closing_length if shape else 0 for shape in set(block.shapes)}
    cuts = grid.ends - np.fromiter(map(lengths.get, block.shapes), np.intp, block.count)
    members = Texts.between(grid.data, grid.starts, cuts)
    comma = Texts.of([b", "]).only(rows & (grid.data.take(cuts - 1) != ord("{")))
    if before:
        closing = Texts.between(grid.data, cuts, grid.ends).only(rows)
        return [*constant(before, block), members.only(rows), comma, *results, closing]
    return [members, comma, *results, Texts.between(grid.data, cuts, grid.stops)]
