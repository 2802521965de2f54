"""The options of each subcommand. Both entry points, help and completions read them."""

from collections.abc import Sequence

from gmcalc.commands.command import Command, DeclarationError, Parameter
from gmcalc.core.errors import listed
from gmcalc.language.catalogue import find_command
from gmcalc.output.formats import FORMATS
from gmcalc.output.rounding import TYPE_LIMITS
from gmcalc.types.truths import FlagType
from gmcalc.values.space import ENGINES

BETWEEN_VALUES = "\0"  # This joins a repeated option's values, since no word can hold it.


class Option:
    """An option. `value` names the word that follows it, and is empty for a flag."""

    def __init__(
        self, flags: str, value: str = "", summary: str = "", choices: tuple[str, ...] = ()
    ) -> None:
        self.flags = flags.split()
        self.name = self.flags[-1][2:].replace("-", "_")
        self.value = value
        self.summary = summary
        self.choices = choices

    def listed_choices(self) -> str:
        return listed(each if each.isalnum() else f"'{each}'" for each in self.choices)


HELP = Option("-h --help", "", "Show help.")
OUTPUT = (
    Option(
        "-f --field", "FIELDS", "Print these fields, in this order, such as time,point.x or all."
    ),
    Option(
        "--want",
        "FIELD=VALUE",
        "Find the input that gives this result. Write that input as a range to search, A..B.",
    ),
    Option(
        "--with",
        "FILE",
        "Use this worksheet's names and functions. NAME=VALUE replaces one of its values.",
    ),
    Option("-p --precision", "N", "Print exactly N decimals, from 0 to 17."),
    Option("--full", "", "Print full precision: the fewest digits that identify the exact double."),
    Option("--rad", "", "Read angles without a unit as radians, and print angles in radians."),
    Option(
        "--engine", "NAME", "Use this engine's axes and conventions. The default is unity.", ENGINES
    ),
    Option("--format", "NAME", "How to print.", tuple(FORMATS)),
    Option("--json", "", "The same as --format json."),
    Option("--as", "NAME", "Name the result columns or declarations."),
    Option(
        "--type",
        "TYPE",
        "Round to this type. A value that does not fit is an error.",
        tuple(TYPE_LIMITS),
    ),
    Option("--default", "TEXT", "Print this where there is no answer, and exit 0."),
    Option(
        "-o --output",
        "FILE",
        "Write to this file. An error leaves it unchanged. Its extension, such as .csv, .json, .h, "
        ".cs, .gd, .mk or .env, picks the format.",
    ),
    Option(
        "--plot",
        "",
        "Plot a batch, a list or the arc of a throw. Rows that have names are drawn as bars.",
    ),
    Option("--x", "NAME", "Plot against this column or result, such as a time."),
    Option("--scatter", "", "Plot points without lines."),
    Option(
        "--hist", "", "Draw a histogram of the result. In a pipe, print each bin as from,to,count."
    ),
    Option("--bin-width", "N", "The width of a histogram's bins."),
    Option(
        "-q --quiet", "", "Print no result. Exit with 1 if any result is false or can't be checked."
    ),
    Option("--strict", "", "Treat a warning as an error."),
)
BATCH = (
    Option("-i --input", "FILE", "Read rows from a file instead of standard input."),
    Option("--rows", "PATH", "In a JSON document, the array that holds the rows."),
    Option(
        "--fill",
        "VALUE",
        "Read missing cells as this value. NAME=VALUE is for one column, and NAME=down repeats the "
        "cell above.",
    ),
    Option("--only", "", "Print only the result columns."),
    Option("--replace", "", "Write each result over the input column with the same name."),
    Option("--where", "CONDITION", "Keep only the rows for which this is true."),
    Option("--until", "CONDITION", "Stop after the first row for which this is true."),
    Option(
        "--sort",
        "NAME",
        "Sort by this result or column. Add :desc to reverse. For several keys, write a,b:desc.",
    ),
    Option(
        "--summary",
        "STATS",
        "Print totals instead of rows: count, sum, mean, min, max, median, stddev, first, last, "
        "distinct or p99. To total only one result, name it, as in speed:max.",
    ),
    Option(
        "--by",
        "COLUMN",
        "Group rows by this column or result, or by several, as in a,b. Each group has its own "
        "totals and previous rows.",
    ),
    Option("--on-error", "WHAT", "What to do with a bad row.", ("stop", "keep", "skip")),
    Option("--delimiter", "CHAR", "The table's separator. By default, it is detected."),
    Option("--decimal", "MARK", "The table's decimal mark.", (".", ",")),
    Option("--no-header", "", "The table has no header. Refer to columns by number, as in @1."),
    Option("--commented-rows", "", "Read rows that are commented out with # as data."),
    Option("--no-endpoint", "", "Leave out the end of each range."),
)
COUNT = Option("--count", "N", "How many results to give.")
FPS = Option("--fps", "N", "Frames a second, for a time such as 3frames.")
SEED = Option("--seed", "N", "Makes the results of every random command repeatable.")
TRACE = Option("--trace", "", "Give a row for each step, from 1 to --steps.")
SHARED = {option.name: option for option in (*OUTPUT, *BATCH, COUNT, TRACE, HELP)}


class Subcommand:
    """A calculation or a tool, with the options that it takes."""

    usage = ""
    command: Command | None = None  # This is None for a tool.

    def __init__(self, name: str, own: Sequence[Option], shared: Sequence[Option] = ()) -> None:
        self.name = name
        self.own = own
        self.options = [*own, *shared, HELP]
        self.by_flag = {flag: option for option in self.options for flag in option.flags}


def calculator(command: Command) -> Subcommand:
    own = [_own_option(command, parameter) for parameter in command.options]
    if command.needs_frame_rate:
        own.append(FPS)
    if command.takes_expression:
        own.append(SEED)
    if command.is_random:
        own.append(COUNT)
    if command.has_steps:
        own.append(TRACE)
    made = Subcommand(command.name, own, (*OUTPUT, *BATCH))
    made.command, made.usage = command, command.usage()
    return made


def _own_option(command: Command, parameter: Parameter) -> Option:
    if parameter.name in SHARED:
        raise DeclarationError(
            f"{command.name}: {parameter.label} is one of gmcalc's own options; choose another name"
        )
    type_ = parameter.type
    value = {"choice": "NAME", "number": "N"}.get(type_.noun, type_.noun.upper())
    return Option(
        parameter.label, "" if isinstance(type_, FlagType) else value, choices=type_.choices
    )


_calculators: dict[str, Subcommand] = {}


def calculator_named(name: str) -> Subcommand | None:
    if name not in _calculators and (command := find_command(name)):
        _calculators[name] = calculator(command)
    return _calculators.get(name)
