"""The commands: one for each formula, and the few tools that are not formulas."""

from __future__ import annotations

from gmcalc.cli.options import BATCH, COUNT, HELP, OUTPUT, SHARED, TRACE, Option
from gmcalc.formulas import MODULE_OF, find

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from gmcalc.core.formula import Formula

BAKE_FORMATS = ("make", "c", "csharp", "gdscript", "env", "json")
SHELLS = ("bash", "zsh", "fish")


class Command:
    """A name and the options that it takes."""

    def __init__(self, name: str, own: Sequence[Option], shared: Sequence[Option] = ()) -> None:
        self.name = name
        self.own = own
        self.options = [*own, *shared, HELP]
        self.by_flag = {flag: option for option in self.options for flag in option.flags}


class Calculation(Command):
    def __init__(self, formula: Formula) -> None:
        own = [
            Option(each.label, _value_name(each.kind.form), choices=each.kind.choices)
            for each in formula.options
        ]
        own += [COUNT] * formula.is_random + [TRACE] * bool(formula.traced)
        super().__init__(formula.name, own, (*OUTPUT, *BATCH))
        self.formula = formula


class Tool(Command):
    """Its work is done by the function `run` in the module `gmcalc.cli.<module>`."""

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
                *map(SHARED.__getitem__, ("quiet", "strict")),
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
            "Print the completion script for bash, zsh or fish.",
            "The script is static, so Tab never starts Python. Its top says where it goes.",
            ["bash > gmcalc.bash"],
            choices=SHELLS,
        ),
    )
}
NAMES = [*MODULE_OF, *TOOLS]


def command_named(name: str) -> Command | None:
    formula = find(name)
    return Calculation(formula) if formula else TOOLS.get(name)


def _value_name(form: str) -> str:
    return {"flag": "", "choice": "NAME", "number": "N"}.get(form, form.upper())
