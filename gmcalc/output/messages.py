"""Messages on standard error."""

from __future__ import annotations

import sys

from gmcalc.output.files import is_terminal

COLOURS = {"error": "bold red", "warning": "bold yellow", "note": "bold cyan", "": ""}


def say(level: str, message: str) -> None:
    """Print an error, a warning or a note. The reason for no answer has no level."""
    label = f"{level}: " if level else ""
    try:
        if is_terminal(sys.stderr) and is_terminal(sys.stdout):
            from rich.console import Console
            from rich.text import Text

            text = Text.assemble((label, COLOURS[level]), message)
            Console(stderr=True).print(text, soft_wrap=True)
        elif sys.stderr is not None:
            sys.stderr.write(f"gmcalc: {label}{message}\n")
            sys.stderr.flush()
    except OSError:
        pass  # there is nowhere left to report it, and the exit status still tells
