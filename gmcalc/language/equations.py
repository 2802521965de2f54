"""An equation in one unknown, as the coefficients of a polynomial."""

from __future__ import annotations

import re
import shlex
from collections.abc import Callable, Sequence

from gmcalc.commands.command import Command
from gmcalc.core.errors import InputError, UnknownNameError, listed, printable, quoted
from gmcalc.core.settings import Settings
from gmcalc.language.calc import assigned_name, assignments, calc_plan
from gmcalc.language.definitions import Definitions
from gmcalc.language.parser import LEVELS
from gmcalc.language.polynomials import NotPolynomialError, coefficients_of
from gmcalc.language.tokenizer import Token, tokenize
from gmcalc.plan.builtins import FUNCTIONS
from gmcalc.plan.plan import Argument, Input
from gmcalc.types.numbers import TRUTHS
from gmcalc.types.numerals import CIRCLE_CONSTANTS, is_number

WORDS = ("and", "or", "not", "new", *TRUTHS)
SIGNATURE = re.compile(r"([^\W\d]\w*)\s*\([\w\s,]*\)")
ANY_RANGE = "-1000..1000"


def read_equation(
    words: Sequence[str], settings: Settings, definitions: Definitions | None
) -> tuple[Argument, list[Input]]:
    """Return the coefficients, and the inputs of the NAME=VALUE words after the equation."""
    given, radians, engine = assignments(words[1:]), settings.rad, settings.engine

    def has_value(name: str) -> bool:
        definition = definitions and definitions.find(name)
        return name in given or bool(definition and not definition.is_list)

    left, right = _sides(_with_products(words[0], has_value))
    text = _difference(left, right) if right else left
    unknown, settings = _unknown(text, has_value), Settings(rad=radians, engine=engine)
    # The range only makes an input of the unknown.
    plan = calc_plan([text, *words[1:], f"{unknown}=0..1"], False, settings, definitions, {})
    if not plan.outputs or plan.outputs[0].value.items:
        raise InputError("an equation is between numbers, not lists")
    inputs = [each for each in plan.inputs if each.name != unknown]
    (variable,) = [each for each in plan.inputs if each.name == unknown]
    try:
        return coefficients_of(plan, variable), inputs
    except NotPolynomialError as reason:
        expression, goal = (left, right) if is_number(right) else (text, "0")
        call = ["gmcalc calc", *map(_for_shell, [expression, *words[1:]])]
        call += f"{unknown}={ANY_RANGE}", f"--want {goal}"
        if radians:
            call.append("--rad")
        if engine:
            call.append(f"--engine {engine}")
        raise InputError(
            f"solve takes a polynomial up to degree 4, but this {reason}. Search a range for "
            f"{unknown} instead:\n  {' '.join(call)}"
        ) from None


def _sides(text: str) -> tuple[str, str]:
    """Return the two sides. The right side is empty if there is no `=`."""
    depth = 0
    signs: list[Token] = []
    for token in tokenize(text):
        depth += {"(": 1, ")": -1}.get(token.kind, 0)
        if token.kind == ";" or (signs and token.kind in ("=", "==") and not depth):
            raise InputError("solve takes one equation; give other names as NAME=VALUE", token.span)
        if token.kind in ("=", "==") and not depth:
            signs.append(token)
    if not signs:
        return text.strip(), ""
    start = signs[0].span.start
    left, right = text[:start].strip(), text[start + len(signs[0].text) :].strip()
    if not left or not right:
        raise InputError("an equation needs something on each side", signs[0].span)
    return left, right


def _difference(left: str, right: str) -> str:
    """The left side has brackets only if it needs them, since messages show this text."""
    looser = {sort for level in LEVELS[: LEVELS.index(("+", "-"))] for sort in level}
    if any(token.kind in looser or token.text in looser for token in tokenize(left)):
        left = f"({left})"
    return f"{left} - ({right})"


def _with_products(text: str, has_value: Callable[[str], bool]) -> str:
    """Insert the `*` of each implied product, as in `2x`, `2(x + 1)` and `(x - 1)(x + 1)`."""
    tokens, places = tokenize(text), []
    names = free_names(tokens, has_value) + [_name_in(each) for each in tokens]
    # `2f` is a float as C writes it, unless f is needed as a name.
    f_is_name = has_value("f") or "f" in free_names(tokens, has_value)
    f_is_name = f_is_name or all(name in ("", "f") or has_value(name) for name in names)
    for before, token, after in zip([None, *tokens], tokens, tokens[1:], strict=False):
        end, name = token.span.end, _name_in(token)
        is_split = bool(name) and (f_is_name or name != "f")
        is_factor = token.kind == "number" and after.kind == "name" and after.text not in WORDS
        if is_split:
            places.append(end - len(name))
        elif is_factor or (token.kind in ("number", ")") and after.kind == "("):
            places.append(end)
        else:
            continue
        if before and before.kind in ("/", "^") and token.kind == "number":
            raise InputError(
                f"the {before.text} may take only the number after it, or the whole product: "
                "write a * after the number, or put the product in brackets",
                before.span,
            )
    for place in reversed(places):
        text = f"{text[:place]}*{text[place:].lstrip()}"
    return text


def _name_in(token: Token) -> str:
    """Return the `x` of `35x`, or nothing for a token that is only a number."""
    text = token.text
    may_end_in_name = text.endswith("f") and not text.startswith("0x")
    if token.kind != "number" or (is_number(text) and not may_end_in_name):
        return ""
    for end in reversed(range(1, len(text))):
        if text[end - 1] in "0123456789." and text[end:].isidentifier() and is_number(text[:end]):
            return text[end:]
    return ""


def free_names(tokens: Sequence[Token], has_value: Callable[[str], bool]) -> list[str]:
    around = zip([tokens[-1], *tokens], tokens, tokens[1:], strict=False)
    return [
        token.text
        for before, token, after in around
        if token.kind == "name" and before.kind != "." and after.kind != "("
        if not (before.kind == "," and after.kind == "=")  # This is an option.
        if not has_value(token.text) and token.text.lower() not in (*WORDS, *CIRCLE_CONSTANTS)
    ]


def _unknown(text: str, has_value: Callable[[str], bool]) -> str:
    names = list(dict.fromkeys(free_names(tokenize(text), has_value)))
    if len(names) == 1:
        return names[0]
    if not names:
        raise InputError(f"the equation {quoted(text)} has no unknown: every name has a value")
    raise UnknownNameError(
        f"an equation has one unknown, but {listed(names, 'and')} have no value: give all but one "
        f"as {names[0]}=VALUE",
        name=" ".join(names),
    )


def _for_shell(word: str) -> str:

    return printable(shlex.quote(word))


def is_lone_equation(words: Sequence[str]) -> bool:
    """Return whether an expression, with any NAME=VALUE after it, can only be an equation."""
    text = words[0]
    if "=" not in text or "==" in text or "\n" in text:
        return False
    try:
        left, right = _sides(text)
        tokens = tokenize(_with_products(text, lambda name: False))
        unknowns = free_names(tokens, assignments(words[1:]).__contains__)
    except InputError:
        return False
    signature = SIGNATURE.fullmatch(left)
    is_definition = left.isidentifier() or (signature and signature[1] not in FUNCTIONS)
    is_broken = left.endswith(tuple("+-*/")) or ":" in text  # This is such as += or :n=5.
    return bool(right and unknowns and not (is_definition or is_broken))


def is_equation(command: Command, words: Sequence[object]) -> bool:
    """Return whether the words are an equation and any NAME=VALUE, rather than coefficients."""
    if not command.takes_equation or not words or not all(type(word) is str for word in words):
        return False
    first, *others = map(str, words)
    is_operand = is_number(first) or (first[:1] == "@" and first[1:].isidentifier())
    has_names = all(map(assigned_name, others))
    return has_names and not is_operand and any(map(str.isalpha, first))
