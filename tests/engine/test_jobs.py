"""Lists, --replace, filters, recurrences and summaries, at their edges."""

import json
import math
import random
from unittest import mock

import numpy as np
import pytest
from running import answer, in_both_lanes, refusal, rows_calculated_singly, run

from gmcalc.core import limits
from gmcalc.values import held as percentiles


def test_lists_go_where_ranges_do():
    assert answer("calc a*b a=2,5:each b=1..2 --format csv").split() == [
        *["a,b,calc", "2,1,2", "2,2,4", "5,1,5", "5,2,10"]
    ]
    assert answer("length (3,4),(5,12):each") == "5\n13"
    assert answer("distance 0,0 3,4 --metric manhattan,chebyshev:each") == "7\n4"
    assert "bracket" in refusal("length 3,4,5,12:each")


def test_replace_changes_only_its_cells():
    table = '\ufeffid;hp;pos_x;pos_y\r\n"007";1,5;1;2\r\n\r\n 8 ;NA;3;4\r\n'
    done = in_both_lanes(["calc", "hp = @hp*2; pos = @pos.yx", "--replace"], table)
    assert done.out == '\ufeffid;hp;pos_x;pos_y\r\n"007";3;2;1\r\n\r\n 8 ;NA;4;3\r\n'


def test_replace_needs_a_column_for_each_number():
    assert "no column" in refusal("calc mp=@hp --replace", "hp\n1\n")
    assert answer("calc v=@v*2 --replace", 'v\n"(1, 2)"\n') == 'v\n"(2, 4)"'


def test_a_row_that_is_left_out_is_not_bad():
    table = "x,mass\n1,0\n2,5\n"
    assert answer("acceleration @mass 10 --where '@mass > 0' --only", table) == "acceleration\n2"
    assert "oops" in refusal("calc @x --where '@mass > 0'", "x,mass\n1,oops\n")


def test_history_sees_the_rows_that_are_left_out():
    words = ["calc", "step = @x:diff; total = cumsum(@x)", "--where", "@x > 4", "--only"]
    assert answer(words, "x\n1\n3\n7\n") == "step,total\n4,11"


def test_until_reads_no_further():
    assert answer("calc @x --until '@x == 2' --only", "x\n1\n2\noops\n") == "calc\n1\n2"


def test_only_what_feeds_back_goes_row_by_row():
    table = "x\n" + "1\n" * 50
    with rows_calculated_singly() as rows:
        done = run(["calc", "cumsum(@x) + prev(@x * 2, 0)", "--summary", "last"], table, 1000)
    assert (done.out, rows) == ("calc_last\n52\n", [])


def test_a_line_of_another_size_does_not_spoil_what_is_remembered():
    done = in_both_lanes("calc 's = prev(s, (0,0)) + v' v=- --on-error keep", "1,2\n1,2,3\n1,2\n")
    assert done.out == "1,2\n\n2,4\n"


def test_sums_are_compensated():
    draw = random.Random(1)
    values = [draw.choice([1e15, -1e15, 0.1, 0.7]) for _ in range(300)]
    table = "x\n" + "".join(f"{value!r}\n" for value in values)
    words = ["calc", "x = @x; total = cumsum(x)", "--summary", "x:sum,total:last", "--full"]
    for chunk_rows in None, 7, 1000:
        found = run([*words, "--format", "plain"], table, chunk_rows).out.split()
        assert list(map(float, found)) == [pytest.approx(math.fsum(values), rel=3e-16)] * 2


@pytest.mark.parametrize("seed", range(5))
def test_percentiles_over_many_runs_are_numpys(seed, monkeypatch):
    monkeypatch.setattr(percentiles, "RUN_LENGTH", 8)
    draw, held, values = random.Random(seed), percentiles.HeldValues(), []
    for _ in range(30):
        values += (more := [float(draw.randrange(40)) for _ in range(draw.randrange(1, 7))])
        held.add(more)
    for rank in 0, 0.1, 33, 50, 99.9, 100:
        assert held.percentile(rank) == np.percentile(values, rank)


def test_percentiles_have_a_limit():
    with mock.patch.object(limits, "MOST_HELD_VALUES", 2):
        assert "percentiles hold" in refusal("calc x x=1..3 --summary p50")


def test_a_summary_in_other_formats():
    table = "team;hp\nred;1,5\nblue;4\nred;2\n"
    words = "calc hp=@hp --by team --summary sum,p99.9"
    assert answer(words, table) == "team;hp_sum;hp_p99_9\nred;3,5;1,9995\nblue;4;4"
    assert json.loads(answer(f"{words} --json", table))[1] == {
        "team": "blue",
        "hp_sum": 4,
        "hp_p99_9": 4,
    }
    assert answer("calc a*b a=1,2:each b=1..3 --by a --summary sum") == "1 6\n2 12"


@pytest.mark.parametrize("call", ["angle 0,0 @x,1", "rgb @x -f hex", "quat 0,@x,0"])
def test_what_has_no_mean(call):
    assert "only count, distinct, first and last" in refusal(f"{call} --summary mean", "x\n1\n")


def test_a_worksheet_has_the_same_language(folder):
    (folder / "w.gm").write_text("LEVELS = 3\nMASK = (1 << LEVELS) - 1\nBIG = MASK > 5 ? 10 : 1\n")
    assert answer("bake w.gm") == "LEVELS := 3\nMASK := 7\nBIG := 10"


def test_a_total_is_whole_for_as_long_as_its_values_are():
    assert answer("calc cumsum(@x)/2 --int --only", "x\n1\n2\n2.0\n2\n").split()[1:] == [
        *["0", "1", "2.5", "3.5"]
    ]


@pytest.mark.parametrize(
    "text", ["atan2(@x, 1)", "@x ? angle((0,0), (1,@x)) : 0", "prev(atan2(@x, 1), 0)"]
)
def test_a_direction_stays_one(text):
    assert "direction" in refusal(["calc", text, "--summary", "mean"], "x\n1\n")


@pytest.mark.parametrize("call", ["calc a=atan(y) y=1..2 --as angle", "angle 0,0 1,1..2"])
def test_a_filter_has_the_pi_guard(call):
    assert "--rad" in refusal(f"{call} --where 'angle > pi/4'")
    assert answer(f"{call} --where 'angle > pi/4' --rad -p 3") == "1.107"


def test_until_does_not_fail_on_a_row_that_is_left_out():
    words = "calc 60/@hp --where '@hp > 0' --until 'value < 3' --only"
    assert answer(words, "hp\n5\n0\n30\n10\n") == "calc\n12\n2"


def test_one_empty_result_does_not_hide_the_others():
    done = run("calc 'a = 1; way = normalize((0,0))' --format csv")
    assert (done.status, done.out) == (1, "a,way_x,way_y\n1,,\n")


def test_default_fills_a_statistic_of_nothing():
    assert answer("calc i i=1..3 --where 0 --summary count,mean --default 7") == "0 7"


def test_names_never_collide():
    assert "two columns" in refusal("calc 'v=(i,2); v_x=3' i=1..2 --summary sum")
    assert "rename" in refusal("calc row=@x --json", "x\n1\n")


def test_replace_knows_columns_that_it_does_not_read():
    table = 'Max HP,size,v\n5,640 360,"(1, 2)"\n'
    assert "vectors" in refusal("calc v=@1 --replace", table)
    assert answer("calc @1*2 --as 'Max HP' --replace", table) == table.replace("5,", "10,").strip()


def test_replace_in_place_drops_no_rows(folder):
    (folder / "t.csv").write_text("x\n1\n2\n")
    assert "choice" in refusal("calc x=@x*2 --replace --where @x==2 -i t.csv -o t.csv")
    assert (folder / "t.csv").read_text() == "x\n1\n2\n"


def test_what_looks_binary_is_a_colour_outside_an_expression():
    assert run("bake -", "A = 0b1010\nB = calc 0b1010\n").out == "A := 0b1010\nB := 10\n"


def test_a_step_that_is_lost_to_a_row_that_was_left_out_warns():
    table = "event,x\nmove,1\nhit,\nmove,4\nmove,5\n"
    done = in_both_lanes("calc @x:diff --where '@event == \"move\"' --summary sum", table)
    assert "line 4: the row before has no value" in done.err
    assert "(1 row)" in done.err
