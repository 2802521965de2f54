"""Turning a guess that has one meaning, such as `gmcalc sqrt 16`, into an ordinary request."""

import os
import re
import sys
from collections.abc import Iterator, Sequence
from itertools import chain, count, pairwise

from gmcalc.cli.options import calculator_named
from gmcalc.cli.shells.traps import may_have_lost_brackets
from gmcalc.cli.tools import NAMES, TOOLS
from gmcalc.cli.words import Request, is_assignment, split
from gmcalc.commands.command import Command
from gmcalc.core.errors import InputError, UsageError, printable
from gmcalc.core.streams import is_terminal
from gmcalc.language.calls import BASES
from gmcalc.language.equations import is_lone_equation
from gmcalc.language.operands import parts_of
from gmcalc.plan.builtins import FUNCTIONS
from gmcalc.plan.plan import COLUMN, origin_of
from gmcalc.plan.totals import is_statistic
from gmcalc.types.colours import EVERY_FORM, ColourType
from gmcalc.types.numerals import CIRCLE_CONSTANTS, is_number

SIGNS = tuple("+-*/^%<>=!&|?:×÷−")
WORD_OPERATORS = ("and", "or")


def with_command(words: Sequence[str]) -> Sequence[str]:
    """Put `calc` or `prompt` in front, unless the first word is meant as a command or an option."""
    first, second, *_ = *words, "", ""
    if not words or (first.partition("=")[0] in TOOLS["prompt"].by_flag and _are_options(words)):
        return ["prompt", *words]
    if first.startswith("-"):
        name = first.lstrip("-").partition("=")[0]
        is_name = not name or (name[0].isalpha() and name.replace("-", "").isalnum())
    else:
        is_name = not first or first.replace("-", "").replace(".", "").isidentifier()
        if is_name and first not in NAMES:
            is_name = not (is_function(first) or is_operator(second) or first in ("assert", "not"))
    return words if is_name and first.lstrip("-") not in CIRCLE_CONSTANTS else ["calc", *words]


def _are_options(words: Sequence[str]) -> bool:
    options, operands = split(TOOLS["prompt"], words)
    return not operands and "--help" not in options


def is_function(name: str) -> bool:
    return name in FUNCTIONS or name in BASES or name in ("cumsum", "prev") or is_statistic(name)


def is_operator(word: str) -> bool:
    return word in WORD_OPERATORS or (word != "" and not word.strip("".join(SIGNS)))


def understood(request: Request) -> Request:
    """Return the request as it would be typed in full. A well-formed one is left as it is."""
    command, words = request.subcommand.command, request.operands
    assert command
    if command.takes_expression:
        return as_equation(_as_expression(request)) if words else request
    # This is such as `max @hp` or `max 1..5`.
    if is_statistic(command.name) and len(words) == 1 and not is_number(words[0]):
        calc = calculator_named("calc")
        assert calc
        return _as_call(request._replace(subcommand=calc), command.name, words, [])
    has_units_or_signs = any(re.search(r"^[-+*/]$|^[\d.]*[a-z]+$", word) for word in words)
    if (command.name == "time" and has_units_or_signs) or (command.takes_equation and "=" in words):
        return _joined(request)
    return request._replace(operands=_with_whole_colours(command, words))


def _as_expression(request: Request) -> Request:
    (name, *operands), values = expression_and_values(request.operands)
    has_own_names = bool(values) or "with" in request.options
    is_sum = len(operands) > 1 and is_operator(operands[0]) and has_own_names
    if is_function(name) and not is_sum and (operands or not has_own_names):
        return _as_call(request, name, operands, values)
    return _joined(request)


def expression_and_values(words: Sequence[str]) -> tuple[Sequence[str], Sequence[str]]:
    """Return the words of an expression, and the NAME=VALUE words after them."""
    end = len(words)
    while end > 1 and _is_value_for_a_name(words[end - 1]):
        end -= 1
    return words[:end], words[end:]


def _is_value_for_a_name(word: str) -> bool:
    """`n=1..3)` is the end of a call, and `a==1` is a comparison."""
    is_comparison = word.partition("=")[2].startswith("=")
    return is_assignment(word) and not is_comparison and word.count(")") <= word.count("(")


def _joined(request: Request) -> Request:
    """Make one operand of an expression that was typed without quotes."""
    words, values = expression_and_values(request.operands)
    if len(words) < 2:
        return request
    refuse_expanded_star(words)
    # PowerShell deletes a word such as @hp, which leaves an operator without its operand.
    has_gap = any(is_operator(a) and is_operator(b) for a, b in pairwise(["+", *words]))
    is_time = request.subcommand.name == "time"
    if has_gap or may_have_lost_brackets(words) or not (is_time or _is_one_expression(words)):
        return request
    return request._replace(operands=[" ".join(words), *values])


def _is_one_expression(words: Sequence[str]) -> bool:
    """Return whether an operator or a bracket stands at each gap between the words."""
    return all(
        before.endswith((*SIGNS, "(", ",", ";"))
        or after.startswith((*SIGNS, ")"))
        or not {before, after}.isdisjoint([*WORD_OPERATORS, "not", "assert"])
        for before, after in pairwise(words)
    )


def refuse_expanded_star(words: Sequence[str]) -> None:
    """Raise if the words hold all of this folder's files, as a shell puts them in place of a *."""
    if not any(map(os.path.lexists, words[1:-1])):
        return
    files = {name for name in os.listdir() if not name.startswith(".")}
    places = [place for place, word in enumerate(words) if word in files]
    if files and files <= set(words[1:-1]):
        typed = [
            "*" if place in places else word
            for place, word in enumerate(words)
            if not (place in places and place - 1 in places)
        ]
        raise InputError(
            "the shell has turned * into file names, so put it in quotes: "
            + printable(f"'{' '.join(typed)}'")
        )


def _as_call(request: Request, name: str, words: Sequence[str], values: Sequence[str]) -> Request:
    """Make `sqrt 16` into `calc 'sqrt(16)'`. Its operands may be all that a command's may be."""
    refuse_expanded_star([name, *words])
    if not words and "input" not in request.options and is_terminal(sys.stdin):
        raise UsageError(f"{name} needs an operand. See gmcalc help {name}")
    if may_have_lost_brackets([name, *words]) or any(map(is_operator, words[1:-1])):
        return request
    is_total = is_statistic(name)
    if len(words) == 1 and "," in words[0] and (is_total or _takes_two(name)):
        words = words if "@" in words[0] or origin_of(words[0]) else parts_of(words[0]) or words
    arguments, variables = [], []
    for variable, word in zip(_variable_names(values), words or ["-"], strict=False):
        is_variable = origin_of(word) not in ("", COLUMN) or ("," in word and "(" not in word)
        arguments.append(variable if is_variable else word)
        variables += [f"{variable}={word}"] * is_variable
    inside = ", ".join(arguments)
    is_list = is_total and not variables and (len(words) > 1 or is_number(inside))
    call = f"{name}(list({inside}))" if is_list else f"{name}({inside})"
    options = {"as": name.replace(".", "_"), **request.options}
    return request._replace(operands=[call, *variables, *values], options=options)


def _takes_two(name: str) -> bool:
    return [each.arity for each in FUNCTIONS.get(name, ())] == [2]


def _variable_names(values: Sequence[str]) -> Iterator[str]:
    taken = {word.partition("=")[0].strip() for word in values}
    return (name for name in chain("xyz", map("x{}".format, count(4))) if name not in taken)


def as_equation(request: Request) -> Request:
    solve = is_lone_equation(request.operands) and calculator_named("solve")
    if not solve or "int" in request.options:
        return request
    return request._replace(subcommand=solve)


def _with_whole_colours(command: Command, words: Sequence[str]) -> Sequence[str]:
    """Join the three words that `$(gmcalc rgb …)` gives for one colour."""
    if not isinstance(command.operands[0].type, ColourType):
        return words
    joined = list(words)
    for start in reversed(range(len(words) - 2)):
        if re.fullmatch(EVERY_FORM, text := " ".join(words[start : start + 3])):
            joined[start : start + 3] = [text]
    return joined
