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
from gmcalc.cli.worksheets.statements import Sort, sheet_line
from gmcalc.cli.worksheets.words import shell_words
from gmcalc.core.errors import UsageError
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


def is_for_sheet(text: str) -> bool:
    """`a == 1` is a comparison, and `sin(x) = 0.5` is an equation."""
    line = sheet_line(text)
    if not line or line.sort in (Sort.BLANK, Sort.ASSERT):
        return bool(line)
    left, _, right = text.partition("=")
    if line.sort is Sort.FUNCTION:
        has_numbers = re.search(r"[(,]\s*\d", left)
        if has_numbers or is_lone_equation([" ".join(shell_words(text, keeps_quotes=True))]):
            return False
    return not right.startswith("=")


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
