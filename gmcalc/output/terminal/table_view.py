"""A batch at a terminal: columns under a header."""

from collections.abc import Sequence
from typing import TypeAlias

from rich.text import Text

from gmcalc.blocks.block import Block
from gmcalc.blocks.document import on_one_line
from gmcalc.blocks.records import content, decoded
from gmcalc.blocks.rowsets import has_row, in_order
from gmcalc.core.errors import listed, printable
from gmcalc.core.severities import UNANSWERED
from gmcalc.output.numbers import swept_text
from gmcalc.output.selection import OutputColumn
from gmcalc.output.terminal.canvas import Canvas
from gmcalc.output.terminal.cells import EMPTY, GAP, SWATCH, Cell, folded, value_cell
from gmcalc.output.writer import Printout, Writer

# A band is a set of columns that fit side by side in the window.
Band: TypeAlias = list[int]

ROWS_MEASURED = 500


class TableView(Writer):
    """A short batch is one table, and a long or live one streams.

    The first rows decide the widths. Columns that don't fit the window continue below.
    """

    def __init__(self, printout: Printout) -> None:
        super().__init__(printout)
        form, output_columns, settings = printout.form, self.output_columns, self.settings
        self.canvas = Canvas(printout.destination.is_terminal)
        self._is_long = not form.is_short
        inputs = [] if settings.only else [*form.headings, *[each.name for each in form.swept]]
        names = [
            output.name if settings.as_ or len(output_columns) == 1 else output.key
            for output in output_columns
        ]
        self._headings = [Cell(printable(name), "cyan") for name in inputs]
        self._headings += [Cell(printable(name), "bold cyan") for name in names]
        self._inputs = len(inputs)
        self._optional = [
            column
            for column, output in enumerate(output_columns, len(inputs))
            if not (settings.field or output.field.main or output.field.traced)
        ]
        self._rows: list[Sequence[Cell]] = []
        self._widths: dict[int, int] = {}
        self._numeric_columns: set[int] = set()
        self._bands: list[Band] = []

    def format(self, block: Block) -> list[Sequence[Cell]]:
        rows = in_order(block.rows)
        columns = self._input_cells(block, rows) if self._inputs else []
        columns += [self._result_cells(block, output, rows) for output in self.output_columns]
        return list(zip(*columns, strict=True))

    def _input_cells(self, block: Block, rows: Sequence[int]) -> list[list[Cell]]:
        form = self.printout.form
        numbers = [block.columns[each].take(rows) for each in form.swept]
        swept = [[Cell(swept_text(value)) for value in column] for column in numbers]
        if not block.text:
            return swept
        records = block.text.take(rows)
        if not form.table:
            lines = map(on_one_line, records.raws)
            return [[Cell(printable(decoded(line))) for line in lines], *swept]
        columns = map(records.column, range(records.width))
        return [
            *[[Cell(printable(decoded(content(cell)))) for cell in cells] for cells in columns],
            *swept,
        ]

    def _result_cells(self, block: Block, output: OutputColumn, rows: Sequence[int]) -> list[Cell]:
        column, cells = block.columns[output.value], []
        unanswered = column.rows_that_are(UNANSWERED)
        for row, value in zip(rows, column.take(rows), strict=True):
            if value is not None:
                cells.append(value_cell(output, value, self.settings))
            elif self.settings.default and has_row(unanswered, row):
                cells.append(Cell(printable(self.settings.default), "dim"))
            else:
                cells.append(EMPTY)
        return cells

    def format_each(self, block: Block) -> Sequence[Sequence[Cell] | None]:
        rows = dict(zip(in_order(block.rows), self.format(block), strict=True))
        return list(map(rows.get, in_order(block.rows | block.blank)))

    def write_each(self, rows: Sequence[Sequence[Cell] | None]) -> None:
        self.write(list(filter(None, rows)))

    def write(self, formatted: Sequence[Sequence[Cell]]) -> None:
        self._rows += formatted
        if self._is_long:
            self.flush()

    def flush(self) -> None:
        if self._rows:
            self._draw()

    def finish(self) -> None:
        self._draw()
        shown = {column for band in self._bands for column in band}
        left_out = [head.text for column, head in enumerate(self._headings) if column not in shown]
        if left_out:
            self._write_note(f"No room for {listed(left_out, 'and')}: widen the window, or say -f.")

    def _write_note(self, text: str) -> None:
        self.printout.destination.write_text(self.canvas.text(Text(text, "italic")))

    def _draw(self) -> None:
        rows, self._rows = self._rows, []
        if not self._bands:
            if caption := self.printout.plan.caption:
                self._write_note(caption())
            self._lay_out(rows[:ROWS_MEASURED])
            rules = [Cell("─" * width, "dim") for width in self._widths.values()]
            rows[:0] = self._headings, rules
        if self._is_long:
            text = "".join(self._line(row, band) for row in rows for band in self._bands)
        else:
            text = "\n".join("".join(self._line(row, band) for row in rows) for band in self._bands)
        self.printout.destination.write_text(text)

    def _lay_out(self, rows: Sequence[Sequence[Cell]]) -> None:
        canvas, widths = self.canvas, self._widths
        for column, cells in enumerate(zip(self._headings, *rows, strict=True)):
            widths[column] = min(max(cell.width(canvas) for cell in cells), canvas.width)
            if all(_looks_numeric(cell.text) for cell in cells[1:]):
                self._numeric_columns.add(column)
        results = list(widths)[self._inputs :]
        wanted = [column for column in widths if column not in self._optional]
        # Results stay together: beside the input if they can, else below it.
        groups = [list(widths)] if self._fits(wanted) else [wanted[: self._inputs], results]
        key = [0] if len(groups) > 1 and self._inputs else []  # It repeats, to identify the rows.
        while self._optional and not self._fits(key + groups[-1]):
            groups[-1].remove(self._optional.pop())
        for group in groups:
            for column in group:
                if column == group[0] or not self._fits([*self._bands[-1], column]):
                    has_key = column not in key and self._fits([*key, column])
                    self._bands.append(list(key) if has_key else [])
                self._bands[-1].append(column)

    def _fits(self, band: Band) -> bool:
        return sum(self._widths[column] + GAP for column in band) - GAP <= self.canvas.width

    def _line(self, row: Sequence[Cell], band: Band) -> str:
        canvas = self.canvas
        if len(band) == 1 and row[band[0]].width(canvas) > canvas.width:
            return canvas.text(*folded(row[band[0]].rendered(canvas), canvas.width), wrap=False)
        # Each cell is styled separately, because rich's own layout is too slow for a long stream.
        pieces = []
        for column in band:
            cell = row[column]
            text = canvas.styled(cell.text, cell.style)
            if cell.swatch and canvas.has_colour:
                text = f"{canvas.styled(SWATCH, cell.swatch)} {text}"
            padding = " " * (self._widths[column] - cell.width(canvas))
            pieces.append(padding + text if column in self._numeric_columns else text + padding)
        return (" " * GAP).join(pieces).rstrip(" ") + "\n"


def _looks_numeric(text: str) -> bool:
    return not text or text[0] in "0123456789+-.—"
