"""Totals over rows: their passes, checks of them, and goal seek on them."""

import os
import subprocess

import pytest
from running import answer, as_csv, in_both_lanes, refusal, results, run, shell
from scipy.optimize import brentq

from gmcalc.tables.stream import Stream

TABLE = "a,k\n1,x\n2,x\n3,y\n"


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("'k = @k; s = sum(@a)' --by k", "k,s\nx,3\ny,3"),
        ("'n = count(@a)' --by k --where 'n > 1'", "k,n\nx,2"),
        ("'d = mean(abs(@a - mean(@a)))' -p 2", "d\n0.67"),
        ("'s = @a / sum(@a)' --summary max,distinct", "s_max,s_distinct\n0.5,3"),
        ("'a = mean(@a)' --by k --replace", "a,k\n1.5,x\n1.5,x\n3,y"),
        ("'v = mean((@a, 1))'", "v_x,v_y\n2,1"),
        ("'s = prev(s, 0) + @a / max(@a)' --only -p 2", "s\n0.33\n1.00\n2.00"),
        ("'s = @a / nan_to_zero(sum(@a))' --until '@a == 2' --only -p 1", "s\n0.3\n0.7"),
        ("'big = sum(@a > 1); last = last(@k)' -p 2", "big,last\n2,y"),
    ],
)
def test_rows_or_groups(words, expected):
    assert answer(f"calc {words}", TABLE) == expected


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("'s = sum(prev(s, @a))'", "depend on itself"),
        ("'max(sum(@a))' --by k", "a total already"),
        ("'mean(@a)' --summary max", "a total already"),
        ("'sum(sum(@a * n), n=1..2)'", "index"),
        ("'a = @a * (1..2)' --replace", "a list"),
        ("@a --where '@a > (1..2)'", "a list"),
        ("'sum(@a * g)' g=0..9 --want @a", "one number"),
        ("'cumsum(@a * g)' g=0..9 --want 3", "last(…)"),
    ],
)
def test_refusals(words, message):
    assert message in refusal(f"calc {words}", TABLE)


def test_totals_never_replace_their_own_input(folder):
    (folder / "t.csv").write_text(TABLE)
    assert "totals would replace its rows" in refusal("calc 'sum(@a)' -i t.csv -o t.csv")
    answer("calc 'a = @a / max(@a)' --by k --replace -i t.csv -o t.csv")
    assert (folder / "t.csv").read_text() == "a,k\n0.5,x\n1,x\n1,y\n"


def test_a_bad_row_is_in_no_total_and_is_reported_once():
    done = in_both_lanes(
        "calc 'r = 1/@x; s = @w / sum(@w)' --on-error skip --only", "x,w\n0,6\n1,1\n2,3\n"
    )
    assert done.out == "r,s\n1,0.25\n0.5,0.75\n"
    assert done.err.count("line 2") == 1


def test_a_missing_cell_has_one_true_warning():
    assert "passed over" in run("calc 'sum(@a)'", "a,b\n1,2\n,3\n").err
    (line,) = run("calc '@a / sum(@a)'", "a,b\n1,2\n,3\n").err.splitlines()
    assert "the result is empty" in line


def test_a_total_of_no_rows():
    assert answer("calc 'sum(@a)' --format plain", "a\n") == "0"
    assert run("calc 'mean(@a)'", "a\n").status == 1


def test_json_lines_and_utf_16_are_read_twice():
    assert (
        answer("calc 's = @w / sum(@w)'", '{"w":1}\n{"w":3}\n')
        == '{"w":1, "s": 0.25}\n{"w":3, "s": 0.75}'
    )
    assert results("@w / sum(@w)", "w\n1\n3\n".encode("utf-16")) == ["0.25", "0.75"]


def test_rows_that_are_added_between_passes_are_in_neither(folder):
    (folder / "t.csv").write_bytes(b"1\n2\n")
    stream = Stream("t.csv")
    stream.mark()
    first = list(iter(lambda: stream.next_chunk(b"", 100, 100), None))
    with open("t.csv", "ab") as log:
        log.write(b"3\n")
    stream.rewind()
    second = list(iter(lambda: stream.next_chunk(b"", 100, 100), None))
    stream.close()
    assert b"".join(first) == b"".join(second) == b"1\n2\n"


def test_a_large_pipe_is_spooled_and_leaves_no_file(folder):
    os.mkdir("spool")
    rows = as_csv(w=[1, 3] * 50_000).encode()
    done = subprocess.run(
        ["gmcalc", "calc", "@w / mean(@w)", "--format", "plain"],
        input=rows,
        capture_output=True,
        env=os.environ | {"TMPDIR": str(folder / "spool")},
        check=True,
    )
    assert done.stdout == b"0.5\n1.5\n" * 50_000
    assert os.listdir("spool") == []


def test_a_spool_that_does_not_fit_is_an_error(folder):
    done = shell(
        "trap '' XFSZ; ulimit -f 100; (echo w; seq 200000 || true) | gmcalc calc '@w / sum(@w)'"
    )
    assert (done.status, done.out) == (2, "")
    assert "temporary file" in done.err


@pytest.mark.parametrize(
    ("expression", "table", "message"),
    [
        ("assert @a < 3", TABLE, "line 4: assert @a < 3 fails: @a is 3"),
        ('assert @a < 2 or @k == "y"', TABLE, "@a is 2 and @k is 'x'"),
        ("assert @a * (1..3) < 6", TABLE, "line 3: item 3: assert"),
        ("m = mean(@a); assert @a < 1.4 * m", TABLE, "1.4 * m is 2.8"),
        ("y = @a; assert sum(@a) == 5", TABLE, "sum(@a) is 6"),
        ("y = @a; assert count(@a) > 0", "a\n", "count(@a) is 0"),
        ("assert @a > 0", "a,k\n1,x\n,x\n", "line 3, column a: assert @a > 0 can't be checked"),
        ("assert @a != 0", "a,k\n1,x\n,x\n", "blank cell"),
        ("assert @a * (1..2) > 0", "a,k\n1,x\n,x\n", "can't be checked"),
        ("assert normalize((@a - 1, 0)).x > 0", TABLE, "can't be checked"),
    ],
)
def test_a_failed_check_names_the_row_and_leaves_the_file(expression, table, message, folder):
    (folder / "old.csv").write_text("old")
    done = in_both_lanes(["calc", expression, "-o", "old.csv"], table)
    assert (done.status, (folder / "old.csv").read_text()) == (1, "old")
    assert message in done.err


def test_checks_that_hold():
    assert answer("calc 'assert @a:diff > 0; assert sum(@a) == 6'", TABLE) == ""
    assert answer("calc 'assert @a < 3' --where '@k == \"x\"'", TABLE) == ""
    assert results("y = @a * 2; assert y > 1", TABLE) == ["2", "4", "6"]


def test_a_check_names_its_group():
    assert "k 'y': assert" in in_both_lanes("calc 'assert count(@a) == 2' --by k", TABLE).err


def test_a_row_that_where_cannot_judge_fails_a_check():
    assert in_both_lanes("calc 'assert @a > 0' --where '@b > 0'", "a,b\n-1,\n").status == 1


def test_a_parameter_is_fitted_to_each_group():
    xs, ys, keys = [1, 2, 3, 4, 5], [2.1, 7.9, 3, 4.4, 9], "aabbb"
    found = results(
        "sum(@x^p - @y)", as_csv(x=xs, y=ys, k=keys), "p=0..5", "--want", "0", "--by", "k"
    )
    for line in found:
        key, power = line.split()
        rows = [(x, y) for x, y, k in zip(xs, ys, keys, strict=True) if k == key]
        expected = brentq(lambda p, rows=rows: sum(x**p - y for x, y in rows), 0, 5, xtol=1e-15)
        assert float(power) == pytest.approx(expected, rel=1e-12)
    assert len(found) == 2


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("'last(cumsum(@a * g))' g=0..9 --want 12", "2"),
        ("'sum(@a * g)' g=0..9 --want 10 --where '@a > 1'", "2"),
        ("'sum(@a * g)' g=0..9 --want 6 --where '@k == \"x\"' --by k", "x 2"),
        ("'sum(@a:diff * g)' g=0..9 --want 4 --where '@a > 1'", "2"),
        ("'sum(@a * g)' g=1..9 --want 15 --where '@a * g > 4'", "3"),
        ("'g * sum(@a)' g=0..9 --want 12", "2"),
        ("'max(@a * g - mean(@a * g))' g=0..9 --want 2", "2"),
    ],
)
def test_goal_seek_through_rows_and_conditions(words, expected):
    assert run(f"calc {words} --format plain", TABLE).out == expected + "\n"


def test_rounding_noise_inside_a_sum_is_no_answer():
    assert run("calc 'sum((1 - exp(-k*n)) / k, n=1..3)' k=0..1 --want 6.00000001").status == 1
