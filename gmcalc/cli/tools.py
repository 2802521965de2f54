"""The subcommands that are not calculations, and the list of all subcommands."""

from collections.abc import Sequence

from gmcalc.cli.options import SEED, SHARED, Option, Subcommand, calculator_named
from gmcalc.language.catalogue import command_names

BAKE_FORMATS = ("make", "c", "csharp", "gdscript", "hlsl", "glsl", "env", "json")
FRAME_RATE = Option("--fps", "N", "Frames a second, for a time such as 6frames on any line.")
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
        name, self.operand = usage.split()[:2]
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
            "bake FILE [NAME=VALUE...]",
            "Run a worksheet, and print its results as constants.",
            "A line is a # comment, NAME = VALUE, NAME = COMMAND … or NAME = EXPRESSION, such as "
            "`JUMP = jump HEIGHT 0.4`. Start a line with `let` to keep its value out of the "
            "output. A line may also define a function, read a table(…) or assert a rule. On the "
            "command line, NAME=VALUE replaces a value, and everything that depends on it is "
            "recalculated. After an error or a failed assert, no results are printed and the -o "
            "file is unchanged.",
            ["tuning.gm", "tuning.gm RUN=6 -o tuning.h"],
            [
                Option("--format", "NAME", "The output language or format.", BAKE_FORMATS),
                Option("-o --output", "FILE", "Write to a file. Its extension chooses the format."),
                *map(SHARED.__getitem__, ("json", "precision", "full", "type")),
                *map(SHARED.__getitem__, ("engine", "strict")),
                FRAME_RATE,
                SEED,
                Option(
                    "--want",
                    "NAME=VALUE",
                    "Find the input that gives this result. Give that input a range to search, as "
                    "in RUN=5..10.",
                ),
                Option(
                    "-q --quiet", "", "Print nothing. Exit with 1 if a computed condition is false."
                ),
            ],
        ),
        Tool(
            "prompt [--with FILE]",
            "Open a prompt, or answer the lines of a pipe. gmcalc alone does the same.",
            "A line is a command, an expression, or a line of a worksheet, such as `run = 7`. "
            "`ans` is the last result. If you define a name again, the values that use it are "
            "recalculated. `save FILE` writes the definitions as a worksheet.",
            ["--with tuning.gm"],
            [
                Option("--with", "FILE", "Start with this worksheet's lines."),
                *map(SHARED.__getitem__, ("precision", "full", "engine")),
                FRAME_RATE,
                SEED,
            ],
        ),
        Tool(
            "list [WORD]",
            "List the commands, or find one by any name.",
            "It searches commands, functions, topics, choices such as bounce, and the names that "
            "engines use. If nothing matches, the exit status is 1.",
            ["DeltaAngle", "colours"],
        ),
        Tool(
            "completions SHELL",
            "Print the completion script for bash, zsh, fish or PowerShell.",
            "The script is static, so Tab never starts Python. Its first lines say how to "
            "install it.",
            ["bash > gmcalc.bash"],
            choices=SHELLS,
        ),
    )
}
NAMES = [*command_names(), *TOOLS]


def subcommand_named(name: str) -> Subcommand | None:
    return calculator_named(name) or TOOLS.get(name)
