"""Running a batch: blocks go down one lane or the other, and come out in order."""

from __future__ import annotations

import os
import sys
import time

from gmcalc.batch import limits
from gmcalc.batch.reports import Remark, Report
from gmcalc.core.errors import InputError
from gmcalc.output.files import is_terminal
from gmcalc.output.messages import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Iterator
    from typing import Any

    from gmcalc.batch.rows import Job
    from gmcalc.output.progress import ProgressBar

PROGRESS_AFTER_SECONDS = 1.5
FAST_HINT = "large inputs run far faster with gmcalc's `fast` extra, which adds NumPy and PyArrow"


def run(job: Job, warn: Callable[[str], None], show_progress: bool) -> None:
    """Answer every row. Raises InputError at a bad row, after the rows before it are out."""
    source = job.source
    total = Report(source.first_line)
    bar: ProgressBar | None = None
    started = time.monotonic()
    reports = _reports(job)

    def give_warnings() -> None:
        for message in total.messages(source.name, source.unit, job.call.settings.on_error):
            warn(message)

    try:
        try:
            for report in reports:
                total.extend(report)
                job.sheet.take(report.items)
                if total.fatal:
                    raise InputError(total.fatal.text(source.name, source.unit))
                if show_progress and time.monotonic() - started > PROGRESS_AFTER_SECONDS:
                    from gmcalc.output.progress import ProgressBar

                    bar = bar or ProgressBar()
                    bar.show(total.lines - source.first_line, source.share_done())
        finally:
            reports.close()
            if bar:
                bar.close()
    except KeyboardInterrupt:
        give_warnings()  # this is how a live pipe usually ends
        raise
    job.sheet.finish()
    give_warnings()


def _reports(job: Job) -> Generator[Report, None, None]:
    source = job.source
    failures: list[InputError] = []

    def read() -> Iterator[Any]:
        try:
            yield from source.blocks()
        except InputError as error:
            failures.append(error)  # the blocks before it come out first

    blocks = read()
    may_switch = True
    while True:
        if may_switch and source.rows_ahead() >= limits.LARGE_ROWS:
            may_switch = False
            if lane := _column_lane():
                yield from lane(job, blocks)
        if (block := next(blocks, None)) is None:
            break
        yield job.run_rows(block)
    for failure in failures:
        report = Report()
        report.fatal = Remark(0, "", str(failure))
        yield report


def _column_lane() -> Callable[[Job, Iterator[Any]], Iterator[Report]] | None:
    # No formula multiplies matrices, and BLAS's threads would only spin while ours start.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # PyArrow's usual allocator would reserve a gigabyte of addresses, and is never used.
    os.environ.setdefault("ARROW_DEFAULT_MEMORY_POOL", "system")
    try:
        from gmcalc.batch.columns.pool import run_chunks
    except ImportError:
        if is_terminal(sys.stderr):
            say("note", FAST_HINT)
        return None
    return run_chunks
