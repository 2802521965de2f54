"""Messages on standard error."""

import io
import sys

from gmcalc.core.streams import is_terminal

COLOURS = {"error": "bold red", "warning": "bold yellow", "note": "bold cyan", "": ""}


def say(level: str, message: str) -> None:
    """Print an error, a warning or a note. The reason for no answer has no level."""
    label = f"{level}: " if level else ""
    text = f"gmcalc: {label}{message}\n"
    if is_terminal(sys.stderr) and is_terminal(sys.stdout):
        from rich.text import Text

        from gmcalc.output.terminal.canvas import Canvas

        canvas, lines = Canvas(True), Text.assemble((label, COLOURS[level]), message).split()
        # Wrapping would part an indented expression from the caret under it.
        text = "".join(canvas.text(line, wrap=not line.plain.startswith("  ")) for line in lines)
    try:
        if isinstance(sys.stderr, io.TextIOWrapper):
            # Results are UTF-8 in any code page. Messages match, so that one log can hold both.
            sys.stderr.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")
        if sys.stderr is not None:
            sys.stderr.write(text)
            sys.stderr.flush()
    except OSError:
        pass  # There is nowhere left to report it, but the exit status still shows the failure.
