"""The typed tree, which the checker makes of a syntax tree."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from gmcalc.commands.command import Parameter
from gmcalc.commands.formula import Formula
from gmcalc.core.errors import Span
from gmcalc.plan.plan import Argument, Constant, Index, Operation
from gmcalc.types.annotations import NUMBER_OR_VECTOR, USERS_TEXT
from gmcalc.types.numbers import NumberType
from gmcalc.types.text import TextType
from gmcalc.types.type import DEGREES, RADIANS, SECONDS, Long, Meaning, Parsing, Type
from gmcalc.types.vectors import NumberOrVectorType, VectorType
from gmcalc.values.digits import LongNumeral

# These are the types of an expression's values, besides those of truths and commands' fields.
NUMERIC = NUMBER_OR_VECTOR
TEXT = USERS_TEXT.with_parsing(Parsing(nan=True))  # A blank cell is the empty text.
BITS = NumberOrVectorType(NumberType(whole=True, meaning=Meaning.BITS))
HOW_MANY = NumberOrVectorType(NumberType(whole=True))  # It is never printed with decimals.
DIRECTION = NumberOrVectorType(NumberType(meaning=Meaning.CIRCULAR))
INSTANT = NumberOrVectorType(NumberType())  # It is held as seconds since 1970.
UNKNOWN = NumberOrVectorType(NumberType())  # This is a column whose cells have not been seen.
VERDICT = NumberType(meaning=Meaning.VERDICT)
TIME, ANGLE = NumberType(unit=SECONDS), NumberType(unit=DEGREES)


class Wanted(NamedTuple):
    """What the use of a value asks for. It decides how a literal, a name or a cell is read."""

    type: Type | None = None  # With None, the value has the type that its own spelling gives it.
    long: Long = Long.KEEP
    takes_blank: bool = False  # A blank cell is a value, rather than missing.
    as_written: bool = False  # A column's numbers are not converted from its heading's unit.
    is_bare: bool = False  # A cell may not have a unit of its own, such as 1s among milliseconds.

    @property
    def own_type(self) -> Type | None:
        """The type, if it is such as a colour or a choice, whose spellings are not a number's."""
        is_ordinary = (
            self.type is None or isinstance(self.type, TextType) or reads_as_numbers(self.type)
        )
        return None if is_ordinary else self.type


class AngleUnit(NamedTuple):
    """How many times degrees and pi are factors of a value. `90deg / pi` has 1 and -1."""

    degrees: int = 0
    pi: int = 0


# Under --rad, IN_DEGREES marks any angle, which is then in radians.
PLAIN, IN_DEGREES, WITH_PI = AngleUnit(), AngleUnit(degrees=1), AngleUnit(pi=1)


class Facts(NamedTuple):
    """What the checker knows about a value."""

    type: Type = NUMERIC
    is_constant: bool = False
    is_noisy: bool = False  # It was calculated, so it may have rounding noise.
    may_be_whole: bool = True  # No fraction and no rounding has gone into it.
    is_power: bool = False  # A bare power is printed as a double, however large it is.
    is_long: bool = False  # It is known to be a whole number beyond 2^53.
    has_hex_colour: bool = False  # A literal such as 0xff8000 has gone into it.
    has_roots: bool = False  # It takes a polynomial's roots for one number, which a total won't.
    is_total: bool = False  # It is made only of totals over rows, and of constants.
    has_words: bool = False  # Some of its first cells are not values.
    was_converted: bool = False  # It is a column, or a sum of some, that was converted to one unit.
    units: frozenset[str] = frozenset()  # These are the units of the terms of a sum, such as ms.
    angle: AngleUnit = PLAIN
    pi_sources: frozenset[Typed] = frozenset()  # These values may have brought pi into it.


class Typed:
    """A node of the typed tree. That of a list stands for one item, and has that item's type."""

    index: Index | None = None  # This is set only for the index of a total.

    def __init__(self, facts: Facts, span: Span | None, operands: Sequence[Typed] = ()) -> None:
        self.facts = facts
        self.type = facts.type
        self.is_text = isinstance(facts.type, TextType)
        self.span = span
        self.operands = operands
        # These are the items of lists that it is calculated from, and that no loop has gone over.
        self.items: tuple[Typed, ...] = items_of(operands)

    @property
    def is_list(self) -> bool:
        return any(item.index is None for item in self.items)

    @property
    def is_split(self) -> bool:
        """Return whether it may be a LongNumeral."""
        return False


def items_of(values: Sequence[Typed]) -> tuple[Typed, ...]:
    return tuple({item: None for each in values for item in each.items})


class Known(Typed):
    """A value that has been read already, such as a literal or a word of the command line."""

    def __init__(
        self, argument: Argument, facts: Facts | None = None, span: Span | None = None
    ) -> None:
        super().__init__(facts or Facts(is_constant=isinstance(argument, Constant)), span)
        self.argument = argument
        self.items = (self,) if argument.items else ()

    @property
    def is_split(self) -> bool:
        return isinstance(self.argument, Constant) and isinstance(self.argument.value, LongNumeral)


class Variable(Typed):
    """One use of a name or a column. It is read once all of its uses are known."""

    is_degrees = False  # It goes into an angle in degrees, so it must not be written with pi.

    def __init__(self, name: str, wanted: Wanted, facts: Facts, span: Span) -> None:
        super().__init__(facts, span)
        self.name = name
        self.wanted = wanted

    @property
    def is_split(self) -> bool:
        return self.wanted.long is Long.SPLIT


class Applied(Typed):
    def __init__(
        self, operation: Operation, operands: Sequence[Typed], facts: Facts, span: Span | None
    ) -> None:
        super().__init__(facts, span, operands)
        self.operation = operation


class ItemOf(Typed):
    """One item of a whole list."""

    def __init__(self, whole: Typed, facts: Facts, index: Index | None = None) -> None:
        super().__init__(facts, whole.span, [whole])
        self.index = index
        self.items = (self,)


class Looped(Typed):
    """The whole list of a value for each item, or the value's total if it is one.

    With an index, only that varies. The `tolerated` failures of an item don't fail the rest.
    """

    def __init__(
        self, value: Typed, span: Span | None, tolerated: frozenset[str], index: Typed | None = None
    ) -> None:
        super().__init__(value.facts, span, [value, index] if index else [value])
        self.tolerated = tolerated
        key = index.index if index else None
        wholes = [whole for item in self.items if item.index is key for whole in item.operands]
        self.items = (*[item for item in self.items if item.index is not key], *items_of(wholes))


class Recalled(Typed):
    """The last value that `remembered` had in an earlier row.

    That may be a result that is still being defined, so it is set afterwards.
    """

    remembered: Typed


class BoundCall(NamedTuple):
    """A formula, with a value for each of its parameters."""

    formula: Formula
    arguments: Mapping[Parameter, Typed]

    @property
    def constants(self) -> dict[Parameter, object]:
        """The values that are known already."""
        return {
            parameter: value.argument.value
            for parameter, value in self.arguments.items()
            if isinstance(value, Known) and isinstance(value.argument, Constant)
        }


class FieldOf(Typed):
    def __init__(self, call: BoundCall, name: str, facts: Facts, span: Span) -> None:
        super().__init__(facts, span, list(call.arguments.values()))
        self.call = call
        self.name = name


def reads_as_numbers(type_: Type) -> bool:
    """Return whether an operand of this type is an ordinary number or vector of an expression."""
    is_plain = isinstance(type_, VectorType) or type(type_) is NumberType
    return is_plain and type_.parsing.long is not Long.INTEGER and type_.unit != RADIANS
