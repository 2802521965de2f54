"""The README's picture: real output, exported by rich."""

import contextlib
import io
import os
import shlex
from functools import partial
from pathlib import Path
from unittest import mock

from rich.console import Console
from rich.terminal_theme import MONOKAI
from rich.text import Text

from gmcalc.cli.prompt.session import Session
from gmcalc.cli.prompt.sheet import Sheet
from gmcalc.cli.shortcut import main
from gmcalc.core.settings import Settings

WIDTH = 76
CALLS = [
    "intercept 0,0,0 5 0,0,8 3,0,0",
    "rgb tomato -f hex,rgb,hsv",
    "'dps = @damage / @cooldown' --sort dps:desc --plot -i weapons.csv",
    "ease back-out,bounce-out:each 0..1 --plot",
]
AT_THE_PROMPT = ["run = 7", "gap = run * 3", "run = 9"]
FOLDER = Path(__file__).parent.parent / "examples" / "cave"
# The library's own template would have each reader's browser fetch a font.
TEMPLATE = """\
<svg viewBox="0 0 {width} {height}" xmlns="http://www.w3.org/2000/svg" xml:space="preserve">
<style>
.{unique_id}-matrix {{ font-family: Menlo, Consolas, "DejaVu Sans Mono", monospace;
  font-size: {char_height}px; white-space: pre }}
.{unique_id}-title {{ font-family: sans-serif; font-size: 18px; font-weight: bold }}
{styles}
</style>
<defs>{lines}</defs>
{chrome}
<g transform="translate({terminal_x}, {terminal_y})">{backgrounds}
<g class="{unique_id}-matrix">{matrix}</g></g>
</svg>
"""


class Terminal(io.TextIOWrapper):
    def isatty(self):
        return True


def svg():
    console = Console(file=io.StringIO(), width=WIDTH, record=True)
    screen = {"TERM": "xterm", "COLORTERM": "truecolor", "COLUMNS": str(WIDTH), "LINES": "17"}

    def show(sign, typed, work):
        terminal = Terminal(io.BytesIO())
        with mock.patch.dict(os.environ, screen, clear=True), contextlib.redirect_stdout(terminal):
            work()
        console.print(Text.assemble((sign, "green"), typed))
        console.print(Text.from_ansi(terminal.buffer.getvalue().decode().rstrip("\n")))

    with contextlib.chdir(FOLDER):
        for call in CALLS:
            show("$ ", f"gmcalc {call}", partial(main, shlex.split(call)))
    console.print(Text.assemble(("$ ", "green"), "gmcalc"))
    session = Session(Sheet(Settings()), False, main)
    for line in AT_THE_PROMPT:
        show("> ", line, partial(session.answer, line))
    return console.export_svg(title="gmcalc", theme=MONOKAI, code_format=TEMPLATE, unique_id="t")
