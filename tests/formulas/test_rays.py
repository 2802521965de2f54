"""Rays are held to exact fractions and mpmath, on grids of tenths where grazes are common."""

from fractions import Fraction

import mpmath
import numpy as np
import pytest
from running import answer, refusal, run

import gmcalc


def tenths(size, count):
    """Rows of so many vectors, as fractions. The second of each is a direction, and is not zero."""
    grid = np.random.default_rng(size).integers(-3, 4, (700, count, size))
    return grid[grid[:, 1].any(axis=1)].astype(object) * Fraction(1, 10)


def check(function, rows, oracle):
    """Checks each row's miss or hit, for floats and arrays. Gives the hits, and their rows."""
    distances = np.array([oracle(*row) for row in rows], float)
    columns = [np.array(column, float) for column in zip(*rows, strict=True)]
    whole, hits = function(*columns), ~np.isnan(distances)
    assert 50 < hits.sum() < len(rows) - 50
    assert whole.distance == pytest.approx(distances, rel=1e-13, abs=0, nan_ok=True)
    for index, row in enumerate(zip(*[column.tolist() for column in columns], strict=True)):
        one = function(*row)
        assert (one is not None) == hits[index]
        if one is not None:
            expected = [*whole.point[index], whole.distance[index], *whole.normal[index]]
            assert [*one.point, one.distance, *one.normal] == pytest.approx(expected, abs=1e-14)
    origin, direction, *shape = (column[hits] for column in columns)
    along = origin + unit(direction) * distances[hits, None]
    assert whole.point[hits] == pytest.approx(along, abs=1e-13)
    return whole.point[hits], whole.normal[hits], origin, direction, *shape


def unit(vectors):
    return vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)


def first(times, direction):
    time = min((time for time in times if time >= 0), default=np.nan)
    return float(time) * float(direction @ direction) ** 0.5


@pytest.mark.parametrize("size", [2, 3])
def test_plane(size):
    def oracle(origin, direction, point, normal):
        height, closing = (point - origin) @ normal, direction @ normal
        return first([height / closing] if closing else [] if height else [0], direction)

    rows = [row for row in tenths(size, 4) if row[3].any()]
    _, normal, _, direction, _, given = check(gmcalc.ray_plane, rows, oracle)
    assert abs(np.vecdot(normal, unit(given))) == pytest.approx(1)
    assert np.linalg.norm(normal, axis=1) == pytest.approx(1)
    assert np.all(np.vecdot(normal, direction) < 1e-15)


@pytest.mark.parametrize("size", [2, 3])
def test_sphere(size):
    def oracle(origin, direction, center, radius):
        offset = center - origin
        a, b, c = direction @ direction, offset @ direction, offset @ offset - radius**2
        if (room := b * b - a * c) < 0:
            return np.nan
        # Whole numbers, so that a root which is 0 comes out as 0.
        with mpmath.workdps(40):
            root = mpmath.sqrt(int(room * 10**4))
            return first([(int(b * 100) + s * root) / int(a * 100) for s in (-1, 1)], direction)

    rows = [(*row[:3], abs(row[3][0]) + Fraction(1, 10)) for row in tenths(size, 4)]
    point, normal, _, _, center, radius = check(gmcalc.ray_sphere, rows, oracle)
    assert normal == pytest.approx((point - center) / radius[:, None], abs=1e-13)


@pytest.mark.parametrize("size", [2, 3])
def test_box(size):
    def oracle(origin, direction, low, high):
        def is_on_surface(p):
            return all((low <= p) & (p <= high)) and any((p == low) | (p == high))

        moving = np.flatnonzero(direction)
        times = [(face[i] - origin[i]) / direction[i] for face in (low, high) for i in moving]
        return first([t for t in [0, *times] if is_on_surface(origin + direction * t)], direction)

    rows = [(o, d, np.minimum(a, b), np.maximum(a, b)) for o, d, a, b in tenths(size, 4)]
    point, normal, _, _, low, high = check(gmcalc.ray_box, rows, oracle)
    assert np.all(np.sort(abs(normal)) == [0] * (size - 1) + [1])
    assert np.all((point == np.where(normal > 0, high, low)) | (normal == 0))
    assert np.all((low <= point) & (point <= high))


@pytest.mark.parametrize(
    ("call", "hit", "nudged"),
    [
        ("ray-sphere -5,{} 1,0 0,0.1 0.3", "0,0.4 5 0,1", ("0.4", "0.400000000000001")),
        ("ray-sphere -1e9,{} 1,0 0,0 1", "0,1 1000000000 0,1", ("1", "1.00000000000001")),
        ("ray-sphere {},0 1,0 2,0 0.1", "2.1,0 0 1,0", ("2.1", "2.10000000000001")),
        ("ray-box 0,{} 0.3,0.4 0.3,0 1,0.5", "0.3,0.5 0.5 -1,0", ("0.1", "0.100000000000001")),
    ],
)
def test_a_graze_counts_and_the_next_digit_misses(call, hit, nudged):
    assert answer(call.format(nudged[0]) + " -f all") == hit
    missed = run(call.format(nudged[1]))
    assert (missed.status, missed.out) == (1, "")
    assert "misses" in missed.err


@pytest.mark.parametrize("scale", [1e-200, 1e200])
def test_extreme_sizes(scale):
    origin, direction = (0, 3 * scale), (2 / scale, 0)
    for hit in (
        gmcalc.ray_sphere(origin, direction, (10 * scale, 0), 5 * scale),
        gmcalc.ray_plane(origin, direction, (9 * scale, 0), (scale, scale)),
        gmcalc.ray_box(origin, direction, (6 * scale, 0), (9 * scale, 4 * scale)),
    ):
        assert [each / scale for each in (*hit.point, hit.distance)] == pytest.approx([6, 3, 6])


def test_what_is_no_ray_or_no_shape():
    assert gmcalc.ray_sphere((0, 0), (0, 0), (0, 0), 1) is None
    assert gmcalc.ray_plane((0, 0), (1, 0), (0, 0), (0, 0)) is None
    assert "above MAX" in refusal("ray-box 0,0 1,0 2,2 3,1")


@pytest.mark.parametrize("size", [2, 3])
def test_closest_approach(size):
    rows, expected = tenths(size, 4), []
    for position, velocity, other, other_velocity in rows:
        offset, drift = other - position, other_velocity - velocity
        time = max(0, -(offset @ drift) / (drift @ drift)) if drift.any() else 0
        gap = offset + drift * time
        expected.append((float(time), float(gap @ gap) ** 0.5))
    whole = gmcalc.closest_approach(*rows.astype(float).swapaxes(0, 1))
    singly = [gmcalc.closest_approach(*row) for row in rows.astype(float).tolist()]
    for found in np.c_[whole.time, whole.distance], [(one.time, one.distance) for one in singly]:
        assert np.array(found) == pytest.approx(np.array(expected), rel=1e-13, abs=0)


@pytest.mark.parametrize("far", ["1e60", "1e120", "1e200", "1e300"])
def test_a_near_miss_far_away_keeps_its_distance(far):
    table = f"x\n{far}\n"
    assert answer("closest-approach 0,0,0 1,0,0 @x,3,4 0,0,0 -f distance --only", table).endswith(
        "\n5"
    )


def test_a_miss_far_away_is_never_taken_for_a_hit():
    assert run("ray-sphere 0,0 1,0 1e99,2 1").status == 1
    assert "too small for its distance" in refusal("ray-sphere 0,0 1,0 @x,2 1", "x\n1e200\n")
