"""Totals are those of the decimals as typed, in both lanes."""

from decimal import Decimal
from itertools import accumulate

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from running import answer, refusal

import gmcalc

AMOUNTS = st.lists(st.decimals(-(10**9), 10**9, places=3), min_size=1, max_size=30)


def table_of(amounts):
    return "x\n" + "".join(f"{amount}\n" for amount in amounts)


@given(AMOUNTS)
def test_totals_are_exact(amounts):
    amounts = [*amounts, -sum(amounts), Decimal("0.1")]
    exact = list(map(float, accumulate(amounts)))
    running = answer("calc cumsum(@x) --full --format plain", table_of(amounts))
    assert list(map(float, running.split())) == exact
    assert gmcalc.calc("cumsum(x)", x=np.array(amounts, float)).tolist() == exact
    assert answer("calc @x --summary sum,mean --format plain", table_of(amounts[:-1])) == "0 0"


@pytest.mark.parametrize(
    ("call", "cells", "printed"),
    [
        ("calc @x*3 --summary sum", "0.1 0.2 -0.3", "0"),
        ("calc cumsum(@x*1.1) --summary last", "1.1 2.2 -3.3", "0"),
        ("calc @x --summary sum", "1e30 1 -1e30", "1"),
        ("calc @x --summary sum", "1e15 0.1 -1e15 -0.1", "0"),
        ("calc @x --summary sum", "1e300 1e300", "2e+300"),
        ("calc @x --summary sum", "1700000000.000001 -1700000000", "1e-06"),
        ("calc 'y = cumsum(@x + 0*prev(y, 0))' --summary last", "100.7 -100.3 -0.4", "0"),
        ("calc @x --summary stddev", "0.1 " * 7, "0"),
        ("calc @x:diff", "23:59:59.75 0:00:00.5 00:00:00", "\n0.75\n-0.5"),
        ("calc @x:diff", "20:00:00 08:00:00 07:59:59", "\n-43200\n-1"),
        ("calc @x:diff", "30:00:00 01:00:00", "\n-104400"),
        ("calc @x:diff", "1000:00 1:00", "\n-59940"),
        ("calc @x:diff", "86399 1", "\n-86398"),
        ("time @x:diff -f total", "23:00:00 01:00:00", "\n7200"),
        ("fall 10 @x:diff", "23:59:59 00:00:01", "\n20"),
    ],
)
def test_answers(call, cells, printed):
    assert answer(f"{call} --format plain", table_of(cells.split())) == printed


@pytest.mark.parametrize(
    "call",
    [
        "time @x -f minutes --summary mean",
        "time @x --summary hours:sum",
        "calc time(@x).seconds --summary sum",
        "calc cumsum(time(@x).seconds)",
    ],
)
def test_a_clocks_part_has_no_sum(call):
    assert "total" in refusal(call, "x\n1:58\n")
