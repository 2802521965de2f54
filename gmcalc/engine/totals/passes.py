"""The passes over the rows that work out a plan's totals."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from gmcalc.blocks.block import Block
from gmcalc.core.errors import InputError
from gmcalc.engine.stage import examples_of
from gmcalc.engine.totals.groups import GroupTotals
from gmcalc.output.writer import Printout, Writer
from gmcalc.plan.plan import Argument, Calculation, Input, Plan
from gmcalc.plan.totals import totals_under

OWN_TOTAL = "a total can't depend on itself, even through prev"


class Pass(NamedTuple):
    plan: Plan  # It has all that can be calculated from the totals of the earlier passes.
    totals: Sequence[Calculation]
    sees_all_rows: bool  # Its totals are needed by --where or --until, so those don't apply yet.

    def new_totals(self, inputs_like: Callable[[], Mapping[Input, object]]) -> GroupTotals:
        return GroupTotals(self.totals, self.plan.group, examples_of(self.plan, inputs_like))


def passes_of(plan: Plan) -> list[Pass]:
    """Return the passes in order. A total that needs another total comes in a later one."""
    totals, for_conditions = totals_under(plan.roots()), totals_under(plan.conditions())
    unknown, passes = set(totals), []
    plan = replace(plan, is_totalled=True)

    def is_ready(value: Argument) -> bool:
        return unknown.isdisjoint(totals_under([value]))

    while unknown:
        is_early = not unknown.isdisjoint(for_conditions)
        candidates = for_conditions if is_early else totals
        ready = [each for each in candidates if is_ready(each.arguments[0])]
        if unknown.isdisjoint(ready):
            raise InputError(OWN_TOTAL)
        # A row that is bad for any result is left out of the totals, as it is out of the output.
        part = replace(
            plan,
            outputs=[each for each in plan.outputs if is_ready(each.value)],
            checks=list(filter(is_ready, plan.checks)),
            required=[*filter(is_ready, plan.required), *[each.arguments[0] for each in ready]],
        )
        if is_early:
            arguments = [each.arguments[0] for each in ready]
            part = replace(plan, outputs=[], checks=[], required=arguments, where=None, until=None)
        passes.append(Pass(part, [each for each in ready if each in unknown], is_early))
        unknown.difference_update(ready)
    return passes


class TotalsWriter(Writer):
    """This takes the place of the writer, and adds each block to the totals."""

    streams = False
    takes_any_row = True
    formats_rows = False

    def __init__(self, printout: Printout, totals: GroupTotals) -> None:
        super().__init__(printout)
        self._totals = totals

    def write(self, formatted: Block) -> None:
        self._totals.add(formatted)
