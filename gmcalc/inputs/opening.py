"""Finding the source that reads a file or a pipe."""

from __future__ import annotations

import sys

from gmcalc.commands.usage import no_operands
from gmcalc.inputs.source import Source
from gmcalc.inputs.stream import Stream
from gmcalc.output.files import is_terminal
from gmcalc.plan import COLUMN, LINE, UNNAMED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gmcalc.core import Settings
    from gmcalc.plan import Plan

# The modules that read a file or a pipe, and the inputs that they serve. Each has a function
# `open_source(plan, settings, stream)`, which may return None to leave the stream to the next.
STREAM_SOURCES = {
    "gmcalc.inputs.json_lines.detection": (COLUMN,),
    "gmcalc.inputs.delimited.table": (COLUMN, UNNAMED),
    "gmcalc.inputs.lines": (LINE, UNNAMED),
}


def open_stream(plan: Plan, settings: Settings, origin: str) -> Source:
    if settings.input is None and origin == UNNAMED and (not sys.stdin or is_terminal(sys.stdin)):
        raise no_operands(plan.command)
    if settings.input is None and origin == COLUMN and is_terminal(sys.stdin):
        from gmcalc.output.messages import say

        ending = "Ctrl-Z and Enter" if sys.platform == "win32" else "Ctrl-D"
        say("note", f"reading a table from the keyboard until {ending}; for a file, say -i FILE")
    stream = Stream(settings.input)
    try:
        for module, origins in STREAM_SOURCES.items():
            if origin in origins:
                opener = __import__(module, fromlist=["open_source"]).open_source
                source: Source | None = opener(plan, settings, stream)
                if source:
                    return source
        raise no_operands(plan.command)
    except BaseException:
        stream.close()
        raise
