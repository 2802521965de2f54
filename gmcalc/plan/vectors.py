"""The operations that make a vector in an expression, and take its components."""

from collections.abc import Callable, Sequence
from typing import Any

from gmcalc.core.errors import InputError, Span
from gmcalc.plan.plan import Operation
from gmcalc.values.vec import Vec, size_of, stand_in


class MakeVector(Operation):
    """With a `size`, it is a constructor, which also takes vectors, or one number for all."""

    def __init__(self, build: Callable[[Sequence[Any]], object], span: Span, size: int = 0) -> None:
        self._build, self._span, self._size = build, span, size

    def example(self, arguments: Sequence[object], index: int) -> object:
        if not self._size and (any(map(size_of, arguments)) or len(arguments) > 4):
            raise InputError("a vector is made of 2 to 4 numbers", self._span)
        parts = self._parts(arguments)
        if self._size and len(parts) != self._size:
            raise InputError(f"this takes {self._size} components, not {len(parts)}", self._span)
        return Vec.of(parts)

    def function_for(
        self, arguments: Sequence[object], indexes: Sequence[int]
    ) -> Callable[..., object]:
        self.example(arguments, 0)
        if self._size:
            return lambda *values: self._build(self._parts(values))
        return lambda *parts: self._build(parts)

    def _parts(self, values: Sequence[Any]) -> list[Any]:
        parts = [part for value in values for part in (value if size_of(value) else [value])]
        return parts * self._size if len(parts) == 1 else parts


class Components(Operation):
    """Gives one component, or a vector of several."""

    def __init__(self, axes: Sequence[int], span: Span) -> None:
        self._axes, self._span = axes, span

    def example(self, arguments: Sequence[object], index: int) -> object:
        if (size := size_of(arguments[0])) <= max(self._axes):
            held = f"a vector of {size}" if size else "a number"
            raise InputError(f"this is {held}, which has no such component", self._span)
        return stand_in(len(self._axes) if self._axes[1:] else 0)

    def function_for(
        self, arguments: Sequence[object], indexes: Sequence[int]
    ) -> Callable[..., object]:
        self.example(arguments, 0)
        axes = self._axes
        if len(axes) == 1:
            return lambda vector: vector[axes[0]]
        return lambda vector: Vec.of([vector[axis] for axis in axes])
