"""The last stage, which applies `--on-error` and `--strict` to the diagnostics."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace

from gmcalc.blocks.block import Block
from gmcalc.blocks.column import Column
from gmcalc.blocks.diagnostic import Diagnostic
from gmcalc.blocks.rowsets import RowSet, first_of, has_row, in_order, rows_before, union
from gmcalc.core.errors import InputError
from gmcalc.core.settings import Settings
from gmcalc.core.severities import BAD, EMPTY, FATAL, MISSING, UNANSWERED, WARNING
from gmcalc.engine.asserting import FAILED_CHECK
from gmcalc.engine.previous import AFTER_GAP, PASSED_OVER
from gmcalc.engine.report import (
    BAD_ROWS_SHOWN,
    Finding,
    Report,
    bad_rows_message,
    batch_warnings,
    worth_telling,
)
from gmcalc.engine.stage import Stage
from gmcalc.plan.plan import Argument, Plan
from gmcalc.plan.totals import totals_under
from gmcalc.tables.reader import Reader
from gmcalc.types.truths import TruthType
from gmcalc.types.type import Meaning
from gmcalc.values.checks import RECURRING


def _apply_policy(
    block: Block,
    report: Report,
    errors: Sequence[Diagnostic],
    warnings: Sequence[Diagnostic],
    values: Sequence[Argument],
    on_error: str,
) -> Block:
    """Report the block's bad rows, and return it with them dropped or their `values` emptied."""
    ending = [each for each in errors if each.severity == FATAL or on_error == "stop"]
    seen = block.rows | block.left_out
    if ending_rows := seen & union(diagnostic.rows for diagnostic in ending):
        end = first_of(ending_rows)
        report.fatal = _finding(block, ending, end)
        kept = rows_before(end)
        block = replace(
            block, rows=block.rows & kept, blank=block.blank & kept, left_out=block.left_out & kept
        )
    bad = (block.rows | block.left_out) & union(diagnostic.rows for diagnostic in errors)
    _record_bad_rows(report, block, errors, bad)
    _record_warnings(report, block, warnings, (block.rows | block.left_out) & ~bad)
    _record_warnings(report, block, block.blank_warnings, block.blank)
    if bad and on_error == "skip":
        block = replace(block, rows=block.rows & ~bad)
    elif bad:
        block = block.adding({each: _emptied(block.columns[each], bad) for each in values})
    return block


def messages_of(total: Report, reader: Reader, settings: Settings) -> list[str]:
    """Return the warnings of a whole run. Under --strict, raise the first instead."""
    reported = worth_telling(total.warnings)
    messages = [finding.message for finding in reported]
    if reader.form.is_batch:
        messages = list(batch_warnings(reported, reader.place))
        if count := total.bad_count:
            messages.append(
                bad_rows_message(total.bad_rows, count, reader.place, settings.on_error)
            )
    if settings.strict and reported:  # Only RECURRING warnings have not made a bad row already.
        raise InputError(messages[0])
    return messages


def _emptied(column: Column, rows: RowSet) -> Column:
    return column.without(rows, column.diagnostics_in(~rows))


def _record_bad_rows(
    report: Report, block: Block, errors: Sequence[Diagnostic], rows: RowSet
) -> None:
    report.bad_count = rows.bit_count()
    while rows and len(report.bad_rows) < BAD_ROWS_SHOWN:
        row = first_of(rows)
        report.bad_rows.append(_finding(block, errors, row))
        rows &= ~rows_before(row + 1)


def _record_warnings(
    report: Report, block: Block, warnings: Sequence[Diagnostic], rows: RowSet
) -> None:
    for topic in dict.fromkeys(diagnostic.topic for diagnostic in warnings):
        alike = [diagnostic for diagnostic in warnings if diagnostic.topic == topic]
        if warned := rows & union(diagnostic.rows for diagnostic in alike):
            report.warnings[topic] = _finding(block, alike, first_of(warned), warned.bit_count())


def _finding(block: Block, diagnostics: Sequence[Diagnostic], row: int, count: int = 1) -> Finding:
    diagnostic = next(diagnostic for diagnostic in diagnostics if has_row(diagnostic.rows, row))
    line = block.text.line_of(row) if block.text else row
    is_check = diagnostic.topic == FAILED_CHECK
    return Finding(line, diagnostic.heading, diagnostic.message_at(row), count, is_check)


UNCHECKED = "there is no answer, so the row can't be checked"


class ErrorPolicy(Stage):
    """This stage handles bad rows, and attaches a `Report` to the block."""

    def __init__(
        self,
        plan: Plan,
        on_error: str = "stop",
        strict: bool = False,
        refusals: Callable[[Block], list[Diagnostic]] = lambda block: [],
        needs_answers: bool = False,
    ) -> None:
        """`refusals` finds the rows that can't be printed.

        With `needs_answers`, a row whose truth has no answer fails its check, and is reported.
        """
        self._needs_answers = needs_answers
        self._plan, self._values = plan, plan.checked_values()
        self._where = plan.where
        self._terms = {each.arguments[0] for each in totals_under(plan.roots())} | {*plan.required}
        self._group = plan.group if plan.is_summarised else None
        self._truths = [
            each.value
            for each in plan.outputs
            if isinstance(each.field.type, TruthType) or each.field.type.meaning is Meaning.VERDICT
        ]
        self._lists = {each.value for each in plan.outputs if each.field.is_list}
        self._on_error = on_error
        self._strict = strict
        self._refusals = refusals

    def apply(self, block: Block) -> Block:
        block = block.adding(diagnosed := settled_columns(self._plan, block))
        diagnostics = _diagnostics_of(diagnosed, self._terms)
        if self._plan.checks and self._where:
            diagnostics += _unchecked_rows(block.columns[self._where])
        if self._group and block.rows:
            diagnostics += block.columns[self._group].diagnostics_in(block.rows)
        if self._needs_answers:
            diagnostics += _unchecked_warnings([block.columns[each] for each in self._truths])
        diagnostics.sort(key=lambda diagnostic: diagnostic.order)
        warnings = [
            diagnostic for diagnostic in diagnostics if diagnostic.severity in (MISSING, WARNING)
        ]
        # A row's error is the first of these that it has.
        errors = [diagnostic for diagnostic in diagnostics if diagnostic.severity in (FATAL, BAD)]
        errors += [each for each in warnings if self._strict and each.topic not in RECURRING]
        errors += self._refusals(block)

        report = Report(block.text.lines if block.text else block.count)
        if errors or warnings or block.blank_warnings:
            block = _apply_policy(block, report, errors, warnings, self._values, self._on_error)
        report.has_false = any(self._fails(block, each) for each in self._truths)
        if self._needs_answers and self._truths and self._where:
            # Such a row may be one of those that were to be checked.
            report.has_false |= bool(block.columns[self._where].rows_that_are(MISSING))
        report.is_last = block.is_last
        return replace(block, report=report)

    def _fails(self, block: Block, value: Argument) -> bool:
        """Return whether a row is false, or can't be checked. A first row's :diff is neither."""
        truths = block.columns[value]
        excused = union(
            each.rows
            for each in truths.diagnostics
            if each.severity == EMPTY and each.topic != AFTER_GAP
        )
        if not self._needs_answers:
            excused |= truths.rows_that_are(UNANSWERED)
        if value in self._lists:
            lists = truths.take(in_order(block.rows & ~excused))
            return any(each is None or 0 in each.values for each in lists)
        return bool(block.rows & ~excused & ~truths.true_rows(block.rows, block.count))


def _unchecked_warnings(truths: Sequence[Column]) -> list[Diagnostic]:
    unanswered = [
        each for column in truths for each in column.diagnostics if each.severity == UNANSWERED
    ]
    return [
        each._replace(severity=WARNING, topic=UNCHECKED, message_at=lambda _: UNCHECKED)
        for each in unanswered
    ]


def _diagnostics_of(
    columns: Mapping[Argument, Column], terms: Collection[Argument]
) -> list[Diagnostic]:
    """A missing value that only a total needs leaves no result empty, so it has another warning."""
    found = [
        each for key, column in columns.items() if key not in terms for each in column.diagnostics
    ]
    told = union(each.rows for each in found if each.severity == MISSING)
    for key in (key for key in columns if key in terms):
        found += [
            each._replace(
                rows=each.rows & ~told, topic=PASSED_OVER, message_at=lambda _: PASSED_OVER
            )
            if each.severity == MISSING
            else each
            for each in columns[key].diagnostics
        ]
    return found


def _unchecked_rows(where: Column) -> list[Diagnostic]:
    """A row whose --where is missing may be one of those that an `assert` was to check."""
    message = "the cell of --where is missing, so the row can't be checked"
    return [
        each._replace(severity=FATAL, topic=FAILED_CHECK, message_at=lambda _: message)
        for each in where.diagnostics
        if each.severity == MISSING
    ]


def settled_columns(plan: Plan, block: Block) -> dict[Argument, Column]:
    """Return the checked columns that have diagnostics, without those of filtered-out rows."""
    diagnosed = [each for each in plan.checked_values() if block.columns[each].diagnostics]
    of_all_rows = [plan.where]
    if diagnosed and plan.where:
        of_all_rows += [each.arguments[0] for each in totals_under([plan.where])]
    all_rows = block.rows | block.left_out
    return {
        each: block.columns[each].settled(all_rows if each in of_all_rows else block.rows)
        for each in diagnosed
    }
