"""Grids."""

from __future__ import annotations

from typing import Literal

from gmcalc.commands.formula import formula
from gmcalc.types.annotations import Each, EachIndex, EachPositive
from gmcalc.values.digits import typed_quotient
from gmcalc.values.numbers import Number, ceil, clamped, floor, is_zero, trunc, where
from gmcalc.values.steps import half_up, multiple

SnapMode = Literal["floor", "nearest", "ceil", "trunc"]

ROUNDINGS = {"floor": floor, "nearest": half_up, "ceil": ceil, "trunc": trunc}


@formula(
    keeps_unit=True,
    also=["Snap to Rectangular Grid Coordinates", "snapped", "quantize"],
    rounds=True,
    differs={
        "snapped": "Godot's snapped is snap --mode nearest.",
        "Snap to Rectangular Grid Coordinates": "Fusion's formula is snap --mode trunc.",
    },
    examples={"70,-5 32": "64,-32", "0.15 0.1 --mode nearest": "0.2"},
)
def snap(point: Each, cell: EachPositive, *, mode: SnapMode = "floor") -> Each:
    """Move a point onto a grid.

    floor(point/cell)·cell. Decimal cells behave as typed, so 0.3 is on a grid of 0.1.

    Args:
        point: What to snap.
        cell: The size of a cell.
        mode: How to round. With nearest, halves go up; trunc goes toward 0, as Fusion does.
    """
    return multiple(ROUNDINGS[mode](_cells(point, cell)), cell)


@formula(also=["Screen to Grid Coordinates", "tile"], rounds=True, examples={"70,-5 32,16": "2,-1"})
def to_grid(point: Each, cell: EachPositive) -> EachIndex:
    """The cell that a point lies in.

    floor(point/cell), so −5 is in cell −1, and 0.3 in cell 3 of a grid of 0.1.

    Args:
        point: A position.
        cell: The size of a cell.
    """
    return floor(_cells(point, cell))


@formula(also=["Grid to Screen Coordinates", "tile"], examples={"2,3 32,16": "64,48"})
def to_screen(index: Each, cell: EachPositive) -> Each:
    """The position of a cell's corner.

    index·cell.

    Args:
        index: Which cell.
        cell: The size of a cell.
    """
    return multiple(index, cell)


def _cells(point: Number, cell: Number) -> Number:
    quotient = typed_quotient(point, cell)
    # A quotient that underflows must still fall on its own side of 0.
    return where(is_zero(quotient), clamped(point, -1e-300, 1e-300), quotient)
