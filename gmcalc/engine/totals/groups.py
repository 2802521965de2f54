"""Adding up blocks of rows, group by group."""

from collections.abc import Sequence
from typing import Any, TypeAlias

from gmcalc.blocks.block import Block, Key
from gmcalc.blocks.column import Column
from gmcalc.blocks.rowsets import in_order
from gmcalc.core import limits
from gmcalc.core.errors import InputError
from gmcalc.engine.previous import TOO_MANY_GROUPS
from gmcalc.engine.stage import Examples
from gmcalc.engine.totals.tallies import Measure, Tally
from gmcalc.plan.plan import Argument, Calculation, Input
from gmcalc.plan.totals import Total, total_of
from gmcalc.plan.whole_numbers import holds_int
from gmcalc.types.text import TextType
from gmcalc.values.vec import size_of

# This has a value for each group, which is None if the group has too few values.
ByGroup: TypeAlias = dict[Key, Any]


class GroupTotals:
    """This works out some totals. Those of one value share a tally."""

    def __init__(
        self, totals: Sequence[Calculation], group: Input | None, examples: Examples
    ) -> None:
        self._group = group
        shared: dict[tuple[Argument, int | None], list[Total]] = {}
        for each in totals:
            total = total_of(each)
            shared.setdefault((each.arguments[0], total.component), []).append(total)
        self._places = {measured: place for place, measured in enumerate(shared)}
        self._measures = [
            Measure(value, size_of(examples(value)), component, sharing)
            for (value, component), sharing in shared.items()
        ]
        self._tallies: dict[Key, list[Tally]] = {}
        self._held = 0
        if not group:  # Without --by, there is one group even if there are no rows.
            self._tallies_of(())

    @property
    def keys(self) -> list[Key]:
        """The groups, in the order of their first rows."""
        return list(self._tallies)

    def add(self, block: Block) -> None:
        if not block.rows:
            return
        measures, groups = self._measures, block.columns[self._group] if self._group else None
        self._held += block.rows.bit_count() * len([each for each in measures if each.holds_values])
        if self._held > limits.MOST_HELD_VALUES:
            raise InputError("percentiles hold every value, and take 100,000,000 at most")
        if block.in_arrays and not any(_has_ints(block.columns[each.value]) for each in measures):
            from gmcalc.fast.totals import take_in

            take_in(block, groups, measures, self._tallies_of)
            return
        rows = in_order(block.rows)
        keys = groups.take(rows) if groups else [()] * len(rows)
        tallies = {key: self._tallies_of(key) for key in dict.fromkeys(keys)}
        for place, measure in enumerate(measures):
            by_key: dict[Key, list[Any]] = {key: [] for key in tallies}
            for key, value in zip(keys, block.columns[measure.value].take(rows), strict=True):
                if (part := _part(value, measure)) is not None:
                    by_key[key].append(part)
            for key, values in by_key.items():
                tallies[key][place].add(values)

    def values(self, calculation: Calculation) -> ByGroup:
        total = total_of(calculation)
        place = self._places[calculation.arguments[0], total.component]
        return {key: each[place].value(total.statistic) for key, each in self._tallies.items()}

    def _tallies_of(self, key: Key) -> list[Tally]:
        if key not in self._tallies:
            if len(self._tallies) >= limits.MOST_GROUPS:
                raise InputError(TOO_MANY_GROUPS)
            self._tallies[key] = [Tally(measure) for measure in self._measures]
        return self._tallies[key]


def _has_ints(column: Column) -> bool:
    """Return whether an array column has exact whole numbers, which only the row lane adds up."""
    return holds_int((column.values, *column.take(in_order(column.odd_rows))))


def _part(value: Any, measure: Measure) -> Any:
    """Return the part of the value that is measured, or None if it is empty."""
    if value is None or isinstance(measure.type, TextType):
        return value
    if measure.component is not None:
        value = value[measure.component] if measure.component < size_of(value) else None
    if type(value) is int:
        return value
    return float(value) if value is not None and value == value else None
