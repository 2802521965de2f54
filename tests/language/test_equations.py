"""`solve` with an equation in the place of coefficients."""

import shlex

import pytest
from hypothesis import given
from hypothesis import strategies as st
from running import answer, refusal, run


@pytest.mark.parametrize(
    ("words", "roots"),
    [
        (["x^2 = 3x - 2"], "1 2"),
        (["35x^2 = 140"], "-2 2"),
        (["-x^2 + 4"], "-2 2"),
        (["2f = 3"], "1.5"),
        (["(x+1)(x-2) = 0"], "-1 2"),
        (["2(x+1) = 7"], "2.5"),
        (["0.1x + 0.2 = 0.3"], "1"),
        (["(t-0.1)^4 = 0"], "0.1"),
        (["h = g*t^2/2", "h=20", "g=10"], "-2 2"),
    ],
)
def test_roots(words, roots):
    assert answer(["solve", *words]) == roots


@given(st.lists(st.integers(-9999, 9999), min_size=1, max_size=4))
def test_a_product_of_factors_is_expanded_exactly(hundredths):
    product = "*".join(f"(x - {each / 100})" for each in hundredths)
    roots = answer(["solve", f"{product} = 0"]).split()
    assert list(map(float, roots)) == [each / 100 for each in sorted(set(hundredths))]


def test_the_other_names_may_be_columns():
    assert answer(["solve", "x^2 = k", "k=@a"], "a\n4\n9\n") == "a,solve_1,solve_2\n4,-2,2\n9,-3,3"


@pytest.mark.parametrize(
    ("equation", "root"), [("x^5 = 32", "2"), ("2^x = 8", "3"), ("6/x = 2x + 11", "-6")]
)
def test_anything_else_shows_a_search_that_works(equation, root):
    call = shlex.split(refusal(["solve", equation]).splitlines()[-1])
    assert call[:2] == ["gmcalc", "calc"]
    assert run(call[1:]).out == f"{root}\n"


def test_two_unknowns_are_refused():
    assert "x and y have no value" in refusal(["solve", "x*y = 3"])


def test_a_fraction_before_a_name_has_two_meanings():
    assert "in brackets" in refusal(["solve", "1/2x = 3"])
    assert answer(["solve", "1/2*x = 3"]) == "6"


def test_an_equation_is_in_the_engines_space():
    assert answer("solve '2x = direction((0,0,0)).x' --engine unreal") == "0.5"
    assert refusal("solve '2^x = 8' --engine unreal").endswith("--want 8 --engine unreal\n")


@pytest.mark.parametrize(
    ("equation", "root"), [("1 << 2 = x", "4"), ("1 or 0 = x", "1"), ("not 0 = 2x", "0.5")]
)
def test_the_equals_sign_binds_more_loosely_than_any_operator(equation, root):
    assert answer(["solve", equation]) == root
