"""Dice are held to the enumeration of every roll, and to icepool where that is too long."""

import itertools
import math
from collections import Counter
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from running import answer, as_csv, as_json_lines, in_both_lanes, refusal, results

import gmcalc
from gmcalc.types.dice import read_dice


@st.composite
def pools(draw):
    """A pool's spelling, and how many of its rolls give each total."""
    count, sides = draw(st.integers(1, 5)), draw(st.integers(1, 5))
    sign, end = draw(st.sampled_from("+-")), draw(st.sampled_from(["", "kh", "kl"]))
    kept = draw(st.integers(1, count)) if end else count
    totals = Counter(
        int(f"{sign}1") * sum(sorted(roll, reverse=end == "kh")[:kept])
        for roll in itertools.product(range(1, sides + 1), repeat=count)
    )
    return f"{sign}{count}d{sides}{end}{kept if end else ''}", totals


@given(st.lists(pools(), min_size=1, max_size=3), st.integers(-9, 9))
def test_against_every_roll(terms, modifier):
    text, counts = "".join(text for text, _ in terms) + f"{modifier:+}", Counter()
    for roll in itertools.product(*[totals.items() for _, totals in terms]):
        counts[modifier + sum(total for total, _ in roll)] += math.prod(ways for _, ways in roll)
    chances = {total: Fraction(counts[total], counts.total()) for total in sorted(counts)}
    mean = sum(total * chance for total, chance in chances.items())
    variance = sum((total - mean) ** 2 * chance for total, chance in chances.items())

    assert read_dice(text).distribution() == [(total, float(p)) for total, p in chances.items()]
    assert vars(gmcalc.dice(text)) == {
        "mean": float(mean),
        "min": min(counts),
        "max": max(counts),
        "stddev": math.sqrt(variance),
    }
    targets = np.arange(min(counts) - 2, max(counts) + 2, 0.5)
    odds = gmcalc.dice_odds(text, targets)
    for name, holds in (
        ("at_least", np.greater_equal),
        ("exactly", np.equal),
        ("at_most", np.less_equal),
    ):
        expected = [sum(p for total, p in chances.items() if holds(total, t)) for t in targets]
        assert getattr(odds, name).tolist() == list(map(float, expected))


# These answers are from icepool 2.1.3.
@pytest.mark.parametrize(
    ("text", "mean", "stddev", "target", "chance"),
    [
        ("20d20kh10", 152.53571428568807, 14.429862330281335, 160, 0.3357019223636531),
        ("12d10kl5-4d6kh3+2", 3.8938611924979014, 5.347080882646247, 5, 0.4279580806844537),
        ("30d100kh3", 282.12016112151855, 11.366830076055829, 290, 0.2908065603824885),
    ],
)
def test_large_pools(text, mean, stddev, target, chance):
    assert gmcalc.dice(text).mean == mean
    assert gmcalc.dice(text).stddev == pytest.approx(stddev, rel=1e-15)
    assert gmcalc.dice_odds(text, target).at_least == chance


def test_the_far_tails_keep_their_digits():
    assert gmcalc.dice_odds("100d100", 9999).at_least == 101 / 100**100
    assert gmcalc.dice_odds("100d100", 100).at_most == 1 / 100**100


MEANS = {"2d6+3": "10", "D20": "10.5", "2D20KL1": "7.175", "d8 - d4 + 1": "3", "-4": "-4"}
MEANS |= {"0d6": "0", "3.0": "3", "d6−1": "2.5", "3d6kh3": "10.5"}


def test_each_source_of_rows():
    texts, means = list(MEANS) * 20, list(MEANS.values()) * 20
    for table in as_csv(damage=texts), as_json_lines(damage=texts):
        assert answer("dice @damage --format plain", table).split() == means
        assert results("dice(@damage)", table) == means
    assert answer("dice -", "\n".join(texts)).split() == means
    assert in_both_lanes(["dice", ",".join(MEANS) + ":each"]).out.split() == list(MEANS.values())
    assert gmcalc.dice(np.array(texts)).mean.tolist() == list(map(float, means))


def test_numbers_and_missing_cells():
    table = as_json_lines(damage=["d4", 3, None, 2.0, "NA"], target=[2, 3, 1, None, 1])
    done = in_both_lanes("dice-odds @damage @target --format plain", table)
    assert done.out.split("\n")[:5] == ["0.75", "1", "", "", ""]
    means = gmcalc.dice(np.array(["d4", 3, None], object)).mean
    np.testing.assert_array_equal(means, [2.5, 3, np.nan])
    np.testing.assert_array_equal(gmcalc.dice(np.array([2, np.nan])).max, [2, np.nan])
    assert in_both_lanes("dice 1..3").out == "1\n2\n3\n"


def test_a_bad_cell_spoils_only_its_row():
    table = as_csv(damage=["d4", "d0", "sword", "9999d6", "d6"], n=[1, 1.5, 3, 4, 5])
    done = in_both_lanes("dice @damage --on-error skip --format plain", table)
    assert done.out.split() == ["2.5", "3.5"]
    done = in_both_lanes("calc dice(@n*1) --on-error skip --format plain", table)
    assert done.out.split() == ["1", "3", "4", "5"]


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ('dice("2d6+3") * 2', "20"),
        ("dice(2d6)", "7"),
        ("dice(d20 + 5).max", "25"),
        ("dice(5-2)", "3"),
        ("d6 = 3; dice(d6 + 1)", "4"),
        ("dice(@n > 1 ? @n + 1 : d4)", "3"),
        ('w = @n > 1 ? "d4" : "d6"; dice(w)', "2.5"),
        ("f(x) = dice(x) + 1; f(d6)", "4.5"),
        ("dice_odds(@damage, 7)", "0.5"),
        ("dice_odds(d8, 0.07 * 100).exactly", "0.125"),
    ],
)
def test_in_an_expression(expression, expected):
    for line in results(expression, as_csv(damage=["d12"] * 3, n=[2] * 3)):
        assert line.split()[-1] == expected


def test_in_a_worksheet():
    sheet = 'W = "2d6 + 1"\nA = dice 2d6+3\nB = dice W\nC = dice(W) * 2\nD = dice-odds d20 A\n'
    lines = answer("bake -", sheet).splitlines()
    assert [line.split()[-1] for line in lines[1:]] == ["10", "8", "16", "0.55"]


def test_a_condition_sees_listed_dice_as_text():
    assert answer(["dice-odds", "2d6,d12:each", "7", "--where", 'dice == "d12"']) == "0.5"
    assert "text" in refusal(["dice-odds", "1..3", "2", "--where", "dice > 1"])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *[
            (text, "expected dice")
            for text in ["2d", "2d6 3", "2d6+", "2.5", "1.000", "d6!", "4d6k3"]
        ],
        ("d0", "no sides"),
        ("2d6kh3", "can't keep 3 of 2"),
        ("2d6kl0", "can't keep 0 of 2"),
        ("3-8", "a range or a difference"),
        ("1001d6", "1,000 dice"),
        ("d" + "9" * 100, "12,000 sides"),
        ("100d100kh21", "2,000 sides"),
        ("d6+" + "9" * 13, "plain number"),
        ("9" * 5000, "200 characters"),
    ],
    ids=lambda text: text[:20],
)
def test_refusals(text, cause):
    assert cause in refusal(["dice", text])
    assert cause in refusal("dice-odds @damage 3", as_csv(damage=["d6", text]))
