"""Running a Python call's plan through the engine's stages, and building its return value."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from numbers import Real
from typing import Any, cast

from gmcalc.blocks.block import Block
from gmcalc.blocks.column import Column
from gmcalc.blocks.rowsets import RowSet, in_order
from gmcalc.commands.command import Field
from gmcalc.core import limits
from gmcalc.core.errors import InputError
from gmcalc.core.record import Record
from gmcalc.engine.colour_columns import attach_colour_samplers
from gmcalc.engine.error_policy import ErrorPolicy
from gmcalc.engine.report import Report, worth_telling
from gmcalc.engine.stages import stages_for
from gmcalc.library.arguments import ValueReader, refuse_rounding
from gmcalc.library.vec import PlainVec, WFirstVec
from gmcalc.plan.plan import Argument, Constant, Input, Plan
from gmcalc.types.lists import RootsType


class Results(Record):
    """An expression's named results."""


class Call:
    """One call of a function. With arrays, each result takes a block, and otherwise one row."""

    def __init__(self, plan: Plan, reader: ValueReader) -> None:
        self.warnings: list[str] = []
        self._plan = plan = replace(
            plan, outputs=[each for each in plan.outputs if not each.field.hidden]
        )
        self._reader = reader
        self._stages = [*stages_for(plan, lambda: cast(Any, reader.arrays)), ErrorPolicy(plan)]

    def once(self) -> Any:
        return self._results(1, None)[0]

    def repeated(self, count: object) -> list[Any]:
        return self._results(_how_many("count", count), None)

    def each_step(self, step: Input, last: Argument) -> list[Any]:
        steps = last.value if isinstance(last, Constant) else self._reader.arrays[last]
        return self._results(_how_many("steps", steps), step)

    def _results(self, count: int, step: Input | None) -> list[Any]:
        """Return this many results. The `step` input, if there is one, counts them from 1."""
        numbers, arrays = [float(number) for number in range(1, count + 1)], self._reader.arrays
        found: Sequence[dict[str, Any] | None]
        if arrays:
            found = [self._of_arrays({**arrays, step: n} if step else arrays) for n in numbers]
        else:
            found = self._of_rows(Block(count, {step: Column(numbers)} if step else {}))
        return [None if fields is None else self._returned(fields) for fields in found]

    def _returned(self, fields: Mapping[str, Any]) -> Any:
        if self._plan.has_own_names:
            return Results(**fields)
        record = self._plan.command.record
        return record(**fields) if record and len(fields) > 1 else next(iter(fields.values()))

    def _through_stages(self, block: Block) -> tuple[Block, Report]:
        for stage in self._stages:
            block = stage.apply(block)
        return block, block.report

    def _of_rows(self, block: Block) -> list[dict[str, Any] | None]:
        block, report = self._through_stages(block)
        if report.fatal:
            raise InputError(report.fatal.message)
        self.warnings = [finding.message for finding in worth_telling(report.warnings)]
        fields = [output.field for output in self._plan.outputs]
        columns = [block.columns[output.value].values for output in self._plan.outputs]
        rows = zip(*columns, strict=True)
        if self._plan.has_own_names:  # Each result may be empty by itself.
            return [
                {f.name: _plain(f, value) for f, value in zip(fields, row, strict=True)}
                for row in rows
            ]
        return [_plain_fields(fields, row) for row in rows]

    def _of_arrays(self, values: Mapping[Any, Any]) -> dict[str, Any]:
        from gmcalc.fast.library import array_block, output_sizes, result_arrays

        missing, rows = self._reader.missing, self._reader.rows or 0
        sizes = output_sizes(self._plan, values, rows)
        all_rows = array_block(values, missing, rows)
        attach_colour_samplers(self._plan, lambda: all_rows, lambda: values)
        block, report = self._through_stages(all_rows)
        if report.fatal:
            raise InputError(f"row {report.fatal.line}: {report.fatal.message}")
        self.warnings = [
            f"row {each.line}: {each.message} ({each.rows} in all)"
            for each in worth_telling(report.warnings)
        ]
        for output in self._plan.outputs:
            _refuse_rounded_results(block.columns[output.value], block.rows)
        return result_arrays(self._plan, block, sizes)


def _refuse_rounded_results(column: Column, rows: RowSet) -> None:
    """Raise if an array of doubles would change one of the column's exact whole numbers."""
    # Such a number is in an odd row, or else it is a constant that all other rows share.
    regular = rows & ~column.absent & ~column.odd_rows
    first_regular = regular & -regular
    checked = in_order(column.odd_rows | first_regular)
    for row, value in zip(checked, column.take(checked), strict=True):
        refuse_rounding(value if isinstance(value, tuple) else [value], row)


def _how_many(name: str, number: object) -> int:
    if not isinstance(number, Real) or not 1 <= float(number) <= limits.MOST_ROWS or number % 1:
        raise InputError(f"{name} must be one whole number from 1 to 100,000,000, not {number!r}")
    return int(float(number))


def _plain_fields(fields: Sequence[Field], values: Sequence[Any]) -> dict[str, Any] | None:
    if None not in values:
        return {
            field.name: _plain(field, value) for field, value in zip(fields, values, strict=True)
        }
    if isinstance(fields[0].type, RootsType):
        return {field.name: () if isinstance(field.type, RootsType) else 0 for field in fields}
    return None


def _plain(field: Field, value: Any) -> Any:
    type_ = field.type
    if value is None or not type_.is_numeric:
        return value
    numbers = value if isinstance(value, tuple) else [value]
    parts = [int(each) if type_.whole else each + 0 for each in numbers if each == each]
    if not isinstance(value, tuple):
        return parts[0] if parts else None
    if isinstance(type_, RootsType):
        return tuple(parts)
    return WFirstVec(*parts) if type_.axes == "wxyz" else PlainVec(*parts)
