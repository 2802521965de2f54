"""A number that keeps how it was written.

It is a tuple of numbers, as colours and durations are, so that one of them can hold whole columns
as a `Vec` does.
"""

from typing import Any, NamedTuple

from gmcalc.values.numbers import Number
from gmcalc.values.vec import Vec


class Numeral(NamedTuple):
    """A number that remembers whether it was written as `3` or `3.0`."""

    value: Number
    has_point: Number  # It is 0 if the number was written as an integer, and otherwise 1.


def plain(value: Any) -> Any:
    """Return the number or vector with each Numeral replaced by its value."""
    if isinstance(value, Numeral):
        return value.value
    return Vec.of(map(plain, value)) if isinstance(value, Vec) else value
