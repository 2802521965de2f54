"""Signs that PowerShell or cmd has changed what was typed, and what to type instead.

Nothing is guessed back: an error gains a line of advice, and a doubtful call is refused.
"""

from __future__ import annotations

import os
import stat
import sys
from collections.abc import Iterator, Sequence

from gmcalc.cli.words import Request
from gmcalc.core.errors import printable
from gmcalc.language.calls import BASES
from gmcalc.language.catalogue import find_command
from gmcalc.plan.builtins import FUNCTIONS

POWERSHELL, CMD = "PowerShell", "cmd"
PIPE_WAIT_SECONDS = 0.05  # PowerShell starts a program before the command that feeds it
TAKE_COLUMNS = ("--by", "--where", "--until", "--want")
# Parts of messages that say that a word is absent, or that a name is unknown.
ABSENT = ("missing ", "no operand", "neither operands", "needs a value", "but was given")
UNKNOWN = ("has no value", "has no column", "no command", "have no value", "expected an operator")

DELETED = "PowerShell deletes a word that starts with @, $ or #, unless it is in quotes: '@pos'"
BRACKETS = "PowerShell takes brackets for its own. Put the whole expression in quotes: 'max(1,2)+3'"
CARET = 'cmd deletes a ^. Put the expression in double quotes, as in "2^3", or write 2**3'


def calling_shells() -> list[str]:
    """By what they leave in the environment. It shows both if one has started the other."""
    # Bash and zsh put the program that they start in $_, even if PowerShell started them.
    if os.path.basename(os.environ.get("_", "")).startswith(("gmcalc", "python")):
        return []
    modules = os.environ.get("PSModulePath", "")  # noqa: SIM112 - its own spelling
    if sys.platform != "win32":
        return [POWERSHELL] if modules else []
    # Windows sets this variable for all, and PowerShell adds the user's folder or its own.
    added = (os.environ.get("USERPROFILE", "\\users\\"), "\\powershell\\")
    shells = [POWERSHELL] if any(part.lower() in modules.lower() for part in added) else []
    return [*shells, CMD] if "PROMPT" in os.environ else shells


def with_advice(message: str, words: Sequence[str]) -> str:
    """An error's message, with the likeliest way in which the shell has caused it."""
    advisers = {POWERSHELL: _powershell_advice, CMD: _cmd_advice}
    for shell in calling_shells():
        advice = advisers[shell](message, words)
        if advice and advice not in message:  # as it is if the error is one of these doubts
            return f"{message}\n  {advice}"
    return message


def shell_changes(request: Request, reads_input: bool) -> Iterator[str]:
    """Yield the reasons to think that a call with an answer is not the one that was typed."""
    shells, operands = calling_shells(), request.operands
    command = request.subcommand.command
    assert command
    if POWERSHELL in shells:
        yield from _split_words(operands)
        # Only where the count of words is free does one more or fewer go unnoticed.
        if command.repeated or any(each.type.flat_sizes(0) for each in command.operands):
            if not reads_input and _has_piped_input(PIPE_WAIT_SECONDS):
                yield f"no operand reads the input that is piped in, so pipe none. {DELETED}"
            signed = [word for word in operands if word.startswith("+")]
            if len(operands) > 2 and signed == [operands[-1]]:
                yield f"{printable(signed[0])} may be an operand: then drop its +. {BRACKETS}"
    if CMD in shells:
        values = [each for each in request.options.values() if isinstance(each, str)]
        yield from _single_quotes([*operands, *values])
        text = " ".join(operands)
        is_bare = request.options.keys() <= {"precision", "full"}
        if command.takes_expression and is_bare and text[1:] and text.replace(".", "").isdigit():
            yield f"{text} has nothing to work out: if that is meant, write +{text}. {CARET}"
        if command.takes_equation and (name := _lost_power(operands[:1])):
            yield f"{name} may be a name: then write {name[0]}_{name[1]}. {CARET}"


def _powershell_advice(message: str, words: Sequence[str]) -> str:
    if split := next(_split_words(words), ""):
        return split
    lost_value = any(
        flag in TAKE_COLUMNS and value[:1] == "-" and value.lstrip("-").isalpha()
        for flag, value in _pairs(words)
    )
    has_rows = "-i" in words or "--input" in words or _has_piped_input(0)
    reads_none = has_rows and not any("@" in word or word == "-" for word in words)
    if lost_value or any(part in message for part in ABSENT):
        return DELETED
    if "after the expression" in message or (words[1:] and _is_function(words[0])):
        return DELETED if reads_none else BRACKETS
    if "has no value" in message and any("==" in word or "!=" in word for word in words):
        return "PowerShell before 7.3 deletes inner double quotes. Write \"@team == 'red'\""
    return DELETED if reads_none and "Usage:" in message else ""


def _cmd_advice(message: str, words: Sequence[str]) -> str:
    if quotes := next(_single_quotes(words), ""):
        return quotes
    name = _lost_power(words)
    return CARET if name and name in message and any(part in message for part in UNKNOWN) else ""


def _split_words(words: Sequence[str]) -> Iterator[str]:
    """PowerShell takes -pi..pi for a parameter's name, which ends at a dot."""
    for first, second in _pairs(words):
        is_name = first[:1] == "-" and first[1:2].isalpha() and first[2:] and "." not in first
        is_precision = first[:2] == "-p" and first[2:].isdigit()
        goes_on = first[-1:].isdigit() or "=" in first or second.startswith("..")
        if is_name and not is_precision and goes_on and second.startswith("."):
            whole = printable(first + second)
            yield (
                f"PowerShell splits {whole} at its dot. If it is one word, write '{whole}'; if it "
                "is two, put a 0 before the dot"
            )


def _single_quotes(words: Sequence[str]) -> Iterator[str]:
    """Quotes round whole words. Those inside a word mark an expression's text."""
    _, opening, rest = "\0".join(["", *words, ""]).partition("\0'")
    inside, closing, after = rest.partition("'")
    if opening and closing and after.startswith("\0"):
        typed = printable(inside.replace("\0", " "))
        yield f'cmd passes single quotes on. Use double ones: "{typed}"'


def _lost_power(words: Sequence[str]) -> str:
    """The first thing like the x2 or )2 that x^2 or )^2 becomes, if no ^ has come through."""
    line = " ".join(words)
    for index in range(1, len(line) if "^" not in line and "**" not in line else 0):
        before, after = line[index - 1], line[index + 1 : index + 2]
        is_base = before == ")" or (before.isalpha() and before != "e")  # as 1e3 is a number
        if is_base and line[index] in "234" and not after.isalnum() and after != "(":
            return before + line[index]
    return ""


def _is_function(name: str) -> bool:

    return (name in FUNCTIONS or name in BASES) and not find_command(name)


def _has_piped_input(seconds: float) -> bool:
    """Whether a pipe has bytes waiting. It takes none, since they may be another program's."""
    try:
        if not stat.S_ISFIFO(os.fstat(0).st_mode):
            return False
        if sys.platform == "win32":
            from gmcalc.core import windows

            return windows.has_input(0, seconds) and windows.bytes_waiting(0) > 0
        import fcntl
        import select
        import termios

        select.select([0], [], [], seconds)
        return any(fcntl.ioctl(0, termios.FIONREAD, bytes(4)))
    except OSError:
        return False


def _pairs(words: Sequence[str]) -> Iterator[tuple[str, str]]:
    return zip(words, words[1:], strict=False)  # noqa: RUF007 - itertools is slow to import
