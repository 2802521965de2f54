"""The last stage: which remarks count, and what `--on-error` and `--strict` make of them."""

from __future__ import annotations

from gmcalc.blocks import BAD, EMPTY, FATAL, MISSING, UNANSWERED, WARNING
from gmcalc.blocks.rowsets import union
from gmcalc.core.checks import RECURRING
from gmcalc.engine import Report, Stage
from gmcalc.engine.previous import AFTER_GAP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from gmcalc.blocks import Block, Column
    from gmcalc.blocks.remarks import Remark
    from gmcalc.plan import Argument, Plan

UNCHECKED = "there is no answer, so the row can't be checked"


class ErrorPolicy(Stage):
    """It leaves a `Report` with the block."""

    def __init__(
        self,
        plan: Plan,
        on_error: str = "stop",
        strict: bool = False,
        refusals: Callable[[Block], list[Remark]] = lambda block: [],
        needs_answers: bool = False,
    ) -> None:
        """`refusals` finds the rows that can't be printed.

        With `needs_answers`, a row whose truth has no answer fails its check, and is reported.
        """
        self._needs_answers = needs_answers
        self._values = plan.checked_values()
        self._where = plan.where
        self._group = plan.group if plan.is_summarised else None
        self._truths = [
            each.value
            for each in plan.outputs
            if each.field.kind.is_truth or each.field.kind.counts_as_truth
        ]
        self._on_error = on_error
        self._strict = strict
        self._refusals = refusals

    def apply(self, block: Block) -> Block:
        if block.report:  # its rows have gone into a summary
            return block
        if remarked := [each for each in self._values if block.columns[each].remarks]:
            block = block.adding({each: self._settled(block, each) for each in remarked})
        remarks = [remark for each in remarked for remark in block.columns[each].remarks]
        if self._group and block.rows:
            remarks += block.columns[self._group].remarks_in(block.rows)
        if self._needs_answers:
            remarks += _unchecked_warnings([block.columns[each] for each in self._truths])
        remarks.sort(key=lambda remark: remark.order)
        warnings = [remark for remark in remarks if remark.sort in (MISSING, WARNING)]
        # A row's fault is the first of these that it has.
        faults = [remark for remark in remarks if remark.sort in (FATAL, BAD)]
        faults += [each for each in warnings if self._strict and each.topic not in RECURRING]
        faults += self._refusals(block)

        report = Report(block.text.lines if block.text else block.count)
        if faults or warnings or block.blank_warnings:
            from gmcalc.engine.judging import judged

            block = judged(block, report, faults, warnings, self._values, self._on_error)
        report.has_false = any(self._fails(block, block.columns[each]) for each in self._truths)
        if self._needs_answers and self._truths and self._where:
            # Such a row may be one of those that were to be checked.
            report.has_false |= bool(block.columns[self._where].rows_that_are(MISSING))
        report.is_last = block.is_last
        return block.but(report=report)

    def _settled(self, block: Block, value: Argument) -> Column:
        """What a row's calculation would have done does not count if it is left out."""
        rows = block.rows | block.left_out if value is self._where else block.rows
        return block.columns[value].settled(rows)

    def _fails(self, block: Block, truths: Column) -> bool:
        """Return whether a row is false, or can't be checked. A first row's :diff is neither."""
        excused = union(
            each.rows for each in truths.remarks if each.sort == EMPTY and each.topic != AFTER_GAP
        )
        if not self._needs_answers:
            excused |= truths.rows_that_are(UNANSWERED)
        return bool(block.rows & ~excused & ~truths.true_rows(block.rows, block.count))


def _unchecked_warnings(truths: Sequence[Column]) -> list[Remark]:
    unanswered = [each for column in truths for each in column.remarks if each.sort == UNANSWERED]
    return [
        each.but(sort=WARNING, topic=UNCHECKED, message_at=lambda _: UNCHECKED)
        for each in unanswered
    ]
