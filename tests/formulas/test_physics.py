"""Forces, torques and launches are held to their promise: apply the result, and see."""

from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from running import answer, refusal, run
from scipy.spatial.transform import Rotation

import gmcalc

DT = 0.02
DRAW = np.random.default_rng(11)
POSE, AXES, GOAL = (Rotation.random(100, rng=DRAW) for _ in range(3))
MOMENTS = DRAW.uniform(0.1, 9, (100, 3))
SPIN, TARGET = DRAW.normal(size=(2, 100, 3))
BODY = {"inertia_rotation": AXES.as_quat()}


def stepped(torque):
    """A body's spin and pose after one step of semi-implicit Euler."""
    axes = (POSE * AXES).as_matrix()
    tensor = axes * MOMENTS[:, None, :] @ axes.transpose(0, 2, 1)
    spin = SPIN + np.linalg.solve(tensor, torque[..., None])[..., 0] * DT
    return spin, Rotation.from_rotvec(spin * DT) * POSE


def test_force_reaches_the_velocity():
    assert SPIN + gmcalc.force_to_velocity(3, SPIN, TARGET) / 3 * DT == pytest.approx(TARGET)
    change = gmcalc.force_to_velocity(3, SPIN, TARGET, acceleration=100) / 3 * DT
    gap = np.linalg.norm(TARGET - SPIN, axis=1, keepdims=True)
    assert change == pytest.approx((TARGET - SPIN) * np.minimum(1, 100 * DT / gap))


def test_torque_reaches_the_spin():
    torque = gmcalc.torque_to_angular_velocity(
        MOMENTS, SPIN, TARGET, rotation=POSE.as_quat(), **BODY
    )
    assert stepped(torque)[0] == pytest.approx(TARGET)


@pytest.mark.parametrize("direction", [TARGET, POSE.apply([0, 0, -2]), POSE.apply([0, 0, 2])])
def test_torque_reaches_the_direction(direction):
    torque = gmcalc.torque_to_direction(
        MOMENTS, POSE.as_quat(), direction, angular_velocity=SPIN, **BODY
    )
    facing = direction / np.linalg.norm(direction, axis=1, keepdims=True)
    assert stepped(torque)[1].apply([0, 0, 1]) == pytest.approx(facing, abs=1e-9)


@pytest.mark.parametrize("speed", [None, 500])
def test_torque_reaches_the_rotation(speed):
    torque = gmcalc.torque_to_rotation(
        MOMENTS, POSE.as_quat(), GOAL.as_quat(), speed=speed, angular_velocity=SPIN, **BODY
    )
    arc = (GOAL * POSE.inv()).as_rotvec(degrees=True)
    share = np.minimum(1, (speed or np.inf) * DT / np.linalg.norm(arc, axis=1, keepdims=True))
    aim = Rotation.from_rotvec(arc * share, degrees=True) * POSE
    assert stepped(torque)[1].apply([0, 0, 1]) == pytest.approx(aim.apply([0, 0, 1]), abs=1e-9)


def test_torque_reaches_the_direction_in_2d():
    angle, spin, direction = SPIN[:, 0] * 400, SPIN[:, 1] * 90, TARGET[:, :2]
    torque = gmcalc.torque_to_direction_2d(2.5, angle, direction, angular_velocity=spin)
    turn = (np.radians(spin) + torque / 2.5 * DT) * DT
    assert np.exp(1j * (np.radians(angle) + turn)) == pytest.approx(
        np.exp(1j * np.arctan2(*direction.T[::-1]))
    )
    assert np.all(np.abs(turn) <= np.pi + 1e-9)


def test_a_unit_overrides_that_of_an_angular_velocity():
    assert (
        answer("torque-to-angular-velocity 1,1,1 0 180deg,0,1 --dt 1 -p 4")
        == "3.1416,0.0000,1.0000"
    )
    assert answer("torque-to-direction-2d 1 0 1,0 --dt 1 --angular-velocity 2rad") == "-2"


@pytest.mark.parametrize("drift", [None, SPIN * 3])
def test_a_lob_lands_on_its_target(drift):
    start, target = SPIN * 5, TARGET * [40, 10, 40]
    times = []
    for high in False, True:
        launch = gmcalc.lob(start, target, 25, high=high, target_velocity=drift)
        hit = ~np.isnan(launch.time)
        assert 30 < hit.sum() < 100
        t = np.linspace(0, 1, 2001)[:, None, None] * launch.time[:, None]
        path = start + launch.velocity * t + np.array([0, -9.81, 0]) * t * t / 2
        there = target + (0 if drift is None else drift) * t[-1]
        assert path[-1][hit] == pytest.approx(there[hit], abs=1e-9)
        assert np.linalg.norm(launch.velocity[hit], axis=1) == pytest.approx(25)
        assert launch.apex[hit] == pytest.approx(path[..., 1].max(axis=0)[hit], abs=1e-4)
        assert np.sin(np.radians(launch.angle[hit])) == pytest.approx(launch.velocity[hit, 1] / 25)
        times.append(launch.time[hit])
    assert np.all(times[0] < times[1])


@given(st.integers(-99, 99), st.integers(1, 99))
def test_the_least_speed_in_the_message_reaches(y, x):
    done = run(f"lob 0,0 {x},{y} 0.01")
    least = done.err.split("at least ")[1].split(",")[0]
    assert done.status == 1
    assert run(f"lob 0,0 {x},{y} {least}").status == 0
    assert run(f"lob 0,0 {x},{y} {float(least) * 0.999999}").status == 1


def test_lobs_along_the_vertical():
    assert answer("lob 0,0 0,-5 0 --gravity 10 -f all") == "0,0 1 0 0"
    assert answer("lob 0,0 0,0 10 --gravity 10") == "0,10 2"
    assert answer("lob 0,0 0,5 10 --gravity 10 -f angle,time,apex") == "90 1 5"


@pytest.mark.parametrize(("height", "time", "fps"), [(3.5, 0.4, 60), (2, 0.5, 50), (80, 0.3, 30)])
def test_a_game_loop_follows_the_jump(height, time, fps):
    jump = gmcalc.jump(height, time, fps=fps)
    y, velocity, heights = 0.0, jump.velocity, []
    for _ in range(round(2 * time * fps)):
        velocity -= jump.gravity / fps
        heights.append(y := y + velocity / fps)
    assert heights[round(time * fps) - 1] == pytest.approx(height) == max(heights)
    assert y == pytest.approx(0, abs=1e-9)


@given(st.integers(1, 70), st.sampled_from(["0", "0.5", "0.98", "1"]), st.booleans())
def test_verlet_is_its_recurrence(steps, inertia, from_velocity):
    x, prior, a, dt, prior_dt, scale = map(Fraction, ["2", "1.9", "-9.81", "0.1", "0.25", "0.5"])
    found = gmcalc.verlet(
        2,
        1.9,
        -9.81,
        0.1,
        prior_dt=0.25,
        scale=0.5,
        inertia=float(inertia),
        steps=steps,
        from_velocity=from_velocity,
    )
    if from_velocity:
        prior = x - prior * prior_dt + scale * a * prior_dt**2 / 2
    for _ in range(steps):
        move = (
            Fraction(inertia) * (x - prior) * dt / prior_dt + scale * a * dt * (dt + prior_dt) / 2
        )
        x, prior, prior_dt = x + move, x, dt
    assert found == pytest.approx(float(x), rel=1e-13, abs=1e-13)


def test_verlet_limits():
    assert answer("verlet 0 1 0 0.01 --from-velocity --steps 100000000") == "1000000"
    assert "100,000,000" in refusal("verlet 0 0 1 1 --steps 100000001")
    assert "--inertia" in refusal("verlet 0 0 1 1 --inertia -0.1")
    assert "gains energy" in run("verlet 0 0 1 1 --inertia 1.1").err


def test_wind_keeps_its_strength_and_wanders_within_30_degrees():
    time = np.linspace(0, 50, 4000)
    wind = gmcalc.wind(5, 0.7, 2, 0.3, (3, 0, 0), time)
    assert np.linalg.norm(wind, axis=1) == pytest.approx(5 + 2 * np.sin(2 * np.pi * 0.7 * time))
    assert 27 < np.abs(np.degrees(np.arctan2(wind[:, 2], wind[:, 0]))).max() <= 30
