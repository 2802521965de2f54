"""The stage for results that depend on their own earlier values. It must go row by row.

It finds only the value of each `prev` in each row. The usual stages then calculate the results
from those, so errors and warnings are found in the usual way.
"""

from collections.abc import Callable, Sequence
from typing import Any

from gmcalc.blocks.block import Block, Key, rows_by_size
from gmcalc.blocks.diagnostic import FROM_EARLIER_ROWS, Diagnostic
from gmcalc.blocks.rowsets import RowSet, in_order
from gmcalc.core.severities import BAD, EMPTY
from gmcalc.engine.one_row import RowProgram
from gmcalc.engine.previous import limit_diagnostics
from gmcalc.engine.stage import Examples, Stage
from gmcalc.plan.plan import Argument, Calculation, Constant, Plan
from gmcalc.values.checks import CheckContext
from gmcalc.values.vec import size_of

OF_ANOTHER_SIZE = "the values that prev builds on are not all of one size"


def split_at_feedback(plan: Plan) -> tuple[list[Calculation], list[Calculation], list[Calculation]]:
    """Split the calculations into those before the feedback, the feedback, and those after it."""
    before, feedback, after = [], [], {}
    for calculation in plan.calculations():
        if calculation in plan.feedback:
            feedback.append(calculation)
        elif any(each in plan.feedback or each in after for each in calculation.earlier()):
            after[calculation] = True
        else:
            before.append(calculation)
    return before, feedback, list(after)


class Recurrence(Stage):
    in_order = True

    def __init__(
        self,
        plan: Plan,
        feedback: Sequence[Calculation],
        after: Sequence[Calculation],
        examples: Examples,
        stages_for: Callable[..., list[Stage]],
    ) -> None:
        results = {calculation: used[0] for calculation, used in plan.calculations().items()}
        needed = {each for calculation in feedback for each in calculation.earlier()}
        for calculation in reversed(after):
            needed.update(calculation.earlier() if calculation in needed else ())
        body = [calculation for calculation in after if calculation in needed]
        self._previous = [results[calculation] for calculation in feedback]
        inside = [*self._previous, *[results[calculation] for calculation in body]]
        wanted = [each for calculation in body for each in calculation.arguments]
        self._inputs: list[Argument] = [
            each for each in dict.fromkeys(wanted) if each not in inside
        ]
        self._sizes = {
            each: size_of(examples(each)) for each in self._inputs if not isinstance(each, Constant)
        }
        self._program = RowProgram(
            [*self._inputs, *self._previous], [results[each] for each in body], examples, stages_for
        )
        self._group = plan.group
        self._memory: dict[Key, Sequence[Any]] = {}
        self._next_state = self._program.getter([each.arguments[0] for each in feedback])

    def apply(self, block: Block) -> Block:
        wrong_size = self._wrong_size_rows(block)
        rows, memory, known = in_order(block.rows & ~wrong_size), self._memory, len(self._memory)
        groups = block.columns[self._group] if self._group and rows else None
        keys = groups.take(rows) if groups else [()] * len(rows)
        outside = [block.column_of(each).take(rows) for each in self._inputs]
        by_row = zip(*outside, strict=True) if outside else [()] * len(rows)
        program, next_state, previous, starts = self._program, self._next_state, [], []
        with CheckContext():
            for row, key, values in zip(rows, keys, by_row, strict=True):
                if (state := memory.get(key)) is None:
                    state = [None] * len(self._previous)
                    starts.append(row)
                previous.append(state)
                program.key = key
                found = next_state(program.complete([*values, *state]))
                memory[key] = list(map(_newer, found, state)) if None in found else found

        columns = {}
        for index, result in enumerate(self._previous):
            column = block.column_with(rows, [state[index] for state in previous])
            empty = Diagnostic(EMPTY, column.absent, (FROM_EARLIER_ROWS,), lambda _: "")
            bad = Diagnostic(BAD, wrong_size, (FROM_EARLIER_ROWS,), lambda _: OF_ANOTHER_SIZE)
            diagnostics = [empty, bad, *limit_diagnostics(groups, starts, known)]
            columns[result] = column.without(wrong_size, diagnostics)
        return block.adding(columns)  # type: ignore[arg-type]

    def _wrong_size_rows(self, block: Block) -> RowSet:
        """Return the rows whose sizes differ from the first rows, since state has one size."""
        wrong_size = 0
        for each, size in self._sizes.items():
            column = block.column_of(each)
            present = block.rows & ~column.absent
            wrong_size |= present & ~rows_by_size(block, [column], present).get((size,), 0)
        return wrong_size


def _newer(value: object, earlier: object) -> object:
    """An empty value leaves the earlier one in memory."""
    return earlier if value is None else value
