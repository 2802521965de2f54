"""The stages that work out a plan: one for each calculation, and then its filters."""

from collections.abc import Callable, Mapping, Sequence

from gmcalc.engine.calculating import Calculate
from gmcalc.engine.filters import CheckSizes, filter_stages
from gmcalc.engine.numbering import NumberRows
from gmcalc.engine.previous import ShiftRows
from gmcalc.engine.recurrence import Recurrence, split_at_feedback
from gmcalc.engine.running_totals import CumulativeSum
from gmcalc.engine.seeking.stage import GoalSeek
from gmcalc.engine.selecting import ChooseRows, Fill
from gmcalc.engine.stage import Examples, Stage, Task, examples_of
from gmcalc.plan.goal import Seek
from gmcalc.plan.operations import RowNumber
from gmcalc.plan.plan import Argument, Calculation, Input, Plan, Result
from gmcalc.plan.row_operations import Choose, FillGaps, Previous, RunningTotal


def stages_for(plan: Plan, inputs_like: Callable[[], Mapping[Input, object]]) -> list[Stage]:
    """Return the plan's stages. `inputs_like` returns a sample value for each input."""
    calculations, examples = plan.calculations(), examples_of(plan, inputs_like)
    stages: list[Stage] = []
    if plan.may_misfit and plan.inputs:
        stages.append(CheckSizes(plan))
    if plan.feedback.isdisjoint(calculations):
        stages += [_stage(task, plan) for task in _tasks(plan, calculations, examples)]
    else:
        before, feedback, after = split_at_feedback(plan)
        tasks = _tasks(plan, {each: calculations[each] for each in (*before, *after)}, examples)
        stages += [_stage(task, plan) for task in tasks[: len(before)]]
        stages.append(Recurrence(plan, feedback, after, examples))
        stages += [_stage(task, plan) for task in tasks[len(before) :]]
    if plan.conditions():
        stages += filter_stages(plan)
    return stages


def _tasks(
    plan: Plan, results: Mapping[Calculation, Sequence[Result]], examples: Examples
) -> list[Task]:
    """Return a task for each of these calculations, in order."""
    tasks = []
    needed_later: set[Argument] = {*plan.checked_values()}
    for position, calculation in reversed(list(enumerate(results))):
        spent = {each for each in calculation.arguments if isinstance(each, Result)} - needed_later
        needed_later |= spent
        tasks.append(Task(calculation, results[calculation], position, spent, examples, stages_for))
    return tasks[::-1]


def _stage(task: Task, plan: Plan) -> Stage:
    match task.operation:
        case Choose():
            return ChooseRows(task)
        case FillGaps():
            return Fill(task)
        case Previous():
            return ShiftRows(task, plan)
        case RowNumber():
            return NumberRows(task)
        case RunningTotal():
            return CumulativeSum(task, plan)
        case Seek():
            return Calculate(task.with_operation(GoalSeek(task)))
    return Calculate(task)
