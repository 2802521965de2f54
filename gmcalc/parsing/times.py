"""A time, as a duration or as a date, for the kinds that take one."""

from __future__ import annotations

import re

from gmcalc.core.errors import InputError, quoted
from gmcalc.core.values.decimals import difference
from gmcalc.core.values.digits import ClockReading, LongNumeral, as_double
from gmcalc.core.values.durations import Duration
from gmcalc.core.values.numbers import Number, fmod, rint, trunc
from gmcalc.parsing import Misspelled
from gmcalc.parsing.durations import in_seconds, read_duration, timecode_frames
from gmcalc.parsing.timestamps import DIGITS_ALIKE, is_date, read_timestamp

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

PARTS_OF_A_SECOND = {"s": 1.0, "ms": 1e3, "us": 1e6, "ns": 1e9}
THREE_PART_CLOCK = re.compile(r"[\d.]+:[\d.]+:[\d.]+")
LONG_CLOCK = 1e6  # from so many seconds, a double may lose nanoseconds


def read_time(text: str, is_subtracted: bool) -> Duration:
    """If it is to be subtracted, its seconds keep all their places, and it may be a date."""
    if is_date(text):
        moment: Any = read_timestamp(text)
        if not is_subtracted:
            raise InputError(
                f"{quoted(text)} is a date, not a length of time; for the time between rows, end "
                "the column with :diff"
            )
        return Duration(moment)
    duration = read_duration(text)
    if is_subtracted and abs(float(duration.seconds)) >= LONG_CLOCK and ":" in text:
        return _with_all_places(text, duration)
    if is_subtracted and THREE_PART_CLOCK.fullmatch(text.strip()):
        return as_clock_reading(duration)
    return duration


def as_clock_reading(duration: Duration) -> Duration:
    nothing = 0.0 * duration.seconds
    seconds: Any = ClockReading((duration.seconds, nothing, nothing))
    return Duration(seconds)


def read_seconds(text: str, is_subtracted: bool, fps: float | None) -> Any:
    duration = read_time(text, is_subtracted)
    if not (duration.frames or duration.timecode):
        return duration.seconds
    if not fps:
        raise InputError(
            f"{quoted(text)} counts frames: give a command --fps, or write seconds, as in 3/60"
        )
    if duration.timecode:
        return timecode_frames(duration, fps) / fps
    return duration.seconds + duration.frames / fps


def column_seconds(number: Number | LongNumeral, unit: str, fps: float | None) -> Any:
    """Return a bare number of a column in this unit as seconds. A long one keeps its digits."""
    if unit == "frames" and fps:
        return as_double(number) / fps
    if not isinstance(number, LongNumeral) or unit not in PARTS_OF_A_SECOND:
        return in_seconds(as_double(number), unit)
    (head, tail, rest), parts = number, PARTS_OF_A_SECOND[unit]
    below_a_second, whole_tail = fmod(head, parts), trunc(tail)
    return LongNumeral(
        (
            rint((head - below_a_second) / parts),
            in_seconds(below_a_second + whole_tail, unit),
            in_seconds(difference(tail, whole_tail), unit) + rest / parts,
        )
    )


def read_clock_or_date(text: str, is_subtracted: bool) -> Any:
    """In seconds. This is for where `5m` may be metres and `16:9` a ratio, so neither is read."""
    if is_date(text):
        moment = read_timestamp(text)
        return moment if is_subtracted else sum(moment)
    shape = text.strip().translate(DIGITS_ALIKE).partition(".")[0]
    if shape.lstrip("+-").lstrip("0") not in (":00", ":00:00"):
        raise Misspelled
    return read_time(text, is_subtracted).seconds


def _with_all_places(clock: str, duration: Duration) -> Duration:
    whole, _, places = clock.strip().rpartition(".")
    if not places.isdigit():
        return duration
    seconds, fraction = read_duration(whole).seconds, float(f"0.{places}")
    parts: Any = LongNumeral((seconds, fraction if duration.seconds >= seconds else -fraction, 0.0))
    return Duration(parts)
