"""The type of a number, which may be an angle or a time."""

from collections.abc import Callable
from typing import Any

from gmcalc.core.errors import InputError, quoted
from gmcalc.types.headings import ANGLE_UNITS
from gmcalc.types.numerals import (
    Misspelled,
    angle_unit,
    as_numeral,
    has_bare_pi,
    long_numeral,
    read_degrees,
    read_large_integer,
    read_number,
    whole_digits,
)
from gmcalc.types.times import column_seconds, is_date, read_clock_or_date, read_seconds
from gmcalc.types.type import (
    ANY_ANGLE,
    DEGREES,
    RADIANS,
    SECONDS,
    Bound,
    Long,
    Meaning,
    Parsing,
    Spelling,
    Type,
)
from gmcalc.values.numbers import LARGEST_EXACT, NAN, Number, is_whole
from gmcalc.values.numeral import Numeral
from gmcalc.values.trig import degrees_of, to_radians

ABOVE_ZERO = Bound("above 0", lambda x: x > 0)
AT_LEAST_ZERO = Bound("at least 0", lambda x: x >= 0)
FROM_ZERO_TO_ONE = Bound("from 0 to 1", lambda x: (x >= 0) & (x <= 1))
WHOLE = Bound("a whole number", is_whole)
TRUTHS = {"true": 1.0, "false": 0.0}
LONG_NUMERAL = 16  # A decimal with fewer characters is the shortest form of its double.


class NumberType(Type):
    noun = "number"
    takes_number = is_numeral = True

    def __init__(
        self,
        unit: str = "",
        bounds: tuple[Bound, ...] = (),
        *,
        whole: bool = False,
        periodic: bool = False,
        ends: tuple[float, float] | None = None,
        meaning: Meaning = Meaning.AMOUNT,
        parsing: Parsing = Type.parsing,
    ) -> None:
        self.unit, self.bounds, self.whole = unit, bounds, whole
        self.periodic, self.ends = periodic, ends
        self.meaning, self.parsing = meaning, parsing

    def describe(self) -> str:
        if self.unit == DEGREES:
            return "an angle"
        if self.unit == SECONDS:
            return "a time (such as 0.016, 16ms or 1:30)"
        return "a whole number" if WHOLE in self.bounds else "a number"

    def help_note(self) -> str:
        if WHOLE in self.bounds:
            return "whole"
        notes = [bound.wording for bound in self.bounds]
        unit = {DEGREES: [DEGREES], SECONDS: ["or a duration, such as 16ms"]}.get(self.unit, [])
        return "; ".join(unit + notes)

    def parse(self, text: str, spelling: Spelling) -> Any:
        if self.parsing.nan and text.strip().lstrip("+-").lower() in ("nan", "nan(ind)"):
            return NAN
        if self.parsing.truths and (truth := TRUTHS.get(text.strip().lower())) is not None:
            return self.from_number(truth, 0.0)
        if not self.parsing.pi and has_bare_pi(text):
            raise InputError(f"{quoted(text)} is in radians, but is used as degrees: say --rad")
        try:
            number = self._number(text, spelling)
        except Misspelled:
            if self.unit != SECONDS and not self.parsing.clocks:
                raise
            seconds = self._time(text, spelling)
            return Numeral(seconds, 1.0) if self.parsing.keeps_point else seconds
        value = number if self.converts_angles(spelling) else with_digits(self, text, number)
        if self.unit == SECONDS and (convert := self.bare_conversion(spelling)):
            value = convert(value)
        return as_numeral(value, text) if self.parsing.keeps_point else value

    def _number(self, text: str, spelling: Spelling) -> float:
        if spelling.unit in ANGLE_UNITS and not (angle_unit(text)[1] or has_bare_pi(text)):
            text += spelling.unit
        if self.unit == DEGREES:
            return read_degrees(text, spelling.radians, self.periodic)
        if self.unit in (RADIANS, ANY_ANGLE):
            return _in_unit(text, self.unit == RADIANS or spelling.radians)
        return read_number(text)

    def _time(self, text: str, spelling: Spelling) -> Any:
        if self.unit == SECONDS or (self.parsing.durations and not is_date(text)):
            return read_seconds(text, self.parsing.long is Long.SPLIT, spelling.fps)
        return read_clock_or_date(text, self.parsing.long is Long.SPLIT)

    def from_number(self, number: Number, has_point: Number) -> Any:
        return Numeral(number, has_point) if self.parsing.keeps_point else number

    def bare_conversion(self, spelling: Spelling) -> Callable[[Number], object] | None:
        if self.unit == SECONDS and spelling.unit not in ("", "s"):
            return lambda number: column_seconds(number, spelling.unit, spelling.fps)
        if not self.converts_angles(spelling):
            return None
        if self._holds_radians(spelling):
            return to_radians
        return lambda number: degrees_of(number, self.periodic)

    def converts_angles(self, spelling: Spelling) -> bool:
        """Return whether a bare number is an angle in another unit than the value is held in."""
        if spelling.unit in ANGLE_UNITS:
            return (spelling.unit == "rad") != self._holds_radians(spelling)
        return self.unit == DEGREES and spelling.radians

    def _holds_radians(self, spelling: Spelling) -> bool:
        return self.unit == RADIANS or (self.unit == ANY_ANGLE and spelling.radians)


NUMBER = NumberType()


def with_digits(type_: Type, text: str, number: float) -> Any:
    """Return the number that the text was read as, or one with all the text's digits."""
    is_large = abs(number) >= LARGEST_EXACT
    if not is_large and not (type_.parsing.long is Long.SPLIT and len(text) >= LONG_NUMERAL):
        return number

    if type_.parsing.long is Long.SPLIT:
        return long_numeral(text, number)
    if type_.parsing.long is Long.INTEGER:
        return read_large_integer(text)
    whole = whole_digits(text)
    if whole is not None and type_.parsing.long is Long.KEEP:
        return whole
    # A time is divided by its unit, and is a double in any case.
    if whole not in (None, number) and not (
        type_.parsing.long is Long.ROUND or type_.unit == SECONDS
    ):
        raise InputError(
            f"{quoted(text.strip())} has more digits than a double holds. To have it rounded, "
            "end it with .0; calc and :diff subtract such numbers exactly"
        )
    return number


def _in_unit(text: str, in_radians: bool) -> float:
    """Parse a number that may have an angle's unit, and return it in radians or in degrees."""
    number, unit = angle_unit(text)
    if not unit or (unit == "rad" and in_radians):
        return read_number(number)
    degrees = read_degrees(text, bare_radians=False)
    return float(to_radians(degrees)) if in_radians else degrees
