"""The input formats: choosing the reader of a file or a pipe."""

import sys
from collections.abc import Callable

from gmcalc.commands.command import no_operands
from gmcalc.core.errors import InputError
from gmcalc.core.settings import Settings
from gmcalc.core.streams import is_terminal
from gmcalc.plan.plan import COLUMN, LINE, RANGE, UNNAMED, Plan
from gmcalc.tables.crossed import open_crossed
from gmcalc.tables.delimited.table import open_table
from gmcalc.tables.json_lines.opening import open_json_lines
from gmcalc.tables.lines import open_lines
from gmcalc.tables.reader import Reader
from gmcalc.tables.stream import Stream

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
    if any(each.origin == RANGE for each in plan.inputs):
        return open_crossed(
            plan, settings, lambda of_table: open_stream(of_table, settings, origin, note)
        )
    if settings.input is None and origin == UNNAMED and (not sys.stdin or is_terminal(sys.stdin)):
        raise no_operands(plan.command)
    if note and settings.input is None and origin == COLUMN and is_terminal(sys.stdin):
        ending = "Ctrl-Z and Enter" if sys.platform == "win32" else "Ctrl-D"
        note(f"reading a table from the keyboard until {ending}; for a file, say -i FILE")
    if settings.rows is not None and origin != COLUMN:
        raise InputError("--rows is for a JSON document: name its keys, as in @hp")
    stream = Stream(settings.input)
    try:
        for opener, origins in STREAM_READERS.items():
            if origin in origins and (reader := opener(plan, settings, stream)):
                return reader
        raise no_operands(plan.command)
    except BaseException:
        stream.close()
        raise
