"""Process chunks on threads, and yield their outcomes in order."""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from threading import Event

import numpy as np

from gmcalc.blocks.block import Block
from gmcalc.core import limits
from gmcalc.core.errors import InputError
from gmcalc.engine.pipeline import Outcome, Pipeline
from gmcalc.engine.report import Report
from gmcalc.engine.stage import Stage
from gmcalc.fast.columns import require_numpy
from gmcalc.fast.texts import check_pyarrow
from gmcalc.plan.loops import rows_at_once

LARGE_ALLOCATION = 16 * 2**20


def start(pipeline: Pipeline) -> Iterator[Outcome]:
    """Return the outcomes of all remaining chunks. If this raises, no chunk has been consumed."""
    require_numpy()
    check_pyarrow()
    # Once glibc has freed a large block, it keeps freed memory for reuse, as mallopt(3) describes.
    # Otherwise every chunk's arrays go back to the system, and the next chunk faults them in again.
    np.empty(LARGE_ALLOCATION, np.uint8)
    threads = min(_usable_cores(), limits.MOST_THREADS)
    pool, all_started = ThreadPoolExecutor(threads), Event()
    try:
        # The threads start now, while the row lane can still take over after a failure.
        for _ in range(threads):
            pool.submit(all_started.wait)
    finally:
        all_started.set()
    return _outcomes(pipeline, pool, threads)


def _outcomes(pipeline: Pipeline, pool: ThreadPoolExecutor, threads: int) -> Iterator[Outcome]:
    running: deque[Future[Outcome]] = deque()
    turns = failure = None
    rows = rows_at_once(pipeline.plan, _chunk_rows(pipeline, threads))
    try:
        while True:
            try:
                chunk = pipeline.reader.next_chunk(rows)
            except InputError as error:
                chunk, failure = None, error
            if chunk:
                turns = Turns(pipeline.stages, turns)
                running.append(pool.submit(_process, pipeline, chunk, turns))
            # All pending outcomes are yielded before waiting for more input, and at the end.
            while running and (not chunk or len(running) > threads or running[0].done()):
                yield running.popleft().result()
            if chunk is None:
                break
            if not chunk:
                yield None, Report()
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
    if failure:
        raise failure


def _chunk_rows(pipeline: Pipeline, threads: int) -> int:
    """Return as many rows as memory allows, since threads contend less over larger chunks."""
    if not pipeline.writer.formats_rows:  # Totals must round alike on any machine.
        return 2 * limits.CHUNK_ROWS
    return limits.CHUNK_ROWS * limits.MOST_THREADS // max(threads, 2)


class Turns:
    """Makes a chunk wait for the previous one at each stage that needs its blocks in order."""

    def __init__(self, stages: Sequence[Stage], before: Turns | None) -> None:
        self._passed: dict[Stage, Event] = {stage: Event() for stage in stages if stage.in_order}
        self._earlier: dict[Stage, Event] = before._passed if before else {}

    def apply(self, stage: Stage, block: Block) -> Block:
        if stage in self._earlier:
            self._earlier[stage].wait()
        block = stage.apply(block)
        if stage in self._passed:
            self._passed[stage].set()
        return block

    def leave(self) -> None:
        for event in self._passed.values():
            event.set()


def _process(pipeline: Pipeline, chunk: object, turns: Turns) -> Outcome:
    try:
        with np.errstate(all="ignore"):
            block = pipeline.reader.read_columns(chunk)
            for stage in pipeline.stages:
                block = turns.apply(stage, block)
            return pipeline.outcome(block)
    finally:
        turns.leave()  # A failure must not leave later chunks waiting.


def _usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
