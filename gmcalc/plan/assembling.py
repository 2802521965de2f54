"""The operations that make an argument of other values, or of the row's number."""

from __future__ import annotations

from gmcalc.plan import Constant, Operation, result_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from gmcalc.plan import Argument


class Assemble(Operation):
    """Makes one value of several."""

    def __init__(self, build: Callable[[Sequence[Any]], Any]) -> None:
        self._build = build

    def example(self, arguments: Sequence[Any], index: int) -> Any:
        return self._build(arguments)

    def function_for(self, arguments: Sequence[Any], indexes: Sequence[int]) -> Callable[..., Any]:
        build = self._build
        return lambda *parts: build(parts)


def assembled(build: Callable[[Sequence[Any]], Any], parts: Sequence[Argument]) -> Argument:
    constants = [part.value for part in parts if isinstance(part, Constant)]
    if len(constants) == len(parts):
        return Constant(build(constants))
    return result_of(Assemble(build), *parts)


class FromNumber(Operation):
    """Makes a value of some kind, such as a duration or a colour's channel, of one number."""

    def __init__(self, function: Callable[[Any], Any]) -> None:
        self._function = function

    def example(self, arguments: Sequence[Any], index: int) -> Any:
        return self._function(0.0)

    def function_for(self, arguments: Sequence[Any], indexes: Sequence[int]) -> Callable[..., Any]:
        return self._function


class RowNumber(Operation):
    """How many rows of data came before this one."""

    stage = "numbering"

    def example(self, arguments: Sequence[Any], index: int) -> Any:
        return 0.0
