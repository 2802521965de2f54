"""The stage that numbers the rows of data, so that each draws its own random numbers."""

from gmcalc.blocks.block import Block
from gmcalc.blocks.column import Column
from gmcalc.blocks.rowsets import in_order
from gmcalc.engine.stage import Stage, Task


class NumberRows(Stage):
    in_order = True

    def __init__(self, task: Task) -> None:
        self._task = task
        self._next = 0

    def apply(self, block: Block) -> Block:
        first = self._next
        self._next += block.rows.bit_count()
        return self._task.done(block, [_numbers(block, first)])


def _numbers(block: Block, first: int) -> Column:
    if block.in_arrays:
        from gmcalc.fast.columns import ArrayColumn, mask_of

        return ArrayColumn(mask_of(block.rows, block.count).cumsum(dtype=float) + (first - 1))
    numbers = [0.0] * block.count
    for number, row in enumerate(in_order(block.rows), first):
        numbers[row] = float(number)
    return Column(numbers)
