"""`--replace`: results take the place of the cells in their columns, and nothing else changes."""

from __future__ import annotations

from gmcalc.blocks.cutting import SPACES, empty_cell, spaced_cells
from gmcalc.blocks.rowsets import in_order
from gmcalc.output.text.delimited_writer import DelimitedWriter
from gmcalc.output.text.layouts import Layout, Slot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from gmcalc.blocks import Block
    from gmcalc.blocks.rowsets import RowSet
    from gmcalc.output import Printout


class ReplacingWriter(DelimitedWriter):
    """Each column is a pick of its own. An empty text leaves the old cell."""

    def __init__(self, printout: Printout) -> None:
        self._indexes = printout.form.replaced
        super().__init__(printout)

    def new_layout(self, place: int, size: int) -> Layout:
        (slot,), default = super().new_layout(place, size).slots, self.defaults(place)[0]
        unanswered = self.escaped(default) if default else ""
        return Layout([Slot("", slot.component, slot.style, "")], "", unanswered, "")

    def header(self) -> bytes:
        table = self.printout.form.table
        return table.header.wholes[0] if table and table.header else b""

    def lines(self, block: Block, wanted: RowSet) -> list[bytes]:
        assert block.text
        rows = in_order(wanted)
        records, lines = block.text.take(rows), []
        texts = [
            self.texts(place, block.columns[pick.value], rows)
            for place, pick in enumerate(self.shown)
        ]
        for row, new in enumerate(zip(*texts, strict=True)):
            cells = [self.encoded(text, records.raws[row]) for text in new]
            if records.separator == SPACES:
                line = self._replaced_between_spaces(records.raws[row], cells)
            else:
                line = records.separator.join(self._replaced(records.cells[row], cells))
            lines.append(line + records.endings[row])
        return lines

    def _replaced_between_spaces(self, raw: bytes, texts: Sequence[bytes]) -> bytes:
        """Each run of spaces stays as it was."""
        for index, text in zip(self._indexes, texts, strict=True):
            if text:
                while len(spans := spaced_cells(raw, index + 1)) <= index:
                    raw += SPACES + empty_cell(SPACES)
                raw = raw[: spans[index].start] + text + raw[spans[index].stop :]
        return raw

    def _replaced(self, old: Sequence[bytes], texts: Sequence[bytes]) -> list[bytes]:
        cells = list(old)
        for index, text in zip(self._indexes, texts, strict=True):
            if text:
                cells += [b""] * (index + 1 - len(cells))
                cells[index] = text
        return cells

    def format_columns(self, block: Block) -> memoryview:
        from gmcalc.output.columns.lines import block_lines
        from gmcalc.output.columns.margins import replaced, short_rows

        singly = self.rows_to_write_singly(block) | short_rows(block, max(self._indexes) + 1)
        new = {
            index: self.parts(block, place, block.rows & ~singly)
            for place, index in enumerate(self._indexes)
        }
        return block_lines(block, replaced(block, new), singly, self.lines(block, singly))
