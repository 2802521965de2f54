"""Grids."""

from __future__ import annotations

import math
from typing import Literal

from gmcalc.commands.formula import formula
from gmcalc.core.errors import InputError
from gmcalc.types.annotations import CellIndex, CellSize, Each, EachPositive, Spread
from gmcalc.values.checks import require
from gmcalc.values.decimals import FEW_ULP, as_integers, difference
from gmcalc.values.digits import typed_quotient
from gmcalc.values.numbers import (
    Number,
    absolute,
    ceil,
    clamped,
    equal,
    floor,
    invert,
    is_whole,
    is_zero,
    redo_where,
    rint,
    trunc,
    where,
)
from gmcalc.values.steps import half_up, multiple
from gmcalc.values.vec import Vec

SnapMode = Literal["floor", "nearest", "ceil", "trunc"]
Shape = Literal["square", "pointy", "flat", "iso"]

ROOT_3 = math.sqrt(3)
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

    By default the result is floor(point/cell)·cell. Decimals are treated exactly as you type them,
    so 0.3 lies on a grid of 0.1.

    Args:
        point: The point or number to snap.
        cell: The size of a cell.
        mode: The rounding mode. nearest rounds halves up, and trunc rounds toward 0, as Fusion
            does.
    """
    return multiple(ROUNDINGS[mode](_cells(point, cell)), cell)


@formula(
    also=["Screen to Grid Coordinates", "tile", "pixel to hex", "hexagon", "isometric"],
    rounds=True,
    examples={
        "70,-5 32,16": "2,-1",
        "83,-48 32 --shape pointy": "2,-1",
        "100,70 64,32 --shape iso": "3,0",
    },
)
def to_grid(point: Spread, cell: CellSize, *, shape: Shape = "square") -> CellIndex:
    """The grid cell that a point lies in.

    For square cells the result is floor(point/cell), so −5 is in cell −1, and 0.3 is in cell 3 of a
    grid of 0.1. Hexes use axial coordinates q,r, and the centre of hex 0,0 is at the origin. For
    isometric tiles, the top corner of tile 0,0 is at the origin, and Y increases downward.

    Args:
        point: The position to look up.
        cell: The size of a cell. For a hex, give the distance from its centre to a corner. For an
            isometric tile, give width,height.
        shape: The shape of a cell. pointy and flat are hexes with a pointy or a flat top.
    """
    if shape == "square":
        return point.each(_cells, cell).each(floor)
    (x, y), (width, height) = _in_plane(point, shape), _size_of(cell, shape)
    if shape == "iso":
        return Vec(_diagonal(x, y, width, height), _diagonal(-x, y, width, height))
    if shape == "pointy":
        return _pointy_hex_at(x, y, width)
    return Vec.of(reversed(_pointy_hex_at(y, x, width)))


@formula(
    also=["Grid to Screen Coordinates", "tile", "hex to pixel", "isometric"],
    examples={
        "2,3 32,16": "64,48",
        "2,-1 32 --shape pointy -p 3": "83.138,-48.000",
        "3,1 64,32 --shape iso": "64,64",
    },
)
def to_screen(index: Spread, cell: CellSize, *, shape: Shape = "square") -> Spread:
    """The position of a cell's corner, or of a hex's centre.

    For square cells the result is index·cell. Hexes use axial coordinates q,r. For an isometric
    tile the result is its top corner, and Y increases downward.

    Args:
        index: The grid coordinates of the cell.
        cell: The size of a cell. For a hex, give the distance from its centre to a corner. For an
            isometric tile, give width,height.
        shape: The shape of a cell. pointy and flat are hexes with a pointy or a flat top.
    """
    if shape == "square":
        return index.each(multiple, cell)
    (q, r), size = _in_plane(index, shape), _size_of(cell, shape)
    if shape == "iso":
        return (Vec(difference(q, r), difference(q, -r)) / 2).each(multiple, size)
    if shape == "pointy":
        return _pointy_centre(q, r, size.x)
    return Vec.of(reversed(_pointy_centre(r, q, size.x)))


def _cells(point: Number, cell: Number) -> Number:
    quotient = typed_quotient(point, cell)
    # A quotient that underflows must still fall on its own side of 0.
    return where(is_zero(quotient), clamped(point, -1e-300, 1e-300), quotient)


def _in_plane(vector: Vec, shape: Shape) -> Vec:
    if len(vector) != 2:
        raise InputError(f"--shape {shape} is for 2D vectors only")
    return vector


def _size_of(cell: Vec, shape: Shape) -> Vec:
    if shape != "iso":
        message = "a hex's CELL is one number, from its centre to a corner, not {}"
        require(equal(cell.x, cell.y), message, cell)
    return cell


def _diagonal(x: Number, y: Number, width: Number, height: Number) -> Number:
    """Return floor(x/width + y/height), for the numbers as they were typed."""
    across, down = _cells(x, width), _cells(y, height)
    total = across + down
    # Halves add exactly. Any other sum may have been rounded across an edge.
    is_exact = is_whole(2 * across) & is_whole(2 * down)
    is_near = absolute(total - rint(total)) < FEW_ULP * (absolute(across) + absolute(down))
    return redo_where(
        is_near & invert(is_exact), floor(total), _exact_diagonal, x, y, width, height
    )


def _exact_diagonal(*numbers: float) -> float:
    _, (x, y, width, height) = as_integers(*numbers)
    return float((x * height + y * width) // (width * height))


def _pointy_centre(q: Number, r: Number, size: Number) -> Vec:
    return Vec(difference(q, -r / 2) * size * ROOT_3, multiple(1.5 * r, size))


def _pointy_hex_at(x: Number, y: Number, size: Number) -> Vec:
    """Return q,r of the nearest centre. A tie goes to the greater r, and then the greater q."""
    across, down = _cells(x, size) / ROOT_3, _cells(y, size)

    def nearest_in(row: Number) -> Number:
        return floor((floor(2 * across) - row + 1) / 2)

    # The point is between two rows of centres. The edge that parts them is a zigzag, which is 1
    # past a centre of the first row, and 0.5 past the middle between two of them.
    row = floor(down / 1.5)
    off_centre = absolute(across - (nearest_in(row) + row / 2))
    row = where(down - 1.5 * row >= 1 - off_centre, row + 1, row)
    return Vec(nearest_in(row), row)
