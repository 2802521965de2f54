"""What becomes of rows with a fault or a warning, and what is then said."""

from __future__ import annotations

from gmcalc.blocks import FATAL
from gmcalc.blocks.rowsets import RowSet, first_of, has_row, rows_before, union
from gmcalc.core.errors import InputError
from gmcalc.engine import BAD_ROWS_SHOWN, Report
from gmcalc.engine.findings import Finding, bad_rows_message, batch_warnings, worth_telling

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from gmcalc.blocks import Block, Column
    from gmcalc.blocks.remarks import Remark
    from gmcalc.core import Settings
    from gmcalc.inputs.source import Source
    from gmcalc.plan import Argument


def judged(
    block: Block,
    report: Report,
    faults: Sequence[Remark],
    warnings: Sequence[Remark],
    values: Sequence[Argument],
    on_error: str,
) -> Block:
    """The block without its bad rows, or with their `values` emptied. They go in the report."""
    ending = [each for each in faults if each.sort == FATAL or on_error == "stop"]
    seen = block.rows | block.left_out
    if ending_rows := seen & union(remark.rows for remark in ending):
        end = first_of(ending_rows)
        report.fatal = _finding(block, ending, end)
        kept = rows_before(end)
        block = block.but(
            rows=block.rows & kept, blank=block.blank & kept, left_out=block.left_out & kept
        )
    bad = (block.rows | block.left_out) & union(remark.rows for remark in faults)
    _note_bad_rows(report, block, faults, bad)
    _note_warnings(report, block, warnings, (block.rows | block.left_out) & ~bad)
    _note_warnings(report, block, block.blank_warnings, block.blank)
    if bad and on_error == "skip":
        block = block.but(rows=block.rows & ~bad)
    elif bad:
        block = block.adding({each: _emptied(block.columns[each], bad) for each in values})
    return block


def messages_of(total: Report, source: Source, settings: Settings) -> list[str]:
    """The warnings of a whole run. Under --strict, the first is raised."""
    told = worth_telling(total.warnings)
    messages = [finding.message for finding in told]
    if source.form.is_batch:
        messages = list(batch_warnings(told, source.place))
        if count := total.bad_count:
            messages.append(
                bad_rows_message(total.bad_rows, count, source.place, settings.on_error)
            )
    if settings.strict and told:  # only what has to recur is not already a bad row
        raise InputError(messages[0])
    return messages


def _emptied(column: Column, rows: RowSet) -> Column:
    return column.without(rows, column.remarks_in(~rows))


def _note_bad_rows(report: Report, block: Block, faults: Sequence[Remark], rows: RowSet) -> None:
    report.bad_count = rows.bit_count()
    while rows and len(report.bad_rows) < BAD_ROWS_SHOWN:
        row = first_of(rows)
        report.bad_rows.append(_finding(block, faults, row))
        rows &= ~rows_before(row + 1)


def _note_warnings(report: Report, block: Block, warnings: Sequence[Remark], rows: RowSet) -> None:
    for topic in dict.fromkeys(remark.topic for remark in warnings):
        alike = [remark for remark in warnings if remark.topic == topic]
        if warned := rows & union(remark.rows for remark in alike):
            report.warnings[topic] = _finding(block, alike, first_of(warned), warned.bit_count())


def _finding(block: Block, remarks: Sequence[Remark], row: int, count: int = 1) -> Finding:
    remark = next(remark for remark in remarks if has_row(remark.rows, row))
    line = block.text.line_of(row) if block.text else row
    return Finding(line, remark.heading, remark.message_at(row), count)
