"""Signs that PowerShell or cmd has changed what was typed, and what to type instead.

Nothing is guessed back: an error gains a line of advice, and a doubtful call is refused.
"""

import os
import re
import stat
import sys
from collections.abc import Iterator, Sequence
from itertools import pairwise

from gmcalc.cli.words import Request
from gmcalc.core.errors import (
    ExtraWordError,
    InputError,
    MissingWordError,
    UnknownNameError,
    UnknownVariableError,
    UsageError,
    printable,
)
from gmcalc.language.calls import is_function
from gmcalc.language.catalogue import find_command
from gmcalc.plan.plan import RANGE, Plan

if sys.platform == "win32":
    from gmcalc.core import windows
else:
    import fcntl
    import select
    import termios

POWERSHELL, CMD = "PowerShell", "cmd"
PIPE_WAIT_SECONDS = 0.05  # PowerShell starts a program before the command that feeds it.
TAKE_COLUMNS = ("--by", "--where", "--until", "--want")

DELETED = "PowerShell deletes a word that starts with @, $ or #, unless it is in quotes: '@pos'"
BRACKETS = "PowerShell takes brackets for its own. Put the whole expression in quotes: 'max(1,2)+3'"
CARET = 'cmd deletes a ^. Put the expression in double quotes, as in "2^3", or write 2**3'


class ShellChangeError(InputError):
    """A call has an answer, but it may not be the call that was typed."""


def calling_shells() -> list[str]:
    """Return the shells that the environment shows. It shows both if one started the other."""
    # Bash and zsh put the program that they start in $_, even if PowerShell started them.
    if os.path.basename(os.environ.get("_", "")).startswith(("gmcalc", "python")):
        return []
    modules = os.environ.get("PSModulePath", "")  # noqa: SIM112 - PowerShell spells it so.
    if sys.platform != "win32":
        return [POWERSHELL] if modules else []
    # Windows sets this variable for all, and PowerShell adds the user's folder or its own.
    added = (os.environ.get("USERPROFILE", "\\users\\"), "\\powershell\\")
    shells = [POWERSHELL] if any(part.lower() in modules.lower() for part in added) else []
    return [*shells, CMD] if "PROMPT" in os.environ else shells


def with_advice(error: InputError, words: Sequence[str]) -> str:
    """Return the error's text, with the likeliest way in which the shell has caused it."""
    if isinstance(error, ShellChangeError):  # Its message is the advice.
        return str(error)
    advisers = {POWERSHELL: _powershell_advice, CMD: _cmd_advice}
    for shell in calling_shells():
        if advice := advisers[shell](error, words):
            return f"{error}\n  {advice}"
    return str(error)


def refuse_shell_changes(request: Request, plan: Plan) -> None:
    """Raise if there is a reason to think that the shell has changed the call."""
    reads_input = any(each.origin != RANGE for each in plan.inputs)
    if reason := next(_shell_changes(request, reads_input), None):
        raise ShellChangeError(reason)


def may_have_lost_brackets(words: Sequence[str]) -> bool:
    """Return whether these words of an unquoted expression may not be those that were typed.

    PowerShell gives `log 8 +2` for log(8)+2 and `-2 ^2` for (1-3)^2. cmd gives `2 -1` for 2 ^ -1.
    """
    if not calling_shells():
        return False
    for before, after in pairwise(words):
        is_first_operand = is_function(before) or before.endswith(tuple("+-*/^"))
        if re.match(r"[-+].", after) and not is_first_operand:
            return True
        if before.startswith("-") and after.startswith(("^", "**")):
            return True
    return False


def _shell_changes(request: Request, reads_input: bool) -> Iterator[str]:
    shells, operands = calling_shells(), request.operands
    command = request.command
    if POWERSHELL in shells:
        yield from _split_words(operands)
        # A lost or an extra word goes unnoticed only if the number of words is free.
        is_call = command.takes_expression and is_function(str(request.options.get("as")))
        if is_call or command.repeated or any(each.type.flat_sizes(0) for each in command.operands):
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


def _powershell_advice(error: InputError, words: Sequence[str]) -> str:
    if split := next(_split_words(words), ""):
        return split
    lost_value = any(
        flag in TAKE_COLUMNS and value[:1] == "-" and value.lstrip("-").isalpha()
        for flag, value in pairwise(words)
    )
    has_rows = "-i" in words or "--input" in words or _has_piped_input(0)
    reads_none = has_rows and not any("@" in word or word == "-" for word in words)
    if lost_value or isinstance(error, MissingWordError):
        return DELETED
    is_split_call = words[2:] and is_function(words[0]) and not find_command(words[0])
    if isinstance(error, ExtraWordError) or is_split_call:
        return DELETED if reads_none else BRACKETS
    if isinstance(error, UnknownVariableError) and any(
        "==" in word or "!=" in word for word in words
    ):
        return "PowerShell before 7.3 deletes inner double quotes. Write \"@team == 'red'\""
    return DELETED if reads_none and isinstance(error, UsageError) else ""


def _cmd_advice(error: InputError, words: Sequence[str]) -> str:
    if quotes := next(_single_quotes(words), ""):
        return quotes
    if not isinstance(error, UnknownNameError):
        return ""
    power = _lost_power(words)
    return CARET if power and power in (error.span.source if error.span else error.name) else ""


def _split_words(words: Sequence[str]) -> Iterator[str]:
    """Yield advice on split words. PowerShell ends a word such as -pi..pi at its dot."""
    for first, second in pairwise(words):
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
    """Yield advice on single quotes round whole words. Inside a word, they mark a string."""
    _, opening, rest = "\0".join(["", *words, ""]).partition("\0'")
    inside, closing, after = rest.partition("'")
    if opening and closing and after.startswith("\0"):
        typed = printable(inside.replace("\0", " "))
        yield f'cmd passes single quotes on. Use double ones: "{typed}"'


def _lost_power(words: Sequence[str]) -> str:
    """Return the first x2 or )2 that may have been x^2 or )^2, if no ^ has come through."""
    line = " ".join(words)
    for index in range(1, len(line) if "^" not in line and "**" not in line else 0):
        before, after = line[index - 1], line[index + 1 : index + 2]
        is_base = before == ")" or (before.isalpha() and before != "e")  # 1e3 is a number.
        if is_base and line[index] in "234" and not after.isalnum() and after != "(":
            return before + line[index]
    return ""


def _has_piped_input(seconds: float) -> bool:
    """Return whether a pipe has bytes waiting. It reads none, as they may be another's."""
    try:
        if not stat.S_ISFIFO(os.fstat(0).st_mode):
            return False
        if sys.platform == "win32":
            return windows.has_input(0, seconds) and windows.bytes_waiting(0) > 0
        else:  # noqa: RET505 - mypy needs the else to skip this on Windows.
            select.select([0], [], [], seconds)
            return any(fcntl.ioctl(0, termios.FIONREAD, bytes(4)))
    except OSError:
        return False
