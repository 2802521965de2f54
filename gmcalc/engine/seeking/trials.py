"""What a search needs from a lane: trying values of the unknown, and filtering candidates.

A candidate is a tuple of numbers and points. With floats, it is about one row. With arrays, it
holds many candidates, from any rows, and they all take the same steps.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Self, TypeVar

from gmcalc.plan.goal import Seek
from gmcalc.values.numbers import EPSILON, NAN, Number, Truth, absolute, equal, maximum, rint, where

Lead = TypeVar("Lead", bound=tuple[Any, ...])

# These are the relative errors of a goal that was printed to 15 digits, and of one that was not.
PRINTING, ROUNDING = 6e-15, 2 * EPSILON


class Point(tuple["Number", "Number"]):
    """A point is a value of the unknown, and the field minus its goal there (NaN for no answer)."""

    __slots__ = ()

    @property
    def x(self) -> Number:
        return self[0]

    @property
    def residual(self) -> Number:
        return self[1]

    @property
    def has_answer(self) -> Truth:
        return equal(self[1], self[1])

    def unless(self, condition: Truth, other: Point) -> Self:
        return type(self)(where(condition, b, a) for a, b in zip(self, other, strict=True))


class Trials:
    rows: Number  # This holds each row's number.
    has_inner_answer: Truth = False  # A point between the ends has had an answer in this row.
    has_reached_goal = False  # If there is then no answer, only rounding noise reached the goal.

    def __init__(self, seek: Seek) -> None:
        self.seek = seek
        self._low, self._high = sorted((seek.start, seek.end))

    def at(self, row: Number, x: Number) -> Point:
        """Evaluate the field at x. There is no answer outside the range."""
        x = x + 0.0 * row
        is_inside = (x >= self._low) & (x <= self._high)
        residual = self._field(row, where(is_inside, x, self._low)) - self._goal(row)
        if period := self.seek.period:
            residual = residual - period * rint(residual / period)
        return Point((x, where(is_inside, residual, NAN)))

    def size(self, row: Number) -> Number:
        """Return the magnitude that a residual is compared with."""
        return maximum(absolute(self._goal(row)), self.seek.period)

    def only(self, candidate: Lead, condition: Truth) -> list[Lead]:
        """Filter root candidates by a mask."""
        raise NotImplementedError

    def joined(self, candidates: Sequence[Lead]) -> list[Lead]:
        """Merge the candidates into as few as the lane can hold."""
        raise NotImplementedError

    def nearest(self, answers: Sequence[tuple[Number, Number]]) -> tuple[Number, Truth, str]:
        """Return each row's nearest answer or NaN, whether it has others, and those as text."""
        raise NotImplementedError

    def shortfall(self) -> str:
        """Return the message for a search that found no answer."""
        return "no answer"

    def _goal(self, row: Number) -> Number:
        raise NotImplementedError

    def _field(self, row: Number, x: Number) -> Number:
        raise NotImplementedError


def are_separate(a: Number, b: Number) -> Truth:
    """Return whether two roots differ. Where a curve only touches, rounding splits one root."""
    return absolute(a - b) > 1e-7 * maximum(absolute(a), absolute(b))
