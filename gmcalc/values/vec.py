"""Vectors, whose components are floats or whole columns."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, Self, TypeAlias

from gmcalc.values.checks import no_answer_if
from gmcalc.values.decimals import clean_sum
from gmcalc.values.numbers import (
    Number,
    Truth,
    anywhere,
    hypot,
    is_zero,
    safe_scale,
    sqrt,
    sum_of_squares,
    where,
)


class Vec(tuple["Number", ...]):
    """A vector: a tuple whose operators work on components."""

    __slots__ = ()
    # Without this, `array * vec` would broadcast over the tuple and be silently wrong.
    __array_ufunc__ = None

    def __new__(cls, *components: Number) -> Self:
        return tuple.__new__(cls, components)

    if TYPE_CHECKING:

        @classmethod
        def of(cls, components: Iterable[Number]) -> Self: ...

    else:
        # Every row builds several vectors, and this form runs no Python code.
        of = classmethod(tuple.__new__)

    def __repr__(self) -> str:
        return f"{type(self).__name__}{tuple.__repr__(self)}"

    @property
    def x(self) -> Number:
        return self[0]

    @property
    def y(self) -> Number:
        return self[1]

    @property
    def z(self) -> Number:
        return self[2]

    @property
    def w(self) -> Number:
        return self[3]

    def __add__(self, other: Vec) -> Vec:  # type: ignore[override]
        return Vec.of([a + b for a, b in zip(self, other, strict=True)])

    def __sub__(self, other: Vec) -> Vec:
        return Vec.of([a - b for a, b in zip(self, other, strict=True)])

    def __neg__(self) -> Vec:
        return Vec.of([-a for a in self])

    def __mul__(self, factor: Number) -> Vec:  # type: ignore[override]
        return Vec.of([a * factor for a in self])

    def __rmul__(self, factor: Number) -> Vec:  # type: ignore[override]
        return self * factor

    def __truediv__(self, divisor: Number) -> Vec:
        return Vec.of([a / divisor for a in self])

    def each(self, function: Callable[..., Number], *others: Vec) -> Vec:
        """Apply the function to each component, along with the same component of the others."""
        return Vec.of(map(function, self, *others))

    def plus(self, other: Vec) -> Vec:
        """Return the sum, with exactly 0 where components cancel to within rounding error."""
        return self.each(clean_sum, other)

    def dot(self, other: Vec) -> Number:
        return clean_sum(*[a * b for a, b in zip(self, other, strict=True)])

    def perp_dot(self, other: Vec) -> Number:
        """Return the 2D cross product."""
        return clean_sum(self.x * other.y, -self.y * other.x)

    def cross(self, other: Vec) -> Vec:
        (x, y, z), (u, v, w) = self, other
        return Vec(clean_sum(y * w, -z * v), clean_sum(z * u, -x * w), clean_sum(x * v, -y * u))

    def length(self) -> Number:
        return hypot(*self)

    def is_zero(self) -> Truth:
        result = is_zero(self[0])
        for component in self[1:]:
            result = result & is_zero(component)
        return result

    def rescaled(self) -> Vec:
        """Scale by a power of two, so that products of components can't overflow or underflow."""
        scale = safe_scale(sum_of_squares(*self))
        return self if isinstance(scale, float) and scale == 1 else self * scale

    def unit(self) -> Vec:
        """Return the same direction at length 1. A zero vector stays zero."""
        scaled = self.rescaled()
        length = sqrt(sum_of_squares(*scaled))
        return scaled / where(is_zero(length), 1.0, length)

    def unless(self, condition: Truth, other: Vec) -> Self:
        """Return `other` in rows where the condition holds, and this vector elsewhere."""
        if not anywhere(condition):
            return self
        return self.of([where(condition, b, a) for a, b in zip(self, other, strict=True)])


ZERO = Vec(0.0, 0.0, 0.0)


def size_of(value: object) -> int:
    """Return the number of components of a vector or a list, or 0 for any other value."""
    return len(value) if isinstance(value, Vec) or type(value) is tuple else 0


def spread(value: Any, size: int) -> Any:
    """Broadcast a number to a vector of this size. A size of 0, or any other value, is a no-op."""
    if not size or type(value) is Vec or value is None or size_of(value):
        return value
    return Vec.of([value] * size)


def per_component(function: Callable[..., Any], *values: Any) -> Any:
    """Apply the function to numbers, or to each component of vectors. Numbers are broadcast."""
    if not (size := max(map(size_of, values))):
        return function(*values)
    parts = [value if size_of(value) else [value] * size for value in values]
    return Vec.of(map(function, *parts))


def stand_in(size: int) -> Any:
    """Return a placeholder: a zero vector of this size, or the number 0 for a size of 0."""
    return Vec.of([0.0] * size) if size else 0.0


def need_direction(v: Vec, label: str) -> None:
    no_answer_if(v.is_zero(), "no answer: {} is a zero vector, which has no direction", label)


NumberOrVec: TypeAlias = "Number | Vec"
