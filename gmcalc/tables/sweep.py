"""The reader of ranges, `--count` and `--trace`.

It gives every combination of their values. The first range changes most slowly.
"""

import math
from collections.abc import Callable, Sequence
from typing import Any

from gmcalc.blocks.block import Block
from gmcalc.blocks.column import Column
from gmcalc.blocks.row_form import RowForm
from gmcalc.core.errors import InputError, quoted, suggestion
from gmcalc.core.settings import Settings
from gmcalc.plan.plan import LIST_ENDING, RANGE, Argument, Constant, Input, Plan, is_bare_range
from gmcalc.plan.range_ends import RangeEnds
from gmcalc.plan.ranges import Range
from gmcalc.tables.ranges import WrittenList, WrittenRange
from gmcalc.tables.reader import Reader
from gmcalc.types.annotations import ARC
from gmcalc.types.numbers import NUMBER
from gmcalc.types.text import KeyType
from gmcalc.types.type import DEGREES
from gmcalc.values.checks import CheckContext
from gmcalc.values.checks import shown as as_typed
from gmcalc.values.numbers import Number, floor
from gmcalc.values.trig import to_radians

LISTED_TEXT = KeyType()


class Sweep(Reader):
    def __init__(self, plan: Plan, settings: Settings, most_rows: int) -> None:
        self._plan, self._settings, self._most_rows = plan, settings, most_rows
        self._ranges: list[Range] = []
        # Each input maps to its range's index, and to a conversion or a list's items.
        self._columns: dict[Input, tuple[int, Callable[[Number], object] | None]] = {}
        self._lists: dict[Input, tuple[int, Sequence[Any]]] = {}
        self._sampled = _to_sample(plan, settings)
        swept = [
            self._add_list(each, settings)
            if each.text.endswith(LIST_ENDING)
            else self._add_range(each, settings)
            for each in plan.inputs
        ]
        self._keys = _keys(plan, swept)
        if plan.trace:
            self._add_steps(*plan.trace)
        if settings.draws is not None:
            self._ranges.append(Range(0.0, 0.0, 1, settings.draws))
        self.form = RowForm(
            swept=swept,
            keys=[each.name for each in self._keys],
            is_sampled=bool(self._sampled),
            repeats=len(self._ranges) > len(swept),
        )
        self._count = math.prod(each.length for each in self._ranges)
        if self._count > most_rows:
            rows = f"{self._count:,}" if self._count < 10**18 else "far too many"
            raise InputError(
                f"that makes {rows} rows, which is more than the limit of {most_rows:,}"
            )
        self._done = 0

    def _add_range(self, wanted: Input, settings: Settings) -> Input:
        """Add a range, and return an input for its numbers as they are to be shown."""
        text = f"{wanted.text}:n={settings.samples}" if wanted is self._sampled else wanted.text
        try:
            written = WrittenRange(text, wanted.type, self._plan.spelling, not settings.no_endpoint)
        except InputError as error:
            raise error.within(wanted.name.upper()) from None
        is_angle = wanted.type.unit == DEGREES
        shown = Input(RANGE, wanted.name, ARC if is_angle else NUMBER)
        self._columns[wanted] = len(self._ranges), written.value
        self._columns[shown] = len(self._ranges), to_radians if is_angle and settings.rad else None
        self._ranges.append(written.range)
        return shown

    def _add_list(self, wanted: Input, settings: Settings) -> Input:
        """Add a list as a range of indexes, and return an input for its items as shown."""
        try:
            written = WrittenList(wanted.text, wanted.type, self._plan.spelling)
        except InputError as error:
            raise error.within(wanted.name.upper()) from None
        numbers: Any = written.numbers()
        is_angle = wanted.type.unit == DEGREES
        if numbers and is_angle and settings.rad:
            numbers = list(map(to_radians, numbers))
        shown = Input(RANGE, wanted.name, (ARC if is_angle else NUMBER) if numbers else LISTED_TEXT)
        self._lists[wanted] = len(self._ranges), written.values
        self._lists[shown] = len(self._ranges), numbers or written.texts
        last = len(written.values) - 1
        self._ranges.append(Range(0.0, float(last), last, last + 1))
        return shown

    def _add_steps(self, step: Input, last: Argument) -> None:
        if not isinstance(last, Constant):
            raise InputError("--trace already gives every step, so --steps must be one number")
        self._columns[step] = len(self._ranges), None
        steps = int(last.value)
        self._ranges.append(Range(min(1.0, last.value), last.value, steps - 1, steps or 1))

    def for_plan(self, plan: Plan) -> Reader:
        with CheckContext():  # The first reader has already given the warnings.
            return Sweep(plan, self._settings, self._most_rows)

    def next_chunk(self, rows: int) -> range | None:
        chunk = self.sample_chunk(rows)
        self._done = chunk.stop
        return chunk or None

    def sample_chunk(self, rows: int) -> range:
        return range(self._done, min(self._done + rows, self._count))

    def rewind(self) -> None:
        self._done = 0

    def read_rows(self, chunk: range) -> Block:
        by_range = list(zip(*[self._numbers_at(float(index)) for index in chunk], strict=True))
        columns: dict[Argument, Column] = {
            wanted: Column(list(map(convert, by_range[index])) if convert else by_range[index])
            for wanted, (index, convert) in self._columns.items()
        }
        for wanted, (index, items) in self._lists.items():
            columns[wanted] = Column([items[int(place)] for place in by_range[index]])
        if self._plan.group and self._keys:
            cells = [map(_cell, columns[each].values) for each in self._keys]
            columns[self._plan.group] = Column(list(zip(*cells, strict=True)))
        return Block(len(chunk), columns)

    def read_columns(self, chunk: range) -> Block:
        import numpy as np

        from gmcalc.fast.columns import ArrayColumn, ArrayFiller, GroupColumn

        rows, count = np.arange(len(chunk)), len(chunk)
        numbers = self._numbers_at(np.arange(chunk.start, chunk.stop, dtype=np.float64))
        columns: dict[Argument, Column] = {
            wanted: ArrayColumn(convert(numbers[index]) if convert else numbers[index])
            for wanted, (index, convert) in self._columns.items()
        }
        for wanted, (index, items) in self._lists.items():
            filler = ArrayFiller(count)
            filler.put_each(rows, items, np.asarray(numbers[index], np.intp))
            columns[wanted] = ArrayColumn(
                filler.values, odd=filler.odd, choices=wanted.type.choices
            )
        if self._plan.group and self._keys:
            found = [np.unique(columns[each].values, return_inverse=True) for each in self._keys]
            parts = [(list(map(_cell, distinct.tolist())), codes) for distinct, codes in found]
            columns[self._plan.group] = GroupColumn.of_parts(parts, rows, count)
        return Block(count, columns, new_column=ArrayColumn)

    def _numbers_at(self, index: Number) -> list[Number]:
        numbers = []
        for each in reversed(self._ranges):
            rest = floor(index / max(each.length, 1))
            numbers.append(each.at(index - rest * each.length))
            index = rest
        return numbers[::-1]

    def output_sizes(self) -> list[int]:
        return self._plan.output_sizes(self.examples())

    def examples(self) -> dict[Input, object]:
        columns = self.read_rows(range(1)).columns
        return {each: columns[each].values[0] for each in self._plan.inputs} | {
            each: 0.0 for each in self._columns if each not in self._plan.inputs
        }

    def place(self, line: int) -> str:
        return f"row {line}"

    def expected_rows(self) -> float:
        return self._count

    def share_done(self) -> float:
        return self._done / max(self._count, 1)


def _to_sample(plan: Plan, settings: Settings) -> Input | None:
    """Return the longest bare range, which a plot samples finely.

    There is none if every step matters, as in a running sum.
    """
    if not settings.samples or plan.trace or plan.command.is_random:
        return None
    if any(each.operation.by_group for each in plan.calculations()):
        return None
    lengths = {}
    for each in reversed(plan.inputs):
        if is_bare_range(each.text) and not (each.type.whole or each.type.parsing.keeps_point):
            try:
                ends = RangeEnds(each.text, each.type, plan.spelling)
            except InputError:
                return None  # The error is reported when the range is read.
            lengths[each] = abs(ends.end - ends.start)
    return max(lengths, key=lengths.__getitem__, default=None)


def _keys(plan: Plan, swept: Sequence[Input]) -> list[Input]:
    """Return the ranges that --by names."""
    if not plan.group or not plan.is_grouped():
        return []
    by_name = {each.name: each for each in swept}
    names = [name.strip() for heading in plan.group.headings for name in heading.split(",")]
    for name in names:
        if name not in by_name:
            raise InputError(
                f"--by: there is no range or list {quoted(name)}.{suggestion(name, by_name)}"
            )
    return [by_name[name] for name in dict.fromkeys(names)]


def _cell(value: Any) -> bytes:
    return (value if isinstance(value, str) else as_typed(value)).encode(errors="surrogateescape")
