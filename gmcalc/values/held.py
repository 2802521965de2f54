"""Many numbers, held compactly for their percentiles or their histogram."""

from __future__ import annotations

import sys
from array import array
from bisect import bisect_left, bisect_right

# One array for all values would need twice their room whenever it grew, or was sorted.
RUN_LENGTH = 1 << 18


class HeldValues:
    def __init__(self) -> None:
        self._runs = [array("d")]
        self._are_sorted = False

    def add(self, values: list[float] | bytes) -> None:
        """Add values, given as numbers or as the bytes of doubles."""
        if len(self._runs[-1]) < RUN_LENGTH:
            self._runs[-1] += array("d", values)
        else:
            self._runs[-1] = self._runs[-1][:]  # A copy has no spare capacity.
            self._runs.append(array("d", values))
        self._are_sorted = False

    def percentile(self, rank: float) -> float:
        """Interpolate between the two nearest values, as `numpy.percentile` does by default."""
        self._sort_runs()
        last = sum(map(len, self._runs)) - 1
        position = last * (rank / 100)
        index = min(int(position), last)
        low, high = self._at(index), self._at(min(index + 1, last))
        share = position - index
        return low + (high - low) * share if share < 0.5 else high - (high - low) * (1 - share)

    def count_below(self, value: float) -> int:
        self._sort_runs()
        return sum(bisect_left(run, value) for run in self._runs)

    def _sort_runs(self) -> None:
        for run in [] if self._are_sorted else self._runs:
            if numpy := sys.modules.get("numpy"):
                numpy.frombuffer(run, float).sort()
            else:
                run[:] = array("d", sorted(run))
        self._are_sorted = True

    def _at(self, index: int) -> float:
        """Return the value that would be at this index if all the runs were sorted together."""
        if len(self._runs) == 1:
            return self._runs[0][index]
        least = float("inf")
        for run in self._runs:
            below = bisect_left(run, least)
            if below and self._count_up_to(run[below - 1]) > index:
                least = run[bisect_right(run, index, hi=below, key=self._count_up_to)]
        return least

    def _count_up_to(self, value: float) -> int:
        return sum(bisect_right(run, value) for run in self._runs)
