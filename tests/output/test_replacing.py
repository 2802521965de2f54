"""`--replace` changes only what it was asked to. Every helper runs both lanes."""

import json
import math

import pytest
from hypothesis import given
from hypothesis import strategies as st
from running import answer, in_both_lanes, refusal

SPELLINGS = [
    *["1.50", "007", "+2", "1e3", " 4 ", '"5"', "1/300", "1.5f", "0x1F", "pi", "12.50%", "-0"],
    *["0.30000000000000004", '"1,234.5"', "90deg", "1.57rad", "1:30", "09:05:00.50", "", "NA"],
    *["2026-03-01", "2026-03-01T10:00:00.123456789+01:00"],
]


def replaced(call, heading, cell):
    """Return the new cell, which must be the same in a table and in a JSON string."""
    new = answer(f"{call} --replace", f"{heading}\tk\n{cell}\t1.5\n")
    in_table = new.splitlines()[1].split("\t")[0]
    in_json = json.loads(answer(f"{call} --replace", json.dumps({heading: cell}) + "\n"))[heading]
    assert in_json == in_table
    return in_table


@given(st.lists(st.tuples(st.sampled_from(SPELLINGS), st.booleans()), min_size=1, max_size=9))
def test_only_changed_cells_are_rewritten(rows):
    lines = ["x,boss", "0.5,0", *[f"{'8' if boss else cell},{boss:d}" for cell, boss in rows]]
    done = in_both_lanes("calc 'x = @boss ? 2*@x : @x' --replace", "\n".join([*lines, ""]))
    assert done.out.splitlines() == ["16,1" if line == "8,1" else line for line in lines]


@pytest.mark.parametrize(
    ("call", "line"),
    [
        ("calc x=@x", '{"x": 1.50, "y": 1e3}'),
        ("calc x=@x", '{"x": "\\u0035"}'),
        ("calc 'x = (@x.x, 4)'", '{"x": [3.0, 4.00]}'),
        ("calc x=@x", '{"x": {"y": 4.0, "x": "3"}}'),
        ("calc x=@x", '{"x": "(3.0, 4)"}'),
        ("calc 'ok = @x > 0'", '{"x": 1, "ok": "TRUE"}'),
        ("text-left @x 9 --as x", '{"x": "caf\\u00e9"}'),
        ("calc 'ok = @x > 0'", "x,ok\n1,TRUE\n0,0"),
        ("text-left @x 9 --as x", 'x\n"-a"\n=b'),
        ("rgb @x -f hex --as x", "x\n#FF8000"),
        ("calc x=@x", "x;y\n1.234,50;1"),
        ("angle-diff 0 @x --as x", "x\npi/2"),
        ("time @x -f total --as x", "x\n1h 30m\nPT2H\n250 ms"),
        ("angle-diff 0 @x_rad --as x_rad", f"x_rad\n{math.e}\n0.70"),
    ],
)
def test_nothing_changes(call, line):
    assert answer(f"{call} --replace", line + "\n") == line


@pytest.mark.parametrize(
    ("call", "heading", "old", "new"),
    [
        ("calc x=@x -p 1", "x", "1.25", "1.3"),
        ("calc x=@x --type int8", "x", "2.0", "2"),
        ("calc 'x = @x + 5%'", "x", "2%", "7%"),
        ("calc 'x = @x * 1.1'", "x", "7 %", "7.7 %"),
        ("calc 'x = @x / 3' -p 1", "x", "10%", "3.3%"),
        ("calc 'x = @x / 3' --type int8", "x", "10%", "3%"),
        ("calc 'x = @x * 2'", "x", "0.5rad", "1rad"),
        ("calc 'x = @x + 90'", "x", "0.25turn", "0.5turn"),
        ("calc 'x = @x * 2' --rad", "x", "45°", "90°"),
        ("calc 'x = @x * 2'", "x", "1:45", "3:30"),
        ("calc 'x = @x + 3600.25'", "x", "08:59:59.500", "09:59:59.750"),
        ("calc 'x = @x - 100' -p 1", "x", "1:30", "-0:10.0"),
        ("calc 'x = time(@x).total * 2'", "x", "250ms", "500ms"),
        ("calc 'x = time(@x).total * 2'", "x", "1h30m", "180m"),
        ("calc 'x_ms = @x_ms * 2'", "x_ms", "250", "500"),
        ("calc 'x_ms = time(@x_ms).total + 0.0001'", "x_ms", "16.6", "16.7"),
        ("calc 'x_ms = time(@x_ms).total / 3' --type int32", "x_ms", "250", "83"),
        ("calc 'x = @x:ms * 2'", "x", "250", "500"),
        ("calc 'x = @x:ms * 1000 + 1'", "x", "250", "251"),
        ("clamp @x:ms 0 0.1 --as x", "x", "250", "100"),
        ("lerp @x:ms 1 0.5 --as x", "x", "250", "625"),
        ("fall 10 0..9 --want @x_ms --as x_ms", "x_ms", "20", "2000"),
        ("angle-diff 90 @x --as x -p 3", "x [rad]", "3.14159", "1.571"),
        ("calc 'x = atan2(1, @x)' -p 3", "x [rad]", "1", "0.785"),
        ("calc 'x = radians(atan2(1, @x))' -p 3", "x [rad]", "1", "0.785"),
        ("calc 'x = atan2(1, @x) * pi/180' -p 3", "x [rad]", "1", "0.785"),
        ("angle-diff 0 @x_deg --as x_deg --rad", "x_deg", "270", "-90"),
    ],
)
def test_a_changed_cell_keeps_its_spelling_and_unit(call, heading, old, new):
    assert replaced(call, heading, old) == new


def test_a_row_of_units_and_a_decimal_comma():
    table = "t;crit\nms;%\n250,5;12,5%\n"
    done = in_both_lanes("calc 't = time(@t).total * 3; crit = @crit / 2' --replace", table)
    assert done.out == "t;crit\nms;%\n751,5;6,25%\n"


def test_a_row_that_is_switched_off_stays_so():
    printed = answer("calc x=@x*2 --replace --commented-rows", "x,y\n1,1\n# 3.5,1\n")
    assert printed == "x,y\n2,1\n# 7,1"


@pytest.mark.parametrize(
    ("call", "table", "cause"),
    [
        ("calc 'x = @x + 60'", "x\n2026-03-01T10:00:00Z\n", "line 2: --replace can't change"),
        ("calc 'x = @x + 60'", '{"x": "2026-03-01"}\n', "line 1: --replace can't change"),
        ("calc 'x = time(@x).total * 2'", "x\nPT1H\n", "can't write a time like"),
        ("calc 'x = @x:ms * 2000'", "x\n250\n", "not clear"),
        ("calc 'x_ms = @x_ms + time(@y).total'", "x_ms,y\n250,1\n", "mixes ms and s"),
        ("calc 'x_rad = @x_rad + 10deg'", "x_rad\n1\n", "not clear"),
        ("ratio @x:ms 0 1 --as x", "x\n250\n", "not clear"),
    ],
)
def test_refused(call, table, cause):
    assert cause in refusal(f"{call} --replace", table)


@pytest.mark.parametrize("call", ["percent @hp 0 @max --as pct", "calc pct=percent(@hp,0,@max)"])
def test_a_percentage_is_not_multiplied_again(call):
    table = "hp,max,pct\n30,120,50%\n1,2,50.0%\n"
    assert answer(f"{call} --replace", table) == "hp,max,pct\n30,120,25%\n1,2,50.0%"
