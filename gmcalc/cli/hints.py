"""Errors about the operands, with a hint for the commonest slips."""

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


def no_operands(command: Command) -> InputError:
    lines = [
        f"no operands were given. Usage: gmcalc {command.usage()}",
        f"For example: gmcalc {command.name} {next(iter(command.examples))}",
    ]
    if command.operands[0].kind.noun == "colour":
        lines.append("To a shell, # starts a comment, so it needs quotes: '#ff8000'")
    return InputError("\n".join(lines))
