"""Sampling the first rows of colour columns, which may decide how their colours are read."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache, partial

from gmcalc.blocks.block import Block
from gmcalc.blocks.rowsets import in_order
from gmcalc.engine.stage import through
from gmcalc.engine.stages import stages_for
from gmcalc.plan.colour_columns import ColourColumn, Sign
from gmcalc.plan.plan import Argument, Input, Plan, plan_for_value
from gmcalc.plan.totals import totals_under


def attach_colour_samplers(
    plan: Plan, first_rows: Callable[[], Block], inputs_like: Callable[[], Mapping[Input, object]]
) -> None:
    def signs(column: ColourColumn, value: Argument) -> set[Sign]:
        part = replace(plan_for_value(value), inputs=plan.inputs, group=plan.group)
        block = through(
            stages_for(replace(part, may_misfit=plan.may_misfit), inputs_like), first_rows()
        )
        colours = block.column_of(value)
        if block.in_arrays and not colours.odd_rows and colours.values is not None:
            return column.signs_in([colours.values])
        return column.signs_in(colours.take(in_order(block.rows & ~colours.absent)))

    # In a recurrence, reading the first rows could ask for their own signs.
    for calculation in () if plan.feedback else plan.calculations():
        if isinstance(column := calculation.operation, ColourColumn) and not totals_under(
            calculation.arguments
        ):
            column.first_signs = cache(partial(signs, column, calculation.arguments[0]))
