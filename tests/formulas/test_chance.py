import numpy as np
import pytest
from running import answer, in_both_lanes, refusal
from scipy import stats

import gmcalc
from gmcalc.formulas.chance import RowGenerator

MANY = np.zeros(20_000)
UNLIKELY = 1e-3


def test_the_generator_is_splitmix64():
    # Its published first outputs from a state of 0, which is where seed 0 starts row 0.
    dice = RowGenerator(0, 0)
    for word in 0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4, 0x06C45D188009454F:
        assert dice.uniform() == (word >> 11) / 2**53


def test_whole_numbers_are_uniform_with_both_ends():
    faces, counts = np.unique(gmcalc.random(MANY - 2, 3, seed=1), return_counts=True)
    assert list(faces) == [-2, -1, 0, 1, 2, 3]
    assert stats.chisquare(counts).pvalue > UNLIKELY


def test_floats_are_uniform_and_unrelated():
    draws, others = (gmcalc.random(MANY + 2, 5, float=True, seed=seed) for seed in (1, 2))
    assert 2 <= draws.min() <= draws.max() < 5
    assert stats.kstest(draws, "uniform", (2, 3)).pvalue > UNLIKELY
    for a, b in (draws[1:], draws[:-1]), (draws, others), (draws[1:], others[:-1]):
        assert stats.pearsonr(a, b).pvalue > UNLIKELY


def test_a_zone_leaves_out_its_far_sides():
    points = gmcalc.random_in_zone((MANY, -1.5, 7), (3, 1, 7), seed=3)
    cells, counts = np.unique(points, axis=0, return_counts=True)
    assert cells.tolist() == [[x, y, 7] for x in (0, 1, 2) for y in (-1, 0)]
    assert stats.chisquare(counts).pvalue > UNLIKELY


@pytest.mark.parametrize(("clustered", "power"), [(False, 2), (True, 1)])
def test_a_disc(clustered, power):
    x, y = (gmcalc.random_in_circle((10, -3), MANY + 4, clustered=clustered, seed=4) - (10, -3)).T
    assert np.hypot(x, y).max() <= 4
    assert stats.kstest((np.hypot(x, y) / 4) ** power, "uniform").pvalue > UNLIKELY
    assert stats.kstest(np.arctan2(y, x), "uniform", (-np.pi, 2 * np.pi)).pvalue > UNLIKELY


@pytest.mark.parametrize(
    "call", ["random 0 1 --float", "random-in-zone 0,0 9,9", "random-in-circle 0,0 1 --clustered"]
)
def test_a_seed_repeats_at_any_size_in_either_lane(call):
    many = in_both_lanes(f"{call} --full --seed -5 --count 300").out
    assert many.startswith(answer(f"{call} --full --seed -5"))
    assert many != answer(f"{call} --full --seed 5 --count 300") + "\n"
    assert answer(f"{call} --count 50") != answer(f"{call} --count 50")


def test_the_library_draws_what_the_command_does():
    expected = [float(word) for word in answer("random 1 100 --seed 9 --count 5").split()]
    assert gmcalc.random(1, 100, seed=9, count=5) == expected
    assert gmcalc.random(np.ones(5), 100, seed=9).tolist() == expected


def test_a_rounded_float_never_shows_its_maximum():
    assert set(answer("random 0 1 --float -p 1 --count 300 --seed 1").split()) == {
        f"0.{n}" for n in range(10)
    }


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("random 6 1", "above MAX"),
        ("random 0.5 2", "--float"),
        ("random-in-zone 0.2,0 0.8,1", "--float"),
        ("random 1 6 --count 1e9", "100,000,000"),
    ],
)
def test_refusals(call, cause):
    assert cause in refusal(call)
