"""`--help`, drawn with rich."""

import sys
from collections.abc import Sequence

from rich.console import RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from gmcalc.cli.options import BATCH, OUTPUT, Subcommand
from gmcalc.cli.pages import (
    BATCHES,
    JOBS,
    STATUSES,
    TAGLINE,
    VALUES,
    headline_commands,
    option_rows,
    page_of,
    topics,
)
from gmcalc.cli.tools import TOOLS
from gmcalc.commands.docs import Docs
from gmcalc.core.errors import UsageError
from gmcalc.core.streams import is_terminal
from gmcalc.output.files import Destination
from gmcalc.output.terminal.canvas import Canvas

WIDEST = 100
USAGE = "gmcalc COMMAND OPERAND... [OPTION...]"
MORE_HELP = [
    ("help COMMAND", "Its operands, options and fields, with examples."),
    ("help options", "How to write values and batches, and the options of every command."),
]


def show_help(subcommand: Subcommand | None, asked: bool) -> int:
    destination = Destination(None)
    if not asked and not destination.is_terminal:
        raise UsageError(f"no command was given. Usage: {USAGE}; see gmcalc --help")
    destination.write_text(_rendered(_command_page(subcommand) if subcommand else _top_page()))
    return 0 if asked else 2


def show_options() -> int:
    Destination(None).write_text(_rendered(_options_page()))
    return 0


def command_list(rows: Sequence[tuple[str, str]]) -> str:
    return _rendered([_table(rows, indent=0)])


def _rendered(parts: list[RenderableType]) -> str:
    canvas = Canvas(is_terminal(sys.stdout))
    canvas.console.width = min(canvas.width, WIDEST)
    return canvas.text(*parts)


def _top_page() -> list[RenderableType]:
    headline = [(command.name, Docs(command).summary) for command in headline_commands()]
    by_topic = [
        (topic, " ".join(command.name for command in commands))
        for topic, commands in topics(with_headline=False).items()
    ]
    return [
        Text(TAGLINE),
        *_usage(USAGE),
        *_section("Commands", headline),
        _heading("What else people come for"),
        _table([(job, f"gmcalc {words}") for job, words in JOBS], styles=("", "green")),
        _heading("More commands, by topic"),
        _table(by_topic, styles=("", "cyan")),
        *_section(
            "Tools and more help",
            [*[(tool.usage, tool.summary) for tool in TOOLS.values()], *MORE_HELP],
        ),
    ]


def _options_page() -> list[RenderableType]:
    return [
        Text("What every calculation takes.", "bold"),
        *_section("Values", VALUES),
        *_section("Batches: any operand may vary", BATCHES),
        *_section("Output options", option_rows(OUTPUT)),
        *_section("Batch options", option_rows(BATCH)),
        Text.assemble("\n", ("Exit status: ", "bold"), STATUSES),
    ]


def _command_page(subcommand: Subcommand) -> list[RenderableType]:
    page = page_of(subcommand)
    parts = [
        Text(page.summary, "bold"),
        *_usage(f"gmcalc {page.usage} [OPTION...]"),
        Text("\n" + page.details),
        *_section("Operands", page.operands),
        *_section("Options", page.options),
        *_section("Fields, for -f", page.fields),
        _heading("Examples"),
    ]
    for line, output in page.examples:
        parts.append(
            Padding(Text.assemble(("$ ", "dim"), (line, "green")), (0, 0, 0, 2), expand=False)
        )
        if output:
            parts.append(Text(f"  {output}"))
    if subcommand.command:
        shared = [
            ("Batches", "an operand may be @column, - for lines, or a range: 0..1:n=5"),
            ("Output", " ".join(option.flags[-1] for option in OUTPUT)),
            ("Tables", " ".join(option.flags[-1] for option in BATCH)),
        ]
        parts += (
            _heading("For every command; see gmcalc help options"),
            _table(shared, styles=("dim", "dim")),
        )
    return parts


def _usage(line: str) -> list[RenderableType]:
    return [Text.assemble("\n", ("Usage: ", "bold"), (line, "cyan"))]


def _heading(title: str) -> Text:
    return Text("\n" + title, "bold")


def _section(title: str, rows: Sequence[tuple[str, str]]) -> list[RenderableType]:
    return [_heading(title), _table(rows)] if rows else []


def _table(
    rows: Sequence[tuple[str, str]], indent: int = 2, styles: tuple[str, str] = ("cyan", "")
) -> RenderableType:
    table = Table.grid(padding=(0, 2))
    table.add_column(style=styles[0], no_wrap=True)
    table.add_column(style=styles[1], overflow="fold")
    for name, text in rows:
        explained = Text(text)
        explained.highlight_regex(r"(?<=\. )\[.*\]$", "dim")
        table.add_row(Text(name), explained)
    return Padding(table, (0, 0, 0, indent), expand=False)
