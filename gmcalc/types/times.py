"""Parsing a time, which may be a duration, a clock or a date."""

from __future__ import annotations

import re
from datetime import UTC, datetime
from typing import Any

from gmcalc.core.errors import InputError, quoted
from gmcalc.types.duration_spellings import in_seconds, read_duration, timecode_frames
from gmcalc.types.numerals import Misspelled
from gmcalc.values.decimals import difference
from gmcalc.values.digits import ClockReading, LongNumeral, as_double
from gmcalc.values.durations import Duration
from gmcalc.values.numbers import Number, fmod, trunc

DIGITS = "0123456789"
DIGITS_ALIKE = str.maketrans(DIGITS, "0" * len(DIGITS))
ISO_STARTS = ("0000-00-00", "00000000T", "0000-W00")
EXAMPLE = "as in 2026-04-03T12:00:00Z"


def is_date(text: str) -> bool:
    """Return whether the text starts with a date, in any style."""
    shape = text.strip()[:11].upper().translate(DIGITS_ALIKE)
    for joint in "-/.":
        if len(parts := shape.partition(" ")[0].split(joint, 2)) == 3:
            # The last part may run on into a time, and only the year has more than two digits.
            fewest, middle, _ = sorted(len(part) - len(part.lstrip("0")) for part in parts)
            if fewest > 0 and middle <= 2 and not (parts[0] + parts[1]).strip("0"):
                return True
    return shape.startswith(ISO_STARTS)


def read_timestamp(text: str) -> LongNumeral:
    """Parse an ISO 8601 timestamp, to any number of places. Without a zone it is in UTC."""
    word = text.strip().upper().replace(",", ".").replace(" UTC", "Z")
    if not word.translate(DIGITS_ALIKE).startswith(ISO_STARTS):
        doubt = "has another style" if word[:4].isdigit() else "may be day-first or month-first"
        raise InputError(f"the date {quoted(text)} {doubt}: write it in ISO 8601, {EXAMPLE}")
    # datetime keeps only six places, so they are taken off first.
    start, point, rest = word.partition(".")
    zone = rest.lstrip(DIGITS)
    places = rest[: len(rest) - len(zone)]
    has_seconds = start.translate(DIGITS_ALIKE).endswith(("00:00:00", "T000000"))
    try:
        moment = datetime.fromisoformat(start + zone)
    except ValueError:
        moment = None
    if not moment or (point and not (places and has_seconds and "." not in zone)):
        raise InputError(f"{quoted(text)} is no date and time of ISO 8601, {EXAMPLE}")
    seconds = moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()
    further = "0" * LongNumeral.PLACES + places[LongNumeral.PLACES :]
    return LongNumeral((seconds, float(f"0.{places[: LongNumeral.PLACES]}"), float(f"0.{further}")))


PARTS_OF_A_SECOND = {"s": 1.0, "ms": 1e3, "us": 1e6, "ns": 1e9}
THREE_PART_CLOCK = re.compile(r"[\d.]+:[\d.]+:[\d.]+")
LONG_CLOCK = 1e6  # From this many seconds up, a double may lose nanoseconds.


def read_time(text: str, is_subtracted: bool) -> Duration:
    """Parse a duration. One that will be subtracted keeps all its places, and may be a date."""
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
    # The whole seconds are found in two steps, since `head - below_a_second` may be rounded.
    low = fmod(head, parts * 2**26)
    below_a_second, whole_tail = fmod(low, parts), trunc(tail)
    return LongNumeral(
        (
            (head - low) / parts + (low - below_a_second) / parts,
            in_seconds(below_a_second + whole_tail, unit),
            in_seconds(difference(tail, whole_tail), unit) + rest / parts,
        )
    )


def read_clock_or_date(text: str, is_subtracted: bool) -> Any:
    """Parse a clock or a date as seconds, where a plain number is expected.

    There `5m` may be metres and `16:9` a ratio, so neither is accepted.
    """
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
