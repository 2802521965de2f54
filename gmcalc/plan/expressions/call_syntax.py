"""Parsing a name with brackets after it: a function, a constructor or a command."""

from __future__ import annotations

from gmcalc.core.errors import listed, suggestion
from gmcalc.formulas import find_formula
from gmcalc.formulas._index import MODULE_OF
from gmcalc.plan.expressions.command_syntax import parse_command
from gmcalc.plan.expressions.condition_syntax import parse_branches
from gmcalc.plan.expressions.functions import FUNCTIONS, TEXT_FUNCTIONS
from gmcalc.plan.expressions.operations import Apply, points_of, with_points
from gmcalc.plan.expressions.special_calls import AsColour, AsText, OnRows
from gmcalc.plan.expressions.syntax import Syntax
from gmcalc.plan.expressions.terms import TEXT, Literal, Load, Recall, Store, Term, Variable
from gmcalc.plan.expressions.tokens import Token
from gmcalc.plan.expressions.vectors import MakeVector
from gmcalc.plan.plan import Adjust
from gmcalc.plan.row_operations import FillGaps, RunningTotal
from gmcalc.plan.varying_words import assembler_for
from gmcalc.types.type import Kind
from gmcalc.types.vector_spellings import size_of_type, vector_class

FORMS = ("if", "prev", "cumsum")


def parse_call(parser: Syntax, name: Token) -> None:
    """From after the opening bracket."""
    text, place, terms = name.text, name.place, parser.terms
    if overloads := FUNCTIONS.get(text):
        count = _count(parser, name, [each.arity for each in overloads])
        builtin = next(each for each in overloads if each.arity == count)
        terms.append(Apply(place, builtin, parser.rules))
    elif text in TEXT_FUNCTIONS:
        terms.append(AsText(place, _count(parser, name, [1]), TEXT_FUNCTIONS[text]))
    elif text == "cumsum":
        _running_total(parser, name)
    elif text == "prev":
        _previous(parser, name)
    elif text == "if":
        parser.expression()
        parser.tokens.expect(",", "a comma, as in if(c, a, b)")
        parse_branches(parser, place, ",")
        parser.tokens.expect(")", "an operator or )")
    elif formula := find_formula(text.replace("_", "-")):
        call = parse_command(
            parser.tokens, lambda kind: _operand(parser, kind), formula, place, parser.rules
        )
        terms.append(call)
    elif size := _constructed_size(text):
        terms.append(MakeVector(place, parser.operands(), size).but(build=vector_class(text).of))
    else:
        known = [
            *FUNCTIONS,
            *TEXT_FUNCTIONS,
            *FORMS,
            *[each.replace("-", "_") for each in MODULE_OF],
        ]
        raise place.error(f"there is no function {name}.{suggestion(text, known)}")


def _count(parser: Syntax, name: Token, allowed: list[int]) -> int:
    if (count := parser.operands()) not in allowed:
        raise name.place.error(f"{name.text} takes {listed(allowed)}, not {count} operands")
    return count


def _operand(parser: Syntax, kind: Kind) -> None:
    """An operand of a command."""
    if not kind.reads_nan:
        parser.expression()
        _name_the_parts(parser.terms, kind)
        if kind.noun == "colour":
            parser.terms.append(AsColour(parser.terms[-1].place))
        return
    place, rules = parser.tokens.peek().place, parser.rules
    parser.rules = rules.but(is_lenient=True)
    parser.expression()
    parser.rules = rules
    parser.terms.append(OnRows(place, 1, FillGaps(), cleans=True))


def _name_the_parts(terms: list[Term], kind: Kind) -> None:
    """Have `(@qw, @qx, @qy, @qz)` read by its columns' names, as on the command line."""
    vector = terms[-1]
    if not (isinstance(vector, MakeVector) and vector.is_bare and kind.named_axes):
        return
    parts = terms[-1 - vector.arity : -1]
    if len(parts) in kind.sizes and all(isinstance(part, Variable | Literal) for part in parts):
        words = [part.name if isinstance(part, Variable) else "" for part in parts]
        terms[-1] = vector.but(build=assembler_for(kind, words))


def _running_total(parser: Syntax, name: Token) -> None:
    terms, place = parser.terms, name.place
    total, key = OnRows(place, _count(parser, name, [1]), RunningTotal()), f"#{place.position}"
    if not parser.rules.keeps_points:
        terms.append(total)
        return
    # A total is whole for as long as all that went into it was, so points are added up too.
    terms += Store(place, key), Load(place, key), total
    terms += Load(place, key), OnRows(place, 1, Adjust(points_of)), total
    terms.append(OnRows(place, 2, Adjust(with_points)))


def _previous(parser: Syntax, name: Token) -> None:
    """What is remembered may use any result, so its terms go to the end of the program."""
    terms, place, saw_ahead = parser.terms, name.place, parser.sees_ahead
    start, key = len(terms), f"#{place.position}"
    parser.sees_ahead = True
    parser.expression()
    parser.sees_ahead = saw_ahead
    remembered, terms[start:] = terms[start:], [Recall(place, key)]
    if parser.tokens.take(","):
        parser.expression()
        only, first = remembered[-1], terms[-1]
        if isinstance(first, Literal) and first.type == TEXT and isinstance(only, Variable):
            remembered = [Variable(only.place, only.name, is_text=True)]
        terms.append(OnRows(place, 2, FillGaps()))
    parser.tokens.expect(")", "an operator or ), as in prev(x, start)")
    parser.at_the_end += *remembered, Store(place, key)


def _constructed_size(name: str) -> int:
    """For `Vector3`, `vec2`, `float4`, `FVector` and their like; else 0."""
    return size_of_type(name.lower())
