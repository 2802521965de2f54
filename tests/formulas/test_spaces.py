"""In each engine's space, a command gives Unity's answer for the converted inputs."""

import json
import subprocess

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from running import answer, in_both_lanes, needs, refusal
from scipy.spatial.transform import Rotation

import gmcalc
from gmcalc.language.catalogue import every_command
from gmcalc.types.rotations import RotationType
from gmcalc.types.truths import FlagType

# Each takes a vector from Unity's axes to the engine's.
AXES = {
    "unity": np.eye(3),
    "godot": np.diag([1.0, 1.0, -1.0]),
    "unreal": np.array([[0.0, 0, 1], [1, 0, 0], [0, 1, 0]]),
    "blender": np.array([[1.0, 0, 0], [0, 0, 1], [0, 1, 0]]),
}
GRAVITY = {
    "unity": (9.81, 9.81),
    "godot": (980, 9.8),
    "unreal": (980, 980),
    "blender": (9.81, 9.81),
}
# Cameras and colours take the engine only to refuse its doubtful values, which is tested below.
COMMANDS = [
    each
    for each in every_command()
    if each.depends_on_space and each.name not in ("fov", "screen-size", "rgb", "mix", "contrast")
]
# A mirror turns these round. Those that are one number a side only change places.
AXIAL = {"axis", "vector", "current", "target", "angular_velocity", "fallback_axis"}
SIDES = {"inertia", "scale"}


def turned(rotation, engine):
    return Rotation.from_matrix(AXES[engine] @ rotation.as_matrix() @ AXES[engine].T)


def as_euler(rotation, engine):
    if engine in ("unity", "godot"):
        z, x, y = rotation.as_euler("zxy", degrees=True)
        return np.array([x, y, z])
    x, y, z = rotation.as_euler("xyz", degrees=True)
    return np.array([-y, z, -x] if engine == "unreal" else [x, y, z])


def as_quaternion(rotation, engine):
    return rotation.as_quat(canonical=True, scalar_first=engine == "blender")


def moved(name, vector, engine, is_axial=False):
    axes = AXES[engine]
    if name in SIDES:
        return abs(axes) @ vector
    return axes @ vector * (np.linalg.det(axes) if is_axial or name in AXIAL else 1)


def arguments(command, engine, draw):
    """In Unity's space, and in the engine's."""
    ours, theirs = {}, {}
    for each in [*command.operands, *command.options]:
        name, type_ = each.keyword, each.type
        if (
            type_.choices
            or isinstance(type_, FlagType)
            or (each in command.options and draw.random() < 0.5)
        ):
            if type_.choices and name == "axis":
                ours[name] = theirs[name] = str(draw.choice(type_.choices))
        elif isinstance(type_, RotationType):
            rotation, write = Rotation.random(rng=draw), draw.choice([as_euler, as_quaternion])
            ours[name] = tuple(write(rotation, "unity"))
            theirs[name] = tuple(write(turned(rotation, engine), engine))
        elif type_.sizes:
            vector = draw.uniform(1 if name in SIDES else -3, 3, 3)
            ours[name], theirs[name] = tuple(vector), tuple(moved(name, vector, engine))
        else:
            is_throw = (command.name, name) == ("lob", "speed")
            ours[name] = theirs[name] = 200.0 if is_throw else draw.uniform(0.1, 2)
    if command.name == "lob":
        ours.setdefault("gravity", GRAVITY[engine][1])
    return ours, theirs


def converted(command, name, result, engine):
    value = getattr(result, name, result)
    if name in ("quaternion", "euler"):
        write = as_euler if name == "euler" else as_quaternion
        return write(turned(Rotation.from_quat(result.quaternion), engine), engine)
    if name.startswith("row"):
        tensor = np.array([result.row1, result.row2, result.row3])
        return (AXES[engine] @ tensor @ AXES[engine].T)[int(name[-1]) - 1]
    if name == "heading":
        return value * np.linalg.det(AXES[engine]) % 360
    is_torque = command.name.startswith("torque")
    return moved(name, value, engine, is_torque) if isinstance(value, tuple) else value


@pytest.mark.parametrize("command", COMMANDS, ids=lambda command: command.name)
@given(seed=st.integers(0, 2**32), engine=st.sampled_from(list(AXES)))
def test_an_engines_answer_is_unitys_converted(command, seed, engine):
    ours, theirs = arguments(command, engine, np.random.default_rng(seed))
    function = getattr(gmcalc, command.identifier)
    unitys, found = function(**ours), function(**theirs, engine=engine)
    for field in command.fields:
        expected = converted(command, field.name, unitys, engine)
        assert getattr(found, field.name, found) == pytest.approx(expected, rel=1e-7, abs=1e-7)


@given(
    seed=st.integers(0, 2**32), source=st.sampled_from(list(AXES)), to=st.sampled_from(list(AXES))
)
def test_conversions_agree_with_the_axes(seed, source, to):
    draw = np.random.default_rng(seed)
    rotation, point = Rotation.random(rng=draw), draw.uniform(-9, 9, 3)
    for write in as_euler, as_quaternion:
        found = gmcalc.convert_rotation(tuple(write(turned(rotation, source), source)), source, to)
        assert found.euler == pytest.approx(as_euler(turned(rotation, to), to), abs=1e-8)
        assert found.quaternion == pytest.approx(as_quaternion(turned(rotation, to), to))
    scale = (100 if to == "unreal" else 1) / (100 if source == "unreal" else 1)
    found = gmcalc.convert_point(tuple(AXES[source] @ point), source, to)
    assert found == pytest.approx(AXES[to] @ point * scale)


@pytest.mark.parametrize("engine", AXES)
def test_a_2d_lob_lands_under_the_engines_gravity(engine):
    hit = gmcalc.lob((1, 2), (30, -10), 400, high=True, engine=engine)
    fall = np.array([0, GRAVITY[engine][0] * (1 if engine == "godot" else -1)])
    times = np.linspace(0, hit.time, 100_001)[:, None]
    arc = (1, 2) + times * hit.velocity + fall * times**2 / 2
    assert arc[-1] == pytest.approx((30, -10))
    assert hit.apex == pytest.approx(arc[:, 1].min() if engine == "godot" else arc[:, 1].max())
    assert 45 < hit.angle < 90


@pytest.mark.parametrize("engine", AXES)
@pytest.mark.parametrize("field", ["euler", "quaternion"])
def test_output_reads_back(engine, field):
    space, look = f"--engine {engine}", f"look-rotation 2,3,6 -f {field}"
    written = answer(f"{look} {space}")
    table = answer(f"{look} {space} --as aim --format csv")
    from_calc = answer(f"calc 'aim = look_rotation((2,3,6)).{field}' {space} --format csv")
    assert from_calc == table
    expected = "0.2857,0.4286,0.8571"
    assert answer(f"direction {written} {space} -p 4") == expected
    assert answer(f"calc 'direction(({written}))' {space} -p 4") == expected
    for call in "direction @aim", "calc 'direction(@aim)'", "calc 'direction(@aim:prev)'":
        rows = table + "\n" + table.splitlines()[1]
        assert answer(f"{call} {space} -p 4 --only", rows).splitlines()[-1] == expected


@pytest.mark.parametrize(
    ("call", "printed"),
    [
        ("quat 0,0,90 --engine blender -f euler.yaw,w -p 3", "90.000 0.707"),
        ("calc 'q = quat((0,0,180)); q.z' --engine blender", "1"),
        ("calc 'quat((10,20,30)).euler.yaw' --engine blender", "30"),
        ("calc 'convert_rotation(identity, unity, blender).quaternion'", "1,0,0,0"),
        ("quat 0,0,0..180:n=2 --engine blender --where 'quaternion.w == 0'", "0,0,0,1"),
        ("quat '{x: 0, y: 0, z: 0, w: 1}' --engine blender -f angle", "0"),
        ("quat '<Quaternion (w=1.0, x=0.0, y=0.0, z=0.0)>' --engine blender -f angle", "0"),
        ("quat 'Quaternion((1, 0, 0, 0))' --engine blender -f angle", "0"),
        ("quat 'X=30 Y=10 Z=20' --engine unreal -f euler", "10,20,30"),
        ("calc 'direction(r)' 'r=P=0 Y=90 R=0' --engine unreal --rad", "0,1,0"),
        ("direction 0,0..180,0 --engine unreal --want y=1 --format csv", "rotation_yaw\n90"),
        (
            "convert-rotation identity unity blender -f quaternion --as q --format csv",
            "q_w,q_x,q_y,q_z\n1,0,0,0",
        ),
        ("convert-rotation 0,90,0 unity godot -f euler --engine unreal", "0,-90,0"),
    ],
)
def test_components_go_by_their_names(call, printed):
    assert answer(call) == printed


@pytest.mark.parametrize("columns", ["@q", "@qw,@qx,@qy,@qz", "@qx,@qy,@qz,@qw"])
def test_a_blender_quaternion_from_columns(columns):
    table = "qw,qx,qy,qz\n1,0,0,1\n"
    assert answer(f"direction {columns} --engine blender --only", table).endswith("\n-1,0,0")
    assert answer(f"convert-rotation {columns} blender unity -f euler --only", table).endswith(
        "\n0,-90,0"
    )


@pytest.mark.parametrize(
    "call",
    [
        "lob 'FVector(0,0,0)' 1,0,1 9",
        "look-rotation 'X=1 Y=0 Z=0'",
        "motion 'V(X=3)' 1 -f heading",
        "rotate 'X=1 Y=0 Z=0' 0,90,0",
        "calc 'lob(a, (1,0,1), 9).time' 'a=X=0 Y=0 Z=0'",
        "calc 'lob(FVector(0,0,0), (1,0,1), 9).time'",
        "calc 'look_rotation(a - b).x' 'a=X=1 Y=0 Z=0' b=0,0,1",
        "lob 'FVector3f(0.0f, 0.0f, 0.0f)' 1,0,1 9",
        "direction 'FQuat4f(0, 0, 1, 1)'",
        "direction 'X=0 Y=0 Z=0.707 W=0.707'",
        "direction 'X=0 Y=0 Z=90'",
        "calc 'direction(q)' 'q=FQuat(0, 0, 1, 1)'",
        "quat 'FQuat(0, 0, 1, 1)' -f euler",
        "quat-sum 'FQuat(0, 0, 1, 1)' 0,90,0",
        "axis-angle 'FVector(0, 0, 1)' 90 -f euler",
    ],
)
def test_unreals_spelling_needs_an_engine_where_the_axes_matter(call):
    assert "--engine unreal" in refusal(call)
    assert answer(f"{call} --engine unity")


def test_a_log_in_unreals_spelling_warns_only_of_its_heading():
    log = "pos\nX=0 Y=0 Z=0\nX=3 Y=4 Z=0\n"
    assert answer("motion @pos:diff 1 -f speed --only", log).endswith("\n5")
    assert "--engine unreal" in in_both_lanes("motion @pos:diff 1 -f heading", log).err


def test_refusals_say_what_to_do():
    assert "--engine unreal" in refusal("direction 'P=0 Y=90 R=0'")
    assert "unreal godot" in refusal("direction 'P=0 Y=90 R=0' --engine godot")
    assert "pitch, yaw and roll" in refusal("calc 'quat(identity).euler.x' --engine unreal")
    with pytest.raises(gmcalc.InputError, match="engine: expected unity"):
        gmcalc.direction("identity", engine="source")


def test_in_calc_a_variable_called_engine_wins():
    assert gmcalc.calc("direction(identity)", engine="godot") == (0, 0, -1)
    assert gmcalc.calc("engine * 2", engine=4) == 8
    assert gmcalc.calc("engine * 2", engine="pi") == 2 * np.pi


GODOT_SCRIPT = """
extends SceneTree

func listed(v):
    return [v.x, v.y, v.z]

func _init():
    for degrees in %s:
        var angles = Vector3(degrees[0], degrees[1], degrees[2]) * PI / 180
        var q = Quat(angles)
        var looking = Transform().looking_at(angles, Vector3.UP).basis
        print("ROW ", to_json({
            "quaternion": [q.x, q.y, q.z, q.w],
            "euler": listed(Basis(q).get_euler() * 180 / PI),
            "forward": listed(q * Vector3.FORWARD),
            "right": listed(q * Vector3.RIGHT),
            "up": listed(q * Vector3.UP),
            "look": listed(looking.get_euler() * 180 / PI),
            "up_2d": Vector2.UP.y,
        }))
    quit()
"""


@needs("godot3-server")
def test_godot_itself_agrees(tmp_path):
    rows = np.random.default_rng(1).uniform(-170, 170, (20, 3)).round().tolist()
    (tmp_path / "check.gd").write_text(GODOT_SCRIPT % rows)
    words = ["godot3-server", "--no-window", "--script", "check.gd"]
    printed = subprocess.run(
        words, cwd=tmp_path, capture_output=True, text=True, timeout=60, check=False
    )
    found = [
        json.loads(line[4:]) for line in printed.stdout.splitlines() if line.startswith("ROW ")
    ]
    for angles, godots in zip(rows, found, strict=True):
        ours = gmcalc.quat(angles, engine="godot")
        assert abs(np.dot(ours.quaternion, godots["quaternion"])) == pytest.approx(1, abs=1e-5)
        assert ours.euler == pytest.approx(godots["euler"], abs=0.01)
        for axis in "forward", "right", "up":
            direction = gmcalc.direction(angles, axis=axis, engine="godot")
            assert direction == pytest.approx(godots[axis], abs=1e-5)
        look = gmcalc.look_rotation(angles, engine="godot")
        assert look.euler == pytest.approx(godots["look"], abs=0.01)
        heading = gmcalc.motion(angles, 1, engine="godot").heading
        assert heading == pytest.approx(godots["look"][1] % 360, abs=0.01)
        straight_up = gmcalc.lob((0, 0), (0, 0), 1, engine="godot").velocity
        assert straight_up == pytest.approx((0, godots["up_2d"]))


def test_a_command_whose_operands_are_all_words():
    assert answer("calc 'direction(identity) * @x' --only", "x\n2\n3\n").endswith("0,0,2\n0,0,3")


@pytest.mark.parametrize(
    ("rotation", "engine", "euler"),
    [
        ("{x: 0, y: 0, z: 0, w: 1}", "blender", "0,0,0"),
        ("1,0,0,0", "blender", "0,0,0"),
        ("X=10 Y=20 Z=30", "unreal", "-20,30,-10"),
        ("P=10 Y=20 R=30", "unreal", "-10,20,-30"),
    ],
)
def test_an_expression_converts_a_rotation_by_its_labels(rotation, engine, euler):
    expression = f"convert_rotation(r, {engine}, unity).euler"
    assert answer(["calc", expression, f"r={rotation}"]) == euler
    assert answer(["calc", expression, "r=@r", "--only"], f'r\n"{rotation}"\n').endswith(euler)


def test_labels_count_in_integer_arithmetic_too():
    unreal = "--engine unreal --int"
    assert answer(f"calc 'quat(r).euler' 'r=X=10 Y=20 Z=30' {unreal}") == "20,30,10"
    assert answer(f"calc 'quat(r).euler' 'r=P=0 Y=90 R=0' {unreal} --rad") == "0,1.5707963267949,0"
    assert answer("calc 'quat(r)' 'r={x: 0, y: 0, z: 0, w: 1}' --engine blender --int") == "1,0,0,0"


@pytest.mark.parametrize("earlier", ["@r:prev", "prev(@r)", "prev(@r, (0,0,0))"])
def test_labels_count_in_an_earlier_row_too(earlier):
    table = "r\nX=30 Y=10 Z=20\nX=0 Y=0 Z=0\n"
    call = f"calc 'quat({earlier}).euler' --engine unreal --only"
    assert answer(call, table).endswith("\n10,20,30")


def test_unitys_angles_are_not_taken_for_another_engines():
    assert "unity unreal" in refusal("quat 'Quaternion.Euler(0, 90, 0)' --engine unreal")


@pytest.mark.parametrize("order", ["XYZ", "XZY", "YXZ", "YZX", "ZXY", "ZYX"])
def test_an_order_of_euler_angles_is_its_engines(order):
    angles = dict(zip("XYZ", (0.2, 0.4, 0.6), strict=True))
    in_order = [angles[axis] for axis in order]
    # Godot multiplies the three matrices in the order of the name, which SciPy calls intrinsic.
    godots = Rotation.from_euler(order, in_order).as_quat(canonical=True)
    found = gmcalc.quat(np.degrees([0.2, 0.4, 0.6]), order=order, engine="godot").quaternion
    assert found == pytest.approx(godots)
    message = refusal(f"quat 1,2,3 --engine godot --order {order.lower()}")
    assert f"or {order[::-1]} to apply" in message

    blenders = np.roll(Rotation.from_euler(order.lower(), in_order).as_quat(canonical=True), 1)
    printed = f"<Euler (x=0.2000, y=0.4000, z=0.6000), order='{order}'>"
    for text in printed, f"Euler((0.2, 0.4, 0.6), '{order}')":
        assert gmcalc.quat(text, engine="blender").quaternion == pytest.approx(blenders)
        assert "--engine blender" in refusal(["direction", text])


@pytest.mark.parametrize("engine", ["unreal", "blender"])
@pytest.mark.parametrize("call", ["fov 90 2", "screen-size 1", "calc fov(90,2)"])
def test_a_field_of_view_that_may_not_be_vertical(call, engine):
    assert "--from horizontal" in refusal(f"{call} --engine {engine}")


def test_screen_size_from_any_field_of_view():
    angles = gmcalc.fov(50, "16:9")
    for extent in "vertical", "horizontal", "diagonal":
        found = gmcalc.screen_size(10, fov=getattr(angles, extent), from_=extent, aspect="16:9")
        assert found == pytest.approx(20 * np.tan(np.radians(25)))
    assert "--aspect" in refusal("screen-size 10 --from horizontal")


@pytest.mark.parametrize(
    ("call", "printed"),
    [
        ("normalize Vector3.forward --engine unity", "0,0,1"),
        ("normalize Vector3.BACK --engine godot", "0,0,1"),
        ("calc Vector2.UP*2 --engine godot", "0,-2"),
        ("calc v v=Vector2Int.up --engine unity", "0,1"),
        ("quat 'quaternion.Euler(0, 3.14159f, 0)' --rad -f euler.y -p 2", "3.14"),
        ("quat 'FQuat(0, 0, 3, 4)'", "0,0,0.6,0.8"),
        ("rotate 'FVector(1, 0, 0)' 'FQuat(0, 0, 1, 1)'", "0,1,0"),
        (
            "convert-rotation 0,90,0 unity unreal -f euler --as r --format csv",
            "r_pitch,r_yaw,r_roll\n0,90,0",
        ),
    ],
)
def test_engines_spellings(call, printed):
    assert answer(call) == printed


def test_a_constant_of_another_engine():
    assert "Unity's or Godot's" in refusal("normalize Vector3.up --engine unreal")
    assert answer("bake - --engine godot", "AHEAD = Vector3.FORWARD\n") == "AHEAD := 0 0 -1"
