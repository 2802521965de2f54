"""`--replace`: results take the place of the cells in their columns, and nothing else changes."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from gmcalc.blocks.block import Block
from gmcalc.blocks.cutting import SPACES, empty_cell, spaced_cells
from gmcalc.blocks.diagnostic import Diagnostic
from gmcalc.blocks.records import Records, content, decoded
from gmcalc.blocks.rowsets import RowSet, in_order, set_of
from gmcalc.core.errors import InputError
from gmcalc.output.selection import OutputColumn
from gmcalc.output.text.delimited_writer import DelimitedWriter
from gmcalc.output.text.layouts import Layout, Slot, Style
from gmcalc.output.text.respelling import Respeller
from gmcalc.output.writer import Printout, refusal_of_each
from gmcalc.plan.whole_numbers import holds_int
from gmcalc.values.vec import size_of

PLAIN = re.compile(rb"-?\d*\.?\d*")
SWITCHED_OFF = re.compile(r"#\s*(?=[-+.\d])")  # The # stays, so that the row stays switched off.


class WholeVector(Slot):
    """This writes a vector in one cell that has no spelling of its own to keep."""

    def __init__(self, style: Style, escape: Callable[[str], str]) -> None:
        super().__init__("", None, style._replace(escape=None), "")
        self._escape = escape

    def text(self, value: Sequence[float]) -> str:
        joint = "; " if self.style.mark == "," else ", "
        return self._escape(f"({joint.join(map(self.style.text, value))})")

    def texts(self, values: Sequence[Sequence[float]]) -> list[str]:
        return list(map(self.text, values))


class ReplacingWriter(DelimitedWriter):
    """Each replaced column has its own output column. An empty text keeps the old cell."""

    def __init__(self, printout: Printout) -> None:
        self._indexes = printout.form.replaced
        super().__init__(printout)
        assert printout.form.table
        plain = printout.form.table.plain
        self._respellers = [Respeller(output, printout, plain) for output in self.output_columns]

    def new_layout(self, place: int, size: int) -> Layout:
        slot, *others = super().new_layout(place, size).slots
        default = (self.settings.default or "") if others else self.defaults(place)[0]
        unanswered = self.escaped(default) if default else ""
        if others:
            return Layout([WholeVector(slot.style, self.escaped)], "", unanswered, "")
        return Layout([Slot("", slot.component, slot.style, "")], "", unanswered, "")

    def _is_whole_vector(self, place: int) -> bool:
        return self.output_columns[place].component is None and self.sizes[place] > 0

    def format(self, block: Block) -> bytes | memoryview:
        if any(map(self._is_whole_vector, range(len(self.output_columns)))):
            return b"".join(self.format_singly(block))
        return super().format(block)

    def header(self) -> bytes:
        table = self.printout.form.table
        return table.header.wholes[0] if table and table.header else b""

    def refusals(self, block: Block) -> list[Diagnostic]:
        assert block.text
        found = super().refusals(block)
        for place, (output, index) in enumerate(
            zip(self.output_columns, self._indexes, strict=True)
        ):
            rows = in_order(self._odd_cells(place, block) & ~block.columns[output.value].absent)
            cells = block.text.take(rows).column(index) if rows else []
            problems = {}
            for row, cell, parts in zip(rows, cells, _parts(output, block, rows), strict=True):
                try:
                    self._respelled(place, cell, *parts)
                except InputError as error:
                    problems[row] = str(error)
            found.append(refusal_of_each(problems))
        return found

    def _odd_cells(self, place: int, block: Block) -> RowSet:
        """Return the rows whose old cell is not a plain number. Only those can be refused."""
        index = self._indexes[place]
        if not self.output_columns[place].type.is_numeric:
            return 0
        if self._is_whole_vector(place):
            return block.rows
        if block.in_arrays:
            from gmcalc.fast.old_cells import odd_cells

            return odd_cells(block, index, self.decimal_mark)
        assert block.text
        cells = block.text.take(range(block.count)).column(index)
        return block.rows & set_of(
            [row for row, cell in enumerate(cells) if not PLAIN.fullmatch(cell)]
        )

    def _new_texts(
        self, place: int, block: Block, rows: Sequence[int], records: Records
    ) -> list[str]:
        output, cells = self.output_columns[place], records.column(self._indexes[place])
        texts = self.texts(place, block.columns[output.value], rows)
        for at, (cell, parts) in enumerate(zip(cells, _parts(output, block, rows), strict=True)):
            if parts[0] is not None and (text := self._respelled(place, cell, *parts)) is not None:
                texts[at] = text
        return texts

    def _respelled(self, place: int, cell: bytes, value: Any, exact: Any) -> str | None:
        """Return the new cell, or an empty text to keep the old, or None for the usual text."""
        old, switch = decoded(content(cell)), ""
        if self._indexes[place] == 0 and (found := SWITCHED_OFF.match(old)):
            switch = found[0] if self.output_columns[place].type.is_numeric else ""
        text = self._respellers[place].text_for(old.removeprefix(switch), value, exact)
        if isinstance(value, tuple):
            return text and self.escaped(text)
        if text is None and value == "":
            return '""'  # An empty string would keep the old cell.
        if text is None and switch:
            text = self.style(place, None)._replace(mark=".").text(value)
        return self.escaped(switch + text.replace(".", self.decimal_mark)) if text else text

    def lines(self, block: Block, wanted: RowSet) -> list[bytes]:
        assert block.text
        rows = in_order(wanted)
        records, lines = block.text.take(rows), []
        texts = [
            self._new_texts(place, block, rows, records)
            for place in range(len(self.output_columns))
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
        """Replace cells in a row that is separated by spaces, and keep each run of spaces."""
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
        from gmcalc.fast import lines, old_cells

        singly = self.rows_to_write_singly(block) | lines.short_rows(block, max(self._indexes) + 1)
        kept = []
        for output, index, respeller in zip(
            self.output_columns, self._indexes, self._respellers, strict=True
        ):
            same, doubtful = old_cells.compared(
                block, output, index, self.decimal_mark, respeller.rounds
            )
            kept.append(same)
            is_exact = holds_int(block.columns[output.value].values)
            singly |= block.rows if is_exact else doubtful
        new = {
            index: self.parts(block, place, block.rows & ~singly & ~kept[place])
            for place, index in enumerate(self._indexes)
        }
        return lines.block_lines(
            block, lines.replaced(block, new), singly, self.lines(block, singly)
        )


def _parts(output: OutputColumn, block: Block, rows: Sequence[int]) -> list[tuple[Any, Any]]:
    """Return the output column's printed and exact value in each row, or None for both."""
    pairs = zip(
        *[block.columns[each].take(rows) for each in (output.value, output.exact)], strict=True
    )
    if (component := output.component) is None:
        return list(pairs)
    return [
        (value[component], exact[component]) if component < size_of(value) else (None, None)
        for value, exact in pairs
    ]
