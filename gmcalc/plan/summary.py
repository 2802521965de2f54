"""A summary, which has one row for each group, and what `--summary` asks for."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from gmcalc.core.errors import InputError, quoted, suggestion
from gmcalc.plan.plan import (
    COLUMN,
    RANGE,
    Adjust,
    Argument,
    Calculation,
    Input,
    Output,
    Plan,
    Result,
    result_of,
)
from gmcalc.plan.rewriting import leaves_under, with_replacements
from gmcalc.plan.totals import (
    SHARED,
    STATISTICS,
    Total,
    is_of_groups,
    is_statistic,
    is_total,
    totals_under,
)
from gmcalc.types.text import KeyType
from gmcalc.types.type import Type

KEY = KeyType()


class Summary(NamedTuple):
    """A plan in two parts: one whose rows are totalled, and one that has a row for each group."""

    of_rows: Plan
    of_groups: Plan
    keys: Sequence[Input]  # These inputs of `of_groups` are the cells of --by.
    totals: Mapping[Input, Calculation]  # Each of its other inputs is a `Total` of the rows.


def key_values(plan: Plan, headings: Sequence[str] = ()) -> list[Argument]:
    """Return the columns, ranges and results of --by, which never vary in a group."""
    written = plan.group.headings if plan.group else ()
    names = {*headings, *[name.strip() for each in written for name in each.split(",")]}
    names |= {each.field.name for each in plan.keys} - {each.text for each in plan.inputs}
    keys: list[Argument] = [
        each for each in plan.inputs if (each.name if each.origin == RANGE else each.text) in names
    ]
    for key in plan.keys:
        keys.append(key.value)
        # An expression's other results use the value before it is finished for printing.
        if isinstance(key.value, Result) and type(key.value.calculation.operation) is Adjust:
            keys.append(key.value.calculation.arguments[0])
    return keys


def gives_totals(plan: Plan, keys: Collection[Argument]) -> bool:
    """Return whether the plan's outputs have one value for each group, rather than each row."""
    values = [output.value for output in plan.outputs]
    return bool(totals_under(values)) and all(is_of_groups(each, keys) for each in values)


def summary_of(plan: Plan, outputs: Sequence[Output], headings: Sequence[str]) -> Summary:
    """Split the plan. Its groups give these outputs, and take the checks that are about totals."""
    keys = key_values(plan, headings)
    checks = [each for each in plan.checks if totals_under([each]) and is_of_groups(each, keys)]
    of_groups = Plan(
        plan.command,
        outputs,
        checks=checks,
        units=plan.units,
        has_own_names=True,
        caption=plan.caption,
    )
    inputs, totals = {}, {}
    for leaf in leaves_under(of_groups.roots(), lambda each: is_total(each) or each in keys):
        shared = result_of(Total(SHARED, Type(), False), leaf)
        total = leaf if isinstance(leaf, Result) and is_total(leaf) else shared
        inputs[leaf] = wanted = Input(COLUMN, "", Type())
        totals[wanted] = total
    of_rows = replace(
        plan,
        outputs=[each for each in plan.outputs if each not in outputs],
        is_summarised=plan.is_summarised or bool(outputs),
        checks=[each for each in plan.checks if each not in checks],
        required=[*plan.required, *totals.values()],
    )
    return Summary(
        of_rows,
        with_replacements(of_groups, inputs),
        [
            Input(COLUMN, heading, KEY)
            for heading in (*headings, *[each.field.name for each in plan.keys])
        ],
        {each: total.calculation for each, total in totals.items()},
    )


def requests_in(text: str) -> list[tuple[str, str]]:
    """Return each statistic with its column's name, which is empty if it is for all."""
    requests = []
    for item in text.split(","):
        column, _, statistic = (part.strip() for part in item.rpartition(":"))
        if not is_statistic(statistic := statistic.lower()):
            raise InputError(
                f"--summary: expected {', '.join(STATISTICS)} or p0 to p100, but found "
                f"{quoted(statistic)}.{suggestion(statistic, STATISTICS)}"
            )
        requests.append((column, statistic))
    return requests
