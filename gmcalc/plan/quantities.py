"""Tracking whether a value is a time or an angle, so that it can be written in another unit."""

from collections.abc import Sequence
from typing import NamedTuple

TIME, ANGLE = "time", "angle"


class Quantity(NamedTuple):
    """A value's dimension. A time is in seconds, and an angle is in the unit of the results."""

    dimension: str = ""  # It is TIME or ANGLE, or empty for a number as it was written.
    factor: float = 1.0  # It is the product of its constant factors, or a constant's own size.
    is_constant: bool = False
    is_unclear: bool = False  # It came from a time or an angle, but may no longer be one.


def alike(parts: Sequence[Quantity]) -> Quantity:
    """Return the quantity of a sum, a choice or a blend. A constant takes the others' unit."""
    varying = [each for each in parts if not each.is_constant]
    if not varying:
        return parts[0] if len(parts) == 1 else Quantity(is_constant=True)
    if len({each.dimension for each in varying}) > 1:
        return unclear(varying)
    is_unclear = any(each.is_unclear for each in varying)
    return max(varying, key=_distance_from_one)._replace(is_unclear=is_unclear)


def product(first: Quantity, second: Quantity) -> Quantity:
    if first.dimension and second.dimension:
        return unclear([first, second])
    return Quantity(
        first.dimension or second.dimension,
        first.factor * second.factor,
        first.is_constant and second.is_constant,
        first.is_unclear or second.is_unclear,
    )


def quotient(top: Quantity, bottom: Quantity) -> Quantity:
    if bottom.dimension:
        return unclear([bottom])
    return product(top, bottom._replace(factor=1 / bottom.factor))


def unclear(parts: Sequence[Quantity]) -> Quantity:
    """Return the quantity of any other function of these parts."""
    dimension = next((each.dimension for each in parts if each.dimension), "")
    return Quantity(dimension, is_unclear=bool(dimension))


def _distance_from_one(quantity: Quantity) -> float:
    return max(quantity.factor, 1 / quantity.factor)
