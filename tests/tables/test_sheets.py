"""Cells as spreadsheets have them, `--fill`, whole vectors, results as keys, and crossed tables."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from running import answer, as_csv, in_both_lanes, refusal, results, run

from gmcalc.core import limits


@pytest.mark.parametrize(
    "cell", ["#DIV/0!", "#N/A", "#NAME?", "#WERT!", "#¡DIV/0!", "Err:502", "-", " - "]
)
def test_error_cells_are_missing(cell, table_of):
    done = in_both_lanes("calc 'mean(@x)' --format plain", table_of(x=[1, cell, 3], name="abc"))
    assert done.out == "2\n"
    assert "--fill" in done.err


@pytest.mark.parametrize(
    "labels",
    [
        "string,int,float",
        "String,Int32,ItemKind",
        "FName,int?,List<int>",
        "str,int,float\n-,ms,m",
        "-,ms,m\nstr,int,float",
    ],
)
def test_a_row_of_types_is_not_data(labels):
    done = in_both_lanes(
        "calc 'n = count(@name); s = sum(@x)'", f"name,x,y\n{labels}\na,1,1\nb,2,1\n"
    )
    assert done.out == "n,s\n2,3\n"
    assert "names of types" in done.err


def test_a_row_of_types_is_found_from_text_and_from_dice():
    table = "name,damage,hp\nstring,string,int\nimp,d4,3\n"
    assert in_both_lanes("calc @name --format plain", table).out == "imp\n"
    assert in_both_lanes("dice @damage --format plain", table).out == "2.5\n"


def test_rows_of_words_that_name_types_are_data():
    assert results("@from", "from,to\nint,float\nbool,int\n") == ["int", "bool"]


@pytest.mark.parametrize(
    ("words", "table", "expected"),
    [
        ("calc @a+@b --fill 1 --fill b=10", "a,b,c\n,,x\nNA,2,y\n", "11\n3"),
        ("length @v --fill 0", "v_x,v_y\n3,\n", "3"),
        ("length @v --fill v=2", 'v,n\n"(0,1,0)",1\n-,1\n', "1\n3.46410161513775"),
        ("calc @x*2 --fill x=0.5", "x;y\n1,5;2\n;3\n", "3\n1"),
        ("calc @name --fill 0", "name,x\nimp,1\n,2\n", "imp\n"),
        ("calc @name --fill name=none", "name,x\nimp,1\n,2\n", "imp\nnone"),
        ("calc 'sum(@x)' --by k --fill k=b", "k,x\na,1\n,2\nb,4\n", "a 1\nb 6"),
        (
            "calc '@x/sum(@x)' --fill x=down",
            "x,n\n1,a\n# lap 2\n,b\n\n#N/A,c\n5,d\n",
            "0.125\n0.125\n0.125\n0.625",
        ),
        ("trunc - --fill 4", "1\nNA\n", "1\n4"),
    ],
)
def test_fill(words, table, expected):
    assert answer(f"{words} --format plain", table) == expected


@given(st.lists(st.none() | st.integers(1, 9), min_size=1, max_size=30))
def test_down_goes_on_from_one_chunk_to_the_next(cells):
    cells, expected = [5, *cells], []
    for cell in cells:
        expected.append(cell or expected[-1])
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(limits, "ROW_LANE_ROWS", 2)
        found = results("@x - min(@x)", as_csv(x=cells, n=range(len(cells))), "--fill", "x=down")
    assert list(map(int, found)) == [each - min(expected) for each in expected]


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("", "k,x,y\na,5,5\n,2,2\nb,3,3\n,1,1"),
        ("--sort x", "k,x,y\nb,1,1\na,2,2\nb,3,3\na,5,5"),
        ("--where '@x != 3'", "k,x,y\na,5,5\na,2,2\nb,1,1"),
    ],
)
def test_a_blank_that_moves_is_written_out(words, expected):
    assert answer(f"calc y=@x --fill k=down {words}", "k,x\na,5\n,2\nb,3\n,1\n") == expected


@pytest.mark.parametrize(
    ("fill", "message"),
    [
        ("q=0", "no column 'q'"),
        ("down", "NAME=down"),
        ("x=", "expected VALUE"),
        ("lots", "--fill: expected a number"),
    ],
)
def test_a_bad_fill(fill, message):
    assert message in refusal(f"calc @x --fill {fill}", "x,y\n1,1\n,2\n")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Vector3(1f, 2.50f, 3f)", "Vector3(2f, 2.50f, 1.5f)"),
        ("(Y=1.000000,X=2.000000,Z=0.000000)", "(Y=1.000000,X=4,Z=0.000000)"),
        ("[-1e2,2,4]", "[-200,2,2]"),
        ("1 2 3", "2 2 1.5"),
        ("{x: 1, y: 2, z: 8}", "{x: 2, y: 2, z: 4}"),
    ],
)
def test_a_vector_keeps_its_spelling(old, new):
    assert answer("calc 'v = @v * (2, 1, 0.5)' --replace", as_csv(v=[old] * 3)) + "\n" == as_csv(
        v=[new] * 3
    )


def test_a_vector_keeps_the_tables_decimal_mark_and_fills_a_blank():
    assert (
        answer("calc 'v = (@n, 0.5)' --replace", "v;n\n(1,5 2);1\n;2,5\n")
        == 'v;n\n(1 0,5);1\n"(2,5; 0,5)";2,5'
    )


@pytest.mark.parametrize("old", ["Vector2i(1, 2)", "(1/2, 1)", "Vector2.one", "(1, 2, 3)"])
def test_a_spelling_that_cannot_hold_the_vector_is_refused(old):
    assert "can't write" in refusal(
        "calc 'v = (@n, 0.5)' --replace", as_csv(v=["(0, 0)", old], n=[1, 1])
    )


@given(st.lists(st.tuples(st.sampled_from("ab"), st.integers(0, 39)), min_size=1))
def test_groups_of_a_column_and_a_result(rows):
    expected = {}
    for key, x in rows:
        expected.setdefault((key, x // 10), []).append(x)
    table = as_csv(key=[key for key, _ in rows], x=[x for _, x in rows])
    found = results("band = floor(@x / 10); top = band + 1; s = sum(@x)", table, "--by", "key,band")
    assert found == [f"{key} {band} {band + 1} {sum(xs)}" for (key, band), xs in expected.items()]


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("calc 'odd = @x % 2 == 1; c = cumsum(@x)' --by odd -f c", "1\n2\n4"),
        ("parity @x --by parity --summary count", "odd 2\neven 1"),
        ("calc 'tenth = @x == 1 ? 0.3 : 0.1 * 3; n = count(@x)' --by tenth", "0.3 3"),
        ("calc 'k = @x > 0' --by k --summary count", "a 2\nb 1"),
        ("calc 'k = cumsum(@x)' --by k", "1\n3\n3"),
    ],
)
def test_results_as_keys(words, expected):
    assert answer(f"{words} --format plain", "k,x\na,1\na,2\nb,3\n") == expected


def test_a_key_with_two_meanings_is_refused():
    assert "a result and a column" in refusal(
        "calc 'x = floor(@x / 2); n = count(@x)' --by x", "x\n1\n"
    )


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        (
            "calc 'c = cumsum(@x * k)' k=1,10:each",
            "x,k,c\r\n1,1,1\r\n1,10,10\r\n# lap\r\n2,1,3\r\n2,10,30",
        ),
        ("calc 's = sum(@x * k + j)' k=1..2 j=0,5:each", "k,j,s\n1,0,3\n1,5,13\n2,0,6\n2,5,16"),
        ("calc 's = @x * k' k=1..2 --by k --summary max", "k,s_max\n1,2\n2,4"),
        ("calc 'sum(@x * g) / hp' hp=1,2:each g=0..9 --want 3", "hp,g\n1,1\n2,2"),
        ("distance '(0,0),(1,4):each' @x,0 --only -p 0", "distance\n1\n4\n2\n4"),
    ],
)
def test_a_table_crossed_with_ranges(words, expected):
    assert answer(words, "x\r\n1\r\n# lap\r\n2") == expected


def test_a_crossed_row_is_reported_by_its_own_line():
    assert "line 4" in refusal("calc @x*k k=1..3", 'x,n\n1,"a\nb"\nmany,c\n')


def test_a_crossed_table_never_replaces_its_input(folder):
    (folder / "t.csv").write_text("x\n1\n")
    assert "repeat" in run("calc @x*k k=1..3 -i t.csv -o t.csv").err
    assert "repeat" in run("calc x=@x*k k=1..3 -i t.csv --replace").err


@pytest.mark.parametrize("gap", ["-", "#N/A"])
def test_a_filled_cell_is_the_same_as_a_number_as_a_key_and_in_print(gap):
    table = f"tier,gold\n1,10\n{gap},20\n,40\n2,5\n"
    total = "calc 'g=sum(@gold*@tier)' --by tier --fill"
    assert answer(f"{total} tier=down", table) == "tier,g\n1,70\n2,10"
    assert answer(f"{total} 2", table) == "tier,g\n1,10\n2,130"
    replaced = answer("calc gold=@gold*@tier --replace --fill tier=down --sort gold:desc", table)
    assert replaced == "tier,gold\n1,40\n1,20\n1,10\n2,10"


def test_a_row_of_types_is_found_in_a_sheet_of_text():
    assert run("calc 'n=count(@name)'", "name,kind\nstring,string\nrat,x\norc,x\n").out == "n\n2\n"


@pytest.mark.parametrize(
    "names", ["AK-47 Tau Uzi", "870 1911 AK-47 Uzi", "$3 $20 $100", "5 20 100 TBD"]
)
def test_names_and_prices_are_sorted(names):
    table = "name,n\n" + "".join(f"{name},1\n" for name in reversed(names.split()))
    rows = answer("calc @n --sort name", table).splitlines()[1:]
    assert [row.partition(",")[0] for row in rows] == names.split()


def test_bars_are_named_past_a_column_of_kinds_and_one_of_dice():
    table = "kind,roll,name\nmelee,2d6,axe\nmelee,d8,sword\nmelee,d4,club\n"
    lines = answer("calc 'dice(@roll)' --plot", table).splitlines()[1:]
    assert [line.split()[0] for line in lines] == ["axe", "sword", "club"]


def test_a_fit_far_from_zero_is_usable_or_refused():
    points = " ".join(f"{1_700_000_000 + x},{y}" for x, y in enumerate([1, 4, 9, 16.5]))
    formula = answer(f"fit {points} --model quadratic")
    assert answer(["calc", formula, "x=1700000003"]) == "16.475"  # NumPy's, for x from 0 to 3.
    assert answer(f"fit {points} -f a") == "5.15"
    assert "subtract 2020" in refusal("fit 2020,1 2021,2 2022,4 --model exponential")


@pytest.mark.parametrize("by", ["", "key", "band", "key,band"])
@pytest.mark.parametrize("scales", [[1], [1, 3]])
@pytest.mark.parametrize("is_filtered", [False, True])
@settings(max_examples=8)
@given(st.lists(st.tuples(st.sampled_from("ab"), st.integers(0, 29)), min_size=1, max_size=9))
def test_a_total_beside_the_rows_is_that_of_their_own_group(by, scales, is_filtered, cells):
    rows = [{"key": key, "x": x, "band": x // 10, "k": k} for key, x in cells for k in scales]

    def group_of(row, among):
        names = [*filter(None, by.split(",")), "k"]
        return [each["x"] for each in among if all(each[name] == row[name] for name in names)]

    kept = [row for row in rows if not is_filtered or row["x"] > min(group_of(row, rows))]
    expected = [f"{row['x'] * row['k']} {sum(group_of(row, kept)) * row['k']}" for row in kept]
    words = ["calc", "band = floor(@x / 10); y = @x * k; s = sum(@x * k)", "-f", "y,s"]
    words += ["k=1,3:each" if scales[1:] else "k=1", "--format", "plain"]
    words += ["--by", by] * bool(by) + ["--where", "@x > min(@x)"] * is_filtered
    table = as_csv(key=[key for key, _ in cells], x=[x for _, x in cells])
    assert answer(words, table).splitlines() == expected


def test_until_keeps_its_last_row_for_every_value_of_a_list():
    words = "calc 'sum(@x * k)' k=1,2:each --until '@x >= 20' --format plain"
    assert answer(words, "x\n10\n20\n30\n") == "1 30\n2 60"


def test_a_key_is_not_both_a_column_and_a_variable():
    assert "rename" in refusal("calc 'sum(@x * k)' k=0..9 --want 4 --by @k", "k,x\n1,1\n")


@pytest.mark.parametrize(
    "table", ["t,x\na,1\nb,2,3\n,4\n", '{"t": "a", "x": 1}\n{"t": "b", "x": 2\n{"x": 4}\n']
)
def test_nothing_is_filled_down_past_a_row_that_cannot_be_split(table):
    assert "told apart" in refusal("calc 'sum(@x)' --by t --fill t=down --on-error skip", table)
