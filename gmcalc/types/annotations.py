"""The annotations that formulas use for their operands, options and results.

Each is `Annotated[PYTHON_TYPE, TYPE]`. The first part is for mypy, and the second decides how a
value is read, checked and written. Colours, durations and rotations have theirs beside their types.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Annotated, Any

from gmcalc.types.numbers import (
    ABOVE_ZERO,
    AT_LEAST_ZERO,
    FROM_ZERO_TO_ONE,
    NUMBER,
    WHOLE,
    NumberKind,
    VectorKind,
)
from gmcalc.types.type import DEGREES, SECONDS, Kind
from gmcalc.values.numbers import Number
from gmcalc.values.text import Text
from gmcalc.values.vec import NumberOrVec, Vec


def either(component: NumberKind, sort: type[VectorKind] = VectorKind, **traits: object) -> Kind:
    """The kind of a number, or of a vector of such numbers."""
    traits |= {"is_vector": True, "subtracts": True, "shares_size": True, "or_number": True}
    return sort(component, sizes=(2, 3, 4), **traits)


POSITIVE = NumberKind(bounds=(ABOVE_ZERO,))
NON_NEGATIVE = NumberKind(bounds=(AT_LEAST_ZERO,))
COUNT = NumberKind(bounds=(AT_LEAST_ZERO, WHOLE), whole=True)
ARC = NumberKind(unit=DEGREES)
TURN = NumberKind(unit=DEGREES, ends=(180.0, -180.0))
INTEGER = NumberKind(bounds=(WHOLE,), whole=True, any_size=True)
# These give their parameter a further meaning, and are told apart by identity.
STEPS, SEED, ROW_NUMBER, PRECISION = COUNT.but(), INTEGER.but(), NumberKind(), NumberKind()
FRAME_RATE = POSITIVE.but()
SPACE, TRUTH_KIND, FLAG = Kind(), Kind(is_truth=True), Kind(is_flag=True)
TEXT = Kind(noun="text", is_text=True)
USERS_TEXT = TEXT.but(is_users_text=True)
VECTOR = VectorKind(NUMBER, sizes=(2, 3), shares_size=True)
NUMBER_OR_VECTOR = either(NUMBER)

Positive = Annotated[Number, POSITIVE]
NonNegative = Annotated[Number, NON_NEGATIVE]
Count = Annotated[Number, COUNT]  # never printed with decimals
Integer = Annotated[Number, INTEGER]
Seed = Annotated[Number, SEED]  # an Integer without which each call gives another result
Chance = Annotated[Number, NumberKind(bounds=(FROM_ZERO_TO_ONE,))]
Seconds = Annotated[Number, NumberKind(unit=SECONDS)]  # as an operand, it reads any duration
PositiveTime = Annotated[Number, POSITIVE.but(unit=SECONDS)]
NonNegativeTime = Annotated[Number, NON_NEGATIVE.but(unit=SECONDS)]
FrameRate = Annotated[Number, FRAME_RATE]  # it gives only the length of a frame
Steps = Annotated[Number, STEPS]  # a Count that --trace sweeps from 1
RowNumber = Annotated[Number, ROW_NUMBER]  # supplied by gmcalc, so that each row draws afresh
Precision = Annotated[int | None, PRECISION]  # supplied from --precision, for making text

Angle = Annotated[Number, NumberKind(unit=DEGREES, periodic=True)]  # a direction
Arc = Annotated[Number, ARC]  # an amount or a rate, so whole turns count
TurnRate = Annotated[Number, NumberKind(unit=DEGREES, bounds=(AT_LEAST_ZERO,))]
Heading = Annotated[
    Number, NumberKind(unit=DEGREES, ends=(0.0, 360.0), is_circular=True)
]  # in [0, 360)
Turn = Annotated[Number, TURN]  # a result in (-180, 180]

# A number or a vector. The formula is written for numbers, and is run on each component.
Each = Annotated[Number, NUMBER_OR_VECTOR.but(lifted=True)]
EachPositive = Annotated[Number, either(POSITIVE, lifted=True)]
EachPercentage = Annotated[Number, either(NUMBER, lifted=True, is_percentage=True)]
EachIndex = Annotated[Number, either(NumberKind(whole=True), lifted=True)]
EachOrNan = Annotated[Number, either(NumberKind(reads_nan=True), lifted=True)]
# A number or a vector, which the formula gets as a vector. If all are numbers, its size is 1.
Spread = Annotated[Vec, NUMBER_OR_VECTOR.but(spread=True)]
Radii = Annotated[Vec, either(NON_NEGATIVE, spread=True)]

Vec2 = Annotated[Vec, VECTOR.but(sizes=(2,))]
Vec3 = Annotated[Vec, VECTOR.but(sizes=(3,))]

Label = Annotated[Text, TEXT]  # text that gmcalc made, where `Text` is the user's


class CrossKind(Kind):
    """A result that is a number in 2D and a vector in 3D."""

    def width(self, size: int) -> int:
        return 3 if size >= 3 else 0


Cross = Annotated[NumberOrVec, CrossKind(sizes=(3,))]


LONGEST_LIST = 4
PATH_POINTS = 41


class PathKind(Kind):
    """A result of PATH_POINTS points, for a plot whose `axes` are named."""

    is_path = True

    def width(self, size: int) -> int:
        return 2 * PATH_POINTS


class ListKind(Kind):
    """A result of up to LONGEST_LIST numbers, padded with NaN."""

    is_list = True
    axes = "1234"

    def result_conversion(self, size: int) -> Callable[[Any], Any] | None:
        return lambda items: items[:size]

    def width(self, size: int) -> int:
        return size


Items = Annotated[tuple[Number, ...], ListKind(sizes=(4,))]
Counts = Annotated[tuple[Number, ...], ListKind(sizes=(4,), whole=True)]
Tally = Annotated[Number, NumberKind(whole=True, zero_if_unanswered=True)]  # a list's length
