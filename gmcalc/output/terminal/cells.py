"""A result at a terminal: its values as cells, and the card round them. No number is cropped."""

from collections.abc import Sequence
from typing import Any

from rich.cells import cell_len
from rich.text import Text

from gmcalc.core.errors import printable
from gmcalc.core.settings import Settings
from gmcalc.output.formats import format_of
from gmcalc.output.numbers import digits_for, number_text
from gmcalc.output.selection import OutputColumn
from gmcalc.output.terminal.canvas import Canvas
from gmcalc.types.text import ColourCodeType, TextType
from gmcalc.types.truths import TruthType
from gmcalc.types.type import DEGREES, SECONDS
from gmcalc.values.items import Items

SWATCH = "██"
GAP = 2


class Cell:
    """A cell is literal text, with an optional colour swatch before it."""

    def __init__(self, text: str, style: str = "", swatch: str = "") -> None:
        self.text = text
        self.style = style
        self.swatch = swatch

    def rendered(self, canvas: Canvas) -> Text:
        text = Text(self.text, self.style)
        if self.swatch and canvas.has_colour:
            return Text.assemble((SWATCH, self.swatch), " ", text)
        return text

    def width(self, canvas: Canvas) -> int:
        return cell_len(self.text) + (len(SWATCH) + 1 if self.swatch and canvas.has_colour else 0)


EMPTY = Cell("—", "dim")


def value_cell(output: OutputColumn, value: Any, settings: Settings) -> Cell:
    type_, style = output.type, "bold" if output.field.main else ""
    if isinstance(value, Items):
        return Cell(", ".join(_item_text(output, each, settings) for each in value.values), style)
    if isinstance(type_, TruthType):
        return Cell("true", "bold green") if value else Cell("false", "bold red")
    if isinstance(type_, TextType):
        return Cell(printable(value), style, value[:7] if isinstance(type_, ColourCodeType) else "")
    unit = {DEGREES: " rad" if settings.rad else "°", SECONDS: " s"}.get(type_.unit, "")
    whole = type_.whole or settings.rounds_to_integers
    texts = [_number(part, whole, settings) + unit for part in output.parts(value)]
    return Cell(", ".join(texts), style) if texts else EMPTY


def _item_text(output: OutputColumn, value: Any, settings: Settings) -> str:
    if value is None:
        return printable(settings.default or "")
    text = value_cell(output, value, settings).text
    return f"({text})" if isinstance(value, tuple) else text


def _number(value: float, whole: bool, settings: Settings) -> str:
    if whole:
        return number_text(value, full=True)
    digits = digits_for(value, format_of(settings).digits)
    return number_text(value, settings.precision, settings.full, digits)


def card(title: str, caption: str, rows: Sequence[tuple[str, Cell]], canvas: Canvas) -> str:
    """Return a box of labelled values, or bare lines if the window is too narrow for a box."""
    label_width = max(len(label) for label, _ in rows) + GAP
    room = canvas.width - len("│  │")
    lines = list(Text(caption, "italic").wrap(canvas.console, max(room, 20))) if caption else []
    for label, cell in rows:
        for index, piece in enumerate(folded(cell.rendered(canvas), room - label_width)):
            lead = ("" if index else label).ljust(label_width)
            lines.append(Text.assemble((lead, "cyan"), piece))
    width = max(len(title) + 2, *[line.cell_len for line in lines])
    if width > room:
        return canvas.text(*lines, wrap=False)
    top = Text.assemble(
        ("╭─ ", "dim"), (title, "bold"), (f" {'─' * (width - len(title) - 1)}╮", "dim")
    )
    body = [
        Text.assemble(("│ ", "dim"), line, " " * (width - line.cell_len), (" │", "dim"))
        for line in lines
    ]
    return canvas.text(top, *body, Text(f"╰{'─' * (width + 2)}╯", "dim"))


def folded(text: Text, width: int) -> list[Text]:
    """Wrap the text, breaking only between a vector's components."""
    breaks, start, end = [], 0, 0
    for piece in text.plain.split(", "):
        if end > start and end + len(piece) + 1 - start > width:
            breaks.append(start := end)
        end += len(piece) + 2
    lines = list(text.divide(breaks))
    for line in lines[:-1]:
        line.rstrip()
    return lines
