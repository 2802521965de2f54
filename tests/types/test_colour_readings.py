"""A colour with two readings is refused, unless its spelling or its column settles one."""

import numpy as np
import pytest
from running import answer, refusal

import gmcalc

WAYS = ["rgb @c -f rgb", "calc rgb(@c).rgb", "calc rgb(c).rgb c=@c", "rgb - -f rgb", "rgb -f rgb"]


def as_input(call, cells):
    return "c\n" + "".join(f'"{each}"\n' for each in cells) if "@" in call else "\n".join(cells)


@pytest.mark.parametrize(
    "colour",
    ["1,0,0", "1,1,1", "0,1,0,1", "1,0,0,0.5", "{r: 1, g: 0, b: 0}", "(R=1,G=1,B=1,A=1)", "333333"],
)
def test_alone_it_is_refused(colour):
    assert "--from" in refusal(["rgb", colour])
    assert "--from" in refusal(["mix", "#fff", colour, "0.5"])
    assert "--from" in refusal(["calc", "rgb(c).index", f"c={colour}"])
    assert "--from" in refusal("rgb @c", f'c\n"{colour}"\n')
    with pytest.raises(gmcalc.InputError, match="--from"):
        gmcalc.rgb(colour)


@pytest.mark.parametrize(
    "call",
    ["rgb 0,0,0,1", "rgb 255,128,0,1", "calc rgb((1,0,0)).index", "calc rgb(333333).index"],
)
def test_other_refusals(call):
    assert "--from" in refusal(call)


@pytest.mark.parametrize(
    ("colour", "code"),
    [
        ("0,0,0", "#000000"),
        ("1.0,0,0", "#ff0000"),
        ("1,0,0,255", "#010000"),
        ("'rgb(1, 0, 0)'", "#010000"),
        ("'Color(1, 0, 0)'", "#ff0000"),
        ("'Color32(1, 0, 0)'", "#010000"),
        ("'{r: 1, g: 0, b: 0, a: 1}'", "#ff0000"),
        ("1,0,0 --from rgb", "#010000"),
        ("1,0,0 --from float", "#ff0000"),
        ("255,128,0,1 --from rgb", "#ff800001"),
        ("333333 --from hex", "#333333"),
        ("333333 --from index", "#151605"),
        ("'new THREE.Color(1, 0.5, 0)'", "#ffbc00"),
        ("'<Color (r=1.0000, g=0.2159, b=0.0000)>' --from linear", "#ff8000"),
        ("'Color((1.0, 0.5, 0.0))' --from float", "#ff8000"),
        ("255,128,0 --engine blender", "#ff8000"),
        ("1.0,0.0,0.0 --engine blender", "#ff0000"),
    ],
)
def test_its_spelling_settles_it(colour, code):
    assert answer(f"rgb {colour} -f hex") == code


@pytest.mark.parametrize(
    "call",
    [
        "rgb '<Color (r=1.0000, g=0.2159, b=0.0000)>'",
        "rgb 'mathutils.Color((1, 0.5, 0))'",
        "contrast 1,0.5,0 '#000' --engine blender",
        "calc 'mix((1,0.5,0), (0,0,0), 0.5).index' --engine blender",
    ],
)
def test_blenders_floats_may_be_linear(call):
    assert "--from linear or --from float" in refusal(call)


@pytest.mark.parametrize("call", WAYS)
@pytest.mark.parametrize(
    ("cells", "first"),
    [
        (["0,0,1", "200,10,0"], "0,0,1"),
        (["0.0,0.0,1.0", "200.0,10.0,0.0"], "0,0,1"),
        (["0,0,1", "0.5,0.5,0"], "0,0,255"),
        (["0,0,1", "1.0,0.0,0.0"], "0,0,255"),
        (["123456", "ff8000"], "18,52,86"),
        (["123456", "33023"], "64,226,1"),
    ],
)
def test_its_column_settles_it(call, cells, first):
    assert answer(f"{call} --format plain", as_input(call, cells)).split()[0] == first


@pytest.mark.parametrize("call", WAYS)
def test_a_column_with_both_scales_settles_nothing(call):
    assert "--from" in refusal(call, as_input(call, ["0,0,1", "200,10,0", "0.5,0.5,0"]))


@pytest.mark.parametrize(("other", "code"), [("255", "#ff800001"), ("0.5", "#ff8000")])
def test_other_alphas_settle_an_alpha_of_1(other, code):
    table = f"r,g,b,a\n255,128,0,1\n9,9,9,{other}\n"
    assert answer("rgb @r,@g,@b,@a -f hex --format plain", table).split()[0] == code


def test_other_sources_of_rows():
    lines = '{"c": [0, 0, 1]}\n{"c": {"r": 1, "g": 0, "b": 0}}\n{"c": [200, 0, 0]}\n'
    assert answer("rgb @c -f hex --format plain", lines) == "#000001\n#010000\n#c80000"
    assert answer("rgb 0..2,0,0 -f hex") == "#000000\n#010000\n#020000"
    table = "r,g,b\n0,0,1\n200,0,0\n"
    assert answer("calc rgb((@r,@g,@b)).rgb --format plain", table) == "0,0,1\n200,0,0"


def test_arrays():
    assert gmcalc.rgb(np.array([[0, 0, 1], [200, 0, 0]])).hex.tolist() == ["#000001", "#c80000"]
    assert gmcalc.rgb(np.array([[0.0, 0, 1]])).hex.tolist() == ["#0000ff"]
    assert gmcalc.calc("rgb(c).rgb", c=np.array([[0, 0, 1], [9, 0, 0]]))[0].tolist() == [0, 0, 1]
    with pytest.raises(gmcalc.InputError, match=r"row 0: .*--from"):
        gmcalc.rgb(np.array([[0, 0, 1], [1, 0, 0]]))


@pytest.mark.parametrize("colour", ["#f00", "#0f0", "#00f", "#ff0", "#0ff", "#f0f", "#c04000"])
@pytest.mark.parametrize("weight", [0.1, 0.5, 0.9])
def test_darkening_keeps_a_channel_of_0(colour, weight):
    mixed = gmcalc.mix(colour, "#000", weight, in_="oklab").linear
    assert [each == 0 for each in mixed] == [each == 0 for each in gmcalc.rgb(colour).rgb]
