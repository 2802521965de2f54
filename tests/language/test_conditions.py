"""The calculator's functions, bits, conditions and named results."""

import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from running import answer, in_both_lanes, refusal, run

import gmcalc


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("pow(3, 4) + ln(1) + sign(0) + fract(2.75)", "81.75"),
        ("degrees(tau/8)", "45"),
        ("Vector3(1, 2, 3).zx", "3,1"),
        ("new Vector2(1f, 2f) * 2", "2,4"),
        ("1 < 2 < 2", "false"),
        ("3 > 2 >= 2 != 5", "true"),
        ("1.1 * 3 == 3.3", "true"),
        ("!1 + 1", "1"),
        ("not 1 + 1", "false"),
        ("0 and 1/0", "false"),
        ("2 || sqrt(-1)", "true"),
        ("0 ? 1 : 0 ? 2 : 3", "3"),
        ("0.4 < 50% and 1", "true"),
        ("bin(0b110 >> 1)", "0b11"),
        ("a = 2\nb = a *\n4", "2 8"),
    ],
)
def test_what_is_printed(text, printed):
    assert answer(["calc", text]) == printed


@pytest.mark.parametrize("base", [2, 3, 5, 7, 10])
def test_logarithms_are_exact_at_powers(base):
    for power in range(int(53 / math.log2(base))):
        assert gmcalc.calc("log(x, base)", x=base**power, base=base) == power


@given(st.floats(-65504, 65504))
def test_narrow_floats_are_numpys(x):
    assert gmcalc.calc("float16(x)", x=x) == float(np.float16(x))
    assert gmcalc.calc("float32(x)", x=x) == float(np.float32(x))


@given(
    st.lists(st.integers(-99, 99), min_size=4, max_size=4),
    st.lists(st.sampled_from(["&", "|", "+", "-", "*", "& ~", "== "]), min_size=3, max_size=3),
    st.sampled_from(["", "<< 3", ">> 2"]),
)
def test_bits_have_pythons_precedence(numbers, operators, shift):
    text = "a {} b {} c {} d {}".format(*operators, shift)
    names = dict(zip("abcd", numbers, strict=True))
    assert gmcalc.calc(text, **names) == eval(text, names.copy())


@pytest.mark.parametrize(
    ("text", "hint"),
    [
        ("1 << 53", "2^53"),
        ("hex(-1)", "negative"),
        ("2.5 | 1", "whole"),
        ("hex(1.1 * 100)", "round("),
        ("cos(radians(60))", "--rad"),
        ("1 = 1", "=="),
        ("2 if 1 else 3", "c ? a : b"),
        ("1 ? 2", "otherwise"),
        ("1 xor 2", "xor(a, b)"),
        ("1; a = 2", "only the last part"),
        ("a = a + 1", "prev(a, START)"),
        ("a = 1; a = 2", "already"),
        ("(1,2) < (3,4)", "vector"),
        ("lob((0,0), (9,0), 20, high=1)", "true"),
    ],
)
def test_mistakes_get_a_caret_and_a_hint(text, hint):
    message = refusal(["calc", text])
    assert hint in message
    assert message.splitlines()[-1].strip().startswith("^")


def test_a_first_word_that_is_no_name_is_an_expression():
    assert answer(["(1+2)*x", "x=5"]) == "15"
    assert "distance" in refusal(["distanse", "1", "2"])


def test_a_users_name_wins():
    assert answer(["calc", "not * sign + false", "not=2", "sign=3", "false=4"]) == "10"


def test_a_branch_that_is_not_taken_says_nothing():
    table = "mode,x\n0,\n0,-4\n1,9\n"
    assert answer(["calc", "@mode ? sqrt(@x) : 5", "--only"], table) == "calc\n5\n5\n3"
    assert in_both_lanes(["calc", "@mode ? 5 : sqrt(@x)"], table).status == 2


def test_a_condition_sets_the_status():
    assert [run(["calc", f"x < {n}", "x=1..3", "-q"]).status for n in (3, 4)] == [1, 0]


def test_the_library_gives_a_record():
    found = gmcalc.calc("way = normalize(v); far = length(v) > 4", v=(0, 5))
    assert (found.way, found.far) == ((0, 1), True)
    totals = gmcalc.calc("twice = 2*x; total = cumsum(twice)", x=np.array([1.0, 2.0, 3.0])).total
    assert totals.tolist() == [2, 6, 12]


def test_an_angle_is_not_converted_twice():
    assert "radians already" in refusal("calc radians(atan(1)) --rad")
