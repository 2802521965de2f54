"""Sources of rows, and the choice of one for a plan."""

from __future__ import annotations

from gmcalc.core.errors import InputError
from gmcalc.inputs.source import SingleCall, Source
from gmcalc.output.files import is_terminal as is_terminal
from gmcalc.plan import COLUMN, LINE, RANGE, UNNAMED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gmcalc.core import Settings
    from gmcalc.plan import Plan

ORIGIN_NAMES = {COLUMN: "@columns", LINE: "-", RANGE: "a range, --count or --trace"}


def origin_of_rows(plan: Plan, settings: Settings) -> str:
    """COLUMN, LINE, RANGE or UNNAMED; nothing for a single call."""
    origins = {each.origin for each in plan.inputs}
    if plan.trace or settings.count is not None:
        origins.add(RANGE)
    if len(named := sorted(origins - {UNNAMED})) > 1:
        names = " and from ".join(ORIGIN_NAMES[origin] for origin in named)
        raise InputError(f"rows can't come both from {names}; pipe one call into another")
    if UNNAMED not in origins:
        return named[0] if named else ""
    if origins - {UNNAMED, COLUMN} or plan.command.takes_expression:
        from gmcalc.commands.usage import no_operands

        raise no_operands(plan.command)
    return UNNAMED


def open_source(plan: Plan, settings: Settings, most_rows: int) -> Source:
    """`most_rows` limits the rows of ranges."""
    origin = origin_of_rows(plan, settings)
    if origin in ("", RANGE) and settings.input is not None:
        raise InputError("no operand reads the file of -i: write @name for a column, or -")
    if not origin:
        return SingleCall(plan)
    if origin == RANGE:
        from gmcalc.inputs.sweep import Sweep

        return Sweep(plan, settings, most_rows)
    from gmcalc.inputs.opening import open_stream

    return open_stream(plan, settings, origin)
