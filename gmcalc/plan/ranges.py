"""Evenly spaced numbers."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from typing import Any

from gmcalc.formulas.blending import mix
from gmcalc.values.decimals import as_integers, snapped
from gmcalc.values.numbers import LARGEST_EXACT, Number


class Range(Sequence[float]):
    """A range of `length` evenly spaced numbers, which reaches `end` after `intervals` steps."""

    def __init__(self, start: float, end: float, intervals: int, length: int) -> None:
        self.start, self.end, self.intervals, self.length = start, end, max(intervals, 1), length
        self._counts_up = end - start == self.intervals and not start % 1
        if self._counts_up:
            return
        scale, (first, last) = as_integers(start, end)
        # While these are exact, one division gives the double nearest to each decimal.
        exact = max(2 * abs(first), 2 * abs(last), scale) * self.intervals < LARGEST_EXACT
        whole = first * self.intervals, last - first, scale * self.intervals
        self._exact = tuple(map(float, whole)) if exact else None

    def at(self, index: Number) -> Number:
        if self._counts_up:
            return self.start + index
        if self._exact:
            first, step, scale = self._exact
            return (first + step * index) / scale
        return mix(self.start, self.end, index / self.intervals)

    def __len__(self) -> int:
        return self.length

    def __getitem__(self, index: Any) -> Any:
        return self.at(float(range(self.length)[index]))

    def __iter__(self) -> Iterator[float]:
        if self._counts_up:
            return map(float, range(int(self.start), int(self.start) + self.length))
        return map(float, map(self.at, map(float, range(self.length))))


def stepped(start: float, end: float, step: float, endpoint: bool) -> Range:
    scale, (first, last, size) = as_integers(start, end, step)
    steps, rest = divmod(abs(last - first), size)
    if rest and steps < LARGEST_EXACT:
        # A step such as 1/60 is not an exact decimal, but still reaches the end.
        quotient = float(snapped(abs(last - first) / size))
        if quotient % 1 or not quotient:
            reached = (first + steps * size * (1 if last > first else -1)) / scale
            return Range(start, reached, steps, steps + 1)
        steps = math.floor(quotient)
    return Range(start, end, steps, steps + 1 if endpoint else steps)
