"""Previous values and running totals for a whole block. Their state is shared with the row lane."""

from typing import Any, cast

import numpy as np

from gmcalc.blocks.block import Block, Key
from gmcalc.blocks.column import Column
from gmcalc.blocks.rowsets import RowSet
from gmcalc.fast.arrays import Indexes, Mask
from gmcalc.fast.columns import (
    ArrayColumn,
    ArrayFiller,
    GroupColumn,
    group_column,
    mask_of,
    number_arrays,
    set_where,
)
from gmcalc.values.nesting import leaves, rebuilt
from gmcalc.values.numbers import LARGEST_EXACT
from gmcalc.values.sums import decimal_excess, decimal_total, rounding_of_sum
from gmcalc.values.vec import Vec


def largest_total(column: Column, size: int, count: int) -> float:
    """Return a bound on the size of any running total of the column."""
    arrays = number_arrays(cast(ArrayColumn, column), size, count, 0.0)
    return max(float(abs(each).clip(max=LARGEST_EXACT).sum()) for each in arrays)


@np.errstate(all="ignore")
def running_totals(
    column: Column,
    by: Column | None,
    block: Block,
    states: dict[Key, list[list[float]]],
    size: int,
    is_computed: bool,
) -> tuple[Column, list[int], RowSet]:
    """Return the totals, the rows that start new groups, and the rows whose totals overflow."""
    groups = group_column(by, block)
    starts = [
        row
        for key, row in zip(groups.keys, groups.firsts.tolist(), strict=True)
        if key not in states
    ]
    results, is_finite = [], np.ones(block.count, bool)
    components = number_arrays(cast(ArrayColumn, column), size, block.count, 0.0)
    for part, numbers in enumerate(components):
        totals = numbers.take(groups.order)
        excesses = np.asarray(decimal_excess(totals, is_computed))
        for key, (start, stop) in zip(groups.keys, groups.spans(), strict=True):
            state = states.setdefault(key, [[0.0] * 4 for _ in range(size or 1)])[part]
            terms, own_excesses = totals[start:stop], excesses[start:stop]
            sums = np.append(state[0], terms).cumsum()
            errors = rounding_of_sum(sums[:-1], terms, sums[1:])
            others = zip(state[1:], (errors, own_excesses, np.abs(own_excesses)), strict=True)
            parts = [sums[1:], *[np.append(before, more).cumsum()[1:] for before, more in others]]
            totals[start:stop] = decimal_total(*parts)
            state[:] = [each.item(-1) for each in parts]
        results.append(np.zeros(block.count))
        results[-1][groups.order] = totals
        is_finite &= np.isfinite(results[-1])
    return ArrayColumn(Vec.of(results) if size else results[0]), starts, set_where(~is_finite)


def shifted(
    column: Column, by: Column | None, block: Block, last: dict[Key, Any], skips_empty: bool
) -> tuple[Column, list[int]]:
    """Return each row's previous value, and the rows that start new groups. Update `last`."""
    now, count, groups = cast(ArrayColumn, column), block.count, group_column(by, block)
    is_absent = mask_of(now.absent, count)
    before, leading, lasts = _earlier_rows(groups, is_absent if skips_empty else None, count)
    follows = mask_of(block.rows, count).copy()
    follows[leading] = False

    filler = ArrayFiller(count)
    if now.values is not None:
        moved = (np.broadcast_to(leaf, count).take(before) for leaf in leaves(now.values))
        filler = ArrayFiller(count, rebuilt(now.values, moved))
    if now.odd_rows:
        rows = np.flatnonzero(follows & mask_of(now.odd_rows, count).take(before))
        filler.odd = {row: now.odd[before.item(row)] for row in rows.tolist()}
    carried, which = list(map(last.get, groups.keys)), groups.values.take(leading)
    filler.put_each(leading, carried, which)
    absent = follows & is_absent.take(before)
    absent[leading] = np.array([value is None for value in carried])[which]

    firsts = zip(groups.keys, groups.firsts.tolist(), strict=True)
    group_starts = [row for key, row in firsts if key not in last]
    order = np.argsort(lasts)
    for index, value in zip(order.tolist(), now.take(lasts[order].tolist()), strict=True):
        last[groups.keys[index]] = carried[index] if value is None and skips_empty else value
    return ArrayColumn(filler.values, set_where(absent), (), filler.odd, now.choices), group_starts


def _earlier_rows(
    groups: GroupColumn, skipped: Mask | None, count: int
) -> tuple[Indexes, Indexes, Indexes]:
    """Return each row's previous row, the rows with none in the block, and each group's last."""
    order, before = groups.order, np.zeros(count, np.intp)
    if skipped is None:
        before[order[1:]] = order[:-1]
        return before, groups.firsts, order[groups.stops - 1]
    latest = np.maximum.accumulate(np.where(skipped.take(order), -1, np.arange(len(order))))
    places = np.concatenate([[-1], latest[:-1]])
    before[order] = order.take(places)
    leading = order[places < groups.starts.take(groups.values.take(order))]
    return before, leading, order[np.maximum(latest[groups.stops - 1], groups.starts)]
