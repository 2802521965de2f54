"""The stages that work out a plan: one for each calculation, and then its filters."""

from collections.abc import Callable, Mapping, Sequence

from gmcalc.blocks.block import Block
from gmcalc.engine.asserting import Assert
from gmcalc.engine.calculating import Calculate
from gmcalc.engine.filters import CheckSizes, filter_stages
from gmcalc.engine.lists.gathering import Gather
from gmcalc.engine.lists.looping import RunLoop
from gmcalc.engine.numbering import NumberRows
from gmcalc.engine.previous import ShiftRows
from gmcalc.engine.recurrence import Recurrence, split_at_feedback
from gmcalc.engine.regrouping import Regroup
from gmcalc.engine.running_totals import CumulativeSum
from gmcalc.engine.seeking.stage import GoalSeek
from gmcalc.engine.selecting import ChooseRows, Fill
from gmcalc.engine.stage import Examples, Stage, Task, examples_of, through
from gmcalc.engine.totals.group_values import GroupValues
from gmcalc.engine.totals.groups import KnownTotals
from gmcalc.plan.goal import Seek
from gmcalc.plan.lists import MakeList
from gmcalc.plan.loops import Loop
from gmcalc.plan.operations import RowNumber
from gmcalc.plan.plan import (
    Argument,
    Calculation,
    Constant,
    Input,
    Plan,
    Result,
    calculations_under,
    plan_for_value,
)
from gmcalc.plan.row_operations import Check, Choose, FillGaps, Previous, RunningTotal
from gmcalc.plan.totals import Total


def stages_for(
    plan: Plan, inputs_like: Callable[[], Mapping[Input, object]], known: KnownTotals | None = None
) -> list[Stage]:
    """Return the plan's stages.

    `inputs_like` returns a sample value for each input, and `known` has all the plan's totals.
    """
    calculations, examples = plan.calculations(), examples_of(plan, inputs_like)
    known = known or {}
    stages: list[Stage] = []
    if plan.may_misfit and plan.inputs:
        stages.append(CheckSizes(plan))
    before, feedback, after = split_at_feedback(plan)
    tasks = _tasks(plan, {each: calculations[each] for each in (*before, *after)}, examples)
    own = [_stage(task, plan, known) for task in tasks]
    if feedback:
        own.insert(len(before), Recurrence(plan, feedback, after, examples, stages_for))
    if plan.group and plan.keys and plan.is_grouped():
        for_keys = calculations_under([each.value for each in plan.keys])
        own.insert(len(for_keys), Regroup(plan.group, plan.keys))
    stages += own
    if plan.conditions():
        stages += filter_stages(plan)
    return stages


def calculated_now(value: Argument) -> Argument:
    """Return a value that needs no rows as a constant, unless it has an error or a warning.

    Those are left to the run, since they matter only in the rows that use the value.
    """
    plan = plan_for_value(value)
    plan.examples({})
    column = through(stages_for(plan, dict), Block(1, {})).column_of(value)
    return value if column.diagnostics_in(1) else Constant(column.values[0], is_computed=True)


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


def _stage(task: Task, plan: Plan, known: KnownTotals) -> Stage:
    match task.operation:
        case Check():
            return Assert(task)
        case Loop():
            return RunLoop(task)
        case MakeList():
            return Gather(task)
        case Total():
            return GroupValues(task, plan.group, known[task.results[0].calculation])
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
