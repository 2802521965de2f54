"""Add a whole block to a summary's tallies."""

from collections.abc import Callable, Sequence
from typing import Any, cast

import numpy as np

from gmcalc.blocks.block import Block, Key
from gmcalc.blocks.column import Column
from gmcalc.engine.totals.tallies import Measure, Tally
from gmcalc.fast.arrays import Floats, Indexes, Mask
from gmcalc.fast.columns import ArrayColumn, GroupColumn, group_column, mask_of, number_arrays
from gmcalc.types.text import TextType
from gmcalc.values.sums import decimal_excess


@np.errstate(all="ignore")
def take_in(
    block: Block,
    by: Column | None,
    measures: Sequence[Measure],
    tallies_of: Callable[[Key], list[Tally]],
) -> None:
    groups = group_column(by, block)
    is_wanted = mask_of(block.rows, block.count).take(groups.order)
    present, starts = _groups_among(groups, is_wanted)
    # Tallies are created in the order of their groups' first rows, which is the output's order.
    first_rows = groups.order[is_wanted][starts]
    tallies = {
        each: tallies_of(groups.keys[each]) for each in present[np.argsort(first_rows)].tolist()
    }
    for index, measure in enumerate(measures):
        column = cast(ArrayColumn, block.columns[measure.value])
        if isinstance(measure.type, TextType):
            values: Any = np.array(column.take(range(block.count)), object).take(groups.order)
            kept = is_wanted & values.astype(bool)  # Neither None nor empty text is a value.
        else:
            parts = number_arrays(column, measure.size, block.count, np.nan)
            values = parts[measure.component or 0].take(groups.order)
            kept = is_wanted & ~np.isnan(values)
        if kept.any():
            found, firsts = _groups_among(groups, kept)
            _merge([tallies[each][index] for each in found.tolist()], values[kept], firsts, measure)


def _groups_among(groups: GroupColumn, kept: Mask) -> tuple[Indexes, Indexes]:
    """Return the groups that keep a row of `groups.order`, and their starts among the kept rows."""
    counts = np.add.reduceat(kept, groups.starts, dtype=np.intp)
    found = np.flatnonzero(counts)
    return found, (np.cumsum(counts) - counts)[found]


def _merge(tallies: Sequence[Tally], values: Any, starts: Indexes, measure: Measure) -> None:
    stops = np.append(starts[1:], len(values))
    counts = stops - starts
    sums: Floats = np.zeros((len(starts), 0))
    squares = np.zeros(len(starts))
    if measure.needs_numbers:
        lows, highs = np.minimum.reduceat(values, starts), np.maximum.reduceat(values, starts)
        for tally, low, high in zip(tallies, lows.tolist(), highs.tolist(), strict=True):
            tally.low, tally.high = min(tally.low, low), max(tally.high, high)
        if measure.needs_sum or measure.needs_squares:
            sums = _sums(values, starts, counts, np.maximum(-lows, highs))
        if measure.needs_squares:
            gaps = values - np.repeat(sums.sum(axis=1) / counts, counts)
            squares = np.add.reduceat(gaps * gaps, starts)
    if measure.needs_sum:
        excesses = np.asarray(decimal_excess(values, measure.is_computed))
        totals = [np.add.reduceat(each, starts).tolist() for each in (excesses, np.abs(excesses))]
        for tally, excess, sizes in zip(tallies, *totals, strict=True):
            tally.add_excess(excess, sizes)
    parts = counts, values[starts], values[stops - 1], sums, squares
    for tally, *found in zip(tallies, *[part.tolist() for part in parts], strict=True):
        tally.merge(*found)
    if measure.holds_values:
        for tally, start, stop in zip(tallies, starts, stops, strict=True):
            tally.held.add(values[start:stop].tobytes())


def _sums(values: Floats, starts: Indexes, counts: Indexes, largest: Floats) -> Floats:
    """Return each group's sum in two parts: an exact sum on a coarse grid, and the remainder."""
    coarse = np.repeat(np.ldexp(1.0, np.minimum(np.frexp(largest * counts)[1] + 1, 1020)), counts)
    on_grid = (values + coarse) - coarse
    return np.stack([np.add.reduceat(part, starts) for part in (on_grid, values - on_grid)], axis=1)
