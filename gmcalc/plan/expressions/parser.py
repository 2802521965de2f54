"""Parsing an expression, by precedence climbing.

Python's `ast` can't read `@column`, `1.5f` or `007`, gives `^` the wrong precedence, and is slow to
import. Only what this parser has a term for can run.
"""

from __future__ import annotations

import sys

from gmcalc.core.errors import InputError, printable, suggestion
from gmcalc.formulas import find_formula
from gmcalc.plan.expressions.builtins import OPERATORS, SIGNS
from gmcalc.plan.expressions.call_syntax import parse_call
from gmcalc.plan.expressions.condition_syntax import parse_condition
from gmcalc.plan.expressions.literals import TRUTHS, literal, number_literal
from gmcalc.plan.expressions.operations import Apply
from gmcalc.plan.expressions.terms import TEXT, Literal, Load, Names, Rules, Store, Term, Variable
from gmcalc.plan.expressions.tokens import Cursor, Token, check_spacing, tokens_of
from gmcalc.plan.expressions.vectors import Component, MakeVector, is_swizzle
from gmcalc.types.numerals import CIRCLE_CONSTANTS

LONGEST = 10_000
DEEPEST = 100
CALLS_A_LEVEL = 40
COMPARISONS = ("<", "<=", ">", ">=", "==", "!=")
# From the loosest to the tightest, which is Python's order.
LEVELS = [("?",), ("or",), ("and",), ("not",), COMPARISONS, ("|",), ("&",), ("<<", ">>")]
LEVELS += [("+", "-"), ("*", "/", "%"), ("sign",), ("^",)]
BINDING = {sort: level for level, sorts in enumerate(LEVELS, 1) for sort in sorts}
NOT_BINDING, SIGN_BINDING = BINDING.pop("not"), BINDING.pop("sign")
HINTS = {
    "=": ". To compare, write ==; to name a result, put it first, after a ;",
    "if": ". Write a choice as c ? a : b, or if(c, a, b)",
    "xor": ". Write xor(a, b)",
    "(": ". To multiply, write *",
}


def parse(text: str, names: Names, rules: Rules) -> list[Term]:
    """The terms in postfix order. Each part ends in a Store, whose name is empty if it has none."""
    if len(text) > LONGEST:
        raise InputError(f"the expression is longer than {LONGEST:,} characters")
    tokens = tokens_of(text)
    check_spacing(tokens)
    reads_points = any(_reads_points(each.text) for each in tokens if each.sort == "name")
    parser = Parser(tokens, names, rules.but(keeps_points=rules.integers or reads_points))
    # The deepest expression that is allowed takes more calls than Python's usual limit leaves.
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(limit + DEEPEST * CALLS_A_LEVEL)
    try:
        return parser.program()
    except InputError as error:
        raise InputError(f"{error}{_braces_hint(tokens, parser.tokens.peek())}") from None
    finally:
        sys.setrecursionlimit(limit)


def _braces_hint(tokens: list[Token], next_token: Token) -> str:
    """Return advice for an error just after a column, whose heading may have been `Boss-HP`."""
    end = tokens.index(next_token)
    if next_token.sort in ("name", "unknown"):  # as in `@Max HP`, where it is the one in error
        end += 1
    run: list[Token] = []
    for token in reversed(tokens[:end]):
        are_words = run and run[0].sort == "name" and token.sort in ("name", "column")
        if token.sort in (",", "(", ")") or (run and not (token.touches(run[0]) or are_words)):
            break
        run.insert(0, token)
        if token.sort == "column":
            if len(run) == 1 or "{" in token.text:
                break
            heading = token.place.text[token.place.position + 1 : run[-1].end]
            return f"\n  If that is one column's heading, write @{{{printable(heading)}}}"
    return ""


def _reads_points(name: str) -> bool:
    """Whether it is a command that tells 1 from 1.0, as one for colours does."""

    formula = find_formula(name.replace("_", "-"))
    return any(each.kind.keeps_point for each in formula.operands) if formula else False


class Parser:
    def __init__(self, tokens: list[Token], names: Names, rules: Rules) -> None:
        self.tokens = Cursor(tokens)
        self.terms: list[Term] = []
        self.rules = rules
        self.names = names
        self.sees_ahead = False  # whether results that are not yet defined may be named
        self.at_the_end: list[Term] = []  # terms that wait until every result is defined
        before = zip([None, *tokens], tokens, tokens[1:], strict=False)
        self._results = [
            name.text
            for joint, name, equals in before
            if (not joint or joint.sort == ";") and (name.sort, equals.sort) == ("name", "=")
        ]
        self._defined: set[str] = set()
        self._depth = 0

    def program(self) -> list[Term]:
        tokens = self.tokens
        while True:
            start, name = tokens.peek(), self._result_name()
            self.expression()
            self.terms.append(Store(start.place, name))
            self._defined.add(name)
            if tokens.peek().sort not in (";", "end"):
                found = tokens.peek()
                hint = HINTS.get(found.text, "")
                raise found.place.error(f"expected an operator, but found {found}{hint}")
            while tokens.take(";"):
                pass
            if tokens.peek().sort == "end":
                return self.terms + self.at_the_end
            if not name:
                raise start.place.error("only the last part may have no name: write NAME = …")

    def _result_name(self) -> str:
        if (self.tokens.peek().sort, self.tokens.peek(1).sort) != ("name", "="):
            return ""
        name = self.tokens.advance()
        self.tokens.advance()
        if (
            name.text in (*self._defined, *self.names.given)
            or name.text.lower() in CIRCLE_CONSTANTS
        ):
            raise name.place.error(f"{name.text} already has a value; to compare, write ==")
        return name.text

    def _is_users(self, name: str) -> bool:
        """Whether the user has given the name a meaning, which wins over any of the language's."""
        return name in self._results or bool(self.names.type_of(name))

    def expression(self, tighter_than: int = 0) -> None:
        """What is in brackets, after a sign or after a ^. Each of those is a level of nesting."""
        if self._depth > DEEPEST:
            place = self.tokens.peek().place
            raise place.error(f"the expression is nested more than {DEEPEST} deep")
        self._depth += 1
        self.chain(tighter_than)
        self._depth -= 1

    def chain(self, tighter_than: int) -> None:
        """An operand, and the operators after it that bind so tightly."""
        tokens = self.tokens
        if sign := tokens.take("+", "-", "!", "~"):
            self.expression(SIGN_BINDING)
            if sign.sort != "+":
                self.terms.append(Apply(sign.place, SIGNS[sign.sort], self.rules))
        elif tokens.peek().text == "not" and not self._is_users("not"):
            word = tokens.advance()
            self.expression(NOT_BINDING)
            self.terms.append(Apply(word.place, SIGNS["!"], self.rules))
        else:
            self._operand()
        while BINDING.get(sort := self._operator_sort(), 0) > tighter_than:
            if sort in ("?", "and", "or", *COMPARISONS):
                parse_condition(self, sort, BINDING[sort])
            else:
                self._arithmetic(tokens.advance())

    def _operator_sort(self) -> str:
        token = self.tokens.peek()
        return token.text if token.sort == "name" and token.text in ("and", "or") else token.sort

    def _arithmetic(self, operator: Token) -> None:
        left = self.terms[-1]
        if operator.sort == "^":  # it groups to the right, and the others to the left
            self.expression(SIGN_BINDING)
            are_bits = all(isinstance(t, Literal) and t.is_bits for t in (left, self.terms[-1]))
            if are_bits and operator.text == "^":
                raise operator.place.error("^ may be a power or an xor: write a ** b or xor(a, b)")
        else:
            self.chain(BINDING[operator.sort])
        self.terms.append(Apply(operator.place, OPERATORS[operator.sort], self.rules))

    def _operand(self) -> None:
        tokens = self.tokens
        if bracket := tokens.take("("):
            if (count := self.operands()) > 1:
                self.terms.append(MakeVector(bracket.place, count))
        elif token := tokens.take("number"):
            self.terms.append(number_literal(token, tokens, self.rules))
        elif token := tokens.take("quoted"):
            self.terms.append(Literal(token.place, token.text[1:-1], "", TEXT))
        elif token := tokens.take("column"):
            self.terms.append(Variable(token.place, token.text))
        else:
            self._named(tokens.expect("name", "a number, a name or ("))
        while tokens.take("."):
            axes = tokens.expect("name", "a component, such as x")
            if not is_swizzle(axes.text):
                raise axes.place.error(f"expected a component, such as x, but found {axes}")
            self.terms.append(Component(axes.place, axes.text))

    def operands(self) -> int:
        """Up to and with the closing bracket. Returns how many there are."""
        count = 0
        while not count or self.tokens.take(","):
            self.expression()
            count += 1
        self.tokens.expect(")", "an operator, a comma or )")
        return count

    def _named(self, name: Token) -> None:
        tokens, text = self.tokens, name.text
        if text == "new" and tokens.peek(1).sort == "(" and tokens.peek().sort == "name":
            name = tokens.advance()
        if tokens.take("("):
            parse_call(self, name)
        elif text in self._defined or (self.sees_ahead and text in self._results):
            self.terms.append(Load(name.place, text))
        elif self.names.type_of(text):
            self.terms.append(Variable(name.place, text))
        elif text in self._results:
            raise name.place.error(
                f"{text} is not defined until later; for its value in the row before, write "
                f"prev({text}, START)"
            )
        elif text.lower() in CIRCLE_CONSTANTS:
            self.terms.append(number_literal(name, tokens, self.rules))
        elif text in TRUTHS:
            self.terms.append(literal(name.place, text, self.rules))
        elif text.lower().startswith("vector") and tokens.take("."):
            constant = f"{text}.{tokens.expect('name', 'a name such as up').text}"
            self.terms.append(literal(name.place, constant, self.rules))
        else:
            known = [*self.names.given, *self.names.others, *self._defined]
            hint = suggestion(text[:40], known) or self.names.advice.format(text[:40])
            raise name.place.error(f"{name} has no value.{hint}")
