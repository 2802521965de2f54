"""A goal seek's trials in the column lane. Each probe is one row of a temporary block."""

from collections.abc import Callable, Sequence
from typing import Any, cast

import numpy as np

from gmcalc.blocks.block import Block
from gmcalc.blocks.column import Column
from gmcalc.engine.seeking.trials import Lead, Trials, are_separate
from gmcalc.engine.stage import Stage, through
from gmcalc.fast.arrays import in_row
from gmcalc.fast.columns import ArrayColumn, number_arrays
from gmcalc.plan.goal import Seek
from gmcalc.plan.plan import Argument
from gmcalc.values.nesting import leaves, rebuilt
from gmcalc.values.numbers import Number, Truth


class ColumnTrials(Trials):
    def __init__(
        self, seek: Seek, goal: Any, others: Sequence[Any], stages_for: Callable[..., list[Stage]]
    ) -> None:
        super().__init__(seek)
        self._count = max(map(np.size, leaves((goal, *others))))
        self.rows = cast(Any, np.arange(self._count))
        self._wanted, self._others, plan = goal, tuple(others), seek.trial
        examples = dict(zip(plan.inputs, [0.0, *in_row(self._others, 0)], strict=True))
        self._stages = stages_for(plan, lambda: examples)

    def _goal(self, row: Number) -> Number:
        goal: Number = self._in_rows(self._wanted, row)
        return goal

    def _field(self, row: Any, x: Number) -> Number:
        plan = self.seek.trial
        values = zip(plan.inputs, [x, *self._in_rows(self._others, row)], strict=True)
        columns: dict[Argument, Column] = {each: ArrayColumn(value) for each, value in values}
        block = through(self._stages, Block(len(row), columns, new_column=ArrayColumn))
        found = cast(ArrayColumn, block.columns[plan.outputs[0].value])
        return number_arrays(found, 0, len(row), np.nan)[0]

    def _in_rows(self, value: Any, row: Number) -> Any:
        return value if row is self.rows else _taken(value, row)

    def only(self, lead: Lead, condition: Truth) -> list[Lead]:
        if np.all(condition):
            return [lead]
        return [_taken(lead, np.flatnonzero(condition))] if np.any(condition) else []

    def joined(self, leads: Sequence[Lead]) -> list[Lead]:
        if len(leads) < 2:
            return list(leads)
        parts = zip(*[np.broadcast_arrays(*leaves(lead)) for lead in leads], strict=True)
        return [rebuilt(leads[0], map(np.concatenate, parts))]

    def nearest(self, answers: Sequence[tuple[Any, Any]]) -> tuple[Number, Truth, str]:
        lowest, highest = np.full((2, self._count), np.nan)
        for row, x in answers:
            np.fmin.at(lowest, row, x)
            np.fmax.at(highest, row, x)
        first = lowest if self.seek.start < self.seek.end else highest
        return first, are_separate(lowest, highest), "others"


def _taken(value: Any, places: Any) -> Any:
    return rebuilt(value, (leaf.take(places) if np.ndim(leaf) else leaf for leaf in leaves(value)))
