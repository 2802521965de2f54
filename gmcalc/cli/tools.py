"""The subcommands that are not calculations, and the list of all subcommands."""

from collections.abc import Sequence

from gmcalc.cli.options import SHARED, Option, Subcommand, calculator_named
from gmcalc.language.catalogue import command_names

BAKE_FORMATS = ("make", "c", "csharp", "gdscript", "hlsl", "glsl", "env", "json")
SHELLS = ("bash", "zsh", "fish", "powershell")


class Tool(Subcommand):
    def __init__(
        self,
        usage: str,
        summary: str,
        details: str,
        examples: Sequence[str],
        options: Sequence[Option] = (),
        choices: tuple[str, ...] = (),
    ) -> None:
        name, self.operand = usage.split()
        super().__init__(name, options)
        self.usage = usage
        self.summary = summary
        self.details = details
        self.examples = examples
        self.choices = choices


TOOLS = {
    tool.name: tool
    for tool in (
        Tool(
            "bake FILE",
            "Run a worksheet, and print its results as declarations.",
            "A line is blank, a # comment, NAME = VALUE or NAME = COMMAND …, such as "
            "`JUMP = jump @HEIGHT 0.4` or `LIVES = 3 --type int32`. @NAME and @NAME_FIELD read "
            "earlier results. After an error nothing is printed, and -o's file is left as it was.",
            ["tuning.gm", "tuning.gm -o tuning.h"],
            [
                Option("--format", "NAME", "What to declare them in.", BAKE_FORMATS),
                *map(SHARED.__getitem__, ("json", "output", "precision", "full", "type")),
                *map(SHARED.__getitem__, ("engine", "strict")),
                Option("--fps", "N", "Frames a second, for a time such as 6frames on any line."),
                Option("-q --quiet", "", "Print nothing. A computed truth that is false exits 1."),
            ],
        ),
        Tool(
            "list [WORD]",
            "List the commands, or find one by any name.",
            "It searches names, summaries and the names that engines use. Finding none exits 1.",
            ["DeltaAngle", "torque"],
        ),
        Tool(
            "completions SHELL",
            "Print the completion script for bash, zsh, fish or PowerShell.",
            "The script is static, so Tab never starts Python. Its top says where it goes.",
            ["bash > gmcalc.bash"],
            choices=SHELLS,
        ),
    )
}
NAMES = [*command_names(), *TOOLS]


def subcommand_named(name: str) -> Subcommand | None:
    return calculator_named(name) or TOOLS.get(name)
