"""Ranges, curves, vectors and geometry."""

import math
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from running import answer, refusal, run
from scipy.optimize import minimize_scalar

import gmcalc
from gmcalc.formulas import find_formula

FLOATS = st.floats(-1e9, 1e9)
CURVES = find_formula("ease").operands[0].type.choices


@given(FLOATS, FLOATS, FLOATS, FLOATS)
def test_ends_are_exact(a, b, c, d):
    assert (gmcalc.lerp(c, d, 0), gmcalc.lerp(c, d, 1)) == (c, d)
    if a != b:
        assert [gmcalc.remap(end, a, b, c, d, allow_inverted=True) for end in (a, b)] == [c, d]
        assert [gmcalc.inverse_lerp(a, b, end) for end in (a, b)] == [0, 1]


@given(*[st.integers(-(2**31), 2**31)] * 4, st.integers(2**20, 2**31))
def test_integer_remap_truncates_its_quotient(value, a, c, d, span):
    expected = math.trunc(Fraction((value - a) * (d - c), span)) + c
    assert gmcalc.remap(value, a, a + span, c, d, int=True) == expected
    assert gmcalc.remap(np.array([value]), a, a + span, c, d, int=True)[0] == expected


def test_the_approximate_distance_errs_as_stated():
    angle = np.linspace(0, np.pi / 2, 9001)
    estimate = gmcalc.distance((0, 0), (np.cos(angle), np.sin(angle)), metric="approx")
    assert (round(estimate.min() - 1, 3), round(estimate.max() - 1, 3)) == (-0.059, 0.027)


@pytest.mark.parametrize("curve", CURVES)
def test_a_curve_is_continuous_and_exact_at_its_ends(curve):
    values = gmcalc.ease(curve, np.linspace(-0.1, 1.1, 12001), from_=0.1, to=0.7)
    assert set(values[:1000]) == {0.1}
    assert set(values[-1000:]) == {0.7}
    assert np.abs(np.diff(values)).max() < 0.01


@pytest.mark.parametrize(
    ("curve", "t", "expected"),
    [
        ("sine-in-out", 0.3, (1 - math.cos(math.pi * 0.3)) / 2),
        ("quint-out", 0.3, 1 - 0.7**5),
        ("expo-in-out", 0.75, (2 - 2**-5) / 2),
        ("circ-out", 0.4, 0.8),
        ("back-in-out", 0.25, 0.25 * (3.5949095 * 0.5 - 2.5949095) / 2),
        ("elastic-in", 0.8, -(2**-2) * math.sin((8 - 10.75) * math.tau / 3)),
        ("elastic-out", 0.2, 2**-2 * math.sin((2 - 0.75) * math.tau / 3) + 1),
        ("elastic-in-out", 0.4, -(2**-2) * math.sin((8 - 11.125) * math.tau / 4.5) / 2),
        ("bounce-out", 0.85, 7.5625 * (0.85 - 2.25 / 2.75) ** 2 + 0.9375),
        ("bounce-in-out", 0.4, (1 - 7.5625 * 0.2**2) / 2),
    ],
)
def test_penners_constants(curve, t, expected):
    assert gmcalc.ease(curve, t) == pytest.approx(expected, rel=1e-12)


def test_damping_does_not_depend_on_the_frame_rate():
    value = 10.0
    for _ in range(144):
        value = gmcalc.damp(value, 2, 0.25, 1 / 144)
    assert value == pytest.approx(2 + 8 / 16)


def test_nearest_points_are_nearest():
    for start, end, point in np.random.default_rng(5).normal(size=(40, 3, 3)):

        def gap(t, start=start, end=end, point=point):
            return np.linalg.norm(start + t * (end - start) - point)

        within = minimize_scalar(gap, bounds=(0, 1), options={"xatol": 1e-10}).fun
        assert gmcalc.nearest_on_segment(start, end, point).distance == pytest.approx(
            within, abs=1e-7
        )
        anywhere = minimize_scalar(gap).fun
        assert gmcalc.nearest_on_line(start, end - start, point).distance == pytest.approx(anywhere)


@pytest.mark.parametrize(
    ("call", "printed"),
    [
        ("contains 100.1,7 0.5 100.4,7.4", "true"),
        ("contains 0,0 0.5 0.3,0.400000001", "false"),
        ("contains 0,0 2,0 1,0", "true"),
        ("contains 0,0 2,0 1,1e-300", "false"),
        ("approx 100.1 100.3 --epsilon 0.2", "true"),
        ("approx 1,2 1,2.1", "false"),
        ("approx 0 0", "true"),
        ("parity 9007199254740993", "odd"),
        ("parity 123456789012345678901234567890", "even"),
        ("trunc -0.5", "0"),
        ("drag 1 2 -3 1", "9"),
        ("wrap 5 2 2", "2"),
        ("smoothstep 2 0 0.5", "0.84375"),
        ("move 0,0 30 2 --full -f y", "1"),
        ("move-toward 1,1 1,1 0 1", "1,1"),
        ("angle -0,-0 -1,-0", "180"),
        ("turn-toward 10 190 5", "15"),
        ("motion 1,5,0 2 -f heading", "90"),
        ("motion 0,-1 1 -f heading --angles gamemaker", "90"),
        ("motion 0,0 1 --json", '{"speed": 0, "velocity": [0, 0], "heading": null}'),
        ("reflect 3,-4 1e-200,0", "-3,-4"),
        ("text-right Hello 0", ""),
        ("text-left @@home 9", "@home"),
        ("text-left 1..5 3", "1.."),
    ],
)
def test_edges(call, printed):
    assert answer(call) == printed


@pytest.mark.parametrize(
    "call",
    [
        "inverse-lerp 1 1 1",
        "project 1,1 0,0",
        "reflect 1,1 0,0",
        "vector-angle 0,0 1,1",
        "motion 1,1 0",
    ],
)
def test_no_answer(call):
    done = run(call)
    assert (done.status, done.out) == (1, "")
    assert "no answer" in done.err


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("clamp 1 5 2", "MIN (5) is above MAX (2)"),
        ("distance 0,0,0 1,1,1 --metric approx", "2D"),
        ("distance 0,0 1e200,0 --metric squared", "not finite"),
        ("snap 5 1,0", "CELL must be above 0"),
        ("smoothstep 1 1 0", "must differ"),
        ("screen-size 1 --fov 180", "--fov"),
        ("motion 1,1 -1", "--by"),
        ("wind 1 1 1 1 0,0,0 1", "DIRECTION"),
        ("parity 2.5", "whole"),
        ("min 1", "2 or more"),
        ("rotate 1,0 0,90,0", "one angle"),
        ("intercept 0,0 0 1,1 0,0 --fast", "above 0"),
    ],
)
def test_refusals(call, cause):
    assert cause in refusal(call)
