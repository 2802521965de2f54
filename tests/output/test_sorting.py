"""`--sort`, against Python's own stable sort."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from running import answer, in_both_lanes, refusal, run

from gmcalc.core import limits

ROWS = st.lists(
    st.tuples(
        st.sampled_from(["a", "B", "c", ""]), st.sampled_from(["2", "10", "-1.5", "1e1", ""])
    ),
    max_size=12,
)


@given(ROWS, st.booleans(), st.booleans(), st.sampled_from(["\n", "\r\n"]), st.booleans())
def test_rows_keep_their_bytes_and_empty_values_come_last(rows, down, then_down, end, has_end):
    rows = [(name, x, f'"{place},{end}."') for place, (name, x) in enumerate([("a", "1"), *rows])]
    expected = rows
    for index, key, descends in (1, float, then_down), (0, str.lower, down):
        present = [row for row in expected if row[index]]
        present.sort(key=lambda row, index=index, key=key: key(row[index]), reverse=descends)
        expected = present + [row for row in expected if not row[index]]

    def table(rows):
        return end.join(["name,x,note", *map(",".join, rows)]) + end * has_end

    keys = f"name{':desc' * down},x{':desc' * then_down}"
    assert in_both_lanes(f"calc name=@name --replace --sort {keys}", table(rows)).out == table(
        expected
    )


def test_labels_stay_and_a_comment_moves_with_the_row_below():
    done = in_both_lanes(
        "calc y=@t --sort y", "n,t\nstring,int\n-,ms\n# slow one\nb,9\na,1\n# the end\n"
    )
    assert done.out == "n,t,y\nstring,int\n-,ms\na,1,1\n# slow one\nb,9,9\n# the end\n"


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("calc 'a = @x; b = -@x' -f a --sort b --format plain", "10\n2\n1"),
        ("calc 'v = (0, @x)' --sort v_y --format plain", "0,1\n0,2\n0,10"),
        ("calc 'x = -@x' --sort @x --format plain", "-1\n-2\n-10"),
        ("calc @x --sort '@{took s}' --sort x --format plain", "10\n1\n2"),
        ("calc 's = sum(@x)' --by x --sort x:desc --format plain", "10 10\n2 2\n1 1"),
        ("calc @x --by n --summary sum --sort calc_sum", "n,calc_sum\nb,3\na,10"),
        ("calc y=@x --sort y --format make", "Y := 1 2 10"),
        ("calc y=@x --sort y --only --json", '[\n{"y": 1},\n{"y": 2},\n{"y": 10}\n]'),
        ("calc y=@x --sort y --only --format table", " y\n──\n 1\n 2\n10"),
        (
            "calc '@x == 2 ? 0.1 * 3 : 0.3' --sort value --full --format plain",
            "0.30000000000000004\n0.3\n0.3",
        ),
    ],
)
def test_what_can_be_sorted(words, expected):
    assert answer(words, "n,x,took s\nb,2,1:00\na,10,5s\nb,1,60\n") == expected


def test_ranges_and_json_lines():
    assert answer("calc 'x*x' x=-1..1 --sort value,x:desc --format csv") == "x,calc\n0,0\n1,1\n-1,1"
    assert (
        answer("calc y=@a --sort b", '{"a":1,"b":"z"}\n{"a":2,"b":"c"}')
        == '{"a":2,"b":"c", "y": 2}\n{"a":1,"b":"z", "y": 1}'
    )


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("calc @x --sort z", "no column 'z'"),
        ("calc 'v = (@x, 1)' --sort v", "v.x"),
        ("calc 'v = @x * (1..2)' --sort v", "a list"),
        ("calc 'sum(@x)' --by n --sort x", "only n and calc"),
        ("calc 1 --sort value", "needs a batch"),
    ],
)
def test_refusals(words, message):
    assert message in refusal(words, "n,x\na,1\n")


def test_a_file_is_sorted_in_place_or_left_alone(folder, monkeypatch):
    (folder / "t.csv").write_bytes(b"x\n2\n1\n")
    with monkeypatch.context() as patch:
        patch.setattr(limits, "MOST_SORTED_ROWS", 1)
        assert "takes 1 at most" in run("calc x=@x --replace --sort x -i t.csv -o t.csv").err
    assert (folder / "t.csv").read_bytes() == b"x\n2\n1\n"
    answer("calc x=@x --replace --sort x -i t.csv -o t.csv")
    assert (folder / "t.csv").read_bytes() == b"x\n1\n2\n"


def test_money_is_sorted_by_its_amount():
    amounts = ["($5)", "-$4", "$-2", "-€1", "2 €", "$10"]
    table = "\n".join(["price", *reversed(amounts)])
    assert answer("calc price=@price --replace --sort price", table).split("\n")[1:] == amounts


def test_a_cell_in_another_unit_than_its_column_is_not_sorted_as_a_bare_number():
    assert "'2s'" in refusal("calc @n --sort t_ms", "n,t_ms\n1,2s\n2,250\n")
    assert "90deg" in refusal("calc @n --sort yaw_rad", "n,yaw_rad\n1,90deg\n2,3\n")
