"""The annotations that formulas use for their operands, options and results.

Each is `Annotated[PYTHON_TYPE, TYPE]`. The first part is for mypy, and the second decides how a
value is read, checked and written. Colours, durations and rotations have theirs beside their types.
"""

from copy import copy
from typing import Annotated

from gmcalc.types.lists import RootsType
from gmcalc.types.numbers import (
    ABOVE_ZERO,
    AT_LEAST_ZERO,
    FROM_ZERO_TO_ONE,
    NUMBER,
    WHOLE,
    NumberType,
)
from gmcalc.types.text import TextType, UsersTextType
from gmcalc.types.truths import FlagType, TruthType
from gmcalc.types.type import DEGREES, SECONDS, Long, Meaning, Parsing, Type
from gmcalc.types.vectors import CrossType, NumberOrVectorType, SpreadType, VectorType
from gmcalc.values.numbers import Number
from gmcalc.values.text import Text
from gmcalc.values.vec import NumberOrVec, Vec

POSITIVE = NumberType(bounds=(ABOVE_ZERO,))
NON_NEGATIVE = NumberType(bounds=(AT_LEAST_ZERO,))
COUNT = NumberType(bounds=(AT_LEAST_ZERO, WHOLE), whole=True)
ARC = NumberType(DEGREES)
INTEGER = NumberType(bounds=(WHOLE,), whole=True, parsing=Parsing(long=Long.INTEGER))
TRUTH, FLAG = TruthType(), FlagType()
USERS_TEXT = UsersTextType()
VECTOR = VectorType(NUMBER, (2, 3), shares_size=True)
NUMBER_OR_VECTOR = NumberOrVectorType(NUMBER)
# These give their parameter a further meaning, and are told apart by identity.
STEPS, SEED, FRAME_RATE = copy(COUNT), copy(INTEGER), copy(POSITIVE)
ROW_NUMBER, PRECISION, SPACE = NumberType(), NumberType(), Type()

Positive = Annotated[Number, POSITIVE]
NonNegative = Annotated[Number, NON_NEGATIVE]
Count = Annotated[Number, COUNT]  # It is never printed with decimals.
Whole = Annotated[Number, NumberType(whole=True)]  # A plot or --want takes no fraction of it.
Integer = Annotated[Number, INTEGER]
Seed = Annotated[Number, SEED]  # Without it, each call gives another result.
Chance = Annotated[Number, NumberType(bounds=(FROM_ZERO_TO_ONE,))]
Seconds = Annotated[Number, NumberType(SECONDS)]  # As an operand, it reads any duration.
PositiveTime = Annotated[Number, NumberType(SECONDS, (ABOVE_ZERO,))]
NonNegativeTime = Annotated[Number, NumberType(SECONDS, (AT_LEAST_ZERO,))]
FrameRate = Annotated[Number, FRAME_RATE]  # It gives only the length of a frame.
Steps = Annotated[Number, STEPS]  # --trace sweeps it from 1.
RowNumber = Annotated[Number, ROW_NUMBER]  # gmcalc supplies it, so that each row draws afresh.
Precision = Annotated[int | None, PRECISION]  # gmcalc supplies it from --precision.

Angle = Annotated[Number, NumberType(DEGREES, periodic=True)]  # It is a direction.
Arc = Annotated[Number, ARC]  # It is an amount or a rate, so whole turns count.
TurnRate = Annotated[Number, NumberType(DEGREES, (AT_LEAST_ZERO,))]
Heading = Annotated[Number, NumberType(DEGREES, ends=(0.0, 360.0), meaning=Meaning.CIRCULAR)]
Turn = Annotated[Number, NumberType(DEGREES, ends=(180.0, -180.0))]

# Each of these is a number or a vector. The formula is written for numbers, and is run on each
# component.
Each = Annotated[Number, NumberOrVectorType(NUMBER, lifted=True)]
EachPositive = Annotated[Number, NumberOrVectorType(POSITIVE, lifted=True)]
EachPercentage = Annotated[
    Number, NumberOrVectorType(NumberType(meaning=Meaning.PERCENTAGE), lifted=True)
]
EachOrNan = Annotated[
    Number, NumberOrVectorType(NumberType(parsing=Parsing(nan=True)), lifted=True)
]
# The formula gets these as vectors. If all of its operands are numbers, their size is 1.
Spread = Annotated[Vec, SpreadType(NUMBER)]
CellSize = Annotated[Vec, SpreadType(POSITIVE)]
CellIndex = Annotated[Vec, SpreadType(NumberType(whole=True))]
Radii = Annotated[Vec, SpreadType(NON_NEGATIVE)]

Vec2 = Annotated[Vec, VectorType(NUMBER, (2,), shares_size=True)]
Vec3 = Annotated[Vec, VectorType(NUMBER, (3,), shares_size=True)]
Cross = Annotated[NumberOrVec, CrossType()]

Label = Annotated[Text, TextType()]  # gmcalc made this text, whereas `Text` is the user's.

RootList = Annotated[tuple[Number, ...], RootsType()]
Counts = Annotated[tuple[Number, ...], RootsType(whole=True)]
Tally = Annotated[Number, NumberType(whole=True, meaning=Meaning.LIST_LENGTH)]
