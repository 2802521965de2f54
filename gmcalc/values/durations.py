"""A duration that keeps how it was written, because its frame rate is known only later."""

from typing import NamedTuple

from gmcalc.values.numbers import Number

MINUTE, HOUR, DAY = 60.0, 3600.0, 86400.0


class Duration(NamedTuple):
    """Seconds plus frames, at a frame rate that is not yet known."""

    seconds: Number
    frames: Number = 0.0
    drops: Number = 0.0  # A drop-frame timecode has skipped frame numbers in this many minutes.
    timecode: Number = 0.0  # It is 1 for a timecode, whose seconds each hold whole frames.
