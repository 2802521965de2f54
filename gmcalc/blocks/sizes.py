"""Telling apart the rows whose vectors are of different sizes."""

from __future__ import annotations

from gmcalc.blocks.rowsets import RowSet, first_of, in_order, set_of, union
from gmcalc.core.values.vec import size_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from gmcalc.blocks import Block, Column


def rows_by_size(
    block: Block, columns: Sequence[Column], rows: RowSet
) -> dict[tuple[int, ...], RowSet]:
    """These rows, by the sizes of their values in the columns."""
    singly = rows & union(column.odd_rows for column in columns)
    if block.sizes_vary and not block.in_arrays:
        singly = rows
    found: dict[tuple[int, ...], list[int]] = {}
    numbers = in_order(singly)
    sizes = zip(*[map(size_of, column.take(numbers)) for column in columns], strict=True)
    for row, key in zip(numbers, sizes, strict=True):
        found.setdefault(key, []).append(row)
    by_size = {key: set_of(each) for key, each in found.items()}
    if alike := rows & ~singly:
        key = tuple(size_of(column.take([first_of(alike)])[0]) for column in columns)
        by_size[key] = by_size.get(key, 0) | alike
    return by_size
