"""NAME=VALUE on the command line, which replaces the value of a worksheet's line."""

from __future__ import annotations

from collections.abc import Mapping
from typing import cast

from gmcalc.cli.worksheets.lines import CommandLine, Line, Text, Value
from gmcalc.cli.worksheets.values import has_angle_unit
from gmcalc.cli.worksheets.words import shell_words
from gmcalc.commands.command import Field
from gmcalc.core.errors import InputError, shortened
from gmcalc.core.settings import Settings
from gmcalc.language.calc import rules_of
from gmcalc.language.definition import Calculated, Definition
from gmcalc.language.definitions import Definitions
from gmcalc.language.operands import ArgumentReader, parts_of
from gmcalc.language.readings import reading_for
from gmcalc.language.scope import facts_of_column
from gmcalc.language.typed import NUMERIC, TEXT, TIME, Wanted
from gmcalc.plan.column_words import taken_apart
from gmcalc.plan.plan import LIST_ENDING, RANGE, Input, origin_of
from gmcalc.plan.samples import ColumnSample
from gmcalc.types.annotations import ARC, TRUTH
from gmcalc.types.numbers import NumberType
from gmcalc.types.truths import TruthType
from gmcalc.types.type import DEGREES, SECONDS, Spelling, Type
from gmcalc.types.vectors import NumberOrVectorType, VectorType
from gmcalc.values.vec import size_of, stand_in

# A line's own options that still hold when its value is replaced.
KEPT_OPTIONS = ("precision", "full", "type", "rad", "engine")
ANGLES = NumberOrVectorType(ARC)  # This gives degrees, even under --rad.


class Overrides:
    def __init__(
        self, values: Mapping[str, str], samples: Mapping[str, ColumnSample] | None = None
    ) -> None:
        """There are `samples` only under --with, where a value may be a column."""
        self._samples = samples
        self._values: dict[str, tuple[str, str]] = {}
        for name, value in values.items():
            if name.upper() in self._values:
                raise InputError(f"{name} already has a value")
            self._values[name.upper()] = name, value
        self.examples: dict[Input, object] = {}  # Each input that they add has a value of its size.

    def __contains__(self, name: str) -> bool:
        return name in self._values

    def as_typed(self, name: str) -> str:
        return shortened("=".join(self._values[name]))

    def text_for(self, name: str, old: Definition, old_line: Line) -> str | None:
        """Return the new value if it is text, which has lost its quotes to the shell."""
        value = self._values[name][1]
        if not old.is_text or old.is_list:
            return None
        return None if isinstance(old_line, Text) and old_line.is_colour else value

    def value_of(self, name: str) -> str:
        if not shell_words(value := self._values[name][1]):
            raise InputError("the value is missing")
        return value

    def with_old_options(self, value: str, old_line: Line) -> str:
        """Return a right side with those of the old line's options that say how it is declared."""
        options = old_line.request.options if isinstance(old_line, CommandLine | Value) else {}
        kept = {name: text for name, text in options.items() if name in KEPT_OPTIONS}
        flags = [f"--{name}" if text is True else f"--{name}={text}" for name, text in kept.items()]
        return " ".join([value, *flags])

    def varying(
        self, name: str, old: Definition, definitions: Definitions, settings: Settings
    ) -> Calculated | None:
        """Return the new value if it is a range or a column. `definitions` gain its inputs."""
        written, value = self._values[name]
        origins = {origin_of(part) for part in parts_of(value) or [value]} - {""}
        if self._samples is None:  # To `bake`, @NAME is an earlier value.
            origins &= {RANGE}
        is_text = old.is_text and not value.endswith(LIST_ENDING)
        if not origins or (origins == {RANGE} and (old.is_list or is_text)):
            return None
        if old.is_list:
            raise InputError(f"{name} is a list, so a column can't replace it")
        type_, rules = _type_of(old), rules_of(settings)
        heading, unit, _ = taken_apart(value)
        sample = (self._samples or {}).get(heading)
        is_angle = has_angle_unit(value) or bool(
            sample and sample.angle_unit and old.unit == DEGREES
        )
        reading = ANGLES if is_angle and type_ is NUMERIC else reading_for(Wanted(type_), rules)
        size = len(parts_of(value)) or _size_of(old)
        if size and not parts_of(value):  # Each of its values must be a whole vector.
            if origins == {RANGE} and not value.endswith(LIST_ENDING):
                raise InputError(f"{name} is a vector, so give each component, as in 1..5,0")
            reading = VectorType(cast(NumberType, reading.part()), (size,))
        names = definitions if self._samples is None else definitions.for_command_line()
        reader = ArgumentReader(rules.spelling, names)
        argument = reader.read(reader.resolved([value], reading), written, reading)
        definitions.inputs += reader.inputs
        example = "" if old.is_text else stand_in(0 if parts_of(value) else size)
        self.examples |= dict.fromkeys(reader.inputs, example)
        new = Calculated(argument, Field(name, type_, is_computed=False), "", size)
        if reading is ANGLES:
            new.unit, new.written_unit = DEGREES, "deg"
        elif sample and not (unit or old.unit):
            new.heading_unit = min(facts_of_column(sample).units - {"s", "deg"}, default="")
        return new


def _type_of(old: Definition) -> Type:
    """A range or a column is read once for all lines, as the type of the value that it replaces."""
    if old.is_text:
        return TEXT
    if isinstance(old.facts.type, TruthType):
        return TRUTH
    return TIME if old.unit == SECONDS else NUMERIC


def _size_of(old: Definition) -> int:
    try:
        return size_of(old.read(NUMERIC, Spelling()))
    except InputError:
        return 0
