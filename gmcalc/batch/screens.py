"""The sheet for a terminal: a short batch is one table, and a long or live one streams."""

from __future__ import annotations

from collections.abc import Sequence

from gmcalc.batch.records import content, decoded
from gmcalc.batch.sheets import Answer, Sheet
from gmcalc.batch.sources import Source, StreamSource
from gmcalc.batch.tables import Table
from gmcalc.core.errors import printable
from gmcalc.core.settings import Settings
from gmcalc.output.files import Destination
from gmcalc.output.selection import Selection
from gmcalc.output.tabular import BatchView
from gmcalc.output.views import Cell, value_cell

SHORT_ROWS = 200
# Long enough for the program before us in a pipeline to finish, once it has begun to write.
ENDING_SECONDS = 0.3


class Screen(Sheet):
    def __init__(
        self, source: Source, selection: Selection, settings: Settings, destination: Destination
    ) -> None:
        self.selection = selection
        self.settings = settings
        self.table = source if isinstance(source, Table) and not settings.only else None
        self.shows_line = isinstance(source, StreamSource) and not isinstance(source, Table)
        self.shows_line &= not settings.only
        self.swept = [] if settings.only else source.swept
        inputs = self.table.header.names if self.table else ["input"] * self.shows_line
        inputs = [*inputs, *[field.name for field in self.swept]]
        if isinstance(source, StreamSource) and not source.stream.ended:
            stream = source.stream
            if stream.is_ready(ENDING_SECONDS):
                stream.grow()
            is_short = stream.ended
        else:
            is_short = True
        is_short = is_short and source.rows_ahead() <= SHORT_ROWS
        self.view = BatchView(inputs, selection, settings, destination, streaming=not is_short)

    def item(self, answer: Answer) -> Sequence[Cell]:
        cells = self._inputs(answer)
        default = printable(self.settings.default or "") if answer.reason else ""
        for index, pick in enumerate(self.selection.picks):
            if answer.values is None:
                cells.append(Cell(default or "—", "dim"))
            else:
                cells.append(value_cell(pick, answer.size, answer.values[index], self.settings))
        return cells

    def take(self, items: list[Sequence[Cell]]) -> None:
        self.view.add(items)

    def finish(self) -> None:
        self.view.finish()

    def _inputs(self, answer: Answer) -> list[Cell]:
        if self.table:
            cells = self.table.cells(answer.record)[: self.table.width]
            cells += [b""] * (self.table.width - len(cells))
            return [Cell(printable(decoded(content(cell)))) for cell in cells]
        if self.shows_line:
            return [Cell(printable(decoded(answer.record.raw).expandtabs(1)))]
        return [Cell(f"{value + 0.0:.12g}") for value in answer.swept[: len(self.swept)]]
