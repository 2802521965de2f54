"""The kinds of a result that is a row of numbers, and their annotations."""

from __future__ import annotations

from gmcalc.kinds import Annotated
from gmcalc.kinds.kind import Kind
from gmcalc.kinds.numeric import NumberKind

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from gmcalc.core.values.numbers import Number  # noqa: F401 - it is named in quotes

LONGEST_LIST = 4
PATH_POINTS = 41


class PathKind(Kind):
    """A result of PATH_POINTS points, for a plot whose `axes` are named."""

    is_path = True

    def width(self, size: int) -> int:
        return 2 * PATH_POINTS


class ListKind(Kind):
    """A result of up to LONGEST_LIST numbers, padded with NaN."""

    is_list = True
    axes = "1234"

    def result_conversion(self, size: int) -> Callable[[Any], Any] | None:
        return lambda items: items[:size]

    def width(self, size: int) -> int:
        return size


Items = Annotated["tuple[Number, ...]", ListKind(sizes=(4,))]
Counts = Annotated["tuple[Number, ...]", ListKind(sizes=(4,), whole=True)]
Tally = Annotated["Number", NumberKind(whole=True, zero_if_unanswered=True)]  # a list's length
