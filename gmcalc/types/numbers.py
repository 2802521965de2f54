"""The kinds that are a number, or are made of numbers that are all alike."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from gmcalc.core.errors import InputError, listed, quoted
from gmcalc.types.headings import ANGLE_UNITS
from gmcalc.types.numerals import (
    DECIMAL_CHARACTERS,
    Misspelled,
    angle_unit,
    as_numeral,
    has_bare_pi,
    has_digit_groups,
    long_numeral,
    read_degrees,
    read_large_integer,
    read_number,
    whole_digits,
)
from gmcalc.types.times import column_seconds, is_date, read_clock_or_date, read_seconds
from gmcalc.types.type import ANY_ANGLE, DEGREES, RADIANS, SECONDS, Bound, Kind, Spelling
from gmcalc.types.vector_spellings import Components
from gmcalc.values.numbers import LARGEST_EXACT, NAN, Number, is_whole
from gmcalc.values.numeral import Numeral
from gmcalc.values.trig import degrees_of, to_radians
from gmcalc.values.vec import ZERO, Vec

ABOVE_ZERO = Bound("above 0", lambda x: x > 0)
AT_LEAST_ZERO = Bound("at least 0", lambda x: x >= 0)
FROM_ZERO_TO_ONE = Bound("from 0 to 1", lambda x: (x >= 0) & (x <= 1))
WHOLE = Bound("a whole number", is_whole)
# Those that a vector has from its components.
SHARED_TRAITS = {
    "bounds",
    "unit",
    "heading_unit",
    "reads_nan",
    "reads_blank",
    "keeps_long",
    "rounds_long",
    "reads_clocks",
    "keeps_point",
    "whole",
    "ends",
}
BARE_VECTOR_CHARACTERS = DECIMAL_CHARACTERS | {","}
TRUTHS = {"true": 1.0, "false": 0.0}
LONG_NUMERAL = 16  # with fewer characters, a decimal is the shortest one of its double


class NumberKind(Kind):
    noun = "number"
    takes_number = is_numeral = subtracts = True
    reads_durations = False  # It may be spelled as one, such as 16ms, though it need not be a time.
    refuses_pi = False  # for a value that an expression uses as degrees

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
        if self.reads_nan and text.strip().lstrip("+-").lower() in ("nan", "nan(ind)"):
            return NAN
        if self.reads_truths and (truth := TRUTHS.get(text.strip().lower())) is not None:
            return self.from_number(truth, 0.0)
        if self.refuses_pi and has_bare_pi(text):
            raise InputError(f"{quoted(text)} is in radians, but is used as degrees: say --rad")
        try:
            number = self._number(text, spelling)
        except Misspelled:
            if self.unit != SECONDS and not self.reads_clocks:
                raise
            seconds = self._time(text, spelling)
            return Numeral(seconds, 1.0) if self.keeps_point else seconds
        value = number if self.converts_angles(spelling) else with_digits(self, text, number)
        if self.unit == SECONDS and (convert := self.bare_conversion(spelling)):
            value = convert(value)
        return as_numeral(value, text) if self.keeps_point else value

    def _number(self, text: str, spelling: Spelling) -> float:
        if spelling.unit in ANGLE_UNITS and not (angle_unit(text)[1] or has_bare_pi(text)):
            text += spelling.unit
        if self.unit == DEGREES:
            return read_degrees(text, spelling.radians, self.periodic)
        if self.unit in (RADIANS, ANY_ANGLE):
            return _in_unit(text, self.unit == RADIANS or spelling.radians)
        return read_number(text)

    def _time(self, text: str, spelling: Spelling) -> Any:
        if self.unit == SECONDS or (self.reads_durations and not is_date(text)):
            return read_seconds(text, self.keeps_digits, spelling.fps)
        return read_clock_or_date(text, self.keeps_digits)

    def from_number(self, number: Number, has_point: Number) -> Any:
        return Numeral(number, has_point) if self.keeps_point else number

    def bare_conversion(self, spelling: Spelling) -> Callable[[Number], Any] | None:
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


NUMBER = NumberKind()


def with_digits(kind: Kind, text: str, number: float) -> Any:
    """The number that the text was read as, or what keeps its digits if that lost some."""
    is_large = abs(number) >= LARGEST_EXACT
    if not is_large and not (kind.keeps_digits and len(text) >= LONG_NUMERAL):
        return number

    if kind.keeps_digits:
        return long_numeral(text, number)
    if kind.any_size:
        return read_large_integer(text)
    whole = whole_digits(text)
    if whole is not None and kind.keeps_long:
        return whole
    # A time is divided by its unit, and is a double in any case.
    if whole not in (None, number) and not (kind.rounds_long or kind.unit == SECONDS):
        raise InputError(
            f"{quoted(text.strip())} has more digits than a double holds. To have it rounded, "
            "end it with .0; calc and :diff subtract such numbers exactly"
        )
    return number


class TruthCellKind(NumberKind):
    """A cell of a column of truths, which an expression holds as 1 or 0."""

    is_numeral = False
    reads_truths = True

    def describe(self) -> str:
        return "true or false"

    def parse(self, text: str, spelling: Spelling) -> Any:
        if text.strip().lower() not in (*TRUTHS, "1", "0"):
            raise Misspelled
        return super().parse(text, spelling)


class VectorKind(Kind):
    noun = "vector"
    is_vector = subtracts = True
    spread = False  # whether a number stands for every component

    def __init__(self, component: NumberKind, **traits: object) -> None:
        shared = {name: value for name, value in vars(component).items() if name in SHARED_TRAITS}
        super().__init__(**shared, **traits)
        # A cell such as `640 360` is in the same doubt when its column is only a component.
        self._component = component.but(or_number=self.or_number)
        self.takes_number = self.or_number

    def describe(self) -> str:
        if self.or_number:
            return "a number or a vector"
        return f"a {listed(f'{size}D' for size in self.sizes)} vector"

    def help_note(self) -> str:
        sizes = "number or" if self.or_number else listed(f"{size}D" for size in self.sizes)
        unit = ", radians a second" if self.unit == RADIANS else ""
        return "; ".join([f"{sizes} vector{unit}", *[bound.wording for bound in self.bounds]])

    def parse(self, text: str, spelling: Spelling) -> Any:
        if "," in text and BARE_VECTOR_CHARACTERS.issuperset(text):
            parts = text.split(",")
            kind = self.part(len(parts))
            return self._checked(Vec.of([kind.parse(part, spelling) for part in parts]), text)
        try:
            number = self._component.parse(text, spelling)
        except Misspelled:
            return self._parse_components(text, spelling)
        if self.or_number:
            return number
        if self.unit == RADIANS and number == 0:  # at rest
            return ZERO
        raise Misspelled

    def _parse_components(self, text: str, spelling: Spelling) -> Vec:

        written = Components(text, spelling.decimal_comma, spelling.engine)
        written.check_type()
        kind = self.part(len(written.parts))
        if written.angle_unit and kind.unit in (DEGREES, ANY_ANGLE):
            spelling = spelling._replace(unit=written.angle_unit)
        vector = Vec.of([kind.parse(part, spelling) for part in written.parts])
        if len(vector) < 2 or written.labels[:1] == ("r",):
            raise Misspelled
        return self._as_written(self._checked(vector, text), written)

    def _checked(self, vector: Vec, text: str) -> Vec:
        self.check_count(len(vector), text)
        if self.or_number and has_digit_groups(text):
            raise InputError(f"{quoted(text)} may be one number or a vector: drop commas or zeros")
        return vector

    def _as_written(self, vector: Vec, written: Components) -> Vec:
        if (written.scope, written.type) == ("mathutils", "euler"):
            raise InputError(f"{quoted(written.text)} is Blender's rotation, which is no vector")
        if written.is_rotator:
            raise InputError(
                f"{quoted(written.text)} is Unreal's rotator, which is no vector. Where a rotation "
                "is wanted, say --engine unreal, or see `gmcalc convert-rotation`"
            )
        return written.vector_type.of(vector)

    def with_traits(self, **traits: object) -> Kind:
        return self.but(_component=self._component.but(**traits), **traits)

    def from_number(self, number: Number, has_point: Number) -> Any:
        return self._component.from_number(number, has_point)

    def bare_conversion(self, spelling: Spelling) -> Callable[[Number], Any] | None:
        return self._component.bare_conversion(spelling)

    def converts_angles(self, spelling: Spelling) -> bool:
        return self._component.converts_angles(spelling)

    def part(self, count: int = 1) -> Kind:
        return self._component

    assemble = Vec.of  # type: ignore[assignment] # as a method it would cost each row a call

    def flat_sizes(self, shared_size: int) -> tuple[int, ...]:
        return () if self.or_number else self.sizes

    def conversion(self, size: int) -> Callable[[Any], Any] | None:
        if not self.spread:
            return None
        return lambda value: value if isinstance(value, Vec) else Vec.of([value] * (size or 1))

    def result_conversion(self, size: int) -> Callable[[Any], Any] | None:
        return (lambda vector: vector[0]) if self.spread and not size else None

    def width(self, size: int) -> int:
        return self.sizes[0] if len(self.sizes) == 1 else size


def _in_unit(text: str, in_radians: bool) -> float:
    """A number that may carry an angle's unit, in radians or in degrees."""
    number, unit = angle_unit(text)
    if not unit or (unit == "rad" and in_radians):
        return read_number(number)
    degrees = read_degrees(text, bare_radians=False)
    return float(to_radians(degrees)) if in_radians else degrees
