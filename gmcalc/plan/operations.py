"""The simplest operations."""

from __future__ import annotations

from gmcalc.plan import Operation

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any


class Adjust(Operation):
    """A function whose result is of the size of its first argument."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function

    def example(self, arguments: Sequence[Any], index: int) -> Any:
        return arguments[0]

    def function_for(self, arguments: Sequence[Any], indexes: Sequence[int]) -> Callable[..., Any]:
        return self._function


class RowNumber(Operation):
    """How many rows of data came before this one."""

    stage = "numbering"

    def example(self, arguments: Sequence[Any], index: int) -> Any:
        return 0.0
