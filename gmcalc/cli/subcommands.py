"""The subcommands: one for each command that calculates, and a few tools."""

from __future__ import annotations

from gmcalc.cli.options import BATCH, COUNT, FPS, HELP, OUTPUT, SHARED, TRACE, Option
from gmcalc.commands import DeclarationError
from gmcalc.plan.catalogue import command_names, find_command

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from gmcalc.commands import Command, Parameter

BAKE_FORMATS = ("make", "c", "csharp", "gdscript", "hlsl", "glsl", "env", "json")
SHELLS = ("bash", "zsh", "fish", "powershell")


class Subcommand:
    """Its work is done by the function `run(request)` in its module, in gmcalc.cli."""

    module = ""
    usage = ""
    command: Command | None = None  # if it calculates

    def __init__(self, name: str, own: Sequence[Option], shared: Sequence[Option] = ()) -> None:
        self.name = name
        self.own = own
        self.options = [*own, *shared, HELP]
        self.by_flag = {flag: option for option in self.options for flag in option.flags}


class Calculator(Subcommand):
    module = "calculate"
    command: Command

    def __init__(self, command: Command) -> None:
        own = [_own_option(command, parameter) for parameter in command.options]
        if command.needs_frame_rate:
            own.append(FPS)
        if command.is_random:
            own.append(COUNT)
        if command.has_steps:
            own.append(TRACE)
        super().__init__(command.name, own, (*OUTPUT, *BATCH))
        self.command = command
        self.usage = command.usage()


def _own_option(command: Command, parameter: Parameter) -> Option:
    if parameter.name in SHARED:
        raise DeclarationError(
            f"{command.name}: {parameter.label} is one of gmcalc's own options; choose another name"
        )
    kind = parameter.kind
    value = {"choice": "NAME", "number": "N"}.get(kind.noun, kind.noun.upper())
    return Option(parameter.label, "" if kind.is_flag else value, choices=kind.choices)


class Tool(Subcommand):
    def __init__(
        self,
        usage: str,
        module: str,
        summary: str,
        details: str,
        examples: Sequence[str],
        options: Sequence[Option] = (),
        choices: tuple[str, ...] = (),
    ) -> None:
        name, self.operand = usage.split()
        super().__init__(name, options)
        self.usage = usage
        self.module = module
        self.summary = summary
        self.details = details
        self.examples = examples
        self.choices = choices


TOOLS = {
    tool.name: tool
    for tool in (
        Tool(
            "bake FILE",
            "bake",
            "Run a worksheet, and print its results as declarations.",
            "A line is blank, a # comment, NAME = VALUE or NAME = COMMAND …, such as "
            "`JUMP = jump @HEIGHT 0.4` or `LIVES = 3 --type int32`. @NAME and @NAME_FIELD read "
            "earlier results. After an error nothing is printed, and -o's file is left as it was.",
            ["tuning.gm", "tuning.gm -o tuning.h"],
            [
                Option("--format", "NAME", "What to declare them in.", BAKE_FORMATS),
                *map(SHARED.__getitem__, ("json", "output", "precision", "full", "type")),
                *map(SHARED.__getitem__, ("engine", "quiet", "strict")),
            ],
        ),
        Tool(
            "list [WORD]",
            "listing",
            "List the commands, or find one by any name.",
            "It searches names, summaries and the names that engines use. Finding none exits 1.",
            ["DeltaAngle", "torque"],
        ),
        Tool(
            "completions SHELL",
            "completions",
            "Print the completion script for bash, zsh, fish or PowerShell.",
            "The script is static, so Tab never starts Python. Its top says where it goes.",
            ["bash > gmcalc.bash"],
            choices=SHELLS,
        ),
    )
}
NAMES = [*command_names(), *TOOLS]


_calculators: dict[str, Calculator] = {}


def calculator_named(name: str) -> Calculator | None:
    if name not in _calculators and (command := find_command(name)):
        _calculators[name] = Calculator(command)
    return _calculators.get(name)


def subcommand_named(name: str) -> Subcommand | None:
    return calculator_named(name) or TOOLS.get(name)
