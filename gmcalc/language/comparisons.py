"""Checking comparisons, and pairing the two sides of a comparison or a subtraction."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from gmcalc.core.errors import InputError, Span
from gmcalc.language.conditions import joined, match_text
from gmcalc.language.context import Context
from gmcalc.language.leaves import read_instant
from gmcalc.language.scope import facts_of_constant
from gmcalc.language.syntax import (
    Chain,
    Comparison,
    Date,
    Literal,
    Node,
    Operator,
    Quoted,
)
from gmcalc.language.typed import (
    INSTANT,
    NUMERIC,
    TEXT,
    TIME,
    UNKNOWN,
    Applied,
    Typed,
    Variable,
    Wanted,
)
from gmcalc.language.units import in_one_unit, is_time
from gmcalc.plan.builtins import Units
from gmcalc.plan.conditions import EQUALITIES, Compare, CompareTexts
from gmcalc.plan.plan import Adjust
from gmcalc.types.annotations import TRUTH
from gmcalc.types.numbers import TRUTHS
from gmcalc.types.times import is_date
from gmcalc.types.truths import TruthType
from gmcalc.types.type import Long
from gmcalc.values.text import lower_case

WORDS_FOR_BITS = {"&": "and", "|": "or"}


class Side(NamedTuple):
    """One side of a comparison or a subtraction."""

    node: Node
    value: Typed | None  # A bare date or a duration has none until the other side is known.
    written: Span  # It has any brackets, or the name that stands for the node.


def check_side(context: Context, node: Node, wanted: Wanted) -> Side:
    inner = context.unwrapped(node)
    waits = isinstance(inner, Date) or (_is_duration(inner) and wanted.type in (None, NUMERIC))
    return Side(inner, None if waits else context.check(inner, wanted), node.span)


def _is_duration(node: Node) -> bool:
    return isinstance(node, Literal) and facts_of_constant(node.text).units == {"s"}


def term_beside(context: Context, side: Side, other: Side, wanted: Wanted) -> Typed:
    """Return a side of a sum or a comparison. In `RISE + 20ms`, a time makes the other side one."""
    if side.value:
        return side.value
    value = other.value
    # The expression is checked again once a column's heading has been seen.
    is_unseen = isinstance(value, Variable) and value.type is UNKNOWN and "@" in value.name
    if _is_duration(side.node) and value and (is_time(value) or is_unseen):
        wanted = wanted._replace(type=TIME)
    return context.check(side.node, wanted)


def check_comparison(context: Context, node: Comparison) -> Typed:
    """`a < b < c` is `a < b and b < c`, with b calculated once."""
    wanted = Wanted(takes_blank=all(each.symbol in EQUALITIES for each in node.operators))
    sides = [check_side(context, operand, wanted) for operand in node.operands]
    _refuse_bit_operators(node, sides)
    results = [
        _compared(context, left, right, wanted, operator)
        for left, right, operator in zip(sides, sides[1:], node.operators, strict=False)
    ]
    result = results[0]
    for operator, following in zip(node.operators[1:], results[1:], strict=True):
        result = joined(context, result, "and", following, operator.span)
    return result


def _compared(
    context: Context, left: Side, right: Side, wanted: Wanted, operator: Operator
) -> Typed:
    (span, symbol), spans = operator, (left.written, right.written)
    values = pair_sides(context, left, right, wanted, symbol)
    if symbol in EQUALITIES and _spells_truth(left, right):
        values = [_in_lower_case(context, side.node) for side in (left, right)]
    values = match_text(context, [left.node, right.node], values, wanted)
    if all(map(is_time, values)):
        values = list(in_one_unit(values, TIME, context.rules))
    has_text = any(value.is_text for value in values)
    has_number = any(not value.is_text and value.type is not UNKNOWN for value in values)
    if has_text and (has_number or symbol not in EQUALITIES):
        raise InputError("text can only be compared with text, by == or !=", span)
    context.compared.update(zip(spans, values, strict=True))
    noisy = [value.facts.is_noisy for value in values]
    operation = (CompareTexts if has_text else Compare)(symbol, span, context.rules, noisy)
    facts = context.facts_from(values, span, TRUTH, Units.COMPARED)
    return Applied(operation, values, facts._replace(is_noisy=True, may_be_whole=True), span)


def _spells_truth(*sides: Side) -> bool:
    """Return whether this is such as `@alive == "true"`, which holds for TRUE too."""
    is_truth = any(isinstance(node, Quoted) and node.text.lower() in TRUTHS for node, _, _ in sides)
    return is_truth and any(isinstance(value, Variable) for _, value, _ in sides)


def _in_lower_case(context: Context, node: Node) -> Typed:
    return context.applied(Adjust(lower_case), [context.check(node, Wanted(TEXT))], node.span, TEXT)


def _refuse_bit_operators(node: Comparison, sides: Sequence[Side]) -> None:
    """`a == 1 | b == 2` is `a == (1 | b) == 2`, which is seldom what was meant."""
    for index, (operand, (_, value, _)) in enumerate(zip(node.operands, sides, strict=True)):
        if isinstance(operand, Chain) and value and operand.operators[0].symbol in WORDS_FOR_BITS:
            is_between = 0 < index < len(node.operators)
            if is_between or any(isinstance(each.type, TruthType) for each in value.operands):
                span, symbol = operand.operators[0]
                raise InputError(
                    f"{symbol} works on bits, and binds more tightly than a comparison. To join "
                    f"conditions, write {WORDS_FOR_BITS[symbol]}; for bits, add brackets",
                    span,
                )


def pair_sides(
    context: Context, left: Side, right: Side, wanted: Wanted, symbol: str
) -> list[Typed]:
    """Return the values of both sides. Dates become instants, and long cells keep their digits."""
    values = [
        _value_of(context, left, right, wanted, symbol),
        _value_of(context, right, left, wanted, symbol),
    ]
    nodes = left.node, right.node
    are_long = any(value.type is INSTANT or value.facts.is_long for value in values)
    subtracts_columns = symbol == "-" and all(
        isinstance(value, Variable) and "@" in value.name for value in values
    )
    subtracts_columns &= values[0].facts.units == values[1].facts.units
    # A result has been calculated already, so only a leaf can be read again.
    are_leaves = all(
        isinstance(value, Variable) or isinstance(node, Literal | Date | Quoted)
        for node, value in zip(nodes, values, strict=True)
    )
    if not (are_leaves and (are_long or subtracts_columns)):
        return values
    # Reading both again in this way keeps even a log of nanoseconds in the column lane.
    split = wanted._replace(type=wanted.type or NUMERIC, long=Long.SPLIT)
    return [
        value if isinstance(node, Date | Quoted) else context.check(node, split)
        for node, value in zip(nodes, values, strict=True)
    ]


def _value_of(context: Context, side: Side, other: Side, wanted: Wanted, symbol: str) -> Typed:
    if _is_date(side.node) and _makes_instant(other, side, symbol):
        return read_instant(context, side.node.span.text.strip("'\""), side.node.span)
    return term_beside(context, side, other, wanted)


def _is_date(node: Node) -> bool:
    """A date such as 3/15/2026 counts too, so that its error can show the ISO form."""
    if isinstance(node, Date | Quoted):
        return is_date(node.text)
    text = node.span.text
    is_bare = isinstance(node, Chain) and re.fullmatch(r"[\d/.-]+", text)
    return bool(is_bare and (is_date(text) or re.fullmatch(r"\d{4}-\d\d", text)))


def _makes_instant(other: Side, date: Side, symbol: str) -> bool:
    """Return whether a date is an instant, given the side opposite it."""
    may_be_text = isinstance(date.node, Quoted) and symbol in EQUALITIES
    if other.value is None:
        return True
    if other.value.type is INSTANT:
        return not (may_be_text and other.value.facts.has_words)
    if other.value.type is UNKNOWN:  # The expression is checked again once its cells are seen.
        return isinstance(date.node, Date | Quoted) and not may_be_text
    return isinstance(other.node, Quoted) and is_date(other.node.text) and not may_be_text
