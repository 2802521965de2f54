"""What every kind of value can do: be read, be checked, and say how it is written."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from gmcalc.core.checks import require
from gmcalc.core.errors import InputError, WrongTypeError, quoted
from gmcalc.core.record import Immutable
from gmcalc.types.headings import ANGLE_UNITS, TIME_UNITS
from gmcalc.types.numerals import Misspelled
from gmcalc.values.numbers import Number, Truth
from gmcalc.values.space import Space

# Units. Bare angles of the first two follow --rad; ANY_ANGLE is a number that may be an angle.
DEGREES, ANY_ANGLE, RADIANS, SECONDS = "degrees", "any angle", "radians", "seconds"


class Spelling(NamedTuple):
    """What decides the meaning of a value, besides its text."""

    radians: bool = False
    colour_form: str | None = None
    decimal_comma: bool = False
    fps: float | None = None  # It gives the length of a time in frames.
    unit: str = ""  # A column's heading may give bare numbers a unit, such as ms or rad.
    engine: str | None = None  # It gives the meaning of constants such as Vector3.forward.


class Bound:
    """A limit on an argument, or on each of its components."""

    def __init__(self, wording: str, holds: Callable[[Number], Truth]) -> None:
        self.wording = wording
        self.holds = holds


class Kind(Immutable):
    """One sort of value. The defaults are those of something that is not made of numbers."""

    noun = "value"
    bounds: tuple[Bound, ...] = ()
    choices: tuple[str, ...] = ()
    unit = ""

    # Its shape.
    sizes: tuple[int, ...] = ()  # how many numbers it may be made of, when more than one
    axes: Sequence[str] = "xyzw"
    named_axes: tuple[str, ...] = ()  # other names that a table may give its components
    takes_number = False  # whether one number is such a value
    or_number = False  # whether it is a number in some calls and a vector in others
    shares_size = False  # whether it has the size of the call's other vectors
    lifted = False  # whether the formula is written for one component, and run on each

    # How it is read.
    is_flag = False
    is_numeral = False  # whether it is written as one number, with a table's decimal mark
    is_vector = False
    subtracts = False
    periodic = False  # whether whole turns make no difference
    reads_nan = False
    reads_blank = False  # A blank cell is NaN, where NA and null are still missing.
    reads_clocks = False  # and dates, though it need not be a time
    keeps_point = False  # whether `3` and `3.0` differ
    keeps_digits = False  # whether a numeral keeps those that a double would lose
    heading_unit: str | None = None  # SECONDS, DEGREES or "", in place of what `unit` implies
    reads_truths = False  # true is 1, and false is 0.
    keeps_long = False  # A whole number beyond 2^53 is an `int`.
    rounds_long = False  # Such a number is rounded. By default it is refused.
    any_size = False  # whether a whole number keeps its digits beyond 2^53

    # How it is written.
    is_text = False
    is_users_text = False  # rather than text that gmcalc made
    is_truth = False
    counts_as_truth = False  # whether it is false at 0, though it is printed as a number
    is_circular = False  # whether it goes round, so that a mean of it is nonsense
    straight_components: tuple[int, ...] = ()  # those that don't go round, though the value does
    is_clock_part = False  # whether it is such as the seconds of 1:58, which have no sum
    is_percentage = False  # whether it is 25 for a quarter, and so needs only a % after it
    is_rotation = False  # whether engines differ in how they write it
    engine: str | None = None  # whose rotation a result is, if that is known
    is_key = False  # whether it is a cell of --by
    is_list = False
    is_path = False  # whether it is points to draw, with the two axes' numbers in turn
    is_colour_code = False
    has_decimals = False  # whether its text has a decimal mark that a table may change
    whole = False
    is_bits = False  # A bit pattern is declared as an integer that is wide enough to hold it.
    ends: tuple[float, float] | None = None  # the included and the excluded end of a result
    zero_if_unanswered = False

    @property
    def is_compound(self) -> bool:
        """Whether it may be made of several numbers."""
        return bool(self.sizes)

    @property
    def is_numeric(self) -> bool:
        """Whether a result is written as numbers."""
        return not (self.is_text or self.is_truth)

    @property
    def heading_units(self) -> Mapping[str, str]:
        """The units that it would take from its column's heading: those of times or of angles."""
        unit = self.unit if self.heading_unit is None else self.heading_unit
        return {SECONDS: TIME_UNITS, DEGREES: ANGLE_UNITS, RADIANS: ANGLE_UNITS}.get(unit, {})

    def describe(self) -> str:
        """What such a value is, for messages."""
        return self.noun

    def help_note(self) -> str:
        """What help adds to the description of a parameter."""
        return ""

    def read(self, text: str, spelling: Spelling) -> Any:
        """The value, or an InputError that says what was expected."""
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
        """The value. Raises Misspelled if the text is no such value at all."""
        if not self.is_text:
            raise Misspelled
        return text

    def misspelling(self, text: str) -> str:
        return f"expected {self.describe()}, but found {quoted(text)}"

    def with_traits(self, **traits: object) -> Kind:
        """Changed in how it reads each of its numbers."""
        return self.but(**traits)

    def in_space(self, space: Space) -> Kind:
        """As that engine writes it."""
        return self

    def axes_of(self, count: int) -> Sequence[str]:
        """What each of so many components is called, as they are written."""
        return self.axes

    def from_number(self, number: Number, has_point: Number) -> Any:
        """The value that a number stands for, once it is in the kind's own unit."""
        return number

    def bare_conversion(self, spelling: Spelling) -> Callable[[Number], Any] | None:
        """What turns a plain decimal numeral into the value, if it is not that already."""
        return None

    def converts_angles(self, spelling: Spelling) -> bool:
        return False

    def part(self, count: int = 1) -> Kind:
        """The kind of each number of a value that is made of so many."""
        return self

    def assemble(self, parts: Sequence[Any]) -> Any:
        """The value made of what `part` read."""
        raise NotImplementedError

    def assembler(self, axes: Sequence[str], is_listed: bool) -> Callable[[Sequence[Any]], Any]:
        """Return `assemble`, for columns whose names stand for these axes.

        `is_listed` says that the user listed the columns, rather than naming what they share.
        """
        return self.assemble

    def flat_sizes(self, shared_size: int) -> tuple[int, ...]:
        """How many separate words it may be given as, beside vectors of this size."""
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
        """Hold an argument to the bounds. None is an option that was not given."""
        if value is None:
            return
        for part in value if isinstance(value, tuple) else (value,):
            for bound in self.bounds:
                require(bound.holds(part), "{} must be {}, not {}", label, bound.wording, value)

    def conversion(self, size: int) -> Callable[[Any], Any] | None:
        """What turns an argument into what the formula takes, if they differ."""
        return None

    def result_conversion(self, size: int) -> Callable[[Any], Any] | None:
        """What turns the formula's result into what is printed, if they differ."""
        return None

    def width(self, size: int) -> int:
        """How many components a result has in a call with vectors of this size; 0 if none."""
        return 0


def reordering(
    build: Callable[[Sequence[Any]], Any], order: Sequence[int]
) -> Callable[[Sequence[Any]], Any]:
    return lambda parts: build([parts[index] for index in order])
