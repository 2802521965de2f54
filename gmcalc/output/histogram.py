"""`--hist`: counting a result's values in bins. The bins are then printed or drawn as rows."""

from __future__ import annotations

import math
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable
from itertools import pairwise
from typing import Any

from gmcalc.blocks.block import Block, Key
from gmcalc.blocks.column import Column
from gmcalc.blocks.records import decoded
from gmcalc.blocks.row_form import RowForm
from gmcalc.blocks.rowsets import in_order
from gmcalc.core import limits
from gmcalc.core.errors import InputError, LimitError, NoAnswer
from gmcalc.output.selection import for_output_columns, input_column
from gmcalc.output.writer import Printout, Writer
from gmcalc.plan.plan import COLUMN, Input, Plan
from gmcalc.plan.summary import KEY
from gmcalc.types.annotations import COUNT
from gmcalc.types.numbers import NUMBER
from gmcalc.types.text import TextType
from gmcalc.values.held import HeldValues
from gmcalc.values.numbers import INFINITY
from gmcalc.values.steps import multiple

ROUND_WIDTHS = (1, 2, 5, 10)


class Histogram(Writer):
    streams = False
    takes_any_row = True
    formats_rows = False

    def __init__(self, printout: Printout, open_writer: Callable[[Printout], Writer]) -> None:
        super().__init__(printout)
        self._open_writer = open_writer
        counted = [each for each in self.output_columns if not printout.is_key(each)]
        if len(counted) != 1 or isinstance(counted[0].type, TextType):
            raise InputError("--hist counts one result, which must be a number: choose it with -f")
        self._output = counted[0]
        self._groups: dict[Key, HeldValues] = defaultdict(HeldValues)
        self._count, self._low, self._high, self._are_whole = 0, INFINITY, -INFINITY, True

    def write(self, formatted: Block) -> None:
        column, group = formatted.columns[self._output.value], self.printout.plan.group
        rows = in_order(formatted.rows & ~column.absent)
        keys = formatted.columns[group].take(rows) if group and rows else [()] * len(rows)
        by_key: dict[Key, list[Any]] = defaultdict(list)
        for key, value in zip(keys, column.take(rows), strict=True):
            by_key[key].append(value)
        for key, values in by_key.items():
            if numbers := self._numbers(values):
                self._groups[key].add(numbers)
                self._count += len(numbers)
                self._low, self._high = min(self._low, *numbers), max(self._high, *numbers)
                self._are_whole = self._are_whole and all(map(float.is_integer, numbers))
        if self._count > limits.MOST_HELD_VALUES:
            raise LimitError(
                f"--hist holds every value, and takes {limits.MOST_HELD_VALUES:,} at most"
            )

    def _numbers(self, values: list[Any]) -> list[float]:
        output = self._output
        if output.field.is_list:
            values = [item for each in values for item in each.values if item is not None]
        if output.component is not None:
            values = [part for value in values for part in output.parts(value)]
        if any(isinstance(value, tuple) for value in values):
            raise InputError(f"--hist: {output.key} is a vector: choose a component with -f")
        return [float(value) for value in values if value == value]

    def _edges(self) -> list[float]:
        """Return round edges. A bin has its lower edge, but not its upper one."""
        width = self.settings.bin_width or self._round_width()
        low, high = self._low / width, self._high / width
        if not high - low < limits.MOST_BINS or max(-low, high) > 1e14:
            raise InputError(
                f"that makes more than {limits.MOST_BINS:,} bins: give a larger --bin-width"
            )
        steps = range(math.floor(low) - 1, math.floor(high) + 3)
        edges = [float(multiple(float(step), width)) for step in steps]
        first, last = (
            bisect_right(list(map(_lowest_in, edges)), end) for end in (self._low, self._high)
        )
        return edges[first - 1 : last + 1]

    def _round_width(self) -> float:
        bins = min(math.ceil(2 * self._count ** (1 / 3)) + 1, 20)  # This is nearly Rice's rule.
        rough = self._high / bins - self._low / bins
        rough = max(rough, 1e-12 * max(-self._low, self._high), self._are_whole, 1e-300)
        exponent = math.floor(math.log10(rough))
        widths = (float(f"{each}e{exponent}") for each in ROUND_WIDTHS)
        return next((width for width in widths if width >= rough), rough)

    def finish(self) -> None:
        if not self._count:
            raise NoAnswer("no row has an answer, so there is nothing to count")
        printout, edges = self.printout, self._edges()
        rows = [
            (*map(decoded, key), low, high, float(below_high - below_low))
            for key, held in self._groups.items()
            for (low, below_low), (high, below_high) in pairwise(
                (edge, held.count_below(_lowest_in(edge))) for edge in edges
            )
        ]
        keys = [Input(COLUMN, name, KEY) for name in printout.key_names if printout.plan.group]
        inputs = [
            *keys,
            Input(COLUMN, "from", NUMBER),
            Input(COLUMN, "to", NUMBER),
            Input(COLUMN, "count", COUNT),
        ]
        columns = list(map(input_column, inputs))
        settings = self.settings._replace(hist=False, precision=None, type=None)
        if settings.plot or settings.format == "table":
            settings = settings._replace(plot=True, hist=True, as_=self._output.name)
        form = RowForm(
            table=printout.form.table,
            sizes=[0] * len(columns),
            is_summary=True,
            keys=[each.name for each in keys],
        )
        plan = for_output_columns(Plan(printout.plan.command, [], has_own_names=True), columns)
        writer = self._open_writer(
            Printout(plan, columns, settings, form, printout.destination, printout.warn)
        )
        values = map(Column, zip(*rows, strict=True))
        writer.write(writer.format(Block(len(rows), dict(zip(inputs, values, strict=True)))))
        writer.finish()


def _lowest_in(edge: float) -> float:
    """A result that is printed as the edge, such as 0.7 * 3 for 2.1, is in the bin above it."""
    return edge - 2 * math.ulp(edge) if abs(edge) < 1e14 else edge
