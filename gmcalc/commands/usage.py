"""What is said of a command that is given no operands."""

from __future__ import annotations

from gmcalc.commands import Command
from gmcalc.core.errors import InputError


def no_operands(command: Command) -> InputError:
    lines = [
        f"no operands were given. Usage: gmcalc {command.usage()}",
        f"For example: gmcalc {command.name} {next(iter(command.examples))}",
    ]
    if command.operands[0].kind.noun == "colour":
        lines.append("To a shell, # starts a comment, so it needs quotes: '#ff8000'")
    return InputError("\n".join(lines))
