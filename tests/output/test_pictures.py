"""Bars, scatter plots and histograms."""

from collections import Counter
from decimal import Decimal
from unittest import mock

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len
from running import answer, as_csv, refusal, run

from gmcalc.output.charts import Chart

WEAPONS = "id,name,kind,damage,t\n1,axe,melee,40,3\n2,bow,ranged,-25,1\n3,club,melee,,2\n"
LOG = "t,player,x\n0,a,1\n0,b,2\n5,a,3\n5,b,4\n7,a,9\n"


def figure(call, table=None):
    figures, make = [], Chart.figure
    with mock.patch.object(
        Chart, "figure", lambda chart: figures.append(make(chart)) or figures[-1]
    ):
        assert run(call, table).status == 0
    return figures[-1]


def bars(call, table=None):
    return {
        panel.title: [(bar.label, bar.text) for bar in panel.bars] for panel in figure(call, table)
    }


def test_named_rows_and_groups_are_bars():
    expected = {"d": [("axe", "40"), ("bow", "-25"), ("club", "—")]}
    assert bars("calc d=@damage --plot", WEAPONS) == expected
    assert (
        bars(
            "calc d=@d --plot",
            '[{"name": "axe", "d": 40}, {"name": "bow", "d": -25}, {"name": "club"}]',
        )
        == expected
    )
    assert bars("calc 's = sum(@x)' --by player --plot --sort s", LOG) == {
        "s": [("b", "6"), ("a", "13")]
    }
    assert bars("calc @x --by t --summary max --plot", LOG) == {
        "calc_max": [("0", "2"), ("5", "4"), ("7", "9")]
    }
    assert bars("calc d=@t --x kind", WEAPONS) == {
        "d": [("melee", "3"), ("ranged", "1"), ("melee", "2")]
    }


def test_a_bars_length_is_its_value():
    lines = answer(
        "calc @x --plot", as_csv(name=["a", "日本語" * 40, "c\x1b"], x=[100, 50, -50])
    ).splitlines()
    long, half, negative = (line.count("█") for line in lines[1:])
    assert abs(long - 2 * half) <= 2
    assert abs(half - negative) <= 1
    assert max(map(cell_len, lines)) <= 100
    assert "\x1b" not in lines[3]


def test_rows_within_a_group_are_a_curve_against_the_chosen_column():
    curves = figure("calc @x --by player --x t", LOG)
    assert curves.x_label == "t"
    assert [(each.name, each.strokes, each.joined) for each in curves.series] == [
        ("a", [[(0, 1), (5, 3), (7, 9)]], True),
        ("b", [[(0, 2), (5, 4)]], True),
    ]


@pytest.mark.parametrize("words", ["--scatter", "--x t"])
def test_unrelated_rows_are_not_joined(words):
    assert not figure(f"calc @id {words}", WEAPONS).series[0].joined


def test_a_crossed_table_has_a_curve_for_each_row():
    curves = figure("calc '@id * k' k=1..2 --plot", WEAPONS)
    assert {each.name: each.strokes for each in curves.series}["bow"] == [[(1, 2), (2, 4)]]


def test_totals_along_one_key_have_a_curve_for_each_value_of_the_other():
    curves = figure("calc 'm = mean(@x)' --by player,t --x t --plot", LOG)
    assert {each.name: each.strokes for each in curves.series} == {
        "a": [[(0, 1), (5, 3), (7, 9)]],
        "b": [[(0, 2), (5, 4)]],
    }
    assert all(each.joined for each in curves.series)


def test_a_target_of_dice_is_swept_in_whole_steps():
    (curve,) = figure("dice-odds d4 1..4 --plot").series
    assert curve.strokes == [[(1, 1), (2, 0.75), (3, 0.5), (4, 0.25)]]
    assert "must be whole" in refusal("dice-odds d20 1..20 --want 0.65")


def test_dice_are_drawn_as_their_distribution():
    assert bars("dice 2d2 --plot") == {"2d2": [("2", "25%"), ("3", "50%"), ("4", "25%")]}
    assert [each.name for each in figure("dice 2d6,d12:each --plot").series] == ["2d6", "d12"]


@given(
    st.lists(st.decimals(-20, 20, places=2), min_size=1),
    st.sampled_from(["0.1", "0.25", "3", None]),
)
def test_each_value_is_in_the_bin_that_its_decimal_is_in(values, width):
    header, *lines = answer(
        ["calc", "@x * 3 / 3", "--hist", *(["--bin-width", width] if width else [])],
        as_csv(x=values),
    ).split()
    bins = [list(map(Decimal, line.split(","))) for line in lines]
    (step,) = {high - low for low, high, _ in bins}
    expected = Counter((value / step).to_integral_value("ROUND_FLOOR") * step for value in values)
    assert header == "from,to,count"
    assert {low: count for low, _, count in bins if count} == expected
    assert bins[0][2]
    assert bins[-1][2]
    assert (
        step == Decimal(width)
        if width
        else step.normalize().as_tuple().digits in [(1,), (2,), (5,)]
    )


def test_each_group_has_a_histogram_with_the_same_bins():
    assert (
        answer("calc @x --by player --bin-width 5", LOG)
        == "player,from,to,count\na,0,5,2\na,5,10,1\nb,0,5,2\nb,5,10,0"
    )
    assert bars("calc @x --hist --bin-width 5 --plot", LOG) == {
        "x": [("0 to 5", "4"), ("5 to 10", "1")]
    }


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("calc 'a=@x; b=@t' --hist", "one result"),
        ("calc '(@x, 1)' --hist", "a vector"),
        ("calc @x --bin-width 1e-9", "10,000 bins"),
        ("calc @x --bin-width 0", "above 0"),
        ("calc @x --x time", "no column 'time'"),
    ],
)
def test_refusals(words, message):
    assert message in refusal(words, LOG)


def test_the_items_of_one_row_have_no_column_to_go_along():
    assert "lists" in refusal("calc '@x * (1..3)' --plot --x x", "x\n1\n")
