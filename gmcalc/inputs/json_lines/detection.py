"""Telling JSON Lines from a table. Every table passes through here, so it imports little."""

from __future__ import annotations

import re

from gmcalc.core import limits
from gmcalc.core.checks import Ledger
from gmcalc.core.errors import InputError
from gmcalc.inputs.delimited.finding import find_table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gmcalc.core import Settings
    from gmcalc.inputs.source import Source
    from gmcalc.inputs.stream import Stream
    from gmcalc.plan import Plan

OBJECT_STARTS = (b'{"', b"{}")
NOT_LINES = "is JSON, but not an object on each line: pipe it through jq -c"


def open_source(plan: Plan, settings: Settings, stream: Stream) -> Source | None:
    if settings.delimiter or settings.no_header:
        return None
    if all(each.text.isdigit() for each in plan.inputs):
        _refuse_numeric_keys(plan, stream)
        return None
    starts = _first_starts(stream)
    is_object = [start in OBJECT_STARTS for start in starts]
    is_document = b"".join(starts).startswith((b"[{", b'{"')) and not is_object[0]
    if not (any(is_object) or is_document):
        return None
    if not all(is_object) and _is_table(plan, settings, stream):
        return None
    if is_document:
        each_item = " '.[]'" if starts[0].startswith(b"[") else " ."
        raise InputError(f"{stream.name or 'the input'} {NOT_LINES}{each_item}")
    from gmcalc.inputs.json_lines.source import JsonLines

    return JsonLines(plan, settings, stream)


def _refuse_numeric_keys(plan: Plan, stream: Stream) -> None:
    """Columns that all go by number make the input a table, but `@1` may have meant a key."""
    first = stream.pending[: limits.SAMPLE_BYTES].lstrip().partition(b"\n")[0]
    for each in plan.inputs if _start_of(first) in OBJECT_STARTS else ():
        if re.search(rb'"%s"\s*:' % each.text.encode(), first):
            raise InputError(
                f"@{each.text} may be the key {each.text}, or a column by its number: write "
                f"@{{{each.text}}} for the key, or say --delimiter for a table"
            )


def _first_starts(stream: Stream) -> list[bytes]:
    """The first two signs of each of the first lines, other than blank ones and comments."""
    while True:
        end = len(stream.pending) if stream.ended else stream.complete(b"")
        lines = stream.pending[: min(end, limits.SAMPLE_BYTES)].splitlines()
        starts = [_start_of(line) for line in lines[: limits.HEADER_WITHIN_LINES]]
        starts = [start for start in starts if start and not start.startswith(b"#")]
        if starts or stream.ended or len(lines) >= limits.HEADER_WITHIN_LINES:
            return starts
        stream.grow()


def _start_of(line: bytes) -> bytes:
    line = line.lstrip()
    return line[:1] + line[1:].lstrip()[:1]


def _is_table(plan: Plan, settings: Settings, stream: Stream) -> bool:
    """A table may have JSON in its title, or in its cells."""
    try:
        with Ledger():
            found = find_table(plan, settings, stream)
    except InputError:
        return False
    return found is not None and _start_of(found.raw) not in OBJECT_STARTS
