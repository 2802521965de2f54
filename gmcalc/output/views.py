"""Results at a terminal: a card for one, a table for many. No number is ever cropped."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from rich.cells import cell_len
from rich.text import Text

from gmcalc.core.errors import printable
from gmcalc.core.settings import TERMINAL_DIGITS, Settings
from gmcalc.output.consoles import Canvas
from gmcalc.output.files import Destination
from gmcalc.output.selection import Pick, Selection
from gmcalc.output.styles import number_text

SWATCH = "██"
GAP = 2


class Cell:
    """Text to show as it is, perhaps after a patch of colour."""

    def __init__(self, text: str, style: str = "", swatch: str = "") -> None:
        self.text = text
        self.style = style
        self.swatch = swatch

    def rendered(self, canvas: Canvas) -> Text:
        text = Text(self.text, self.style)
        if self.swatch and canvas.has_colour:
            return Text.assemble((SWATCH, self.swatch), " ", text)
        return text


def value_cell(pick: Pick, size: int, value: Any, settings: Settings) -> Cell:
    kind, style = pick.kind, "bold" if pick.field.main else ""
    if kind.form == "truth":
        return Cell("true", "bold green") if value else Cell("false", "bold red")
    if kind.form == "text":
        return Cell(printable(value), style, value[:7] if kind.name == "Hex" else "")
    units = {"degrees": " rad" if settings.rad else "°", "seconds": " s"}
    numbers = [value if part is None else value[part] for part in pick.components(size)]
    whole = kind.whole or "int" in (settings.type or "")
    texts = [_number(n, whole, settings) + units.get(kind.unit, "") for n in numbers if n == n]
    return Cell(", ".join(texts), style) if texts else Cell("—", "dim")


def _number(value: float, whole: bool, settings: Settings) -> str:
    if whole:
        return number_text(value, full=True)
    # Only fractions are rounded, never the digits before the point.
    digits = (
        max(TERMINAL_DIGITS, len(f"{abs(value):.0f}")) if abs(value) < 1e15 else TERMINAL_DIGITS
    )
    return number_text(value, settings.precision, settings.full, digits)


def card(title: str, caption: str, rows: Sequence[tuple[str, Cell]], canvas: Canvas) -> str:
    """A box of labelled values, or bare lines where the window is too narrow for a box."""
    label_width = max(len(label) for label, _ in rows) + GAP
    room = canvas.width - len("│  │")
    lines = list(Text(caption, "italic").wrap(canvas.console, max(room, 20))) if caption else []
    for label, cell in rows:
        for index, piece in enumerate(_folded(cell.rendered(canvas), room - label_width)):
            lines.append(
                Text.assemble((("" if index else label).ljust(label_width), "cyan"), piece)
            )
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


def _folded(text: Text, width: int) -> list[Text]:
    """The text in lines that break only between a vector's components."""
    breaks, start, end = [], 0, 0
    for piece in text.plain.split(", "):
        if end > start and end + len(piece) + 1 - start > width:
            breaks.append(start := end)
        end += len(piece) + 2
    lines = list(text.divide(breaks))
    for line in lines[:-1]:
        line.rstrip()
    return lines


class BatchView:
    """Columns under a header. When streaming, the first rows decide the widths."""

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
        picks = selection.picks
        self.names = [
            *map(printable, inputs),
            *[pick.name if settings.as_ or len(picks) == 1 else pick.key for pick in picks],
        ]
        self.inputs = len(inputs)
        traced = selection.formula.traced
        spare = [not (settings.field or pick.field.main or pick.key in traced) for pick in picks]
        self._spare = [len(inputs) + i for i, is_spare in enumerate(spare) if is_spare]
        self._rows: list[Sequence[Cell]] = []
        self._widths: dict[int, int] = {}

    def add(self, rows: Sequence[Sequence[Cell]]) -> None:
        self._rows += rows
        if self.streaming and self._rows:
            self.finish()

    def finish(self) -> None:
        head = "" if self._widths else self._header()
        self.destination.write_text(head + "".join(map(self._line, self._rows)))
        self._rows = []

    def _header(self) -> str:
        self._widths = widths = {
            column: max([cell_len(name), *[self._width(row[column]) for row in self._rows[:500]]])
            for column, name in enumerate(self.names)
        }
        # Fields that were not asked for give way, last first, rather than wrap every row.
        while self._spare and sum(widths.values()) + GAP * (len(widths) - 1) > self.canvas.width:
            del widths[self._spare.pop()]
        self._to_the_right = {
            column
            for column in widths
            if all(_is_figure(row[column].text) for row in self._rows[:500])
        }
        names = [
            Cell(name, "bold cyan" if i >= self.inputs else "cyan")
            for i, name in enumerate(self.names)
        ]
        rules = [Cell("─" * widths.get(column, 0), "dim") for column in range(len(names))]
        return self._line(names) + self._line(rules)

    def _width(self, cell: Cell) -> int:
        return cell_len(cell.text) + (len(SWATCH) + 1) * bool(
            cell.swatch and self.canvas.has_colour
        )

    def _line(self, row: Sequence[Cell]) -> str:
        # Styled piece by piece, because rich's own layout would hold a long stream to a crawl.
        pieces = []
        for column, width in self._widths.items():
            cell = row[column]
            text, padding = (
                self.canvas.styled(cell.text, cell.style),
                " " * (width - self._width(cell)),
            )
            if cell.swatch and self.canvas.has_colour:
                text = f"{self.canvas.styled(SWATCH, cell.swatch)} {text}"
            pieces.append(padding + text if column in self._to_the_right else text + padding)
        return (" " * GAP).join(pieces).rstrip(" ") + "\n"


def _is_figure(text: str) -> bool:
    return not text or text[0] in "0123456789+-.—"
