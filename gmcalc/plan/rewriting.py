"""Making one plan from another."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace

from gmcalc.plan.plan import Argument, Calculation, Input, Plan, Result, calculations_under


def with_replacements(plan: Plan, replacements: Mapping[Argument, Argument]) -> Plan:
    """Return a plan with the same outputs, but with these arguments replaced."""
    found = dict(replacements)
    copies: dict[Calculation, Calculation] = {}

    def changed(argument: Argument) -> Argument:
        if argument not in found and isinstance(argument, Result):
            found[argument] = Result(copies[argument.calculation], argument.index)
        return found.get(argument, argument)

    ends = [end for output in plan.outputs for end in output.ends or ()]
    for calculation in calculations_under([*plan.roots(), *ends], replacements.__contains__):
        copies[calculation] = calculation.with_arguments(changed)
    outputs = [
        each._replace(
            value=changed(each.value),
            ends=each.ends and (changed(each.ends[0]), changed(each.ends[1])),
        )
        for each in plan.outputs
    ]
    return replace(
        plan,
        outputs=outputs,
        keys=[each._replace(value=changed(each.value)) for each in plan.keys],
        where=plan.where and changed(plan.where),
        until=plan.until and changed(plan.until),
        checks=list(map(changed, plan.checks)),
        required=list(map(changed, plan.required)),
    )


def leaves_under(roots: Sequence[Argument], is_leaf: Callable[[Result], bool]) -> list[Argument]:
    """Return the inputs and the leaves that the roots are calculated from."""
    arguments = [each for found in calculations_under(roots, is_leaf) for each in found.arguments]
    return [
        each
        for each in dict.fromkeys([*roots, *arguments])
        if isinstance(each, Input) or (isinstance(each, Result) and is_leaf(each))
    ]


def depends_on(roots: Sequence[Argument], inputs: Collection[Input]) -> bool:
    return any(each in inputs for each in leaves_under(roots, lambda _: False))
