"""What a subcommand takes, and the one for each command that calculates."""

from __future__ import annotations

from gmcalc.cli.options import BATCH, COUNT, FPS, HELP, OUTPUT, SHARED, TRACE, Option
from gmcalc.commands import DeclarationError
from gmcalc.plan.catalogue import find_command

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from gmcalc.commands import Command, Parameter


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


def calculator(command: Command) -> Subcommand:
    own = [_own_option(command, parameter) for parameter in command.options]
    if command.needs_frame_rate:
        own.append(FPS)
    if command.is_random:
        own.append(COUNT)
    if command.has_steps:
        own.append(TRACE)
    made = Subcommand(command.name, own, (*OUTPUT, *BATCH))
    made.module, made.command, made.usage = "calculate", command, command.usage()
    return made


def _own_option(command: Command, parameter: Parameter) -> Option:
    if parameter.name in SHARED:
        raise DeclarationError(
            f"{command.name}: {parameter.label} is one of gmcalc's own options; choose another name"
        )
    kind = parameter.kind
    value = {"choice": "NAME", "number": "N"}.get(kind.noun, kind.noun.upper())
    return Option(parameter.label, "" if kind.is_flag else value, choices=kind.choices)


_calculators: dict[str, Subcommand] = {}


def calculator_named(name: str) -> Subcommand | None:
    if name not in _calculators and (command := find_command(name)):
        _calculators[name] = calculator(command)
    return _calculators.get(name)
