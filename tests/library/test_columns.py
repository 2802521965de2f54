"""The library takes the columns that people have."""

import numpy as np
import pandas as pd
import polars as pl
import pytest
from numpy.testing import assert_array_equal

import gmcalc

NAN = np.nan


@pytest.mark.parametrize(
    "column",
    [
        pl.Series([350, None, 30]),
        pl.Series([350.0, None, 30.0]),
        pl.Series(["350", None, "30deg"]),
        pd.Series([350, None, 30], dtype="Int64"),
        pd.Series([350, None, 30], dtype="Float64"),
        pd.Series([350, None, 30], dtype="int64[pyarrow]"),
        pd.Series([350, pd.NA, 30], dtype=object),
    ],
)
def test_a_null_is_missing(column):
    assert_array_equal(gmcalc.angle_diff(column, 10), [20, NAN, -20])


@pytest.mark.parametrize(
    "column",
    [
        pl.DataFrame({"x": [3, None, 5], "y": [4, 1, 12]}),
        pl.Series([[3, 4], None, [5, 12]]),
        pl.Series([{"x": 3, "y": 4}, None, {"x": 5, "y": 12}]),
        pl.Series(["(3, 4)", None, "X=5 Y=12"]),
        pd.DataFrame({"x": [3, None, 5], "y": [4, 1, 12]}, dtype="Int64"),
        (pl.Series([3, None, 5]), pl.Series([4, 1, 12])),
    ],
)
def test_columns_of_vectors(column):
    assert_array_equal(gmcalc.length(column), [5, NAN, 13])


@pytest.mark.parametrize(
    "column",
    [pl.Series(["ab", None]), pd.Series(["ab", None], dtype="string"), pd.Series(["ab", NAN])],
)
def test_a_missing_text_is_missing(column):
    assert gmcalc.text_left(column, 1).tolist() == ["a", ""]


def test_a_column_of_colours_or_times():
    assert_array_equal(gmcalc.rgb(pl.Series(["#ff8000", None])).index, [33023, NAN])
    assert_array_equal(gmcalc.fall(10, pl.Series(["0:02", "100ms"])), [20, 0.05])


def test_a_column_of_nulls():
    assert_array_equal(gmcalc.length(pl.Series([None, None], dtype=pl.String)), [NAN, NAN])


def test_a_bad_item_is_named():
    with pytest.raises(gmcalc.InputError, match="row 1: expected"):
        gmcalc.length(pl.Series(["3,4", "far"]))
    with pytest.raises(gmcalc.InputError, match="row 1 is not of the size"):
        gmcalc.length(pl.Series([[3, 4], [1, 2, 2]]))


def test_numpy_integers_are_counts():
    assert gmcalc.random(1, 6, seed=np.int64(1), count=np.int32(3)) == gmcalc.random(
        1, 6, seed=1, count=3
    )
    assert len(gmcalc.verlet(0, 0, -10, 0.1, steps=np.int64(3), trace=True)) == 3


@pytest.mark.parametrize(
    "call",
    [
        lambda: gmcalc.length([[3, 4], [5, 12]]),
        lambda: gmcalc.length([(3, 4)] * 7),
        lambda: gmcalc.angle_diff([350, 30], 10),
        lambda: gmcalc.clamp([1, 2, 3, 4, 5], 0, 1),
    ],
)
def test_a_list_of_rows_is_told_to_be_an_array(call):
    with pytest.raises(gmcalc.InputError, match=r"numpy\.array\(rows\)"):
        call()


def test_a_masked_text_is_missing():
    times = np.ma.array(["2s", "500ms"], mask=[False, True])
    assert_array_equal(gmcalc.fall(10, times), [20, NAN])


def test_a_frames_columns_go_by_name_for_a_rotation_or_a_colour():
    rotation = pd.DataFrame({"qw": [4.0], "qx": [0.0], "qy": [3.0], "qz": [0.0]})
    assert gmcalc.quat(rotation).quaternion.tolist() == [[0, 0.6, 0, 0.8]]
    assert gmcalc.rgb(pl.DataFrame({"b": [0], "g": [128], "r": [255]})).hex.tolist() == ["#ff8000"]
    assert gmcalc.normalize(pd.DataFrame({"y": [3], "x": [4]})).tolist() == [[0.6, 0.8]]


@pytest.mark.parametrize(
    ("expression", "values"),
    [
        ("a*b", {"a": np.array([1, 123456789]), "b": np.array([2, 987654321])}),
        ("(a*987654321, 1)", {"a": np.array([123456789])}),
        ("x = a; y = b", {"a": np.array([1, 2]), "b": 2**60 + 1}),
        ("a", {"a": np.array([2**60 + 1, None])}),
        ("a", {"a": np.array([str(2**60 + 1)])}),
    ],
)
def test_an_exact_whole_number_is_not_rounded_to_fit_an_array(expression, values):
    with pytest.raises(gmcalc.InputError, match=r"row \d: \d+ has more digits than an array"):
        gmcalc.calc(expression, **values)


def test_a_long_result_is_kept_if_it_fits_or_was_never_exact():
    a, b = np.array([123456789]), np.array([987654321])
    assert_array_equal(gmcalc.calc("a*a", a=np.array([2**30])), [2.0**60])
    assert_array_equal(gmcalc.calc("a*b % 1000", a=a, b=b), [269])
    assert_array_equal(gmcalc.calc("a*b", a=a * 1.0, b=b), [123456789.0 * 987654321])


@pytest.mark.parametrize("dtype", [str, object])
def test_calc_copies_and_compares_strings(dtype):
    team = np.array(["red", "blue"], dtype)
    assert gmcalc.calc("team", team=team).tolist() == ["red", "blue"]
    assert gmcalc.calc("team == 'red'", team=team).tolist() == [True, False]
    assert gmcalc.calc("team != other", team=team, other=team[::-1]).tolist() == [True, True]


def test_calc_takes_arrays_of_truths():
    alive = np.array([True, False])
    assert gmcalc.calc("alive", alive=alive).dtype == bool
    assert gmcalc.calc("not alive", alive=alive).tolist() == [False, True]
    assert gmcalc.calc("alive ? 5 : 7", alive=alive).tolist() == [5, 7]


def test_calc_takes_single_truths_and_whole_numbers():
    assert gmcalc.calc("alive", alive=True) is True
    assert gmcalc.calc("alive", alive=np.True_) is True
    assert gmcalc.calc("alive ? 5 : 7", alive=False) == 7
    assert gmcalc.calc("a/2", a=7) == 3.5
    assert gmcalc.calc("a*b", a=123456789, b=987654321) == 121932631112635269


def test_a_warning_about_an_array_names_its_first_row_and_counts_the_rows():
    with pytest.warns(gmcalc.InputWarning, match=r"^row 0: .* \(2 in all\)$"):
        gmcalc.remap(np.array([1.0, 2.0]), 0, 0, 1, 2)
