"""Convert the library's NumPy arrays to a block, and a block's results to arrays."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from gmcalc.blocks.block import Block
from gmcalc.blocks.column import Column
from gmcalc.blocks.diagnostic import FROM_EMPTY_CELLS, Diagnostic
from gmcalc.core.errors import InputError
from gmcalc.core.severities import EMPTY, UNANSWERED
from gmcalc.engine.previous import AFTER_GAP
from gmcalc.fast.arrays import Mask, in_row
from gmcalc.fast.columns import ArrayColumn, mask_of, set_where
from gmcalc.plan.plan import Argument, Input, Plan
from gmcalc.types.text import TextType
from gmcalc.types.type import Meaning
from gmcalc.values.items import Items


def array_block(
    values: Mapping[Input, object], missing: Mapping[Argument, Mask], rows: int
) -> Block:
    columns: dict[Argument, Column] = {}
    for each, value in values.items():
        absent = set_where(missing[each]) if each in missing else 0
        # A NaN gives no warning, but fails an `assert`, as the row after a gap does.
        columns[each] = ArrayColumn(
            value,
            absent,
            [Diagnostic(EMPTY, absent, (FROM_EMPTY_CELLS,), lambda _: "it is NaN", AFTER_GAP)],
        )
    return Block(rows, columns, new_column=ArrayColumn)


def output_sizes(plan: Plan, values: Mapping[Input, object], rows: int) -> list[int]:
    """Return the outputs' sizes. Only the first row is used, to keep error messages readable."""
    examples = {each: in_row(value, 0) if rows else value for each, value in values.items()}
    try:
        return plan.output_sizes(examples)
    except InputError as error:
        raise InputError(str(error)) from None  # Only the public class can be pickled.


def result_arrays(plan: Plan, block: Block, sizes: list[int]) -> dict[str, Any]:
    """Return an array for each field. A row without a result holds NaN, False or empty text."""
    arrays = {}
    for output, size in zip(plan.outputs, sizes, strict=True):
        type_, column = output.field.type, block.columns[output.value]
        if output.field.is_list:
            arrays[output.field.name] = _rows_of_lists(column.take(range(block.count)))
            continue
        empty: Any = np.nan if type_.is_numeric else "" if isinstance(type_, TextType) else False
        parts = _parts(column, size, block.count, empty)
        if type_.meaning is Meaning.LIST_LENGTH:
            empty = np.where(mask_of(column.rows_that_are(UNANSWERED), block.count), 0.0, empty)
        absent = mask_of(column.absent, block.count)
        parts = [
            np.where(absent, empty, part + 0.0 if type_.is_numeric else part) for part in parts
        ]
        arrays[output.field.name] = np.stack(parts, axis=1) if size else parts[0]
    return arrays


def _parts(column: Column, size: int, count: int, empty: float | str) -> list[Any]:
    """Return an array for each component, or one array if the values are not vectors."""
    if column.values is not None and not column.odd_rows:
        return list(column.values) if size else [column.values]
    nothing = (empty,) * size if size else empty
    rows = [nothing if value is None else value for value in column.take(range(count))]
    return list(np.array(rows, type(empty)).reshape(count, size or 1).T)


def _rows_of_lists(lists: Sequence[Items | None]) -> Any:
    """Return an array with a row for each list. A row without a result holds NaN."""
    present = [np.array(list(each.values)) for each in lists if each]
    if len({each.shape for each in present}) > 1:
        raise InputError("the rows' lists differ in length, so they make no array: total them")
    if len(present) == len(lists):
        return np.array(present)
    nothing, rows = np.full(present[0].shape if present else (), np.nan), iter(present)
    return np.array([next(rows) if each else nothing for each in lists])
