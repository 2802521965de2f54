"""The stage of a choice. Both sides are worked out, but only the chosen one's remarks count."""

from __future__ import annotations

from gmcalc.engine import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gmcalc.blocks import Block
    from gmcalc.engine import Task
    from gmcalc.plan import Plan


def new_stage(task: Task, plan: Plan) -> Stage:
    return ChooseRows(task)


class ChooseRows(Stage):
    def __init__(self, task: Task) -> None:
        self._task = task
        self._size = task.size()

    def apply(self, block: Block) -> Block:
        condition, first, second = map(block.column_of, self._task.arguments)
        true = condition.true_rows(block.rows, block.count)
        false = block.rows & ~condition.absent & ~true
        chosen = second.spread(self._size).with_rows_of(first.spread(self._size), true, block.count)
        remarks = [*condition.remarks, *first.remarks_in(true), *second.remarks_in(false)]
        return self._task.done(block, [chosen.without(condition.absent, remarks)])
