"""Telling the prompt's definitions from its calls, and making a request of a call."""

import re

from gmcalc.cli.guesses.hints import no_such_command
from gmcalc.cli.guesses.rewriting import (
    expression_and_values,
    is_operator,
    understood,
    understood_expression,
    with_command,
)
from gmcalc.cli.options import calculator_named
from gmcalc.cli.words import Request, calculation_request
from gmcalc.cli.worksheets.lines import starts_with_command
from gmcalc.cli.worksheets.statements import KEYWORD, Sort, sheet_line
from gmcalc.cli.worksheets.words import shell_words
from gmcalc.core.errors import InputError, UsageError
from gmcalc.language.definitions import Definitions
from gmcalc.language.equations import is_lone_equation
from gmcalc.types.colours import HEX_COLOUR

UPDATE = r"^(\w+)\s*([-+*/])=\s*([^#]*[^#\s])"
# In a worksheet, a # after these commands would start a comment.
TWO_COLOURS = r"((?:^|=)\s*(?:mix|contrast) +)(\S+)( +)(\S+)"


def in_full(text: str) -> str:
    """Return the line without the short forms that only the prompt has."""
    if re.fullmatch(HEX_COLOUR, text):
        return f"rgb {text}"
    text = re.sub(UPDATE, r"\1 = \1 \2 (\3)", text)
    return re.sub(TWO_COLOURS, lambda call: "".join(map(_quoted_if_colour, call.groups())), text)


def _quoted_if_colour(word: str) -> str:
    return f"'{word}'" if re.fullmatch(HEX_COLOUR, word) else word


def is_for_sheet(text: str, names: Definitions) -> bool:
    """`a == 1` is a comparison, and `sin(x) = 0.5` is an equation."""
    line = sheet_line(text)
    if not line or line.sort in (Sort.BLANK, Sort.ASSERT):
        return bool(line)
    left, _, right = text.partition("=")
    if line.sort is not Sort.FUNCTION:
        return not right.startswith("=")
    if right.startswith("=") or re.search(r"[(,]\s*\d", left):
        return False
    is_equation = is_lone_equation([" ".join(shell_words(text, keeps_quotes=True))])
    if not is_equation or KEYWORD.match(text) or line.name.upper() in names.functions:
        return True
    if set(re.findall(r"[(,]\s*(\w+)", left)) & set(re.findall(r"\w+", right)):
        raise InputError(
            f"{line.name} is built in. To define your own, put let before this line. To solve it "
            "as an equation, see help goal-seek"
        )
    return False


def refuse_signed_operand(text: str, names: Definitions) -> None:
    """Raise at `time -1`, if the user has a value of that name."""
    call = re.search(r"(?:^|=)\s*(\w+) +([-+])([\w.]+)$", text)
    if call and names.find(call[1]) and calculator_named(call[1]):
        name, sign, number = call.groups()
        raise InputError(
            f"{name} is both your value and a command: write {name} {sign} {number}, or "
            f"{name}({sign}{number})"
        )


def request_for(text: str, names: Definitions) -> Request:
    """A line is quoted as in a shell if it starts with a command, or with the word gmcalc."""
    words = shell_words(text)
    if words[0] == "gmcalc" and words[1:]:
        words = list(with_command(words[1:]))
        if not calculator_named(words[0]):
            raise no_such_command(words)
    elif text[0] in "'\"" or not starts_with_command(words, names):
        return _expression_request(text, names)
    elif not calculator_named(words[0]):
        words.insert(0, "calc")
    return understood(calculation_request(words[0], words[1:]))


def _expression_request(text: str, names: Definitions) -> Request:
    """An expression needs no quotes here, so those inside it mark text."""
    request = calculation_request("calc", shell_words(text))
    operands = calculation_request("calc", shell_words(text, keeps_quotes=True)).operands
    if not operands:
        raise UsageError("expected a command or an expression before the options")
    words, values = expression_and_values(operands)
    first, second, *_ = *words, ""
    is_word = re.fullmatch(r"[a-zA-Z][-\w]*", first) and first not in ("not", "new")
    if is_word and second[:1].isalnum() and not (is_operator(second) or names.find(first)):
        raise no_such_command(words)
    expression = " ".join(words)
    if not second and first.startswith("'"):  # These quotes are a habit from the shell.
        expression = shell_words(first)[0]
    values = [each for word in values for each in shell_words(word)]
    return understood_expression(request._replace(operands=[expression, *values]))
