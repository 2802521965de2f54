"""Parsing an expression into a syntax tree, by precedence climbing.

Python's `ast` would not do: it can't read `@column`, `1.5f` or `007`, and its `^` binds loosely.
"""

import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from gmcalc.core.errors import InputError, ParseError, Span, UnknownNameError, printable, quoted
from gmcalc.language.syntax import (
    Assertion,
    Attribute,
    Call,
    Chain,
    Column,
    Comparison,
    Conditional,
    Date,
    Function,
    Group,
    Literal,
    Name,
    Node,
    Operator,
    Part,
    Quoted,
    Statement,
    Subscript,
    Unary,
)
from gmcalc.language.tokenizer import Token, refuse_ambiguous_numbers, tokenize
from gmcalc.types.numerals import CIRCLE_CONSTANTS, has_bare_pi

LONGEST = 10_000
DEEPEST = 100
CALLS_FOR_A_LEVEL = 60

COMPARISONS = ("<", "<=", ">", ">=", "==", "!=")
# The levels go from the loosest to the tightest, in Python's order.
LEVELS = [("?",), ("or",), ("and",), ("not",), COMPARISONS, ("..",), ("|",), ("&",)]
LEVELS += [("<<", ">>"), ("+", "-"), ("*", "/", "%"), ("sign",), ("^",)]
PRECEDENCE = {symbol: level for level, symbols in enumerate(LEVELS, 1) for symbol in symbols}
NOT_PRECEDENCE, SIGN_PRECEDENCE = PRECEDENCE.pop("not"), PRECEDENCE.pop("sign")
OPERAND_STARTS = ("number", "date", "colour", "name", "column", "quoted", "(", "!", "~", "unknown")
METHOD = r"\w+(?:(?:\.|::)[^\W\d]\w*)+(?=\()"  # This is such as an engine's Mathf.Lerp.
HINTS = {
    "=": ". To compare, write ==; to name a result, put it first, after a ;",
    "if": ". Write a choice as c ? a : b, or if(c, a, b)",
    ":": ". Write a range with steps as range(A, B, n=N), and a clock as time(1:30).total",
    "xor": ". Write xor(a, b)",
    "(": ". To multiply, write *",
}


def parse(text: str, is_defined: Callable[[str], bool] = lambda name: False) -> list[Part]:
    """Return the parts of an expression. A name that `is_defined` is never a keyword."""
    if len(text) > LONGEST:
        raise ParseError(f"the expression is longer than {LONGEST:,} characters")
    tokens = tokenize(text)
    refuse_ambiguous_numbers(tokens)
    with deep_recursion(), hint_about_braces(text):
        return Parser(tokens, is_defined).statements()


@contextmanager
def deep_recursion() -> Iterator[None]:
    """Make room for the deepest expression that is allowed, which Python's usual limit does not."""
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(limit + DEEPEST * CALLS_FOR_A_LEVEL)
    try:
        yield
    finally:
        sys.setrecursionlimit(limit)


@contextmanager
def hint_about_braces(text: str) -> Iterator[None]:
    """Add advice to an error just after a column, whose heading may have been `Boss-HP`."""
    try:
        yield
    except InputError as error:
        if error.span and (heading := _heading_before(tokenize(text), error.span)):
            error.hint = f"If that is one column's heading, write @{{{printable(heading)}}}"
        raise


def _heading_before(tokens: list[Token], span: Span) -> str:
    # In `@Max HP`, the name that is in error is itself a part of the heading.
    before = [
        token
        for token in tokens
        if token.span.start < span.start + (token.kind in ("name", "colour", "unknown"))
    ]
    run: list[Token] = []
    for token in reversed(before):
        are_words = run and run[0].kind == "name" and token.kind in ("name", "column")
        if token.kind in (",", "(", ")") or (run and not (token.touches(run[0]) or are_words)):
            break
        if token.kind == "column":
            return (
                token.span.through(run[-1].span).text[1:] if run and "{" not in token.text else ""
            )
        run.insert(0, token)
    return ""


class Parser:
    def __init__(self, tokens: list[Token], is_defined: Callable[[str], bool]) -> None:
        self._tokens = tokens
        self._position = 0
        self._depth = 0
        self._is_defined = is_defined
        self._results = {
            name.text
            for index, name in enumerate(tokens[:-1])
            if tokens[index + 1].kind == "=" and (index == 0 or tokens[index - 1].kind == ";")
        }

    def statements(self) -> list[Part]:
        parts: list[Part] = []
        unnamed = None
        while True:
            parts.append(part := self._part())
            if (found := self._peek()).kind not in (";", "end"):
                message = f"expected an operator, but found {found}{HINTS.get(found.text, '')}"
                raise UnknownNameError(message, found.span)
            if isinstance(part, Statement):
                if unnamed:
                    raise ParseError("only the last part may have no name: write NAME = …", unnamed)
                unnamed = None if part.name else part.span
            while self._take(";"):
                pass
            if self._peek().kind == "end":
                return parts

    def _part(self) -> Part:
        first = self._peek()
        if name := self._take_name_and_equals():
            return Statement(first.span, name.text, self._expression())
        if (parameters := self._take_signature()) is not None:
            return Function(first.span, first.text, parameters, self._expression())
        has_operand = self._peek(1).kind in OPERAND_STARTS and self._peek(1).text not in PRECEDENCE
        if first.text == "assert" and (has_operand or self._is_keyword(first)):
            return Assertion(self._advance().span, self._expression())
        return Statement(first.span, "", self._expression())

    def _take_signature(self) -> list[Name] | None:
        """Take `NAME(a, b) =`, if that comes next, and return the parameters."""
        if (self._peek().kind, self._peek(1).kind) != ("name", "("):
            return None
        end = 2
        while self._peek(end).kind == ("name", ",")[end % 2]:
            end += 1
        if (self._peek(end).kind, self._peek(end + 1).kind) != (")", "="):
            return None
        names = [self._peek(ahead) for ahead in range(2, end, 2)]
        self._position += end + 2
        return [Name(name.span, name.text) for name in names]

    def _expression(self, tighter_than: int = 0) -> Node:
        """Parse what is in brackets, or after a sign or a `^`. Each is a level of nesting."""
        self._descend()
        node = self._operators(tighter_than)
        self._depth -= 1
        return node

    def _descend(self) -> None:
        if self._depth > DEEPEST:
            message = f"the expression is nested more than {DEEPEST} deep"
            raise ParseError(message, self._peek().span)
        self._depth += 1

    def _operators(self, tighter_than: int) -> Node:
        """Parse an operand, and the operators after it that are above this precedence."""
        node = self._unary()
        while (level := self._next_precedence()) > tighter_than:
            node = self._conditional(node) if self._peek().kind == "?" else self._chain(node, level)
        return node

    def _chain(self, first: Node, level: int) -> Node:
        operands, operators = [first], []
        while self._next_precedence() == level:
            operators.append(operator := self._operator())
            # A power groups to the right, and its exponent may have a sign.
            is_power = operator.symbol == "^"
            operands.append(
                self._expression(SIGN_PRECEDENCE) if is_power else self._operators(level)
            )
        node = Comparison if operators[0].symbol in COMPARISONS else Chain
        return node(self._since(first.span), operands, operators)

    def _conditional(self, condition: Node) -> Node:
        operator, if_true = self._operator(), self._expression()
        self._expect(":", "an operator, or : and what to give otherwise")
        if_false = self._expression()
        return Conditional(self._since(condition.span), operator, condition, if_true, if_false)

    def _unary(self) -> Node:
        token = self._peek()
        if token.kind in ("+", "-", "!", "~"):
            operator, operand = self._operator(), self._expression(SIGN_PRECEDENCE)
        elif token.text == "not" and self._is_keyword(token):
            operator, operand = (
                Operator(self._advance().span, "!"),
                self._expression(NOT_PRECEDENCE),
            )
        else:
            return self._postfix(self._primary())
        return Unary(self._since(token.span), operator, operand)

    def _postfix(self, node: Node) -> Node:
        depth = self._depth
        while mark := self._take(".", "heading", "["):
            if mark.kind == ".":
                name = self._expect("name", "a component, such as x")
                node = Attribute(self._since(node.span), node, Name(name.span, name.text))
            elif mark.kind == "heading":
                node = Attribute(self._since(node.span), node, Name(mark.span, mark.text[1:]))
            else:
                number = self._expression()
                self._expect("]", "an operator or ]")
                node = Subscript(self._since(node.span), node, number)
            self._descend()
        self._depth = depth
        return node

    def _primary(self) -> Node:
        token = self._peek()
        if (
            token.kind == "name"
            and token.text.lower() in CIRCLE_CONSTANTS
            and self._is_keyword(token)
        ):
            return self._number(self._advance())
        if self._take("("):
            items = [self._expression()]
            while self._take(","):
                items.append(self._expression())
            self._expect(")", "an operator, a comma or )")
            return Group(self._since(token.span), items)
        if self._take("number"):
            return self._number(token)
        if self._take("colour"):
            return Literal(token.span, token.text)
        if self._take("date"):
            return Date(token.span, token.text)
        if self._take("quoted"):
            return Quoted(token.span, token.text[1:-1])
        if self._take("column"):
            return Column(token.span, token.text)
        name = self._expect("name", "a number, a name or (")
        if method := re.match(METHOD, name.span.source[name.span.start :]):
            raise UnknownNameError(f"there is no function {quoted(method[0])}", name.span)
        if name.text == "new" and (self._peek().kind, self._peek(1).kind) == ("name", "("):
            name = self._advance()
        return self._call(name) if self._take("(") else Name(name.span, name.text)

    def _call(self, name: Token) -> Call:
        operands: list[Node] = []
        options: list[tuple[Name, Node]] = []
        while self._take(",") if operands or options else self._peek().kind != ")":
            if option := self._take_name_and_equals():
                options.append((Name(option.span, option.text), self._argument()))
            else:
                operands.append(self._argument())
        self._expect(")", "an operator, a comma or )")
        return Call(self._since(name.span), name.text, operands, options)

    def _argument(self) -> Node:
        """Only as a whole argument can `16:9` or `1:30` not be the end of `c ? a : b`."""
        length = 2 if self._peek().kind == "-" else 1
        while (self._peek(length).kind, self._peek(length + 1).kind) == (":", "number"):
            length += 2
        span = self._peek().span.through(self._peek(length - 1).span)
        if length < 3 or self._peek(length).kind not in (",", ")") or " " in span.text:
            return self._expression()
        self._position += length
        return Literal(span, span.text)

    def _number(self, token: Token) -> Literal:
        """The literal includes a % after it, if that means per cent."""
        is_percent = self._peek().kind == "%" and self._is_percent(token)
        text = token.text + (self._advance().text if is_percent else "")
        if has_bare_pi(text) and text.lower() not in CIRCLE_CONSTANTS and self._peek().kind == "^":
            message = f"{token} before ^ can be read two ways: add brackets or a *"
            raise ParseError(message, token.span)
        return Literal(self._since(token.span), text)

    def _is_percent(self, number: Token) -> bool:
        """Return whether the % after a number means per cent, rather than a remainder."""
        mark, after, then, last = map(self._peek, range(4))
        if after.text in ("and", "or"):  # These are operators, unless the user defined such a name.
            is_sign = then.kind in ("+", "-") and not after.touches(then)
            return is_sign or then.kind in OPERAND_STARTS
        if after.kind not in ("+", "-"):
            return after.kind not in OPERAND_STARTS
        if not number.touches(mark):
            return False
        if after.kind == "+" or not after.touches(then) or last.kind == "%":
            return True
        is_short = mark.touches(after) and then.kind == "number"
        a, b = (number.text, then.text) if is_short else ("5", "x")
        message = f"this may be per cent or a remainder: write {a}% - {b} or {a} % -{b}"
        raise ParseError(message, mark.span)

    def _is_keyword(self, name: Token) -> bool:
        return not (name.text in self._results or self._is_defined(name.text))

    def _next_symbol(self) -> str:
        token = self._peek()
        return token.text if token.text in ("and", "or") else token.kind

    def _next_precedence(self) -> int:
        return PRECEDENCE.get(self._next_symbol(), 0)

    def _operator(self) -> Operator:
        symbol = self._next_symbol()
        return Operator(self._advance().span, symbol)

    def _take_name_and_equals(self) -> Token | None:
        if (self._peek().kind, self._peek(1).kind) != ("name", "="):
            return None
        name, _ = self._advance(), self._advance()
        return name

    def _since(self, start: Span) -> Span:
        return start.through(self._tokens[self._position - 1].span)

    def _peek(self, ahead: int = 0) -> Token:
        return self._tokens[min(self._position + ahead, len(self._tokens) - 1)]

    def _advance(self) -> Token:
        self._position += 1
        return self._tokens[self._position - 1]

    def _take(self, *kinds: str) -> Token | None:
        return self._advance() if self._peek().kind in kinds else None

    def _expect(self, kind: str, wanted: str) -> Token:
        if token := self._take(kind):
            return token
        raise ParseError(f"expected {wanted}, but found {self._peek()}", self._peek().span)
