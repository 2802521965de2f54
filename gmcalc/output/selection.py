"""Choosing the fields to print, and naming their columns."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from gmcalc.commands.command import Field
from gmcalc.core.errors import InputError
from gmcalc.core.settings import Settings
from gmcalc.output.formats import FORMATS, format_of
from gmcalc.plan.plan import Argument, Input, Output, Plan, output_named
from gmcalc.types.type import Type
from gmcalc.values.vec import size_of


class OutputColumn(NamedTuple):
    """An output column is a field to print, or one component of it."""

    field: Field
    value: Argument  # A block holds the whole field under this key.
    exact: Argument  # This is the value before --type or a column's unit changes it.
    key: str  # This labels it in JSON and on a card.
    name: str  # This is its heading, without a component's suffix.
    component: int | None = None
    ends: tuple[Argument, Argument] | None = None  # These come from its `Output`.
    unit: str = ""  # Under --replace, a time or an angle is in s, deg or rad.
    column_unit: str = ""  # Under --replace, the column may have another unit.

    @property
    def type(self) -> Type:
        return self.field.type

    def components(self, size: int) -> Sequence[int | None]:
        """Return the component that each column shows. None means the whole value."""
        if self.component is None:
            return range(size) or [None]
        if self.component >= size:
            held = f"has {size} components" if size else "is a number"
            held = "is a list" if self.field.is_list else held
            raise InputError(f"there is no {self.key}: here {self.field.name} {held}")
        return [self.component]

    def parts(self, value: Any) -> list[Any]:
        """Return the selected components of the field's value, without the empty ones."""
        parts = (value if i is None else value[i] for i in self.components(size_of(value)))
        return [part for part in parts if part == part]

    def column_names(self, size: int) -> list[str]:
        parts = self.components(size)
        if self.component is not None:
            return [self.name]
        return [self.name + ("" if i is None else f"_{self.type.axes[i]}") for i in parts]


class SortKey(NamedTuple):
    column: OutputColumn
    descends: bool


def output_column(output: Output, component: int | None = None, key: str = "") -> OutputColumn:
    key = key or output.field.name
    return OutputColumn(output.field, output.value, output.value, key, key, component, output.ends)


def input_column(value: Input) -> OutputColumn:
    """Return the output column that prints an input as it is."""
    return output_column(Output(Field(value.name, value.type), value))


def select(plan: Plan, settings: Settings) -> list[OutputColumn]:
    """Return the columns that `-f` names, or else those that the format shows by default."""
    chosen, outputs = format_of(settings), plan.outputs
    if settings.field is not None:
        output_columns = [
            output for key in settings.field.split(",") for output in _named(key, plan)
        ]
    else:
        output_columns = [
            output_column(each)
            for each in outputs
            if each.field.main
            or (chosen.every_field and not each.field.hidden)
            or (chosen.shows_steps and each.field.traced)
        ]
    output_columns = list(
        {(output.field, output.component): output for output in output_columns}.values()
    )
    if settings.as_ and len(output_columns) == 1:
        return [output_columns[0]._replace(name=settings.as_)]
    return [
        output._replace(name=_column_name(output, plan, settings.as_)) for output in output_columns
    ]


def for_output_columns(plan: Plan, output_columns: Sequence[OutputColumn]) -> Plan:
    """Return a plan that calculates only these columns."""
    return replace(plan, outputs=[Output(output.field, output.value) for output in output_columns])


def _column_name(output: OutputColumn, plan: Plan, stem: str | None) -> str:
    name = stem or plan.command.identifier
    if not stem and (plan.has_own_names or output.field.hidden or output.field.stands_alone):
        name = output.field.name
    elif [each.field for each in plan.outputs if each.field.main] != [output.field]:
        name += f"_{output.field.name}"
    return name if output.component is None else f"{name}_{output.key.rpartition('.')[2]}"


def _named(key: str, plan: Plan) -> list[OutputColumn]:
    key = key.strip()
    if key.lower() not in [each.field.name.lower() for each in plan.outputs]:
        if key.lower() == "all":
            return list(map(output_column, plan.outputs))
        if key.lower() in FORMATS:
            raise InputError(f"-f chooses fields; for that format say --format {key.lower()}")
    return [output_column(*output_named(plan, key))]
