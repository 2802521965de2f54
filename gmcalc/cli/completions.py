"""`gmcalc completions`: a shell's template, filled in from the declarations."""

import shlex
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from gmcalc.cli.listing import commands
from gmcalc.cli.options import BATCH, OUTPUT, Option, Subcommand
from gmcalc.cli.tools import NAMES, SHELLS, TOOLS, subcommand_named
from gmcalc.cli.words import Request
from gmcalc.commands.command import selectable
from gmcalc.core.errors import InputError, listed, quoted
from gmcalc.output.files import Destination
from gmcalc.plan.plan import MODIFIERS, UNIT_SUFFIXES
from gmcalc.plan.totals import STATISTICS
from gmcalc.types.rotations import RotationOperandType

# A template completes these options' values in a special way.
VALUE_SORTS = ("FILE", "COLUMN", "FIELDS", "FIELD=VALUE", "STATS")
USUAL_PERCENTILES = ("p90", "p95", "p99")


def run(request: Request) -> int:
    shell = request.only_operand()
    if shell not in SHELLS:
        raise InputError(f"SHELL: expected {listed(SHELLS)}, but found {quoted(shell)}")
    Destination(None).write_text(script(shell))
    return 0


def script(shell: str) -> str:
    syntax = SYNTAXES[shell]
    quote = syntax.quote
    table = [syntax.answer.format(key, quote(" ".join(words))) for key, words in _answers()]
    summaries = [
        quote(f"{entry.name}{syntax.before_summary}{entry.summary}") for entry in commands()
    ]
    values = {
        "@TABLE@": "\n".join(table),
        "@NAMES@": " ".join(NAMES),
        "@COMMANDS@": f"{syntax.continuation}\n        ".join(summaries),
        "@COLUMNS@": quote("\n" + _text_of("columns.awk")),
    }
    text = _text_of(syntax.template)
    for placeholder, value in values.items():
        text = text.replace(placeholder, value)
    return text


def _text_of(name: str) -> str:
    from importlib.resources import files  # It is slow to import, and few calls need it.

    return (files("gmcalc.cli") / "shells" / name).read_text("utf-8")


def _answers() -> Iterator[tuple[str, Sequence[str]]]:
    """Yield completions by `COMMAND/QUESTION`. That is a flag, an operand's number or a list.

    An answer is words to offer, one of VALUE_SORTS, or VALUE; a flag with none takes no value.
    """
    shared = [*OUTPUT, *BATCH]
    for name in NAMES:
        subcommand = subcommand_named(name)
        assert subcommand
        yield from _own_answers(subcommand)
    yield "*/shared", [flag for option in shared for flag in option.flags]
    yield "*/modifiers", [*MODIFIERS, *UNIT_SUFFIXES]
    yield "*/statistics", [*STATISTICS, *USUAL_PERCENTILES]
    for option in shared:
        yield from _value_answers("*", option)


def _own_answers(subcommand: Subcommand) -> Iterator[tuple[str, Sequence[str]]]:
    name, own = subcommand.name, subcommand.own
    yield f"{name}/flags", [flag for option in own for flag in option.flags] + ["--help"]
    for option in own:
        yield from _value_answers(name, option)
    if not (command := subcommand.command):
        yield f"{name}/shared", []
        yield (
            f"{name}/1",
            TOOLS[name].choices or (["FILE"] if TOOLS[name].operand == "FILE" else []),
        )
        return
    known = selectable(command.fields)
    fields = [key for key, (_, component) in known.items() if component is None or "." in key]
    yield f"{name}/fields", [key for key in fields if not key.startswith("value.")]
    for number, operand in enumerate(command.operands, 1):
        if (
            words := ["identity"]
            if isinstance(operand.type, RotationOperandType)
            else operand.type.choices
        ):
            yield f"{name}/{number}", words


def _value_answers(command: str, option: Option) -> Iterator[tuple[str, Sequence[str]]]:
    sort = option.value if option.value in VALUE_SORTS else "VALUE"
    for flag in option.flags if option.value else ():
        yield f"{command}/{flag}", option.choices or [sort]


def _fish_quoted(text: str) -> str:
    return "'" + text.replace("\\", "\\\\").replace("'", "\\'") + "'"


def _powershell_quoted(text: str) -> str:
    """Quote the text in ASCII, since PowerShell 5.1 reads scripts in the local code page."""
    plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    return "'" + plain.replace("'", "''") + "'"


class Syntax(NamedTuple):
    template: str
    quote: Callable[[str], str]
    answer: str  # This formats a row of the table from a question and its quoted answer.
    before_summary: str = ":"
    continuation: str = " \\"


SYNTAXES = {
    "bash": Syntax("template.bash", shlex.quote, "        {}) REPLY={} ;;"),
    "zsh": Syntax("template.zsh", shlex.quote, "        {}) REPLY={} ;;"),
    "fish": Syntax("template.fish", _fish_quoted, "        case '{}'\n            echo {}", "\t"),
    "powershell": Syntax("template.ps1", _powershell_quoted, "        '{}' = {}", continuation=""),
}
