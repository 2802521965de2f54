"""A number that keeps how it was written.

It is a tuple of numbers, as colours and durations are, so that one of them can hold whole columns
as a `Vec` does.
"""

from __future__ import annotations

from typing import Any, Self

from gmcalc.values.numbers import Number
from gmcalc.values.vec import Vec


def part_at(index: int) -> Any:
    return property(lambda value: value[index])


class Numeral(tuple["Number", "Number"]):
    """A number that tells `3` from `3.0`."""

    __slots__ = ()
    value: Number = part_at(0)
    has_point: Number = part_at(1)  # 1 if it has a decimal point or the like, else 0

    def __new__(cls, value: Number, has_point: Number) -> Self:
        return tuple.__new__(cls, (value, has_point))


def plain(value: Any) -> Any:
    """The number or the vector, without what Numerals know."""
    if isinstance(value, Numeral):
        return value.value
    return Vec.of(map(plain, value)) if isinstance(value, Vec) else value
