"""Drawing a figure as SVG. ElementTree escapes all text, so a name from the data stays text."""

from collections.abc import Sequence
from itertools import groupby
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from rich.cells import cell_len

from gmcalc.core.errors import printable
from gmcalc.output.figures import Axis, Bars, Curves, Figure, Point

WIDTH, MARGIN = 760, 16
PLOT_HEIGHT, LINE_HEIGHT, BAR_HEIGHT = 360, 20, 22
FONT_SIZE, LETTER_WIDTH = 13, 7.8  # The second is a guess, since the viewer chooses the font.
LONGEST_LABEL = 36
# These are Okabe and Ito's colours, which people with colour blindness can tell apart.
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000", "#f0e442")
INK, GRID = "#333333", "#e0e0e0"


class Frame:
    """A frame is the rectangle of one plot. It maps shares of an axis to pixels."""

    def __init__(self, svg: Element, left: float, top: float, right: float, height: float) -> None:
        self.svg, self.left, self.top = svg, left, top
        self.right, self.bottom = right, top + height

    def x(self, share: float) -> float:
        return self.left + share * (self.right - self.left)

    def y(self, share: float) -> float:
        return self.bottom - share * (self.bottom - self.top)

    def draw_horizontal_axis(self, axis: Axis) -> None:
        for share, label in zip(*axis.ticks(), strict=True):
            _line(self.svg, (self.x(share), self.top), (self.x(share), self.bottom), GRID)
            _text(self.svg, label, self.x(share), self.bottom + LINE_HEIGHT, "middle")
        _line(self.svg, (self.left, self.bottom), (self.right, self.bottom), INK)

    def draw_vertical_axis(self, axis: Axis) -> None:
        for share, label in zip(*axis.ticks(), strict=True):
            _line(self.svg, (self.left, self.y(share)), (self.right, self.y(share)), GRID)
            _text(self.svg, label, self.left - 8, self.y(share) + FONT_SIZE / 3, "end")
        _line(self.svg, (self.left, self.top), (self.left, self.bottom), INK)


def svg_of(figure: Figure) -> str:
    svg = Element("svg", xmlns="http://www.w3.org/2000/svg")
    _add(svg, "rect", width="100%", height="100%", fill="white")
    bottom = _curves(svg, figure) if isinstance(figure, Curves) else _panels(svg, figure)
    height = round(bottom + MARGIN)
    svg.attrib |= {"width": str(WIDTH), "height": str(height), "viewBox": f"0 0 {WIDTH} {height}"}
    svg.attrib |= {"font-family": "sans-serif", "font-size": str(FONT_SIZE), "fill": INK}
    indent(svg)
    return tostring(svg, encoding="unicode") + "\n"


def _curves(svg: Element, curves: Curves) -> float:
    """Draw curves under their legend, and return the lowest place that is used."""
    across, up = curves.axes()
    top = _legend(svg, [each.name for each in curves.series], MARGIN, first_colour=0)
    left = MARGIN + LINE_HEIGHT + _width_of(up.ticks()[1]) + 8
    frame = Frame(svg, left, top, WIDTH - 2 * MARGIN, PLOT_HEIGHT)
    frame.draw_vertical_axis(up)
    frame.draw_horizontal_axis(across)
    _text(svg, curves.x_label, frame.x(0.5), frame.bottom + 2 * LINE_HEIGHT, "middle")
    y_label = _text(svg, curves.y_label, -frame.y(0.5), MARGIN + FONT_SIZE / 2, "middle")
    y_label.set("transform", "rotate(-90)")
    for number, series in enumerate(curves.series):
        strokes = [
            [(frame.x(across.share(x)), frame.y(up.share(y))) for x, y in stroke]
            for stroke in series.strokes
        ]
        _strokes(svg, strokes, series.joined, COLOURS[number % len(COLOURS)])
    return frame.bottom + 2 * LINE_HEIGHT


def _strokes(svg: Element, strokes: Sequence[Sequence[Point]], joined: bool, colour: str) -> None:
    """Points that fall on one spot are drawn once, which keeps a large batch's file small."""
    spots = [[spot for spot, _ in groupby(map(_spot, stroke))] for stroke in strokes]
    lines = [stroke for stroke in spots if joined and len(stroke) > 1]
    dots = dict.fromkeys(spot for each in spots if not joined or len(each) == 1 for spot in each)
    look = {"fill": "none", "stroke": colour, "stroke_linecap": "round", "stroke_linejoin": "round"}
    if lines:
        _add(
            svg, "path", d=" ".join(f"M{' '.join(each)}" for each in lines), stroke_width=2, **look
        )
    if dots:  # A line of no length with round ends is a dot.
        _add(svg, "path", d=" ".join(f"M{spot}h0" for spot in dots), stroke_width=6, **look)


def _spot(point: Point) -> str:
    return f"{point[0]:.1f},{point[1]:.1f}"


def _panels(svg: Element, panels: Sequence[Bars]) -> float:
    """Draw each panel's bars on their sides, and return the lowest place that is used."""
    bars = [bar for panel in panels for bar in panel.bars]
    left = MARGIN + _width_of([_cut(bar.label) for bar in bars]) + 8
    right = WIDTH - MARGIN - _width_of([bar.text for bar in bars]) - 8
    bottom = 0.0
    for number, panel in enumerate(panels):
        top = _legend(svg, [panel.title], bottom + MARGIN, number)
        frame, axis = Frame(svg, left, top, right, BAR_HEIGHT * len(panel.bars)), panel.axis()
        frame.draw_horizontal_axis(axis)
        zero, colour = frame.x(axis.share(0.0)), COLOURS[number % len(COLOURS)]
        for row, (label, value, text) in enumerate(panel.bars):
            y, end = top + row * BAR_HEIGHT, frame.x(axis.share(value)) if value == value else zero
            size = {"width": abs(end - zero), "height": BAR_HEIGHT - 4}
            bar = _add(svg, "rect", x=min(zero, end), y=y + 2, fill=colour, **size)
            SubElement(bar, "title").text = printable(f"{label}: {text}")
            _text(svg, _cut(label), left - 8, y + BAR_HEIGHT - 6, "end")
            _text(svg, text, max(zero, end) + 6, y + BAR_HEIGHT - 6, "start")
        _line(svg, (zero, top), (zero, frame.bottom), INK)
        bottom = frame.bottom + LINE_HEIGHT
    return bottom


def _legend(svg: Element, names: Sequence[str], top: float, first_colour: int) -> float:
    """Draw a swatch and a name for each series, and return where the plot may start."""
    x, y = float(MARGIN), top
    for number, name in enumerate(names, first_colour):
        width = 2 * FONT_SIZE + _width_of([name]) + 8
        if x > MARGIN and x + width > WIDTH:
            x, y = MARGIN, y + LINE_HEIGHT
        colour = COLOURS[number % len(COLOURS)]
        _add(svg, "rect", x=x, y=y, width=FONT_SIZE, height=FONT_SIZE, fill=colour)
        _text(svg, name, x + FONT_SIZE + 6, y + FONT_SIZE - 2, "start")
        x += width
    return y + LINE_HEIGHT + 8


def _cut(label: str) -> str:
    return label if len(label) <= LONGEST_LABEL else label[: LONGEST_LABEL - 1] + "…"


def _width_of(texts: Sequence[str]) -> float:
    return LETTER_WIDTH * max((cell_len(printable(text)) for text in texts), default=0)


def _line(svg: Element, start: Point, end: Point, colour: str) -> None:
    _add(svg, "line", x1=start[0], y1=start[1], x2=end[0], y2=end[1], stroke=colour)


def _text(svg: Element, text: str, x: float, y: float, anchor: str) -> Element:
    element = _add(svg, "text", x=x, y=y, text_anchor=anchor)
    element.text = printable(text)  # XML can't hold control characters, even escaped.
    return element


def _add(svg: Element, tag: str, **attributes: float | str) -> Element:
    texts = {
        name.replace("_", "-"): value if isinstance(value, str) else f"{round(value, 1):g}"
        for name, value in attributes.items()
    }
    return SubElement(svg, tag, texts)
