"""Choosing the reader for a plan."""

from collections.abc import Callable

from gmcalc.commands.command import no_operands
from gmcalc.core.errors import InputError, MissingWordError
from gmcalc.core.settings import Settings
from gmcalc.plan.plan import COLUMN, LINE, RANGE, UNNAMED, Plan
from gmcalc.tables.reader import Reader, SingleCall
from gmcalc.tables.sweep import Sweep

ORIGIN_NAMES = {COLUMN: "@columns", LINE: "-", RANGE: "a range, --count or --trace"}


def origin_of_rows(plan: Plan, settings: Settings) -> str:
    """Return COLUMN, LINE, RANGE or UNNAMED, or "" for a single call."""
    origins = {each.origin for each in plan.inputs}
    if origins == {COLUMN, RANGE}:  # Each row of the table comes with each value.
        origins = {COLUMN}
    if plan.trace or settings.draws is not None:
        origins.add(RANGE)
    if len(named := sorted(origins - {UNNAMED})) > 1:
        names = " and from ".join(ORIGIN_NAMES[origin] for origin in named)
        raise InputError(f"rows can't come both from {names}; pipe one call into another")
    if UNNAMED not in origins:
        return named[0] if named else ""
    if origins - {UNNAMED, COLUMN} or plan.command.takes_expression:
        raise no_operands(plan.command)
    return UNNAMED


def open_reader(
    plan: Plan, settings: Settings, most_rows: int, note: Callable[[str], None] | None = None
) -> Reader:
    """Return the reader for the plan's inputs.

    `most_rows` limits the rows of ranges. `note` tells the user of a wait for the keyboard.
    """
    origin = origin_of_rows(plan, settings)
    if origin in ("", RANGE) and settings.input is not None:
        raise MissingWordError("no operand reads the file of -i: write @name for a column, or -")
    if origin in ("", RANGE) and (settings.fill or settings.rows is not None):
        raise InputError("--fill and --rows are for a table, but no operand reads one")
    if not origin:
        return SingleCall(plan)
    if origin == RANGE:
        return Sweep(plan, settings, most_rows)
    # A call imports the input formats only if it reads rows.
    from gmcalc.tables.formats import open_stream

    return open_stream(plan, settings, origin, note)
