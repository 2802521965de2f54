"""Checking a total, such as `sum(@weight)`, `mean(XP)` or `sum(2^n, n=1..9)`."""

from __future__ import annotations

from copy import copy

from gmcalc.core.errors import InputError, Span
from gmcalc.core.severities import UNANSWERED
from gmcalc.language.context import Context, for_arithmetic
from gmcalc.language.lists import is_range, whole_list, whole_range
from gmcalc.language.syntax import Call, Name, Node
from gmcalc.language.typed import (
    HOW_MANY,
    INSTANT,
    NUMERIC,
    TEXT,
    UNKNOWN,
    VERDICT,
    Applied,
    Facts,
    ItemOf,
    Known,
    Looped,
    Typed,
    Variable,
    Wanted,
)
from gmcalc.plan.arithmetic import points_of, with_points
from gmcalc.plan.builtins import OPERATORS
from gmcalc.plan.loops import NO_VALUE
from gmcalc.plan.plan import Adjust, Constant, Index
from gmcalc.plan.totals import (
    COUNTS,
    OF_ANYTHING,
    STAY_WHOLE,
    Term,
    Total,
    is_statistic,
    why_no_total,
)
from gmcalc.types.annotations import TRUTH
from gmcalc.types.numerals import CIRCLE_CONSTANTS


def statistic_of(node: Call) -> str:
    """Return the statistic that the call asks for, if any. `min(a, b)` is the command."""
    name = node.name.replace("_", ".")
    is_command = name in ("min", "max") and len(node.operands) != 1 and not node.options
    return name if is_statistic(name) and not is_command else ""


def check_total(context: Context, node: Call, wanted: Wanted) -> Typed:
    span, statistic = node.span, statistic_of(node)
    if len(node.operands) != 1:
        message = f"{node.name} takes one operand; for several, write {node.name}(list(a, b, c))"
        raise InputError(message, span)
    if len(node.options) > 1:
        message = "a total has one index; for two, write sum(sum(i * j, j=1..3), i=1..4)"
        raise InputError(message, node.options[1][0].span)
    inside, index = copy(context), None
    inside.roots_are_lists = not node.options
    for name, values in node.options:
        index = _check_index(context, name, values)
        inside.locals, inside.indexes = (
            {**context.locals, name.text: index},
            (*context.indexes, index),
        )
    term = _check_term(inside, node.operands[0], statistic, wanted)
    for name, _ in node.options:
        is_used = any(index and item.index is index.index for item in term.items)
        if context.is_defined(name.text) and not is_used:
            raise InputError(
                f"{name.text} is the index of this total alone, so other values don't follow it. "
                "Rename it, or total a function of it",
                name.span,
            )
    if not index and not term.is_list:
        _require_rows(node, term)
    total = _total(statistic, term, index, span)
    if not context.rules.keeps_points or term.is_text or statistic not in (*STAY_WHOLE, *COUNTS):
        return total
    # The total is whole if all of its terms are, so their points are added up too.
    points: Typed = Known(Constant(0.0))
    if statistic not in COUNTS:
        points = _total("sum", Applied(Adjust(points_of), [term], term.facts, span), index, span)
    return Applied(Adjust(with_points), [total, points], total.facts, span)


def _check_index(context: Context, name: Name, values: Node) -> Typed:
    if name.text.lower() in CIRCLE_CONSTANTS:
        raise InputError(f"{name.text} already has a value", name.span)
    inside, values = copy(context), context.unwrapped(values)
    inside.roots_are_lists = True
    if is_range(values, context):  # Its ends may be lists, which give a total for each item.
        whole = whole_range(context, values, Wanted())
    else:
        whole = whole_list(inside.check(values, Wanted()), values.span)
    return ItemOf(whole, whole.facts, Index(name.text))


def _check_term(context: Context, node: Node, statistic: str, wanted: Wanted) -> Typed:
    is_of_anything = statistic in COUNTS or (statistic in OF_ANYTHING and not wanted.type)
    term = context.check(
        node, Wanted() if is_of_anything else for_arithmetic(wanted, OPERATORS["+"])
    )
    if statistic in COUNTS and isinstance(term, Variable) and term.facts.has_words:
        term = context.check(node, Wanted(TEXT))  # Names such as 1337 may stand among the others.
    if reason := why_no_total(statistic, term.type):
        raise InputError(f"this {reason}", node.span)
    if statistic == "count" and term.type is TRUTH and isinstance(term, Applied):
        message = "count would count the false ones too: for the number that are true, write sum"
        raise InputError(message, node.span)
    return term


def _require_rows(node: Call, term: Typed) -> None:
    """Raise if a total over the rows is unlikely to be what was meant."""
    name, span = node.name, node.span
    if term.items:
        raise InputError(f"this {name} goes over the rows, so it can't use another's index", span)
    if term.facts.is_total:
        raise InputError("this is a total already, so it is the same in all of its rows", span)


def _total(statistic: str, term: Typed, index: Typed | None, span: Span) -> Typed:
    is_over_rows = not index and not term.is_list
    facts = term.facts._replace(
        is_constant=not is_over_rows
        and all(each.facts.is_constant for each in (term, index or term)),
        is_total=is_over_rows,
        has_roots=False,
        has_words=False,
    )
    if statistic in COUNTS:
        facts = Facts(HOW_MANY, is_constant=facts.is_constant, is_total=is_over_rows)
    elif statistic not in ("first", "last"):
        is_an_item = statistic in ("min", "max")
        is_instant = term.type in (INSTANT, UNKNOWN) and statistic not in ("sum", "stddev")
        is_whole = statistic in STAY_WHOLE and term.type in (TRUTH, VERDICT, HOW_MANY)
        facts = facts._replace(
            type=term.type if is_instant else HOW_MANY if is_whole else NUMERIC,
            is_noisy=facts.is_noisy or not is_an_item,
            may_be_whole=facts.may_be_whole and statistic in STAY_WHOLE,
            is_power=facts.is_power and is_an_item,
        )
    # There is a term for each value of the index, even if it does not use that.
    each = Applied(
        Term(span, term.facts.is_constant and is_over_rows), [term, index or term], term.facts, span
    )
    total = Applied(Total(statistic, term.type, term.facts.is_noisy), [each], facts, span)
    if is_over_rows:
        return total
    return Looped(total, span, NO_VALUE | {UNANSWERED} if statistic in COUNTS else NO_VALUE, index)
