"""Telling options from operands, for both front doors. Negative values need no `--`."""

from __future__ import annotations

from gmcalc.cli.commands import Calculation, Command
from gmcalc.core.errors import InputError, quoted, suggestion
from gmcalc.parsing.numbers import is_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


class Request:
    """A command line, sorted but not yet read. Options are by name: True, or their text."""

    def __init__(
        self, command: Command, operands: Sequence[str], options: dict[str, str | bool]
    ) -> None:
        self.command = command
        self.operands = list(operands)
        self.options = options


def split(command: Command, words: Sequence[str]) -> tuple[dict[str, str | None], list[str]]:
    """Each option's long flag with its value, and the operands. Unknown long flags are kept."""
    options: dict[str, str | None] = {}
    operands: list[str] = []
    remaining = iter(words)
    for word in remaining:
        if word == "--":
            operands += remaining
        elif not _is_option(command, word):
            operands.append(word)
        else:
            flag, value = _flag_and_value(word)
            if option := command.by_flag.get(flag):
                flag = option.flags[-1]
                if option.value and value is None:
                    value = next(remaining, None)
                    if value is None or (value.startswith("--") and value in command.by_flag):
                        raise InputError(f"{flag} needs a value: {flag} {option.value}")
                if option.name == "field" and flag in options:
                    value = f"{options[flag]},{value}"
            elif not flag.startswith("--"):
                raise no_such_option(command, word)
            options[flag] = value
    return options, operands


def shortcut(command: Command, words: Sequence[str]) -> Request | None:
    """The request, if the words are well formed; otherwise it is for the Typer app to say why."""
    given, operands = split(command, words)
    options: dict[str, str | bool] = {}
    for flag, value in given.items():
        option = command.by_flag.get(flag)
        if option is None or (value is not None and not option.value):
            return None
        options[option.name] = True if value is None else value
    return Request(command, operands, options)


def no_such_option(command: Command, word: str) -> InputError:
    advice = f" See gmcalc {command.name} --help, or put -- before an operand that starts with -."
    name = word.lstrip("-").partition("=")[0].replace("-", "_").upper()
    if isinstance(command, Calculation) and name in (usage := command.formula.usage()).split():
        return InputError(f"{name} is an operand, not an option. Usage: gmcalc {usage}")
    hint = suggestion("--" + word.lstrip("-"), command.by_flag) or advice
    return InputError(f"{command.name} has no option {quoted(word)}.{hint}")


def _flag_and_value(word: str) -> tuple[str, str | None]:
    if word.startswith("-p") and word[2:].isdigit():
        return "-p", word[2:]
    flag, equals, value = word.partition("=")
    return flag, value if equals else None


def _is_option(command: Command, word: str) -> bool:
    if not word.startswith("-") or not word[1 + word.startswith("--") :][:1].isalpha():
        return False
    flag = _flag_and_value(word)[0]
    if flag in command.by_flag or f"-{flag}" in command.by_flag:
        return True
    if isinstance(command, Calculation) and command.formula.operands[0].kind.form == "expression":
        return word.startswith("--") and flag.replace("-", "").isalpha()
    first = word.replace("..", ",").replace(" ", ",").partition(",")[0]
    return not is_number(first)
