"""What one name of a worksheet stands for, and how each use reads it as its own type."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache
from math import tau
from typing import Any

from gmcalc.commands.command import Field
from gmcalc.core.errors import InputError
from gmcalc.language.scope import Symbol, facts_of_constant
from gmcalc.language.typed import (
    BITS,
    NUMERIC,
    PLAIN,
    TEXT,
    WITH_PI,
    AngleUnit,
    Facts,
    reads_as_numbers,
)
from gmcalc.language.units import USED_AS_DEGREES, in_other_unit
from gmcalc.plan.operations import EachRow
from gmcalc.plan.plan import Adjust, Argument, Constant, Item, result_of
from gmcalc.types.numerals import is_number, read_number
from gmcalc.types.text import TextType
from gmcalc.types.truths import TruthType
from gmcalc.types.type import ANY_ANGLE, DEGREES, SECONDS, Long, Meaning, Spelling, Type
from gmcalc.values.trig import degrees_of


class Definition:
    """A value as it was written. Whatever uses it reads it, so `pi/2` is still an angle."""

    is_made_from_hex = False  # It was calculated from a hex colour, so it may not be an index.
    has_text = True  # Otherwise only `argument` can read it.
    is_list = False
    written_unit = ""  # A list or a range of angles was written with this unit, as 90deg is.
    column_units: frozenset[str] = frozenset()
    angle_unit = ""  # A calculated angle is in deg or rad.
    varies = (
        False  # It depends on a value that the command line has replaced with a range or a column.
    )
    # If it holds a polynomial's roots, these are their list and the name of that.
    as_list: Definition | None = None
    roots = ""

    def __init__(self, text: str, is_text: bool = False) -> None:
        self._text = text
        self.is_text = is_text
        # Text that is a number, such as "1.10", still serves as one.
        words = text.strip("()[] ").replace(",", " ").split() or [""]
        is_word = is_text and not all(map(is_number, words))
        facts = facts_of_constant(text)
        type_ = (
            facts.type
            if facts.type is BITS or (isinstance(facts.type, TruthType) and not is_text)
            else NUMERIC
        )
        self.facts = facts._replace(type=TEXT if is_word else type_, angle=PLAIN)
        if facts.angle.pi and is_number(text):
            self.keep_pi(facts.angle.pi)
        self.unit = {"s": SECONDS, "deg": DEGREES}.get(min(facts.units, default=""), "")

    def keep_pi(self, power: int) -> None:
        """Note that pi is a factor. A multiple that is beyond a turn is likelier to be a length."""
        text = self.text(as_angle=False) if self.has_text else ""
        if power == -1 or (power == 1 and is_number(text) and 0 < abs(read_number(text)) <= tau):
            self.facts = self.facts._replace(angle=AngleUnit(pi=power))

    def keep_units(self, units: frozenset[str]) -> None:
        """Note the units of the terms that it was calculated from."""
        if self.is_list:  # Its angles have a `written_unit`.
            units = units if units - {"", "deg"} else frozenset()
        elif units in ({"deg"}, {"rad"}):
            (self.angle_unit,) = units
        self.facts = self.facts._replace(
            units=units, is_noisy=self.facts.is_noisy or bool(self.angle_unit)
        )
        self.column_units = units - {"", "s", "deg", self.angle_unit}

    def _is_in_radians(self, spelling: Spelling) -> bool:
        return self.angle_unit == "rad" or (spelling.radians and not self.angle_unit)

    def _refuse_other_angle_unit(self, part: Type, spelling: Spelling) -> None:
        """An expression takes an angle in the unit of its own line."""
        in_radians = self._is_in_radians(spelling)
        if part.parsing.heading_unit == DEGREES and in_radians != spelling.radians:
            raise in_other_unit(self.angle_unit)

    def symbol(self) -> Symbol:
        has_hex_colour = self.facts.has_hex_colour or self.is_made_from_hex
        facts = self.facts._replace(has_hex_colour=has_hex_colour)
        return Symbol(facts, is_list=self.is_list, roots=self.roots)

    def value_as(self, type_: Type, spelling: Spelling) -> Any:
        """Return the value as this type, or None if it has to be read from its text."""
        return None

    def text(self, as_angle: bool) -> str:
        return self._text

    def read(self, type_: Type, spelling: Spelling) -> Any:
        value = self.value_as(type_, spelling)
        return type_.read(self.text(type_.unit == DEGREES), spelling) if value is None else value

    def argument(self, type_: Type, spelling: Spelling) -> Argument:
        return Constant(self.read(type_, spelling))


class Numbers(Definition):
    """A number or a vector that a line calculated."""

    def __init__(self, numbers: Sequence[float], angle_unit: str, type_: Type) -> None:
        """An `angle_unit` is deg or rad, for a line that uses the angle in the other."""
        self.is_text = False
        self.facts = Facts(
            BITS if type_.meaning is Meaning.BITS else NUMERIC,
            is_constant=True,
            is_noisy=True,
            units=_units_of(type_, angle_unit),
        )
        self._numbers = [number + 0 for number in numbers]  # Adding 0 turns -0.0 into 0.0.
        self.angle_unit, self.unit = angle_unit, type_.unit
        self._keeps_point = type_.parsing.keeps_point

    def value_as(self, type_: Type, spelling: Spelling) -> Any:
        count = len(self._numbers)
        # Some types go by how a number is written, and any type's error shows its text.
        fits = count in type_.sizes or type_.takes_number
        if type_.parsing.keeps_point or type_.parsing.long is Long.INTEGER or not fits:
            return None
        in_radians, part = self._is_in_radians(spelling), type_.part(count)
        self._refuse_other_angle_unit(part, spelling)
        is_for_degrees = DEGREES in (part.unit, part.parsing.heading_unit) and not in_radians
        if is_for_degrees and self.facts.angle == WITH_PI:
            raise InputError(USED_AS_DEGREES)
        numbers: Sequence[Any] = self._numbers
        if part.unit == DEGREES and in_radians:
            numbers = [degrees_of(number, part.periodic) for number in numbers]
        if count in type_.sizes:
            return type_.assemble(numbers)
        return type_.from_number(numbers[0], 1.0) if count == 1 else None

    def text(self, as_angle: bool) -> str:
        """Return the shortest digits that read back as the same numbers."""
        texts = [repr(number) for number in self._numbers]
        if not self._keeps_point:
            texts = [text.removesuffix(".0") for text in texts]
        return ",".join(text + self.angle_unit if as_angle else text for text in texts)


def _units_of(type_: Type, angle_unit: str) -> frozenset[str]:
    return frozenset([angle_unit] if angle_unit else ["s"] if type_.unit == SECONDS else [])


def definition_of(value: Any, type_: Type, angle_unit: str) -> Definition:
    """Return the definition of a result of this type. An empty component is left out."""
    if isinstance(type_, TextType):
        return Definition(value, is_text=True)
    if isinstance(value, bool):
        return Definition(str(value).lower())
    parts = value if isinstance(value, tuple) else [value]
    return Numbers([part for part in parts if part == part], angle_unit, type_)


class Calculated(Definition):
    """A list, or a value that varies. It has no text, so it is converted as a plan runs."""

    has_text = False
    heading_unit = ""  # It is a column whose heading has this unit, which was not converted.

    def __init__(self, value: Argument, field: Field, angle_unit: str, size: int) -> None:
        """For a list, the value is the whole of it, and `size` is that of an item."""
        self._field, self.angle_unit, self.size = field, angle_unit, size
        self.is_list, self.varies = field.is_list, not isinstance(value, Constant)
        self.is_text, self.unit = isinstance(field.type, TextType), field.type.unit
        self.value = value
        type_ = field.type if isinstance(field.type, TruthType) else NUMERIC
        self.facts = Facts(
            TEXT if self.is_text else BITS if field.type.meaning is Meaning.BITS else type_,
            is_constant=not self.varies,
            is_noisy=field.is_computed,
            units=_units_of(field.type, "" if self.is_list else angle_unit),
        )

    def text(self, as_angle: bool) -> str:
        """Return a value of the same form, which shows what sort of line names this one."""
        if isinstance(self.facts.type, TruthType):
            return "true"
        return "text" if self.is_text else ",".join("1" * (self.size or 1))

    def argument(self, type_: Type, spelling: Spelling) -> Argument:
        if self.heading_unit and (type_.heading_units or type_.part().parsing.durations):
            raise InputError(
                f"its column is in {self.heading_unit}, but the worksheet uses it as a time or an "
                "angle. Give its own line a unit, such as 0.4s or 45deg"
            )
        if not self.written_unit:
            self._refuse_other_angle_unit(type_.part(), spelling)
        value = Item(self.value) if self.is_list else self.value
        own_type = self._field.type
        if isinstance(own_type, TruthType):
            value, own_type = (
                result_of(Adjust(lambda truth: truth + 0.0), value),
                NUMERIC,
            )
        if self._is_as_wanted(type_, spelling):
            return value

        def converted(each: object) -> object:
            definition = definition_of(each, own_type, self.written_unit or self.angle_unit)
            if self.written_unit and type_.part().unit == ANY_ANGLE:
                definition = Definition(definition.text(as_angle=True))
            return definition.read(type_, spelling)

        return result_of(EachRow(converted, is_from_text=self.is_text), value)

    def _is_as_wanted(self, type_: Type, spelling: Spelling) -> bool:
        if self.is_text:
            return isinstance(type_, TextType)
        fits = self.size in type_.sizes if self.size else type_.takes_number
        to_degrees = self._is_in_radians(spelling) and type_.unit == DEGREES
        is_converted = type_.parsing.keeps_point or to_degrees
        if self.written_unit and (spelling.radians or self.written_unit == "rad"):
            return False
        return fits and reads_as_numbers(type_) and not is_converted


class Table(Definition):
    """A table, of which only the columns are values. A worksheet makes each at its first use."""

    has_text = False

    def __init__(self, name: str, column: Callable[[str], Definition]) -> None:
        super().__init__("")
        self._name, self.column = name, cache(column)

    def argument(self, type_: Type, spelling: Spelling) -> Argument:
        raise InputError(f"{self._name} is a table: choose a column, as in {self._name}.weight")
