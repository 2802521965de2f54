"""The base class of all types. A type parses and validates its own values."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from copy import copy
from enum import Enum, auto
from typing import Any, NamedTuple, Self

from gmcalc.core.errors import InputError, WrongTypeError, quoted
from gmcalc.types.headings import ANGLE_UNITS, TIME_UNITS
from gmcalc.types.numerals import Misspelled
from gmcalc.values.checks import require
from gmcalc.values.numbers import Number, Truth
from gmcalc.values.space import Space

# These are the units. ANY_ANGLE is for a number that may be an angle. Its bare numbers, and those
# of DEGREES, are radians under --rad.
DEGREES, ANY_ANGLE, RADIANS, SECONDS = "degrees", "any angle", "radians", "seconds"


class Spelling(NamedTuple):
    """What decides the meaning of a value, besides its text."""

    radians: bool = False
    colour_form: str | None = None
    decimal_comma: bool = False
    fps: float | None = None  # It gives the length of a time in frames.
    unit: str = ""  # A column's heading may give bare numbers a unit, such as ms or rad.
    engine: str | None = None  # It gives the meaning of constants such as Vector3.forward.


class Long(Enum):
    """What to do on reading a whole number beyond 2^53."""

    REFUSE = auto()  # It is an error if a double would change it.
    ROUND = auto()
    KEEP = auto()  # It becomes an `int`, if it is written with all its digits.
    INTEGER = auto()  # It becomes an `int`, even if it is written as 1e20.
    SPLIT = auto()  # Any long number becomes a LongNumeral, which arrays can hold and subtract.


class Parsing(NamedTuple):
    """What a type accepts besides its usual spellings. An expression sets this for each use."""

    nan: bool = False  # A missing cell is NaN, or the empty text.
    blank: bool = False  # A blank cell is NaN, though NA and null are still missing.
    clocks: bool = False  # A clock or a date is a number of seconds.
    durations: bool = False  # So is a duration, such as 16ms.
    truths: bool = False  # true is 1, and false is 0.
    pi: bool = True  # This is False for a number that is used as degrees.
    keeps_point: bool = False  # `3` and `3.0` differ.
    long: Long = Long.REFUSE
    heading_unit: str | None = None  # It is SECONDS, DEGREES or "", in place of the type's unit.


class Meaning(Enum):
    """What a result's numbers stand for, where that affects how they are totalled or written."""

    AMOUNT = auto()
    BITS = auto()  # It is declared as an integer that is wide enough to hold it.
    CIRCULAR = auto()  # It is a direction or a rotation, so it has no mean.
    CLOCK_PART = auto()  # It is such as the seconds of 1:58, so it has no sum.
    LIST_LENGTH = auto()  # It is 0 where the list has no answer.
    PERCENTAGE = auto()  # It is 25 for a quarter.
    VERDICT = auto()  # It is a command's truth in an expression, printed as 1 or 0.


class Bound(NamedTuple):
    """A limit on an argument, or on each of its components."""

    wording: str
    holds: Callable[[Number], Truth]


class Type:
    """A type. The defaults are those of a value that is not made of numbers."""

    noun = "value"
    parsing = Parsing()
    meaning = Meaning.AMOUNT
    choices: tuple[str, ...] = ()

    # These describe each of its numbers.
    unit = ""
    bounds: tuple[Bound, ...] = ()
    whole = False
    periodic = False  # Whole turns make no difference to it.
    ends: tuple[float, float] | None = None  # A result includes the first, but not the second.

    # These describe its shape.
    sizes: tuple[int, ...] = ()  # It may be made of this many numbers, if of more than one.
    axes: Sequence[str] = "xyzw"
    named_axes: tuple[str, ...] = ()  # A table may give its components these names too.
    straight_components: tuple[int, ...] = ()  # These are not circular, though the value is.
    engine: str | None = None  # This names the engine whose rotation a result is.
    takes_number = False  # One number is such a value.
    or_number = False  # It is a number in some calls, and a vector in others.
    shares_size = False  # It has the size of the call's other vectors.
    lifted = False  # The formula is written for one component, and is run on each.

    # These are fixed for each class.
    is_numeric = True  # A result is written as numbers.
    is_numeral = False  # It is written as one number, with a table's decimal mark.
    is_vector = False

    @property
    def is_compound(self) -> bool:
        return bool(self.sizes)

    @property
    def heading_units(self) -> Mapping[str, str]:
        """The units of time, or of angle, that it would take from its column's heading."""
        unit = self.unit if self.parsing.heading_unit is None else self.parsing.heading_unit
        return {SECONDS: TIME_UNITS, DEGREES: ANGLE_UNITS, RADIANS: ANGLE_UNITS}.get(unit, {})

    def describe(self) -> str:
        """Return what such a value is, for a message."""
        return self.noun

    def help_note(self) -> str:
        """Return what help adds to the description of a parameter."""
        return ""

    def read(self, text: str, spelling: Spelling) -> Any:
        """Return the value, or raise an error that says what was expected."""
        try:
            return self.parse(text, spelling)
        except Misspelled:
            raise WrongTypeError(self.misspelling(text)) from None

    def reads(self, text: str, spelling: Spelling) -> bool:
        """Return whether the text is a valid value of this type."""
        try:
            self.read(text, spelling)
        except InputError:
            return False
        return True

    def parse(self, text: str, spelling: Spelling) -> Any:
        """Return the value. Raise Misspelled if the text is no such value at all."""
        raise Misspelled

    def misspelling(self, text: str) -> str:
        return f"expected {self.describe()}, but found {quoted(text)}"

    def with_parsing(self, parsing: Parsing) -> Self:
        changed = copy(self)
        changed.parsing = parsing
        return changed

    def in_space(self, space: Space) -> Type:
        """Return the type as that engine writes it."""
        return self

    def axes_of(self, count: int) -> Sequence[str]:
        """Return the names of this many components, in the order in which they are written."""
        return self.axes

    def from_number(self, number: Number, has_point: Number) -> Any:
        """Return the value for a number that is already in the type's own unit."""
        return number

    def bare_conversion(self, spelling: Spelling) -> Callable[[Number], object] | None:
        """Return the function that converts a plain decimal to the value, if one is needed."""
        return None

    def converts_angles(self, spelling: Spelling) -> bool:
        return False

    def part(self, count: int = 1) -> Type:
        """Return the type of each number in a value that has this many."""
        return self

    def assemble(self, parts: Sequence[Any]) -> Any:
        """Return the value that is made of what `part` read."""
        raise NotImplementedError

    def assembler(self, axes: Sequence[str], is_listed: bool) -> Callable[[Sequence[Any]], object]:
        """Return `assemble`, for columns whose names stand for these axes.

        `is_listed` says that the user listed the columns, rather than naming what they share.
        """
        return self.assemble

    def flat_sizes(self, shared_size: int) -> tuple[int, ...]:
        """Return how many words it may be given as, beside vectors of this size."""
        return self.sizes

    def check_count(self, count: int, text: str) -> None:
        if count not in self.sizes:
            raise WrongTypeError(
                f"expected {self.describe()}, but found {count} components in {quoted(text)}"
            )

    def allows(self, value: Any) -> bool:
        parts = value if isinstance(value, tuple) else (value,)
        return value is None or all(bound.holds(part) for bound in self.bounds for part in parts)

    def check(self, value: Any, label: str) -> None:
        """Require an argument to be within the bounds. None is an absent option."""
        if value is None:
            return
        for part in value if isinstance(value, tuple) else (value,):
            for bound in self.bounds:
                require(bound.holds(part), "{} must be {}, not {}", label, bound.wording, value)

    def conversion(self, size: int) -> Callable[[Any], object] | None:
        """Return the function that converts an argument for the formula, if one is needed."""
        return None

    def result_conversion(self, size: int) -> Callable[[Any], object] | None:
        """Return the function that converts a result for printing, if one is needed."""
        return None

    def width(self, size: int) -> int:
        """Return a result's number of components, given the size of the call's vectors."""
        return 0


def reordering(
    build: Callable[[Sequence[Any]], object], order: Sequence[int]
) -> Callable[[Sequence[Any]], object]:
    return lambda parts: build([parts[index] for index in order])
