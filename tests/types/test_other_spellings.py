"""What engines, standards and libraries write is read by their own rules, in cells too."""

import colorsys
import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st
from running import answer, refusal, run


def everywhere(call, text):
    """What the call prints with the text for `{}`, as an operand and as a column alike."""
    alone = answer([text if word == "{}" else word for word in call.split()])
    column = answer(call.format("@c") + " --format plain", "n,c\n" + f'a,"{text}"\n' * 3)
    assert column.splitlines() == [alone] * 3
    return alone


@pytest.mark.parametrize(
    ("call", "text", "printed"),
    [
        ("rgb {} -f hex", "(R=0.215861,G=0.000000,B=1.000000,A=0.500000)", "#8000ff80"),
        ("rgb {} -f linear", "FLinearColor(0.25f, 0, 1)", "0.25,0,1"),
        ("rgb {} -f hex", "(R=1,G=0,B=0,A=255)", "#010000"),
        ("rgb {} -f hex", "RGBA(1.000, 0.500, 0.000, 1.000)", "#ff8000"),
        ("rgb {} -f hex", "RGBA(255, 128, 0, 255)", "#ff8000"),
        ("rgb {} -f hex", "rgba(9, 20, 30, 1)", "#09141e"),
        ("rgb {} -f hex", "{r: 1, g: 0, b: 0, a: 1}", "#ff0000"),
        ("rgb {} -f hex", "{r: 255, g: 128, b: 0, a: 1}", "#ff8000"),
        ("rgb {} -f hex", "rgb(255 128 0/50%)", "#ff800080"),
        ("rgb {} -f hex", "hsl(0.5turn 100 50 / 1)", "#00ffff"),
        ("rgb {} -f hex", "hsla(-240, 100%, 25%, 0.2)", "#00800033"),
        ("rgb {} -f float", "0.3,0.001,0.5", "0.3,0.001,0.5"),
        ("rgb {} -f hsv --from hsv", "390,0.01,0.01", "30,0.01,0.01"),
        ("convert-rotation {} unreal unreal -f euler", "(X=10,Y=20,Z=30)", "20,30,10"),
        ("convert-rotation {} unreal unity -f euler.yaw --rad", "R(Y=180.00)", "3.14159265358979"),
        ("convert-rotation {} unreal unity -f quaternion", "R(0)", "0,0,0,1"),
        ("quat {} -f euler.pitch --engine unity", "X=10 Y=20 Z=30", "10"),
        ("quat {}", "glm::dquat(0, 1, 0, 0)", "1,0,0,0"),
        ("quat {}", "Quaternion((0.0, 1.0, 0.0, 0.0))", "1,0,0,0"),
        ("quat {}", "<Quaternion (w=0.0000, x=1.0000, y=0.0000, z=0.0000)>", "1,0,0,0"),
        ("quat {}", "Eigen::Quaterniond(0, 1, 0, 0)", "1,0,0,0"),
        ("quat {}", "quaternion(0f, 1f, 0f, 0f)", "0,1,0,0"),
        ("quat {}", "new Quaternion(0, 1, 0, 0)", "0,1,0,0"),
        ("trunc {}", "V(Y=-2.00)", "0,-2,0"),
        ("trunc {}", "V(0)", "0,0,0"),
        ("trunc {}", "FIntVector(1, 2, 3)", "1,2,3"),
        ("trunc {}", "<Vector (1.0000, 2.0000)>", "1,2"),
        ("trunc {}", "Vector3.DOWN", "0,-1,0"),
        ("trunc {}", "Vector2Int.left", "-1,0"),
        ("time {} -f total", "-P1W2DT0.5S", "-777600.5"),
        ("time {} -f total", "PT90M", "5400"),
        ("time {} -f total", "2.00:00:00", "172800"),
        ("time {} -f total", "-1.02:03:04.5000000", "-93784.5"),
        ("time {} -f total", "2:03:00:00.0000000", "183600"),
        ("time {} -f total", "-1 days +23:59:59.500000", "-0.5"),
        ("time {} -f total", "16667us", "0.016667"),
        ("time {} -f frames --fps 23.976", "01:00:00:12", "86412"),
        ("time {} -f frames --fps 29.97", "01:00:00;00", "107892"),
        ("time {} -f frames --fps 59.94", "00:01:00;04", "3600"),
    ],
)
def test_spellings(call, text, printed):
    assert everywhere(call, text) == printed


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["rgb", "RGBA(2.000, 1.000, 0.000, 1.000)"], "0 to 1"),
        (["rgb", "FLinearColor(5, 2, 0)"], "0 to 1"),
        (["rgb", "hsl(120, 1, 0.5)"], "write each with %"),
        (["quat", "new THREE.Euler(0, 1.57, 0)"], "--rad --order zyx"),
        (["length", "Vector3.forward"], "opposite ways"),
        (["length", "Vector2.up"], "opposite ways"),
        (["time", "P1M"], "no fixed length"),
        (["time", "00:10:00:00"], "say --fps"),
        (["time", "00:00:00:30", "--fps=30"], "no frame 30"),
        (["time", "00:01:00;00", "--fps=29.97"], "start at frame 2"),
        (["time", "00:01:00;02", "--fps=25"], "29.97 or 59.94"),
        (["time", "-1 days 02:00:00"], "its own sign"),
        (["time", "1.25:00:00"], "not a clock"),
        (["verlet", "0", "0", "1", "0"], "--prior-dt"),
    ],
)
def test_refusals(words, message):
    assert message in refusal(words)


@given(st.timedeltas(datetime.timedelta(-9999), datetime.timedelta(9999)))
def test_pythons_own_durations(span):
    assert float(everywhere("time {} -f total --full", str(span))) == span.total_seconds()


@given(st.integers(-400, 800), st.integers(0, 100), st.integers(0, 100))
def test_hsl_agrees_with_colorsys(hue, saturation, lightness):
    printed = answer(["rgb", f"hsl({hue}, {saturation}%, {lightness}%)", "-f", "float"])
    expected = colorsys.hls_to_rgb(hue / 360 % 1, lightness / 100, saturation / 100)
    assert list(map(float, printed.split(","))) == pytest.approx(expected, abs=1e-14)


@pytest.mark.parametrize(
    ("name", "note"),
    [
        ("Vector3.Lerp", "lerp --clamp"),
        ("Mathf.InverseLerp", "inverse-lerp --clamp"),
        ("angle_difference", "swapped"),
        ("snapped", "--mode nearest"),
        ("GetUpDirection", "--axis up"),
    ],
)
def test_a_search_says_how_the_engines_function_differs(name, note):
    assert note in answer(["list", name]).splitlines()[0]


def test_so_does_a_suggestion():
    assert "angle-diff SRC DEST" in run("angle_difference 1 2").err
