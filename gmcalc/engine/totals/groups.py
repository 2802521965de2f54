"""Adding up blocks of rows, group by group."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias, cast

from gmcalc.blocks.block import Block, Key, rows_by_size
from gmcalc.blocks.column import Column
from gmcalc.blocks.rowsets import in_order
from gmcalc.core import limits
from gmcalc.core.errors import InputError
from gmcalc.core.severities import BAD, UNANSWERED
from gmcalc.engine.previous import TOO_MANY_GROUPS
from gmcalc.engine.stage import Examples
from gmcalc.engine.totals.kept import KeptValues
from gmcalc.engine.totals.tallies import Measure, Tally
from gmcalc.plan.plan import Argument, Calculation, Input
from gmcalc.plan.totals import Total, total_of
from gmcalc.plan.whole_numbers import holds_int
from gmcalc.types.lists import RootsType
from gmcalc.types.text import TextType
from gmcalc.values.checks import NOT_FINITE
from gmcalc.values.items import Gap
from gmcalc.values.vec import Vec, size_of

# This has a value for any key. That is a `Gap` if the group has too few values.
ByGroup: TypeAlias = Mapping[Key, Any]
KnownTotals: TypeAlias = Mapping[Calculation, ByGroup]
TOO_FEW = Gap.of(UNANSWERED, "no answer: there are too few values")
TOO_LARGE = Gap.of(BAD, NOT_FINITE)


class GroupTotals:
    """This works out some totals. Those of one number share a tally."""

    def __init__(
        self, totals: Sequence[Calculation], group: Input | None, examples: Examples
    ) -> None:
        self._group = group
        self._kept = {each: KeptValues(each) for each in totals if total_of(each).keeps_values}
        self._parts = {each: _parts_of(each, examples) for each in totals if each not in self._kept}
        shared: dict[tuple[Argument, int | None], list[Total]] = {}
        for each, parts in self._parts.items():
            for part in parts:
                shared.setdefault(part, []).append(total_of(each))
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
            raise InputError(
                f"percentiles hold every value, and take {limits.MOST_HELD_VALUES:,} at most"
            )
        for measure in measures:
            _require_one_size(block, measure)
        for kept in self._kept.values():
            kept.add(block, groups)
        if block.in_arrays and not any(_has_ints(block.columns[each.value]) for each in measures):
            from gmcalc.fast.totals import take_in

            take_in(block, groups, measures, self._tallies_of)
        else:
            self._add_by_rows(block, groups)

    def _add_by_rows(self, block: Block, groups: Column | None) -> None:
        rows = in_order(block.rows)
        keys = groups.take(rows) if groups else [()] * len(rows)
        tallies = {key: self._tallies_of(key) for key in dict.fromkeys(keys)}
        for place, measure in enumerate(self._measures):
            by_key: dict[Key, list[Any]] = {key: [] for key in tallies}
            for key, value in zip(keys, block.columns[measure.value].take(rows), strict=True):
                if (part := _part(value, measure)) is not None:
                    by_key[key].append(part)
            for key, values in by_key.items():
                tallies[key][place].add(values)

    def known(self) -> KnownTotals:
        """Return each total's value in each group. A group without rows has one too."""
        found = {each: kept.by_group() for each, kept in self._kept.items()}
        return found | {each: self._by_group(each) for each in self._parts}

    def _by_group(self, calculation: Calculation) -> ByGroup:
        total = total_of(calculation)
        places = [self._places[part] for part in self._parts[calculation]]

        def value(tallies: Sequence[Tally]) -> object:
            parts = [tallies[place].value(total.statistic) for place in places]
            if None in parts:
                return TOO_FEW
            if any(isinstance(part, float) and not math.isfinite(part) for part in parts):
                return TOO_LARGE
            return Vec.of(cast(list[float], parts)) if parts[1:] else parts[0]

        values = {key: value(tallies) for key, tallies in self._tallies.items()}
        return defaultdict(lambda: value(list(map(Tally, self._measures))), values)

    def _tallies_of(self, key: Key) -> list[Tally]:
        if key not in self._tallies:
            if len(self._tallies) >= limits.MOST_GROUPS:
                raise InputError(TOO_MANY_GROUPS)
            self._tallies[key] = [Tally(measure) for measure in self._measures]
        return self._tallies[key]


def _parts_of(calculation: Calculation, examples: Examples) -> list[tuple[Argument, int | None]]:
    """Return the numbers that a total needs. That of a vector has each component's."""
    total, (value,) = total_of(calculation), calculation.arguments
    if total.component is not None or not (size := size_of(examples(value))):
        return [(value, total.component)]
    return [(value, component) for component in range(1 if total.statistic == "count" else size)]


def _require_one_size(block: Block, measure: Measure) -> None:
    column = block.columns[measure.value]
    if (block.sizes_vary or column.odd_rows) and not isinstance(measure.type, RootsType):
        sizes = rows_by_size(block, [column], block.rows & ~column.absent)
        if sizes.keys() - {(measure.size,)}:
            raise InputError("the values of a total are not all of one size")


def _has_ints(column: Column) -> bool:
    """Return whether an array column has exact whole numbers, which only the row lane adds up."""
    return holds_int((column.values, *column.take(in_order(column.odd_rows))))


def _part(value: Any, measure: Measure) -> Any:
    """Return the part of the value that is measured, or None if it is empty."""
    if value is None or isinstance(measure.type, TextType):
        return value or None
    if measure.component is not None:
        value = value[measure.component] if measure.component < size_of(value) else None
    if type(value) is int:
        return value
    return float(value) if value is not None and value == value else None
