"""The operations that assemble, convert and subtract arguments."""

from collections.abc import Callable, Sequence
from typing import Any

from gmcalc.core.errors import InputError
from gmcalc.plan.plan import Adjust, Argument, Constant, Operation, result_of
from gmcalc.plan.whole_numbers import long_difference
from gmcalc.types.type import Type
from gmcalc.values.checks import CheckContext, require
from gmcalc.values.decimals import difference
from gmcalc.values.digits import ClockReading
from gmcalc.values.durations import DAY, Duration
from gmcalc.values.numbers import equal, maximum, where
from gmcalc.values.numeral import Numeral
from gmcalc.values.vec import Vec


class Change(Adjust):
    """The current row minus the previous row."""

    def __init__(self, type_: Type) -> None:
        super().__init__(_change)
        if not (type_.is_numeral or type_.is_vector):
            raise InputError(
                f":diff subtracts numbers or vectors, and this is a {type_.noun}; see :prev"
            )

    def example(self, arguments: Sequence[object], index: int) -> object:
        return _change(arguments[0], arguments[0])


def _change(now: Any, before: Any) -> Any:
    """Subtract the values as written, so that large timestamps keep their small steps."""
    if isinstance(now, Vec):
        return now.of(map(_change, now, before))
    if isinstance(now, Numeral):
        return Numeral(_change(now.value, before.value), maximum(now.has_point, before.has_point))
    if isinstance(now, Duration):
        require(equal(now.timecode, before.timecode), "only a timecode can follow a timecode")
        seconds = _change(now.seconds, before.seconds)
        return Duration(
            seconds, difference(now.frames, before.frames), now.drops - before.drops, now.timecode
        )
    change = long_difference(now, before)
    if isinstance(now, ClockReading) and isinstance(before, ClockReading):
        has_passed_midnight = (before[0] < DAY) & (change < -DAY / 2)
        return where(has_passed_midnight, difference(change, -DAY), change)
    return change


class Assemble(Operation):
    """This builds one value from its components."""

    def __init__(self, build: Callable[[Sequence[Any]], object]) -> None:
        self._build = build

    def example(self, arguments: Sequence[object], index: int) -> object:
        return self._build(arguments)

    def function_for(
        self, arguments: Sequence[object], indexes: Sequence[int]
    ) -> Callable[..., object]:
        build = self._build
        return lambda *parts: build(parts)


def assembled(build: Callable[[Sequence[Any]], object], parts: Sequence[Argument]) -> Argument:
    constants = [part.value for part in parts if isinstance(part, Constant)]
    if len(constants) == len(parts):
        return Constant(build(constants))
    return result_of(Assemble(build), *parts)


class FromNumber(Operation):
    """This converts a number to another type, such as a duration or a colour's channel."""

    def __init__(self, function: Callable[[Any], object]) -> None:
        self._function = function

    def example(self, arguments: Sequence[object], index: int) -> object:
        return self._function(0.0)

    def function_for(
        self, arguments: Sequence[object], indexes: Sequence[int]
    ) -> Callable[..., object]:
        return self._function


class RowNumber(Operation):
    """The number of data rows before this one."""

    def example(self, arguments: Sequence[object], index: int) -> object:
        return 0.0


class EachRow(Operation):
    """This converts a value to another type, one row at a time."""

    takes_arrays = False

    def __init__(self, function: Callable[[Any], object], is_from_text: bool) -> None:
        self._function, self._is_from_text = function, is_from_text

    def example(self, arguments: Sequence[object], index: int) -> object:
        if self._is_from_text:  # An example's text means nothing.
            return arguments[0]
        with CheckContext():
            return self._function(arguments[0])

    def function_for(
        self, arguments: Sequence[object], indexes: Sequence[int]
    ) -> Callable[..., object]:
        return self._function
