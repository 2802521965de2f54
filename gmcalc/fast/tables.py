"""Read a chunk of a table, or of lines, as a block of arrays."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from gmcalc.blocks.block import Block
from gmcalc.blocks.column import Column, absent_from, diagnostics_on
from gmcalc.blocks.cutting import SPACES, empty_cell
from gmcalc.blocks.rowsets import in_order, union
from gmcalc.fast.arrays import Mask
from gmcalc.fast.cells import read_column
from gmcalc.fast.columns import ArrayColumn, GroupColumn, mask_of, set_where
from gmcalc.fast.grid import Grid, SpacedGrid
from gmcalc.fast.texts import Spans
from gmcalc.plan.plan import Argument, Input
from gmcalc.tables.cells import CellReader
from gmcalc.tables.delimited.binding import Binding
from gmcalc.tables.group_keys import empty_key_warnings, table_key
from gmcalc.types.text import TextType


def key_arrays(
    columns: Iterable[Spans], headings: Iterable[str], key_of: Callable[[bytes], bytes], rows: Mask
) -> GroupColumn:
    """Return what `key_column` does, for the marked rows. At least one row must be marked."""
    numbers, parts, empty = np.flatnonzero(rows), [], []
    for cells in columns:
        spellings, spelled = (cells if rows.all() else cells[numbers]).packed().distinct()
        places: dict[bytes, int] = {}
        codes = np.array([places.setdefault(key_of(cell), len(places)) for cell in spellings])
        which = codes.take(spelled)
        parts.append((list(places), which))
        is_empty = np.zeros(len(rows), bool)
        if b"" in places:
            is_empty[numbers] = which == places[b""]
        empty.append(set_where(is_empty))
    return GroupColumn.of_parts(parts, numbers, len(rows), empty_key_warnings(empty, headings))


def table_block(
    chunk: bytes,
    separator: bytes,
    width: int,
    binding: Binding,
    block_of: Callable[..., Block],
) -> Block:
    grid = (SpacedGrid if separator == SPACES else Grid)(chunk, separator, width)
    blank = grid.blank_rows()
    too_long = grid.too_long_rows() & ~blank
    cells = []
    for reader in binding.readers:
        written = grid.cells(reader.index)
        if isinstance(reader.type, TextType) and (word := empty_cell(separator)):
            is_empty = written.packed().matches(word.decode())
            written = Spans(
                grid.data, written.starts, np.where(is_empty, written.starts, written.ends)
            )
        cells.append(read_column(reader, written, grid.contents(written), ~(blank | too_long)))
    block = block_of(grid, cells, set_where(blank), set_where(too_long), _assembled)
    if (group := binding.plan.group) and binding.keys and block.rows:
        keys, rows = binding.keys, mask_of(block.rows, block.count)
        groups = key_arrays(
            map(grid.cells, keys), keys.values(), partial(table_key, separator), rows
        )
        block = block.adding({group: groups})
    return replace(block, new_column=ArrayColumn)


def lines_block(chunk: bytes, reader: CellReader, inputs: Sequence[Input], is_whole: bool) -> Block:
    """Read one value a line. Unless `is_whole`, that value is a tuple with a part per input."""
    grid = Grid(chunk, b"", 1)
    written = grid.cells(0)
    contents = written if isinstance(reader.type, TextType) else grid.contents(written)
    lines = read_column(reader, written, contents, np.ones(len(grid), bool))
    columns: dict[Argument, Column] = {inputs[0]: lines}
    for index, each in () if is_whole else enumerate(inputs):
        values = None if lines.values is None else lines.values[index]
        odd = {row: line[index] for row, line in lines.odd.items()}
        columns[each] = ArrayColumn(values, lines.absent, lines.diagnostics, odd)
    return Block(len(grid), columns, text=grid, new_column=ArrayColumn, sizes_vary=True)


def _assembled(build: Callable[[Sequence[Any]], object], parts: Sequence[Column]) -> Column:
    absent = absent_from(parts)
    rows = in_order(union(part.odd_rows for part in parts) & ~absent)
    odd = map(build, zip(*[part.take(rows) for part in parts], strict=True))
    arrays = [part.values for part in parts]
    values = None if any(each is None for each in arrays) else build(arrays)
    return ArrayColumn(values, absent, diagnostics_on(parts), dict(zip(rows, odd, strict=True)))
