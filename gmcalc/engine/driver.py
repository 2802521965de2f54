"""One pass over the rows: reading chunks, changing lanes, and writing the outcomes in order."""

from __future__ import annotations

import sys
import time
from collections.abc import Callable, Generator

from gmcalc.core import limits
from gmcalc.core.errors import InputError
from gmcalc.core.streams import is_terminal
from gmcalc.engine.error_policy import messages_of
from gmcalc.engine.lanes import LaneChoice
from gmcalc.engine.pipeline import Outcome, Pipeline
from gmcalc.engine.report import Finding, Report
from gmcalc.output.terminal.progress import open_progress
from gmcalc.plan.loops import rows_at_once

PROGRESS_AFTER_SECONDS = 1.5
NEVER_TRUE = "the rows ended before the condition of --until was true"


def run_pass(pipeline: Pipeline, warn: Callable[[str], None]) -> Report:
    reader, writer = pipeline.reader, pipeline.writer
    total = Report(reader.first_line)

    def print_warnings() -> None:
        if total.warnings or total.bad_count:
            for message in messages_of(total, reader, pipeline.settings):
                warn(message)

    try:
        _write_all(pipeline, total)
    except KeyboardInterrupt:
        print_warnings()  # A live pipe usually ends this way.
        raise
    if total.is_last:
        reader.stop_early()
    elif pipeline.plan.until:
        total.warnings[NEVER_TRUE] = Finding(total.lines - 1, "", NEVER_TRUE, rows=0)
    if writer.streams:
        writer.finish()
        print_warnings()
    else:
        print_warnings()
        writer.finish()
    return total


def _write_all(pipeline: Pipeline, total: Report) -> None:
    reader, writer, started = pipeline.reader, pipeline.writer, time.monotonic()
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
                raise total.fatal.error(reader.place)
            if total.is_last:
                break
            if shows_progress and time.monotonic() - started > PROGRESS_AFTER_SECONDS:
                bar = bar or open_progress()
                bar.show(total.lines - reader.first_line, reader.share_done())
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
    reader, choice = pipeline.reader, None
    chunk_rows = rows_at_once(pipeline.plan, limits.ROW_LANE_ROWS)
    most_work = pipeline.known_work or limits.MOST_ROW_WORK
    try:
        while True:
            is_large = reader.expected_rows() * most_work >= limits.COLUMN_LANE_WORK
            if is_large and reader.reads_columns:
                choice = choice or LaneChoice(pipeline)
                if column_lane := choice.column_lane():
                    yield from column_lane
                    break
            if (chunk := reader.next_chunk(chunk_rows)) is None:
                break
            # An empty chunk means that a wait may follow, so the rows so far are flushed.
            yield pipeline.by_rows(chunk) if chunk else (None, Report())
    except InputError as error:
        report = Report()
        report.fatal = Finding(0, "", str(error))
        yield None, report
