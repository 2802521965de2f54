"""Plots as SVG files."""

from xml.etree import ElementTree

import pytest
from running import refusal, run

SVG = "{http://www.w3.org/2000/svg}"
TABLE = 'name,t,hp\n"<script>&a",1,10\n"b\x01""",2,-5\nc,4,20\n'


def drawn(words, folder, table=None):
    done = run(f"{words} -o a.svg", table)
    assert (done.status, done.out) == (0, ""), done.err
    return ElementTree.parse(folder / "a.svg").getroot()


def texts(svg):
    return [each.text for each in svg.iter(f"{SVG}text")]


@pytest.mark.parametrize(
    ("words", "labels"),
    [
        ("lob 0,0 30,0 18..24:n=2 --plot", {"speed=18", "speed=24", "distance", "height", "30"}),
        ("dice 2d6 --plot", {"2d6", "16.7%"}),
        ("calc hp=@hp --x t --scatter", {"hp", "t"}),
        ("calc hp=@hp --hist --bin-width 10", {"hp", "-10 to 0"}),
        ("calc hp=@hp --plot", {"<script>&a", 'b\\x01"', "-5"}),
        ("calc @hp*k k=1..2 --plot", {"<script>&a", "k"}),
    ],
)
def test_each_kind_of_plot_has_its_labels_as_text(words, labels, folder):
    svg = drawn(words, folder, TABLE)
    assert labels <= set(texts(svg))
    assert not list(svg.iter(f"{SVG}script"))


def test_bars_are_in_proportion_and_start_at_zero(folder):
    svg = drawn("calc @hp --plot", folder, TABLE)
    bars = [(float(each.get("x")), float(each.get("width"))) for each in svg if len(each)]
    (zero, ten), (left, five), (_, twenty) = bars
    assert (ten, twenty, left + five) == pytest.approx((2 * five, 4 * five, zero), abs=0.3)


def test_a_curve_passes_through_its_ticks(folder):
    svg = drawn("calc y=x^2 x=0..5:step=1 --plot", folder)
    points = [
        tuple(map(float, each.split(","))) for each in svg.find(f"{SVG}path").get("d")[1:].split()
    ]
    ticks = {
        each.text: float(each.get("x"))
        for each in svg.iter(f"{SVG}text")
        if each.get("text-anchor") == "middle"
    }
    assert [x for x, _ in points] == [ticks[str(x)] for x in range(6)]
    heights = [(points[0][1] - y) / (points[0][1] - points[-1][1]) * 25 for _, y in points]
    assert heights == pytest.approx([x * x for x in range(6)], abs=0.02)


def test_without_a_plot_nothing_is_written(folder):
    assert "--plot" in refusal("lerp 0 1 0..1 -o a.svg")
    assert not (folder / "a.svg").exists()


def test_a_lone_column_labels_its_plot(folder):
    assert "hp" in texts(drawn("@hp --plot", folder, TABLE))
