"""The lines under an error that show what to type instead."""

import os
import re
from collections.abc import Sequence
from contextlib import suppress

from gmcalc.cli.guesses.foreign_calls import call_at, likely_commands, to_type, translation
from gmcalc.cli.guesses.phrases import for_value, hint_for_phrase
from gmcalc.cli.guesses.rewriting import is_operator
from gmcalc.cli.listing import entries_like
from gmcalc.cli.tools import NAMES
from gmcalc.cli.words import Request, other_way
from gmcalc.core.errors import (
    InputError,
    ParseError,
    UnknownNameError,
    UsageError,
    WrongTypeError,
    listed,
    nearest,
    printable,
    quoted,
    suggestion,
)
from gmcalc.language.calc import assigned_name
from gmcalc.language.calls import is_function
from gmcalc.language.equations import free_names
from gmcalc.language.parser import parse
from gmcalc.language.syntax import Call, Chain, Statement
from gmcalc.language.tokenizer import tokenize
from gmcalc.plan.builtins import FUNCTIONS
from gmcalc.types.colour_names import is_colour_name
from gmcalc.types.colours import COLOUR, HEX_COLOUR
from gmcalc.types.dice import is_dice
from gmcalc.types.numerals import is_number
from gmcalc.types.type import Spelling

# Other tools start a call with one of these.
NEEDLESS_VERBS = ("table", "eval", "evaluate", "expr", "print", "convert", "csv", "math")
PLOT_VERBS = ("plot", "graph", "chart", "draw")


def with_hint(error: InputError, request: Request) -> InputError:
    """Return the error with advice on the commonest mistakes in operands."""
    command, words = request.command, request.operands
    if error.hint or error.place in ("--where", "--until") or not words:
        return error
    error.hint = _about_input(request)
    if command.takes_expression:
        error.hint = error.hint or _for_expression(error, words)
    elif isinstance(error, WrongTypeError):
        error.hint = error.hint or _for_operands(request)
        if error.place in [each.label for each in command.operands] and command.operands[1:]:
            hint = error.hint or f"Usage: gmcalc {command.usage()}"
            return UsageError(error.message, error.span, hint)
    return error


def _about_input(request: Request) -> str:
    words = request.operands
    # The operands of `mean damage t.csv` have already been joined into a call.
    parts = [*words, *re.split(r"[(), ]+", words[0])]
    files = list(dict.fromkeys(part for part in parts if "." in part and os.path.isfile(part)))
    names = [word for word in words if word.isidentifier()]
    if files and request.command.takes_expression and files == words[1:] and not request.options:
        return _for_table(words[0], files[0])
    if files and "input" not in request.options:
        return f"To read rows from that file, say -i {printable(files[0])}"
    if names and "input" in request.options and "@" not in "".join(words):
        return f"A column is written with @, as in @{names[0]}"
    return ""


def _for_table(expression: str, path: str) -> str:
    """Show the call with -i, and with @ before each name that has no value."""
    with suppress(InputError):
        results = [assigned_name(part) for part in expression.split(";")]
        for name in set(free_names(tokenize(expression), results.__contains__)):
            expression = re.sub(rf"(?<![\w@.]){name}\b(?!\()", f"@{name}", expression)
    return to_type(expression, "-i", path, purpose="To read that file's rows")


def _for_operands(request: Request) -> str:
    command, words = request.command, request.operands
    if command.name == "lerp" and all(map(_is_colour, words[:2])):
        return f"Colours are blended by mix. {to_type('mix', *words)}"
    if command.name == "time" or len(words) != len(command.operands):
        return ""
    if not any(map(_is_calculation, words)):
        return ""
    problem = "An operand is a value, and not a calculation."
    if request.options:  # The call would have to carry them, and each in its own way.
        return f"{problem} To call {command.name} in an expression, see gmcalc help expressions"
    arguments = [f"({word})" if "," in word and "(" not in word else word for word in words]
    call = f"{command.identifier}({', '.join(arguments)})"
    return f"{problem} {to_type(call)}"


def _is_colour(word: str) -> bool:
    return is_colour_name(word) or bool(re.fullmatch(HEX_COLOUR, "#" + word.removeprefix("#")))


def _is_calculation(word: str) -> bool:
    """Return whether the word is arithmetic on numbers, unlike `quad-in` or `2026-10-15`."""
    try:
        part = parse(word)[0]
    except InputError:
        return False
    is_sum = isinstance(part, Statement) and isinstance(part.value, Chain | Call)
    return is_sum and not is_number(word) and not re.search(r"[a-zA-Z]-|\.\.|\d-\d|[A-Z]", word)


def _for_expression(error: InputError, words: Sequence[str]) -> str:
    if hint := _for_colours(words) or _for_equation(words) or _for_unclear_call(words):
        return hint
    is_misread = isinstance(error, ParseError | UnknownNameError | WrongTypeError | UsageError)
    text, span = " ".join(words), error.span
    call = (
        call_at(span.source, span.start) if span and isinstance(error, UnknownNameError) else None
    )
    if call and (hint := translation(call.name, call.arguments)):
        return hint if call.is_alone else f"{hint}\n  That is for this call alone, not the rest."
    if (is_misread or "Math" in text) and (hint := hint_for_phrase(text)):
        return hint
    if span and isinstance(error, WrongTypeError) and is_dice(span.text):
        return for_value(span.text)
    if call and not nearest(call.name, [*NAMES, *FUNCTIONS]):
        return likely_commands(call.name, entries_like(call.name))
    return ""


def _for_colours(words: Sequence[str]) -> str:
    if re.search(rf"\blerp\(\s*{HEX_COLOUR}", words[0]):
        blend = re.sub(r"\blerp\(", "mix(", words[0])
        return f"Colours are blended by mix. {to_type(blend, *words[1:])}"
    if not (call := re.fullmatch(r"hex\((.*)\)", words[0])):
        return ""
    operand = (words[1].partition("=")[2] if words[1:] else call[1]).replace(" ", "")
    if is_number(operand) or not COLOUR.reads(operand, Spelling()):
        return ""
    return f"hex takes a number, and rgb a colour. {to_type('rgb', operand, '-f', 'hex')}"


def _for_equation(words: Sequence[str]) -> str:
    """This is for `solve(x^2 = 4, x)`, and for `x = 2*x - 3`, which names a result."""
    if call := re.fullmatch(r"solve\((.*=.*?)(,\s*\w+)?\)", words[0]):
        return to_type("solve", call[1], *words[1:])
    name, right = assigned_name(words[0]), words[0].partition("=")[2]
    is_scaled = name and re.search(rf"[\d*/^]\s*{name}\b|\b{name}\s*[*/^]", right)
    if is_scaled and not re.search(r"[=;]|prev", right):
        return f"That may be an equation. {to_type('solve', *words)}"
    return ""


def _for_unclear_call(words: Sequence[str]) -> str:
    if not (words[2:] and is_function(words[0]) and is_operator(words[2])):
        return ""
    call = " ".join([f"{words[0]}({words[1]})", *words[2:]])
    return f"Show where the function ends. {to_type(call)}"


def no_such_command(words: Sequence[str]) -> InputError:
    name = words[0]
    if name.startswith("-"):
        message = f"expected a command, --help or --version, but found {quoted(name)}."
        return InputError(f"{message} {other_way(name) or 'Options go after the command.'}")
    error = UnknownNameError(f"there is no command {quoted(name)}.", name=name)
    entries = entries_like(name)
    alike = [each.name for each in entries]
    error.hint = _for_first_word(name, words[1:], alike)
    if error.hint:
        return error
    error.hint = likely_commands(name, entries)
    advice = f" Did you mean {listed(alike)}?" if alike else suggestion(name, [*NAMES, *FUNCTIONS])
    error.message += advice or " To search the commands, type gmcalc list WORD."
    return error


def _for_first_word(name: str, rest: Sequence[str], alike: Sequence[str]) -> str:
    if name.endswith(".gm") and os.path.isfile(name):
        return to_type("bake", name, *rest)
    if "." in name and os.path.isfile(name):
        return _for_table(rest[0], name) if len(rest) == 1 else other_way("--table")
    if name in PLOT_VERBS:
        return to_type(*_with_ranges(rest or ["sin(360 * x)"]), "--plot")
    if name in NEEDLESS_VERBS and rest:
        return hint_for_phrase(" ".join(rest)) or f"Leave that word out. {to_type(*rest)}"
    if rest and len(alike) == 1 and is_function(alike[0]):
        return to_type(alike[0], *rest)
    is_for_dice = rest and "dice" in alike
    return (
        hint_for_phrase(" ".join([name, *rest]))
        or (for_value(" ".join(rest)) if is_for_dice else "")
        or translation(name, rest)
    )


def _with_ranges(words: Sequence[str]) -> Sequence[str]:
    """Give a range to each name of a lone expression, so that it can be plotted."""
    if words[1:] or words[0] in NAMES or "@" in words[0]:
        return words
    unknowns = dict.fromkeys(free_names(tokenize(words[0]), lambda name: False))
    return [*words, *[f"{name}=0..1" for name in unknowns]]
