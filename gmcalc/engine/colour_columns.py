"""Sampling the first rows of colour columns, which may decide how their colours are read."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache, partial

from gmcalc.blocks.block import Block
from gmcalc.blocks.rowsets import in_order
from gmcalc.engine.stages import stages_for
from gmcalc.plan.colour_columns import ColourColumn, Sign
from gmcalc.plan.plan import Argument, Input, Plan


def attach_colour_samplers(
    plan: Plan, first_rows: Callable[[], Block], inputs_like: Callable[[], Mapping[Input, object]]
) -> None:
    def signs(column: ColourColumn, value: Argument) -> set[Sign]:
        outputs = [plan.outputs[0]._replace(value=value)]
        block = first_rows()
        for stage in stages_for(
            replace(plan, outputs=outputs, where=None, until=None), inputs_like
        ):
            block = stage.apply(block)
        colours = block.column_of(value)
        if block.in_arrays and not colours.odd_rows and colours.values is not None:
            return column.signs_in([colours.values])
        return column.signs_in(colours.take(in_order(block.rows & ~colours.absent)))

    # In a recurrence, reading the first rows could ask for their own signs.
    for calculation in () if plan.feedback else plan.calculations():
        if isinstance(column := calculation.operation, ColourColumn):
            column.first_signs = cache(partial(signs, column, calculation.arguments[0]))
