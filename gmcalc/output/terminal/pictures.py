"""`--plot` at a terminal, as text, or as SVG."""

from __future__ import annotations

from gmcalc.output.charts import Chart
from gmcalc.output.figures import Curves, Figure
from gmcalc.output.formats import SVG
from gmcalc.output.svg import svg_of
from gmcalc.output.terminal.bars import drawn_bars
from gmcalc.output.terminal.canvas import Canvas
from gmcalc.output.terminal.plots import drawn
from gmcalc.output.writer import Printout, Writer


def open_writer(printout: Printout) -> Writer:
    def draw(figure: Figure) -> str:
        canvas = Canvas(printout.destination.is_terminal)
        return drawn(figure, canvas) if isinstance(figure, Curves) else drawn_bars(figure, canvas)

    return Chart(printout, svg_of if printout.settings.format == SVG else draw)
