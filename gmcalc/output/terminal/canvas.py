"""Rendering with rich into text, which a `Destination` then writes."""

from __future__ import annotations

import io
import os
import sys
from typing import TYPE_CHECKING

from rich.console import COLOR_SYSTEMS, Console
from rich.style import Style

from gmcalc.output.files import obeys_escape_codes

if TYPE_CHECKING:
    from rich.console import RenderableType


PIPED_WIDTH = 100


class Canvas:
    """A canvas uses colour and the window's width only on a terminal, and obeys NO_COLOR."""

    def __init__(self, at_terminal: bool) -> None:
        is_old_console = at_terminal and not obeys_escape_codes(sys.stdout)
        in_colour = at_terminal and not is_old_console and not os.environ.get("NO_COLOR")
        self._buffer = io.StringIO()
        self.console = Console(
            file=self._buffer,
            force_terminal=at_terminal,
            color_system="auto" if in_colour else None,
            legacy_windows=is_old_console,  # rich would mistake a pipe for an old console.
            width=None if at_terminal else PIPED_WIDTH,
            markup=False,
            emoji=False,
            highlight=False,
        )
        self.width = self.console.width
        self.has_colour = self.console.color_system is not None

    def styled(self, text: str, style: str) -> str:
        system = COLOR_SYSTEMS.get(self.console.color_system or "")
        return Style.parse(style).render(text, color_system=system) if style else text

    def text(self, *renderables: RenderableType, wrap: bool = True) -> str:
        for renderable in renderables:
            self.console.print(renderable, soft_wrap=not wrap)
        text = self._buffer.getvalue()
        self._buffer.seek(0)
        self._buffer.truncate()
        return "".join(line.rstrip(" ") + "\n" for line in text.split("\n")[:-1])
