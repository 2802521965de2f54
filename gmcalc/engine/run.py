"""The one driver. Every call, batch and worksheet line is run by it."""

import sys
import time
from collections.abc import Callable, Generator

from gmcalc.core import limits
from gmcalc.core.errors import InputError
from gmcalc.core.settings import Settings
from gmcalc.core.streams import is_terminal
from gmcalc.engine.colour_columns import show_first_rows
from gmcalc.engine.error_policy import messages_of
from gmcalc.engine.lanes import LaneChoice
from gmcalc.engine.pipeline import Outcome, Pipeline
from gmcalc.engine.report import Finding, Report
from gmcalc.output.terminal.progress import open_progress
from gmcalc.output.writer import Writer
from gmcalc.plan.plan import Plan
from gmcalc.plan.summary import Summary
from gmcalc.tables.reader import Reader

PROGRESS_AFTER_SECONDS = 1.5
NEVER_TRUE = "the rows ended before the condition of --until was true"


def run(
    plan: Plan,
    source: Reader,
    writer: Writer,
    settings: Settings,
    warn: Callable[[str], None],
    summary: Summary | None = None,
) -> Report:
    """Answer every row. At a bad row, write the rows before it, and then raise InputError."""
    total = Report(source.first_line)
    if source.form.is_batch:
        first_chunk = source.sample_chunk(limits.SAMPLE_ROWS)
        show_first_rows(plan, lambda: source.read_rows(first_chunk), source.examples)

    def print_warnings() -> None:
        if total.warnings or total.bad_count:
            for message in messages_of(total, source, settings):
                warn(message)

    try:
        _write_all(Pipeline(plan, source, writer, settings, summary), writer, total)
    except KeyboardInterrupt:
        print_warnings()  # A live pipe usually ends this way.
        raise
    if total.is_last:
        source.stop_early()
    elif plan.until:
        total.warnings[NEVER_TRUE] = Finding(total.lines - 1, "", NEVER_TRUE, rows=0)
    if writer.streams or summary:
        writer.finish()
        print_warnings()
    else:
        print_warnings()
        writer.finish()
    return total


def _write_all(pipeline: Pipeline, writer: Writer, total: Report) -> None:
    source, started = pipeline.source, time.monotonic()
    draws_rows = writer.streams and writer.printout.destination.is_terminal
    shows_progress = is_terminal(sys.stderr) and not draws_rows
    bar = None
    outcomes = _outcomes(pipeline)
    try:
        for formatted, report in outcomes:
            total.extend(report)
            if formatted is None:
                writer.flush()
            else:
                writer.write(formatted)
            if total.fatal:
                writer.flush()
                raise InputError(total.fatal.text(source.place))
            if total.is_last:
                break
            if shows_progress and time.monotonic() - started > PROGRESS_AFTER_SECONDS:
                bar = bar or open_progress()
                bar.show(total.lines - source.first_line, source.share_done())
    finally:
        outcomes.close()
        if bar:
            bar.close()
    for formatted, report in pipeline.held_back():
        if report.fatal:
            raise InputError(report.fatal.message)
        writer.write(formatted)


def _outcomes(pipeline: Pipeline) -> Generator[Outcome, None, None]:
    """Yield the outcomes in order. An empty one comes before a wait for input, or a read error."""
    source, choice = pipeline.source, None
    most_work = pipeline.known_work or limits.MOST_ROW_WORK
    try:
        while True:
            if source.expected_rows() * most_work >= limits.COLUMN_LANE_WORK:
                choice = choice or LaneChoice(pipeline)
                if column_lane := choice.column_lane():
                    yield from column_lane
                    break
            if (chunk := source.next_chunk(limits.ROW_LANE_ROWS)) is None:
                break
            yield pipeline.by_rows(chunk) if chunk else (None, Report())
    except InputError as error:
        report = Report()
        report.fatal = Finding(0, "", str(error))
        yield None, report
