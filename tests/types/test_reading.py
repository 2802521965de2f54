import contextlib
import math
import shlex
from typing import Annotated, get_args, get_origin

import pytest
from hypothesis import given
from hypothesis import strategies as st
from running import answer, refusal, run

from gmcalc.commands.formula import CORE_TYPES
from gmcalc.core.errors import InputError
from gmcalc.formulas import cameras, torques
from gmcalc.types import annotations, colours, durations, rotations
from gmcalc.types.type import Spelling
from gmcalc.values.nesting import leaves

PIECES = [
    *"0123456789.,-+ e/%()[]{}<>:=xyzf#$_−°²٣",
    "pi",
    "tau",
    "0x",
    "deg",
    "rad",
    "nan",
    "inf",
    "Vector3",
    "rgb",
    "ms",
    "h",
    "1e308",
    "frames",
    "..",
    "@",
    ":n=",
    ":step=",
    "9" * 400,
]
TYPES = CORE_TYPES | {
    name: get_args(alias)[1]
    for module in (annotations, cameras, colours, durations, rotations, torques)
    for name, alias in vars(module).items()
    if get_origin(alias) is Annotated
}
JUMBLES = st.lists(st.sampled_from(PIECES), max_size=9).map("".join) | st.text(max_size=8)


def read(type_, text, **spelling):
    return TYPES[type_].read(text, Spelling(**spelling))


@pytest.mark.parametrize(
    ("text", "number"),
    {
        "-1e-3": -0.001,
        ".5": 0.5,
        "+2": 2,
        "007": 7,
        "1.5f": 1.5,
        "1/60": 1 / 60,
        "0.3/0.1": 3,
        "1.1%": 0.011,
        "0x1F": 31,
        "-0xff": -255,
        "-pi/2": -math.pi / 2,
        "2pi": math.tau,
        "TAU": math.tau,
        "−4": -4,
        " 5 ": 5,
    }.items(),
)
def test_numbers(text, number):
    assert read("Number", text) == number


@pytest.mark.parametrize(
    "text",
    ["", "nan", "inf", "1e999", "1_000", "٣", "1/0", "--1", "1,5", "0x", "90deg", "e", "1/2/3"],
)
def test_what_is_no_number(text):
    with pytest.raises(InputError):
        read("Number", text)


@pytest.mark.parametrize(
    "text", ["90", "90deg", "90°", "pi/2", "pi/2rad", "tau/4", "0.25turn", "90 DEG"]
)
def test_angles(text):
    assert read("Angle", text) == 90
    assert (read("Angle", text, radians=True) == 90) == (text != "90")


@pytest.mark.parametrize(
    "text",
    [
        "1,2,3",
        "1 2 3",
        "(1.00, 2.00, 3.00)",
        "[1,2,3]",
        "{1, 2, 3}",
        "<1,2,3>",
        "Vector3(1,2, 3)",
        "new Vector3(1f, 2f, 3f)",
        "Vector3i(1, 2, 3)",
        "Vector3Int(1, 2, 3)",
        "float3(1, 2, 3)",
        "glm::vec3(1, 2, 3)",
        "FVector(1, 2, 3)",
        "{z: 3, x: 1, y: 2}",
        '{"x": 1, "y": 2, "z": 3}',
        "X=1.000 Y=2.000 Z=3.000",
        "(Y=2,X=1,Z=3)",
    ],
)
def test_vectors_in_an_operand_a_line_and_a_cell(text):
    assert answer(["lerp", text, "0", "0"]) == "1,2,3"
    assert answer("lerp - 0 0", f"{text}\n" * 3) == "1,2,3\n1,2,3\n1,2,3"
    cell = '"' + text.replace('"', '""') + '"\n'
    assert answer("lerp @v 0 0 --format plain", "v\n" + cell * 2) == "1,2,3\n1,2,3"


@pytest.mark.parametrize(
    "text",
    [
        "1,,2",
        "1,2,",
        "(1,2",
        "Vector3(1,2)",
        "Color(1,2,3)",
        "x=1,x=2",
        "x=1,z=2",
        "1,2,3,4,5",
        "(1,5, 2,5)",
        "1,000",
    ],
)
def test_what_is_no_vector(text):
    with pytest.raises(InputError):
        read("Each", text)


@given(JUMBLES)
def test_any_text_is_a_finite_value_or_an_input_error(text):
    for type_ in "Number", "Angle", "Integer", "Each", "Spin", "Rotation", "Colour", "Duration":
        with contextlib.suppress(InputError):
            assert all(math.isfinite(leaf) for leaf in leaves(read(type_, text)))


@given(st.sampled_from(["ratio {} 0 1", "time {}", "rgb {}", "quat {}", "calc x x={}"]), JUMBLES)
def test_any_operand_gets_an_answer_or_a_message(call, text):
    words = shlex.split(call.format(shlex.quote(text)))
    done = run([words[0], "--format", "make", "--type", "uint8", "-q", "--", *words[1:]])
    assert done.status == 0 or done.err.startswith("gmcalc: ")


@pytest.mark.parametrize(
    ("call", "printed"),
    [
        ("intercept 0 0 5 0 8 3 0", "6,8"),
        ("distance 0,0 3 4", "5"),
        ("distance 0 0 0 1 2 2", "3"),
        ("quat-diff 0 0 0 1 0 1 0 0 -f angle", "180"),
        ("rotate 1 0 90", "0,1"),
        ("rotate 1 0 0 0 90 0", "0,0,-1"),
        ("contains 0 0 5 3 4", "true"),
    ],
)
def test_flat_vectors(call, printed):
    assert answer(call) == printed


def test_flat_numbers_that_fit_no_way_or_two():
    assert "more than one way" in refusal("quat-diff 0 0 0 0 0 0 1")
    assert "different sizes" in refusal("distance 0 0 1 2 3")


@pytest.mark.parametrize(
    ("operand", "printed"),
    [
        ("3..1", "3 2 1"),
        ("0..1:n=1", "0"),
        ("0..0.3:step=0.1", "0 0.1 0.2 0.3"),
        ("0..1:step=0.4 --no-endpoint", "0 0.4 0.8"),
        ("1..0:step=-0.5", "1 0.5 0"),
        ("0..1:n=4 --no-endpoint", "0 0.25 0.5 0.75"),
        ("0..1:step=1/3", f"0 {1 / 3} {2 / 3} 1"),
        ("-pi..pi:n=3", f"{-math.pi} 0 {math.pi}"),
    ],
)
def test_ranges(operand, printed):
    assert answer(f"lerp {operand} 0 0 --full").split() == printed.split()


def test_ranges_in_options_components_and_units():
    assert (
        answer("jump 2 0.5 --fps 40..50:n=2 --format csv")
        == "fps,jump_gravity,jump_velocity\n40,16,8.2\n50,16,8.16"
    )
    assert answer("dot 1..2,10..20:step=10 1,1").split() == ["11", "21", "12", "22"]
    assert answer("move 0,0 0..tau:n=4 1 --no-endpoint").split() == ["1,0", "0,1", "-1,0", "0,-1"]
    assert answer("time 0..1h:step=30m").split() == ["00:00:00", "00:30:00", "01:00:00"]
    assert (
        answer("ratio 1..2 0 4 --format jsonl").split("\n")[0]
        == '{"input_value": 1, "value": 0.25}'
    )


@pytest.mark.parametrize(
    "operand",
    [
        "0..1.5",
        "0..9:3",
        "0..",
        "1...5",
        "0..1:n=0",
        "0..1:step=0",
        "0..1:step=-1",
        "0..1:step=1e-300",
    ],
)
def test_what_is_no_range(operand):
    refusal(f"lerp {operand} 0 0")


def outcome(type_, text):
    try:
        return read(type_, text)
    except InputError:
        return "refused"


@pytest.mark.parametrize("type_", ["Vec", "Vec3", "Rotation", "Spin", "Colour"])
@given(parts=st.lists(st.text("0123456789+-.e", max_size=4), min_size=2, max_size=5))
def test_bare_components_are_read_as_those_in_brackets(type_, parts):
    text = ",".join(parts)
    assert outcome(type_, text) == outcome(type_, f"({text})")
