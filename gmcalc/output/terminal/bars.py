"""Drawing bars in the terminal. They lie on their sides, so that each has room for its label."""

from __future__ import annotations

from collections.abc import Sequence

from rich.cells import cell_len, set_cell_size

from gmcalc.core.errors import printable
from gmcalc.output.figures import Bars
from gmcalc.output.terminal.canvas import Canvas

FULL, EIGHTHS = "█", " ▏▎▍▌▋▊▉"
WIDEST, LEAST_ROOM = 110, 10


def drawn_bars(panels: Sequence[Bars], canvas: Canvas) -> str:
    bars = [bar for panel in panels for bar in panel.bars]
    width = min(canvas.width, WIDEST)
    label_width = min(max(cell_len(printable(bar.label)) for bar in bars), width // 3)
    room = max(width - label_width - max(len(bar.text) for bar in bars) - len("   "), LEAST_ROOM)
    return "\n".join(_panel(each, label_width, room, canvas) for each in panels)


def _panel(panel: Bars, label_width: int, room: int, canvas: Canvas) -> str:
    axis, lines = panel.axis(), [canvas.styled(printable(panel.title), "bold")]
    zero = round(axis.share(0.0) * room)
    for label, value, text in panel.bars:
        name = printable(label)
        if cell_len(name) > label_width:
            name = set_cell_size(name, label_width - 1) + "…"
        length = 0.0 if value != value else abs(axis.share(value) - axis.share(0.0)) * room
        if value < 0:  # There are no thin blocks that lean to the right.
            left, right = (FULL * min(round(length), zero) or "▕").rjust(zero), ""
        else:
            cells, eighths = divmod(max(round(8 * min(length, room - zero)), value > 0), 8)
            left, right = " " * zero, FULL * cells + EIGHTHS[eighths].strip()
        bar = canvas.styled(left, "cyan") + canvas.styled("│", "dim") + canvas.styled(right, "cyan")
        lines.append(f"{set_cell_size(name, label_width)} {bar} {text}")
    return "".join(f"{line}\n" for line in lines)
