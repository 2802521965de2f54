"""Steps behave as typed. The oracle is exact arithmetic on the typed decimals."""

import math
from fractions import Fraction

import mpmath
import pytest
from hypothesis import given
from hypothesis import strategies as st
from running import answer

import gmcalc
from gmcalc.values.decimals import difference
from gmcalc.values.trig import sin_cos

DECIMALS = st.builds(Fraction, st.integers(-(10**7), 10**7), st.sampled_from([1, 10, 100, 1000]))
STEPS = st.builds(Fraction, st.integers(1, 500), st.sampled_from([1, 10, 100, 1000]))


@given(DECIMALS, DECIMALS)
def test_a_difference_is_the_nearest_double(a, b):
    assert difference(float(a), float(b)) == float(a - b)


@given(DECIMALS, DECIMALS, STEPS)
def test_wrap(value, low, span):
    assert gmcalc.wrap(float(value), float(low), float(low + span)) == float(
        low + (value - low) % span
    )


@given(DECIMALS, STEPS)
def test_pingpong(value, length):
    assert gmcalc.pingpong(float(value), float(length)) == float(
        length - abs(value % (2 * length) - length)
    )


@given(st.integers(-(10**5), 10**5), STEPS, st.sampled_from([0, Fraction(1, 2), Fraction(1, 10)]))
def test_grids(index, cell, part):
    point = (index + part) * cell
    assert gmcalc.to_grid(float(point), float(cell)) == index
    modes = {"floor": math.floor, "ceil": math.ceil, "trunc": math.trunc}
    for mode, rounding in (modes | {"nearest": lambda x: math.floor(x + Fraction(1, 2))}).items():
        assert gmcalc.snap(float(point), float(cell), mode=mode) == float(
            rounding(index + part) * cell
        )


@given(DECIMALS, DECIMALS | st.sampled_from([Fraction(10**17), Fraction(2**200)]))
def test_the_shortest_turn(start, end):
    expected = 180 - (start - end + 180) % 360
    assert gmcalc.angle_diff(float(start), float(end)) == pytest.approx(float(expected), abs=1e-8)
    assert gmcalc.angle_diff(float(start), float(start + 180)) == 180


@given(st.floats(-1e12, 1e12) | st.integers(-50, 50).map(lambda n: n * 15.0))
def test_sine_and_cosine(degrees):
    with mpmath.workdps(50):
        half_turns = mpmath.mpf(degrees) / 180
        expected = float(mpmath.sinpi(half_turns)), float(mpmath.cospi(half_turns))
    assert sin_cos(degrees) == pytest.approx(expected, rel=1e-15, abs=1e-300)


@pytest.mark.parametrize("radians", [7.0, 1e6, -123456789.5, 1e15, 1e22])
def test_many_radians_keep_their_direction(radians):
    expected = math.atan2(math.sin(radians), math.cos(radians))
    assert float(answer(f"angle-diff 0 {radians} --rad")) == pytest.approx(expected, abs=1e-14)


@pytest.mark.parametrize(
    ("call", "printed"),
    [
        ("angle 0,0 1,-1e-17", "0"),
        ("angle 0,0 1,-3e-15", "0"),
        ("angle 0,0 1,-0.001 -p 0", "0"),
        ("angle 0,0 1,-0.01 -p 0", "359"),
        ("angle 0,0 1,-0.00001 -p 3 --rad", "6.283"),
        ("angle-diff 0 -179.96 -p 1", "180.0"),
        ("angle-diff 0 -179.95 -p 1", "180.0"),
        ("angle-diff 0 -179.94 -p 1", "-179.9"),
        ("signed-angle 1,0 -1,-1e-16", "180"),
        ("quat 0,-179.999,0 -f euler -p 1", "0.0,180.0,0.0"),
        ("wrap 9.999 0 10 -p 2", "0.00"),
        ("wrap 359.999999999999 0 360", "359.999999999999"),
        ("wrap 2.2 0 2.4 -p 0", "2"),
        ("lerp-angle 0 -179.9 0.5 -p 0", "270"),
        ("orbit 0,0 1 359.9 0 -f angle -p 0", "0"),
        ("rgb 255,0,1 -f hsv.h -p 0", "0"),
    ],
)
def test_an_excluded_end_is_never_printed(call, printed):
    assert answer(call) == printed


@pytest.mark.parametrize(
    ("call", "printed"),
    [
        ("length 3e200,4e200", "5e+200"),
        ("length 3e-300,4e-300", "5e-300"),
        ("normalize 1.7e308,0,1.7e308 -p 4", "0.7071,0.0000,0.7071"),
        ("normalize 5e-324,0", "1,0"),
        ("remap 0 -1e308 1e308 0 1", "0.5"),
        ("remap 1e-200 0 2e-200 0 1e-200", "5e-201"),
        ("lerp -1e308 1e308 0.75", "5e+307"),
        ("project 1e200,1e200 1e-200,0", "1e+200,0"),
        ("vector-angle 1e200,0 1e-200,1e-200", "45"),
        ("to-grid -1e-300 1e300", "-1"),
        ("dot 40000001,40000000 39999999,-40000000", "-1"),
        ("dot 0.1,0.2,0.3 1,1,-1", "0"),
    ],
)
def test_nothing_overflows_or_vanishes_on_the_way(call, printed):
    assert answer(call) == printed
