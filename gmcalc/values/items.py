"""The value of a list."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple


class Gap(NamedTuple):
    """The reason why an item has no value. It is reported only if the item is used."""

    severity: str
    message: Callable[[], str]
    heading: str = ""  # If it is about a cell of the current row, this names the column.

    @classmethod
    def of(cls, severity: str, message: str) -> Gap:
        return cls(severity, lambda: message)


class Items:
    """A list. It is not a sequence, so that nothing takes it for a vector or for an array."""

    def __init__(self, values: Sequence[Any], gaps: Mapping[int, Gap] | None = None) -> None:
        """The value at each of the `gaps` is None."""
        self.values = values
        self.gaps = gaps or {}
        self.count = len(values)

    @classmethod
    def of(cls, values: Sequence[Any]) -> Items:
        """Return the list of these values, of which some may be gaps."""
        gaps = {index: value for index, value in enumerate(values) if type(value) is Gap}
        return cls([None if type(value) is Gap else value for value in values], gaps)

    @property
    def example(self) -> Any:
        """A value of the items' size."""
        return next((value for value in self.values if value is not None), 0.0)

    def map(self, function: Callable[[Any], object]) -> Items:
        values = [None if value is None else function(value) for value in self.values]
        return Items(values, self.gaps)

    @cached_property
    def indexes(self) -> Mapping[Hashable, list[int]]:
        """Where each value stands."""
        found: dict[Hashable, list[int]] = {}
        for index, value in enumerate(self.values):
            if value is not None:
                found.setdefault(value, []).append(index)
        return found
