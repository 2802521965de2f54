"""Checking what makes a list, and what takes an item from one."""

from __future__ import annotations

from collections.abc import Sequence
from copy import copy
from functools import partial
from typing import TypeGuard

from gmcalc.core.errors import InputError, Span
from gmcalc.core.severities import BAD
from gmcalc.language.conditions import common_type
from gmcalc.language.context import Alias, Context, for_arithmetic
from gmcalc.language.leaves import check_variable
from gmcalc.language.syntax import Attribute, Call, Chain, Column, Name, Node, Quoted, Subscript
from gmcalc.language.typed import (
    NUMERIC,
    TEXT,
    Applied,
    Facts,
    ItemOf,
    Looped,
    Typed,
    Variable,
    Wanted,
)
from gmcalc.plan.builtins import OPERATORS, Units
from gmcalc.plan.lists import Lookup, MakeList, MakeRange, Pick, as_key
from gmcalc.plan.loops import ANY_GAP
from gmcalc.plan.plan import Adjust

HOW_TO_TOTAL = "For a total for each item, give the range as an index: sum(n, n=1..LIST)"


def whole_list(value: Typed, span: Span) -> Typed:
    """Return all of a list's items as one value, with a gap for each one that fails."""
    if not value.is_list:
        raise InputError("this needs a list, such as 1..10 or list(2, 5, 9)", span)
    return Looped(value, span, ANY_GAP)


def over_items(value: Typed, name: str, span: Span) -> Typed:
    """Finish a `cumsum` or a `prev`. That of a list goes over its items, in place of the rows."""
    if value.is_list:
        return ItemOf(Looped(value, span, ANY_GAP - {BAD}), value.facts)
    if value.items:
        raise InputError(f"{name} goes over rows or a list, so it can't use an index", span)
    return value


def check_list(context: Context, node: Call, wanted: Wanted) -> Typed:
    if not node.operands:
        raise InputError("a list needs an item; an empty one is 1..0", node.span)
    values = [context.check(each, wanted._replace(takes_blank=False)) for each in node.operands]
    if own_type := wanted.own_type:
        values = [context.converted(value, own_type) for value in values]
    elif any(value.is_text for value in values):
        values = [context.check(each, Wanted(TEXT)) for each in node.operands]
    for operand, value in zip(node.operands, values, strict=True):
        if value.is_list:
            raise InputError("a list can't be an item of a list", operand.span)
        if value.is_text != values[0].is_text:
            raise InputError("a list's items must all be text, or none", operand.span)
    whole = context.applied(
        MakeList(node.span), values, node.span, common_type(values), Units.ALIKE
    )
    return ItemOf(whole, whole.facts)


def check_range(context: Context, node: Chain | Call, wanted: Wanted) -> Typed:
    whole = whole_range(context, node, wanted)
    if whole.is_list:
        raise InputError("a range's ends can't be lists", node.span, HOW_TO_TOTAL)
    return ItemOf(whole, whole.facts)


def is_range(node: Node, context: Context) -> TypeGuard[Chain | Call]:
    if isinstance(node, Call):
        return node.name == "range" and not context.function(node.name)
    return isinstance(node, Chain) and node.operators[0].symbol == ".."


def whole_range(context: Context, node: Chain | Call, wanted: Wanted) -> Typed:
    """Check `A..B`, `range(A, B, n=N)` or `range(A, B, step=S)`."""
    span, options = node.span, node.options if isinstance(node, Call) else ()
    names = [name.text for name, _ in options]
    if len(node.operands) != 2 or names not in ([], ["n"], ["step"]):
        raise InputError("a range is A..B, range(A, B, n=N) or range(A, B, step=S)", span)
    each = for_arithmetic(wanted, OPERATORS["+"])
    operands = [context.number(end, each, span) for end in node.operands]
    facts = context.facts_from(operands, span, NUMERIC, Units.ALIKE)._replace(is_power=False)
    for name, amount in options:
        operands.append(
            context.number(amount, each if name.text == "step" else Wanted(NUMERIC), span)
        )
        facts = facts._replace(is_constant=facts.is_constant and operands[-1].facts.is_constant)
    noisy = [operand.facts.is_noisy for operand in operands]
    return Applied(MakeRange("".join(names), span, context.rules, noisy), operands, facts, span)


def check_subscript(context: Context, node: Subscript, wanted: Wanted) -> Typed:
    span, inside = node.number.span, copy(context)
    inside.roots_are_lists = True
    item = inside.check(node.value, wanted._replace(takes_blank=False))
    if not item.is_list:
        raise InputError("only a list has items; a vector has components, such as v.x", span)
    number = context.number(node.number, Wanted(NUMERIC), span)
    operands = whole_list(item, span), _as_key(number)
    return Applied(Pick(span, context.rules), operands, _chosen_by(item, [number]), span)


def check_lookup(context: Context, node: Call, wanted: Wanted) -> Typed:
    span, (key_node, keys_node, values_node) = node.span, node.operands
    key, keys = context.check(key_node, Wanted()), context.check(keys_node, Wanted())
    if keys.is_text or keys.facts.has_words:
        key, keys = context.check(key_node, Wanted(TEXT)), context.check(keys_node, Wanted(TEXT))
    elif key.is_text and isinstance(key, Variable):  # Each of its words is then a bad row.
        key = context.check(key_node, Wanted(NUMERIC))
    if key.is_text != keys.is_text:
        raise InputError("the key and the keys must both be text, or neither", span)
    item = context.check(values_node, wanted._replace(takes_blank=False))
    operands = (
        whole_list(item, values_node.span),
        whole_list(_as_key(keys), keys_node.span),
        _as_key(key),
    )
    return Applied(Lookup(span, context.rules), operands, _chosen_by(item, [keys, key]), span)


def _as_key(value: Typed) -> Typed:
    if value.is_text:
        return value
    return Applied(
        Adjust(partial(as_key, is_noisy=value.facts.is_noisy)), [value], value.facts, value.span
    )


def _chosen_by(item: Typed, others: Sequence[Typed]) -> Facts:
    is_constant = all(each.facts.is_constant for each in (item, *others))
    return item.facts._replace(is_constant=is_constant, is_total=False)


def check_table_column(context: Context, node: Attribute, wanted: Wanted) -> Typed | None:
    """Check `LOOT.weight` or `table("loot.csv").weight`. Return None for any other attribute."""
    inner, scope = node.value, context.scope
    while isinstance(inner, Name) and isinstance(local := context.locals.get(inner.text), Alias):
        inner, context, scope = local.node, local.context, local.context.scope
    try:
        if isinstance(inner, Call) and inner.name == "table" and not context.function("table"):
            table = scope.open_table(path_in(inner))
        elif isinstance(inner, Name | Column) and inner.text not in (
            *context.locals,
            *context.results,
        ):
            table = inner.text
        else:
            return None
        name = scope.column_of(table, node.name.text)
        symbol = name and scope.symbol(name)
    except InputError as error:
        raise InputError(error.message, node.span, error.hint) from None
    return check_variable(context, name, symbol, wanted, node.span) if name and symbol else None


def path_in(call: Call) -> str:
    match call.operands, call.options:
        case [Quoted(text=path)], []:
            return path
    raise InputError('table takes the name of a file in quotes: table("loot.csv")', call.span)
