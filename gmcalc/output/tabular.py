"""A batch at a terminal: columns under a header."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeAlias

from gmcalc.core.errors import printable
from gmcalc.core.settings import Settings
from gmcalc.output.consoles import Canvas
from gmcalc.output.files import Destination
from gmcalc.output.selection import Selection
from gmcalc.output.views import GAP, SWATCH, Cell, folded

# Columns that fit side by side in the window.
Band: TypeAlias = list[int]

ROWS_MEASURED = 500


class BatchView:
    """The first rows decide the widths. Columns that don't fit the window continue below."""

    def __init__(
        self,
        inputs: Sequence[str],
        selection: Selection,
        settings: Settings,
        destination: Destination,
        streaming: bool,
    ) -> None:
        self.canvas = Canvas(destination.is_terminal)
        self.destination = destination
        self.streaming = streaming
        picks, traced = selection.picks, selection.formula.traced
        names = [pick.name if settings.as_ or len(picks) == 1 else pick.key for pick in picks]
        self._heads = [Cell(printable(name), "cyan") for name in inputs]
        self._heads += [Cell(name, "bold cyan") for name in names]
        self._inputs = len(inputs)
        self._spare = [
            column
            for column, pick in enumerate(picks, len(inputs))
            if not (settings.field or pick.field.main or pick.key in traced)
        ]
        self._rows: list[Sequence[Cell]] = []
        self._widths: dict[int, int] = {}
        self._figures: set[int] = set()
        self._bands: list[Band] = []

    def add(self, rows: Sequence[Sequence[Cell]]) -> None:
        self._rows += rows
        if self.streaming and self._rows:
            self.finish()

    def finish(self) -> None:
        rows, self._rows = self._rows, []
        if not self._bands:
            self._lay_out(rows[:ROWS_MEASURED])
            rules = [Cell("─" * width, "dim") for width in self._widths.values()]
            rows[:0] = self._heads, rules
        if self.streaming:
            text = "".join(self._line(row, band) for row in rows for band in self._bands)
        else:
            text = "\n".join("".join(self._line(row, band) for row in rows) for band in self._bands)
        self.destination.write_text(text)

    def _lay_out(self, rows: Sequence[Sequence[Cell]]) -> None:
        canvas, widths = self.canvas, self._widths
        for column, cells in enumerate(zip(self._heads, *rows, strict=True)):
            widths[column] = min(max(cell.width(canvas) for cell in cells), canvas.width)
            if all(_is_figure(cell.text) for cell in cells[1:]):
                self._figures.add(column)
        results = list(widths)[self._inputs :]
        wanted = [column for column in widths if column not in self._spare]
        # Results stay together: beside the input if they can, else below it.
        groups = [list(widths)] if self._fits(wanted) else [wanted[: self._inputs], results]
        key = [0] if len(groups) > 1 and self._inputs else []  # repeated, to tell the rows apart
        while self._spare and not self._fits(key + groups[-1]):
            groups[-1].remove(self._spare.pop())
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
        # Styled piece by piece, because rich's own layout would hold a long stream to a crawl.
        pieces = []
        for column in band:
            cell = row[column]
            text = canvas.styled(cell.text, cell.style)
            if cell.swatch and canvas.has_colour:
                text = f"{canvas.styled(SWATCH, cell.swatch)} {text}"
            padding = " " * (self._widths[column] - cell.width(canvas))
            pieces.append(padding + text if column in self._figures else text + padding)
        return (" " * GAP).join(pieces).rstrip(" ") + "\n"


def _is_figure(text: str) -> bool:
    return not text or text[0] in "0123456789+-.—"
