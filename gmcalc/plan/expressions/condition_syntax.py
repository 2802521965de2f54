"""Parsing comparisons, `and`, `or` and `?`. Each side that may be passed over is a Choice."""

from __future__ import annotations

from gmcalc.plan.expressions.conditions import TESTS, AsTruth, Choice, Comparison
from gmcalc.plan.expressions.literals import literal
from gmcalc.plan.expressions.syntax import Syntax
from gmcalc.plan.expressions.terms import TEXT, Literal, Load, Store, Term, Variable
from gmcalc.plan.expressions.tokens import Place


def parse_condition(parser: Syntax, sort: str, binding: int) -> None:
    """From the operator on. Its left side has been parsed."""
    if sort in TESTS:
        _comparisons(parser, binding)
        return
    place, terms = parser.tokens.advance().place, parser.terms
    if sort == "?":
        parse_branches(parser, place, ":")
        return
    terms.append(AsTruth(place, 1))
    if sort == "or":
        terms.append(literal(place, "true", parser.rules))
    parser.chain(binding)
    terms.append(AsTruth(place, 1, parser.rules))
    if sort == "and":
        terms.append(literal(place, "false", parser.rules))
    terms.append(Choice(place, 3))


def parse_branches(parser: Syntax, place: Place, between: str) -> None:
    """The two sides of a choice, whose condition has been parsed."""
    parser.terms.append(AsTruth(place, 1))
    parser.expression()
    first = len(parser.terms) - 1
    parser.tokens.expect(between, f"an operator, or {between} and what to give otherwise")
    parser.expression()
    match_text(parser.terms, first, len(parser.terms) - 1)
    parser.terms.append(Choice(place, 3))


def _comparisons(parser: Syntax, binding: int) -> None:
    """`a < b < c` is `a < b and b < c`, with b worked out once."""
    terms, links = parser.terms, []
    while operator := parser.tokens.take(*TESTS):
        left, place = len(terms) - 1, operator.place
        parser.chain(binding)
        match_text(terms, left, len(terms) - 1)
        comparison = Comparison(place, operator.sort, parser.rules)
        if parser.tokens.peek().sort not in TESTS:
            terms.append(comparison)
            break
        middle = f"#{place.position}"
        terms += Store(place, middle), Load(place, middle), comparison, AsTruth(place, 1)
        terms.append(Load(place, middle))
        links.append(place)
    for place in reversed(links):
        terms += literal(place, "false", parser.rules), Choice(place, 3)


def match_text(terms: list[Term], first: int, second: int) -> None:
    """A variable that stands alone opposite quoted text is read as text."""
    for one, other in (first, second), (second, first):
        variable, opposite = terms[one], terms[other]
        if (
            isinstance(variable, Variable)
            and isinstance(opposite, Literal)
            and opposite.type == TEXT
        ):
            terms[one] = Variable(variable.place, variable.name, is_text=True)
