"""Finding the right column, and what its heading says of it. Every helper runs both lanes."""

import json
import math
from fractions import Fraction
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from running import answer, refusal

CURVE = "Stat,1,2,3\nLife,40,55,80\n"


def plain(call, table):
    return answer(f"{call} --format plain", table)


@pytest.mark.parametrize(
    ("call", "table", "printed"),
    [
        ("calc @{3}", CURVE, "80"),
        ("trunc @{1}", ",1,2\nLife,40,55\n", "40"),
        ("calc @{3}-@{1}", "1,2,3\n40,55,80\n", "40"),
        ("calc @{10}", "Wave 3,,\nStat,5,10\nLife,40,55\n", "55"),
        ("calc @10", "Stat,5,10\nLife,40,55\n", "55"),
        ("calc @3", "3,2,1\n4,5,6\n", "1\n6"),
        ("calc @2", "rat,2\nbat,3\n", "2\n3"),
        ("calc @3 --no-header", CURVE, "2\n55"),
        ("calc @hp+@2", "hp,2\n1,5\n", "6"),
        ("calc @{1}", '{"1": 6}\n', "6"),
        ("calc @1+@hp", '{"1": 6, "hp": 1}\n', "7"),
        ("calc '@{HP}% + @{HP%}'", "HP,HP%\n7,4\n", "3"),
        ("calc '@HP % 4 + @Boss - @HP'", "HP,HP%,Boss,Boss-HP\n7,0,9,0\n", "5"),
        ("trunc @HP%", "HP,HP%\n7,4.5\n", "4"),
        ("calc @pos.x", "pos.x,pos.y\n3,4\n", "3"),
        ("calc @pos.x", '{"pos.x": 3, "pos.y": 4}\n', "3"),
        ("calc @a-10", "a,a-1\n3,4\n", "-7"),
    ],
)
def test_one_meaning(call, table, printed):
    assert plain(call, table) == printed


@pytest.mark.parametrize(
    ("call", "table", "advice"),
    [
        ("calc @3", CURVE, "@{3} for the first, or @{2} for the second"),
        ("trunc @2", CURVE, "--no-header"),
        ("calc @hp+@1", "hp,1\n1,5\n", "@{1} for the first, or @{hp}"),
        ("calc @hp --by 1 --summary sum", "hp,1\n1,5\n", "@{1}"),
        ("calc @10", "5,10\n40,55\n", "@{10}"),
        ("calc @{2}", "name,hp\nrat,2\nbat,5\n", "@2 without braces"),
        ("calc @1", '{"1": 6}\n', "@{1}"),
        ("calc '@Boss-HP' HP=1", "Boss,Boss-HP\n1,2\n", "@{Boss-HP}"),
        ("calc '@Boss-HP * 2'", "Boss-HP\n2\n", "@{Boss-HP}"),
        ("calc '@HP% * 2'", "HP%\n2\n", "@{HP%}"),
        ("calc '@Max HP * 2'", "Max HP\n2\n", "@{Max HP}"),
        ("calc @dmg/2", "dmg/2\n2\n", "@{dmg/2}"),
        ("calc @pos.x", "pos.x\n2\n", "@{pos.x}"),
        ("calc @HP --where '@hp% + 3 > 0'", "HP,HP%\n1,2\n", "@{HP%}"),
        ("calc '@HP% + 3'", '{"HP": 1, "HP%": 2}\n', "@{HP%}"),
        ("fall 10 @t:ms", "t,t:ms\n1,2\n", "@{t:ms}"),
        ("calc @v", '{"v (m/s)": 1, "v (km/h)": 2}\n', "@{v (m/s)} or @{v (km/h)}"),
        ("length @p", '{"p_x": 1, "p_y": 2, "z": 2}\n', "leaves out the column z"),
        ("fall 10 @t_ms", "t_ms\nus\n1\n", "us and ms"),
        ("fall 10 @t", '{"t [ms]": 1}\n{"t [s]": 1}\n', "line 2"),
        ("fall 10 @wait_frames", "wait_frames\n6\n", "--fps"),
    ],
)
def test_two_meanings(call, table, advice):
    assert advice in refusal(call, table)


@pytest.mark.parametrize(
    ("heading", "cell"),
    [
        *[("time_ms", "2000"), ("MsBetweenPresents", "2e3"), ("t [µs]", "2000000")],
        *[("stampNs", "2000000000"), ("t (s)", "2"), ("second_hit_ms", "2000"), ("t_min", "2")],
        *[("t [min]", "1/30"), ("time_ms", "2s"), ("time_ms", "0:02"), ("items", "2")],
    ],
)
def test_a_time_takes_its_headings_unit(heading, cell):
    column = f"@{{{heading}}}"
    for table in f"{heading}\n{cell}\n", json.dumps({heading: cell}) + "\n":
        assert plain(f"fall 10 '{column}'", table) == "20"
        assert plain(f"time '{column}' -f total", table) == "2"
        assert plain(f"calc 'fall(10, {column})'", table) == "20"
        assert plain(f"calc 'fall(10, t)' 't={column}'", table) == "20"


@pytest.mark.parametrize(
    ("call", "table", "printed"),
    [
        ("fall 10 @1", "t_ms\n2000\n", "20"),
        ("fall", "gravity,time [ms]\n10,2000\n", "20"),
        ("fall 10 @t_ms:us", "t_ms\n2000000\n", "20"),
        ("fall 10 @t_frames --fps 50", "t_frames\n100\n", "20"),
        ("time @t_frames --fps 50 -f total", "t_frames\n100\n", "2"),
        ("time 0..9 --want total=@t_ms", "t_ms\n2000\n", "2"),
        ("fall 10 @{frame_ms.gpu}", '{"frame_ms": {"gpu": 2000}}\n', "20"),
        ("calc 'a = fall(10, @t_ms); b = @t_ms / 2'", "t_ms\n2000\n", "20 1000"),
        ("calc 't = @t_ms; a = fall(10, t)'", "t_ms\n2000\n", "2000 20"),
        ("calc 'fall(10, @t_ms / 1000)'", "t_ms\n2000\n", "20"),
        ("calc 'fall(10, prev(@t_ms, 0))'", "t_ms\n2000\n1\n", "0\n20"),
        ("calc @t_ms --where 'fall(10, @t_ms) == 20'", "t_ms\n2000\n2\n", "2000"),
        ("calc 'sin(-@a_rad)'", f"a_rad\n{math.pi / 2}\n", "-1"),
        ("calc 'degrees(@a_rad)'", f"a_rad\n{math.pi / 2}\n", "90"),
        ("calc 'sin(@a_deg)' --rad", "a_deg\n90\n", "1"),
        ("angle-diff 0 @a --rad -p 2", "a (°)\n90\n", "1.57"),
        ("angle-diff 0 @a_rad", "a_rad\n90deg\n", "90"),
        ("direction @rot", f'rot [rad]\n"0,{math.pi / 2},0"\n', "1,0,0"),
        ("direction @rot", f"rot_x (rad),rot_y (rad),rot_z (rad)\n0,{math.pi / 2},0\n", "1,0,0"),
        ("calc 'direction((0, @yaw_rad, 0))'", f"yaw_rad\n{math.pi / 2}\n", "1,0,0"),
    ],
)
def test_units(call, table, printed):
    assert plain(call, table) == printed


@given(st.lists(st.integers(0, 2 * 10**18), min_size=2, max_size=6), st.sampled_from([3, 6, 9]))
def test_differences_in_a_headings_unit_are_exact(stamps, places):
    start = stamps[0] // 10 ** (9 - places)
    counts = [start, *[start + each % 10**12 for each in stamps[1:]]]
    table = f"t_{'mun'[places // 3 - 1]}s\n" + "".join(f"{count}\n" for count in counts)
    found = plain("time @1:diff -f total --full", table).split()
    steps = [Fraction(b - a, 10**places) for a, b in pairwise(counts)]
    assert list(map(float, found)) == list(map(float, steps))


@pytest.mark.parametrize(
    ("call", "table", "printed"),
    [
        ("quat @qz,@qw,@qy,@qx", "qw,qx,qy,qz\n4,0,3,0\n", "0,0.6,0,0.8"),
        ("quat @w_q @x_q @y_q @z_q", "w_q,x_q,y_q,z_q\n4,0,3,0\n", "0,0.6,0,0.8"),
        ("quat @qx,@qy,@qz,@qw --engine blender", "qw,qx,qy,qz\n4,0,3,0\n", "0.8,0,0.6,0"),
        ("quat @1,@2,@3,@4", "qw,qx,qy,qz\n4,0,3,0\n", "0.8,0,0.6,0"),
        ("calc 'quat((@w, @x, @y, @z))'", "w,x,y,z\n4,0,3,0\n", "0,0.6,0,0.8"),
        ("calc 'quat(q)' q=@w,@x,@y,@z", '{"w":4,"x":0,"y":3,"z":0}\n', "0,0.6,0,0.8"),
        ("direction @yaw,@pitch,@roll", "yaw,pitch,roll\n90,0,0\n", "1,0,0"),
        ("direction @yaw,@pitch,0", "yaw,pitch\n90,0\n", "1,0,0"),
        ("direction @pitch,@yaw,@roll --engine blender", "yaw,pitch,roll\n90,0,0\n", "-1,0,0"),
        ("direction @ry,@rz,@rx --engine unreal", "rx,ry,rz\n0,0,90\n", "0,1,0"),
        ("direction @rz,@ry,@rx", "rx,ry,rz\n90,0,0\n", "0,-1,0"),
        ("convert-rotation @r,@p,@y unreal unity -f euler", "r,p,y\n0,0,90\n", "0,90,0"),
        ("rgb @b,@g,@r -f hex", "b,g,r\n0,128,255\n", "#ff8000"),
        ("rgb @b1,@g1,@r1,128 -f hex", "b1,g1,r1\n0,128,255\n", "#ff800080"),
        ("rgb @alpha,@red,@green,@blue -f hex", "alpha,red,green,blue\n16,255,0,0\n", "#ff000010"),
        ("calc 'rgb((@b, @g, @r)).rgb'", "b,g,r\n0,128,255\n", "255,128,0"),
        ("calc 'rgb(c).rgb' c=@b,@g,@r", "b,g,r\n0,128,255\n", "255,128,0"),
    ],
)
def test_parts_go_by_name(call, table, printed):
    assert plain(call, table) == printed


def test_json_numbers_that_are_equal_are_one_group():
    keys = ["1", "1.0", "1e0", "10", "1e1", "0", "-0.0", "9007199254740993", "9007199254740992"]
    table = "".join(f'{{"k": {key}, "x": 1}}\n' for key in keys)
    printed = plain("calc @x --by k --summary sum", table)
    assert printed == "1 3\n10 2\n0 2\n9007199254740993 1\n9007199254740992 1"


def test_a_curve_table_may_write_its_headings_with_decimals():
    table = "S,1.000000,2.000000,3.000000\nL,40,55,80\nM,1,2,3\n"
    assert "@{3}" in refusal("calc @3 --summary sum", table)
    assert answer("calc @{3} --summary sum --format plain", table) == "83"


def test_a_heading_with_a_sign_needs_braces_before_its_brackets_too():
    assert "@{HP%}" in refusal("calc '@HP% + @B'", "HP,HP% (max),B\n950,12,7\n")
