"""Running totals for a whole block, with the same arithmetic and memory as the row lane's."""

from __future__ import annotations

from typing import cast

import numpy as np

from gmcalc.blocks import Block, Column, Key
from gmcalc.blocks.arrays import ArrayColumn, group_column, number_arrays, set_where
from gmcalc.blocks.rowsets import RowSet
from gmcalc.core.values.sums import decimal_excess, decimal_total, rounding_of_sum
from gmcalc.core.values.vec import Vec


def running_totals(
    column: Column,
    by: Column | None,
    block: Block,
    states: dict[Key, list[list[float]]],
    size: int,
    is_computed: bool,
) -> tuple[Column, list[int], RowSet]:
    groups = group_column(by, block)
    starts = [
        row
        for key, row in zip(groups.keys, groups.firsts.tolist(), strict=True)
        if key not in states
    ]
    results, is_finite = [], np.ones(block.count, bool)
    for part, numbers in enumerate(
        number_arrays(cast(ArrayColumn, column), size, block.count, 0.0)
    ):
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
