"""Checking conditions, `and`, `or` and choices."""

from collections.abc import Sequence
from functools import partial

from gmcalc.core.errors import InputError, Span
from gmcalc.language.context import Context
from gmcalc.language.leaves import check_literal
from gmcalc.language.syntax import Chain, Literal, Node, Quoted
from gmcalc.language.typed import (
    NUMERIC,
    TEXT,
    UNKNOWN,
    Applied,
    ItemOf,
    Looped,
    Typed,
    Variable,
    Wanted,
)
from gmcalc.language.units import refuse_bare_time
from gmcalc.plan.arithmetic import shared_size
from gmcalc.plan.builtins import Units
from gmcalc.plan.conditions import AsTruth
from gmcalc.plan.loops import ANY_GAP
from gmcalc.plan.plan import Adjust
from gmcalc.plan.row_operations import Choose
from gmcalc.types.annotations import TRUTH
from gmcalc.types.numbers import TRUTHS
from gmcalc.types.text import TextType
from gmcalc.types.truths import TruthType
from gmcalc.types.type import Meaning, Type
from gmcalc.values.numeral import plain


def check_condition(context: Context, node: Node, span: Span, negates: bool = False) -> Typed:
    """Any number but 0 is true, and a blank cell is false."""
    value = context.check(node, Wanted(NUMERIC, takes_blank=True))
    if value.is_text:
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
        value = joined(context, value, operator.symbol, right, operator.span)
    return value


def joined(context: Context, left: Typed, symbol: str, right: Typed, span: Span) -> Typed:
    decided = check_literal(context, Literal(span, "true" if symbol == "or" else "false"), Wanted())
    return _choice(context, left, [decided, right] if symbol == "or" else [right, decided], span)


def check_choice(context: Context, nodes: Sequence[Node], wanted: Wanted, span: Span) -> Typed:
    """Check `c ? a : b`. What is wanted of it is wanted of both branches."""
    condition = check_condition(context, nodes[0], span)
    branches = check_alternatives(context, nodes[1:], wanted)
    if branches[0].is_text != branches[1].is_text:
        raise InputError("one side of this choice is text, and the other is not", span)
    if condition.is_list or not all(each.is_list for each in branches):
        return _choice(context, condition, branches, span)
    # A choice between two whole lists lets them differ in length.
    whole = _choice(context, condition, [Looped(each, span, ANY_GAP) for each in branches], span)
    return ItemOf(whole, whole.facts)


def check_alternatives(context: Context, nodes: Sequence[Node], wanted: Wanted) -> list[Typed]:
    """Check values of which one is to be given, such as the branches of a choice."""
    values = [context.check(node, wanted) for node in nodes]
    refuse_bare_time(values)
    if own_type := wanted.own_type:
        return [context.converted(value, own_type) for value in values]
    return match_text(context, nodes, values, wanted) if len(nodes) == 2 else values


def common_type(values: Sequence[Typed]) -> Type:
    types = [value.type for value in values]
    if all(type_ is types[0] for type_ in types):
        return types[0]
    if isinstance(types[0], TextType):
        return TEXT
    return next((type_ for type_ in types if type_.meaning is Meaning.CIRCULAR), NUMERIC)


def _choice(context: Context, condition: Typed, branches: Sequence[Typed], span: Span) -> Typed:
    facts = context.facts_from(branches, span, common_type(branches), Units.ALIKE)
    facts = facts._replace(
        is_constant=facts.is_constant and condition.facts.is_constant,
        is_total=facts.is_total and (condition.facts.is_total or condition.facts.is_constant),
    )
    return Applied(
        Choose(partial(shared_size, span=span)),
        [as_test(context, condition), *branches],
        facts,
        span,
    )


def match_text(
    context: Context, nodes: Sequence[Node], values: Sequence[Typed], wanted: Wanted
) -> list[Typed]:
    """Where only one of two values is text, read one of them again as the other's type."""
    matched = list(values)
    for index, (node, value) in enumerate(zip(nodes, values, strict=True)):
        other, leaf = values[1 - index], context.unwrapped(node)
        if not value.is_text or other.is_text:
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
