"""The line under an error that shows what to type instead."""

import os
import re
import shlex
from collections.abc import Iterator, Sequence

from gmcalc.cli.guesses.engine_calls import hint_for_engine_call
from gmcalc.cli.guesses.rewriting import is_function, is_operator
from gmcalc.cli.listing import entries_like
from gmcalc.cli.tools import NAMES
from gmcalc.cli.words import Request
from gmcalc.commands.command import Command
from gmcalc.core.errors import (
    InputError,
    ParseError,
    UnknownNameError,
    UsageError,
    WrongTypeError,
    listed,
    printable,
    quoted,
    suggestion,
)
from gmcalc.language.parser import parse
from gmcalc.language.syntax import Call, Chain, Statement
from gmcalc.language.time_sums import time_sum
from gmcalc.plan.builtins import FUNCTIONS
from gmcalc.types.colour_names import is_colour_name
from gmcalc.types.colours import COLOUR
from gmcalc.types.dice import is_dice
from gmcalc.types.durations import DURATION
from gmcalc.types.numerals import is_number
from gmcalc.types.times import is_date
from gmcalc.types.type import Spelling

HEX_COLOUR = r"#[0-9a-fA-F]{3,8}\b"
# These are how people say a sum aloud, each with its expression.
SAYINGS = {
    r"(\d+)\s*!": r"factorial(\1)",
    r"(?<=%)\s+of\b": " *",
    r"(?<=[\d)])(\s+x\s+|x)(?=[\d(])": " * ",
    r"\bmod\b": "%",
    r"(\w+)\s*//\s*(\w+)": r"floor(\1 / \2)",
    r"\be\s*(?:\^|\*\*)\s*(-?[\w.]+)": r"exp(\1)",
    r"\be\b": "exp(1)",
    r"^([-\w.]+?)\s*(?:deg|degrees|°)? (?:to|in|as) rad(?:ians?)?$": r"radians(\1)",
    r"^([-\w./]+?)\s*(?:rad|radians)? (?:to|in|as) deg(?:rees?)?$": r"degrees(\1)",
    r"^(\w+) (?:to|in|as) (hex|bin)(?:ary)?$": r"\2(\1)",
    r"(?<=[\d)])\(": " * (",
}


def to_type(*words: str) -> str:
    return f"Type: gmcalc {printable(shlex.join(words))}"


def with_hint(error: InputError, request: Request) -> InputError:
    """Return the error with advice on the commonest mistakes in operands."""
    command = request.subcommand.command
    assert command
    if error.hint or error.place in ("--where", "--until"):
        return error
    error.hint = next(filter(None, _hints(error, command, request)), "")
    is_of_operand = error.place in [operand.label for operand in command.operands]
    if isinstance(error, WrongTypeError) and is_of_operand and len(command.operands) > 1:
        return UsageError(
            error.message, error.span, error.hint or f"Usage: gmcalc {command.usage()}"
        )
    return error


def _hints(error: InputError, command: Command, request: Request) -> Iterator[str]:
    words = request.operands
    files = [word for word in words if "." in word and os.path.isfile(word)]
    names = [word for word in words if word.isidentifier()]
    if files and "input" not in request.options:
        yield f"To read rows from that file, say -i {printable(files[0])}"
    if names and "input" in request.options and "@" not in "".join(words):
        yield f"A column is written with @, as in @{names[0]}"
    if not command.takes_expression:
        yield from _for_operands(error, command, words)
    elif words:
        yield from _for_expression(error, words)


def _for_operands(error: InputError, command: Command, words: Sequence[str]) -> Iterator[str]:
    if not isinstance(error, WrongTypeError):
        return
    if command.name == "lerp" and all(map(_is_colour, words[:2])):
        yield f"Colours are blended by mix. {to_type('mix', *words)}"
    if (
        command.name != "time"
        and any(map(_is_calculation, words))
        and len(words) == len(command.operands)
    ):
        arguments = [f"({word})" if "," in word and "(" not in word else word for word in words]
        call = f"{command.identifier}({', '.join(arguments)})"
        yield f"An operand is a value, and not a calculation. {to_type(call)}"


def _is_colour(word: str) -> bool:
    return is_colour_name(word) or bool(re.fullmatch(f"{HEX_COLOUR}|[0-9a-f]{{6}}", word))


def _is_calculation(word: str) -> bool:
    """Return whether the word is arithmetic on numbers, unlike `quad-in` or `2026-10-15`."""
    try:
        (part,) = parse(word)
    except (InputError, ValueError):
        return False
    is_sum = isinstance(part, Statement) and isinstance(part.value, Chain | Call)
    return is_sum and not is_number(word) and not re.search(r"[a-zA-Z]-|\.\.|\d-\d|[A-Z]", word)


def _for_expression(error: InputError, words: Sequence[str]) -> Iterator[str]:
    text = " ".join(words)
    if error.span and re.search(rf"\blerp\(\s*{HEX_COLOUR}", text):
        blend = re.sub(r"\blerp\(", "mix(", words[0])
        yield f"Colours are blended by mix. {to_type(blend, *words[1:])}"
    if (colour := re.fullmatch(r"hex\((.*)\)", words[0])) and not is_number(colour[1]):
        operand = (words[1].partition("=")[2] if words[1:] else colour[1]).replace(" ", "")
        if COLOUR.reads(operand, Spelling()):
            yield f"hex takes a number, and rgb a colour. {to_type('rgb', operand, '-f', 'hex')}"
    if (name := re.match(r"(\w+)\s*=[^=;]*$", text)) and len(
        re.findall(rf"(?<![^\W\d]){name[1]}\b", text)
    ) > 1:
        yield f"That may be an equation. {to_type('solve', *words)}"
    if words[2:] and is_function(words[0]) and is_operator(words[2]):
        call = " ".join([f"{words[0]}({words[1]})", *words[2:]])
        yield f"Show where the function ends. {to_type(call)}"
    if not isinstance(error, ParseError | UnknownNameError | WrongTypeError | UsageError):
        yield hint_for_engine_call(text, place=-1)  # It may have a constant such as Mathf.PI.
        return
    yield _for_value(text)
    if error.span and error.span.source == words[0]:
        yield hint_for_engine_call(words[0], error.span.start)
    said = text
    for saying, expression in SAYINGS.items():
        said = re.sub(saying, expression, said)
    if said != text and "=" not in text and "@" not in text and _parses(said):
        yield to_type(said)


def _parses(text: str) -> bool:
    try:
        return bool(parse(text))
    except InputError:
        return False


def _for_value(text: str) -> str:
    """Return the command for dice, a colour or a time that was typed alone."""
    if is_dice(text) and not is_number(text):
        return f"Those are dice. {to_type('dice', text)}"
    if is_colour_name(text):
        return f"That is a colour. {to_type('rgb', text)}"
    try:
        is_time = DURATION.reads(text, Spelling()) or time_sum(text, DURATION, Spelling(fps=60))
    except InputError:
        return ""
    has_unit = re.search(r"\d[a-z:]", text) and not is_date(text)
    return f"That may be a time. {to_type('time', text)}" if is_time and has_unit else ""


def no_such_command(words: Sequence[str]) -> InputError:
    name = words[0]
    if name.startswith("-"):
        return InputError(
            f"expected a command, --help or --version, but found {quoted(name)}; "
            "other options go after the command"
        )
    alike = entries_like(name)
    notes = "".join(f" {note}" for each in alike for note in each.notes(name))
    advice = f" Did you mean {listed(each.name for each in alike)}?{notes}" if alike else ""
    advice = advice or suggestion(name, [*NAMES, *FUNCTIONS])
    hint = _for_value(" ".join(words))
    if len(alike) == 1 and words[1:] and not (hint or notes):
        hint = to_type(alike[0].name, *words[1:]) if is_function(alike[0].name) else ""
    if len(alike) == 1 and not hint:
        hint = f"Usage: gmcalc {alike[0].usage}"
    if os.path.isfile(name) and name.endswith(".gm"):
        hint = to_type("bake", *words)
    if not (advice or hint):
        advice = " To search the commands, type gmcalc list WORD, or see gmcalc --help."
    error = UnknownNameError(f"there is no command {quoted(name)}.{advice}", name=name)
    error.hint = hint
    return error
