"""What a picture shows, however it is drawn."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from gmcalc.core.errors import NoAnswer

Point: TypeAlias = tuple[float, float]
TICKS = 5


class Series:
    """A series is made of strokes of joined points, with a gap between strokes."""

    def __init__(self, name: str, strokes: list[list[Point]], joined: bool) -> None:
        self.name = name
        self.strokes = [stroke for stroke in strokes if stroke]
        self.joined = joined


class Curves(NamedTuple):
    series: Sequence[Series]
    x_label: str
    y_label: str
    span: Sequence[float] = ()  # The horizontal axis covers these as well as the points.

    def axes(self) -> tuple[Axis, Axis]:
        points = [point for each in self.series for stroke in each.strokes for point in stroke]
        if not points:
            raise NoAnswer("no row has an answer, so there is nothing to plot")
        return Axis([*self.span, *(x for x, _ in points)]), Axis([y for _, y in points])


class Bar(NamedTuple):
    label: str
    value: float  # It is NaN if the row is empty.
    text: str  # This is the value as it is printed.


class Bars(NamedTuple):
    """Bars that share a scale. A picture may have several such panels."""

    title: str
    bars: Sequence[Bar]
    span: Sequence[float] = ()  # The scale covers these too, so that panels can be compared.

    def axis(self) -> Axis:
        values = [0.0, *self.span, *[each.value for each in self.bars if each.value == each.value]]
        return Axis(values if any(values) else [0.0, 1.0])


Figure: TypeAlias = Curves | list[Bars]


class Axis:
    """An axis maps values onto 0 to 1, so that drawing never meets an extreme or an empty range."""

    def __init__(self, values: Sequence[float]) -> None:
        low, high = min(values), max(values)
        if high / 2 - low / 2 <= max(abs(low) * 1e-13, 1e-300):
            margin = max(abs(low) / 1e3, 1e-299) if low else 1.0
            low, high = max(low - margin, -1.79e308), min(high + margin, 1.79e308)
        self.low, self.high = low, high

    def share(self, value: float) -> float:
        return min((value / 2 - self.low / 2) / (self.high / 2 - self.low / 2), 1.0)

    def ticks(self) -> tuple[list[float], list[str]]:
        """Return the positions and labels of about TICKS round values."""
        rough = self.high / TICKS - self.low / TICKS
        decade = 10.0 ** math.floor(math.log10(rough))
        step = min(
            (decade * m for m in (1, 2, 2.5, 5, 10)), key=lambda step: abs(step - rough * 1.1)
        )
        first, last = math.ceil(self.low / step - 1e-9), math.floor(self.high / step + 1e-9)
        values = [step * i + 0.0 for i in range(first, last + 1)]
        return [max(self.share(value), 0.0) for value in values], [f"{v:.14g}" for v in values]
