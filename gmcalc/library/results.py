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
from gmcalc.engine.stage import Stage, examples_of, through
from gmcalc.engine.stages import stages_for
from gmcalc.engine.totals.group_rows import GroupRows
from gmcalc.engine.totals.groups import ByGroup
from gmcalc.engine.totals.passes import passes_of
from gmcalc.library.arguments import ValueReader, refuse_rounding
from gmcalc.library.vec import PlainVec, WFirstVec
from gmcalc.plan.plan import Argument, Calculation, Constant, Input, Plan
from gmcalc.plan.summary import gives_totals, summary_of
from gmcalc.plan.totals import totals_under
from gmcalc.types.lists import RootsType
from gmcalc.values.items import Items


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
        self._stages: list[Stage] = []
        self._known: dict[Calculation, ByGroup] = {}

    def _inputs_like(self) -> Mapping[Input, object]:
        return cast(Mapping[Input, object], self._reader.arrays)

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
        if not fields:  # The expression only checks.
            return None
        if self._plan.has_own_names:
            return Results(**fields)
        record = self._plan.command.record
        return record(**fields) if record and len(fields) > 1 else next(iter(fields.values()))

    def _through_stages(self, block: Block) -> tuple[Block, Report]:
        if not self._stages:
            known = self._known
            if not self._reader.arrays and totals_under(self._plan.roots()):
                self._plan.examples({})  # This raises if a Python list was meant as the rows.
            for each in passes_of(self._plan):
                totals = each.new_totals(self._inputs_like)
                totals.add(through(stages_for(each.plan, self._inputs_like, known), block))
                known |= totals.known()
            self._stages = [
                *stages_for(self._plan, self._inputs_like, known),
                ErrorPolicy(self._plan),
            ]
        block = through(self._stages, block)
        return block, block.report

    def _of_rows(self, block: Block) -> list[dict[str, Any] | None]:
        block, report = self._through_stages(block)
        if report.fatal:
            raise report.fatal._replace(heading="").error(lambda row: "")
        self.warnings = [finding.message for finding in worth_telling(report.warnings)]
        fields = [output.field for output in self._plan.outputs]
        columns = [block.columns[output.value].values for output in self._plan.outputs]
        rows = zip(*columns, strict=True) if columns else [()]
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
            raise report.fatal._replace(heading="").error("row {}".format)
        self.warnings = [
            f"row {each.line}: {each.message} ({each.rows} in all)"
            for each in worth_telling(report.warnings)
        ]
        if gives_totals(self._plan, []):
            return self._totals()
        for output in self._plan.outputs:
            _refuse_rounded_results(block.columns[output.value], block.rows)
        return result_arrays(self._plan, block, sizes)

    def _totals(self) -> dict[str, Any]:
        """Return the totals of some arrays as plain values, which one row of a summary holds."""
        summary = summary_of(self._plan, self._plan.outputs, [])
        groups = GroupRows(summary, [()], self._known, examples_of(self._plan, self._inputs_like))
        stages = [*stages_for(summary.of_groups, groups.examples), ErrorPolicy(summary.of_groups)]
        block = through(stages, groups.read_rows(True))
        if block.report.fatal:
            raise block.report.fatal.error(lambda row: "")
        outputs = summary.of_groups.outputs
        return {
            each.field.name: _plain(each.field, block.columns[each.value].values[0])
            for each in outputs
        }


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
        raise InputError(
            f"{name} must be one whole number from 1 to {limits.MOST_ROWS:,}, not {number!r}"
        )
    return int(float(number))


def _plain_fields(fields: Sequence[Field], values: Sequence[Any]) -> dict[str, Any] | None:
    if None not in values:
        return {
            field.name: _plain(field, value) for field, value in zip(fields, values, strict=True)
        }
    if isinstance(fields[0].type, RootsType) and not fields[0].is_list:
        return {field.name: () if isinstance(field.type, RootsType) else 0 for field in fields}
    return None


def _plain(field: Field, value: Any) -> Any:
    type_ = field.type
    if isinstance(value, Items):
        return [_plain(field, item) for item in value.values]
    if value is None or not type_.is_numeric:
        return value
    numbers = value if isinstance(value, tuple) else [value]
    parts = [int(each) if type_.whole else each + 0 for each in numbers if each == each]
    if not isinstance(value, tuple):
        return parts[0] if parts else None
    if isinstance(type_, RootsType):
        return tuple(parts)
    return WFirstVec(*parts) if type_.axes == "wxyz" else PlainVec(*parts)
