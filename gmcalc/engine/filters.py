"""The stages that drop rows: `--where`, `--until`, and the check of vector sizes."""

from dataclasses import replace

from gmcalc.blocks.block import Block, rows_by_size
from gmcalc.blocks.column import absent_from
from gmcalc.blocks.diagnostic import ON_SIZES, Diagnostic
from gmcalc.blocks.rowsets import RowSet, first_of, rows_before, union
from gmcalc.core.errors import InputError
from gmcalc.core.severities import BAD, FATAL
from gmcalc.engine.stage import Stage
from gmcalc.plan.plan import Argument, Plan


def filter_stages(plan: Plan) -> list[Stage]:
    stages: list[Stage] = [Until(plan.until)] if plan.until else []
    return [*stages, Where(plan.where)] if plan.where else stages


class Until(Stage):
    in_order = True

    def __init__(self, condition: Argument) -> None:
        self._condition = condition
        self._has_stopped = False

    def apply(self, block: Block) -> Block:
        if self._has_stopped:  # This block was read before the condition became true.
            return replace(block, rows=0, blank=0)
        if not (true := block.columns[self._condition].true_rows(block.rows, block.count)):
            return block
        self._has_stopped = True
        last, text = first_of(true), block.text
        # A table's row comes once for each value of a list, and all of those are kept.
        while text and last + 1 < block.count and text.line_of(last + 1) == text.line_of(last):
            last += 1
        kept = rows_before(last + 1)
        return replace(block, rows=block.rows & kept, blank=block.blank & kept, is_last=True)


class Where(Stage):
    def __init__(self, condition: Argument) -> None:
        self._condition = condition

    def apply(self, block: Block) -> Block:
        column = block.columns[self._condition].settled(block.rows)
        # A row whose condition has an error is kept, so that the error policy handles it.
        kept = column.true_rows(block.rows, block.count)
        kept |= column.rows_that_are(BAD) | column.rows_that_are(FATAL)
        return replace(block, rows=kept, left_out=block.rows & ~kept)


class CheckSizes(Stage):
    """This stage attaches size errors to the inputs, so they reach every result that uses them."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan

    def apply(self, block: Block) -> Block:
        inputs, diagnostics = self._plan.inputs, []
        columns = [block.columns[each] for each in inputs]
        for rows in rows_by_size(block, columns, block.rows & ~absent_from(columns)).values():
            examples = [column.take([first_of(rows)])[0] for column in columns]
            try:
                self._plan.output_sizes(dict(zip(inputs, examples, strict=True)))
            except InputError as error:
                diagnostics.append(_diagnostic(rows, str(error)))
        if not diagnostics:
            return block
        bad = union(diagnostic.rows for diagnostic in diagnostics)
        refused = [column.without(bad, [*column.diagnostics, *diagnostics]) for column in columns]
        return block.adding(dict(zip(inputs, refused, strict=True)))


def _diagnostic(rows: RowSet, message: str) -> Diagnostic:
    return Diagnostic(BAD, rows, (ON_SIZES,), lambda row: message)
