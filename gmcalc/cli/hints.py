"""What to add to an error about the operands, for the commonest slips."""

from __future__ import annotations

import os

from gmcalc.cli.words import Request
from gmcalc.commands import Command
from gmcalc.core.errors import InputError, printable


def with_hint(error: InputError, command: Command, request: Request) -> InputError:
    words, message = request.operands, str(error)
    files = [word for word in words if "." in word and os.path.isfile(word)]
    names = [word for word in words if word.isidentifier()]
    if files and "input" not in request.options:
        hint = f"To read rows from that file, say -i {printable(files[0])}"
    elif names and "input" in request.options and "@" not in "".join(words):
        hint = f"A column is written with @, as in @{names[0]}"
    elif message.startswith(tuple(f"{operand.label}: expected" for operand in command.operands)):
        hint = f"Usage: gmcalc {command.usage()}" if len(command.operands) > 1 else ""
    else:
        hint = ""
    return InputError(f"{message}\n  {hint}") if hint else error
