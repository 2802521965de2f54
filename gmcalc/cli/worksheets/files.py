"""The files of a worksheet: its own text, and the tables that it reads."""

from __future__ import annotations

import os
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from functools import cache, partial
from typing import NamedTuple

from gmcalc.blocks.records import decoded
from gmcalc.blocks.rowsets import first_of, in_order
from gmcalc.core import limits
from gmcalc.core.errors import InputError, LimitError, printable
from gmcalc.core.settings import Settings
from gmcalc.core.severities import BAD, MISSING
from gmcalc.engine.lists.gathering import values_and_gaps
from gmcalc.language.definition import Definition, Table
from gmcalc.language.scope import Symbol, facts_of_column
from gmcalc.language.typed import NUMERIC
from gmcalc.plan.column_words import taken_apart
from gmcalc.plan.loops import NO_VALUE
from gmcalc.plan.plan import COLUMN, Argument, Constant, Input, Item, plan_for_value
from gmcalc.plan.samples import ColumnSample
from gmcalc.tables.opening import open_reader
from gmcalc.tables.reader import Reader
from gmcalc.tables.stream import Stream
from gmcalc.types.type import Spelling, Type
from gmcalc.values.checks import warn_if
from gmcalc.values.items import Gap, Items


class WorksheetFile(NamedTuple):
    name: str
    lines: Sequence[str]
    folder: str = ""
    target: str | None = None  # This is the file of -o, which must not be one that is read.

    @classmethod
    def read(cls, path: str, target: str | None) -> WorksheetFile:
        with closing(Stream(path)) as stream:
            if target and stream.is_file_at(target):
                raise InputError(f"-o would replace the worksheet {printable(target)} itself")
            while not stream.ended:
                stream.grow()
        lines = [decoded(line) for line in stream.pending.splitlines()]
        return cls(stream.name or "the worksheet", lines, os.path.dirname(path), target)

    def table(self, name: str, path: str, settings: Settings) -> Table:
        """Return the table at this path, which is relative to the worksheet."""
        path = os.path.join(self.folder or (os.curdir if path in ("", "-") else ""), path)
        if os.path.exists(path) and not os.path.isfile(path):
            raise InputError(f"{printable(path)} is not a regular file")
        with closing(Stream(path)) as stream:
            if self.target and stream.is_file_at(self.target):
                raise InputError(f"-o would replace the table {printable(path)}")
        if (stream.size or 0) > limits.LARGEST_TABLE:
            most = limits.LARGEST_TABLE // 10**6
            raise LimitError(f"{printable(path)} is larger than a table's limit of {most} MB")
        file = TableFile(settings._replace(input=path))
        return Table(name, lambda heading: TableColumn(file, heading))


class TableFile:
    """This reads a table one column at a time, just as `-i` would for that column."""

    def __init__(self, settings: Settings) -> None:
        self._settings, self._name = settings, printable(str(settings.input))
        self._first: tuple[str, list[int]] | None = None  # These are a column and its rows' lines.

    def sample(self, heading: str) -> ColumnSample:
        reader, wanted = self._opened(heading, NUMERIC, Spelling())
        with closing(reader):
            return reader.samples().get(wanted, ColumnSample([]))

    def items(self, heading: str, type_: Type, spelling: Spelling) -> Items:
        reader, wanted = self._opened(heading, type_, spelling)
        values: list[object] = []
        lines: list[int] = []
        with closing(reader):
            reader.output_sizes()  # This settles how the cells are read.
            start = reader.first_line
            while (chunk := reader.next_chunk(limits.ROW_LANE_ROWS)) is not None:
                block = reader.read_rows(chunk)
                assert block.text
                rows = in_order(block.rows)
                own_lines = [start + block.text.line_of(row) for row in rows]
                cells = values_and_gaps(block.columns[wanted].settled(block.rows), rows)
                values += map(partial(_item, reader, heading), cells, own_lines)
                lines += own_lines
                for each in block.blank_warnings:
                    row = first_of(each.rows)
                    place = reader.place(start + block.text.line_of(row))
                    warn_if(True, "{}: {}", place, each.message_at(row))
                start += block.text.lines
                if len(values) > limits.MOST_ITEMS:
                    raise LimitError(
                        f"{self._name} has more than the limit of {limits.MOST_ITEMS:,} rows"
                    )
        self._require_same_rows(heading, lines)
        return Items.of(values)

    def _opened(self, heading: str, type_: Type, spelling: Spelling) -> tuple[Reader, Input]:
        wanted = Input(COLUMN, heading, type_, taken_apart(f"@{heading}")[0])
        plan = replace(plan_for_value(wanted), inputs=[wanted], spelling=spelling)
        return open_reader(plan, self._settings, limits.MOST_ITEMS), wanted

    def _require_same_rows(self, heading: str, lines: list[int]) -> None:
        """A row of units is data to a column of text, and would put the lists out of step."""
        first_heading, first_lines = self._first = self._first or (heading, lines)
        if lines != first_lines:
            raise InputError(
                f"{self._name}, line {min(set(lines) ^ set(first_lines))}: this is a row for only "
                f"one of the columns {first_heading} and {heading}: delete it, or fill it in"
            )


def _item(reader: Reader, heading: str, cell: object, line: int) -> object:
    if not isinstance(cell, Gap):
        return cell

    def message() -> str:
        problem = "the cell is missing" if cell.severity == MISSING else cell.message()
        return f"{reader.place(line)}, column {cell.heading or heading}: {problem}"

    return Gap(MISSING if cell.severity in NO_VALUE else BAD, message)


class TableColumn(Definition):
    """A column of a table. It is a list, whose cells are read as the type that a use asks for."""

    has_text, is_list, is_text, unit = False, True, False, ""

    def __init__(self, file: TableFile, heading: str) -> None:
        self._items = cache(partial(file.items, heading))
        self.facts = facts_of_column(file.sample(heading))._replace(is_constant=True)

    def symbol(self) -> Symbol:
        return Symbol(self.facts, is_column=True, is_list=True)

    def argument(self, type_: Type, spelling: Spelling) -> Argument:
        return Item(Constant(self._items(type_, spelling)))
