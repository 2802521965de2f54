"""The operations of `--want`."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import Any

from gmcalc.commands.command import Field
from gmcalc.core.errors import InputError, listed
from gmcalc.plan.arithmetic import Apply
from gmcalc.plan.builtins import Whole
from gmcalc.plan.plan import Adjust, Argument, Operation, Plan, Result, result_of
from gmcalc.plan.range_ends import RangeEnds
from gmcalc.types.truths import TruthType
from gmcalc.values.numbers import EPSILON, where
from gmcalc.values.numeral import Numeral, plain
from gmcalc.values.vec import per_component, size_of

NUDGE = 4 * EPSILON  # This exceeds the 2 ulp that `+` and `-` round away.


class Seek(Operation):
    """This finds the unknown. Its arguments are the goal, and then the `trial`'s other inputs.

    The trial's first input is the unknown, and its output is the number that is to reach the goal.
    """

    known_work = 15_000

    def __init__(
        self, trial: Plan, ends: RangeEnds, period: float, unknown: str, wanted: str
    ) -> None:
        """A direction repeats after its `period`, which is 0 for any other number."""
        self.trial = trial
        self.ends, self.start, self.end = ends, ends.start, ends.end
        self.period = period
        self.unknown, self.wanted = unknown, wanted  # These are names, for messages.

    def with_trial(self, trial: Plan) -> Seek:
        return Seek(trial, self.ends, self.period, self.unknown, self.wanted)

    @cached_property
    def nudged_trials(self) -> list[tuple[Plan, Plan]]:
        return _nudged_trials(self.trial)

    def example(self, arguments: Sequence[object], index: int) -> object:
        self.trial.examples(dict(zip(self.trial.inputs, [0.0, *arguments[1:]], strict=True)))
        return 0.0


class WantedPart(Operation):
    """This reduces a field to the one number that is to reach the goal."""

    def __init__(self, field: Field, component: int | None, key: str) -> None:
        self._field, self._component, self._key = field, component, key

    def example(self, arguments: Sequence[object], index: int) -> object:
        size, name, axes = size_of(arguments[0]), self._field.name, self._field.type.axes
        if size and self._component is None:
            parts = listed(f"{name}.{axis}" for axis in axes[:size])
            raise InputError(f"--want needs one number, but {name} has several: say {parts}")
        if self._component is not None and self._component >= size:
            held = f"has {size} components" if size else "is a number"
            raise InputError(f"--want: there is no {self._key}: here {name} {held}")
        return 0.0

    def function_for(
        self, arguments: Sequence[object], indexes: Sequence[int]
    ) -> Callable[..., object]:
        self.example(arguments, 0)
        if isinstance(self._field.type, TruthType):
            return lambda truth: where(truth, 1.0, 0.0)
        component = self._component
        return lambda value: plain(value if component is None else value[component])


def must_be_whole(name: str) -> str:
    return f"--want can't find {name}, which must be whole: sweep it, with --where or --until"


def _nudged_trials(trial: Plan) -> list[tuple[Plan, Plan]]:
    """For each step that rounds, return the trial with that step's result a little up and down."""

    def nudged(factor: float, value: Any) -> Any:
        return per_component(lambda x: x if isinstance(x, Numeral) else x * factor, value)

    def with_nudge(result: Result, factor: float) -> Plan:
        return with_replacements(
            trial, {result: result_of(Adjust(partial(nudged, factor)), result)}
        )

    return [
        (with_nudge(results[0], 1 + NUDGE), with_nudge(results[0], 1 - NUDGE))
        for calculation, results in trial.calculations().items()
        if isinstance(step := calculation.operation, Apply)
        if step.builtin.whole is not Whole.ALWAYS and not step.builtin.is_noiseless
    ]


def with_replacements(plan: Plan, replacements: Mapping[Argument, Argument]) -> Plan:
    """Return a plan with the same outputs, but with these arguments replaced."""
    found = dict(replacements)

    def changed(argument: Argument) -> Argument:
        return found.get(argument, argument)

    copies = {}
    for calculation, results in plan.calculations().items():
        copies[calculation] = calculation.with_arguments(changed)
        for result in results:
            found.setdefault(result, Result(copies[calculation], result.index))
    outputs = [
        each._replace(
            value=changed(each.value),
            ends=each.ends and (changed(each.ends[0]), changed(each.ends[1])),
        )
        for each in plan.outputs
    ]
    feedback = frozenset(copies[each] for each in plan.feedback if each in copies)
    return replace(plan, outputs=outputs, feedback=feedback)
