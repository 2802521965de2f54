"""The types of a result that is a row of numbers."""

from collections.abc import Callable, Sequence
from typing import Any

from gmcalc.types.type import Type

MOST_ROOTS = 4
PATH_POINTS = 41


class RootsType(Type):
    """The roots of a polynomial: up to MOST_ROOTS numbers, padded with NaN."""

    sizes = (MOST_ROOTS,)
    axes = "1234"

    def __init__(self, whole: bool = False) -> None:
        self.whole = whole

    def result_conversion(self, size: int) -> Callable[[Any], object] | None:
        return lambda items: items[:size]

    def width(self, size: int) -> int:
        return size


class PathType(Type):
    """A result of PATH_POINTS points for a plot. The numbers of its two axes alternate."""

    def __init__(self, axes: Sequence[str]) -> None:
        self.axes = axes

    def width(self, size: int) -> int:
        return 2 * PATH_POINTS
