"""Parsing durations: seconds, clocks, numbers with units, timecodes, and what libraries print."""

from collections.abc import Sequence

from gmcalc.core.errors import InputError, quoted
from gmcalc.types.numerals import Misspelled, is_number, read_number
from gmcalc.values.checks import require
from gmcalc.values.decimals import POWERS_OF_TEN, as_whole, difference
from gmcalc.values.durations import DAY, HOUR, MINUTE, Duration
from gmcalc.values.numbers import (
    Number,
    Truth,
    absolute,
    anywhere,
    equal,
    floor,
    invert,
    is_whole,
    is_zero,
    maximum,
    rint,
)

# Each unit has its names, and a factor and a divisor that convert it to seconds. Units must be
# written in this order, from the largest down.
UNITS = (
    (("w", "week", "weeks"), 7 * DAY, 1.0),
    (("d", "day", "days"), DAY, 1.0),
    (("h", "hr", "hrs", "hour", "hours"), HOUR, 1.0),
    (("m", "min", "mins", "minute", "minutes"), MINUTE, 1.0),
    (("s", "sec", "secs", "second", "seconds"), 1.0, 1.0),
    (("ms",), 1.0, 1000.0),
    (("us", "µs", "μs"), 1.0, 1e6),
    (("ns",), 1.0, 1e9),
    (("frame", "frames"), 0.0, 1.0),
)
RANK_OF_UNIT = {name: rank for rank, (names, _, _) in enumerate(UNITS) for name in names}
CLOCK = [":", ":", ""]
# The value says whether these separators mean a drop-frame timecode.
TIMECODES = {":::": False, "::;": True, ";;;": True}
NUMERAL_CHARACTERS = frozenset("0123456789.")


def read_duration(text: str) -> Duration:
    word = text.strip().lower()
    if word.endswith("f") and "x" not in word and is_number(word[:-1]):
        number = word[:-1].strip()
        raise InputError(
            f"{quoted(text)} may be frames or a float: write {number}frames or {number}s"
        )
    try:
        return Duration(read_number(word))
    except Misspelled:
        gaps, numerals = _split_numerals(word)
    numbers = [read_number(numeral) for numeral in numerals]
    duration, in_range = duration_of(gaps, numbers, "." in "".join(numerals[-1:]))
    if not in_range and duration.timecode:
        raise InputError(
            f"{quoted(text)} is not a timecode: its parts are whole, minutes and seconds are below "
            "60, and with ; most minutes start at frame 2"
        )
    if not in_range:
        raise InputError(
            f"{quoted(text)} is not a clock: minutes and seconds are below 60, "
            "and only seconds have a fraction"
        )
    return duration


def duration_of(
    gaps: Sequence[str], numbers: Sequence[Number], ends_in_fraction: bool
) -> tuple[Duration, Truth]:
    """Return the duration that unsigned numbers spell, and whether each is in range.

    `gaps` holds the text before, between and after the numbers.
    """
    sign, *units = (gap.strip().lower() for gap in gaps)
    if sign.endswith(("p", "pt")):
        sign, units = _from_iso(sign, units)
    if sign not in ("", "+", "-", "−") or not numbers:
        raise Misspelled
    direction = 1.0 if sign in ("", "+") else -1.0
    if "".join(units) in TIMECODES and len(units) == 4 and not ends_in_fraction:
        return _timecode(direction, numbers, TIMECODES["".join(units)])
    directions = [direction] * len(numbers)
    in_range: Truth = True
    if units[1:] == CLOCK:
        directions[1:] = [_sign_after_days(units[0], direction)] * 3
        units, in_range = ["d", *CLOCK], is_whole(numbers[0]) & (numbers[1] < DAY / HOUR)
    if units[-2:] == CLOCK[1:] and (len(units) == 2 or units[-3] == ":"):
        count = min(len(units), 3)
        units[-count:], clock = ["h", "m", "s"][-count:], numbers[-count:]
        for larger, smaller in zip(clock, clock[1:], strict=False):  # noqa: RUF007
            in_range = in_range & is_whole(larger) & (smaller < MINUTE)
    return _sum_of_units(units, [a * b for a, b in zip(directions, numbers, strict=True)]), in_range


def _sum_of_units(units: Sequence[str], numbers: Sequence[Number]) -> Duration:
    """Add the parts in decimal arithmetic, so that 1:59.96 is the double nearest to 119.96."""
    ranks = [RANK_OF_UNIT.get(unit, -1) for unit in units]
    if -1 in ranks or ranks != sorted(set(ranks)):
        raise Misspelled
    seconds: Number = 0.0
    frames: Number = 0.0
    for rank, number in zip(ranks, numbers, strict=True):
        names, factor, _ = UNITS[rank]
        if factor:
            seconds = difference(in_seconds(number, names[0]), -seconds)
        else:
            frames = number
    return Duration(seconds, frames)


def in_seconds(number: Number, unit: str) -> Number:
    """Convert in decimal arithmetic, so that 16.7 ms is the double nearest to 0.0167."""
    _, factor, divisor = UNITS[RANK_OF_UNIT[unit]]
    if factor == divisor:
        return number
    scale, (whole,) = as_whole(number) if anywhere(invert(is_whole(number))) else (1.0, [number])
    # A larger power of ten is not exact, so zeros are cancelled until the denominator fits.
    common = maximum(scale / (POWERS_OF_TEN[-1] / divisor), 1.0)
    return whole / common * factor / (scale / common * divisor)


def _from_iso(opening: str, units: Sequence[str]) -> tuple[str, list[str]]:
    """Return the sign and the units of an ISO 8601 duration, in which T starts the time part."""
    sign, _, after = opening.partition("p")
    in_time, plain = bool(after), []
    for unit in units:
        name = unit.removesuffix("t")
        if name in ("y", "m") and not in_time:
            raise InputError("years and months have no fixed length: write days, as in P30D")
        if name not in (("h", "m", "s") if in_time else ("w", "d")):
            raise Misspelled
        plain.append(name)
        in_time = in_time or unit.endswith("t")
    return sign, plain


def _sign_after_days(gap: str, direction: float) -> float:
    """Return the sign of the clock that follows a count of days.

    In pandas and Python, a leading minus applies only to the days. In .NET it applies to both.
    """
    if gap in (".", ":"):  # These are .NET's separators.
        return direction
    unit, mark = gap.rstrip(" ,+-"), gap[-1:]
    if unit not in ("d", "day", "days"):
        raise Misspelled
    if mark not in ",+-" and direction < 0:
        raise InputError(
            "after negative days, give the clock its own sign, as in -1 days +23:00:00"
        )
    return -1.0 if mark == "-" else 1.0


def _timecode(
    direction: float, numbers: Sequence[Number], drops_frames: bool
) -> tuple[Duration, Truth]:
    hours, minutes, seconds, frames = numbers
    in_range = (minutes < MINUTE) & (seconds < MINUTE)
    for number in numbers:
        in_range = in_range & is_whole(number)
    all_minutes = hours * (HOUR / MINUTE) + minutes
    drops: Number = 0.0
    if drops_frames:  # Every minute but each tenth skips its first frame numbers.
        drops = all_minutes - floor(all_minutes / 10)
        in_range = in_range & invert(
            is_zero(seconds) & (frames < 2) & invert(is_whole(minutes / 10))
        )
    seconds = all_minutes * MINUTE + seconds
    return Duration(direction * seconds, direction * frames, direction * drops, 1.0), in_range


def timecode_frames(duration: Duration, fps: Number) -> Number:
    """Return a timecode's frame count. It uses the nearest whole rate, so 29.97 has frames 0–29."""
    seconds, frames, drops, timecode = duration
    rate, is_other = rint(fps), is_zero(timecode)
    require(is_other | (absolute(frames) < rate), "there is no frame {} at --fps {}", frames, fps)
    may_drop = equal(rate, 30.0) | equal(rate, 60.0)
    require(
        is_zero(drops) | may_drop, "drop-frame timecodes are for --fps 29.97 or 59.94, not {}", fps
    )
    return seconds * rate + frames - drops * rate / 15


def _split_numerals(word: str) -> tuple[list[str], list[str]]:
    """Split the word into the gaps around its numerals, and the numerals."""
    gaps: list[list[str]] = [[]]
    numerals: list[list[str]] = []
    if word.lstrip("+-−").startswith("p"):
        word = word.replace(",", ".")  # ISO 8601 allows either decimal mark.
    days, _, clock = word.partition(".")
    after_days = (
        len(days) if ":" not in days and clock.count(":") == 2 and clock[2:3] == ":" else -1
    )
    for place, character in enumerate(word):
        in_numeral = len(numerals) == len(gaps)
        if character in NUMERAL_CHARACTERS and place != after_days:
            if not in_numeral:
                numerals.append([])
            numerals[-1].append(character)
        else:
            if in_numeral:
                gaps.append([])
            gaps[-1].append(character)
    if len(numerals) == len(gaps):
        gaps.append([])
    return list(map("".join, gaps)), list(map("".join, numerals))
