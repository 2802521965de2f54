"""CSV and TSV. Results that join a table follow its separator, decimal mark and encoding."""

from functools import cached_property

from gmcalc.blocks.block import Block
from gmcalc.blocks.cutting import empty_cell
from gmcalc.blocks.records import BYTE_ORDER_MARK, is_utf8
from gmcalc.blocks.rowsets import RowSet
from gmcalc.core.errors import InputError
from gmcalc.output.escaping import cell_escaped, distinct
from gmcalc.output.text.layouts import NUMBER, Layout, Slot
from gmcalc.output.text.lists import ListForm, ListSlot
from gmcalc.output.text.margins import Margins
from gmcalc.output.text.passthrough import table_margins
from gmcalc.output.text.text_writer import TextWriter, encoded_in
from gmcalc.output.writer import Printout
from gmcalc.types.numerals import is_number
from gmcalc.types.text import KeyType, UsersTextType

FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


class DelimitedWriter(TextWriter):
    def __init__(self, printout: Printout) -> None:
        settings, table = printout.settings, printout.form.table
        self._separator = settings.separator or (table.separator.decode() if table else ",")
        # The results are appended to this table's rows.
        self._joined = None if settings.only or printout.form.is_summary else table
        self.decimal_mark = table.decimal if table else "."
        margins = Margins()
        if self._joined:
            margins = table_margins(self._joined, self._separator.encode())
            self.encoding = "cp1252" if self._joined.encoding == "cp1252" else "utf-8"
        # A table that starts in ASCII may turn out to be in Windows-1252 only in a late row.
        self._may_be_cp1252 = bool(self._joined) and self.encoding == "utf-8"
        self._has_cp1252_rows = self._has_written_utf8 = False
        super().__init__(printout, margins)
        self._stored_as = self._joined.encoding if self._joined else None
        self._head = self._above_header() + self.header()

    def _counts(self) -> list[int]:
        return [len(output.components(n)) for output, n in zip(self.shown, self.sizes, strict=True)]

    def escaped(self, text: str) -> str:
        return cell_escaped(text, self._separator) or self._empty_cell

    @cached_property
    def _empty_cell(self) -> str:
        is_alone = sum(self._counts()) == 1 and not self._joined
        # An empty line would be no row at all.
        return empty_cell(self._separator.encode()).decode() or ('""' if is_alone else "")

    def defaults(self, place: int) -> list[str]:
        """Return the --default text for each of a column's cells. It may list one per cell."""
        default, counts, first = self.settings.default or "", self._counts(), len(self.ranges)
        if place >= first and len(parts := default.split(",")) == sum(counts[first:]):
            return parts[sum(counts[first:place]) :][: counts[place]]
        return [default] * counts[place]

    def new_layout(self, place: int, size: int) -> Layout:
        output = self.shown[place]

        def escape(text: str) -> str:
            is_safe = not isinstance(output.type, UsersTextType) or (
                isinstance(output.type, KeyType) and is_number(text)
            )
            return self.escaped(text if is_safe else _with_formula_guard(text))

        style = self.style(place, escape)
        if style.form == NUMBER and self.decimal_mark == self._separator:
            style = style._replace(escape=escape)
        slots: list[Slot] = []
        for component in output.components(size):
            before = self._separator if slots or place or self._joined else ""
            slots.append(Slot(before, component, style, before + self.escaped("")))
        if output.field.is_list:
            form = ListForm(between_components=";" if self.decimal_mark == "," else ",")
            bare, default = style._replace(escape=None), self.settings.default or ""
            slots = [ListSlot(slots[0].before, bare, form, default, escape)]
        defaults = zip(slots, self.defaults(place), strict=True)
        unanswered = "".join(slot.before + self.escaped(text) for slot, text in defaults)
        return Layout(slots, "", unanswered, "".join(slot.blank for slot in slots))

    def _above_header(self) -> bytes:
        if not (table := self._joined):
            return b""
        mark = BYTE_ORDER_MARK if table.byte_order_mark else b""
        return mark + table.preamble_for(self._separator.encode())

    def header(self) -> bytes:
        form, table = self.printout.form, self.printout.form.table
        sized = zip(self.shown, self.sizes, strict=True)
        names = [name for output, size in sized for name in output.column_names(size)]
        if (form.is_batch or self.printout.plan.has_own_names) and not form.is_summary:
            names = distinct(names, form.headings if self._joined else ())
        text = self._separator.join(cell_escaped(name, self._separator) for name in names)
        if table and not table.header and not form.is_summary:
            return b""
        cells = self.encoded(self._separator + text if self._joined else text)
        return self.margins.lines(table.header if table else None, [cells])[0]

    def encoded(self, text: str, row: bytes = b"") -> bytes:
        if text.isascii() or not self._may_be_cp1252:
            return encoded_in(self.encoding, text)
        if not is_utf8(row):
            return encoded_in("cp1252", text)
        self._has_written_utf8 = True
        return encoded_in("utf-8", text)

    def format(self, block: Block) -> bytes | memoryview:
        if self._is_in_late_cp1252(block):
            self._has_cp1252_rows = True
        return super().format(block)

    def rows_to_write_singly(self, block: Block) -> RowSet:
        has_text = self.settings.default or any(
            isinstance(output.type, UsersTextType) for output in self.output_columns
        )
        if has_text and self._is_in_late_cp1252(block):
            return block.rows
        return super().rows_to_write_singly(block)

    def _is_in_late_cp1252(self, block: Block) -> bool:
        return self._may_be_cp1252 and block.text is not None and not block.text.is_utf8()

    def finish(self) -> None:
        super().finish()
        if self._has_cp1252_rows and self._has_written_utf8:
            raise InputError(
                "the table has rows in Windows-1252, but its first rows did not show that, so "
                "some results were written in UTF-8: save the table as UTF-8"
            )


def _with_formula_guard(text: str) -> str:
    """Put an apostrophe before text that a spreadsheet would run as a formula."""
    return "'" + text if text.lstrip(" ").startswith(FORMULA_STARTS) else text
