"""The stage that numbers the rows of data, so that each draws its own random numbers."""

from gmcalc.blocks.block import Block
from gmcalc.blocks.rowsets import in_order
from gmcalc.engine.stage import Stage, Task


class NumberRows(Stage):
    in_order = True

    def __init__(self, task: Task) -> None:
        self._task = task
        self._next = 0

    def apply(self, block: Block) -> Block:
        rows, first = in_order(block.rows), self._next
        self._next += len(rows)
        numbers = list(map(float, range(first, self._next)))
        return self._task.done(block, [block.column_with(rows, numbers)])
