"""`--replace` in JSON Lines: results take the place of their keys' values, and no more changes."""

import re
from collections.abc import Sequence
from typing import Any

from gmcalc.blocks.block import Block
from gmcalc.blocks.diagnostic import Diagnostic
from gmcalc.blocks.json_lines import LineShape, Place, gaps_and_scalars, text_of
from gmcalc.blocks.rowsets import in_order, set_of, union
from gmcalc.core.errors import InputError, quoted, suggestion
from gmcalc.core.severities import UNANSWERED
from gmcalc.output.escaping import json_escaped
from gmcalc.output.selection import OutputColumn
from gmcalc.output.text.json_members import StoredLines
from gmcalc.output.text.layouts import Layout
from gmcalc.output.text.margins import Margins
from gmcalc.output.text.respelling import KEEP, Respeller
from gmcalc.output.writer import Printout, refusal, refusal_of_each
from gmcalc.types.rotations import RotationType
from gmcalc.values.vec import size_of

STRING_WITH_DIGITS = re.compile(rb'[:,\[]\s*"[^"]*\d')
ANY_SIZE = -1  # This is the size of a --default that fills every component.


class ReplacingLines(StoredLines):
    """A vector is written component by component. An empty text leaves the old value."""

    def __init__(self, printout: Printout, margins: Margins) -> None:
        super().__init__(printout, margins)
        self._respellers = [
            Respeller(output, printout, self._form.plain) for output in self.output_columns
        ]

    def key_text(self, place: int) -> str:
        return ""

    def new_layout(self, place: int, size: int) -> Layout:
        layout = super().new_layout(place, size)
        default = "" if self.settings.default is None else layout.unanswered
        return Layout(layout.slots, layout.after, default, "")

    def refusals(self, block: Block) -> list[Diagnostic]:
        found, shapes = super().refusals(block), block.shapes
        for index, output in enumerate(self.output_columns):
            column = block.columns[output.value]
            alike: dict[
                tuple[LineShape | None, int], list[int]
            ] = {}  # This groups rows by shape and size.
            rows = in_order(block.rows & ~column.absent)
            for row, value in zip(rows, column.take(rows), strict=True):
                size = size_of(value) if output.component is None else 0
                alike.setdefault((shapes[row], size), []).append(row)
            if default := self.empty[index].unanswered:
                size = default.count(",") + 1 if default.startswith("[") else ANY_SIZE
                for row in in_order(block.rows & column.rows_that_are(UNANSWERED)):
                    alike.setdefault((shapes[row], size), []).append(row)
            for (shape, size), rows in alike.items():
                if shape and (
                    problem := _mismatch(shape, output, size, self.output_columns[:index])
                ):
                    found.append(refusal(set_of(rows), f"--replace: {problem}"))
        # Only a string can have a spelling that is refused, such as a date's.
        rows = in_order(block.rows & ~union(each.rows for each in found))
        problems: dict[int, str] = {}
        self._new_lines(block, self._rows_with_strings(block, rows), problems)
        return [*found, refusal_of_each(problems)]

    def _rows_with_strings(self, block: Block, rows: Sequence[int]) -> list[int]:
        assert block.text
        lines = zip(rows, block.text.take(rows).raws, strict=True)
        return [row for row, line in lines if STRING_WITH_DIGITS.search(line)]

    def format(self, block: Block) -> bytes:
        assert block.text
        rows = in_order(block.rows | block.blank)
        lines = dict(zip(rows, block.text.take(rows).wholes, strict=True))
        return b"".join((lines | self._new_lines(block, in_order(block.rows), {})).values())

    def format_each(self, block: Block) -> Sequence[bytes]:
        return self.format(block).splitlines(keepends=True)

    def _new_lines(
        self, block: Block, rows: Sequence[int], problems: dict[int, str]
    ) -> dict[int, bytes]:
        """Return these rows with their results. One that can't take them goes in `problems`."""
        assert block.text
        results = [
            zip(
                self.texts(place, block.columns[output.value], rows),
                block.columns[output.value].take(rows),
                block.columns[output.exact].take(rows),
                strict=True,
            )
            for place, output in enumerate(self.output_columns)
        ]
        lines = {}
        for row, whole, *new in zip(rows, block.text.take(rows).wholes, *results, strict=True):
            if shape := block.shapes[row]:
                try:
                    lines[row] = self._replaced(whole, shape, new)
                except InputError as error:
                    problems[row] = str(error)
        return lines

    def _replaced(
        self, whole: bytes, shape: LineShape, results: Sequence[tuple[str, Any, Any]]
    ) -> bytes:
        """Return the new line. Each result is its usual text, printed value and exact value."""
        line = whole.rstrip(b"\r\n")
        scalars = [*gaps_and_scalars(line)[1], whole[len(line) :]]
        for output, respeller, (text, value, exact) in zip(
            self.output_columns, self._respellers, results, strict=True
        ):
            if not text or not (place := shape.find(output.name, output.type)):
                continue
            is_split = place.is_vector and text.startswith("[")
            texts = text[1:-1].split(", ") if is_split else [text] * len(place.indexes)
            for at, (index, usual) in enumerate(zip(_indexes(place, output), texts, strict=False)):
                component = at if is_split else output.component
                spelled = None
                if value is not None:
                    parts = [
                        each if component is None else each[component] for each in (value, exact)
                    ]
                    spelled = respeller.text_for(text_of(scalars[index]), *parts)
                is_number = value is not None and output.type.is_numeric and usual[:1] not in "[n"
                if spelled is None and is_number and scalars[index].startswith(b'"'):
                    spelled = usual  # A typed loader needs a string to stay a string.
                if spelled is None:
                    scalars[index] = self.encoded(usual)
                elif spelled != KEEP:
                    if not isinstance(parts[0], tuple):
                        spelled = spelled.replace(".", self._form.decimal)
                    scalars[index] = self.encoded(f'"{json_escaped(spelled)}"')
        return b"".join(map(bytes.__add__, shape.gaps, scalars))


def _indexes(place: Place, output: OutputColumn) -> Sequence[int]:
    """Return the indexes in component order, or none if a rotation's axis names differ."""
    if not (place.axes and isinstance(output.type, RotationType)):
        return place.indexes
    for axes in output.type.axes, output.type.named_axes:
        if sorted(named := axes[: len(place.axes)]) == sorted(place.axes):
            return [place.indexes[place.axes.index(axis)] for axis in named]
    return []


def _mismatch(
    shape: LineShape, output: OutputColumn, size: int, earlier: Sequence[OutputColumn]
) -> str:
    """Return why a result of this size can't go into a line of this shape, or an empty string."""
    if not (place := shape.find(output.name, output.type)):
        other_ways = " Leave out --replace to add it, or name another key with --as NAME."
        hint = suggestion(output.name, shape.names()) or other_ways
        return f"the line has no key {quoted(output.name)}.{hint}"
    problem = place.fault
    if place.is_vector and size not in (len(place.indexes), ANY_SIZE):
        problem = f"it has {len(place.indexes)} components"
    elif place.is_vector and not _indexes(place, output):
        problem = f"its components are {','.join(place.axes)}"
    if problem:
        return f"the result doesn't fit the key {quoted(output.name)}: {problem}"
    others = filter(None, (shape.find(each.name, each.type) for each in earlier))
    if any(set(other.indexes) & set(place.indexes) for other in others):
        return "two results have the name of one key"
    return ""
