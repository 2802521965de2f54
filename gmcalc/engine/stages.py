"""The stages that work out a plan: one for each calculation, and then its filters."""

from __future__ import annotations

from gmcalc.engine import Examples, Task, examples_of
from gmcalc.engine.calculating import Calculate
from gmcalc.plan import Result

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping, Sequence
    from typing import Any

    from gmcalc.engine import Stage
    from gmcalc.plan import Argument, Calculation, Input, Plan


def stages_for(plan: Plan, inputs_like: Callable[[], Mapping[Input, Any]]) -> list[Stage]:
    """`inputs_like` gives a value like each input's."""
    calculations, examples = plan.calculations(), examples_of(plan, inputs_like)
    stages: list[Stage] = []
    if plan.may_misfit and plan.inputs:
        from gmcalc.engine.sizes import CheckSizes

        stages.append(CheckSizes(plan))
    if plan.feedback.isdisjoint(calculations):
        stages += [_stage(task, plan) for task in _tasks(plan, calculations, examples)]
    else:
        from gmcalc.engine.recurrence import Recurrence, around_feedback

        before, feedback, after = around_feedback(plan)
        tasks = _tasks(plan, {each: calculations[each] for each in (*before, *after)}, examples)
        stages += [_stage(task, plan) for task in tasks[: len(before)]]
        stages.append(Recurrence(plan, feedback, after, examples))
        stages += [_stage(task, plan) for task in tasks[len(before) :]]
    if plan.conditions():
        from gmcalc.engine.filters import filter_stages

        stages += filter_stages(plan)
    return stages


def _tasks(
    plan: Plan, results: Mapping[Calculation, Sequence[Result]], examples: Examples
) -> list[Task]:
    """One for each of these calculations, in their order."""
    tasks = []
    needed_later: set[Argument] = {*plan.checked_values()}
    for position, calculation in reversed(list(enumerate(results))):
        spent = {each for each in calculation.arguments if isinstance(each, Result)} - needed_later
        needed_later |= spent
        tasks.append(Task(calculation, results[calculation], position, spent, examples, stages_for))
    return tasks[::-1]


def _stage(task: Task, plan: Plan) -> Stage:
    if not (name := task.operation.stage):
        return Calculate(task)
    stage: Stage = __import__(f"gmcalc.engine.{name}", fromlist=["new_stage"]).new_stage(task, plan)
    return stage
