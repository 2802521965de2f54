"""From the words to the code that does the work, and from its errors to an exit status.

A plain piped call must start nearly as fast as Python itself, so this module and all that it
imports load nothing heavy until it is needed.
"""

from __future__ import annotations

import os
import sys

from gmcalc import __version__
from gmcalc.cli.commands import NAMES, Calculation, Command, Tool, command_named
from gmcalc.cli.words import Request, shortcut
from gmcalc.core.errors import InputError, NoAnswer, listed, quoted, suggestion
from gmcalc.output.files import Destination, is_terminal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

ANSWERED, NO_ANSWER, FAILED, INTERRUPTED = 0, 1, 2, 130


def main(words: Sequence[str]) -> int:
    try:
        return _dispatch(words)
    except BrokenPipeError:
        return ANSWERED  # the reader has all that it wants
    except KeyboardInterrupt:
        return INTERRUPTED
    except NoAnswer as reason:
        return _reported("", str(reason), NO_ANSWER)
    except InputError as error:
        return _reported("error", str(error), FAILED)
    except MemoryError:
        return _reported("error", "out of memory", FAILED)
    except Exception as error:
        # Python's own exit status would be 1, which scripts take for "no answer".
        if os.environ.get("GMCALC_TRACEBACK"):
            raise
        message = f"a fault in gmcalc, {error!r}; GMCALC_TRACEBACK=1 shows where"
        return _reported("error", message, FAILED)


def _reported(level: str, message: str, status: int) -> int:
    from gmcalc.output.messages import say

    say(level, message)
    return status


def _dispatch(words: Sequence[str]) -> int:
    if not words or words[0] in ("-h", "--help", "help"):
        from gmcalc.cli.help import show_help

        return show_help(_command(words[1]) if words[1:] else None, asked=bool(words))
    if words[0] == "--version":
        Destination(None).write_text(f"gmcalc {__version__}\n")
        return 0
    request = _request(_command(words[0]), words[1:])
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


def _command(name: str) -> Command:
    if command := command_named(name):
        return command
    if name.startswith("-"):
        raise InputError(
            f"expected a command, --help or --version, but found {quoted(name)}; "
            "other options go after the command"
        )
    from gmcalc.cli.listing import commands_like

    others = commands_like(name)
    hint = f" Did you mean {listed(others)}?" if others else suggestion(name, NAMES)
    raise InputError(f"there is no command {quoted(name)}.{hint or ' See gmcalc --help.'}")


def _request(command: Command, words: Sequence[str]) -> Request:
    if not is_terminal(sys.stdout) and (request := shortcut(command, words)):
        return request
    from gmcalc.cli.app import read_request

    return read_request(command, words)
