"""The totals that keep whole values, of any type, rather than running statistics."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping

from gmcalc.blocks.block import Block, Key
from gmcalc.blocks.column import Column
from gmcalc.blocks.rowsets import in_order
from gmcalc.core import limits
from gmcalc.core.errors import LimitError
from gmcalc.core.severities import EMPTY
from gmcalc.plan.lists import as_key
from gmcalc.plan.plan import Calculation
from gmcalc.plan.totals import SHARED, total_of
from gmcalc.values.items import Gap, Items

EMPTY_ROW = Gap.of(EMPTY, "")


class KeptValues:
    def __init__(self, calculation: Calculation) -> None:
        self._total, (self._value,) = total_of(calculation), calculation.arguments
        self._distinct: dict[Key, set[object]] = defaultdict(set)
        self._lists: dict[Key, list[object]] = defaultdict(list)
        self._count = 0

    def add(self, block: Block, groups: Column | None) -> None:
        rows = in_order(block.rows)
        keys = groups.take(rows) if groups else [()] * len(rows)
        pairs = zip(keys, block.columns[self._value].take(rows), strict=True)
        if self._total.statistic == "distinct":
            self._add_distinct(pairs)
        elif self._total.statistic == SHARED:
            self._lists.update({key: [value] for key, value in pairs if value is not None})
        else:
            self._add_all(pairs, len(rows))

    def _add_distinct(self, pairs: Iterable[tuple[Key, object]]) -> None:
        for key, value in set(pairs):
            if value not in (None, ""):
                values = self._distinct[key]
                self._count -= len(values)
                values.add(as_key(value, self._total.is_computed))
                self._count += len(values)
        if self._count > limits.MOST_DISTINCT_VALUES:
            most = f"{limits.MOST_DISTINCT_VALUES:,}"
            raise LimitError(f"distinct holds every different value, and takes {most} at most")

    def _add_all(self, pairs: Iterable[tuple[Key, object]], count: int) -> None:
        self._count += count
        if self._count > limits.MOST_ITEMS:
            most = f"{limits.MOST_ITEMS:,}"
            raise LimitError(f"fit, and --want on a total, hold every row, and take {most} at most")
        for key, value in pairs:
            self._lists[key].append(EMPTY_ROW if value is None else value)

    def by_group(self) -> Mapping[Key, object]:
        if self._total.statistic == "distinct":
            counts = {key: float(len(values)) for key, values in self._distinct.items()}
            return defaultdict(float, counts)
        if self._total.statistic == SHARED:
            shared = {key: value for key, (value,) in self._lists.items()}
            return defaultdict(lambda: EMPTY_ROW, shared)
        lists = {key: Items.of(values) for key, values in self._lists.items()}
        return defaultdict(lambda: Items([]), lists)
