"""The type of a duration, and the annotation of a clock."""

from collections.abc import Callable
from typing import Annotated

from gmcalc.types.numbers import NumberType, with_digits
from gmcalc.types.numerals import is_number
from gmcalc.types.text import ClockType
from gmcalc.types.times import column_seconds, read_time
from gmcalc.types.type import SECONDS, Long, Meaning, Spelling, Type
from gmcalc.values.digits import as_double
from gmcalc.values.durations import Duration
from gmcalc.values.numbers import Number
from gmcalc.values.text import Text


class DurationType(Type):
    noun = "duration"
    unit = SECONDS
    takes_number = is_numeral = True

    def describe(self) -> str:
        return "a duration (such as 3661.5, 1:01:01.5 or 1h30m)"

    def parse(self, text: str, spelling: Spelling) -> Duration:
        duration = read_time(text, self.parsing.long is Long.SPLIT)
        if not isinstance(duration.seconds, float):  # It has all its places already.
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


DURATION = DurationType()

Clock = Annotated[Text, ClockType()]
ClockPart = Annotated[Number, NumberType(whole=True, meaning=Meaning.CLOCK_PART)]
