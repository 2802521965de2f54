"""`fit`, against NumPy's least squares."""

import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from running import answer, as_csv, refusal, results, run

import gmcalc

POINTS = st.lists(
    st.tuples(st.integers(1, 40), st.integers(1, 10**5).map(lambda n: n / 100)),
    min_size=4,
    max_size=12,
    unique_by=lambda point: point[0],
)


@given(POINTS, st.sampled_from(["linear", "quadratic", "power", "exponential"]))
def test_coefficients_and_the_formula(points, model):
    x, y = np.array(points).T
    across = np.log(x) if model == "power" else x
    up = y if model in ("linear", "quadratic") else np.log(y)
    line = np.polyfit(across, up, 2 if model == "quadratic" else 1)
    fitted = np.polyval(line, across)
    expected = {"power": [np.exp(line[1]), line[0]], "exponential": np.exp(line[::-1])}.get(
        model, line
    )
    curve = fitted if up is y else np.exp(fitted)

    found = gmcalc.fit(points, model=model)

    assert [found.a, found.b, found.c][: len(line)] == pytest.approx(expected, rel=1e-7, abs=1e-7)
    assert gmcalc.calc(found.formula, x=x) == pytest.approx(curve, rel=1e-7, abs=1e-6)
    assert found.max_error == pytest.approx(abs(curve - y).max(), rel=1e-6, abs=1e-6)
    if len(set(y)) > 1:
        assert found.r2 == pytest.approx(
            1 - ((up - fitted) ** 2).sum() / (up.var() * len(up)), abs=1e-7
        )
    table = as_csv(x=[each[0] for each in points], y=[each[1] for each in points])
    assert answer(f"fit @x,@y --model {model} --format plain", table) == found.formula


def test_far_from_the_origin_nothing_is_lost():
    points = [f"{1_700_000_000 + t},{t * t}" for t in range(4)]
    found = json.loads(answer(["fit", *points, "--model", "quadratic", "--json"]))
    assert (found["a"], found["b"], found["r2"], found["max_error"]) == (1, -3.4e9, 1, 0)


def test_every_source_of_points():
    table = "k,x,y\na,1,2\na,2,4\nb,1,1\nb,3,7\n"
    assert answer("fit @x @y --by k -f a", table) == "k,fit_a\na,2\nb,3"
    assert answer("fit -f a", "1,2\n2,5\n") == "3"
    assert answer("calc 'fit((1..3, list(2, 4, 6))).a'") == "2"
    assert results("@y - fit((@x, @y)).a * @x", table, "--by", "k") == ["0", "0", "-2", "-2"]
    assert gmcalc.fit(np.array([[1, 2], [2, 5]])).a == 3
    assert run("fit @x,@y -f a --format plain", "x,y\n1,2\n,9\n2,5\n").out == "3\n"


def test_what_has_no_fit():
    assert run("fit 1,2 1,3").status == 1
    assert run("fit 1,2 2,3 --model quadratic").status == 1
    assert "above 0" in refusal("fit 0,1 1,2 --model power")
    assert "above 0" in refusal("fit 0,-1 1,2 --model exponential")
    assert "not finite" in refusal("fit 1e-300,1e300 2e-300,-1e300")
