"""Choosing where a call's rows come from."""

from __future__ import annotations

import sys

from gmcalc.batch.binding import dialect_for_columns, dialect_for_operands
from gmcalc.batch.stream import Stream
from gmcalc.batch.tables import Table
from gmcalc.core.errors import InputError
from gmcalc.output.files import is_terminal
from gmcalc.output.messages import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gmcalc.batch.sources import Source
    from gmcalc.parsing.call import Call

SOURCE_NAMES = {"column": "@columns", "line": "-", "range": "a range, --count or --trace"}


class NoOperands(InputError):  # noqa: N818 - the caller adds the usage
    """There are no operands, and no input to hold them."""


def _source_kind(call: Call) -> str:
    """column, line, range, or nothing for a call whose input holds its operands."""
    settings = call.settings
    kinds = {varying.source for varying in call.varying()}
    if settings.trace or settings.count is not None:
        kinds.add("range")
    if len(kinds) > 1:
        names = " and from ".join(SOURCE_NAMES[kind] for kind in sorted(kinds))
        raise InputError(f"rows can't come both from {names}; pipe one call into another")
    if not call.has_operands and kinds - {"column"}:
        raise NoOperands
    return kinds.pop() if call.has_operands else ""


def open_source(call: Call, most_rows: int) -> Source:
    kind = _source_kind(call)
    if kind == "range":
        from gmcalc.batch.sweeps import Sweep

        call.refuse_input()
        return Sweep(call, most_rows)
    from_terminal = call.settings.input is None and (not sys.stdin or is_terminal(sys.stdin))
    if not kind and (from_terminal or call.formula.operands[0].kind.form == "expression"):
        raise NoOperands
    if kind == "column" and from_terminal and sys.stdin:
        say("note", "reading a table from the keyboard until Ctrl-D; for a file, say -i FILE")
    stream = Stream(call.settings.input)
    try:
        if kind == "column":
            return Table(call, stream, dialect_for_columns(call, stream))
        if not kind:
            if dialect := dialect_for_operands(call, stream):
                return Table(call, stream, dialect)
            if stream.ended and not stream.pending.strip():
                raise NoOperands
        from gmcalc.batch.lines import Lines

        return Lines(call, stream)
    except BaseException:
        stream.close()
        raise
