import inspect
import operator
import pickle
import subprocess
import sys
from decimal import Decimal

import numpy as np
import pytest
from running import ROOT

import gmcalc


def test_values_come_out_as_plain_python():
    point = gmcalc.intercept([0, 0], 5, np.array([0, 8]), "3,0").point
    assert (point, point.x, point + gmcalc.Vec(1, 1), 2 * point) == ((6, 8), 6, (7, 9), (12, 16))
    assert pickle.loads(pickle.dumps(point)) == point
    assert type(gmcalc.rgb(255, 128, 0).index) is int
    assert gmcalc.approx(1, 1) is True
    assert gmcalc.motion((0, 0), 1).heading is None
    assert gmcalc.normalize((0, 0)) is None
    assert gmcalc.solve([1, -3, 2]) == gmcalc.solve(1, -3, 2)


def test_options_are_keywords():
    assert gmcalc.ease("linear", 0.5, from_=2, to=4) == 3
    assert (
        gmcalc.angle_diff(10, 350, abs=True) == gmcalc.angle_diff(from_=10, to=350, abs_=True) == 20
    )
    assert gmcalc.time(59.7, precision=0).clock == "00:01:00"
    assert gmcalc.calc("a/b", "a=7", b=2, int=True) == 3
    assert str(inspect.signature(gmcalc.ratio)) == "(value, min, max, *, allow_inverted=False)"
    steps = gmcalc.verlet(0, 2, 0, 1, from_velocity=True, steps=2, trace=True)
    assert [(each.step, each.time, each.value) for each in steps] == [(1, 1, 2), (2, 2, 4)]


def test_a_rotation_result_is_a_rotation():
    assert gmcalc.rotate((0, 0, 1), gmcalc.look_rotation((1, 0, 0))) == (1, 0, 0)


@pytest.mark.parametrize(
    "call",
    [
        lambda: gmcalc.fall("five", 1),
        lambda: gmcalc.fall(None, 1),
        lambda: gmcalc.fall((1, 2), 1),
        lambda: gmcalc.fall(float("nan"), 1),
        lambda: gmcalc.fall(10**400, 1),
        lambda: gmcalc.length(5),
        lambda: gmcalc.length((1, 2, 3, 4)),
        lambda: gmcalc.length(np.zeros((2, 2, 2))),
        lambda: gmcalc.distance((0, 0), (0, 0), metric="taxi"),
        lambda: gmcalc.fall(np.zeros(2), np.zeros(3)),
        lambda: gmcalc.fall(np.array([np.inf]), 1),
        lambda: gmcalc.text_left(5, 1),
        gmcalc.solve,
        lambda: gmcalc.time(np.timedelta64(1500, "ns")),
        lambda: gmcalc.lerp(0, 1, 2, clamp="false"),
        lambda: gmcalc.calc("@x"),
    ],
)
def test_bad_input(call):
    with pytest.raises(ValueError, match=r"\w") as raised:
        call()
    assert raised.errisinstance(gmcalc.InputError)


def test_warnings_point_at_the_caller(capsys):
    with pytest.warns(gmcalc.InputWarning, match="inverted") as caught:
        assert gmcalc.remap(2, 10, 0, 0, 100) == 0
    assert caught[0].filename == __file__
    assert capsys.readouterr() == ("", "")


def test_arrays():
    met = gmcalc.intercept(
        (0, 0), 5, np.array([[0, 8], [10, 0], [np.nan, 0]]), np.array([[3, 0], [6, 0], [0, 0]])
    )
    np.testing.assert_equal(met.point, [[6, 8], [np.nan] * 2, [np.nan] * 2])
    np.testing.assert_equal(
        gmcalc.acceleration(np.array([2, np.nan]), (4, 6)), [[2, 3], [np.nan] * 2]
    )
    np.testing.assert_equal(gmcalc.solve(1, 0, np.array([-4, 4])).roots, [[-2, 2], [np.nan] * 2])
    assert gmcalc.rgb(np.array([[255, 128, 0]])).hex.tolist() == ["#ff8000"]
    assert gmcalc.distance(np.zeros((0, 3)), (1, 2, 3)).shape == (0,)
    np.testing.assert_equal(gmcalc.lerp(0, 10, np.ma.masked_equal([0.5, -9], -9)), [5, np.nan])
    assert gmcalc.rgb(np.array([[1.0, 1, 1], [2, 2, 2]])).hex.tolist() == ["#010101", "#020202"]
    with pytest.raises(gmcalc.InputError, match="row 1: MASS must be above 0, not -2"):
        gmcalc.acceleration(np.array([1, -2]), 1)


@pytest.mark.parametrize("operation", [operator.add, operator.sub, operator.mul, operator.truediv])
def test_beside_an_array_a_vec_is_a_tuple(operation):
    vec, array = gmcalc.normalize((3, 4)), np.array([[10.0, 20], [30, 40]])
    np.testing.assert_equal(operation(array, vec), operation(array, (0.6, 0.8)))
    np.testing.assert_equal(operation(vec, array), operation((0.6, 0.8), array))


def test_large_exact_numbers_keep_their_parity():
    assert gmcalc.parity(Decimal(2**53 + 1)) == gmcalc.parity(2**53 + 1) == "odd"


def test_the_types_are_right(tmp_path):
    (tmp_path / "use.py").write_text(
        "from typing import assert_type\n"
        "import numpy as np, gmcalc\n"
        "from numpy.typing import NDArray\n"
        "assert_type(gmcalc.angle_diff(350, 10), float)\n"
        "assert_type(gmcalc.remap(5, 0, 10, 0, 1), float)\n"
        "assert_type(gmcalc.remap((5, 6), 0, 10, 0, 1), gmcalc.Vec)\n"
        "assert_type(gmcalc.fall(9.81, np.zeros(3)), NDArray[np.float64])\n"
        "assert_type(gmcalc.rgb('#ff8000').index, int)\n"
        "assert_type(gmcalc.random(1, 6, count=3), list[float])\n"
        "assert_type(gmcalc.direction(gmcalc.quat((0, 90, 0))).x, float)\n"
        "if met := gmcalc.intercept((0, 0), 5, [0, 8], (3, 0)):\n"
        "    assert_type(met.time, float)\n"
        "gmcalc.normalize((0, 0)).x  # type: ignore[union-attr]\n"
        "gmcalc.distance((0, 0), (1, 1), metric='taxi')  # type: ignore[call-overload]\n"
    )
    words = [sys.executable, "-m", "mypy", "--strict", str(tmp_path / "use.py")]
    done = subprocess.run(words, cwd=ROOT, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout


def test_an_error_about_arrays_can_cross_to_another_process():
    with pytest.raises(gmcalc.InputError) as raised:
        gmcalc.distance(np.array([[1.0, 2.0]]), (1, 2, 3))
    assert "has 3 components" in str(pickle.loads(pickle.dumps(raised.value)))


@pytest.mark.parametrize("engine", [None, "godot", "blender"])
def test_a_quaternion_in_blenders_order_is_read_by_its_names(engine):
    record = gmcalc.quat("{x: 0, y: 0, z: 0.6, w: 0.8}", engine="blender")
    for turn in record, record.quaternion:
        assert gmcalc.rotate((25, 0, 0), turn, engine=engine) == pytest.approx((7, 24, 0))


def test_a_quaternion_in_blenders_order_keeps_its_names():
    found = gmcalc.quat("{x: 0, y: 0, z: 0.6, w: 0.8}", engine="blender").quaternion
    for turn in found, pickle.loads(pickle.dumps(found)):
        assert turn == (0.8, 0, 0, 0.6)
        assert (turn.x, turn.y, turn.z, turn.w) == (0, 0, 0.6, 0.8)
