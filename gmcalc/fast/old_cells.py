"""Compare results with the cells that `--replace` would overwrite."""

from typing import cast

import numpy as np

from gmcalc.blocks.block import Block
from gmcalc.blocks.rowsets import RowSet
from gmcalc.fast.columns import set_where
from gmcalc.fast.grid import Grid
from gmcalc.fast.numerals import plain_numbers
from gmcalc.fast.texts import Spans
from gmcalc.output.selection import OutputColumn
from gmcalc.types.text import TextType
from gmcalc.types.truths import TruthType

SURELY_CHANGED = 1e-13  # A relative change of this size always shows in 15 digits.


def odd_cells(block: Block, index: int, mark: str) -> RowSet:
    """Return the rows whose cell in this column is neither empty nor a plain number."""
    cells = _cells(block, index)
    return block.rows & set_where(~plain_numbers(cells, mark)[1] & (cells.starts < cells.ends))


def compared(
    block: Block, output: OutputColumn, index: int, mark: str, rounds: bool
) -> tuple[RowSet, RowSet]:
    """Return the rows whose cell keeps its value, and those that the row lane must judge."""
    column, cells = block.columns[output.value], _cells(block, index)
    rows = block.rows & ~column.absent & set_where(cells.starts < cells.ends)
    if not rows or column.values is None or isinstance(output.type, TextType):
        return 0, rows
    new = column.values if output.component is None else column.values[output.component]
    if isinstance(output.type, TruthType):
        is_true, is_false = map(cells.packed().matches, ("(?i)true|1", "(?i)false|0"))
        is_same, is_decided = np.where(new, is_true, is_false), is_true | is_false
        return rows & set_where(is_same), rows & ~set_where(is_decided)
    old, is_plain = plain_numbers(cells, mark)
    if rounds:
        return 0, rows & ~set_where(is_plain)
    is_same = is_plain & (old == new)
    is_changed = is_plain & (np.abs(new - old) > SURELY_CHANGED * np.abs(old))
    return rows & set_where(is_same), rows & ~set_where(is_same | is_changed)


def _cells(block: Block, index: int) -> Spans:
    grid = cast(Grid, block.text)
    return grid.contents(grid.cells(index))
