"""What `--replace` writes in a cell: a changed value, in the spelling that the cell had."""

import re
from collections.abc import Callable
from decimal import Decimal, InvalidOperation
from typing import Any, TypeVar

from gmcalc.core.errors import InputError, quoted
from gmcalc.output.numbers import number_text
from gmcalc.output.rounding import fitted_number
from gmcalc.output.selection import OutputColumn
from gmcalc.output.text.vector_cells import respelled_vector
from gmcalc.output.writer import Printout
from gmcalc.plan.whole_numbers import holds_int
from gmcalc.types.annotations import NUMBER_OR_VECTOR
from gmcalc.types.duration_spellings import RANK_OF_UNIT, UNITS
from gmcalc.types.numerals import ANGLE_ENDINGS, has_bare_pi, read_degrees, read_number
from gmcalc.types.rotations import RotationType
from gmcalc.types.text import ColourCodeType, TextType
from gmcalc.types.times import is_date, read_seconds, read_timestamp
from gmcalc.types.truths import TruthType
from gmcalc.types.type import Meaning
from gmcalc.values.checks import CheckContext
from gmcalc.values.decimals import FEW_ULP
from gmcalc.values.digits import as_double
from gmcalc.values.numbers import Number
from gmcalc.values.steps import multiple
from gmcalc.values.trig import degrees_of, to_radians
from gmcalc.values.vec import Vec


def converted(number: Number, source: str, target: str, fps: float | None) -> Number:
    """Return the number in the target unit. The source unit is s, deg or rad."""
    if source == target:
        return number
    if source == "rad":
        return converted(degrees_of(number, periodic=False), "deg", target, fps)
    if source == "deg":
        return to_radians(number) if target == "rad" else number / 360
    if holds_int(number):
        raise InputError(f"--replace can't convert {number} exactly: add a column instead")
    _, seconds, parts = UNITS[RANK_OF_UNIT[target]]
    if seconds:
        return multiple(number, parts) / seconds
    if fps is None:
        raise InputError("--replace: to write a time as frames, give the command --fps")
    return multiple(number, fps)


def units_in(source: str, target: str, fps: float | None) -> float:
    """Return how many of the target unit make one of the source unit."""
    return float(converted(1.0, source, target, fps))


T = TypeVar("T")

LONG_INTEGER = re.compile(r"-?\d{16,}")
KEEP = ""  # As a cell's new text, this keeps the old cell.
CLOCK = re.compile(r"[-+]?(?P<first>\d+)(?P<others>(:\d\d){1,2})(\.(?P<decimals>\d+))?")
SUFFIX = re.compile(r"(?<=[\d.])\s*(%|°|[^\W\d_]+)$")


class Respeller:
    """A respeller rewrites one output's cells. Its texts use a decimal point, and are unescaped."""

    def __init__(
        self, output: OutputColumn, printout: Printout, plain: Callable[[str], str]
    ) -> None:
        """`plain` takes the table's decimal mark and digit groups out of a cell's text."""
        settings = printout.settings
        self._output, self._settings, self._plain = output, settings, plain
        self._spelling = printout.plan.spelling
        rows = printout.form.table or printout.form.json
        self._mark = rows.decimal if rows else "."
        self._angle_unit = output.unit or settings.angle_unit
        self.rounds = settings.precision is not None or settings.type is not None

    def text_for(self, old: str, value: Any, exact: Any) -> str | None:
        """Return the cell's new text, or KEEP, or None where the result's usual text will do.

        `value` is the printed result, and `exact` is the result before --type and a column's
        unit apply. Raise InputError if the cell can't be written in its own spelling.
        """
        type_, old = (
            self._output.type,
            old if isinstance(self._output.type, TextType) else old.strip(),
        )
        if isinstance(type_, TextType):
            is_same = (
                old.lower() == value.lower() if isinstance(type_, ColourCodeType) else old == value
            )
            return KEEP if is_same else None
        if isinstance(type_, TruthType):
            return KEEP if old.lower() in (("true", "1") if value else ("false", "0")) else None
        if isinstance(value, tuple):
            return self._vector(old, value)
        if value != value:
            return None
        if is_date(old):
            return self._date(old, exact)
        old = self._read(lambda: self._plain(old)) or old
        if type(value) is int:
            return self._exact_integer(old, value)
        return self._number(old, value, float(exact))

    def _vector(self, old: str, value: tuple[float, ...]) -> str | None:
        """Unlike other texts, this one has the table's decimal mark already."""
        if not self.rounds and self._is_same_vector(old, value):
            return KEEP
        if not any(map(str.isdigit, old)) and not old.lower().startswith("vector"):
            return None
        if isinstance(self._output.type, RotationType) and self._output.type.axes[0] != "x":
            raise InputError(
                "--replace can't tell this rotation's order in one cell: add a column instead"
            )
        settings = self._settings
        precision = (
            None if settings.rounds_to_integers or self._output.type.whole else settings.precision
        )
        numerals = [number_text(part, precision, settings.full) for part in value]
        return respelled_vector(
            old, numerals, self._spelling._replace(decimal_comma=self._mark == ",")
        )

    def _is_same_vector(self, old: str, value: tuple[float, ...]) -> bool:
        vector = self._read(lambda: NUMBER_OR_VECTOR.read(old, self._spelling))
        if not isinstance(vector, Vec) or list(map(float, vector)) != list(map(float, value)):
            return False
        integers = [str(part) for part in value if type(part) is int]
        return not integers or integers == LONG_INTEGER.findall(old)

    def _exact_integer(self, old: str, value: int) -> str | None:
        unit = found[1].lower() if (found := SUFFIX.search(old)) else ""
        is_time = ":" in old or (self._output.unit == "s" and unit in RANK_OF_UNIT)
        if is_time or unit == "%" or unit in ANGLE_ENDINGS:
            raise InputError(
                f"--replace can't write {value} exactly in the form of {quoted(old)}: "
                "add a column instead"
            )
        try:
            is_same = (int(old, 0) if "x" in old.lower() else Decimal(old)) == value
        except (ValueError, InvalidOperation):
            is_same = False
        return KEEP if is_same and not self.rounds else None

    def _is_unchanged(self, old: float | None, new: float, is_converted: bool) -> bool:
        if old is None or self.rounds:
            return False
        if is_converted and abs(new - old) <= FEW_ULP * abs(old):
            return True
        return old in (new, float(number_text(new, full=self._settings.full)))

    def _date(self, old: str, exact: float) -> str:
        if self._read(lambda: as_double(read_timestamp(old))) != exact:
            raise InputError(f"--replace can't change the date {quoted(old)}: add a column instead")
        return KEEP

    def _number(self, old: str, value: float, exact: float) -> str | None:
        suffix = found[0] if (found := SUFFIX.search(old)) else ""
        unit, is_time = suffix.strip().lower(), self._output.unit == "s"
        if unit == "%":
            share = (
                _shifted(exact, -2) if self._output.type.meaning is Meaning.PERCENTAGE else exact
            )
            is_unchanged = self._is_unchanged(self._read(lambda: read_number(old)), share, False)
            return KEEP if is_unchanged else self._digits(_shifted(share, 2)) + suffix
        if unit in ANGLE_ENDINGS and not is_time:
            new = float(converted(exact, self._angle_unit, ANGLE_ENDINGS[unit], None))
            number = self._read(lambda: read_number(old.removesuffix(suffix)))
            return KEEP if self._is_unchanged(number, new, True) else self._digits(new) + suffix
        if CLOCK.fullmatch(old) or (is_time and (unit in RANK_OF_UNIT or ":" in old)):
            return self._time(old, suffix, exact)
        if has_bare_pi(old) and self._output.unit == "deg":
            is_unchanged = self._is_unchanged(
                self._read(lambda: read_degrees(old, False)), exact, True
            )
        else:
            is_converted = bool(self._output.column_unit)
            is_unchanged = self._is_unchanged(
                self._read(lambda: read_number(old)), value, is_converted
            )
        return KEEP if is_unchanged else None

    def _time(self, old: str, suffix: str, seconds: float) -> str:
        fps = self._spelling.fps
        if self._is_unchanged(self._read(lambda: read_seconds(old, False, fps)), seconds, True):
            return KEEP
        if clock := CLOCK.fullmatch(old):
            return self._clock(clock, seconds)
        if not suffix or old.lstrip("+-").lower().startswith("p"):
            raise InputError(
                f"--replace can't write a time like {quoted(old)}: add a column instead"
            )
        return self._digits(float(converted(seconds, "s", suffix.strip().lower(), fps))) + suffix

    def _clock(self, old: re.Match[str], seconds: float) -> str:
        """Return the seconds as a clock with as many fields and digits as the old one, at least."""
        text = f"{Decimal(self._digits(seconds)):f}"
        whole, _, decimals = text.removeprefix("-").partition(".")
        if not self.rounds:
            decimals = decimals.ljust(len(old["decimals"] or ""), "0")
        rest, clock = int(whole), f".{decimals}" if decimals else ""
        for _ in range(old["others"].count(":")):
            rest, field = divmod(rest, 60)
            clock = f":{field:02}{clock}"
        return f"{'-' if text.startswith('-') else ''}{rest:0{len(old['first'])}}{clock}"

    def _digits(self, number: float) -> str:
        """Return the number that stands before a unit. -p and --type apply to that number."""
        settings = self._settings
        if settings.type:
            number = float(fitted_number(number, settings.type))
        precision = None if settings.rounds_to_integers else settings.precision
        return number_text(number, precision, settings.full)

    def _read(self, read: Callable[[], T]) -> T | None:
        """Return what was read, or None, since the old cell may hold anything."""
        try:
            with CheckContext():
                return read()
        except InputError:
            return None


def _shifted(number: float, places: int) -> float:
    """Return the number with its decimal point moved to the right."""
    return float(Decimal(repr(number)).scaleb(places))
