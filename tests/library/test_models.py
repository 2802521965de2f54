"""`gmcalc.worksheet`, `gmcalc.seek`, and the types that are exported."""

import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.optimize import brentq

import gmcalc

SHEET = """
run = 2
let half = run / 2
gap = half / 3
start = 1,2
levels = 1..3
fade = ease linear 0..1:n=3 --to 255 --type uint8
title = "Cave"
fast = run > 3
j = jump run 1
all = sum(levels) + length(start) * 0
assert run < 9
"""


@pytest.fixture
def path(folder):
    (folder / "t.gm").write_text(SHEET)
    return folder / "t.gm"


def test_a_worksheet_gives_what_it_bakes(path):
    assert vars(gmcalc.worksheet(path)) == {
        "RUN": 2,
        "GAP": 1 / 3,
        "START": (1, 2),
        "LEVELS": [1, 2, 3],
        "FADE": [0, 128, 255],
        "TITLE": "Cave",
        "FAST": False,
        "J_GRAVITY": 4,
        "J_VELOCITY": 4,
        "ALL": 6,
    }


def test_inputs_replace_values(path):
    sheet = gmcalc.worksheet(path, RUN=np.float64(6), start=(3, 4), levels=[5, 7], title="A # b")
    assert (sheet.gap, sheet.FAST, sheet.start.y, sheet.all, sheet.title) == (
        1,
        True,
        4,
        12,
        "A # b",
    )
    assert isinstance(sheet, gmcalc.WorksheetValues)


@pytest.mark.parametrize(
    ("inputs", "error", "message"),
    [
        ({"run": 9}, gmcalc.CheckError, "run is 9"),
        ({"runs": 1}, gmcalc.InputError, "RUN"),
        ({"run": math.nan}, gmcalc.InputError, "expected a number"),
        ({"fps": 0}, gmcalc.InputError, "above 0"),
    ],
)
def test_bad_inputs(path, inputs, error, message):
    with pytest.raises(error, match=message):
        gmcalc.worksheet(path, **inputs)


def test_options_give_way_to_the_worksheets_own_names(folder):
    (folder / "t.gm").write_text("SEED = 1\nT = 6frames\nUP = direction identity --axis up\n")
    sheet = gmcalc.worksheet("t.gm", seed=5, fps=30, engine="unreal")
    assert (sheet.SEED, sheet.T, sheet.UP) == (5, 0.2, (0, 0, 1))


@given(st.floats(0.1, 100), st.floats(1.5, 1e4))
def test_seek_agrees_with_scipy(rate, goal):
    def curve(x):
        return math.exp(x) + rate * x

    expected = brentq(lambda x: curve(x) - goal, 0, 20, xtol=1e-300, rtol=1e-15)
    assert gmcalc.seek(curve, goal, between=(0, 20)) == pytest.approx(expected, rel=1e-11)


def test_seek_passes_over_gaps_but_not_poles():
    assert gmcalc.seek(math.sqrt, 3, between=(-50, 50)) == 9
    assert gmcalc.seek(lambda x: 1 / x, 0, between=(-1, 1)) is None
    with pytest.warns(gmcalc.InputWarning, match="at -2 too"):
        assert gmcalc.seek(lambda x: x * x, 4, between=(5, -5)) == 2


@pytest.mark.parametrize(
    ("function", "error"),
    [(lambda x: x + "", TypeError), (lambda x: int("?"), ValueError), (str, gmcalc.InputError)],
)
def test_seek_does_not_hide_a_mistake_in_the_function(function, error):
    with pytest.raises(error):
        gmcalc.seek(function, 1, between=(0, 1))


def test_results_are_of_the_exported_types():
    assert isinstance(gmcalc.jump(1, 1), gmcalc.Jump)
    assert isinstance(gmcalc.jump(np.ones(2), 1), gmcalc.JumpArrays)
    assert isinstance(gmcalc.calc("a = 1; b = 2"), gmcalc.Results)


def test_a_long_whole_number_keeps_its_digits(folder):
    (folder / "long.gm").write_text("A = 9007199254740993\nB = A + 2\n")
    assert gmcalc.worksheet("long.gm").B == 2**53 + 3
