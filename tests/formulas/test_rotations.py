"""SciPy is the oracle. Its algebra is the same in a left-handed space; only the picture differs."""

import itertools

import numpy as np
import pytest
from running import answer, refusal
from scipy.spatial.transform import Rotation, Slerp

import gmcalc

ORDERS = ["".join(order) for order in itertools.permutations("xyz")]
DRAW = np.random.default_rng(7)
FIRST, SECOND = Rotation.random(200, rng=DRAW), Rotation.random(200, rng=DRAW)
VECTORS, OTHERS = DRAW.normal(size=(2, 200, 3)) * DRAW.uniform(0.01, 100, (2, 200, 1))


def from_euler(angles, order="zxy"):
    columns = ["xyz".index(axis) for axis in order]
    return Rotation.from_euler(order, np.asarray(angles, float)[..., columns], degrees=True)


def assert_same(quaternions, expected):
    assert np.all((Rotation.from_quat(quaternions) * expected.inv()).magnitude() < 1e-12)
    assert np.all(np.asarray(quaternions)[..., 3] >= 0)


def unit(vectors):
    return vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)


@pytest.mark.parametrize("order", ORDERS)
def test_euler_angles_both_ways(order):
    angles = np.random.default_rng(1).uniform(-720, 720, (200, 3))
    assert_same(gmcalc.quat(angles, order=order).quaternion, from_euler(angles, order))

    euler = gmcalc.quat(FIRST.as_quat() * -3, order=order).euler
    in_order = euler[:, ["xyz".index(axis) for axis in order]]
    assert in_order == pytest.approx(FIRST.as_euler(order, degrees=True), abs=1e-9)


@pytest.mark.parametrize("order", ORDERS)
@pytest.mark.parametrize("pole", [90, -90])
@pytest.mark.parametrize("offset", [0, 1e-13, 1e-10, 1e-6])
def test_poles(order, pole, offset):
    for outer in (0, 0), (30, 45), (-170, 100), (180, 180):
        by_axis = dict(zip(order, (outer[0], pole - offset, outer[1]), strict=True))
        angles = [by_axis[axis] for axis in "xyz"]
        euler = gmcalc.quat(angles, order=order).euler
        assert (from_euler(euler, order) * from_euler(angles, order).inv()).magnitude() < 1e-13
        assert all(-180 < angle <= 180 for angle in euler)
        if not offset:
            assert (euler["xyz".index(order[0])], euler["xyz".index(order[1])]) == (0, pole)


def test_right_angles_give_whole_numbers():
    for angles in itertools.product(range(-180, 271, 90), repeat=3):
        assert gmcalc.rotate((1, 2, 3), angles) == tuple(
            np.rint(from_euler(angles).apply([1, 2, 3]))
        )
        assert all(angle % 90 == 0 for angle in gmcalc.quat(angles).euler)
        assert all(
            x % 1 == 0 for row in vars(gmcalc.inertia((1, 2, 3), angles)).values() for x in row
        )


def test_round_angles_come_back_round():
    for angles in itertools.product([-85, 0, 10, 33.5], [-120, 0, 20, 180], [-5, 0, 30]):
        assert gmcalc.quat(angles).euler == angles
    assert gmcalc.quat((1e-20, 0, 0)).euler == pytest.approx((1e-20, 0, 0), rel=1e-14, abs=0)


def test_sums_differences_and_axes():
    first, second = FIRST.as_quat(), SECOND.as_quat()
    assert_same(gmcalc.quat_sum(first, second).quaternion, SECOND * FIRST)
    assert_same(gmcalc.quat_diff(first, second).quaternion, SECOND * FIRST.inv())
    forms = gmcalc.quat(first)
    assert forms.axis * forms.angle[:, None] == pytest.approx(FIRST.as_rotvec(degrees=True))
    assert gmcalc.rotate(VECTORS, first, pivot=OTHERS) == pytest.approx(
        FIRST.apply(VECTORS - OTHERS) + OTHERS
    )
    assert gmcalc.direction(first, axis="down") == pytest.approx(FIRST.apply([0, -1, 0]))


def test_slerp_and_rotate_toward():
    for first, second in zip(FIRST[:30], SECOND[:30], strict=True):
        path = Slerp([0, 1], Rotation.concatenate([first, second]))
        a, b, angle = (
            first.as_quat(),
            second.as_quat(),
            np.degrees((second * first.inv()).magnitude()),
        )
        for t in 0, 0.3, 0.8, 1:
            assert_same(gmcalc.slerp(a, b, t).quaternion, path(t))
        assert_same(gmcalc.slerp(a, b, 2).quaternion, second * first.inv() * second)
        assert_same(gmcalc.rotate_toward(a, b, 100, 0.9).quaternion, path(min(90 / angle, 1)))


def test_look_rotation():
    looking = Rotation.from_quat(gmcalc.look_rotation(VECTORS, up=OTHERS).quaternion)
    assert looking.apply([0, 0, 1]) == pytest.approx(unit(VECTORS))
    assert looking.apply([1, 0, 0]) == pytest.approx(unit(np.cross(OTHERS, VECTORS)))


@pytest.mark.parametrize("nudge", [0, 1e-15, 1e-12, 1e-7, 1])
@pytest.mark.parametrize("scale", [3.7, -0.3])
def test_nearly_parallel_and_nearly_opposite(nudge, scale):
    ends = VECTORS * scale + OTHERS * nudge
    arc = gmcalc.rotation_between(VECTORS, ends)
    assert Rotation.from_quat(arc.quaternion).apply(unit(VECTORS)) == pytest.approx(
        unit(ends), abs=1e-13
    )
    assert Rotation.from_rotvec(arc.vector).apply(unit(VECTORS)) == pytest.approx(
        unit(ends), abs=1e-13
    )
    assert np.einsum("ij,ij->i", arc.vector, unit(VECTORS)) == pytest.approx(0, abs=1e-13)
    looking = Rotation.from_quat(gmcalc.look_rotation(ends, up=VECTORS).quaternion)
    assert looking.apply([0, 0, 1]) == pytest.approx(unit(ends), abs=1e-13)


@pytest.mark.parametrize(
    ("call", "printed"),
    [
        (
            "rotation-between 1,0,0 -2,0,0 --fallback-axis 5,0,-1 -f axis,quaternion",
            "0,0,-1 0,0,1,0",
        ),
        ("rotation-between 0,0,0 1,0,0 -f quaternion,axis,vector", "0,0,0,1 1,0,0 0,0,0"),
        ("rotation-between 1,2,3 0.1,0.2,0.3 -f angle", "0"),
        ("look-rotation 0,5,0 -f euler", "-90,0,0"),
        ("look-rotation 0,0,-1", "0,1,0,0"),
        ("look-rotation 0,0,-1 --up 0,0,1", "0,1,0,0"),
        ("quat 0,-1,0,0", "0,1,0,0"),
        ("quat-diff 10,20,30 10,20,30 -f all", "0,0,0,1 0,0,0 1,0,0 0"),
        ("quat 0 pi/2 0 -f euler", "0,90,0"),
        ("quat 0,1,0 --rad -f euler,angle", "0,1,0 1"),
        ("rotate 2,1 180 --pivot 1,1", "0,1"),
    ],
)
def test_edges(call, printed):
    assert answer(call) == printed


@pytest.mark.parametrize(
    "call", ["quat 'P=1 Y=2 R=3'", "convert-rotation '(Pitch=1,Yaw=2,Roll=3)' unity godot"]
)
def test_rotators_are_for_unreal(call):
    assert "convert-rotation" in refusal(call)


def test_inertia():
    moments = np.abs(VECTORS)
    tensor = gmcalc.inertia(moments, FIRST.as_quat(), inertia_rotation=SECOND.as_quat())
    axes = (FIRST * SECOND).as_matrix()
    expected = axes * moments[:, None, :] @ axes.transpose(0, 2, 1)
    assert np.stack([tensor.row1, tensor.row2, tensor.row3], 1) == pytest.approx(
        expected, abs=1e-11
    )


def rotation_in(engine, euler):
    if engine != "unreal":
        return from_euler(euler)
    pitch, yaw, roll = euler.T
    return from_euler(np.stack([-roll, -pitch, yaw], 1), "xyz")


@pytest.mark.parametrize(
    ("source", "target"), list(itertools.product(["unity", "godot", "unreal"], repeat=2))
)
def test_a_point_turns_alike_in_both_engines(source, target):
    euler = np.random.default_rng(3).uniform(-180, 180, (200, 3))
    turned_first = gmcalc.convert_point(rotation_in(source, euler).apply(VECTORS), source, target)

    moved, converted = (
        gmcalc.convert_point(VECTORS, source, target),
        gmcalc.convert_rotation(euler, source, target),
    )

    assert rotation_in(target, converted.euler).apply(moved) == pytest.approx(
        turned_first, abs=1e-8
    )
    assert Rotation.from_quat(converted.quaternion).apply(moved) == pytest.approx(
        turned_first, abs=1e-8
    )


def test_unreal_pitches_up_and_yaws_right():
    assert gmcalc.direction(gmcalc.convert_rotation((90, 0, 0), "unreal", "unity")) == (0, 1, 0)
    assert gmcalc.direction(gmcalc.convert_rotation((0, 90, 0), "unreal", "unity")) == (1, 0, 0)
