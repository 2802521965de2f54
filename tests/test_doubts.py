"""Input with two meanings is refused, and each meaning can be written so that it is not."""

import numpy as np
import pytest
from running import answer, in_both_lanes, refusal, run

import gmcalc

ROTATION = "rx,ry,rz\n0,0,90\n"
PLAYERS = "t,p,x\n0,a,0\n0,b,9\n1,a,1\n1,b,8\n"


@pytest.mark.parametrize(
    ("doubtful", "table", "advice", "silent"),
    [
        ("calc 7%-3", None, "per cent", ["calc '7 % -3'", "calc '7% - 3'"]),
        ("calc '5 / 2pi'", None, "/(2pi)", ["calc '5 / (2pi)'", "calc '5/2*pi'"]),
        ("calc 2^-2pi", None, "^(2pi)", ["calc 2^(-2pi)", "calc 2^-2*pi"]),
        ("calc '1 / 4turn'", None, "4*1turn", ["calc 1/4turn", "calc '1/(4turn)'"]),
        ("angle-diff 0 0..1turn:step=90", None, "90turn", ["angle-diff 0 0..1turn:step=90deg"]),
        ("angle-diff 0 0..90deg:step=1 --rad", None, "1deg", ["angle-diff 0 0..2:step=1 --rad"]),
        ("length 'Vector2i(1.5, 2)'", None, "fractions", ["length 'Vector2i(1, 2)'"]),
        ("quat 'quaternion(1, 0, 0, 0)'", None, "np.quaternion", ["quat 'np.quaternion(1,0,0,0)'"]),
        ("trunc -", "1,234\n950\n", "line 2", []),
        ("length @x,@y:prev", "x,y\n1,1\n", "@{x},@y:prev", ["length @{x},@y:prev"]),
        ("length @p", "p_x,p_y,z\n1,2,2\n", "column z", ["length @p_x,@p_y"]),
        ("length @p", "p_z_m,n,p_x,p_y\n1,a,2,2\n", "p_z_m", ["length @p_x,@p_y,@p_z_m"]),
        ("length @1,@2:diff", "1,1\n", "(@1, @2:diff) in calc", ["calc 'length((@1, @2:diff))'"]),
        ("calc 0xF0^0x02", None, "xor(a, b)", ["calc 0xF0**0x02", "calc xor(0xF0,0x02)"]),
        ("quat 'quat( 1, 0, 0, 0 )'", None, "glm.quat", ["quat 'glm.quat(1, 0, 0, 0)'"]),
        ("quat 'new Euler(0, 1.57, 0)'", None, "three.js", ["quat 'Quaternion.Euler(0, 90, 0)'"]),
        ("trunc @x", "x y\n1 2\n3\n", "write NaN", []),
        ("text-left @n 1", 'x,n\n1,"big\n2,small\n3,36"\n', "quote", []),
        (
            "convert-rotation @rx,@ry,@rz unreal unity",
            ROTATION,
            "roll, pitch",
            ["convert-rotation @ry,@rz,@rx unreal unity", "convert-rotation @1,@2,@3 unreal unity"],
        ),
        ("trunc @x", 'n,x,m\na,1,"6 in\nb,2,7"\n', "quote", []),
        ("calc 16777217 --format csharp", None, "int32", ["calc 16777217 --format gdscript"]),
        ("calc 1e-46 --format c", None, "is 0", ["calc 1e-46 --format c --type double"]),
        ("calc 16777217 --format hlsl", None, "int32", ["calc 16777217 --format c --type float"]),
    ],
)
def test_a_refusal_and_a_silent_way(doubtful, table, advice, silent):
    assert advice in refusal(doubtful, table)
    for call in silent:
        answer(call, table)


@pytest.mark.parametrize(
    ("doubtful", "table", "warning", "silent"),
    [
        ("motion @x:diff,0 @t:diff", PLAYERS, "--by", ["motion @x:diff,0 @t:diff --by p"]),
        ("calc @x:diff --by a,b", "a,b,x\n1,,2\n", "column b", ["calc @x:diff --by a"]),
        ("max 1 2 --format c", None, "sys/param.h", ["max 1 2 --format csharp"]),
    ],
)
def test_one_warning_and_a_silent_way(doubtful, table, warning, silent):
    done = in_both_lanes(doubtful, table)
    assert (done.status, done.err.count("gmcalc: warning")) == (0, 1)
    assert warning in done.err
    assert run(f"{doubtful} --strict", table).status == 2
    for call in silent:
        answer(call, table)


@pytest.mark.parametrize(
    ("call", "table"),
    [
        ("calc max(640,360)+x%2pi x=1", None),
        ("calc x x=0..2pi:step=0.5", None),
        ("trunc -", "950\n(1,234)\n"),
        ("length @p", "p_x,p_y,v_x,v_y,v_z\n1,2,3,4,5\n"),
        ("calc @p", "p_x,p_y,p_z,w\n1,2,3,4\n"),
        ("length @x,@z,@y", "x,y,z\n1,2,2\n"),
        ("trunc @x", 'n,x\n"first\nsecond",1\n'),
        ("trunc @x", 'x,n\n1,"steps:\n2\n3"\n'),
        ("motion @x:diff,0 @t:diff", "t,x\n0,0\n0,1\n1,2\n1,2\n"),
    ],
)
def test_ordinary_input_is_silent(call, table):
    answer(call, table)


@pytest.mark.parametrize(
    ("line", "value"),
    [
        ("A = @G m/s", "40 m/s"),
        ("A = @G hit-points", "40 hit-points"),
        ("A = @G and more", "40 and more"),
        ("A = 640,480", "640 480"),
        ("A = 2min", "120"),
        ("A = 1:30", "90"),
        ("A = @G -1", "40 -1"),
        ("A = @G - 1", "39"),
        ("A = -@G/3 -p 1", "-13.3"),
        ("A = sqrt(@G + 9) * 2", "14"),
        ("A = @T * 2", "hi * 2"),
        ('A = "@G * 2"', "40 * 2"),
        ("A = @G apples", "40 apples"),
    ],
)
def test_a_worksheets_line(line, value):
    assert answer("bake -", f'G = 40\nT = "hi"\n{line}\n').splitlines()[-1] == f"A := {value}"


@pytest.mark.parametrize(
    ("line", "fix"),
    [
        ("A = 2m", "2min or 2"),
        ("A = -0.5 M", "-0.5min or -0.5"),
        ("A = 16:9", "16/9 or 16m9s"),
        ("A = 16:10", "16/10"),
        ("A = 2,000,000", "2000000 or 2,0,0"),
        ("A = -1,050,000.5", "-1050000.5"),
        ("A = 12 000", "12000"),
        ("A = 6frames", "bake --fps"),
        ("A = 00:00:01:15", "bake --fps"),
        ("A = @G * 1.8x", "needs quotes"),
        ("A = @G > LIMT", "needs quotes"),
        ("A = @G % N", "needs quotes"),
        ("A = @OK and FINE", "needs quotes"),
    ],
)
def test_a_worksheets_line_with_two_meanings(line, fix):
    message = refusal("bake -", f"G = 40\nOK = true\n{line}\n")
    assert "line 3" in message
    assert fix in message


def test_the_frame_rate_of_bake_gives_only_the_length_of_a_frame():
    sheet = """
        COYOTE = 6frames
        CUE = 00:00:01:25
        A = jump 2 25frames
        B = jump(2, 25frames).velocity
        C = time 25frames -f total
        D = time(25frames).total
        E = time 2 -f frames
        F = jump 2 10frames --fps 20 -f gravity
    """
    values = [line.split()[-1] for line in answer("bake - --fps 50", sheet).splitlines()]
    assert values == ["0.12", "1.5", "16", "8", "8", "0.5", "0.5", "100", "16"]
    assert "--fps must be above 0" in refusal("bake - --fps 0", sheet)


@pytest.mark.parametrize(
    ("call", "table", "message"),
    [
        ("bake -", "D = 01/03/2026", "date"),
        ("bake -", "D = 2026-03", "date"),
        ("calc 180/pi*asin(1)", None, "--rad"),
        ("calc angle_diff(1,2)/tau", None, "--rad"),
        ("calc abs(atan(1))-x x=pi/2", None, "--rad"),
        ("calc clamp(atan(1),-pi,pi)", None, "--rad"),
        ("calc wrap(90deg,0,2pi)", None, "--rad"),
        ("calc max(5,12,000.5)", None, "12,000.5"),
        ("calc 1e308*10 --default 0", None, "not finite"),
        ("calc nan_to_zero(@x)", "x\noops\n", "oops"),
        ("calc @x:diff --by a,c", "a,b,x\n", "no column 'c'"),
    ],
)
def test_refusals(call, table, message):
    assert message in refusal(call, table)


@pytest.mark.parametrize(
    ("call", "table", "printed"),
    [
        ("calc atan(1)/360*2pi*2+1 -p 3", None, "2.571"),
        ("calc atan(1)+x*180/pi x=0", None, "45"),
        ("calc remap(atan(1),0,360,0,2pi) -p 3", None, "0.785"),
        ("calc log(x) x=0..1 --default -9", None, "-9\n0"),
        ("calc 0^x x=-1..0 --default none", None, "none\n1"),
        ("calc nan_to_zero(0/0)+nan_to_zero(x) x=nan", None, "0"),
        ("calc nan_to_zero(@p) --format plain", "p_x,p_y\n1,\n,2\n", "1,0\n0,2"),
        ("calc nan_to_zero(@p:diff*2) --format plain", "p_x,p_y\n1,1\n2,3\n", "0,0\n2,4"),
        ("calc @x:diff --by a,b --format plain", '"a,b",a,b,x\nk,1,1,1\nk,2,2,4\n', "\n3"),
        ("calc @x:diff --by a --by b --format plain", "a,b,x\n1,23,1\n12,3,4\n1,23,9\n", "\n\n8"),
        ("length @p --format plain", "p_x [m],p_y [m]\n3,4\n", "5"),
        ("rotate-toward identity 0,90,0 60 0 -f euler", None, "0,0,0"),
        ("verlet 1 5 -10 0 --from-velocity", None, "1"),
        ("calc 0.1+0.2 --type double --as A --format csharp", None, "0.30000000000000004;"),
    ],
)
def test_answers(call, table, printed):
    found = answer(call, table)
    assert printed in found if "csharp" in call else found == printed


def test_nan_to_zero_cleans_only_its_own_array():
    a, b = np.array([np.nan, 1.0]), np.array([5.0, np.nan])
    assert gmcalc.calc("nan_to_zero(a * 2) + nan_to_zero(b)", a=a, b=b).tolist() == [5, 2]
