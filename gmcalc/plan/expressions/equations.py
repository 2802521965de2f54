"""An equation in one unknown, as the coefficients of a polynomial."""

from __future__ import annotations

import shlex
from collections.abc import Callable, Sequence

from gmcalc.core.errors import InputError, listed, printable, quoted
from gmcalc.core.settings import Settings
from gmcalc.plan.definitions import Definitions
from gmcalc.plan.expressions.calc import assignments, calc_plan, worksheet_names
from gmcalc.plan.expressions.expanding import NotPolynomial, coefficients_of
from gmcalc.plan.expressions.literals import TRUTHS
from gmcalc.plan.expressions.parser import LEVELS
from gmcalc.plan.expressions.tokens import Token, tokens_of
from gmcalc.plan.plan import Argument, Input
from gmcalc.types.numerals import CIRCLE_CONSTANTS, is_number

WORDS = ("and", "or", "not", "new", *TRUTHS)
ANY_RANGE = "-1000..1000"


def read_equation(
    words: Sequence[str], radians: bool, engine: str | None, definitions: Definitions | None
) -> tuple[Argument, list[Input]]:
    """The coefficients, and the inputs of the NAME=VALUE words after the equation."""
    given, known = assignments(words[1:]), worksheet_names(definitions)

    def has_value(name: str) -> bool:
        return name in given or bool(known.type_of(name))

    left, right = _sides(_with_products(words[0], has_value))
    text = _difference(left, right) if right else left
    unknown, settings = _unknown(text, has_value), Settings(rad=radians, engine=engine)
    # The range only makes an input of the unknown.
    plan = calc_plan([text, *words[1:], f"{unknown}=0..1"], False, settings, definitions)
    inputs = [each for each in plan.inputs if each.name != unknown]
    (variable,) = [each for each in plan.inputs if each.name == unknown]
    try:
        return coefficients_of(plan, variable), inputs
    except NotPolynomial as reason:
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
    """The right one is empty if there is no `=`."""
    depth = 0
    signs: list[Token] = []
    for token in tokens_of(text):
        depth += {"(": 1, ")": -1}.get(token.sort, 0)
        if token.sort == ";" or (signs and token.sort in ("=", "==") and not depth):
            raise token.place.error("solve takes one equation; give other names as NAME=VALUE")
        if token.sort in ("=", "==") and not depth:
            signs.append(token)
    if not signs:
        return text.strip(), ""
    start = signs[0].place.position
    left, right = text[:start].strip(), text[start + len(signs[0].text) :].strip()
    if not left or not right:
        raise signs[0].place.error("an equation needs something on each side")
    return left, right


def _difference(left: str, right: str) -> str:
    """The left side has brackets only if it needs them, since messages show this text."""
    looser = {sort for level in LEVELS[: LEVELS.index(("+", "-"))] for sort in level}
    if any(token.sort in looser or token.text in looser for token in tokens_of(left)):
        left = f"({left})"
    return f"{left} - ({right})"


def _with_products(text: str, has_value: Callable[[str], bool]) -> str:
    """With a `*` where a number stands before a name or a bracket, or a bracket before another."""
    tokens, places = tokens_of(text), []
    names = _free_names(tokens, has_value) + [_name_in(each) for each in tokens]
    # `2f` is a float as C writes it, unless f is needed as a name.
    f_is_name = has_value("f") or "f" in _free_names(tokens, has_value)
    f_is_name = f_is_name or all(name in ("", "f") or has_value(name) for name in names)
    for before, token, after in zip([None, *tokens], tokens, tokens[1:], strict=False):
        end, name = token.place.position + len(token.text), _name_in(token)
        is_split = bool(name) and (f_is_name or name != "f")
        is_factor = token.sort == "number" and after.sort == "name" and after.text not in WORDS
        if is_split:
            places.append(end - len(name))
        elif is_factor or (token.sort in ("number", ")") and after.sort == "("):
            places.append(end)
        else:
            continue
        if before and before.sort in ("/", "^") and token.sort == "number":
            raise before.place.error(
                f"the {before.text} may take only the number after it, or the whole product: "
                "write a * after the number, or put the product in brackets"
            )
    for place in reversed(places):
        text = f"{text[:place]}*{text[place:].lstrip()}"
    return text


def _name_in(token: Token) -> str:
    """The `x` of `35x`; nothing for a token that is all a number."""
    text = token.text
    may_end_in_name = text.endswith("f") and not text.startswith("0x")
    if token.sort != "number" or (is_number(text) and not may_end_in_name):
        return ""
    for end in reversed(range(1, len(text))):
        if text[end - 1] in "0123456789." and text[end:].isidentifier() and is_number(text[:end]):
            return text[end:]
    return ""


def _free_names(tokens: Sequence[Token], has_value: Callable[[str], bool]) -> list[str]:
    around = zip([tokens[-1], *tokens], tokens, tokens[1:], strict=False)
    return [
        token.text
        for before, token, after in around
        if token.sort == "name" and before.sort != "." and after.sort != "("
        if not (before.sort == "," and after.sort == "=")  # an option
        if not has_value(token.text) and token.text.lower() not in (*WORDS, *CIRCLE_CONSTANTS)
    ]


def _unknown(text: str, has_value: Callable[[str], bool]) -> str:
    names = list(dict.fromkeys(_free_names(tokens_of(text), has_value)))
    if len(names) == 1:
        return names[0]
    if not names:
        raise InputError(f"the equation {quoted(text)} has no unknown: every name has a value")
    raise InputError(
        f"an equation has one unknown, but {listed(names, 'and')} have no value: give all but one "
        f"as {names[0]}=VALUE"
    )


def _for_shell(word: str) -> str:

    return printable(shlex.quote(word))
