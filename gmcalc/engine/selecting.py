"""The stages that take each row's value from one of two columns: a choice, and filling gaps."""

from gmcalc.blocks.block import Block
from gmcalc.core.severities import BAD, EMPTY, FATAL, MISSING, UNANSWERED, WARNING
from gmcalc.engine.stage import Stage, Task
from gmcalc.plan.row_operations import FillGaps
from gmcalc.values.numbers import NAN


class Fill(Stage):
    def __init__(self, task: Task) -> None:
        assert isinstance(task.operation, FillGaps)
        self._only_unanswered = task.operation.only_unanswered
        self._task = task
        self._size = task.size()

    def apply(self, block: Block) -> Block:
        column, *given = map(block.column_of, self._task.arguments)
        filler = given[0] if given else block.constant(NAN)
        gaps = column.absent & ~column.rows_that_are(BAD) & ~column.rows_that_are(FATAL)
        kept = {BAD, FATAL, WARNING}
        if self._only_unanswered:
            gaps &= column.settled(block.rows).rows_that_are(UNANSWERED)
            kept |= {MISSING, EMPTY}
        diagnostics = [each for each in column.diagnostics if each.severity in kept]
        filled = column.spread(self._size).with_rows_of(
            filler.spread(self._size), gaps, block.count
        )
        return self._task.done(
            block, [filled.with_diagnostics([*diagnostics, *filler.diagnostics_in(gaps)])]
        )


class ChooseRows(Stage):
    def __init__(self, task: Task) -> None:
        self._task = task
        self._size = task.size()

    def apply(self, block: Block) -> Block:
        condition, first, second = map(block.column_of, self._task.arguments)
        true = condition.true_rows(block.rows, block.count)
        false = block.rows & ~condition.absent & ~true
        chosen = second.spread(self._size).with_rows_of(first.spread(self._size), true, block.count)
        diagnostics = [
            *condition.diagnostics,
            *first.diagnostics_in(true),
            *second.diagnostics_in(false),
        ]
        return self._task.done(block, [chosen.without(condition.absent, diagnostics)])
