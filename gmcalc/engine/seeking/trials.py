"""What a search needs of a lane: to try values of the unknown, and to sort its leads.

A lead is a tuple of numbers and points. For floats it is about one row. For arrays it holds many
leads, of any rows, and they all take the same steps.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Self, TypeVar

from gmcalc.plan.goal import Seek
from gmcalc.values.numbers import EPSILON, NAN, Number, Truth, absolute, equal, maximum, rint, where

Lead = TypeVar("Lead", bound=tuple[Any, ...])

# A goal that was printed to 15 digits is off by so much, relatively; and one that was not.
PRINTING, ROUNDING = 6e-15, 2 * EPSILON


class Point(tuple["Number", "Number"]):
    """A value of the unknown, and how far the field then is above its goal; NaN for no answer."""

    __slots__ = ()

    @property
    def x(self) -> Number:
        return self[0]

    @property
    def miss(self) -> Number:
        return self[1]

    @property
    def has_answer(self) -> Truth:
        return equal(self[1], self[1])

    def unless(self, condition: Truth, other: Point) -> Self:
        return type(self)(where(condition, b, a) for a, b in zip(self, other, strict=True))


class Trials:
    rows: Number  # the number of each row
    has_inner_answer: Truth = False  # in each row, whether a point between the ends has had one
    has_reached_goal = False  # so if there is no answer, it did so only through rounding noise

    def __init__(self, seek: Seek) -> None:
        self.seek = seek
        self._low, self._high = sorted((seek.start, seek.end))

    def at(self, row: Number, x: Number) -> Point:
        """There is no answer outside the range."""
        x = x + 0.0 * row
        is_inside = (x >= self._low) & (x <= self._high)
        miss = self._field(row, where(is_inside, x, self._low)) - self._goal(row)
        if period := self.seek.period:
            miss = miss - period * rint(miss / period)
        return Point((x, where(is_inside, miss, NAN)))

    def size(self, row: Number) -> Number:
        """That of the numbers whose difference a miss is."""
        return maximum(absolute(self._goal(row)), self.seek.period)

    def only(self, lead: Lead, condition: Truth) -> list[Lead]:
        """What there is of the lead where the condition holds."""
        raise NotImplementedError

    def joined(self, leads: Sequence[Lead]) -> list[Lead]:
        """As few as can be."""
        raise NotImplementedError

    def nearest(self, answers: Sequence[tuple[Number, Number]]) -> tuple[Number, Truth, str]:
        """Of pairs of a row and an answer: each row's own or NaN, if it has others, and those."""
        raise NotImplementedError

    def shortfall(self) -> str:
        """Why there is no answer, if there is none."""
        return "no answer"

    def _goal(self, row: Number) -> Number:
        raise NotImplementedError

    def _field(self, row: Number, x: Number) -> Number:
        raise NotImplementedError


def are_separate(a: Number, b: Number) -> Truth:
    """Where a curve only touches, rounding makes several answers of one."""
    return absolute(a - b) > 1e-7 * maximum(absolute(a), absolute(b))
