"""Tables that are separated by spaces. Every helper here runs both lanes."""

import random
import shlex
import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st
from running import answer, in_both_lanes, read_soon, refusal, rows_calculated_singly, run

SAVED = {
    "single spaces": "n x y\na 3 4\nb 1.5 2\n",
    "aligned": "   n     x    y  \n   a     3    4  \n\n  \n   b   1.5    2  \n",
    "tabs among them": "n \t x y\na\t3 \t4\n\tb 1.5\t\t2\t\n",
    "decimal commas": "n x y\r\na 3 4\r\nb 1,5 2\r\n",
    "a trajectory": "# ground truth\n# file: 'a.bag'\n# time x y\n1 3 4\n2 1.5 2",
    "prose that names the columns": "# x and y\n#\n# t x y\n# ---\n1 3 4\n2 1.5 2\n",
    "a title that names them": "Plot of x and y\nt x y\n1 3 4\n2 1.5 2\n",
    "no space after the mark": "#x y\n3 4\n1.5 2\n",
    "units": "# t [s] x [m] y (m/s)\n1 3 4\n2 1.5 2\n",
    "quotes": '"the name" x y\n"big  orc" 3 "4"\n5" 1.5 2\n',
    "comments as wide as a row": "t x y\n1 3 4\n# 7 8\n# 1 7 8\n#lap two\n2 1.5 2\n\x1a",
}


@pytest.mark.parametrize("option", ["", "--delimiter ' '", "--delimiter space"])
@pytest.mark.parametrize("table", SAVED.values(), ids=SAVED)
def test_the_same_results_as_a_clean_file(table, option):
    printed = answer(f"length @x,@y --only --format jsonl {option}", table)
    assert printed == '{"value": 5}\n{"value": 2.5}'


@pytest.mark.parametrize(
    ("call", "table", "printed"),
    [
        ("length @x,@y", "# x y\n 3  4 \n# a\n", "# x y length\n 3  4  5\n# a"),
        ("length @2,@3", "t x y\n0 3 4\n", "t x y length\n0 3 4 5"),
        ("calc @2:diff --delimiter space", "1 0\n2 3\n", "1 0 NaN\n2 3 3"),
        ("angle-diff", "from to\n5 10\n", "from to angle_diff\n5 10 5"),
        ("trunc @x", "x y\n", "x y trunc"),
        ("normalize @x,@y --only", "x y\n0 0\n", "normalize_x normalize_y\nNaN NaN"),
        ("solve @a 0 0", "a n\n1 b\n", "a n solve_1 solve_2\n1 b 0 NaN"),
        ("text-left @n 3", 'n x\n"a bc" 1\n', 'n x text_left\n"a bc" 1 "a b"'),
        ("calc @x:diff", "x n\n1,5 a\n2 b\n", "x n calc\n1,5 a NaN\n2 b 0,5"),
        ("normalize @x,0 -f x --as u --default 'a b'", "x n\n0 b\n", 'x n u\n0 b "a b"'),
        ("calc x=@x*10 --replace", "# n x  y\n a  1\t2 \n", "# n x  y\n a  10\t2 "),
        ("calc x=@x:diff --replace", "x  y\n1  2\n4  2\n", "x  y\n1  2\n3  2"),
        (
            "trunc @x --format csv",
            '# n x [m]\n# a b\n"c,d"  1\n',
            'n,x [m],trunc\n# a b\n"c,d",1,1',
        ),
        ("trunc @x --format jsonl", "# n x\na  1\n", '{"row": {"n": "a", "x": "1"}, "value": 1}'),
        (
            "calc @x --by n --summary sum,stddev",
            'n x\n"a b" 1\nc 2\nc 2\n',
            'n calc_sum calc_stddev\n"a b" 1 NaN\nc 4 0',
        ),
    ],
)
def test_whole_outputs(call, table, printed):
    assert answer(call, table) == printed


def test_its_own_output_reads_back():
    first = answer("calc dx=@x:diff", "# t x\n0 1\n1 4\n")
    done = in_both_lanes("calc twice=2*@dx", first)
    assert done.out == "# t x dx twice\n0 1 NaN NaN\n1 4 3 6"
    assert "line 2, column dx: a value is missing" in done.err


def test_nan_is_an_empty_cell_even_among_texts():
    done = in_both_lanes("text-left @n 2 --only", 'n x\nNaN 1\nNull 2\n"NaN" 3\n')
    assert done.out == "text_left\nNaN\nNu\nNa\n"
    assert "line 2, column n: a value is missing" in done.err


def test_results_stay_under_their_headings_in_short_and_long_rows():
    done = in_both_lanes("trunc @x --on-error keep", "x y z\n1 2 3\n4\n5 6 7  8\n")
    assert done.out == "x y z trunc\n1 2 3 1\n4 NaN NaN NaN\n5 6 7 NaN  8\n"
    assert "line 3: the row has too few cells" in done.err
    assert "line 4: the row has more cells" in done.err


@pytest.mark.parametrize(
    ("call", "table", "cause"),
    [
        ("length @2,@3", "1 3 4\n", "--delimiter space"),
        ("length @x,@y", "t x y\n3 4\n", "--delimiter space"),
        ("length @x,@y", "x and y\na, b, c\n1, 2, 3\n", "no column 'x'"),
        ("length @x,@y --delimiter ,", "x y\n3 4\n", "no column 'x'"),
        ("trunc @hp", "max hp,n\nbig orc,3\n", "no column 'hp'"),
        ("trunc @sped", "# t speed\n1 2\n", "did you mean 'speed'"),
    ],
)
def test_refusals(call, table, cause):
    assert cause in refusal(call, table)


def test_another_separator_comes_first():
    assert answer("length @x,@y --only", "x and y\nin the lab\nx,y\n3,4\n") == "length\n5"


def test_a_live_pipe_is_answered_at_once():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    with subprocess.Popen(["gmcalc", "length", "@x,@y"], **pipes) as process:
        process.stdin.write(b"# x y\n3 4\n")
        first = read_soon(process.stdout)
        process.stdin.close()
        assert first + process.stdout.read() == b"# x y length\n3 4 5\n"


def test_aligned_rows_stay_in_the_column_lane():
    table = "n x\n" + '  "a b"   1.5 \n# lap\n\n  c \t NaN\n' * 500
    with rows_calculated_singly() as singly:
        assert run("trunc @x", table, chunk_rows=10_000).status == 0
    assert not singly


NAMES = ["orc", "Jäger", '"big orc"', '"a ""b"" c"', '5"', '""', "#1", "#", "NaN", '"two\nlines"']
ODD_CELLS = ["NaN", "oops", "1e3", '"2"', "50%", "#3", "m", "x", "\x1a", "\0", '"1"2', "1,5"]
ODD_LINES = ["", " \t", "\f", "# lap 2", "#lap", "# a b c d e", "n x y", "# n x y", "- m m", "\x1a"]
CALLS = [
    "length @x,@y",
    "normalize @x:diff,@y --by n",
    "text-left @n 4",
    "nan-to-zero @y",
    "calc 'y=@x*2; x=@x:prev' --replace",
    "calc @x --by n --summary count,max",
    "calc @y --where '@x > 100'",
    "calc @y --until '@x > 900'",
]
OPTIONS = [
    "",
    "",
    "--only",
    "--json",
    "--format csv",
    "--format tsv",
    "--default 'a b'",
    "--strict",
]


def random_table(draw, share):
    def line(cells):
        gaps = [draw.choice(["", " ", "\t"]), *draw.choices([" ", " ", "   ", "\t", " \t "], k=4)]
        return "".join(map(str.__add__, gaps, cells)) + draw.choice(["", "", "  "])

    lines = [draw.choice(["n x y", "# n x y", "# run 3\n#  n  x  y "])]
    lines += draw.choice([[], ["- m m"]])
    for _ in range(draw.randrange(30)):
        cells = [draw.choice(NAMES if share else NAMES[:4])]
        cells += [f"{draw.uniform(-99, 999):.{draw.randrange(3)}f}" for _ in "xy"]
        cells = [draw.choice(ODD_CELLS) if draw.random() < share else cell for cell in cells]
        if draw.random() < share:
            cells = draw.choice([cells[:1], cells[:2], [*cells, draw.choice(ODD_CELLS)]])
        lines.append(draw.choice(ODD_LINES) if draw.random() < share else line(cells))
    ending = draw.choice(["\n", "\r\n", "\r"])
    return ending.join(lines) + draw.choice([ending, ending, ""])


@given(st.integers(0, 2**32))
def test_the_lanes_agree(seed):
    draw = random.Random(seed)
    for _ in range(5):
        options = [*draw.choices(OPTIONS), draw.choice(["", "--delimiter space"])]
        call = (
            f"{draw.choice(CALLS)} {' '.join(options)} --on-error {draw.choice(['keep', 'skip'])}"
        )
        done = in_both_lanes(call, random_table(draw, draw.choice([0, 0.05, 0.3])))
        assert done.status in (0, 2)
        assert "internal" not in done.err


@given(st.lists(st.sampled_from([*'"#\t\r\n  1.5x\f\x1a', '""', "\r\n"]), max_size=50).map("".join))
def test_the_lanes_agree_on_any_text(text):
    for call in "length @x,@y", "text-left @y 2 --format csv", "calc y=@x --replace":
        done = in_both_lanes(f"{call} --delimiter space --on-error keep", f"x y\n{text}\n")
        assert "internal" not in done.err


@given(st.integers(0, 2**32))
def test_each_row_comes_out_as_it_was_with_its_result(seed):
    table = random_table(random.Random(seed), 0).replace("- m m", "")
    lines = in_both_lanes("max @x @y --full", table).out.splitlines()
    for before, after in zip(table.splitlines(), lines, strict=True):
        if len(cells := shlex.split(before, comments=True)) == 3 and cells[0] != "n":
            assert float(after.removeprefix(before + " ")) == max(map(float, cells[1:]))


def test_nan_between_spaces_is_an_empty_key():
    done = in_both_lanes("calc @x --by p --summary sum", 'p x\na 1\nNaN 2\n"" 3\n')
    assert done.out == "p calc_sum\na 1\nNaN 5\n"
    assert "line 3, column p: the cell for --by is empty" in done.err
    assert done.err.endswith("(2 rows)\n")
