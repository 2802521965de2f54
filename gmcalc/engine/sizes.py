"""The stage that refuses rows whose vectors don't fit an expression, before any of it is run.

Otherwise a part that has no answer could hide a mistake in a later part.
"""

from __future__ import annotations

from gmcalc.blocks import BAD, ON_SIZES, absent_from
from gmcalc.blocks.remarks import Remark
from gmcalc.blocks.rowsets import RowSet, first_of, union
from gmcalc.blocks.sizes import rows_by_size
from gmcalc.core.errors import InputError
from gmcalc.engine import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gmcalc.blocks import Block
    from gmcalc.plan import Plan


class CheckSizes(Stage):
    """Its remarks go with the inputs, and so with all that is made of them."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan

    def apply(self, block: Block) -> Block:
        inputs, remarks = self._plan.inputs, []
        columns = [block.columns[each] for each in inputs]
        for rows in rows_by_size(block, columns, block.rows & ~absent_from(columns)).values():
            examples = [column.take([first_of(rows)])[0] for column in columns]
            try:
                self._plan.output_sizes(dict(zip(inputs, examples, strict=True)))
            except InputError as error:
                remarks.append(_remark(rows, str(error)))
        if not remarks:
            return block
        bad = union(remark.rows for remark in remarks)
        refused = [column.without(bad, [*column.remarks, *remarks]) for column in columns]
        return block.adding(dict(zip(inputs, refused, strict=True)))


def _remark(rows: RowSet, message: str) -> Remark:
    return Remark(BAD, rows, (ON_SIZES,), lambda row: message)
