"""The stage of `cumsum`, which uses compensated summation."""

import math
import sys
from collections.abc import Sequence
from typing import Any

from gmcalc.blocks.block import Block, Key, rows_by_size
from gmcalc.blocks.column import Column
from gmcalc.blocks.rowsets import RowSet, in_order, set_of
from gmcalc.core.severities import BAD, FATAL
from gmcalc.engine.previous import limit_diagnostics, passed_over
from gmcalc.engine.stage import Stage, Task
from gmcalc.plan.plan import Plan
from gmcalc.plan.row_operations import RunningTotal
from gmcalc.plan.whole_numbers import holds_int
from gmcalc.values.checks import NOT_FINITE
from gmcalc.values.numbers import INFINITY, LARGEST_EXACT
from gmcalc.values.numeral import plain
from gmcalc.values.sums import decimal_excess, decimal_total, rounding_of_sum
from gmcalc.values.vec import Vec, size_of

MIXED_SIZES = "cumsum's values are not all of one size"


def exact_total(parts: Sequence[float], integers: int, has_large_doubles: bool) -> float:
    """Return the total of some doubles, in the parts that `decimal_total` takes, and some `int`s.

    A whole total of 2^53 or more is an exact `int`, unless one of the doubles was that large.
    """
    total = float(decimal_total(*parts))
    if (not integers and abs(total) < LARGEST_EXACT) or not math.isfinite(total):
        return total
    if abs(integers) > sys.float_info.max:
        return INFINITY
    terms = [total] if abs(total) < LARGEST_EXACT else [parts[0], parts[1] + parts[2]]
    if has_large_doubles or any(term % 1 for term in terms):
        return total + integers
    whole = integers + sum(map(int, terms))
    return whole if abs(whole) >= LARGEST_EXACT else float(whole)


class RunningSum:
    """A running sum adds up the values of one group, component by component."""

    def __init__(self, size: int, is_computed: bool) -> None:
        self._size, self._is_computed = size, is_computed
        self.parts = [[0.0, 0.0, 0.0, 0.0] for _ in range(size or 1)]
        self._integers = [0] * len(self.parts)
        self._has_large_doubles = [False] * len(self.parts)

    def add(self, value: Any) -> Any:
        """Add a value, unless it is None, and return the total."""
        if value is not None:
            numbers = plain(value) if self._size else [plain(value)]
            for index, number in zip(range(len(self.parts)), numbers, strict=True):
                self._add_number(index, number)
        totals = map(exact_total, self.parts, self._integers, self._has_large_doubles)
        return Vec.of(totals) if self._size else next(totals)

    def _add_number(self, index: int, number: float) -> None:
        if type(number) is int:
            self._integers[index] += number
            return
        self._has_large_doubles[index] |= abs(number) >= LARGEST_EXACT
        rounded, error, excesses, sizes = self.parts[index]
        total, excess = rounded + number, float(decimal_excess(number, self._is_computed))
        error += float(rounding_of_sum(rounded, number, total))
        self.parts[index][:] = total, error, excesses + excess, sizes + abs(excess)


class CumulativeSum(Stage):
    in_order = True

    def __init__(self, task: Task, plan: Plan) -> None:
        assert isinstance(task.operation, RunningTotal)
        self._is_computed = task.operation.is_computed
        self._task, self._group, self._size = task, plan.group, task.size()
        self._states: dict[Key, list[list[float]]] = {}  # Both lanes update these parts.
        self._sums: dict[Key, RunningSum] = {}
        self._bound = 0.0  # No value or total so far is larger than this.

    def apply(self, block: Block) -> Block:
        task, size, known = self._task, self._size, len(self._states)
        column = block.column_of(task.arguments[0])
        if not block.rows:
            return task.done(block, [column])
        groups = block.columns[self._group] if self._group else None
        by_size = rows_by_size(block, [column], block.rows & ~column.absent)
        wrong_size = block.rows & ~column.absent & ~by_size.get((size,), 0)
        usable = column.without(wrong_size, ())
        totals, starts, infinite = self._totals(usable, groups, block)
        diagnostics = [*passed_over(column), *limit_diagnostics(groups, starts, known)]
        diagnostics.append(task.diagnostic(BAD, wrong_size, 0, lambda _: MIXED_SIZES))
        diagnostics.append(task.diagnostic(BAD, infinite, 0, lambda _: NOT_FINITE))
        bad = column.rows_that_are(BAD) | column.rows_that_are(FATAL) | wrong_size | infinite
        return task.done(block, [totals.without(bad, diagnostics)])

    def _totals(
        self, column: Column, groups: Column | None, block: Block
    ) -> tuple[Column, list[int], RowSet]:
        """Return the totals, the rows at which groups start, and the rows that are not finite."""
        if block.in_arrays and not holds_int(column.values):
            from gmcalc.fast.earlier_rows import largest_total, running_totals

            self._bound += largest_total(column, self._size, block.count)
            if self._bound < LARGEST_EXACT:  # Only the row lane is exact beyond that.
                return running_totals(
                    column, groups, block, self._states, self._size, self._is_computed
                )
        return self._by_rows(column, groups, block)

    def _by_rows(
        self, column: Column, groups: Column | None, block: Block
    ) -> tuple[Column, list[int], RowSet]:
        rows, totals, starts, infinite = in_order(block.rows), [], [], []
        keys = groups.take(rows) if groups else [()] * len(rows)
        for row, key, value in zip(rows, keys, column.take(rows), strict=True):
            if key not in self._sums:
                if key not in self._states:
                    starts.append(row)
                self._sums[key] = new = RunningSum(self._size, self._is_computed)
                new.parts = self._states.setdefault(key, new.parts)
            totals.append(total := self._sums[key].add(value))
            sizes = list(map(abs, total if size_of(total) else [total]))
            self._bound = max(self._bound, 2.0 * max(sizes))
            if not all(size < INFINITY for size in sizes):
                infinite.append(row)
        return block.column_with(rows, totals), starts, set_of(infinite)
