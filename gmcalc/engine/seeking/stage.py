"""The stage of `--want`: a calculation like any other, whose function is a search."""

from collections.abc import Callable, Sequence
from typing import Any

from gmcalc.engine.seeking.answers import Noise, answers_among
from gmcalc.engine.seeking.row_trials import RowTrials
from gmcalc.engine.seeking.search import Search, takes_only_whole
from gmcalc.engine.seeking.trials import Trials
from gmcalc.engine.stage import Task
from gmcalc.plan.goal import Seek, must_be_whole
from gmcalc.plan.plan import Operation
from gmcalc.values.checks import no_answer_if, require, warn_if
from gmcalc.values.items import Items
from gmcalc.values.nesting import leaves
from gmcalc.values.numbers import Number, equal, invert, numpy_of

SEVERAL = "{} gives this {} at {} too; the answer is the one nearest the start of its range"


class GoalSeek(Operation):
    def __init__(self, task: Task) -> None:
        assert isinstance(task.operation, Seek)
        self._task, self._seek = task, task.operation

    def function_for(
        self, arguments: Sequence[object], indexes: Sequence[int]
    ) -> Callable[..., object]:
        self._seek.example(arguments, 0)
        return self._answer

    def _answer(self, goal: Number, *others: Any) -> Number:
        seek, trials = self._seek, self._trials(self._seek, goal, others)
        answers = answers_among(trials, Search(trials).roots())
        nudged = [
            (
                self._trials(seek.with_trial(up), goal, others),
                self._trials(seek.with_trial(down), goal, others),
            )
            for up, down in (seek.nudged_trials if answers else ())
        ]
        if nudged:
            noise, trials.has_reached_goal = Noise(trials, nudged), True
            answers = [
                real
                for each in answers
                for real in trials.only(each, invert(noise.explains(*each)))
            ]
        nearest, has_others, named = trials.nearest(answers)
        require(invert(takes_only_whole(trials)), must_be_whole(seek.unknown))
        no_answer_if(invert(equal(nearest, nearest)), "{}", trials.shortfall())
        warn_if(has_others, SEVERAL, seek.unknown, seek.wanted, named)
        return nearest

    def _trials(self, seek: Seek, goal: Number, others: Sequence[Any]) -> Trials:
        if not numpy_of(*[each for each in leaves((goal, *others)) if not isinstance(each, Items)]):
            return RowTrials(seek, goal, others, self._task.stages_for)
        from gmcalc.fast.trials import ColumnTrials

        return ColumnTrials(seek, goal, others, self._task.stages_for)
