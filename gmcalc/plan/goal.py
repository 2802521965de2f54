"""The operations of `--want`."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from gmcalc.commands.command import Field
from gmcalc.core.errors import InputError, listed
from gmcalc.plan.arithmetic import Apply
from gmcalc.plan.builtins import Whole
from gmcalc.plan.loops import Loop
from gmcalc.plan.plan import Adjust, Operation, Plan, result_of
from gmcalc.plan.range_ends import RangeEnds
from gmcalc.plan.rewriting import with_replacements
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
    return list(zip(_nudged(trial, 1 + NUDGE), _nudged(trial, 1 - NUDGE), strict=True))


def _nudged(plan: Plan, factor: float) -> Iterator[Plan]:
    def scaled(value: Any) -> Any:
        return per_component(lambda x: x if isinstance(x, Numeral) else x * factor, value)

    for calculation, (result, *_) in plan.calculations().items():
        match step := calculation.operation:
            case Apply(builtin=builtin):
                if builtin.whole is not Whole.ALWAYS and not builtin.is_noiseless:
                    yield with_replacements(plan, {result: result_of(Adjust(scaled), result)})
            case Loop():
                for body in _nudged(step.body, factor):
                    loop = result_of(replace(step, body=body), *calculation.arguments)
                    yield with_replacements(plan, {result: loop})
