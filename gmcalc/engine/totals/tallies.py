"""The running statistics of one column in one group."""

import math
from collections.abc import Sequence
from typing import Any

from gmcalc.engine.running_totals import exact_total
from gmcalc.plan.plan import Argument
from gmcalc.plan.totals import OF_ANYTHING, Total
from gmcalc.values.held import HeldValues
from gmcalc.values.numbers import LARGEST_EXACT
from gmcalc.values.sums import decimal_excess, rounding_of_sum


class Measure:
    """One number or text of each row, and what must be kept of it for these statistics."""

    def __init__(
        self, value: Argument, size: int, component: int | None, totals: Sequence[Total]
    ) -> None:
        statistics = [each.statistic for each in totals]
        self.value, self.size, self.component = value, size, component
        self.type, self.is_computed = totals[0].type, totals[0].is_computed
        self.needs_numbers = any(each not in OF_ANYTHING for each in statistics)
        self.needs_sum = "sum" in statistics or "mean" in statistics
        self.needs_squares = "stddev" in statistics
        self.holds_values = any(each == "median" or each.startswith("p") for each in statistics)


class Tally:
    __slots__ = (
        "_error",
        "_excess",
        "_excess_sizes",
        "_extreme_integers",
        "_integer_sum",
        "_sum",
        "count",
        "first",
        "held",
        "high",
        "last",
        "low",
        "measure",
        "squares",
    )

    def __init__(self, measure: Measure) -> None:
        self.measure = measure
        self.count = 0
        self.first: float | str | None = None
        self.last: float | str | None = None
        # The `int`s are kept apart from the doubles, so that they stay exact.
        self._integer_sum = 0
        self._extreme_integers: tuple[int, ...] = ()
        self.low, self.high = math.inf, -math.inf
        self._sum = self._error = self._excess = self._excess_sizes = 0.0
        self.squares = 0.0  # This sums the squared distances from the mean.
        if measure.holds_values:
            self.held = HeldValues()

    def add(self, values: list[Any]) -> None:
        if not values:
            return
        integers = [value for value in values if type(value) is int]
        doubles = [value for value in values if type(value) is not int] if integers else values
        sums, squares = [], 0.0
        if self.measure.needs_numbers:
            self.low, self.high = min([self.low, *doubles]), max([self.high, *doubles])
            if known := [*self._extreme_integers, *integers]:
                self._extreme_integers = min(known), max(known)
            sums = [_exact_sum(doubles)]
            sums.append(_exact_sum([*doubles, -sums[0]]))
            if self.measure.needs_squares:
                mean = sums[0] / len(values) + sum(integers) / len(values)
                squares = _exact_sum([(value - mean) * (value - mean) for value in values])
        if self.measure.needs_sum:
            excesses = [float(decimal_excess(each, self.measure.is_computed)) for each in doubles]
            self.add_excess(_exact_sum(excesses), _exact_sum(list(map(abs, excesses))))
        if self.measure.holds_values:
            self.held.add(values)
        self.merge(len(values), values[0], values[-1], sums, squares, sum(integers))

    def add_excess(self, excess: float, sizes: float) -> None:
        """Add the amount by which some values' decimals exceed their doubles."""
        self._excess += excess
        self._excess_sizes += sizes

    def merge(
        self,
        count: int,
        first: float | str,
        last: float | str,
        sums: Sequence[float],
        squares: float,
        integer_sum: int = 0,
    ) -> None:
        """Merge in values whose doubles add up to the sum of `sums`, by Chan's method."""
        if self.count and sums:
            gap = sum(sums) / count - (self._sum + self._error) / self.count
            gap += integer_sum / count - self._integer_sum / self.count
            squares += gap * gap * (self.count * count / (self.count + count))
        for part in sums:
            total = self._sum + part
            self._error += float(rounding_of_sum(self._sum, part, total))
            self._sum = total
        self._integer_sum += integer_sum
        self.squares += squares
        self.first = self.first if self.count else first
        self.last, self.count = last, self.count + count

    def value(self, statistic: str) -> float | str | None:
        """Return the statistic, or None if there are too few values."""
        parts = self._sum, self._error, self._excess, self._excess_sizes
        total = exact_total(parts, self._integer_sum, max(-self.low, self.high) >= LARGEST_EXACT)
        low, high = (
            min([self.low, *self._extreme_integers]),
            max([self.high, *self._extreme_integers]),
        )
        if statistic in ("count", "sum"):
            return float(self.count) if statistic == "count" else total
        if statistic == "stddev":
            squares = self.squares if low < high else 0.0
            return math.sqrt(squares / (self.count - 1)) if self.count > 1 else None
        if not self.count:
            return None
        known = {"first": self.first, "last": self.last, "min": low, "max": high}
        if statistic in known:
            return known[statistic]
        if statistic == "mean":
            return float(min(max(total / self.count, low), high)) if math.isfinite(total) else total
        return self.held.percentile(50.0 if statistic == "median" else float(statistic[1:]))


def _exact_sum(values: Sequence[float]) -> float:
    try:
        return math.fsum(values)
    except (OverflowError, ValueError):
        return math.inf
