"""What `--plot` draws."""

import re
from unittest import mock

import pytest
from rich.cells import cell_len
from running import answer, refusal, run

BRAILLE = re.compile("[\u2801-\u28ff]")


def plotted(call, table=None, chunk_rows=None):
    """Return the label of the horizontal axis, and the strokes of each curve by its name."""
    with mock.patch("gmcalc.output.terminal.pictures.drawn", return_value="") as drawn:
        assert run(f"{call} --plot", table, chunk_rows)[::2] == (0, "")
    series, across, *_ = drawn.call_args.args[0]
    return across, {each.name: each.strokes for each in series}


@pytest.mark.parametrize(
    ("call", "top", "bottom"),
    [
        ("ease bounce-out 0..1:n=200", "ease", "t"),
        ("verlet 0,0 5,9 0,-9.8 0.05 --from-velocity --steps 36 --trace", "verlet_y", "verlet_x"),
        ("random-in-circle 0,0 1 --count 20000", "random_in_circle_y", "random_in_circle_x"),
        ("lerp 0,0,0 0,1,9 0..1:n=5", "lerp_y", "lerp_z"),
        ("lerp 5 5 0..1", "lerp", "t"),
        ("lerp -1.7e308 1.7e308 0..1:n=3", "lerp", "t"),
        ("lerp 0 5e-324 0..0", "lerp", "t"),
        ("jump 1..5 0.5", "jump_velocity", "height"),
    ],
)
def test_plots_have_labelled_axes(call, top, bottom):
    lines = answer(f"{call} --plot").splitlines()
    assert lines[0].endswith(top)
    assert lines[-1].strip() == bottom
    assert BRAILLE.search("".join(lines[1:]))
    assert max(map(cell_len, lines)) <= 100


def test_a_plot_leaves_a_gap_where_there_is_no_answer():
    table = "x\n" + "".join("NaN\n" if 30 < row < 70 else "1\n" for row in range(100))
    (line,) = filter(BRAILLE.search, run("trunc @x --plot", table).out.splitlines())
    assert re.search(f"{BRAILLE.pattern} {{30,40}}{BRAILLE.pattern}", line)


def test_a_plot_spans_the_rows_that_have_no_answer():
    ticks = answer("lob 0,0 1..100,0 10 -f time --plot").splitlines()[-2]
    assert ticks.split()[-1] == "100"


def test_what_cannot_be_plotted():
    assert "range" in refusal("fall 1 2 --plot")
    assert "text" in refusal("parity 1..5 --plot")
    assert run("inverse-lerp 0 0 1..5 --plot")[:2] == (1, b"")


def test_a_bare_range_samples_itself_finely():
    ((stroke,),) = plotted("ease quad-in 0..1")[1].values()
    assert len(stroke) > 200
    assert [y for _, y in stroke] == pytest.approx([x * x for x, _ in stroke])
    assert (stroke[0], stroke[-1]) == ((0, 0), (1, 1))


@pytest.mark.parametrize(
    ("call", "ys"),
    [
        ("calc cumsum(n) n=1..3", [1, 3, 6]),
        ("calc n&1 n=1..3", [1, 0, 1]),
        ("calc n/2 n=1..3 --int", [0, 1, 1]),
        ("calc 2*n n=1..3:step=1", [2, 4, 6]),
    ],
)
def test_whole_steps_stay_where_they_matter(call, ys):
    assert plotted(call) == ("n", {"calc": [list(enumerate(ys, 1))]})


@pytest.mark.parametrize("ranges", ["x=0..2:n=3 k=1,2:each", "k=1..2:n=2 x=0..2:n=3"])
def test_the_longest_range_is_the_axis_and_the_others_are_curves(ranges):
    assert plotted(f"calc k*x {ranges}") == (
        "x",
        {"k=1": [[(0, 0), (1, 1), (2, 2)]], "k=2": [[(0, 0), (1, 2), (2, 4)]]},
    )


@pytest.mark.parametrize(
    ("call", "names"),
    [
        ("ease quad-in,back-out:each 0..1", ["quad-in", "back-out"]),
        ("calc 'a=x; b=-x' x=0..1", ["a", "b"]),
        ("calc 'a=(x,1); b=(1,x)' x=0..1", ["a", "b"]),
        ("calc 'a=k*x; b=k' x=0..9 k=1..2", ["a, k=1", "a, k=2", "b, k=1", "b, k=2"]),
        ("lob 0,0 30,0 20..21", ["speed=20", "speed=21"]),
    ],
)
def test_each_curve_is_in_the_legend(call, names):
    assert list(plotted(call)[1]) == names
    legend = answer(f"{call} --plot").splitlines()[0]
    assert all(name in legend for name in names)


def test_more_curves_than_colours_share_one():
    assert {name: len(each) for name, each in plotted("calc k*x x=0..99 k=1..20")[1].items()} == {
        "calc": 20
    }


@pytest.mark.parametrize("chunk_rows", [None, 2])
def test_groups_are_curves(chunk_rows):
    table = "who,x,y\nred,0,1\nblue,5,5\nred,2,3\nblue,6,5\n"
    assert plotted("calc (@x,@y) --by who", table, chunk_rows)[1] == {
        "red": [[(0, 1), (2, 3)]],
        "blue": [[(5, 5), (6, 5)]],
    }


@pytest.mark.parametrize(
    ("call", "start"),
    [
        ("0,1 2.4,1 5", 1),
        ("0,0 2.4,0 1..50 --want time=0.6", 0),
        ("0,-1 2.4,-1 5 --engine godot", 1),
        ("0,0,1 0,2.4,1 5 --engine unreal", 1),
    ],
)
def test_a_lob_is_drawn_as_its_arc(call, start):
    ((arc,),) = plotted(f"lob {call} --gravity 10")[1].values()
    assert (arc[0][0], arc[-1][0]) == pytest.approx((0, 2.4))
    heights = [start + 3 * (x / 4) - 5 * (x / 4) ** 2 for x, _ in arc]
    assert [y for _, y in arc] == pytest.approx(heights)


@pytest.mark.parametrize("chunk_rows", [None, 2])
def test_groups_are_plotted_past_a_long_run_of_comments(chunk_rows):
    table = "p,x\na,1\n,2\n" + "# paused\n" * 20 + "a,3\n"
    _, curves = plotted("calc @x --by p", table, chunk_rows)
    assert curves == {"a": [[(1, 1), (3, 3)]], "(empty)": [[(2, 2)]]}
