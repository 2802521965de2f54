"""The tokens of a `calc` expression."""

from __future__ import annotations

from gmcalc.core.errors import InputError, printable, quoted
from gmcalc.plan.plan import MODIFIERS, TIME_UNITS
from gmcalc.types.numerals import CIRCLE_CONSTANTS, angle_unit, has_bare_pi

DIGITS = frozenset("0123456789")
SYMBOLS = {symbol: symbol for symbol in "+-*/%^(),.=[];<>!~&|?:"} | {"−": "-", "×": "*", "÷": "/"}
SYMBOLS |= {"≤": "<=", "≥": ">=", "≠": "!="}
PAIRS = {pair: pair for pair in ("<=", ">=", "==", "!=", "<<", ">>")}
PAIRS |= {"**": "^", "&&": "and", "||": "or"}
ENDINGS = (*TIME_UNITS, *MODIFIERS)
SHOWN_EITHER_SIDE = 30


class Place:
    """A position in an expression. As text it is the expression with a caret under it."""

    def __init__(self, text: str, position: int) -> None:
        self.text = text
        self.position = position

    def __str__(self) -> str:
        start, end = max(self.position - SHOWN_EITHER_SIDE, 0), self.position + SHOWN_EITHER_SIDE
        before = ("…" if start else "") + printable(self.text[start : self.position])
        after = printable(self.text[self.position : end]) + ("…" if end < len(self.text) else "")
        return f"\n  {before}{after}\n  {' ' * len(before)}^"

    def error(self, message: str) -> InputError:
        return InputError(f"{message}{self}")


class Token:
    def __init__(self, sort: str, text: str, place: Place) -> None:
        self.sort = sort  # number, name, column, quoted, end, or the symbol itself
        self.text = text
        self.place = place

    @property
    def end(self) -> int:
        return self.place.position + len(self.text)

    def touches(self, following: Token) -> bool:
        return self.end == following.place.position

    def __str__(self) -> str:
        return "the end" if self.sort == "end" else quoted(self.text)


class Cursor:
    """Steps through the tokens."""

    def __init__(self, tokens: list[Token]) -> None:
        self._ahead = tokens[::-1]

    def peek(self, ahead: int = 0) -> Token:
        return self._ahead[max(-1 - ahead, -len(self._ahead))]

    def advance(self) -> Token:
        return self._ahead.pop()

    def take(self, *sorts: str) -> Token | None:
        return self.advance() if self.peek().sort in sorts else None

    def expect(self, sort: str, wanted: str) -> Token:
        if token := self.take(sort):
            return token
        raise self.peek().place.error(f"expected {wanted}, but found {self.peek()}")


def tokens_of(text: str) -> list[Token]:
    tokens = []
    start = 0
    while start < len(text):
        if text[start].isspace():
            start += 1
            continue
        sort, end = _token_at(text, start)
        tokens.append(Token(sort, text[start:end], Place(text, start)))
        start = end
        _join_fraction(tokens)
        _part_lines(tokens)
    return [*tokens, Token("end", "", Place(text, len(text)))]


def _part_lines(tokens: list[Token]) -> None:
    """A line break before `NAME =` is a `;`, unless that is an option in a command's brackets."""
    if len(tokens) < 3 or (tokens[-2].sort, tokens[-1].sort) != ("name", "="):
        return
    before, name = tokens[-3:-1]
    gap = name.place.text[before.place.position + len(before.text) : name.place.position]
    if ("\n" in gap or "\r" in gap) and before.sort not in (",", "(", ";"):
        tokens.insert(-2, Token(";", "", name.place))


def _join_fraction(tokens: list[Token]) -> None:
    """`1/4turn` and `3/2pi` are one number each, to be read as an operand would be."""
    if len(tokens) < 3 or tokens[-1].sort != "number" or tokens[-2].text != "/":
        return
    top, slash, bottom = tokens[-3:]
    is_plain = top.sort == "number" or top.text.lower() in CIRCLE_CONSTANTS
    is_bound = len(tokens) > 3 and tokens[-4].sort in ("/", "%", "^")
    if not is_plain or is_bound or angle_unit(top.text)[1]:
        return
    has_ending = angle_unit(bottom.text)[1] or has_bare_pi(bottom.text)
    if has_ending and top.touches(slash) and slash.touches(bottom):
        tokens[-3:] = [Token("number", f"{top.text}/{bottom.text}", top.place)]


def check_spacing(tokens: list[Token]) -> None:
    """Numbers that a reader could take in another way than the parser does."""
    for index, token in enumerate(tokens):
        if token.sort == "number":
            before = tokens[max(index - 3, 0) : index]
            _refuse_digit_group(before, token)
            _refuse_ending(before, token)


def _refuse_digit_group(before: list[Token], number: Token) -> None:
    if len(before) < 2 or (before[-2].sort, before[-1].sort) != ("number", ","):
        return
    first, comma = before[-2:]
    group = number.text.partition(".")[0]
    is_padded = len(group) == 3 and group.isdigit() and group.startswith("0")
    leads = first.text.isdigit() and len(first.text) <= 3 and first.text != "0"
    if is_padded and leads and first.touches(comma) and comma.touches(number):
        text = f"{first.text},{number.text}"
        raise first.place.error(f"{text} may be one number or two: drop the comma or the zeros")


def _refuse_ending(before: list[Token], number: Token) -> None:
    """`x/2pi` may divide by all of 2pi, or by 2 alone."""
    sorts = [token.sort for token in before]
    if sorts[-1:] in (["-"], ["+"]):
        sorts.pop()
    is_multiple = has_bare_pi(number.text) and sorts[-1:] in (["/"], ["^"])
    is_fraction = angle_unit(number.text)[1] in ("turn", "rad") and sorts[-2:] == ["number", "/"]
    if is_multiple or is_fraction:
        digits = len(number.text) - len(number.text.lstrip("0123456789."))
        factor, ending = number.text[:digits], number.text[digits:]
        other = f"{factor}*{ending}" if is_multiple else f"{factor}*1{ending}"
        sign = sorts[-1]
        raise number.place.error(
            f"the {sign} may take all of {number.text}, or only {factor}: write "
            f"{sign}({number.text}) or {sign}{other}"
        )


def _token_at(text: str, start: int) -> tuple[str, int]:
    first = text[start]
    if first in DIGITS or (first == "." and text[start + 1 : start + 2] in DIGITS):
        end = word_end(text, start, ".°")
        signed_exponent = text[end - 1] in "eE" and text[end : end + 1] in ("+", "-")
        if signed_exponent and "x" not in text[start:end].lower():
            end = word_end(text, end + 1, "°")
        return "number", end
    if first.isalpha() or first == "_":
        return "name", word_end(text, start)
    if first == "@":
        braced = text.startswith("@{", start)
        end = text.find("}", start) + 1 if braced else word_end(text, start + 1)
        if end <= start + 1:
            raise Place(text, start).error("expected a column, as @name or @{Any Name}")
        while text[end : end + 1] == ":" and text[end + 1 : word_end(text, end + 1)] in ENDINGS:
            end = word_end(text, end + 1)
        return "column", end
    if first in "'\"" and (end := text.find(first, start + 1)) > 0:
        return "quoted", end + 1
    if pair := PAIRS.get(text[start : start + 2]):
        return pair, start + 2
    if first in SYMBOLS:
        return SYMBOLS[first], start + 1
    return "unknown", start + 1


def word_end(text: str, end: int, also: str = "") -> int:
    while end < len(text) and (text[end].isalnum() or text[end] == "_" or text[end] in also):
        end += 1
    return end
