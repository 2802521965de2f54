"""The constants that are written out in an expression."""

from __future__ import annotations

from gmcalc.core.errors import InputError
from gmcalc.plan.expressions.terms import NUMBER, TRUTH, Literal, Rules
from gmcalc.plan.expressions.tokens import Cursor, Place, Token
from gmcalc.types.annotations import either
from gmcalc.types.numbers import NumberKind
from gmcalc.types.numerals import CIRCLE_CONSTANTS, has_bare_pi
from gmcalc.types.type import ANY_ANGLE

TRUTHS = {"true": "1", "false": "0"}
OPERAND_STARTS = ("number", "name", "column", "quoted", "(", "!", "~", "unknown")


def literal(place: Place, text: str, rules: Rules) -> Literal:
    kind = NumberKind(unit=ANY_ANGLE, keeps_point=rules.keeps_points)
    spelled = TRUTHS.get(text, text)
    if text[:2].lower() == "0b" and text[2:] and not text[2:].strip("01"):
        spelled = hex(int(text, 2))
    try:
        reader = either(kind) if text[:6].lower() == "vector" else kind
        value = reader.read(spelled, rules.spelling)
    except InputError as error:
        raise place.error(str(error)) from None
    return Literal(place, value, text, TRUTH if text in TRUTHS else NUMBER)


def number_literal(token: Token, tokens: Cursor, rules: Rules) -> Literal:
    """With the % after it, if that means per cent."""
    text = token.text
    if tokens.peek().sort == "%" and _is_percent(token, tokens):
        text += tokens.advance().text
    is_multiple = has_bare_pi(text) and text.lower() not in CIRCLE_CONSTANTS
    if is_multiple and tokens.peek().sort == "^":
        raise token.place.error(f"{token} before ^ can be read two ways: add brackets or a *")
    return literal(token.place, text, rules)


def _is_percent(number: Token, tokens: Cursor) -> bool:
    """Whether the % after a number means per cent, rather than the remainder."""
    mark, after, then, last = map(tokens.peek, range(4))
    if after.text in ("and", "or"):  # an operator, unless it is a name that the user defined
        return then.sort in OPERAND_STARTS or (then.sort in ("+", "-") and not after.touches(then))
    if after.sort not in ("+", "-"):
        return after.sort not in OPERAND_STARTS
    if not number.touches(mark):
        return False
    if after.sort == "+" or not after.touches(then) or last.sort == "%":
        return True
    if mark.touches(after) and then.sort == "number":
        raise mark.place.error(
            f"this may be per cent or a remainder: write {number.text}% - {then.text} or "
            f"{number.text} % -{then.text}"
        )
    raise mark.place.error("this may be per cent or a remainder: write 5% - x or 5 % -x")
