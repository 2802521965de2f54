"""The annotations that formulas use for numbers, vectors and text.

Each is `Annotated[TYPE, KIND]`. The type is for mypy, and the kind decides how a value is read,
checked and written. Rarer ones, such as those of rotations and colours, are in modules of their
own, so that only the commands that use them load them.
"""

from __future__ import annotations

from gmcalc.kinds.kind import ANY_ANGLE as ANY_ANGLE
from gmcalc.kinds.kind import DEGREES, SECONDS, Kind
from gmcalc.kinds.kind import RADIANS as RADIANS
from gmcalc.kinds.numeric import (
    ABOVE_ZERO,
    AT_LEAST_ZERO,
    FROM_ZERO_TO_ONE,
    NUMBER,
    WHOLE,
    NumberKind,
    VectorKind,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Annotated as Annotated
    from typing import Any  # noqa: F401 - it is named in quotes

    from gmcalc.core.values.numbers import Number  # noqa: F401 - it is named in quotes
    from gmcalc.core.values.vec import Vec  # noqa: F401 - it is named in quotes
else:

    class Annotated:
        """Stands in for typing's, which is slow to import. An annotation is just its kind."""

        def __class_getitem__(cls, type_and_kind):
            return type_and_kind[1]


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

Positive = Annotated["Number", POSITIVE]
NonNegative = Annotated["Number", NON_NEGATIVE]
Count = Annotated["Number", COUNT]  # never printed with decimals
Integer = Annotated["Number", INTEGER]
Seed = Annotated["Number", SEED]  # an Integer without which each call gives another result
Chance = Annotated["Number", NumberKind(bounds=(FROM_ZERO_TO_ONE,))]
Seconds = Annotated["Number", NumberKind(unit=SECONDS)]  # as an operand, it reads any duration
PositiveTime = Annotated["Number", POSITIVE.but(unit=SECONDS)]
NonNegativeTime = Annotated["Number", NON_NEGATIVE.but(unit=SECONDS)]
FrameRate = Annotated["Number", FRAME_RATE]  # it gives only the length of a frame
Steps = Annotated["Number", STEPS]  # a Count that --trace sweeps from 1
RowNumber = Annotated["Number", ROW_NUMBER]  # supplied by gmcalc, so that each row draws afresh
Precision = Annotated["int | None", PRECISION]  # supplied from --precision, for making text

Angle = Annotated["Number", NumberKind(unit=DEGREES, periodic=True)]  # a direction
Arc = Annotated["Number", ARC]  # an amount or a rate, so whole turns count
TurnRate = Annotated["Number", NumberKind(unit=DEGREES, bounds=(AT_LEAST_ZERO,))]
Heading = Annotated[
    "Number", NumberKind(unit=DEGREES, ends=(0.0, 360.0), is_circular=True)
]  # in [0, 360)
Turn = Annotated["Number", TURN]  # a result in (-180, 180]

# A number or a vector. The formula is written for numbers, and is run on each component.
Each = Annotated["Number", NUMBER_OR_VECTOR.but(lifted=True)]
EachPositive = Annotated["Number", either(POSITIVE, lifted=True)]
EachPercentage = Annotated["Number", either(NUMBER, lifted=True, is_percentage=True)]
EachIndex = Annotated["Number", either(NumberKind(whole=True), lifted=True)]
EachOrNan = Annotated["Number", either(NumberKind(reads_nan=True), lifted=True)]
# A number or a vector, which the formula gets as a vector. If all are numbers, its size is 1.
Spread = Annotated["Vec", NUMBER_OR_VECTOR.but(spread=True)]
Radii = Annotated["Vec", either(NON_NEGATIVE, spread=True)]

Vec2 = Annotated["Vec", VECTOR.but(sizes=(2,))]
Vec3 = Annotated["Vec", VECTOR.but(sizes=(3,))]

Label = Annotated["str | Any", TEXT]  # text that gmcalc made, where `Text` is the user's


# The core's own types serve as annotations too. `commands/formula.py` has the rarer ones.
CORE_KINDS: dict[str, Kind] = {
    "Number": NUMBER,
    "Vec": VECTOR,
    "Space": SPACE,  # supplied from --engine
    "Text": USERS_TEXT,
    "Truth": TRUTH_KIND,
    "bool": FLAG,
}
