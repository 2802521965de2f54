"""Checking comparisons, `and`, `or` and choices, and pairing the two sides of an operator."""

import re
from collections.abc import Sequence
from functools import partial

from gmcalc.core.errors import InputError, Span
from gmcalc.language.context import Context
from gmcalc.language.leaves import check_literal, read_instant
from gmcalc.language.syntax import (
    Chain,
    Column,
    Comparison,
    Date,
    Literal,
    Name,
    Node,
    Operator,
    Quoted,
)
from gmcalc.language.typed import (
    INSTANT,
    NUMERIC,
    TEXT,
    UNKNOWN,
    Applied,
    Typed,
    Variable,
    Wanted,
    reads_as_numbers,
)
from gmcalc.plan.arithmetic import shared_size
from gmcalc.plan.builtins import Units
from gmcalc.plan.conditions import EQUALITIES, AsTruth, Compare, CompareTexts
from gmcalc.plan.plan import Adjust
from gmcalc.plan.row_operations import Choose
from gmcalc.types.annotations import TRUTH
from gmcalc.types.numbers import TRUTHS
from gmcalc.types.text import TextType
from gmcalc.types.times import is_date
from gmcalc.types.truths import TruthType
from gmcalc.types.type import Long, Meaning, Type
from gmcalc.values.numeral import plain

WORDS_FOR_BITS = {"&": "and", "|": "or"}


def check_condition(context: Context, node: Node, span: Span, negates: bool = False) -> Typed:
    """Any number but 0 is true, and a blank cell is false."""
    value = context.check(node, Wanted(NUMERIC, takes_blank=True))
    if isinstance(value.type, TextType):
        raise InputError('text is no condition: compare it, as in @name == "orc"', span)
    return context.applied(AsTruth(span, context.rules, negates), [value], span, TRUTH)


def as_test(context: Context, condition: Typed) -> Typed:
    """Return a condition as a bare 1 or 0, which is what the engine's stages test."""
    if not context.rules.keeps_points:
        return condition
    return Applied(Adjust(plain), [condition], condition.facts, condition.span)


def check_logic(context: Context, node: Chain) -> Typed:
    """`a and b` is `a ? b : false`, so that its right side can fail only if it is needed."""
    value = check_condition(context, node.operands[0], node.operators[0].span)
    for operator, operand in zip(node.operators, node.operands[1:], strict=True):
        right = check_condition(context, operand, operator.span)
        value = _joined(context, value, operator.symbol, right, operator.span)
    return value


def _joined(context: Context, left: Typed, symbol: str, right: Typed, span: Span) -> Typed:
    decided = check_literal(context, Literal(span, "true" if symbol == "or" else "false"), Wanted())
    return _choice(context, left, [decided, right] if symbol == "or" else [right, decided], span)


def check_choice(context: Context, nodes: Sequence[Node], wanted: Wanted, span: Span) -> Typed:
    """Check `c ? a : b`. What is wanted of it is wanted of both branches."""
    condition = check_condition(context, nodes[0], span)
    branches = check_alternatives(context, nodes[1:], wanted)
    if isinstance(branches[0].type, TextType) != isinstance(branches[1].type, TextType):
        raise InputError("one side of this choice is text, and the other is not", span)
    return _choice(context, condition, branches, span)


def check_alternatives(context: Context, nodes: Sequence[Node], wanted: Wanted) -> list[Typed]:
    """Check values of which one is to be given, such as the branches of a choice."""
    if wanted.long is Long.SPLIT:
        wanted = wanted._replace(long=Long.KEEP)
    values = [context.check(node, wanted) for node in nodes]
    if wanted.type and not reads_as_numbers(wanted.type) and not isinstance(wanted.type, TextType):
        return [context.converted(value, wanted.type) for value in values]
    return _matched_as_text(context, nodes, values, wanted) if len(nodes) == 2 else values


def common_type(values: Sequence[Typed]) -> Type:
    types = [value.type for value in values]
    if all(type_ is types[0] for type_ in types):
        return types[0]
    if isinstance(types[0], TextType):
        return TEXT
    return next((type_ for type_ in types if type_.meaning is Meaning.CIRCULAR), NUMERIC)


def _choice(context: Context, condition: Typed, branches: Sequence[Typed], span: Span) -> Typed:
    facts = context.facts_from(branches, span, common_type(branches), Units.ALIKE)
    facts = facts._replace(is_constant=facts.is_constant and condition.facts.is_constant)
    return Applied(
        Choose(partial(shared_size, span=span)),
        [as_test(context, condition), *branches],
        facts,
        span,
    )


def check_comparison(context: Context, node: Comparison) -> Typed:
    """`a < b < c` is `a < b and b < c`, with b calculated once."""
    symbols = [operator.symbol for operator in node.operators]
    wanted = Wanted(takes_blank=all(symbol in EQUALITIES for symbol in symbols))
    values = [check_side(context, operand, wanted) for operand in node.operands]
    _refuse_bit_operators(node, values)
    result: Typed | None = None
    for index, operator in enumerate(node.operators):
        nodes = node.operands[index : index + 2]
        sides = matched_sides(context, nodes, values[index : index + 2], wanted, operator)
        compared = _compared(context, _matched_as_text(context, nodes, sides, wanted), operator)
        result = _joined(context, result, "and", compared, operator.span) if result else compared
    assert result
    return result


def _compared(context: Context, sides: Sequence[Typed], operator: Operator) -> Typed:
    has_text = any(isinstance(side.type, TextType) for side in sides)
    has_other = any(
        not isinstance(side.type, TextType) and side.type is not UNKNOWN for side in sides
    )
    if has_text and (has_other or operator.symbol not in EQUALITIES):
        raise InputError("text can only be compared with text, by == or !=", operator.span)
    noisy = [side.facts.is_noisy for side in sides]
    compare = CompareTexts if has_text else Compare
    operation = compare(operator.symbol, operator.span, context.rules, noisy)
    facts = context.facts_from(sides, operator.span, TRUTH, Units.COMPARED)
    return Applied(
        operation, sides, facts._replace(is_noisy=True, may_be_whole=True), operator.span
    )


def _refuse_bit_operators(node: Comparison, values: Sequence[Typed | None]) -> None:
    """`a == 1 | b == 2` is `a == (1 | b) == 2`, which is seldom what was meant."""
    for index, (operand, value) in enumerate(zip(node.operands, values, strict=True)):
        if isinstance(operand, Chain) and value and operand.operators[0].symbol in WORDS_FOR_BITS:
            is_between = 0 < index < len(node.operators)
            if is_between or any(isinstance(each.type, TruthType) for each in value.operands):
                span, symbol = operand.operators[0]
                raise InputError(
                    f"{symbol} works on bits, and binds more tightly than a comparison. To join "
                    f"conditions, write {WORDS_FOR_BITS[symbol]}; for bits, add brackets",
                    span,
                )


def check_side(context: Context, node: Node, wanted: Wanted) -> Typed | None:
    """Check one side of a comparison or a subtraction. A bare date must wait for the other side."""
    return None if isinstance(context.unwrapped(node), Date) else context.check(node, wanted)


def matched_sides(
    context: Context,
    nodes: Sequence[Node],
    values: Sequence[Typed | None],
    wanted: Wanted,
    operator: Operator,
) -> list[Typed]:
    """Return both sides of a comparison or a subtraction, read so that no digit is lost.

    A date opposite an instant is an instant too.
    """
    leaves = [context.unwrapped(node) for node in nodes]
    sides = []
    for leaf, value, other_leaf, other in zip(
        leaves, values, leaves[::-1], values[::-1], strict=True
    ):
        is_instant = _is_instant(
            other_leaf,
            other,
            is_quoted_enough=not isinstance(leaf, Quoted) or operator.symbol not in EQUALITIES,
        )
        # Before the cells have been seen, a column that is tested against quoted text may be text.
        may_be_instant = (
            other and other.type is UNKNOWN and (value is None or operator.symbol not in EQUALITIES)
        )
        if (is_instant or (may_be_instant and isinstance(leaf, Date | Quoted))) and _is_date(leaf):
            sides.append(read_instant(context, leaf.span.text.strip("'\""), leaf.span))
        else:
            sides.append(value or context.check(leaf, wanted))
    are_leaves = all(isinstance(leaf, Literal | Date | Quoted | Name | Column) for leaf in leaves)
    are_columns = all(isinstance(leaf, Column) for leaf in leaves)
    has_digits = any(side.type is INSTANT or side.facts.is_long for side in sides)
    if not are_leaves or not (has_digits or (are_columns and operator.symbol == "-")):
        return sides
    split = wanted._replace(type=wanted.type or NUMERIC, long=Long.SPLIT)
    return [
        context.check(leaf, split)
        if isinstance(side, Variable) or isinstance(leaf, Literal)
        else side
        for leaf, side in zip(leaves, sides, strict=True)
    ]


def _is_instant(leaf: Node, value: Typed | None, is_quoted_enough: bool) -> bool:
    if isinstance(leaf, Quoted):
        return is_quoted_enough and is_date(leaf.text)
    return value is None or value.type is INSTANT


def _is_date(node: Node) -> bool:
    """A date in another style is caught too, so that its error can show the ISO form."""
    text = node.text if isinstance(node, Quoted) else node.span.text
    is_bare = isinstance(node, Chain) and re.fullmatch(r"[\d/.-]+", text)
    is_month = is_bare and re.fullmatch(r"\d{4}-\d\d", text)
    return bool(is_month or ((is_bare or isinstance(node, Date | Quoted)) and is_date(text)))


def _matched_as_text(
    context: Context, nodes: Sequence[Node], values: Sequence[Typed], wanted: Wanted
) -> list[Typed]:
    """Where only one of two values is text, read one of them again as the other's type."""
    matched = list(values)
    for index, (node, value) in enumerate(zip(nodes, values, strict=True)):
        other, leaf = values[1 - index], context.unwrapped(node)
        if not isinstance(value.type, TextType) or isinstance(other.type, TextType):
            continue
        if (
            isinstance(leaf, Quoted)
            and leaf.text.lower() in TRUTHS
            and isinstance(other.type, TruthType)
        ):
            matched[index] = check_literal(context, Literal(leaf.span, leaf.text), Wanted())
        elif isinstance(value, Variable) and other.type is not UNKNOWN:
            # Each of its words is then a bad row, as a stray word among numbers is.
            matched[index] = context.check(node, wanted._replace(type=NUMERIC))
        else:
            matched[1 - index] = context.check(nodes[1 - index], Wanted(TEXT))
    return matched
