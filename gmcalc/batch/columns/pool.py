"""Running chunks on threads, and handing their reports on in order."""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from threading import Event
from typing import Any

import numpy as np

from gmcalc.batch import limits
from gmcalc.batch.columns import heap
from gmcalc.batch.columns.history import can_track
from gmcalc.batch.columns.lane import run_columns
from gmcalc.batch.columns.texts import use_own_allocator
from gmcalc.batch.reports import Report
from gmcalc.batch.rows import Job
from gmcalc.batch.sources import StreamSource

if np.lib.NumpyVersion(np.__version__) < "2.3.0":
    raise ImportError("the column lane needs NumPy 2.3")


class Turn:
    """A chunk's place in the order. Its `with` block runs after those of all earlier chunks."""

    def __init__(self, after: Turn | None) -> None:
        self._over: Event = Event()
        self._earlier = after._over if after else None

    def __enter__(self) -> None:
        if self._earlier:
            self._earlier.wait()

    def __exit__(self, *_: object) -> None:
        self._over.set()


def run_chunks(job: Job, blocks: Iterator[Any]) -> Iterator[Report]:
    """Answer all the blocks, or none if the job is one that only the row lane can do."""
    source = job.source
    if isinstance(source, StreamSource):
        tracked = [source.readings[i] for i in source.history.tracked] if source.history else []
        if not all(map(can_track, tracked)):
            return
        source.stream.widen_pipe()
    heap.keep_freed_memory()
    use_own_allocator()
    threads = min(_usable_cores(), limits.MOST_THREADS)
    source.block_rows = limits.CHUNK_ROWS
    pool = ThreadPoolExecutor(threads)
    running: deque[Future[Report]] = deque()
    turn = None
    try:
        for block in blocks:
            if block:
                turn = Turn(turn)
                running.append(pool.submit(_answer, job, block, turn))
            # Before a wait for more input, everything that has come is answered.
            while running and (not block or len(running) > threads or running[0].done()):
                yield running.popleft().result()
        while running:
            yield running.popleft().result()
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def _answer(job: Job, block: Any, turn: Turn) -> Report:
    try:
        unterminated = isinstance(block, bytes) and not block.endswith((b"\n", b"\r"))
        if unterminated or job.source.rows_in(block) < limits.FEW_ROWS:
            with turn:
                return job.run_rows(block)
        return run_columns(job, block, turn)
    finally:
        turn.__exit__()  # a failure must not leave later chunks waiting


def _usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
