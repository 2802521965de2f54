"""A parsed expression: its terms in postfix order, so that no length of expression recurses."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, TypeAlias, TypeVar

from gmcalc.core.record import Immutable
from gmcalc.plan.expressions.tokens import Place
from gmcalc.plan.plan import Argument, Operation
from gmcalc.types.numerals import CIRCLE_CONSTANTS
from gmcalc.types.type import Kind, Spelling
from gmcalc.values.space import ASSUMED

T = TypeVar("T")

Term: TypeAlias = "Literal | Variable | Store | Load | Recall | Application"


# How the units of an operation's operands combine.
ALIKE, PRODUCT, QUOTIENT = "alike", "product", "quotient"
TO_DEGREES, TO_RADIANS = "to degrees", "to radians"
# A value's type. A NUMBER may be a vector. A VERDICT is a command's truth, printed as 1 or 0, and a
# DIRECTION is a number that goes round.
NUMBER, TRUTH, TEXT, VERDICT, DIRECTION = "number", "truth", "text", "verdict", "direction"
PERCENTAGE = "percentage"  # a number that is 25 for a quarter
CLOCK_PART = "clock part"  # a number such as the seconds of 1:58


class Rules(Immutable):
    """What holds throughout an expression."""

    radians = False
    space = ASSUMED
    fps: float | None = None  # of a worksheet, for a time in frames
    integers = False  # whether whole ÷ whole truncates
    keeps_points = False  # whether its numbers are Numerals, which know if they are whole
    is_lenient = False  # whether what is undefined has no answer, rather than being an error

    @property
    def spelling(self) -> Spelling:
        engine = None if self.space.is_assumed else self.space.name
        return Spelling(radians=self.radians, engine=engine, fps=self.fps)


class Names(Immutable):
    """What an expression's names, and its columns, stand for."""

    given: Mapping[str, object] = {}  # by NAME=VALUE; each is read whether it is used or not
    others: Mapping[str, str] = {}  # any more, with their types
    computed: Collection[str] = ()  # those that were not typed
    angles: Collection[str] = ()  # those of the others that are angles
    ignores_case = False  # whether the others are in upper case, and may be written with an @
    advice = " Give it one as {0}=VALUE, or write @{0}."

    def __init__(self, argument: Callable[[str, Kind], Argument], **rest: object) -> None:
        super().__init__(**rest)
        self.argument = argument

    def type_of(self, name: str) -> str:
        """Nothing if it has no value."""
        if name in self.given:
            return NUMBER
        if self.ignores_case and name.lower() not in CIRCLE_CONSTANTS:
            name = name.removeprefix("@").strip("{}").upper()
        return self.others.get(name, "")


class Literal:
    def __init__(self, place: Place, value: Any, text: str, type_: str) -> None:
        self.place = place
        self.value = value
        self.text = text
        self.type = type_
        self.is_bits = text[:2].lower() in ("0x", "0b")


class Named:
    def __init__(self, place: Place, name: str, is_text: bool = False) -> None:
        self.place = place
        self.name = name
        self.is_text = is_text


class Variable(Named):
    """A name that was given a value, or a column with its `@`."""

    kind: Kind | None = None  # if this use is read by itself, whatever the others are
    unit = ""  # SECONDS or DEGREES, if this use of a column takes the unit of its heading

    @property
    def key(self) -> tuple[str, bool, str]:
        """Uses with the same key are read once."""
        return self.name, self.is_text, self.unit


class Store(Named):
    """Takes the value before it, as a result. A name that starts with # is the parser's own."""


class Load(Named):
    """A value that has been stored."""


class Recall(Named):
    """The last value, in an earlier row, of one that is stored later."""


class Application(Operation, Immutable):
    """An operation on the `arity` values before it."""

    angle_operands: Sequence[int] = ()
    operand_kinds: Sequence[Kind] = ()  # of a command
    makes_angle = False
    units = ""
    alike_operands: Sequence[int] = ()  # those that must be in one unit, if its units are ALIKE
    keeps_unit = False  # whether its result is in that unit too
    keeps_digits = False  # whether operands that were typed give a result that is as good as typed
    chooses_from = 0  # the first operand that counts for that
    keeps_spelling = False  # whether its result is spelled as its first operand, as prev's is
    cleans = False  # whether it is in front of nan_to_zero
    needs_row_number = False  # as a last argument, after its operands

    def __init__(self, place: Place, arity: int) -> None:
        self.place = place
        self.arity = arity

    def result_type(self, types: Sequence[str]) -> str:
        if TEXT in types:
            raise self.place.error("this needs numbers, but is given text")
        return NUMBER

    def for_operands(self, computed: Sequence[bool], types: Sequence[str]) -> Operation:
        """The operation, given which operands were worked out and so may have rounding noise."""
        return self


def folded(
    terms: Sequence[Term],
    leaf: Callable[[Literal | Variable | Recall], T],
    applied: Callable[[Application, Sequence[T]], T],
) -> dict[str, T]:
    """What is stored under each name, when each term is made something by these functions."""
    stack: list[T] = []
    stored: dict[str, T] = {}
    for term in terms:
        if isinstance(term, Application):
            stack.append(applied(term, [stack.pop() for _ in range(term.arity)][::-1]))
        elif isinstance(term, Store):
            stored[term.name] = stack.pop()
        else:
            stack.append(stored[term.name] if isinstance(term, Load) else leaf(term))
    return stored
