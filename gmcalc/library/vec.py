"""The vector that public functions return."""

from __future__ import annotations

import operator
from collections.abc import Callable, Sequence
from numbers import Real
from typing import Any, Self


class PlainVec(tuple[float, ...]):
    """A tuple with vector arithmetic. Beside a NumPy array it is what any tuple would be.

    The core's own `Vec` differs there: it takes an array for a column of one component.
    """

    __slots__ = ()
    __module__, __qualname__ = "gmcalc", "Vec"  # Pickles hold this public name.

    def __new__(cls, *components: float) -> Self:
        return tuple.__new__(cls, components)

    def __getnewargs__(self) -> tuple[float, ...]:
        return tuple(self)

    def __repr__(self) -> str:
        return f"Vec{tuple.__repr__(self)}"

    @property
    def x(self) -> float:
        return self[0]

    @property
    def y(self) -> float:
        return self[1]

    @property
    def z(self) -> float:
        return self[2]

    @property
    def w(self) -> float:
        return self[3]

    def __add__(self, other: Sequence[float]) -> PlainVec:  # type: ignore[override]
        return self._paired(operator.add, other)

    def __radd__(self, other: Sequence[float]) -> PlainVec:
        return self + other

    def __sub__(self, other: Sequence[float]) -> PlainVec:
        return self._paired(operator.sub, other)

    def __rsub__(self, other: Sequence[float]) -> PlainVec:
        return -self + other

    def __neg__(self) -> PlainVec:
        return PlainVec(*(0 - component for component in self))

    def __mul__(self, factor: float) -> PlainVec:  # type: ignore[override]
        return self._scaled(operator.mul, factor)

    def __rmul__(self, factor: float) -> PlainVec:  # type: ignore[override]
        return self * factor

    def __truediv__(self, divisor: float) -> PlainVec:
        return self._scaled(operator.truediv, divisor)

    def _scaled(self, operation: Callable[[float, float], float], number: object) -> PlainVec:
        return self._paired(operation, [number] * len(self) if isinstance(number, Real) else None)

    def _paired(self, operation: Callable[[float, float], float], other: Any) -> PlainVec:
        if not isinstance(other, Sequence):
            return NotImplemented  # type: ignore[no-any-return]
        return PlainVec(*(operation(a, b) for a, b in zip(self, other, strict=True)))


class WFirstVec(PlainVec):
    """A quaternion in Blender's order, whose components keep their names."""

    __slots__ = ()

    @property
    def w(self) -> float:
        return self[0]

    @property
    def x(self) -> float:
        return self[1]

    @property
    def y(self) -> float:
        return self[2]

    @property
    def z(self) -> float:
        return self[3]
