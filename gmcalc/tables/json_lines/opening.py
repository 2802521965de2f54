"""Telling JSON Lines, a JSON document and a table apart."""

from __future__ import annotations

import re
from collections.abc import Callable

from gmcalc.blocks.document import Document
from gmcalc.core import limits
from gmcalc.core.errors import InputError, LimitError
from gmcalc.core.settings import Settings
from gmcalc.plan.plan import Plan
from gmcalc.tables.delimited.finding import find_table
from gmcalc.tables.json_lines.documents import read_document
from gmcalc.tables.json_lines.parsing import ParsedLines
from gmcalc.tables.json_lines.reader import JsonLines
from gmcalc.tables.reader import Reader
from gmcalc.tables.stream import Stream
from gmcalc.values.checks import CheckContext

SPACE = b" \t\r\n"
OBJECT_STARTS = (b'{"', b"{}")
# This is taken for a document, so that its error names the comment.
AFTER_COMMENTS = rb"\s*(//.*\n\s*)+(\[\s*\{|\{\s*\")"


def open_json_lines(plan: Plan, settings: Settings, stream: Stream) -> Reader | None:
    if settings.delimiter or settings.no_header:
        return None
    if document := _document_in(plan, settings, stream):
        stream.replace_with(document.as_lines())
        return JsonLines(plan, settings, stream, document)
    if all(each.text.isdigit() for each in plan.inputs):
        _refuse_numeric_keys(plan, stream)
        return None
    starts = _first_starts(stream)
    is_object = [start in OBJECT_STARTS for start in starts]
    if not any(is_object) or (not all(is_object) and _is_table(plan, settings, stream)):
        return None
    return JsonLines(plan, settings, stream)


def _document_in(plan: Plan, settings: Settings, stream: Stream) -> Document | None:
    while (
        not stream.ended and len(stream.pending[: limits.SAMPLE_BYTES].translate(None, SPACE)) < 2
    ):
        stream.grow()
    start = stream.pending[: limits.SAMPLE_BYTES].translate(None, SPACE)[:6]
    if settings.rows is not None or re.match(AFTER_COMMENTS, stream.pending[: limits.SAMPLE_BYTES]):
        is_document = True
    elif start.startswith(b'{"'):
        is_document = _is_one_object(plan, stream)
    else:
        is_document = start.startswith((b"[{", b"[null,", b"[//", b"[/*")) or start == b"[]"
        # A table may have JSON as its title, but the first line of a document is no whole value.
        is_document = is_document and not (_has_title(stream) and _is_table(plan, settings, stream))
    if not is_document:
        return None
    _read_until(stream, lambda: False)
    _refuse_large(stream)
    return read_document(stream.pending, stream.name, settings.rows)


def _has_title(stream: Stream) -> bool:
    first, *others = stream.pending[: limits.SAMPLE_BYTES].strip().splitlines()
    return bool(others) and first.count(b"[") == first.count(b"]")


def _is_one_object(plan: Plan, stream: Stream) -> bool:
    """Return whether the input is a document, rather than an object on each line."""

    def lines() -> list[bytes]:
        return [line.strip() for line in stream.pending.lstrip().split(b"\n", 2)[:2]]

    _read_until(stream, lambda: len(lines()) > 1 or b"\r" in lines()[0])
    first, *others = lines()[0].splitlines() + lines()[1:]
    if first.count(b"[") > first.count(b"]") and re.search(rb"(\}|null)\s*,\s*$", first):
        return True  # An array's first item stands on this line.
    if first.rstrip().endswith((b"{", b"[", b",")):  # In JSON Lines, it would be a line cut short.
        return not first.rstrip().endswith(b",") or not b"".join(others).startswith(b"{")
    if not re.search(rb":\s*\[\s*(\{|null)", first):
        return False
    if len(first) <= limits.LONGEST_RECORD:
        (shape,) = ParsedLines([first]).shapes
        if shape and all(shape.find(each.text, each.type) for each in plan.inputs):
            return False
    _read_until(stream, lambda: stream.pending.strip() != first)
    return stream.pending.strip() == first


def _read_until(stream: Stream, is_enough: Callable[[], bool]) -> None:
    while not (stream.ended or is_enough()):
        _refuse_large(stream)
        stream.fill(2 * len(stream.pending) + limits.SAMPLE_BYTES)


def _refuse_large(stream: Stream) -> None:
    if len(stream.pending) > limits.LARGEST_DOCUMENT:
        raise LimitError(
            f"a JSON document is held in memory, and may be {limits.LARGEST_DOCUMENT // 10**6} MB "
            "at most: write it as JSON Lines, as jq -c '.[]' does"
        )


def _refuse_numeric_keys(plan: Plan, stream: Stream) -> None:
    """Raise if `@1` may mean a key, since numbered columns otherwise make the input a table."""
    first = stream.pending[: limits.SAMPLE_BYTES].lstrip().partition(b"\n")[0]
    for each in plan.inputs if _start_of(first) in OBJECT_STARTS else ():
        if re.search(rb'"%s"\s*:' % each.text.encode(), first):
            raise InputError(
                f"@{each.text} may be the key {each.text}, or a column by its number: write "
                f"@{{{each.text}}} for the key, or say --delimiter for a table"
            )


def _first_starts(stream: Stream) -> list[bytes]:
    """Return the first two non-space bytes of each early line that is not blank or a comment."""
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
    """Return whether the input is a table, which may have JSON in its title or its cells."""
    try:
        with CheckContext():
            found = find_table(plan, settings, stream)
    except InputError:
        return False
    return found is not None and _start_of(found.raw) not in OBJECT_STARTS
