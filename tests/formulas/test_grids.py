"""Hexes are held to the nearest centre, and isometric tiles to exact fractions."""

import itertools
import math
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from running import answer, refusal

import gmcalc

NEIGHBOURS = [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)]
INDEXES = list(itertools.product(range(-6, 7), repeat=2))


@pytest.mark.parametrize(("shape", "turn"), [("pointy", (0, 60)), ("flat", (30, 90))])
def test_a_point_is_in_the_hex_with_the_nearest_centre(shape, turn):
    axes = math.sqrt(3) * np.exp(1j * np.radians(turn))
    centres = np.array(INDEXES) @ axes
    found = gmcalc.to_screen(np.array(INDEXES), 2.5, shape=shape) @ [1, 1j]
    assert found == pytest.approx(2.5 * centres)
    # These are just beside each corner and the middle of each edge, and then anywhere.
    corners = np.exp(1j * np.radians(turn[0] + 30 + 60 * np.arange(6)))
    marks = np.concatenate([corners, (corners + np.roll(corners, 1)) / 2])
    nudges = 1e-9 * np.exp(1j * (0.1 + np.arange(12) / 2))
    near = (centres[abs(centres) < 4, None, None] + marks[:, None] + nudges).ravel()
    points = np.concatenate([near, np.random.default_rng(1).uniform(-5, 5, (2000, 2)) @ [1, 1j]])
    nearest = np.array(INDEXES)[abs(points[:, None] - centres).argmin(axis=1)]
    pairs = 2.5 * np.stack([points.real, points.imag], axis=1)
    assert gmcalc.to_grid(pairs, 2.5, shape=shape).tolist() == nearest.tolist()


@pytest.mark.parametrize(
    ("y", "q", "r"),
    [(0.1, 0, 1), (0.15, 0, 1), (0.2, -1, 2), (-0.1, 0, 0), (-0.2, 1, -1), (0.7, -2, 5)],
)
def test_a_tie_goes_to_the_greater_index(y, q, r):
    assert answer(f"to-grid 0,{y} 0.1 --shape pointy") == f"{q},{r}"
    assert answer(f"to-grid {y},0 0.1 --shape flat") == f"{r},{q}"


@pytest.mark.parametrize("cell", [(64, 32), (30, 70), (0.3, 0.1), (1.28, 0.64)])
@pytest.mark.parametrize("scale", [1, 100])
def test_isometric_edges_are_exact(cell, scale):
    width, height = (Fraction(str(side)) for side in cell)
    points = [
        (Fraction(x, scale), Fraction(y, scale)) for x in range(-36, 37, 3) for y in range(-40, 40)
    ]
    expected = [[(y / height + x / width) // 1, (y / height - x / width) // 1] for x, y in points]
    floats = np.array(points, float)
    assert gmcalc.to_grid(floats, cell, shape="iso").tolist() == expected
    singly = [list(gmcalc.to_grid(point, cell, shape="iso")) for point in floats[::9].tolist()]
    assert singly == expected[::9]


@given(
    st.sampled_from(["square", "pointy", "flat", "iso"]),
    st.tuples(*[st.integers(-(10**6), 10**6)] * 2),
    st.integers(1, 99_999).map(lambda n: n / 100) | st.sampled_from([1 / 3, math.pi]),
)
def test_to_grid_inverts_to_screen(shape, index, size):
    cell = (size, size / 2) if shape == "iso" else size
    assert gmcalc.to_grid(gmcalc.to_screen(index, cell, shape=shape), cell, shape=shape) == index


def test_hex_distance_counts_steps():
    ring, seen = {(2, -1)}, set()
    for steps in range(6):
        assert {gmcalc.distance((2, -1), each, metric="hex") for each in ring} == {steps}
        seen |= ring
        ring = {(q + dq, r + dr) for q, r in ring for dq, dr in NEIGHBOURS} - seen


def test_a_shape_for_each_row():
    table = "shape\nsquare\npointy\nflat\niso\n"
    printed = answer("to-grid 83,-48 32 --shape @shape --format plain", table)
    assert printed.split() == ["2,-2", "2,-1", "2,-2", "1,-5"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("to-grid 1,2,3 4 --shape flat", "2D"),
        ("to-screen 1 4 --shape iso", "2D"),
        ("to-grid 1,2 64,32 --shape pointy", "one number"),
        ("distance 0,0,0 1,-1,0 --metric hex", "axial"),
    ],
)
def test_refusals(words, cause):
    assert cause in refusal(words)
