"""The kind of a duration, and the annotation of a clock."""

from __future__ import annotations

from gmcalc.core.values.digits import as_double
from gmcalc.core.values.durations import Duration
from gmcalc.kinds import COUNT, TEXT, Annotated
from gmcalc.kinds.kind import SECONDS, Kind, Spelling
from gmcalc.kinds.numeric import with_digits
from gmcalc.parsing import is_number
from gmcalc.parsing.times import column_seconds, read_time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any  # noqa: F401 - it is named in quotes

    from gmcalc.core.values.numbers import Number


class DurationKind(Kind):
    noun = "duration"
    unit = SECONDS
    takes_number = is_numeral = subtracts = True

    def describe(self) -> str:
        return "a duration (such as 3661.5, 1:01:01.5 or 1h30m)"

    def parse(self, text: str, spelling: Spelling) -> Duration:
        duration = read_time(text, self.keeps_digits)
        if not isinstance(duration.seconds, float):  # it has all its places already
            return duration
        seconds = with_digits(self, text, float(duration.seconds))
        if spelling.unit and is_number(text):
            return self.bare_conversion(spelling)(seconds)
        return Duration(seconds, *duration[1:])

    def from_number(self, number: Number, has_point: Number) -> Duration:
        return Duration(number)

    def bare_conversion(self, spelling: Spelling) -> Callable[[Number], Duration]:
        if spelling.unit == "frames":
            return lambda number: Duration(0.0, as_double(number))
        if spelling.unit:
            return lambda number: Duration(column_seconds(number, spelling.unit, None))
        return Duration


DURATION = DurationKind()

Clock = Annotated["str | Any", TEXT.but(has_decimals=True)]
ClockPart = Annotated["Number", COUNT.but(is_clock_part=True)]
