"""Rows as lines of text. A format defines each value's layout, and the text around a row."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from gmcalc.blocks.block import Block
from gmcalc.blocks.column import Column
from gmcalc.blocks.diagnostic import Diagnostic
from gmcalc.blocks.records import as_stored
from gmcalc.blocks.rowsets import RowSet, has_row, in_order, set_of, union
from gmcalc.core import limits
from gmcalc.core.errors import InputError
from gmcalc.core.severities import UNANSWERED
from gmcalc.output.selection import input_column
from gmcalc.output.text.layouts import TEXT, TRUTH, WHOLE, Layout, Style
from gmcalc.output.text.margins import Margins
from gmcalc.output.writer import Printout, Writer, refusal
from gmcalc.types.lists import RootsType
from gmcalc.types.text import ClockType, TextType, UsersTextType
from gmcalc.types.truths import TruthType
from gmcalc.values.vec import size_of

if TYPE_CHECKING:
    from gmcalc.fast.texts import Texts


NOT_ENCODABLE = "the result has characters that the table's encoding lacks"


class TextWriter(Writer):
    """A row shows the values of any ranges, and then the results. A `place` indexes them all."""

    shows_ranges = True
    decimal_mark = "."
    encoding = "utf-8"
    _head = b""  # This goes before the first row.
    _stored_as: str | None = None  # Rows that are passed through go back into this encoding.

    def __init__(self, printout: Printout, margins: Margins) -> None:
        super().__init__(printout)
        self.margins = margins
        form = printout.form
        swept = form.swept if self.shows_ranges and not self.settings.only else ()
        self.ranges = list(map(input_column, swept))
        self.shown = [*self.ranges, *self.output_columns]
        self._has_one_size = form.sizes is not None
        # If sizes vary, the largest serves: it has every component, and empty rows look alike.
        sizes = [output.type.width(limits.MOST_COMPONENTS) for output in self.output_columns]
        self.sizes = [0] * len(swept) + list(form.sizes or sizes)
        self._layouts: dict[tuple[int, int], Layout] = {}
        self.empty = [self.layout(place, size) for place, size in enumerate(self.sizes)]

    def new_layout(self, place: int, size: int) -> Layout:
        raise NotImplementedError

    def layout(self, place: int, size: int) -> Layout:
        if (place, size) not in self._layouts:
            shown_size = self.sizes[place] if self._has_one_size else size
            if size != shown_size and not isinstance(self.shown[place].type, RootsType):
                raise InputError("its vectors are not of the size that the first rows' were")
            self._layouts[place, size] = self.new_layout(place, shown_size).for_size(size)
        return self._layouts[place, size]

    def style(self, place: int, escape: Callable[[str], str] | None) -> Style:
        type_, settings = self.shown[place].type, self.settings
        if place < len(self.ranges):  # Ranges are input, which rounding would misreport.
            settings = settings._replace(precision=None, type=None)
        if isinstance(type_, TruthType):
            return Style(form=TRUTH)
        if isinstance(type_, TextType):
            mark = self.decimal_mark if isinstance(type_, ClockType) else "."
            return Style(form=TEXT, mark=mark, escape=escape)
        if type_.whole or settings.rounds_to_integers:
            return Style(form=WHOLE)
        return Style(
            precision=settings.precision,
            full=settings.full,
            mark=self.decimal_mark,
            all_digits=bool(settings.replace),
        )

    def check_size(self, index: int, size: int) -> None:
        self.layout(len(self.ranges) + index, size)

    def refusals(self, block: Block) -> list[Diagnostic]:
        found = super().refusals(block)
        for place, output in enumerate(self.shown if self.encoding != "utf-8" else ()):
            column = block.columns[output.value]
            lacking = 0
            if not self._can_encode(self.empty[place].unanswered):
                lacking = column.rows_that_are(UNANSWERED)
            if isinstance(output.type, UsersTextType):
                rows = in_order(block.rows & ~column.absent)
                texts = zip(rows, column.take(rows), strict=True)
                write = self.empty[place].text
                lacking |= set_of([row for row, text in texts if not self._can_encode(write(text))])
            found.append(refusal(lacking, NOT_ENCODABLE))
        return found

    def _can_encode(self, text: str) -> bool:
        try:
            self.encoded(text)
        except InputError:
            return False
        return True

    def encoded(self, text: str, row: bytes = b"") -> bytes:
        """Return the text as it is to be written. `row` is the input's row that it will join."""
        return encoded_in(self.encoding, text)

    def format(self, block: Block) -> bytes | memoryview:
        if not block.rows | block.blank:
            return b""
        if block.in_arrays and not any(output.field.is_list for output in self.shown):
            return self.format_columns(block)
        return b"".join(self.format_singly(block))

    def format_singly(self, block: Block) -> list[bytes]:
        lines = self.lines(block, block.rows)
        if not (block.blank and block.text):
            return lines
        blanks = self.margins.blank_lines(block.text.take(in_order(block.blank)))
        rows = [*in_order(block.rows), *in_order(block.blank)]
        return [line for _, line in sorted(zip(rows, lines + blanks, strict=True))]

    def format_each(self, block: Block) -> Sequence[bytes]:
        if block.in_arrays and not block.blank:
            lines = bytes(self.format(block)).splitlines(keepends=True)
            if len(lines) == block.rows.bit_count():  # Otherwise some row is not one line.
                return lines
        return self.format_singly(block) if block.rows | block.blank else []

    def write_each(self, rows: Sequence[bytes]) -> None:
        """If the input's last line had no line end, then neither has the output's."""
        ending = next(
            (row[len(row.rstrip(b"\r\n")) :] for row in rows if row.endswith((b"\n", b"\r"))), b""
        )
        if ending and (bare := [at for at, row in enumerate(rows) if row[-1:] not in b"\r\n"]):
            rows = list(rows)
            rows[bare[0]] += ending
            rows[-1] = rows[-1].removesuffix(b"\n").removesuffix(b"\r")
        for start in range(0, len(rows), limits.CHUNK_ROWS):
            self.write(b"".join(rows[start : start + limits.CHUNK_ROWS]))

    def lines(self, block: Block, wanted: RowSet) -> list[bytes]:
        rows = in_order(wanted)
        texts = [
            self.texts(place, block.columns[output.value], rows)
            for place, output in enumerate(self.shown)
        ]
        records = block.text.take(rows) if block.text else None
        raws = records.raws if records else [b""] * len(rows)
        results = list(map(self.encoded, map("".join, zip(*texts, strict=True)), raws))
        return self.margins.lines(records, results)

    def texts(self, place: int, column: Column, rows: Sequence[int]) -> list[str]:
        values = column.take(rows)
        if not column.absent and len(sizes := set(map(size_of, values))) == 1:
            return self.layout(place, sizes.pop()).texts(values)
        empty, unanswered = self.empty[place], column.rows_that_are(UNANSWERED)
        texts = []
        for row, value in zip(rows, values, strict=True):
            if value is not None:
                texts.append(self.layout(place, size_of(value)).text(value))
            else:
                texts.append(empty.unanswered if has_row(unanswered, row) else empty.missing)
        return texts

    def format_columns(self, block: Block) -> memoryview:
        from gmcalc.fast.lines import block_lines

        singly = self.rows_to_write_singly(block)
        rows = block.rows & ~singly
        parts = [
            part for place in range(len(self.shown)) for part in self.parts(block, place, rows)
        ]
        parts = self.margins.around_columns(block, parts)
        return block_lines(block, parts, singly, self.lines(block, singly))

    def rows_to_write_singly(self, block: Block) -> RowSet:
        """Return the rows that the column lane leaves to `lines`."""
        odd = union(block.columns[output.value].odd_rows for output in self.shown)
        return self.margins.irregular_rows(block) | (block.rows & odd)

    def parts(self, block: Block, place: int, rows: RowSet) -> list[Texts]:
        from gmcalc.fast.lines import value_parts

        column, empty = block.columns[self.shown[place].value], self.empty[place]
        layout = self.layout(place, size_of(column.values)) if rows & ~column.absent else empty
        return value_parts(column, rows, block.count, layout, empty, self.encoded)

    def write(self, formatted: bytes | memoryview) -> None:
        head, self._head = self._head, b""
        for data in [head, formatted] if head else [formatted]:
            stored = as_stored(data, self._stored_as) if self._stored_as else data
            self.printout.destination.write(stored)

    def flush(self) -> None:
        self.write(b"")

    def finish(self) -> None:
        self.write(b"")  # This creates the file even if there are no rows.


def encoded_in(encoding: str, text: str) -> bytes:
    try:
        return text.encode(encoding, "surrogateescape")
    except UnicodeEncodeError:
        raise InputError(NOT_ENCODABLE) from None
