"""Telling an answer from rounding noise that happens to cross the goal.

Beside a singularity, a formula such as (1 - exp(-k))/k cancels, and its rounding errors grow
without bound. They are measured by nudging each step's result, and seeing how far the field moves.
"""

from collections.abc import Sequence

from gmcalc.core.values.numbers import (
    INFINITY,
    Number,
    Truth,
    absolute,
    anywhere,
    equal,
    invert,
    is_zero,
    minimum,
    where,
)
from gmcalc.engine.seeking.trials import Trials

HARMLESS = 1e-13  # as a share of the goal
AMPLIFIED = 100.0  # beside the noise elsewhere in the range
NEIGHBOURS = 1e-12, 1e-9, 1e-6, 1e-3, 0.25  # how far to each side, as shares of the answer
ELSEWHERE = 0.31, 0.73  # as shares of the range


class Noise:
    def __init__(self, trials: Trials, nudged: Sequence[tuple[Trials, Trials]]) -> None:
        self._trials, self._nudged = trials, nudged

    def explains(self, row: Number, x: Number) -> Truth:
        """Return whether the field may reach its goal here only through rounding errors."""
        noise, seek = self._size_at(row, x), self._trials.seek
        suspect = (noise > HARMLESS * self._trials.size(row)) & invert(is_zero(x))
        for share in NEIGHBOURS:
            if anywhere(suspect):
                suspect = suspect & invert(self._rises_above(noise, row, x, share))
        if not anywhere(suspect):
            return suspect
        first, second = (
            self._size_at(row, seek.start + share * (seek.end - seek.start)) for share in ELSEWHERE
        )
        return suspect & (noise > AMPLIFIED * minimum(first, second))

    def _size_at(self, row: Number, x: Number) -> Number:
        miss, total = self._trials.at(row, x).miss, 0.0 * row
        for pair in self._nudged:
            # At a true step or edge, only one of the two nudges has a large effect.
            up, down = (absolute(each.at(row, x).miss - miss) for each in pair)
            overflows = invert(equal(up, up) | equal(down, down))
            effect = where(overflows, INFINITY, minimum(up, down))
            total = total + where(equal(effect, effect), effect, 0.0)
        return total

    def _rises_above(self, noise: Number, row: Number, x: Number, share: float) -> Truth:
        """Return whether the field clearly misses its goal on both sides, within the range."""
        seek = self._trials.seek
        below, above = (
            absolute(self._trials.at(row, x * (1 + way * share)).miss) > 2 * noise
            for way in (-1, 1)
        )
        is_at_end = equal(x, seek.start) | equal(x, seek.end)
        return (below & above) | (is_at_end & (below | above))
