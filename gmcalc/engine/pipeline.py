"""The pipeline, which reads a chunk, runs it through the stages, and formats it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, TypeAlias

from gmcalc.blocks.block import Block
from gmcalc.core.settings import Settings
from gmcalc.engine.error_policy import ErrorPolicy
from gmcalc.engine.report import Report
from gmcalc.engine.stage import Stage, through
from gmcalc.engine.stages import stages_for
from gmcalc.engine.totals.groups import KnownTotals
from gmcalc.output.writer import Writer
from gmcalc.plan.plan import Plan
from gmcalc.tables.reader import Reader

# An outcome is a formatted block and the report on its rows.
Outcome: TypeAlias = tuple[Any, Report]


class Pipeline:
    def __init__(
        self, plan: Plan, reader: Reader, writer: Writer, settings: Settings, known: KnownTotals
    ) -> None:
        self._known = known
        self.plan, self.reader, self.writer, self.settings = plan, reader, writer, settings
        self.known_work = sum(each.operation.known_work for each in plan.calculations())
        on_error = settings.on_error if reader.form.is_batch else "stop"
        is_check = settings.quiet and reader.form.is_batch and settings.default is None
        is_check = is_check and not plan.is_summarised
        policy = ErrorPolicy(plan, on_error, settings.strict, writer.refusals, is_check)
        self.stages: list[Stage] = [*stages_for(plan, reader.examples, known), policy]

    def fresh(self) -> Pipeline:
        """Return a copy whose stages have seen no rows."""
        return Pipeline(self.plan, self.reader, self.writer, self.settings, self._known)

    def by_rows(self, chunk: object) -> Outcome:
        return self._through(self.stages, self.reader.read_rows(chunk))

    def held_back(self) -> Iterator[Outcome]:
        """Yield the rows that stages hold back until the input ends."""
        for index, stage in enumerate(self.stages):
            if block := stage.finish():
                yield self._through(self.stages[index + 1 :], block)

    def outcome(self, block: Block) -> Outcome:
        """Return the outcome of a block that has been through every stage."""
        return self.writer.format(block), block.report

    def _through(self, stages: Sequence[Stage], block: Block) -> Outcome:
        return self.outcome(through(stages, block))
