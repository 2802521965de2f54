"""Splitting an expression into tokens."""

import re
from typing import NamedTuple

from gmcalc.core.errors import ParseError, Span, quoted
from gmcalc.plan.plan import MODIFIERS, UNIT_SUFFIXES
from gmcalc.types.numerals import CIRCLE_CONSTANTS, angle_unit, has_bare_pi

DAY = r"[0-9]{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12][0-9]|3[01])"
TIME_OF_DAY = r"[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[-+]\d\d:?\d\d)?"
IN_NUMBER = r"(?:[\w°]|\.(?!\.))"  # Two dots make a range.
# The first pattern that matches wins. A number takes all the letters after it, as in 400ms.
PATTERNS = {
    "space": r"\s+",
    "date": rf"{DAY}(?:{TIME_OF_DAY})?(?![\w.])",
    "number": rf"0[xX]{IN_NUMBER}*|(?=\.?[0-9])(?:{IN_NUMBER}*[eE][-+][\w°]*|{IN_NUMBER}+)",
    "colour": r"#\w+",
    "name": r"p[0-9]+\.[0-9]+(?=\()|[^\W\d]\w*",  # The first is such as p99.9(…).
    "heading": r"\.\{[^}]*\}",
    "column": rf"@(?:\{{[^}}]*\}}|\w+)(?::(?:{'|'.join([*UNIT_SUFFIXES, *MODIFIERS])})\b)*",
    "quoted": r"'[^']*'|\"[^\"]*\"",
    "symbol": r"\.{2,}|[<>=!]=|<<|>>|\*\*|&&|\|\||[-+*/%^(),.=\[\];<>!~&|?:−×÷≤≥≠]",
    "unknown": r".",
}
TOKEN = "|".join(f"(?P<{kind}>{pattern})" for kind, pattern in PATTERNS.items())
OPERAND_ENDS = ("number", "date", "colour", "name", "heading", "column", "quoted", ")", "]")
SYNONYMS = {"−": "-", "×": "*", "÷": "/", "≤": "<=", "≥": ">=", "≠": "!="}
SYNONYMS |= {"**": "^", "&&": "and", "||": "or"}


class Token(NamedTuple):
    kind: str  # It is a key of PATTERNS, or "end". For a symbol, it is the symbol itself.
    text: str
    span: Span

    def touches(self, following: "Token") -> bool:
        return self.span.end == following.span.start

    def __str__(self) -> str:
        return "the end" if self.kind == "end" else quoted(self.text)


def tokenize(text: str) -> list[Token]:
    """Return the tokens. The last one is always of the kind "end"."""
    tokens = []
    for match in re.finditer(TOKEN, text):
        kind, word, span = str(match.lastgroup), match[0], Span(text, *match.span())
        if word == "@":
            raise ParseError("expected a column, as @name or @{Any Name}", span)
        if kind != "space":
            tokens.append(Token(SYNONYMS.get(word, word) if kind == "symbol" else kind, word, span))
            _join_fraction(tokens)
            _split_lines(tokens)
    return [*tokens, Token("end", "", Span(text, len(text), len(text)))]


def _join_fraction(tokens: list[Token]) -> None:
    """Make one number of `1/4turn` or `3/2pi`, so that it is read as on the command line."""
    if len(tokens) < 3 or tokens[-1].kind != "number" or tokens[-2].text != "/":
        return
    top, slash, bottom = tokens[-3:]
    is_number = top.kind == "number" or top.text.lower() in CIRCLE_CONSTANTS
    is_taken = len(tokens) > 3 and tokens[-4].kind in ("/", "%", "^")
    if not is_number or is_taken or angle_unit(top.text)[1]:
        return
    has_ending = angle_unit(bottom.text)[1] or has_bare_pi(bottom.text)
    if has_ending and top.touches(slash) and slash.touches(bottom):
        span = top.span.through(bottom.span)
        tokens[-3:] = [Token("number", span.text, span)]


def _split_lines(tokens: list[Token]) -> None:
    """Treat a line break as a `;` before `NAME =`, `NAME(…) =` or `assert`, but not in a call."""
    start = len(tokens) - 1
    if tokens[-1].kind == "=":
        start -= 1
        if tokens[start].kind == ")":
            start = max((at for at, each in enumerate(tokens) if each.kind == "("), default=0) - 1
    elif tokens[-1].text != "assert" or tokens[start - 1].kind not in OPERAND_ENDS:
        return
    if start < 1 or tokens[start].kind != "name":
        return
    before, name = tokens[start - 1 : start + 1]
    gap = name.span.source[before.span.end : name.span.start]
    if ("\n" in gap or "\r" in gap) and before.kind not in (",", "(", ";"):
        tokens.insert(start, Token(";", "", name.span))


def refuse_ambiguous_numbers(tokens: list[Token]) -> None:
    """Raise at a number that a person could read in another way than the parser does."""
    for index, token in enumerate(tokens):
        if token.kind == "number":
            before = tokens[max(index - 3, 0) : index]
            _refuse_digit_group(before, token)
            _refuse_ending(before, token)


def _refuse_digit_group(before: list[Token], number: Token) -> None:
    """`1,000` may be a thousand, or two numbers."""
    if [token.kind for token in before[-2:]] != ["number", ","]:
        return
    first, comma = before[-2:]
    text = f"{first.text},{number.text}"
    is_grouped = first.text != "0" and re.fullmatch(r"\d{1,3},0\d\d(\..*)?", text)
    if is_grouped and first.touches(comma) and comma.touches(number):
        message = f"{text} may be one number or two: drop the comma or the zeros"
        raise ParseError(message, first.span)


def _refuse_ending(before: list[Token], number: Token) -> None:
    """`x/2pi` may divide by all of 2pi, or by 2 alone."""
    kinds = [token.kind for token in before]
    if kinds[-1:] in (["-"], ["+"]):
        kinds.pop()
    is_multiple = has_bare_pi(number.text) and kinds[-1:] in (["/"], ["^"])
    is_fraction = angle_unit(number.text)[1] in ("turn", "rad") and kinds[-2:] == ["number", "/"]
    if is_multiple or is_fraction:
        ending = number.text.lstrip("0123456789.")
        factor, sign = number.text.removesuffix(ending), kinds[-1]
        other = f"{factor}*{ending}" if is_multiple else f"{factor}*1{ending}"
        raise ParseError(
            f"the {sign} may take all of {number.text}, or only {factor}: write "
            f"{sign}({number.text}) or {sign}{other}",
            number.span,
        )
