"""The stage of a loop. It runs the body's stages on a block that has a row for each item."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from gmcalc.blocks.block import Block
from gmcalc.blocks.column import Column, absent_from, diagnostics_on
from gmcalc.blocks.diagnostic import Diagnostic
from gmcalc.blocks.rowsets import in_order, set_of, union
from gmcalc.core import limits
from gmcalc.core.errors import LimitError, listed
from gmcalc.core.severities import BAD, WARNING
from gmcalc.engine.arrays import array_columns
from gmcalc.engine.error_policy import settled_columns
from gmcalc.engine.lists.item_rows import ItemRows, repeats_of
from gmcalc.engine.lists.outcome import LoopOutcome
from gmcalc.engine.stage import Stage, Task, through
from gmcalc.engine.totals.groups import ByGroup, KnownTotals
from gmcalc.engine.totals.passes import passes_of
from gmcalc.plan.loops import Loop, rows_at_once, too_many_steps
from gmcalc.plan.plan import Calculation, Plan
from gmcalc.values.items import Items


class RunLoop(Stage):
    def __init__(self, task: Task) -> None:
        assert isinstance(task.operation, Loop)
        self._task, self._loop = task, task.operation
        self._passes = passes_of(self._loop.body)
        self._examples = self._loop.input_examples(task.argument_examples())
        self._steps_per_item = len(self._loop.body.calculations())
        self._work = 0

    def apply(self, block: Block) -> Block:
        columns = list(map(block.column_of, self._task.arguments))
        sources, shared = columns[: self._loop.list_count], columns[self._loop.list_count :]
        rows = in_order(block.rows & ~absent_from(sources))
        lists = dict(
            zip(rows, zip(*[each.take(rows) for each in sources], strict=True), strict=True)
        )
        diagnostics = [*diagnostics_on(sources), *self._drop_misfits(lists)]
        self._require_limits(block, lists)
        values: dict[int, object] = {}
        for batch in self._batches(lists):
            self._try_last_item(block, batch, shared)
            items = ItemRows(batch)
            inner = items.block(self._loop, block, shared, self._column_class(block, items))
            outcome = LoopOutcome(self._task, self._loop, items)
            values |= (
                self._totals(inner, outcome) if self._loop.total else self._lists(inner, outcome)
            )
            diagnostics += outcome.diagnostics()
        failed = union(each.rows for each in diagnostics if each.severity != WARNING)
        column = block.column_with_gaps(list(values), list(values.values()))
        diagnostics += column.diagnostics_in(~failed)
        return self._task.done(block, [column.without(failed | absent_from(sources), diagnostics)])

    def _drop_misfits(self, lists: dict[int, tuple[Items, ...]]) -> list[Diagnostic]:
        """Remove the rows whose lists differ in length, and return their error."""
        lengths = {row: [items.count for items in each] for row, each in lists.items()}
        misfits = {row: each for row, each in lengths.items() if min(each) < max(each)}
        for row in misfits:
            del lists[row]

        def message_at(row: int) -> str:
            counts = listed(dict.fromkeys(misfits[row]), "and")
            return f"lists of {counts} items don't mix{self._loop.span or ''}"

        return [self._task.diagnostic(BAD, set_of(misfits), 0, message_at)] if misfits else []

    def _require_limits(self, block: Block, lists: Mapping[int, Sequence[Items]]) -> None:
        most = max(
            (repeats_of(block, row, each[0].count) for row, each in lists.items()), default=0
        )
        if most * self._steps_per_item > limits.MOST_STEPS:
            raise too_many_steps(self._loop.span)
        held = 0 if self._loop.total else sum(each[0].count for each in lists.values())
        if held > limits.MOST_HELD_ITEMS:
            raise LimitError(
                f"the lists of {len(lists):,} rows have more than the limit of "
                f"{limits.MOST_HELD_ITEMS:,} items in all",
                self._loop.span,
            )

    def _try_last_item(
        self, block: Block, batch: Mapping[int, Sequence[Items]], shared: Sequence[Column]
    ) -> None:
        """An inner loop may be far past the limit, which one item shows as well as a million."""
        row, lists = next(iter(batch.items()))
        if self._loop.inner_loops and lists[0].count > limits.CHUNK_ROWS:
            items = ItemRows({row: [Items([each.values[-1]]) for each in lists]})
            inner = items.block(self._loop, block, shared, None)
            inner.repeats = [repeats_of(block, row, lists[0].count)]
            outcome = LoopOutcome(self._task, self._loop, items)
            (self._totals if self._loop.total else self._lists)(inner, outcome)

    def _batches(
        self, lists: Mapping[int, Sequence[Items]]
    ) -> Iterator[dict[int, Sequence[Items]]]:
        """Yield a few rows' lists at a time, so that memory stays flat. No list is split."""
        room = rows_at_once(self._loop.body, limits.CHUNK_ROWS)
        batch: dict[int, Sequence[Items]] = {}
        count = 0
        for row, each in lists.items():
            if batch and count + each[0].count > room:
                yield batch
                batch, count = {}, 0
            batch[row] = each
            count += each[0].count
        if batch:
            yield batch

    def _column_class(self, block: Block, items: ItemRows) -> type[Column] | None:
        """Choose the body's lane. A choice such as `cubic-in` must not come in an array."""
        count = len(items.owners)
        self._work += count * self._steps_per_item * limits.LEAST_ROW_WORK
        has_text = any(isinstance(each, str) for each in self._examples.values())
        if count < max(limits.FEW_ROWS, 1) or has_text:
            return None
        is_worthwhile = self._work >= limits.COLUMN_LANE_WORK
        return block.new_column or (array_columns() if is_worthwhile else None)

    def _run(self, plan: Plan, inner: Block, known: KnownTotals) -> Block:
        # The stages are new each time, since `prev` and `cumsum` start afresh.
        return through(self._task.stages_for(plan, lambda: self._examples, known), inner)

    def _lists(self, inner: Block, outcome: LoopOutcome) -> dict[int, object]:
        body = self._loop.body
        done = self._run(body, inner, self._known(inner, outcome))
        return outcome.lists(done.columns[body.outputs[0].value], inner.rows)

    def _totals(self, inner: Block, outcome: LoopOutcome) -> dict[int, object]:
        assert self._loop.total
        totals = self._known(inner, outcome)[self._loop.total]
        return {row: totals[key] for row, key in outcome.items.keys.items()}

    def _known(self, inner: Block, outcome: LoopOutcome) -> KnownTotals:
        known: dict[Calculation, ByGroup] = {}
        for each in self._passes:
            done, totals = (
                self._run(each.plan, inner, known),
                each.new_totals(lambda: self._examples),
            )
            totals.add(done)
            known |= totals.known()
            for column in settled_columns(each.plan, done).values():
                outcome.note(column)
        return known
