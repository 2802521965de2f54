"""Comments, repeated headers and units among a table's rows. Every helper runs both lanes."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from running import answer, in_both_lanes, refusal, run

from gmcalc.types.headings import is_unit


@pytest.mark.parametrize(
    "comment",
    [
        "# lap 2",
        "#",
        "  # lap",
        "# a, b, c, 4",
        '"# lap, two",',
        "# note,",
        "#7",
        "#Weapons,",
        "[HasHeaderRowAtEnd],1,[platform],Linux",
    ],
)
def test_a_comment_passes_through(comment):
    table = f"x,y\n3,4\n{comment}\n6,8\n"
    assert answer("length @x,@y", table) == f"x,y,length\n3,4,5\n{comment}\n6,8,10"
    assert answer("calc @x:diff --only", table) == 'calc\n""\n3'


@pytest.mark.parametrize(
    ("call", "table", "printed"),
    [
        ("rgb @c -f hex --only", "c\n#ff8000\n# warm\n#f00\n", "rgb_hex\n#ff8000\n#ff0000"),
        ("trunc @x", "id,x\n#1,5.5\n# 2,6.5\n", "id,x,trunc\n#1,5.5,5\n# 2,6.5,6"),
        ("text-left @n 2 --only", "n\n# a\nn\n", "text_left\nn"),
        ("nan-to-zero @y --only", "x,y\n# lap\n1,\n", "nan_to_zero\n0"),
        ("calc @x --only", "n;x\n# at;1.5;km\na;1,5\n", "calc\n1,5"),
        ("trunc @x --format tsv", "x,y\n# a,b\n1,2\n", "x\ty\ttrunc\n# a,b\n1\t2\t1"),
        ("calc y=@x --replace", "x,y\n# a\n1,2\n", "x,y\n# a\n1,1"),
        ("calc @x --where '@x > 1'", "x\n1\n# a\n2\n", "x,calc\n# a\n2,2"),
        ("trunc @{2020} --only", "2020,2021\n2020,2021\n", "trunc\n2020"),
        ("trunc @x --only", "x [m],n\n1.5,a\n", "trunc\n1"),
    ],
)
def test_whole_outputs(call, table, printed):
    assert answer(call, table) == printed


@pytest.mark.parametrize(
    ("call", "row", "read"),
    [
        ("calc @y", "# old barge,90", "90"),
        ("calc @y", "#old,90", "90"),
        ("calc @y", '"# old, barge",90', "90"),
        ("calc @x+@y", "#3,4", "7"),
        ("calc @x+@y", "# -3.5,4", "0.5"),
        ("text-right @x 3", "#general,4", "ral"),
    ],
)
def test_a_row_that_is_switched_off(call, row, read):
    table = f"x,y\n1,2\n{row}\n# lap 2\n{row}\n"
    done = in_both_lanes(f"{call} --format plain", table)
    assert (done.status, len(done.out.split())) == (0, 1)
    assert "line 3: this row starts with #" in done.err
    assert "--commented-rows (2 rows)" in done.err
    assert answer(f"{call} --format plain --commented-rows", table).split()[1:] == [read, read]


@pytest.mark.parametrize("first", ["#1", "#ff8000", "#F80", "#N/A", "#DIV/0!", "#NAME?", '"#12"'])
def test_a_first_cell_with_its_own_hash_is_data(first):
    assert answer("calc @y --summary sum", f"x,y\na,1\n{first},2\n") == "calc_sum\n3"


def test_an_error_cell_is_not_passed_over_where_it_is_read():
    done = run("calc @x", "x,y\n1,1\n#N/A,2\n")
    assert done.out == "x,y,calc\n1,1,1\n#N/A,2,\n"
    assert "line 3, column x: a value is missing" in done.err


def test_a_late_row_shows_that_not_every_row_starts_with_a_hash():
    table = "channel,n\n" + "#general-discussion-and-other-things,1\n" * 2000
    assert run("calc @n --summary sum", table).out == "calc_sum\n2000\n"
    for chunk_rows in None, 500:
        done = run("calc @n --summary sum --on-error keep", table + "lobby,1\n", chunk_rows)
        assert (done.status, done.out) == (2, "")
        assert "line 2002" in done.err
        assert "--commented-rows" in done.err


def test_a_row_with_an_id_is_still_missing_or_bad():
    done = in_both_lanes("length @x,@y --on-error keep", "id,x,y\n#1,,\n#2,3,oops\n")
    assert done.out == "id,x,y,length\n#1,,,\n#2,3,oops,\n"
    assert "line 2, column x: a value is missing" in done.err
    assert "line 3, column y: expected" in done.err


def test_a_comment_does_not_hide_the_rows_that_its_quote_swallows():
    assert "line 2" in refusal("length @x,@y", 'x,y\n# a,"b\n3,4\n# c"\n')


@pytest.mark.parametrize("again", ["n,x", '"n", "x",', "\ufeffn,x"])
@pytest.mark.parametrize(("call", "results"), [("trunc @x", "1 2"), ("text-left @n 1", "a b")])
def test_a_repeated_header(again, call, results):
    done = in_both_lanes(f"{call} --format plain", f"n,x\na,1\n{again}\nb,2\n")
    assert done.out.split() == results.split()
    assert "line 3: this line repeats the header" in done.err


@pytest.mark.parametrize("units", ["s,m,m", "when,[m/s²],(km/h)", ",deg,-", ",%,"])
def test_units_under_each_header(units):
    done = in_both_lanes("length @x,@y", f"t,x,y\n# a\n{units}\n0,3,4\nt,x,y\n{units}\n")
    assert done.out == f"t,x,y,length\n# a\n{units}\n0,3,4,5\nt,x,y\n{units}\n"
    assert "line 3: this line holds units" in done.err


@pytest.mark.parametrize("rows", ["m,oops\n", "m,4\n", "3,4\nm,m\n"])
def test_other_rows_with_units_are_bad(rows):
    assert "expected a number" in refusal("length @x,@y", "x,y\n" + rows)


def test_units_are_rewritten_with_the_separator():
    done = in_both_lanes("trunc @x --format csv", "x;y\nm;a,b\n1;2\n")
    assert done.out == 'x,y,trunc\nm,"a,b"\n1,2,1\n'


def test_strict_refuses_what_warns():
    assert "line 3" in refusal("trunc @x --strict", "x\n1\nx\n")
    assert answer("trunc @x --strict --only", "x\n1\n# a\n") == "trunc\n1"


def test_which_words_are_units():
    assert all(map(is_unit, ["m", "[MS]", "(m/s^2)", "1/s", "°", "μs", "kg·m⁻²"]))
    assert not any(map(is_unit, ["", "[]", "1", "orc", "m/orc", "5m", "-"]))


def test_keys_are_compared_in_one_unicode_form():
    table = "k,x\ncafe\u0301,1\ncaf\u00e9,4\n"
    assert answer("calc @x --by k --summary sum", table) == "k,calc_sum\ncaf\u00e9,5"
    table = "k,x\né,1\nè,4\né,1\n".encode("cp1252")
    assert answer("calc @x --by k --summary sum", table) == "k,calc_sum\né,2\nè,4"


CALLS = [
    "length @x,@y --only",
    "calc @x:diff --by n --only",
    "calc 'cumsum(@y)' --json",
    "random 0 @x --seed 1 --float --only",
    "calc @x --by n --summary count,mean",
    "calc @y --where '@x > 50' --only",
]


@given(st.integers(0, 2**32))
def test_such_lines_change_no_result(seed):
    draw = random.Random(seed)
    separator, call = draw.choice(",;\t "), draw.choice(CALLS)
    header, units = separator.join("nxy"), separator.join(["-", "m", "px"])
    rows = [
        separator.join([draw.choice(["a", "#1"]), *map(str, draw.sample(range(1, 99), 2))])
        for _ in range(draw.randrange(1, 30))
    ]
    mixed = list(rows)
    for line in draw.choices(["# lap 2", "#", "# a, b; c", header, f"{header}\n{units}"], k=6):
        mixed.insert(draw.randrange(1, len(mixed) + 1), line)
    clean = in_both_lanes(call, "\n".join([header, *rows, ""]))
    done = in_both_lanes(call, "\n".join([header, units, *mixed, ""]))
    assert (done.status, done.out) == (0, clean.out)
