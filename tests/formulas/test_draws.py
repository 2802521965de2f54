"""Draws are held to exact fractions, and to SciPy and mpmath where the sums are long."""

import itertools
from math import comb

import mpmath
import numpy as np
import pytest
from running import as_csv, in_both_lanes, refusal
from scipy.stats import hypergeom

import gmcalc


def exact(deck, copies, draws, least):
    hands = (comb(copies, n) * comb(deck - copies, draws - n) for n in range(least, draws + 1))
    return sum(hands) / comb(deck, draws)


def test_against_exact_fractions():
    rows = [row for row in itertools.product(range(9), repeat=4) if row[0] >= max(row[1:3])]
    rows += [(10**15, 3, 5, 1), (10**15, 10**15 - 9, 40, 40), (1000, 500, 500, 500)]
    *sizes, least = np.array(rows, float).T
    assert gmcalc.draw_odds(*sizes, at_least=least).tolist() == [exact(*row) for row in rows]


@pytest.mark.parametrize("least", [1, 5900, 6000, 6100, 7000])
def test_against_scipy(least):
    found = gmcalc.draw_odds(100_000, 20_000, 30_000, at_least=least)
    assert found == pytest.approx(hypergeom.sf(least - 1, 100_000, 20_000, 30_000), rel=1e-9, abs=0)


def test_a_huge_deck():
    with mpmath.workdps(60):
        none = mpmath.binomial(10**14 - 10**7, 10**7) / mpmath.binomial(10**14, 10**7)
        assert gmcalc.draw_odds(1e14, 1e7, 1e7) == float(1 - none)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("5 6 1", "can't hold 6 COPIES"),
        ("5 1 6", "too small for 6 DRAWS"),
        ("5 1 1.5", "whole"),
        ("1e16 1 1", "up to 1e15"),
        ("1e12 1e10 1e10", "up to 1e9"),
    ],
)
def test_refusals(words, cause):
    assert cause in refusal(f"draw-odds {words}")


def test_bad_and_empty_rows():
    table = as_csv(deck=[4, -1, None, 1, 4.5, 8], copies=[2] * 6)
    done = in_both_lanes("draw-odds @deck @copies 1 --on-error skip --format plain", table)
    assert done.out.split() == ["0.5", "0.25"]
