import csv
import itertools
import math
import random
from fractions import Fraction
from unittest import mock

import mpmath
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from running import ROOT, answer, refusal, run

import gmcalc
from gmcalc.formulas.roots import exact


def rows_of(name):
    with open(ROOT / "tests" / "data" / name, newline="") as file:
        return list(csv.DictReader(file))


def exact_roots(row):
    return tuple(float(row[f"root{n}"]) for n in "1234" if row[f"root{n}"])


def test_a_single_solve_is_correctly_rounded():
    for row in rows_of("solve.csv"):
        assert gmcalc.solve(*(float(row[name]) for name in "abcde")).roots == exact_roots(row)


def test_a_single_intercept_is_correctly_rounded():
    for row in rows_of("intercept.csv"):
        position, target, velocity = (
            [float(row[f"{name}_{axis}"]) for axis in "xyz"]
            for name in ("position", "target", "velocity")
        )
        met = gmcalc.intercept(position, float(row["speed"]), target, velocity)
        assert (met and met.time) == (float(row["time"]) if row["time"] else None)


@pytest.mark.parametrize(
    ("name", "call", "answers"),
    [
        ("solve.csv", "solve @a @b @c @d @e", ["root1", "root2", "root3", "root4"]),
        ("intercept.csv", "intercept @position @speed @target @velocity -f time", ["time"]),
    ],
)
def test_the_column_lane_keeps_the_promise(name, call, answers):
    table = (ROOT / "tests" / "data" / name).read_bytes()
    results = list(csv.reader(run(f"{call} --only", table, chunk_rows=500).out.splitlines()))[1:]
    for row, result in zip(rows_of(name), results, strict=True):
        expected = [float(row[column]) for column in answers if row[column]]
        assert [float(cell) for cell in result if cell] == pytest.approx(expected, rel=1e-12, abs=0)


@given(st.lists(st.integers(-40, 40).map(lambda n: Fraction(n, 10)), min_size=1, max_size=4))
def test_repeated_decimal_roots(roots):
    coefficients = [Fraction(3)]
    for root in roots:
        coefficients = [
            a - root * b for a, b in zip([*coefficients, 0], [0, *coefficients], strict=True)
        ]
    distinct = sorted(set(roots))

    found = gmcalc.solve(*map(float, coefficients))
    in_bulk = gmcalc.solve(*(np.array([float(c)]) for c in coefficients))

    assert found.roots == tuple(map(float, distinct))
    assert found.multiplicities == tuple(map(roots.count, distinct))
    assert in_bulk.roots[0, : found.count] == pytest.approx(found.roots, rel=1e-12, abs=0)
    assert tuple(in_bulk.multiplicities[0, : found.count]) == found.multiplicities


def test_arrays_agree_with_the_exact_method_on_awkward_rows():
    draw = random.Random(1)

    def polynomial():
        centre, gap = draw.uniform(-9, 9), 10 ** draw.uniform(-9, 1)
        roots = [centre + gap * draw.gauss(0, 1) for _ in "ab"] + [
            draw.uniform(-50, 50),
            draw.gauss(0, 1),
        ]
        rounded = [float(f"{c:.{draw.choice([4, 9, 17])}g}") for c in np.poly(roots)]
        return [0.0 if draw.random() < 0.1 else c for c in rounded[:-2]] + rounded[-2:]

    table = np.array([polynomial() for _ in range(2000)])
    for row, found in zip(table, gmcalc.solve(*table.T).roots, strict=True):
        exact = gmcalc.solve(*row.tolist()).roots
        assert found[~np.isnan(found)] == pytest.approx(exact, rel=1e-12, abs=0)


@pytest.mark.parametrize("degree", [2, 3, 4])
def test_roots_at_the_ends_of_isolating_intervals(degree):
    sizes = [Fraction(n, 10) for n in (5, 10, 15, 16, 20, 40, 80)]
    for roots in itertools.combinations_with_replacement([*sizes, *(-n for n in sizes)], degree):
        coefficients = [Fraction(1)]
        for root in roots:
            pairs = zip([*coefficients, 0], [0, *coefficients], strict=True)
            coefficients = [a - root * b for a, b in pairs]
        expected = [(float(root), roots.count(root)) for root in sorted(set(roots))]
        assert exact.exact_roots(list(map(float, coefficients))) == expected


def test_the_shortcut_agrees_with_sturm_chains():
    draw = random.Random(5)
    rows = [
        [round(draw.uniform(-9, 9), draw.choice([0, 0, 3])) * 10 ** draw.choice([0, 0, 3]) or 1.0]
        + [round(draw.uniform(-9, 9), draw.choice([0, 0, 3])) for _ in range(draw.randint(2, 4))]
        for _ in range(3000)
    ]
    with mock.patch.object(exact, "_square_free_chains", wraps=exact._square_free_chains) as slow:
        found = list(map(exact.exact_roots, rows))
    with mock.patch.object(exact, "quick_roots", return_value=None):
        assert found == list(map(exact.exact_roots, rows))
    assert slow.call_count < len(rows) / 5


def test_roots_that_round_to_one_double_are_both_counted():
    # (x - 1)^2 * x^2 = 1e-80 has two roots within 1e-40 of 1.
    assert gmcalc.solve(1, -2, 1, 0, -1e-80).roots == (-1e-40, 1e-40, 1.0, 1.0)


@pytest.mark.parametrize("coefficients", ["1e-300 1e300", "1e300 1e-300", "1e-320 1 1"])
def test_a_root_beyond_doubles_is_an_error(coefficients):
    assert "beyond the range" in refusal(f"solve {coefficients}")
    assert "beyond the range" in refusal("solve", coefficients + "\n")


def test_no_root_in_json_and_in_the_library():
    done = run("solve 1 0 1 --json")
    assert (done.status, done.out) == (1, '{"roots": [], "count": 0, "multiplicities": []}\n')
    assert gmcalc.solve(0, 0, 5).roots == ()


def test_a_heading_at_the_shots_own_speed():
    # |V| = s exactly, so the equation is linear: t = -R.R / (2 R.V), with V = 5 (-1, 1) / sqrt 2.
    expected = mpmath.mpf(100) / (2 * 10 * 5 / mpmath.sqrt(2))
    time = gmcalc.intercept((0, 0), 5, (10, 0), (-1, 1), target_speed=5).time
    assert time == pytest.approx(float(expected), rel=3e-16)
    assert gmcalc.intercept((0, 0), 5, (10, 0), (1, 3), target_speed=5) is None


def test_the_shot_and_the_target_meet():
    draw = np.random.default_rng(2)
    position, target, velocity = draw.uniform(-30, 30, (3, 500, 3))
    met = gmcalc.intercept(position, 25, target, velocity)
    hit = ~np.isnan(met.time)
    assert 100 < hit.sum() < 500
    shot = position + met.direction * 25 * met.time[:, None]
    assert shot[hit] == pytest.approx(
        (target + velocity * met.time[:, None])[hit], rel=1e-9, abs=1e-9
    )
    assert met.distance[hit] == pytest.approx(25 * met.time[hit])


def test_the_aim_is_as_good_far_from_the_origin():
    far = answer("intercept 1e9,0 5 1000000001,1 0.3,0 -f direction,distance")
    assert far == answer("intercept 0,0 5 1,1 0.3,0 -f direction,distance")


def test_grazing_is_a_hit():
    assert answer("intercept 0,0 0.3 0.4,0.3 -0.5,0 -f time") == "1.25"
    assert math.isclose(gmcalc.intercept_time(0, (0.3, 0.6), (-0.1, -0.2)), 3)
