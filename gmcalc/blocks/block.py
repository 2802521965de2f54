"""A block of rows, with a column for each value of the plan."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

from gmcalc.blocks.column import Column
from gmcalc.blocks.diagnostic import Diagnostic, diagnostics_of
from gmcalc.blocks.json_lines import LineShape
from gmcalc.blocks.records import RawText
from gmcalc.blocks.rowsets import RowSet, first_of, in_order, rows_before, set_of, union
from gmcalc.plan.plan import Argument, Constant
from gmcalc.plan.whole_numbers import holds_int
from gmcalc.values.items import Gap
from gmcalc.values.vec import size_of

Key: TypeAlias = tuple[bytes, ...]  # These are a row's cells in the columns of --by.


@dataclass(eq=False)
class Block:
    """A batch of rows. A stage drops rows by removing them from `rows`, and moves no values."""

    count: int
    columns: Mapping[Argument, Column]
    rows: RowSet = ~0  # These rows hold data and are still wanted. By default, all do.
    blank: RowSet = 0  # These rows only pass through.
    blank_warnings: Sequence[Diagnostic] = ()  # Blank rows have no values to carry their warnings.
    labels: RowSet = 0  # These blank rows hold units or types, and so belong to the header.
    left_out: RowSet = 0  # --where has removed these from `rows`.
    is_last: bool = False  # --until has ended the run in this block.
    text: RawText | None = None
    shapes: Sequence[LineShape | None] = ()  # In JSON Lines, each row that is an object has one.
    new_column: type[Column] | None = None  # This is ArrayColumn in the column lane.
    sizes_vary: bool = False  # One column may hold numbers and vectors of any size.
    repeats: Sequence[int] = ()  # In a loop's body, each row is one of about this many items.
    report: Any = None  # The error policy puts its Report here.

    def __post_init__(self) -> None:
        self.rows &= rows_before(self.count) & ~self.blank

    @property
    def in_arrays(self) -> bool:
        return self.new_column is not None

    def adding(self, columns: Mapping[Argument, Column]) -> Block:
        return replace(self, columns={**self.columns, **columns})

    def column_of(self, argument: Argument) -> Column:
        return (
            self.constant(argument.value)
            if isinstance(argument, Constant)
            else self.columns[argument]
        )

    def column_with(self, rows: Sequence[int], values: Sequence[Any]) -> Column:
        return (self.new_column or Column).in_rows(rows, values, self.count)

    def column_with_gaps(self, rows: Sequence[int], values: Sequence[Any]) -> Column:
        """Return a column of these values. Each one that is a `Gap` becomes a diagnostic."""
        gaps = {row: value for row, value in zip(rows, values, strict=True) if type(value) is Gap}
        column = self.column_with(rows, [None if type(each) is Gap else each for each in values])
        return column.with_diagnostics(diagnostics_of(gaps))

    def constant(self, value: Any) -> Column:
        if holds_int(value):  # No array can hold it, so every row is an odd one.
            return self.column_with(range(self.count), [value] * self.count)
        return self.new_column(value) if self.new_column else Column([value] * self.count)


def rows_by_size(
    block: Block, columns: Sequence[Column], rows: RowSet
) -> dict[tuple[int, ...], RowSet]:
    """Group these rows by the sizes of their values in the columns."""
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
