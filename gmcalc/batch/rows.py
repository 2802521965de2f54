"""The row lane. It needs only the standard library, and defines what a batch means."""

from __future__ import annotations

from gmcalc.batch.reports import Remark, Report
from gmcalc.batch.sheets import Answer
from gmcalc.core.checks import Ledger
from gmcalc.core.errors import InputError, NoAnswer
from gmcalc.parsing.terms import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from gmcalc.batch.readings import Cells
    from gmcalc.batch.sheets import Sheet
    from gmcalc.batch.sources import Source
    from gmcalc.output.selection import Selection
    from gmcalc.parsing.call import Call

MISSING = "a value is missing, so the result is empty"


class Job:
    """A batch: a call, the source of its rows and the sheet for its answers."""

    def __init__(self, call: Call, source: Source, selection: Selection, sheet: Sheet) -> None:
        self.call = call
        self.source = source
        self.selection = selection
        self.sheet = sheet
        self.printing = call.settings.printing()
        self.rows_numbered = 0

    def run_rows(self, block: Any) -> Report:
        """Answer a block. Blocks must come in order, since rows are numbered and remembered."""
        source, report = self.source, Report()
        for record in source.records(block):
            report.lines += record.lines
            if source.is_blank(record):
                item = self.sheet.blank(record)
            else:
                cells = source.read(record)
                try:
                    previous = source.previous(record, cells.values)
                except InputError as error:
                    report.fatal = Remark(record.line, "", str(error))
                    break
                item = self.answer(record, cells, previous, float(self.rows_numbered), report)
                self.rows_numbered += 1
            if report.fatal:
                break
            if item:
                report.items.append(item)
        return report

    def answer(
        self, record: Any, cells: Cells, previous: Sequence[Any], number: float, report: Report
    ) -> Any:
        """The sheet's item for one row, or None if it is left out or stops the batch."""
        answer = Answer(record, self.source.shown(cells.values))
        fault, ledger = cells.fault, Ledger(self.printing)
        try:
            if not fault and cells.is_complete and all(value is not None for value in previous):
                self._evaluate(answer, Row(cells.values, previous, number), ledger)
            warnings = {kind: ("", message) for kind, message in ledger.warnings.items()}
            if cells.missing is not None:
                warnings = {MISSING: (cells.missing, MISSING), **warnings}
            if warnings and self.call.settings.strict:
                fault = fault or next(iter(warnings.values()))
            if not fault:
                item = self.sheet.item(answer)
                for kind, warning in warnings.items():
                    report.warn(kind, Remark(record.line, *warning))
                return item
        except InputError as error:
            fault = "", str(error)
        return self._bad_row(Answer(record, answer.swept), Remark(record.line, *fault), report)

    def _evaluate(self, answer: Answer, row: Row, ledger: Ledger) -> None:
        try:
            with ledger:
                arguments = self.call.arguments(row)
                answer.size = self.call.formula.size(arguments)
                answer.values = self.selection.evaluate(arguments)
        except NoAnswer as reason:
            answer.reason = str(reason)

    def _bad_row(self, empty: Answer, remark: Remark, report: Report) -> Any:
        on_error = self.call.settings.on_error
        if on_error == "stop":
            report.fatal = remark
            return None
        report.note_bad_row(remark)
        return self.sheet.item(empty) if on_error == "keep" else None
