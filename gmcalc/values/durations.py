"""A duration that keeps how it was written, because its frame rate is known only later."""

from __future__ import annotations

from typing import Self

from gmcalc.values.numbers import Number
from gmcalc.values.numeral import part_at

MINUTE, HOUR, DAY = 60.0, 3600.0, 86400.0


class Duration(tuple["Number", "Number", "Number", "Number"]):
    """Seconds, and frames of a rate that is not yet known."""

    __slots__ = ()
    seconds: Number = part_at(0)
    frames: Number = part_at(1)
    drops: Number = part_at(2)  # how many minutes of a drop-frame timecode skip frame numbers
    timecode: Number = part_at(3)  # 1 for a timecode, whose seconds are of whole frames; else 0

    def __new__(
        cls, seconds: Number, frames: Number = 0.0, drops: Number = 0.0, timecode: Number = 0.0
    ) -> Self:
        return tuple.__new__(cls, (seconds, frames, drops, timecode))
