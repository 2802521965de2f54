"""A column of values, as the row lane holds it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from gmcalc.blocks.diagnostic import Diagnostic
from gmcalc.blocks.rowsets import RowSet, has_row, in_order, set_of, union
from gmcalc.core.severities import UNANSWERED, WARNING
from gmcalc.values.vec import spread


class Column:
    """One value for each row of a block. The row lane uses a list, with None for absent rows."""

    odd_rows: RowSet = 0  # In the column lane, these rows' values are not in the arrays.

    def __init__(
        self, values: Any, absent: RowSet = 0, diagnostics: Sequence[Diagnostic] = ()
    ) -> None:
        self.values = values
        self.absent = absent
        self.diagnostics = diagnostics

    def take(self, rows: Sequence[int]) -> Sequence[Any]:
        """Return the plain Python values of these rows, which must be in ascending order."""
        values: Sequence[Any] = self.values
        return values if len(rows) == len(values) else [values[row] for row in rows]

    def without(self, rows: RowSet, diagnostics: Sequence[Diagnostic]) -> Column:
        """Return a copy in which these rows are absent too, and which has these diagnostics."""
        values = list(self.values) if rows else self.values
        for row in in_order(rows):
            values[row] = None
        return Column(values, self.absent | rows, diagnostics)

    def with_diagnostics(self, diagnostics: Sequence[Diagnostic]) -> Column:
        return self.without(0, diagnostics)

    def with_rows_of(self, other: Column, rows: RowSet, count: int) -> Column:
        """Return a copy that takes these rows, absent or not, from `other`.

        It has no diagnostics.
        """
        values, numbers = list(self.values), in_order(rows)
        for row, value in zip(numbers, other.take(numbers), strict=True):
            values[row] = value
        return Column(values, (self.absent & ~rows) | (other.absent & rows))

    def spread(self, size: int) -> Column:
        """Return a copy in which each number is a vector of this size, unless the size is 0."""
        if not size:
            return self
        return Column([spread(value, size) for value in self.values], self.absent, self.diagnostics)

    def true_rows(self, rows: RowSet, count: int) -> RowSet:
        """Return those of these rows whose value is present and is true or nonzero."""
        numbers = in_order(rows & ~self.absent)
        return set_of(
            [row for row, value in zip(numbers, self.take(numbers), strict=True) if value]
        )

    def diagnostics_in(self, rows: RowSet) -> list[Diagnostic]:
        return [
            each._replace(rows=each.rows & rows) for each in self.diagnostics if each.rows & rows
        ]

    def settled(self, rows: RowSet) -> Column:
        """Keep the diagnostics of these rows, dropping those after a row's first error."""
        diagnostics = []
        for diagnostic in sorted(self.diagnostics, key=lambda diagnostic: diagnostic.order):
            if diagnostic.rows & rows:
                diagnostics.append(diagnostic._replace(rows=diagnostic.rows & rows))
            if diagnostic.severity != WARNING:
                rows &= ~diagnostic.rows
        return self.with_diagnostics(diagnostics)

    @classmethod
    def in_rows(cls, rows: Sequence[int], values: Sequence[Any], count: int) -> Column:
        """Return a column with these plain values in these rows. A value of None is absent."""
        placed: list[Any] = [None] * count
        for row, value in zip(rows, values, strict=True):
            placed[row] = value
        return cls(placed, set_of([row for row in rows if placed[row] is None]))

    @classmethod
    def of_keys(cls, rows: Sequence[int], keys: Sequence[tuple[bytes, ...]], count: int) -> Column:
        """Return a column of --by that has these keys in these rows."""
        return Column.in_rows(rows, keys, count)

    def mapped(self, function: Callable[[Any], object], rows: RowSet, count: int) -> Column:
        """Return the function of each of these rows' values. It is meant for a column of --by."""
        numbers = in_order(rows)
        return Column.in_rows(numbers, list(map(function, self.take(numbers))), count)

    def rows_that_are(self, severity: str) -> RowSet:
        return union(
            diagnostic.rows for diagnostic in self.diagnostics if diagnostic.severity == severity
        )

    def reason_at(self, row: int) -> str:
        """Return why the row has no answer, or "" if it is not unanswered."""
        reasons = (each for each in self.diagnostics if each.severity == UNANSWERED)
        return next((each.message_at(row) for each in reasons if has_row(each.rows, row)), "")


def absent_from(columns: Iterable[Column]) -> RowSet:
    return union(column.absent for column in columns)


def diagnostics_on(columns: Iterable[Column]) -> list[Diagnostic]:
    return list({diagnostic: None for column in columns for diagnostic in column.diagnostics})
