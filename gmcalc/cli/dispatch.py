"""From the first word to the code that does the work, through one front door or the other."""

from __future__ import annotations

import sys

from gmcalc import __version__
from gmcalc.cli.commands import NAMES, Calculation, Command, Tool, command_named
from gmcalc.cli.words import Request, shortcut
from gmcalc.core.errors import InputError, listed, quoted, suggestion
from gmcalc.output.files import Destination, is_terminal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


def dispatch(words: Sequence[str]) -> int:
    if not words or words[0] in ("-h", "--help", "help"):
        from gmcalc.cli.help import show_help

        return show_help(find_command(words[1]) if words[1:] else None, asked=bool(words))
    if words[0] == "--version":
        Destination(None).write_text(f"gmcalc {__version__}\n")
        return 0
    request = _request(find_command(words[0]), words[1:])
    command = request.command
    if "help" in request.options:
        from gmcalc.cli.help import show_help

        return show_help(command, asked=True)
    if isinstance(command, Calculation):
        from gmcalc.cli.calculate import calculate

        return calculate(command.formula, request)
    assert isinstance(command, Tool)
    if len(request.operands) != 1 and not command.operand.startswith("["):
        raise InputError(
            f"expected one {command.operand}. Usage: gmcalc {command.name} {command.operand}"
        )
    status: int = __import__(f"gmcalc.cli.{command.module}", fromlist=["run"]).run(request)
    return status


def find_command(name: str) -> Command:
    if command := command_named(name):
        return command
    if name.startswith("-"):
        hint = suggestion(name, ["--help", "--version"]) or " Options go after the command."
        raise InputError(f"expected a command, but found {quoted(name)}.{hint}")
    from gmcalc.cli.listing import known_as

    others = known_as(name)
    hint = f" Did you mean {listed(others)}?" if others else suggestion(name, NAMES)
    raise InputError(f"there is no command {quoted(name)}.{hint or ' See gmcalc --help.'}")


def _request(command: Command, words: Sequence[str]) -> Request:
    if not is_terminal(sys.stdout) and (request := shortcut(command, words)):
        return request
    from gmcalc.cli.app import read_request

    return read_request(command, words)
