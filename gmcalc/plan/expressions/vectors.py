"""Making a vector in an expression, and taking its components."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from gmcalc.core.errors import listed
from gmcalc.plan.expressions.rotation_type import RotationType
from gmcalc.plan.expressions.terms import ALIKE, Application
from gmcalc.plan.expressions.tokens import Place
from gmcalc.plan.plan import Operation
from gmcalc.values.space import TURNS
from gmcalc.values.vec import Vec, size_of, stand_in

AXES = ("xyzw", "rgba", "hsv")


class MakeVector(Application):
    """With a `size`, it is a constructor, which also takes vectors, or one number for all."""

    keeps_digits = True

    def __init__(self, place: Place, arity: int, size: int = 0) -> None:
        super().__init__(place, arity)
        self._size = size
        self.is_bare = not size
        self.build: Callable[[Sequence[Any]], Any] = Vec.of

    def example(self, arguments: Sequence[Any], index: int) -> Any:
        if not self._size and (any(map(size_of, arguments)) or len(arguments) > 4):
            raise self.place.error("a vector is made of 2 to 4 numbers")
        parts = self._parts(arguments)
        if self._size and len(parts) != self._size:
            raise self.place.error(f"this takes {self._size} components, not {len(parts)}")
        return Vec.of(parts)

    def function_for(self, arguments: Sequence[Any], indexes: Sequence[int]) -> Callable[..., Any]:
        self.example(arguments, 0)
        build = self.build
        if self.is_bare:
            return lambda *parts: build(parts)
        return lambda *values: build(self._parts(values))

    def _parts(self, values: Sequence[Any]) -> list[Any]:
        parts = [part for value in values for part in (value if size_of(value) else [value])]
        return parts * self._size if len(parts) == 1 else parts


def is_swizzle(text: str) -> bool:
    return text in TURNS or (len(text) <= 4 and any(set(text) <= set(axes) for axes in AXES))


class Component(Application):
    """One component, or a vector of several."""

    units, alike_operands, keeps_unit, keeps_digits = ALIKE, (0,), True, True

    def __init__(self, place: Place, swizzle: str) -> None:
        super().__init__(place, 1)
        self._swizzle = swizzle
        if swizzle in TURNS:
            self._axes = [TURNS.index(swizzle)]
        else:
            axes = next(each for each in AXES if swizzle[0] in each)
            self._axes = list(map(axes.index, swizzle))

    def for_operands(self, computed: Sequence[bool], types: Sequence[str]) -> Operation:
        """A rotation's components are in its engine's order."""
        if not isinstance(type_ := types[0], RotationType):
            return self
        kind, swizzle = type_.kind, self._swizzle
        if swizzle in kind.named_axes:
            return self.but(_axes=[kind.named_axes.index(swizzle)])
        if set(swizzle) <= set(kind.axes):
            return self.but(_axes=list(map(kind.axes.index, swizzle)))
        if kind.axes != AXES[0][: len(kind.axes)]:
            raise self.place.error(f"this rotation's components are {listed(kind.axes, 'and')}")
        return self

    def example(self, arguments: Sequence[Any], index: int) -> Any:
        if (size := size_of(arguments[0])) <= max(self._axes):
            held = f"a vector of {size}" if size else "a number"
            raise self.place.error(f"this is {held}, which has no such component")
        return stand_in(len(self._axes) if self._axes[1:] else 0)

    def function_for(self, arguments: Sequence[Any], indexes: Sequence[int]) -> Callable[..., Any]:
        self.example(arguments, 0)
        axes = self._axes
        if len(axes) == 1:
            return lambda vector: vector[axes[0]]
        return lambda vector: Vec.of([vector[axis] for axis in axes])
