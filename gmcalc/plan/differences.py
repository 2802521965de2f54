"""The operation of `:diff`."""

from __future__ import annotations

from gmcalc.core.checks import require
from gmcalc.core.errors import InputError
from gmcalc.core.values.decimals import difference
from gmcalc.core.values.digits import ClockReading, exact_difference
from gmcalc.core.values.durations import DAY, Duration
from gmcalc.core.values.numbers import equal, maximum, where
from gmcalc.core.values.vec import Vec
from gmcalc.core.values.written import Numeral
from gmcalc.plan import Adjust

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from gmcalc.kinds.kind import Kind


class Change(Adjust):
    """A value less the one before it."""

    def __init__(self, kind: Kind) -> None:
        super().__init__(_change)
        self._kind = kind

    def example(self, arguments: Sequence[Any], index: int) -> Any:
        if not self._kind.subtracts:
            raise InputError(
                f":diff subtracts numbers or vectors, and this is a {self._kind.noun}; see :prev"
            )
        return _change(arguments[0], arguments[0])


def _change(now: Any, before: Any) -> Any:
    """As written, so that large timestamps keep their small steps."""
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
    change = exact_difference(now, before)
    if isinstance(now, ClockReading) and isinstance(before, ClockReading):
        has_passed_midnight = (before[0] < DAY) & (change < -DAY / 2)
        return where(has_passed_midnight, difference(change, -DAY), change)
    return change
