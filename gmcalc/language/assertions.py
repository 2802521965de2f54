"""Checking `assert CONDITION`."""

from __future__ import annotations

from copy import copy

from gmcalc.language.conditions import as_test, check_condition
from gmcalc.language.context import Context
from gmcalc.language.syntax import (
    Assertion,
    Chain,
    Comparison,
    Date,
    Group,
    Literal,
    Node,
    Quoted,
    Unary,
)
from gmcalc.language.typed import NUMERIC, Applied, Looped, Typed
from gmcalc.plan.loops import NO_VALUE
from gmcalc.plan.plan import Adjust
from gmcalc.plan.row_operations import Check
from gmcalc.plan.totals import Total


def check_assertion(context: Context, assertion: Assertion) -> Typed:
    span, strict = assertion.value.span, copy(context)
    strict.rules = context.rules._replace(is_check=True)
    condition = as_test(strict, check_condition(strict, assertion.value, span))
    sides = {each.span.text: context.compared[each.span] for each in _sides_in(assertion.value)}
    check = Applied(
        Check(span.text, list(sides)), [condition, *sides.values()], condition.facts, span
    )
    if not check.is_list:
        return check
    # Counting the checks runs each one. The row's own values may be missing too, so it has another.
    count = Applied(Total("count", NUMERIC, False), [check], check.facts, span)
    passed = Applied(
        Adjust(lambda count: count + 1), [Looped(count, span, NO_VALUE)], check.facts, span
    )
    return Applied(Check(span.text, []), [passed], check.facts, span)


def _sides_in(condition: Node) -> list[Node]:
    """Return the sides of the condition's comparisons, except those that show their own value."""
    match condition:
        case Comparison():
            return [each for each in condition.operands if not _is_literal(each)]
        case Group(items=[inner]) | Unary(operand=inner):
            return _sides_in(inner)
        case Chain() if condition.operators[0].symbol in ("and", "or"):
            return [side for operand in condition.operands for side in _sides_in(operand)]
    return []


def _is_literal(node: Node) -> bool:
    return isinstance(node.operand if isinstance(node, Unary) else node, Literal | Quoted | Date)
