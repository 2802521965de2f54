"""Drawing in the terminal. This is the only module that calls plotext."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import TypeAlias

import plotext

from gmcalc.core.errors import NoAnswer, printable
from gmcalc.output.terminal.canvas import Canvas

Point: TypeAlias = tuple[float, float]

WIDEST, TALLEST = 110, 22
MOST_JOINED_POINTS, MOST_STROKES = 3000, 300
COLOURS = ("cyan", "orange", "magenta", "green", "blue", "red", "white", "gray")
TICKS = 5


class Series:
    """A series is made of strokes of joined points, with a gap between strokes."""

    def __init__(self, name: str, strokes: list[list[Point]], joined: bool) -> None:
        self.name = name
        self.strokes = [stroke for stroke in strokes if stroke]
        self.joined = joined


class Axis:
    """An axis maps values onto 0 to 1, so that plotext never sees an extreme or an empty range."""

    def __init__(self, values: Sequence[float]) -> None:
        low, high = min(values), max(values)
        if high / 2 - low / 2 <= max(abs(low) * 1e-13, 1e-300):
            margin = max(abs(low) / 1e3, 1e-299) if low else 1.0
            low, high = max(low - margin, -1.79e308), min(high + margin, 1.79e308)
        self.low, self.high = low, high

    def share(self, value: float) -> float:
        return min((value / 2 - self.low / 2) / (self.high / 2 - self.low / 2), 1.0)

    def ticks(self) -> tuple[list[float], list[str]]:
        """Return the positions and labels of about TICKS round values."""
        rough = self.high / TICKS - self.low / TICKS
        decade = 10.0 ** math.floor(math.log10(rough))
        step = min(
            (decade * m for m in (1, 2, 2.5, 5, 10)), key=lambda step: abs(step - rough * 1.1)
        )
        first, last = math.ceil(self.low / step - 1e-9), math.floor(self.high / step + 1e-9)
        values = [step * i + 0.0 for i in range(first, last + 1)]
        return [max(self.share(value), 0.0) for value in values], [f"{v:.14g}" for v in values]


def drawn(
    series: Sequence[Series], x_label: str, y_label: str, canvas: Canvas, span: Sequence[float] = ()
) -> str:
    """Return the plot as text. The horizontal axis covers `span` as well as the points."""
    points = [point for each in series for stroke in each.strokes for point in stroke]
    if not points:
        raise NoAnswer("no row has an answer, so there is nothing to plot")
    across, up = Axis([*span, *(x for x, _ in points)]), Axis([y for _, y in points])
    width = max(min(canvas.width, WIDEST), 30)
    height = max(min(canvas.console.height - 3, TALLEST), 10)
    plotext.clear_figure()
    plotext.theme("clear")
    plotext.limit_size(False, False)
    plotext.plot_size(width, height)
    # Without colour, only the marker tells one series from another.
    markers = ["braille"] * len(COLOURS) if canvas.has_colour else ["braille", *"•x+o*#~"]
    legend = []
    for index, each in enumerate(series):
        look = {"marker": markers[index % len(markers)], "color": COLOURS[index % len(COLOURS)]}
        strokes = [[(across.share(x), up.share(y)) for x, y in stroke] for stroke in each.strokes]
        _draw(strokes, each.joined, look, 2 * width, 4 * height)
        key = "⠒⠒" if look["marker"] == "braille" else look["marker"]
        legend.append(f"{plotext.colorize(key, look['color'])} {printable(each.name)}")
    plotext.xlim(0, 1)
    plotext.ylim(0, 1)
    plotext.xticks(*across.ticks())
    plotext.yticks(*up.ticks())
    heading = _wrapped([printable(y_label), *(legend if len(series) > 1 else [])], width)
    text = f"{heading}\n{plotext.build().rstrip()}\n{printable(x_label).rjust(width - 1)}"
    lines = (text if canvas.has_colour else plotext.uncolorize(text)).splitlines()
    return "".join(line.rstrip() + "\n" for line in lines)


def _wrapped(entries: Sequence[str], width: int) -> str:
    """Join the entries, wrapping them at the width."""
    lines = [""]
    for entry in filter(None, entries):
        if lines[-1] and len(plotext.uncolorize(f"{lines[-1]}  {entry}")) > width:
            lines.append("")
        lines[-1] += f"  {entry}" if lines[-1] else entry
    return "\n".join(lines)


def _draw(
    strokes: list[list[Point]], joined: bool, look: dict[str, str], columns: int, rows: int
) -> None:
    def dot(point: Point) -> Point:
        return round(point[0] * columns) / columns, round(point[1] * rows) / rows

    # plotext is slow, so it gets one point for each dot that it can draw.
    thinned = [s[:1] + [b for a, b in pairwise(s) if dot(a) != dot(b)] for s in strokes]
    if joined and sum(map(len, thinned)) <= MOST_JOINED_POINTS and len(thinned) <= MOST_STROKES:
        for stroke in thinned:
            plotext.plot(*zip(*stroke, strict=True), **look)
    elif dots := sorted({dot(point) for stroke in thinned for point in stroke}):
        plotext.scatter(*zip(*dots, strict=True), **look)
