"""Choosing the reader for a plan."""

import sys
from collections.abc import Callable

from gmcalc.commands.command import no_operands
from gmcalc.core.errors import InputError, MissingWordError
from gmcalc.core.settings import Settings
from gmcalc.core.streams import is_terminal
from gmcalc.plan.plan import COLUMN, LINE, RANGE, UNNAMED, Plan
from gmcalc.tables.delimited.table import open_table
from gmcalc.tables.json_lines.reader import open_json_lines
from gmcalc.tables.lines import open_lines
from gmcalc.tables.reader import Reader, SingleCall
from gmcalc.tables.stream import Stream
from gmcalc.tables.sweep import Sweep

# The readers of a file or a pipe, and the inputs that each serves. One that returns None leaves
# the stream to the next.
STREAM_READERS = {
    open_json_lines: (COLUMN,),
    open_table: (COLUMN, UNNAMED),
    open_lines: (LINE, UNNAMED),
}


def open_stream(
    plan: Plan, settings: Settings, origin: str, note: Callable[[str], None] | None
) -> Reader:
    if settings.input is None and origin == UNNAMED and (not sys.stdin or is_terminal(sys.stdin)):
        raise no_operands(plan.command)
    if note and settings.input is None and origin == COLUMN and is_terminal(sys.stdin):
        ending = "Ctrl-Z and Enter" if sys.platform == "win32" else "Ctrl-D"
        note(f"reading a table from the keyboard until {ending}; for a file, say -i FILE")
    stream = Stream(settings.input)
    try:
        for opener, origins in STREAM_READERS.items():
            if origin in origins and (reader := opener(plan, settings, stream)):
                return reader
        raise no_operands(plan.command)
    except BaseException:
        stream.close()
        raise


ORIGIN_NAMES = {COLUMN: "@columns", LINE: "-", RANGE: "a range, --count or --trace"}


def origin_of_rows(plan: Plan, settings: Settings) -> str:
    """Return COLUMN, LINE, RANGE or UNNAMED, or "" for a single call."""
    origins = {each.origin for each in plan.inputs}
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
    if not origin:
        return SingleCall(plan)
    if origin == RANGE:
        return Sweep(plan, settings, most_rows)
    return open_stream(plan, settings, origin, note)
