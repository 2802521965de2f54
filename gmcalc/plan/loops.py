"""Loops: running a plan once for each item of some lists.

The checker treats a list as one item of it, so every operation works on lists without knowing. A
loop then takes the calculations that depend on that item as its body.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import cast

from gmcalc.core import limits
from gmcalc.core.errors import InputError, LimitError, Span
from gmcalc.core.severities import BAD, EMPTY, MISSING, UNANSWERED
from gmcalc.plan.plan import (
    COLUMN,
    Argument,
    Constant,
    Input,
    Item,
    Operation,
    Output,
    Plan,
    Result,
    plan_for_value,
    result_of,
)
from gmcalc.plan.quantities import Quantity
from gmcalc.plan.rewriting import leaves_under, with_replacements
from gmcalc.plan.totals import is_total
from gmcalc.types.type import Type
from gmcalc.values.items import Items

ANY_GAP = frozenset([BAD, MISSING, EMPTY, UNANSWERED])
NO_VALUE = frozenset([MISSING, EMPTY])
# A loop's body has a row for each item, and its groups are the rows that the lists came from.
OUTER_ROW = Input(COLUMN, "", Type())


@dataclass(eq=False)
class Loop(Operation):
    """This gives the list of its body's results, or their total if that is what the body gives.

    Its arguments are the body's inputs: first the lists, and then values that all items share.
    """

    body: Plan
    list_count: int
    # An item may fail with these severities. It is then a gap in the list, or left out of the
    # total. Any other failure is the whole row's.
    tolerated: frozenset[str]
    index: str  # Messages name an item by this, if it is not empty.
    span: Span | None
    known_length: int  # This is 1 if it varies by row.

    def __post_init__(self) -> None:
        operations = [each.operation for each in self.body.calculations()]
        self.is_repeatable = all(each.is_repeatable for each in operations)
        self.inner_loops = [each for each in operations if isinstance(each, Loop)]
        inner_steps = sum(each.known_steps for each in self.inner_loops)
        self.known_steps: int = self.known_length * (len(operations) + inner_steps)
        value = self.body.outputs[0].value
        self.total = value.calculation if isinstance(value, Result) and is_total(value) else None

    def input_examples(self, arguments: Sequence[object]) -> dict[Input, object]:
        lists, shared = arguments[: self.list_count], arguments[self.list_count :]
        items = [each.example if isinstance(each, Items) else each for each in lists]
        return dict(zip(self.body.inputs, [*items, *shared], strict=True))

    def example(self, arguments: Sequence[object], index: int) -> object:
        value = self.body.examples(self.input_examples(arguments))[self.body.outputs[0].value]
        return value if self.total else Items([value])

    def quantity(self, arguments: Sequence[Quantity], index: int) -> Quantity:
        return self.body.quantity_of(
            self.body.outputs[0].value, dict(zip(self.body.inputs, arguments, strict=True))
        )


def too_many_steps(span: Span | None) -> LimitError:
    return LimitError(
        f"this takes more than the limit of {limits.MOST_STEPS:,} steps: shorten its lists", span
    )


def loop_over_items(
    value: Argument, tolerated: frozenset[str], span: Span | None = None, index: Item | None = None
) -> Argument:
    """Return the list of the value for each item. With an `index`, only that varies."""
    if isinstance(value, Item) and tolerated == ANY_GAP:
        return value.source
    key = index.index if index else None
    items = {each: None for each in (index, *value.items) if each and each.index is key}

    def is_shared(argument: Argument) -> bool:
        return items.keys().isdisjoint(argument.items)

    if not all(is_shared(each.source) for each in value.items):
        raise InputError("this term is a list that changes with the index: total that first", span)
    sources: dict[Argument, Argument] = {each: each.source for each in items}
    name = key.name if key else ""
    return loop_over(plan_for_value(value), sources, is_shared, tolerated, name, span)


def loop_over(
    plan: Plan,
    sources: Mapping[Argument, Argument],
    is_shared: Callable[[Result], bool],
    tolerated: frozenset[str],
    index: str = "",
    span: Span | None = None,
) -> Result:
    """Return the loop whose body is the plan, which has one output.

    `sources` maps some of the plan's arguments to the lists that are to supply them. What
    `is_shared`, and any other input, stays outside the loop.
    """
    leaves = leaves_under(plan.roots(), lambda each: each in sources or is_shared(each))
    shared = [each for each in leaves if each not in sources]
    inputs = {each: Input(COLUMN, "", Type()) for each in (*sources, *shared)}
    body = replace(with_replacements(plan, inputs), inputs=list(inputs.values()), group=OUTER_ROW)
    lengths = [each.value.count for each in sources.values() if isinstance(each, Constant)]
    loop = Loop(body, len(sources), tolerated, index, span, max(lengths, default=1))
    if loop.known_steps > limits.MOST_STEPS:
        raise too_many_steps(span)
    return result_of(loop, *sources.values(), *shared)


def with_whole_lists(plan: Plan, has_default: bool) -> Plan:
    """Return the plan with a loop for each output that is calculated from items."""
    tolerated = frozenset([UNANSWERED] if has_default else [])
    outputs = [
        Output(each.field._replace(is_list=True), loop_over_items(each.value, tolerated))
        if each.value.items
        else each
        for each in plan.outputs
    ]
    return replace(plan, outputs=outputs)


def with_totals_in_loops(
    plan: Plan, lists: Mapping[Argument, Argument], is_shared: Callable[[Result], bool]
) -> Plan:
    """Return the plan with each total of its rows as a loop over lists that hold those rows."""
    outer = replace(plan, where=None, until=None)
    loops = {
        each: loop_over(
            replace(plan_for_value(each), where=plan.where, until=plan.until),
            lists,
            is_shared,
            ANY_GAP - {BAD},
        )
        for each in leaves_under(outer.roots(), lambda each: is_shared(each) or is_total(each))
        if isinstance(each, Result) and not is_shared(each)
    }
    return with_replacements(outer, cast(dict[Argument, Argument], loops))


def rows_at_once(plan: Plan, most: int) -> int:
    """Return how many rows a block may have, given that each holds the lists that it makes."""
    operations = [each.operation for each in plan.calculations()]
    items = sum(
        each.known_length for each in operations if isinstance(each, Loop) and not each.total
    )
    return max(min(most, limits.MOST_ITEMS // max(items, 1)), 1)
