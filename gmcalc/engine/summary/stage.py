"""The stage of `--summary`. It takes in every row, and at the end gives one for each group."""

from collections.abc import Sequence
from typing import Any

from gmcalc.blocks.block import Block, Key
from gmcalc.blocks.column import Column
from gmcalc.blocks.diagnostic import BAD, UNANSWERED, WHILE_CALCULATING, Diagnostic
from gmcalc.blocks.records import decoded
from gmcalc.blocks.rowsets import in_order, set_of
from gmcalc.core import limits
from gmcalc.core.errors import InputError
from gmcalc.engine.previous import TOO_MANY_GROUPS
from gmcalc.engine.stage import Stage
from gmcalc.engine.summary.tallies import Tally
from gmcalc.plan.plan import Argument, Input
from gmcalc.plan.summary import Measure, Summary
from gmcalc.plan.whole_numbers import holds_int
from gmcalc.types.text import TextType
from gmcalc.values.checks import NOT_FINITE
from gmcalc.values.numbers import INFINITY
from gmcalc.values.vec import size_of


class Summarise(Stage):
    in_order = True

    def __init__(self, summary: Summary, group: Input | None) -> None:
        self._summary, self._group = summary, group
        self._tallies: dict[Key, list[Tally]] = {}
        self._held = 0
        if not group:  # Without --by, a summary has one row even for empty input.
            self._tallies_of(())

    def _tallies_of(self, key: Key) -> list[Tally]:
        if key not in self._tallies:
            if len(self._tallies) >= limits.MOST_GROUPS:
                raise InputError(TOO_MANY_GROUPS)
            self._tallies[key] = [Tally(measure) for measure in self._summary.measures]
        return self._tallies[key]

    def apply(self, block: Block) -> Block:
        if block.rows:
            self._add_block(block, block.columns[self._group] if self._group else None)
        columns: dict[Argument, Column] = {each: Column([]) for each in self._summary.inputs}
        return Block(0, columns, report=block.report)

    def _add_block(self, block: Block, groups: Column | None) -> None:
        measures = self._summary.measures
        self._held += block.rows.bit_count() * len([each for each in measures if each.holds_values])
        if self._held > limits.MOST_HELD_VALUES:
            raise InputError("percentiles hold every value, and take 100,000,000 at most")
        if block.in_arrays and not any(_has_ints(block.columns[each.value]) for each in measures):
            from gmcalc.fast.summary import take_in

            take_in(block, groups, measures, self._tallies_of)
            return
        rows = in_order(block.rows)
        keys = groups.take(rows) if groups else [()] * len(rows)
        for index, measure in enumerate(measures):
            by_key: dict[Key, list[Any]] = {key: [] for key in keys}
            for key, value in zip(keys, block.columns[measure.value].take(rows), strict=True):
                if (part := _part(value, measure)) is not None:
                    by_key[key].append(part)
            for key, values in by_key.items():
                self._tallies_of(key)[index].add(values)

    def finish(self) -> Block:
        summary, keys = self._summary, list(self._tallies)
        columns: dict[Argument, Column] = {
            each: Column([decoded(key[index]) for key in keys])
            for index, each in enumerate(summary.keys)
        }
        for each, (index, statistic) in summary.statistics.items():
            columns[each] = _column(
                [tallies[index].value(statistic) for tallies in self._tallies.values()]
            )
        return Block(len(keys), columns)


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


def _column(values: Sequence[float | str | None]) -> Column:
    empty = set_of([row for row, value in enumerate(values) if value is None])
    numbers = [(row, value) for row, value in enumerate(values) if isinstance(value, float)]
    infinite = set_of([row for row, number in numbers if not abs(number) < INFINITY])
    diagnostics = [
        Diagnostic(UNANSWERED, empty, (WHILE_CALCULATING,), lambda _: "there are too few values"),
        Diagnostic(BAD, infinite, (WHILE_CALCULATING,), lambda _: NOT_FINITE),
    ]
    return Column(values).without(empty | infinite, diagnostics)
