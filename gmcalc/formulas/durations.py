"""Time."""

from __future__ import annotations

from functools import cached_property

from gmcalc.commands.formula import formula
from gmcalc.core.record import Record
from gmcalc.types.annotations import FrameRate, Label, Precision, Seconds
from gmcalc.types.duration_spellings import timecode_frames
from gmcalc.types.durations import Clock, ClockPart
from gmcalc.values.checks import require
from gmcalc.values.decimals import snapped
from gmcalc.values.digits import typed_quotient
from gmcalc.values.durations import DAY, HOUR, MINUTE, Duration
from gmcalc.values.numbers import (
    Number,
    Truth,
    absolute,
    anywhere,
    floor,
    invert,
    is_zero,
    sign,
    where,
)
from gmcalc.values.text import Text, digits, split_rounded, text_where, without_trailing

LONGEST = 1e15
USUAL_FPS = 60.0


class TimeForms(Record, main="clock"):
    """One duration, in every form.

    Attributes:
        clock: The duration as hours, minutes and seconds, rounded to the millisecond or to
            --precision decimals.
        days: The whole days. For a negative duration, days, hours, minutes and seconds all take the
            minus sign.
        hours: The whole hours left after the days.
        minutes: The whole minutes left after the hours.
        seconds: The whole seconds left after the minutes.
        day_clock: The duration as HH:MM.SS (Day N), counting from day 1.
        total: The duration in seconds.
        frames: The duration in frames.
    """

    _total: Number
    _is_typed: Truth  # It is false if the total was computed from frames.
    _frames: Number
    _precision: int | None

    @cached_property
    def clock(self) -> Clock:
        places = 3 if self._precision is None else self._precision
        whole, units = split_rounded(absolute(self._total), places)
        hours, rest = _split(whole, HOUR)
        minutes, seconds = _split(rest, MINUTE)
        fraction = "." + digits(units, places) if places else ""
        if self._precision is None:
            fraction = without_trailing(without_trailing(fraction, "0"), ".")
        clock = digits(hours, 2) + ":" + digits(minutes, 2) + ":" + digits(seconds, 2) + fraction
        return self._minus(whole + units) + clock

    @cached_property
    def days(self) -> ClockPart:
        return sign(self._total) * self._parts[0]

    @cached_property
    def hours(self) -> ClockPart:
        return sign(self._total) * self._parts[1]

    @cached_property
    def minutes(self) -> ClockPart:
        return sign(self._total) * self._parts[2]

    @cached_property
    def seconds(self) -> ClockPart:
        return sign(self._total) * self._parts[3]

    @cached_property
    def day_clock(self) -> Label:
        days, hours, minutes, seconds = self._parts
        clock = digits(hours, 2) + ":" + digits(minutes, 2) + "." + digits(seconds, 2)
        minus = self._minus(days + hours + minutes + seconds)
        return minus + clock + " (Day " + digits(days + 1, 1) + ")"

    @cached_property
    def total(self) -> Seconds:
        return self._total

    @cached_property
    def frames(self) -> Number:
        return self._frames

    @cached_property
    def _parts(self) -> tuple[Number, Number, Number, Number]:
        size = absolute(self._total)
        days, rest = _split(
            floor(where(self._is_typed, typed_quotient(size, 1.0), snapped(size))), DAY
        )
        hours, rest = _split(rest, HOUR)
        return days, hours, *_split(rest, MINUTE)

    def _minus(self, shown_size: Number) -> Text:
        return text_where((self._total < 0) & (shown_size > 0), "-", "")


@formula(
    headline=8,
    rounds=True,
    also=["Units of Time", "duration", "timecode", "frames", "speedrun", "frame time", "fps"],
    examples={"89640": "24:54:00", "2:12.99 -f total": "132.99", "90frames --fps 30": "00:00:03"},
)
def time(
    duration: Duration, *, fps: FrameRate | None = None, precision: Precision = None
) -> TimeForms:
    """Convert a duration between seconds, a clock and frames.

    The duration is rounded before it is split into hours, minutes and seconds, so 59.9996 is
    00:01:00. The clock's hours do not wrap at 24.

    Args:
        duration: The duration, as seconds (3661.5), a clock (1:01:01.5, 2:12.99), units (1d, 1h30m,
            250ms, 90frames), ISO 8601 (PT1H30M), days and a clock (2.03:00:00, 2 days 03:00:00) or
            a timecode (00:10:00:00, or 00:10:00;00 for drop-frame).
        fps: The frame rate. The default is 60, but for a timecode you must give this option.
    """
    seconds, frames = duration.seconds, duration.frames
    if anywhere(is_timecode := duration.timecode > 0):
        require(invert(is_timecode) | (fps is not None), "a timecode needs its rate: say --fps")
        frames = where(is_timecode, timecode_frames(duration, 1.0 if fps is None else fps), frames)
        seconds = where(is_timecode, 0.0, seconds)
    fps = USUAL_FPS if fps is None else fps
    total = seconds + frames / fps
    require(
        absolute(total) < LONGEST, "a duration must be below {} seconds, not {}", LONGEST, total
    )
    return TimeForms(
        _total=total,
        _is_typed=is_zero(frames),
        _frames=snapped(seconds * fps + frames),
        _precision=precision,
    )


def _split(whole: Number, unit: float) -> tuple[Number, Number]:
    """Return `divmod(whole, unit)`. NumPy's own divmod is slow."""
    count = floor(whole / unit)
    return count, whole - count * unit
