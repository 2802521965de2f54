"""Telling options from operands, for both entry points. Negative values need no `--`."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from gmcalc.cli.options import BETWEEN_VALUES, Subcommand, calculator_named
from gmcalc.commands.command import Command
from gmcalc.core.errors import InputError, MissingWordError, UsageError, listed, quoted, suggestion
from gmcalc.types.numerals import is_number

# Other tools have these options.
OTHER_WAYS = {
    "csv tsv file table data": "To read a table, say -i FILE, and name its columns as @damage.",
    "hex bin binary": "In an expression, write hex(…) or bin(…).",
    "deg degrees": "Angles are in degrees already, unless you say --rad.",
    "samples steps step range": "For several values, write a range, such as 0..1:n=5 or x=1..10.",
    "round digits decimals": "To round, say -p N.",
}


def other_way(flag: str) -> str:
    name = flag.lstrip("-").partition("=")[0].lower()
    return next((each for names, each in OTHER_WAYS.items() if name in names.split()), "")


def no_such_option(subcommand: Subcommand, word: str) -> InputError:
    advice = (
        f" See gmcalc {subcommand.name} --help, or put -- before an operand that starts with -."
    )
    name = word.lstrip("-").partition("=")[0].replace("-", "_").upper()
    if subcommand.command and name in (usage := subcommand.usage).split():
        return UsageError(f"{name} is an operand, not an option. Usage: gmcalc {usage}")
    meant = _ways_to_say(subcommand, name.lower())
    other = other_way(word)
    long_flags = [flag for flag in subcommand.by_flag if flag.startswith("--")]
    hint = (
        f" Did you mean {listed(meant)}?"
        if meant
        else suggestion(name.replace("_", "-"), long_flags)
    )
    if other and subcommand.command:
        hint = f"{hint if meant else ''} {other}"
    hint = hint or advice
    return InputError(f"{subcommand.name} has no option {quoted(word)}.{hint}")


def _ways_to_say(subcommand: Subcommand, name: str) -> list[str]:
    """Return the right spellings of an option that is really a value or a field."""
    ways = [f"{each.flags[-1]} {name}" for each in subcommand.options if name in each.choices]
    if subcommand.command and any(field.name == name for field in subcommand.command.fields):
        ways += f"-f {name}", f"--want {name}=VALUE"
    return ways


class Request(NamedTuple):
    """A command line that is split into operands and options, but not yet parsed."""

    subcommand: Subcommand
    operands: Sequence[str]
    options: Mapping[str, str | bool]  # Each is True, or its text.

    @property
    def command(self) -> Command:
        """A tool's request has none."""
        assert self.subcommand.command
        return self.subcommand.command

    def only_operand(self) -> str:
        usage = self.subcommand.usage
        if len(self.operands) != 1:
            raise UsageError(f"expected one {usage.split()[1]}. Usage: gmcalc {usage}")
        return self.operands[0]


def split(subcommand: Subcommand, words: Sequence[str]) -> tuple[dict[str, str | None], list[str]]:
    """Return the options by long flag, and the operands. Unknown long flags are kept."""
    options: dict[str, str | None] = {}
    operands: list[str] = []
    remaining = iter(words)
    for word in remaining:
        if word == "--":
            operands += remaining
        elif not _is_option(subcommand, word):
            operands.append(word)
        else:
            flag, value = _flag_and_value(word)
            if option := subcommand.by_flag.get(flag):
                flag = option.flags[-1]
                if option.value and value is None:
                    value = next(remaining, None)
                    if value is None or (value.startswith("--") and value in subcommand.by_flag):
                        raise MissingWordError(f"{flag} needs a value: {flag} {option.value}")
                if flag in options and option.value:
                    value = _repeated(flag, str(options[flag]), str(value))
            elif not flag.startswith("--"):
                raise no_such_option(subcommand, word)
            options[flag] = value
    return options, operands


def _repeated(flag: str, earlier: str, later: str) -> str:
    """Return the value of an option that is given twice. For most, the later one wins."""
    if flag == "--input":
        raise InputError("-i is given twice, but gmcalc reads one input: join the files first")
    if flag == "--with":
        raise InputError("--with is given twice, but a call has one worksheet")
    if flag == "--want":
        raise InputError("--want is given twice, but one unknown can reach only one goal")
    if flag in ("--where", "--until"):
        return f"({earlier}) {'and' if flag == '--where' else 'or'} ({later})"
    joint = {
        "--field": ",",
        "--summary": ",",
        "--sort": ",",
        "--by": BETWEEN_VALUES,
        "--fill": BETWEEN_VALUES,
    }.get(flag)
    return earlier + joint + later if joint else later


def request_of(subcommand: Subcommand, words: Sequence[str]) -> Request:
    given, operands = split(subcommand, words)
    options: dict[str, str | bool] = {}
    for flag, value in given.items():
        if not (option := subcommand.by_flag.get(flag)):
            raise no_such_option(subcommand, flag)
        if value is not None and not option.value:
            raise InputError(f"{flag} is a flag, and does not take a value")
        options[option.name] = True if value is None else value
    return Request(subcommand, operands, options)


def calculation_request(name: str, words: Sequence[str]) -> Request:
    """Return the request of a command that is known to exist."""
    subcommand = calculator_named(name)
    assert subcommand
    return request_of(subcommand, words)


def _flag_and_value(word: str) -> tuple[str, str | None]:
    if word.startswith("-p") and word[2:].isdigit():
        return "-p", word[2:]
    flag, equals, value = word.partition("=")
    return flag, value if equals else None


def _is_option(subcommand: Subcommand, word: str) -> bool:
    if not word.startswith("-") or not word[1:].removeprefix("-")[:1].isalpha():
        return False
    flag = _flag_and_value(word)[0]
    lacks_a_dash = len(flag) > 2 and f"-{flag}" in subcommand.by_flag  # But -x is a negated x.
    if flag in subcommand.by_flag or lacks_a_dash:
        return True
    if subcommand.command and subcommand.command.takes_expression:
        return word.startswith("--") and flag.replace("-", "").isalpha()
    if subcommand.command and subcommand.command.takes_equation and not word.startswith("--"):
        return word[1:].isalpha() and not is_number(word)
    first = word.replace("..", ",").replace(" ", ",").partition(",")[0]
    is_iso_duration = word.startswith("-P") and word[2:].removeprefix("T")[:1].isdigit()
    return not (is_number(first) or is_iso_duration)
