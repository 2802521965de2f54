"""`--help`, `help` and `list`, drawn with rich."""

import sys
from collections.abc import Sequence

from rich.console import RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from gmcalc.cli.function_index import FUNCTION_PAGES, OF_LISTS_AND_ROWS, OF_NUMBERS, FunctionPage
from gmcalc.cli.guesses.hints import no_such_command
from gmcalc.cli.listing import commands, search
from gmcalc.cli.manual_view import manual_page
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
from gmcalc.cli.tools import TOOLS, subcommand_named
from gmcalc.cli.topics import TOPICS, markdown_of, topic_named
from gmcalc.cli.words import Request
from gmcalc.commands.docs import Docs
from gmcalc.core.errors import NoAnswer
from gmcalc.core.streams import is_terminal
from gmcalc.output.files import Destination
from gmcalc.output.terminal.canvas import Canvas

WIDEST = 100
USAGE = "gmcalc COMMAND OPERAND... [OPTION...]"
MORE_HELP = [
    ("gmcalc", "Open a prompt"),
    ("gmcalc list WORD", "Find a command or a function"),
    ("gmcalc help commands", "All the commands, by topic"),
    ("gmcalc help COMMAND", "Its operands and options, with examples"),
    ("gmcalc help options", "The options of every command"),
    ("gmcalc help topics", "The manual: expressions, tables, worksheets and more"),
]


def show_help(subcommand: Subcommand | None) -> int:
    return _shown(_command_page(subcommand) if subcommand else _top_page())


def show_help_on(word: str) -> int:
    """Show the help on a command, a function or a topic. Any other word is searched for."""
    pages = {
        "commands": _commands_page,
        "options": _options_page,
        "topics": _topics_page,
        "functions": _functions_page,
    }
    if word not in TOPICS and (subcommand := subcommand_named(word)):
        return show_help(subcommand)
    if word in pages:
        return _shown(pages[word]())
    if word in FUNCTION_PAGES:
        return _shown(_function_page(FUNCTION_PAGES[word]))
    if topic := topic_named(word):
        return _shown(list(manual_page(markdown_of(topic)))[:-1])
    try:
        found = search(word)
    except NoAnswer:
        raise no_such_command([word]) from None
    if len(found) == 1 and (subcommand := subcommand_named(found[0].name)):
        return show_help(subcommand)
    return _shown([_table([(each.name, each.line(word)) for each in found], indent=0)])


def _shown(parts: list[RenderableType]) -> int:
    Destination(None).write_text(_rendered(parts))
    return 0


def show_list(request: Request) -> int:
    """Run `gmcalc list`. In a pipe, each entry stays on one line."""
    typed = " ".join(request.operands)
    rows = [(entry.name, entry.line(typed)) for entry in (search(typed) if typed else commands())]
    if is_terminal(sys.stdout):
        return _shown([_table(rows, indent=0)])
    width = max(len(name) for name, _ in rows)
    Destination(None).write_text("".join(f"{name:{width}}  {line}\n" for name, line in rows))
    return 0


def _rendered(parts: list[RenderableType]) -> str:
    canvas = Canvas(is_terminal(sys.stdout))
    canvas.console.width = min(canvas.width, WIDEST)
    return canvas.text(*parts)


def _top_page() -> list[RenderableType]:
    """It must fit a window of 80 by 24."""
    return [
        Text(TAGLINE),
        *_usage(USAGE),
        _heading("Examples"),
        _table([(f"gmcalc {words}", job) for job, words in JOBS], styles=("green", "")),
        *_section("More", MORE_HELP),
    ]


def _commands_page() -> list[RenderableType]:
    headline = [(command.name, Docs(command).summary) for command in headline_commands()]
    by_topic = [
        (topic, " ".join(command.name for command in members))
        for topic, members in topics(with_headline=False).items()
    ]
    return [
        Text("Commands", "bold"),
        _table(headline),
        _heading("More commands, by topic"),
        _table(by_topic, styles=("", "cyan")),
        *_section("Tools", [(tool.usage, tool.summary) for tool in TOOLS.values()]),
    ]


def _topics_page() -> list[RenderableType]:
    rows = [(name, topic.summary) for name, topic in TOPICS.items()]
    rows.append(("functions", "sqrt, sin, sum and the others."))
    return [Text("Type gmcalc help TOPIC to read a page of the manual.", "bold"), _table(rows)]


def _functions_page() -> list[RenderableType]:
    return [
        Text("These work in an expression, as every command does. Most are commands too: sqrt 16"),
        *_section("Numbers", [(page.usage, page.summary) for page in OF_NUMBERS]),
        *_section("Lists and rows", [(page.usage, page.summary) for page in OF_LISTS_AND_ROWS]),
    ]


def _function_page(page: FunctionPage) -> list[RenderableType]:
    return [
        Text(page.summary, "bold"),
        *_usage(f"gmcalc '{page.usage}'"),
        _heading("Example"),
        Text(f"  gmcalc {page.example}", "green"),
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
    if subcommand.name == "calc":
        parts += (
            _heading("Functions; see gmcalc help functions"),
            _table([("", " ".join(FUNCTION_PAGES))], 0),
        )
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
