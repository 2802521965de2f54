"""Turning a guess that has one meaning, such as `gmcalc sqrt 16`, into an ordinary request."""

import os
import re
import sys
from collections.abc import Sequence
from itertools import chain, count, groupby, pairwise

from gmcalc.cli.shells.traps import may_have_lost_brackets
from gmcalc.cli.tools import NAMES, TOOLS
from gmcalc.cli.words import Request, calculation_request, split
from gmcalc.commands.command import Command
from gmcalc.core.errors import InputError, UsageError, printable
from gmcalc.core.streams import is_terminal
from gmcalc.language.calc import assigned_name
from gmcalc.language.calls import is_function
from gmcalc.language.equations import is_lone_equation
from gmcalc.language.operands import parts_of
from gmcalc.plan.builtins import FUNCTIONS
from gmcalc.plan.plan import COLUMN, origin_of
from gmcalc.plan.totals import is_statistic
from gmcalc.types.colours import EVERY_FORM, HEX_COLOUR, ColourType
from gmcalc.types.numerals import CIRCLE_CONSTANTS, has_digit_groups, is_number

SIGNS = "+-*/^%<>=!&|?:×÷−"
KEYWORDS = ("and", "or", "not", "assert")
CSS_CALL = r"(rgb|hsl)a?\([\d.]+(deg|%)?([ ,/]+[\d.]+%?){2,3}\)"
PLOT_OPTIONS = {"plot", "hist", "bin_width", "scatter", "x"}


def with_command(words: Sequence[str]) -> Sequence[str]:
    """Put the command in front, if the first word is not meant as one."""
    first, second, *_ = *words, "", ""
    if not words or _are_options_of_the_prompt(words):
        return ["prompt", *words]
    if first.startswith("-"):
        options, rest = _leading_options(words)
        if options and rest and "--help" not in options:
            command, *operands = with_command(rest)
            return [command, *options, *operands]
    if re.fullmatch(f"{HEX_COLOUR}|{CSS_CALL}", first) and not is_operator(second):
        return ["rgb", *words]
    if _starts_an_expression(first, second) or ("--with" in words and _is_lone_name(first, second)):
        return ["calc", *words]
    return words


def _is_lone_name(first: str, second: str) -> bool:
    """Return whether the first word is no command, and has no operand, as in `GAP RUN=6`."""
    has_no_operand = second.startswith("--") or bool(assigned_name(second))
    return has_no_operand and first.isidentifier() and first not in (*NAMES, "help")


def _are_options_of_the_prompt(words: Sequence[str]) -> bool:
    if words[0].partition("=")[0] not in TOOLS["prompt"].by_flag:
        return False
    options, operands = split(TOOLS["prompt"], words)
    return not operands and "--help" not in options


def _leading_options(words: Sequence[str]) -> tuple[Sequence[str], Sequence[str]]:
    """Split `-p 2 lerp 0 1 0.5` after the options that stand before the command."""
    flags, end = calculation_request("calc", []).subcommand.by_flag, 0
    while end < len(words) and (option := flags.get(words[end].partition("=")[0])):
        end += 2 if option.value and "=" not in words[end] else 1
    return words[:end], words[end:]


def _starts_an_expression(first: str, second: str) -> bool:
    if first.lstrip("-") in CIRCLE_CONSTANTS:
        return True
    if not first or first in NAMES:
        return False
    if first.startswith("-"):
        name = first.lstrip("-").partition("=")[0]
        return bool(name) and not (name[0].isalpha() and name.replace("-", "").isalnum())
    is_word = first.replace("-", "").replace(".", "").isidentifier()
    return not is_word or is_function(first) or is_operator(second) or first in KEYWORDS


def is_operator(word: str) -> bool:
    return word in ("and", "or") or (word != "" and not word.strip(SIGNS))


def understood(request: Request) -> Request:
    """Return the request as it would be typed in full. A well-formed one is left as it is."""
    command, words = request.command, request.operands
    if command.takes_expression:
        return understood_expression(_as_one_expression(request)) if words else request
    # This is such as `max @hp` or `max 1..5`.
    if is_statistic(command.name) and len(words) == 1 and not is_number(words[0]):
        return _as_call(_for_command("calc", request), command.name, words, [])
    has_units_or_signs = any(re.fullmatch(r"[-+*/]|[\d.]*[a-z]+", word) for word in words)
    if (command.name == "time" and has_units_or_signs) or (command.takes_equation and "=" in words):
        return _joined(request)
    return request._replace(operands=_with_whole_colours(command, words))


def understood_expression(request: Request) -> Request:
    """Send an equation to `solve`. A lone name labels its own plot, and --want may name it."""
    if is_lone_equation(request.operands) and "int" not in request.options:
        return _for_command("solve", request)
    options, name = dict(request.options), request.operands[0].removeprefix("@")
    if not name.isidentifier():
        return request
    if options.keys() & PLOT_OPTIONS and not options.keys() & {"summary", "sort"}:
        options.setdefault("as", name)
    if assigned_name(want := str(options.get("want"))).upper() == name.upper():
        options["want"] = "value=" + want.partition("=")[2]
    return request._replace(options=options)


def _for_command(name: str, request: Request) -> Request:
    return request._replace(subcommand=calculation_request(name, []).subcommand)


def _as_one_expression(request: Request) -> Request:
    (name, *operands), values = expression_and_values(request.operands)
    # The user may have a value called `count` or `step`.
    has_own_names = bool(values) or "with" in request.options
    may_be_value = has_own_names and (not operands or (operands[1:] and is_operator(operands[0])))
    if is_function(name) and not may_be_value:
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
    return bool(assigned_name(word)) and not is_comparison and word.count(")") <= word.count("(")


def _joined(request: Request) -> Request:
    """Make one operand of an expression that was typed without quotes."""
    words, values = expression_and_values(request.operands)
    if len(words) < 2:
        return request
    _refuse_expanded_star(words)
    # PowerShell deletes a word such as @hp, which leaves an operator without its operand.
    has_gap = any(is_operator(a) and is_operator(b) for a, b in pairwise(["+", *words]))
    is_whole = request.command.name == "time" or all(map(_are_linked, words, words[1:]))
    if has_gap or may_have_lost_brackets(words) or not is_whole:
        return request
    return request._replace(operands=[" ".join(words), *values])


def _are_linked(before: str, after: str) -> bool:
    """Return whether an operator or a bracket joins two words."""
    has_sign = before.endswith((*SIGNS, *"(,;")) or after.startswith((*SIGNS, ")"))
    return has_sign or before in KEYWORDS or after in KEYWORDS


def _refuse_expanded_star(words: Sequence[str]) -> None:
    """Raise if the words hold all of this folder's files, as a shell puts them in place of a *."""
    if not any(map(os.path.lexists, words[1:-1])):
        return
    files = {name for name in os.listdir() if not name.startswith(".")}
    if files and files <= set(words[1:-1]):
        runs = groupby(words, key=files.__contains__)
        typed = " ".join("*" if are_files else " ".join(run) for are_files, run in runs)
        raise InputError(
            f"the shell has turned * into file names, so put it in quotes: '{printable(typed)}'"
        )


def _as_call(request: Request, name: str, words: Sequence[str], values: Sequence[str]) -> Request:
    """Make `sqrt 16` into `calc 'sqrt(16)'`. Its operands may be all that a command's may be."""
    _refuse_expanded_star([name, *words])
    if not words and "input" not in request.options and is_terminal(sys.stdin):
        raise UsageError(f"{name} needs an operand. See gmcalc help {name}")
    if may_have_lost_brackets([name, *words]) or any(map(is_operator, words[1:-1])):
        return request
    takes_several = is_statistic(name) or [each.arity for each in FUNCTIONS.get(name, ())] == [2]
    is_one_word = len(words) == 1 and not origin_of(words[0])
    if takes_several and is_one_word and not has_digit_groups(words[0]):
        words = parts_of(words[0]) or words
    arguments, variables = _with_variables(words or ["-"], values)
    inside = ", ".join(arguments)
    if is_statistic(name) and not variables and (len(words) > 1 or is_number(inside)):
        inside = f"list({inside})"
    return request._replace(
        operands=[f"{name}({inside})", *variables, *values],
        options={"as": name.replace(".", "_"), **request.options},
    )


def _with_variables(words: Sequence[str], values: Sequence[str]) -> tuple[list[str], list[str]]:
    """Return a call's arguments, and a NAME=VALUE for each range, vector or - among them."""
    taken = set(map(assigned_name, values))
    names = (name for name in chain("xyz", map("x{}".format, count(4))) if name not in taken)
    arguments, variables = [], []
    for word in words:
        if origin_of(word) not in ("", COLUMN) or ("," in word and "(" not in word):
            arguments.append(next(names))
            variables.append(f"{arguments[-1]}={word}")
        else:
            arguments.append(word)
    return arguments, variables


def _with_whole_colours(command: Command, words: Sequence[str]) -> Sequence[str]:
    """Join the three words that `$(gmcalc rgb …)` gives for one colour."""
    if not isinstance(command.operands[0].type, ColourType):
        return words
    joined = list(words)
    for start in reversed(range(len(words) - 2)):
        if re.fullmatch(EVERY_FORM, text := " ".join(words[start : start + 3])):
            joined[start : start + 3] = [text]
    return joined
