"""When to change from the row lane to the column lane, and what to do if that can't start."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator

from gmcalc.core import limits
from gmcalc.core.errors import printable
from gmcalc.engine.pipeline import Outcome, Pipeline
from gmcalc.output.files import is_terminal
from gmcalc.output.messages import say

TRIAL_ROWS = 8, 32
FAST_HINT = "large inputs run far faster with gmcalc's `fast` extra, which adds NumPy and PyArrow"
# With less to address, NumPy and PyArrow may end the process instead of raising an error.
LEAST_ADDRESS_SPACE, LEAST_DATA = 700 * 2**20, 400 * 2**20


class LaneChoice:
    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline = pipeline
        self._row_work: float = pipeline.known_work  # or 0, until it has been measured
        self._has_failed = False

    def column_lane(self) -> Iterator[Outcome] | None:
        """The outcomes of all the chunks that are left, if that lane would pay and can start."""
        if self._has_failed or not self._would_pay():
            return None
        try:
            return _started(self._pipeline)
        except Exception as error:  # a broken library can raise anything
            self._has_failed = True
            _explain(error)
            return None

    def _would_pay(self) -> bool:
        rows = self._pipeline.source.expected_rows()
        if rows * limits.LEAST_ROW_WORK >= limits.COLUMN_LANE_WORK:
            return True
        self._row_work = self._row_work or _row_work(self._pipeline.fresh())
        return rows * self._row_work >= limits.COLUMN_LANE_WORK


def _row_work(pipeline: Pipeline) -> float:
    """How many calls one more row takes, in trials on the next few; 0 if they have not come yet.

    Unlike a time, this is the same in every run, so one input always takes the same lane.
    """
    few, more = map(pipeline.source.sample_chunk, TRIAL_ROWS)
    if not few or few == more:
        return 0.0
    lines = pipeline.by_rows(more)[1].lines  # which also does all that is done only once
    more_lines = lines - pipeline.by_rows(few)[1].lines
    return (_calls(pipeline, more) - _calls(pipeline, few)) / more_lines


def _calls(pipeline: Pipeline, chunk: object) -> int:
    calls = 0

    def count(frame: object, event: str, argument: object) -> None:
        nonlocal calls
        if event in ("call", "c_call"):
            calls += 1

    profiler = sys.getprofile()
    sys.setprofile(count)
    try:
        pipeline.by_rows(chunk)
    finally:
        sys.setprofile(profiler if callable(profiler) else None)
    return calls


def _started(pipeline: Pipeline) -> Iterator[Outcome]:
    _check_memory_limits()
    # No formula multiplies matrices, and BLAS's threads would only spin while ours start.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # PyArrow's usual allocator would reserve a gigabyte of addresses, and is never used.
    os.environ.setdefault("ARROW_DEFAULT_MEMORY_POOL", "system")
    from gmcalc.fast.threads import start

    return start(pipeline)


def _check_memory_limits() -> None:
    if sys.platform == "win32":
        return
    import resource

    wanted = {
        "-v": (resource.RLIMIT_AS, LEAST_ADDRESS_SPACE),
        "-d": (resource.RLIMIT_DATA, LEAST_DATA),
    }
    for flag, (limit, least) in wanted.items():
        if 0 <= resource.getrlimit(limit)[0] < least:
            raise MemoryError(f"ulimit {flag} is below {least // 2**10}")


def _explain(error: Exception) -> None:
    # To go without the extra is a choice, which a script need not be told of.
    if isinstance(error, ModuleNotFoundError) and error.name in ("numpy", "pyarrow"):
        if is_terminal(sys.stderr):
            say("note", FAST_HINT)
        return
    reason = printable(str(error).strip().partition("\n")[0]) or type(error).__name__
    say("note", f"going row by row, which is slower, since the column lane can't start: {reason}")
