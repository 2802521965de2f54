"""What the items of a loop mean for their rows."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial

from gmcalc.blocks.column import Column
from gmcalc.blocks.diagnostic import Diagnostic
from gmcalc.blocks.rowsets import RowSet, in_order, set_of
from gmcalc.core.severities import BAD, FATAL, MISSING, UNANSWERED, WARNING
from gmcalc.engine.lists.item_rows import ItemRows, SharedCause
from gmcalc.engine.previous import PASSED_OVER
from gmcalc.engine.stage import Task
from gmcalc.plan.loops import NO_VALUE, Loop
from gmcalc.values.items import Gap, Items


class LoopOutcome:
    """This turns the diagnostics of some items into gaps, or into those of the items' rows."""

    def __init__(self, task: Task, loop: Loop, items: ItemRows) -> None:
        self._task, self._loop, self.items = task, loop, items
        self._diagnostics: list[Diagnostic] = []
        self._gaps: dict[int, Gap] = {}
        # Each row's failure is that of its first item with an error, or else with no value.
        self._failures: dict[int, tuple[bool, int, Diagnostic]] = {}

    def note(self, column: Column) -> None:
        for each in column.diagnostics:
            firsts, severity = self.items.firsts(each.rows), self._severity_of(each)
            if isinstance(cause := each.message_at, SharedCause):
                self._diagnostics.append(cause.diagnostic._replace(rows=set_of(firsts)))
            elif severity == WARNING:
                self._diagnostics.append(self._of_rows(each, WARNING, firsts))
            elif severity not in self._loop.tolerated:
                for row, item in firsts.items():
                    failure = severity not in (FATAL, BAD), item, each
                    if row not in self._failures or failure[:2] < self._failures[row][:2]:
                        self._failures[row] = failure
            elif not self._loop.total:
                for item in in_order(each.rows):
                    self._gaps[item] = Gap(severity, partial(each.message_at, item), each.heading)
            elif severity == MISSING:
                self._diagnostics.append(self._of_rows(_passed_over(each), WARNING, firsts))

    def _severity_of(self, diagnostic: Diagnostic) -> str:
        """A printed list can't have a hole, and only a cell of its own row excuses it."""
        is_printed = not self._loop.total and MISSING not in self._loop.tolerated
        is_hole = diagnostic.severity in NO_VALUE and not diagnostic.heading
        return UNANSWERED if is_printed and is_hole else diagnostic.severity

    def _of_rows(
        self, diagnostic: Diagnostic, severity: str, firsts: Mapping[int, int]
    ) -> Diagnostic:
        def message_at(row: int) -> str:
            name = self.items.name_of(firsts[row], self._loop.index)
            return f"{name}: {diagnostic.message_at(firsts[row]) or 'there is no value'}"

        step = 0 if severity == WARNING else 1
        made = self._task.diagnostic(severity, set_of(firsts), step, message_at, diagnostic.topic)
        return made._replace(heading=diagnostic.heading)

    def diagnostics(self) -> list[Diagnostic]:
        by_cause: dict[Diagnostic, dict[int, int]] = {}
        for row, (_, item, cause) in self._failures.items():
            by_cause.setdefault(cause, {})[row] = item
        failures = [
            self._of_rows(cause, self._severity_of(cause), firsts)
            for cause, firsts in by_cause.items()
        ]
        return [*self._diagnostics, *failures]

    def lists(self, column: Column, rows: RowSet) -> dict[int, object]:
        """Return the list of each outer row, given the body's result."""
        self.note(column.settled(rows))
        items, values = self.items, column.take(in_order(rows))
        gaps: dict[int, dict[int, Gap]] = {}
        for item, gap in self._gaps.items():
            row = items.owners[item]
            gaps.setdefault(row, {})[item - items.starts[row]] = gap
        return {
            row: Items(values[start : start + items.lengths[row]], gaps.get(row))
            for row, start in items.starts.items()
        }


def _passed_over(missing: Diagnostic) -> Diagnostic:
    def message_at(item: int) -> str:
        return (
            PASSED_OVER if missing.heading else f"{missing.message_at(item)}, so it is passed over"
        )

    return missing._replace(topic=PASSED_OVER, message_at=message_at)
