"""Drawing in the terminal. This is the only module that calls plotext."""

from collections.abc import Sequence
from itertools import pairwise

import plotext

from gmcalc.core.errors import printable
from gmcalc.output.figures import Curves, Point
from gmcalc.output.terminal.canvas import Canvas

WIDEST, TALLEST = 110, 22
MOST_JOINED_POINTS, MOST_STROKES = 3000, 300
COLOURS = ("cyan", "orange", "magenta", "green", "blue", "red", "white", "gray")


def drawn(curves: Curves, canvas: Canvas) -> str:
    (series, x_label, y_label, _), (across, up) = curves, curves.axes()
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
