"""The kind of a duration, and the annotation of a clock."""

from __future__ import annotations

from gmcalc.core.values.durations import Duration
from gmcalc.kinds import TEXT, Annotated
from gmcalc.kinds.kind import SECONDS, Kind, Spelling
from gmcalc.kinds.numeric import with_digits

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from gmcalc.core.values.numbers import Number


class DurationKind(Kind):
    noun = "duration"
    unit = SECONDS
    takes_number = is_numeral = subtracts = True

    def describe(self) -> str:
        return "a duration (such as 3661.5, 1:01:01.5 or 1h30m)"

    def parse(self, text: str, spelling: Spelling) -> Duration:
        from gmcalc.parsing.times import read_time

        duration = read_time(text, self.keeps_digits)
        if not isinstance(duration.seconds, float):  # it has all its places already
            return duration
        return Duration(with_digits(self, text, float(duration.seconds)), *duration[1:])

    def from_number(self, number: Number, has_point: Number) -> Duration:
        return Duration(number)

    def bare_conversion(self, spelling: Spelling) -> Callable[[Number], Any]:
        return Duration


DURATION = DurationKind()

Clock = Annotated["str | Any", TEXT.but(has_decimals=True)]
