"""No digit that was typed, or asked for, is lost. Expected values come from exact arithmetic."""

import itertools
import math
import random
from decimal import Decimal
from fractions import Fraction

import mpmath
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from running import answer, in_both_lanes, rows_calculated_singly, run

import gmcalc
from gmcalc.formulas import find_formula

SIXTEEN_DIGITS = st.builds(
    lambda whole, step, places: Decimal(whole * 10**places + step).scaleb(-places),
    st.integers(1, 8),
    st.integers(-3, 3),
    st.just(15),
) | st.builds(
    lambda whole, step: Decimal(whole * 10**6 + step).scaleb(-6),
    st.integers(10**9, 8 * 10**9),
    st.integers(-3, 3),
)


@given(
    st.sampled_from([1_700_000_000, -1_700_000_000, 12, 638_400_000_000_000_001, 10**21]),
    st.sampled_from([0, 3, 6, 7, 9, 15]),
    st.lists(st.integers(0, 10**7), min_size=2, max_size=6),
    st.sampled_from([",", ";"]),
)
def test_a_change_is_that_of_the_cells_as_written(start, places, steps, separator):
    times = [Fraction(start) + Fraction(step, 10**places) for step in steps]
    with_places = [f"{int(time * 10**places)}" for time in times]
    cells = [f"{text[:-places]}.{text[-places:]}" if places else text for text in with_places]
    mark = "," if separator == ";" else "."
    table = f"n{separator}t\n" + "".join(f"a{separator}{c.replace('.', mark)}\n" for c in cells)
    printed = answer(f"calc @t:diff --format plain --full --decimal {mark}", table).split()
    assert list(map(float, printed)) == [float(b - a) for a, b in itertools.pairwise(times)]


@pytest.mark.parametrize(
    ("call", "first", "second", "change"),
    [
        ("time @t:diff -f total", "23:59:59.999999", "24:00:00.000001", "2e-06"),
        ("time @t:diff -f total", "472222:13:20.123456789", "472222:13:20.123456791", "2e-09"),
        ("time @t:diff -f total", "1700000000.123456789", "1700000001", "0.876543211"),
        ("time @t:diff -f total", "1h0.1s", "1h0.3s", "0.2"),
        ("time @t:diff -f frames --fps 29.97", "00:00:59;29", "00:01:00;02", "1"),
        ("calc @t:diff", "0x7FFFFFFFFFFFFF00", "0x7FFFFFFFFFFFFF01", "1"),
        ("calc @t:diff/2 --int", "1700000000123456789", "1700000000123456792", "1"),
        ("parity @t:diff", "1700000000123456789", "1700000000123456792", "odd"),
        ("length @t:diff", "(1700000000123456789, 1)", "(1700000000123456792, 5)", "5"),
    ],
)
def test_changes_in_other_spellings(call, first, second, change):
    assert answer(f"{call} --format plain", f'n,t\na,"{first}"\nb,"{second}"\n').split() == [change]


def test_long_times_are_subtracted_in_bulk():
    table = "t\n" + "".join(f"{1700000000123456789 + 7 * n}\n" for n in range(3000))
    with rows_calculated_singly() as singly:
        done = run("calc @t:diff --format plain", table, chunk_rows=1000)
    assert (set(done.out.split()), singly) == ({"7"}, [])


@pytest.mark.parametrize(
    ("text", "is_changed"),
    [
        ("9007199254740993", True),
        ("-76561198012345677", True),
        ("0x20000000000001", True),
        ("123456789012345678901234567", True),
        ("9007199254740992", False),
        ("18446744073709551616", False),
        ("9007199254740993.0", False),
        ("9.007199254740993e15", False),
    ],
)
def test_a_whole_number_that_a_double_changes_is_refused_by_a_command(text, is_changed):
    runs = [
        run(["trunc", text]),
        run(["length", f"{text},1"]),
        in_both_lanes("trunc @x", f"x\n1\n{text}\n"),
        in_both_lanes("trunc -", f"1\n{text}\n"),
    ]
    expected = (2, 1) if is_changed else (0, 0)
    assert [(each.status, each.err.count("more digits")) for each in runs] == [expected] * 4


@pytest.mark.parametrize("value", [2**53 + 1, "9007199254740993", np.array([1, 2**53 + 1])])
def test_so_does_the_library(value):
    with pytest.raises(gmcalc.InputError, match="9007199254740993"):
        gmcalc.trunc(value)


@given(SIXTEEN_DIGITS)
def test_a_typed_number_is_never_moved(number):
    exact, text = Fraction(number), f"{number:f}"
    for call, expected in [
        (f"calc floor({text})", math.floor(exact)),
        (f"calc ceil(-x) x={text}", math.ceil(-exact)),
        (f"to-grid {text} 0.5", math.floor(exact * 2)),
        (f"snap {text} 2 --mode nearest", math.floor(exact / 2 + Fraction(1, 2)) * 2),
        (f"time {text} -f seconds", math.floor(exact) % 60),
    ]:
        assert int(answer(call)) == expected, call
    assert float(answer(f"wrap {text} 0 1 --full")) == pytest.approx(float(exact % 1), abs=1e-6)
    assert answer("to-grid @x 1 --format plain", f"x\n{text}\n") == str(math.floor(exact))


@pytest.mark.parametrize(
    ("call", "printed"),
    [
        ("calc floor(0.7/0.1)", "7"),
        ("calc to_grid(0.7+0.1,0.1)", "8"),
        ("calc wrap(0.7+0.1,0,0.1)", "0"),
        ("calc floor(1700000000123999/1000)", "1700000000123"),
        ("to-grid 1 1/3", "3"),
        ("calc 1.1*3-3.3", "0"),
        ("calc 0.3-(0.1+0.2)", "0"),
        ("calc 0.30000000000000004-0.3", "5.55111512312578e-17"),
        ("calc 1700000000.140123-1700000000.123456", "0.016667"),
        ("calc 9007199254740991", "9007199254740991"),
        ("calc 1234567890123456.5", "1.23456789012346e+15"),
        ("calc 1.5e15", "1.5e+15"),
        ("calc 1.7976931348623157e308", "1.7976931348623157e+308"),
        ("time 1700000000.123456 -p 6", "472222:13:20.123456"),
    ],
)
def test_noise_goes_and_digits_stay(call, printed):
    assert answer(call) == printed


def test_a_worksheets_result_counts_as_computed():
    sheet = "A = calc 0.7+0.1\nB = to-grid @A 0.1\nC = calc @A-0.8\n"
    assert answer("bake -", sheet).splitlines()[1:] == ["B := 8", "C := 0"]


def test_a_float_is_printed_in_its_shortest_digits():
    draw = random.Random(1)
    numbers = [draw.uniform(-1, 1) * 10.0 ** draw.randint(-44, 38) for _ in range(1500)]
    table = "x\n" + "".join(f"{number!r}\n" for number in numbers)
    floats = np.array(numbers, np.float32)
    for option, expected in ("", floats.astype(str).astype(float)), ("--full", floats):
        printed = answer(f"calc @x --type float --format plain {option}", table).split()
        assert list(map(float, printed)) == expected.tolist()
    assert answer("wrap 359.99999999 0 360 --type float") == "0"


def _ease_in(family, t):
    s, cos, pi = mpmath.mpf("1.70158"), mpmath.cos, mpmath.pi
    powers = {"quad": 2, "cubic": 3, "quart": 4, "quint": 5}
    x = 2.75 * (1 - t)
    return {
        "sine": 1 - cos(t * pi / 2),
        "expo": 2 ** (10 * t - 10),
        "circ": 1 - mpmath.sqrt(1 - t * t),
        "back": t * t * (t + s * (t - 1)),
        "elastic": 2 ** (10 * t - 10) * cos((t - 1) * 20 * pi / 3),
        "bounce": 1 - (x * x if x < 1 else (x - 2.625) ** 2 + 0.984375),
    }.get(family) or t ** powers[family]


@pytest.mark.parametrize("t", [1e-12, 1e-6, 0.01])
def test_small_steps_do_not_cancel(t):
    curves = find_formula("ease").operands[0].type.choices
    with mpmath.workdps(60):
        exact = mpmath.mpf(t)
        assert gmcalc.damp(0, 1, 1, t) == pytest.approx(float(1 - 2**-exact), rel=1e-14, abs=0)
        for family in {curve.split("-")[0] for curve in curves} - {"linear"}:
            for ends, value in (
                ("in", _ease_in(family, exact)),
                ("out", 1 - _ease_in(family, 1 - exact)),
            ):
                found = gmcalc.ease(f"{family}-{ends}", t)
                assert found == pytest.approx(float(value), rel=1e-13, abs=0), (family, ends)
