"""When to change from the row lane to the column lane, and what to do if that can't start."""

import sys
from collections.abc import Iterator

from gmcalc.core import limits
from gmcalc.core.errors import printable
from gmcalc.core.streams import is_terminal
from gmcalc.engine.arrays import prepare_for_arrays
from gmcalc.engine.pipeline import Outcome, Pipeline
from gmcalc.output.messages import say

TRIAL_ROWS = 8, 32
FAST_HINT = "large inputs run far faster with gmcalc's `fast` extra, which adds NumPy and PyArrow"


class LaneChoice:
    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline = pipeline
        self._row_work: float = pipeline.known_work  # This is 0 until it is measured.
        self._has_failed = False

    def column_lane(self) -> Iterator[Outcome] | None:
        """Return the remaining chunks' outcomes, if the column lane is faster and can start."""
        if self._has_failed or not self._is_worthwhile():
            return None
        try:
            return _start_column_lane(self._pipeline)
        except Exception as error:  # A broken library can raise anything.
            self._has_failed = True
            _explain(error)
            return None

    def _is_worthwhile(self) -> bool:
        rows = self._pipeline.reader.expected_rows()
        if rows * limits.LEAST_ROW_WORK >= limits.COLUMN_LANE_WORK:
            return True
        self._row_work = self._row_work or _row_work(self._pipeline.fresh())
        return rows * self._row_work >= limits.COLUMN_LANE_WORK


def _row_work(pipeline: Pipeline) -> float:
    """Return the function calls per row, measured on the next few rows, or 0 if none have come.

    Unlike a time, this is the same in every run, so one input always takes the same lane.
    """
    few, more = map(pipeline.reader.sample_chunk, TRIAL_ROWS)
    if not few or few == more:
        return 0.0
    lines = pipeline.by_rows(more)[1].lines  # This also finishes any one-time setup.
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


def _start_column_lane(pipeline: Pipeline) -> Iterator[Outcome]:
    prepare_for_arrays()
    from gmcalc.fast.threads import start

    return start(pipeline)


def _explain(error: Exception) -> None:
    # Leaving out the extra is a valid choice, so scripts are not reported about it.
    if isinstance(error, ModuleNotFoundError) and error.name in ("numpy", "pyarrow"):
        if is_terminal(sys.stderr):
            say("note", FAST_HINT)
        return
    reason = printable(str(error).strip().partition("\n")[0]) or type(error).__name__
    say("note", f"going row by row, which is slower, since the column lane can't start: {reason}")
