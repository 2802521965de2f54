"""The keys of the groups: the columns, ranges and results that --by names."""

from __future__ import annotations

from dataclasses import replace

from gmcalc.commands.command import Field
from gmcalc.core.errors import InputError
from gmcalc.core.settings import Settings
from gmcalc.language.filters import as_numbers
from gmcalc.language.typed import NUMERIC, TEXT
from gmcalc.plan.column_words import taken_apart
from gmcalc.plan.plan import (
    COLUMN,
    RANGE,
    UNNAMED,
    Adjust,
    Input,
    Output,
    Plan,
    calculations_under,
    is_bare_range,
    result_of,
)
from gmcalc.types.text import KeyType, TextType


def swept_output(wanted: Input) -> Output:
    """Return the values of a range or a list, as numbers or as text."""
    type_ = TEXT if isinstance(wanted.type, TextType) or wanted.type.choices else NUMERIC
    return Output(
        Field(wanted.name, type_, is_computed=False), result_of(Adjust(as_numbers), wanted)
    )


def with_keys(plan: Plan, settings: Settings) -> Plan:
    """Add a key for each result that --by names, and each range that a table is crossed with."""
    names = [name.strip() for word in settings.by for name in word.split(",")]
    ranges = [each for each in plan.inputs if each.origin == RANGE]
    results = {each.field.name: each for each in plan.outputs}
    main = [each for each in plan.outputs if each.field.main]
    if len(main) == 1:
        results.setdefault(settings.as_ or plan.command.identifier, main[0])
    for each in ranges:
        results.pop(each.name, None)
    has_columns, keys = any(each.origin in (COLUMN, UNNAMED) for each in plan.inputs), []
    for name in (name for name in dict.fromkeys(names) if name in results):
        if not (problem := _why_no_key(results[name])):
            keys.append(Output(results[name].field._replace(name=name), results[name].value))
        elif not has_columns:  # Otherwise it can only mean a column.
            raise InputError(f"--by: {name} {problem}")
    if has_columns:
        if same := next((each.name for each in ranges if f"@{each.name}" in names), None):
            raise InputError(f"--by: {same} is both a column and a variable: rename the variable")
        is_seeking = settings.want is not None
        keys += [
            swept_output(each) for each in ranges if not (is_seeking and is_bare_range(each.text))
        ]
    if not keys:
        return plan
    group = Input(COLUMN, "by", KeyType())
    own = {each.field.name for each in keys}
    group.headings = [taken_apart(name)[0] for name in names if name not in own]
    if own.isdisjoint(names) and plan.group:
        group = plan.group
    return replace(plan, group=group, keys=keys)


def _why_no_key(result: Output) -> str:
    if result.value.items or result.field.is_list:
        return "is a list, so it can't be a key"
    if any(each.operation.by_group for each in calculations_under([result.value])):
        return "needs the groups for a total or an earlier row, so it can't be their key"
    return ""
