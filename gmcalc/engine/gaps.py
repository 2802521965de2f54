"""The stage that fills what is empty: with the start of `prev`, or with NaN for `nan_to_zero`."""

from __future__ import annotations

from gmcalc.blocks import BAD, FATAL, WARNING
from gmcalc.core.values.numbers import NAN
from gmcalc.engine import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gmcalc.blocks import Block
    from gmcalc.engine import Task
    from gmcalc.plan import Plan


def new_stage(task: Task, plan: Plan) -> Stage:
    return Fill(task)


class Fill(Stage):
    def __init__(self, task: Task) -> None:
        self._task = task
        self._size = task.size()

    def apply(self, block: Block) -> Block:
        column, *given = map(block.column_of, self._task.arguments)
        filler = given[0] if given else block.constant(NAN)
        gaps = column.absent & ~column.rows_that_are(BAD) & ~column.rows_that_are(FATAL)
        remarks = [each for each in column.remarks if each.sort in (BAD, FATAL, WARNING)]
        filled = column.spread(self._size).with_rows_of(
            filler.spread(self._size), gaps, block.count
        )
        return self._task.done(block, [filled.with_remarks([*remarks, *filler.remarks_in(gaps)])])
