"""Ordinary but awkward inputs must be read in bulk, and exactly as the row lane reads them."""

import json
import random
from datetime import datetime, timedelta
from unittest import mock

import pytest
from running import run

from gmcalc.fast.grid import Grid
from gmcalc.fast.json_lines import SortedLines
from gmcalc.fast.long_numerals import long_numerals
from gmcalc.fast.numerals import plain_numbers
from gmcalc.tables.cells import CellReader
from gmcalc.types.numerals import long_numeral

ROWS = 100


def in_both_lanes(words, table):
    """Return the run, which must be the same in both lanes. Large chunks let templates form."""
    by_rows = run(words, table)
    assert run(words, table, chunk_rows=ROWS) == by_rows
    return by_rows


def read_in_bulk(words, table):
    """Check that the lanes agree, and that the column lane reads no cell or line by itself."""
    done = in_both_lanes(words, table)
    assert (done.status, done.err) == (0, "")
    with (
        mock.patch.object(CellReader, "outcome", autospec=True, side_effect=CellReader.outcome),
        mock.patch.object(SortedLines, "parsed", autospec=True, side_effect=SortedLines.parsed),
    ):
        run(words, table, chunk_rows=ROWS)
        assert not CellReader.outcome.called
        assert not any(len(call.args[1]) for call in SortedLines.parsed.call_args_list)


def read_long(cells, mark):
    return long_numerals(cells, plain_numbers(cells, mark)[1], mark)


def digits(draw, most):
    return "".join(draw.choices("0123456789000", k=draw.randint(1, most)))


@pytest.mark.parametrize("mark", ".,")
def test_long_numerals_have_the_parts_that_the_row_lane_gives_them(mark):
    draw = random.Random(1)
    texts = [
        draw.choice(["", "-", "+"])
        + digits(draw, draw.choice([1, 21]))
        + draw.choice(["", ".", "." + digits(draw, 30)])
        + draw.choice(["", f"e{draw.randint(-30, 20):+03}", f"E{draw.randint(-120, 20)}"])
        for _ in range(5000)
    ]
    texts += ["", "e", "1e", "-", "1e+", "x.y", "9" * 19, "0e99", ".5", "-.5e3", "0e999"]
    cells = Grid("".join(f"{text}\n" for text in texts).replace(".", mark).encode(), b"", 1)
    parts, fits = read_long(cells.cells(0), mark)
    assert fits.mean() > 0.7
    for row in fits.nonzero()[0]:
        assert tuple(part[row] for part in parts) == long_numeral(texts[row], 0.0), texts[row]


@pytest.mark.parametrize("cells", [["1.5"], ["x", "y"], ["1234567890123456789"]])
def test_long_numerals_in_a_column_that_lacks_some_parts(cells):
    spans = Grid("".join(f"{cell}\n" for cell in cells).encode(), b"", 1).cells(0)
    assert read_long(spans, ".")[1].tolist() == [cell[0].isdigit() for cell in cells]


@pytest.mark.parametrize(
    "call", ["calc @t:diff", "length @pos:diff", "calc @t*2", "fall 2 @t:diff"]
)
@pytest.mark.parametrize("scale", [1e-12, 1, 1e9, 1e18])
def test_numbers_with_19_digits_and_an_exponent(call, scale):
    draw = random.Random(2)
    rows = [(scale * n / 60, draw.uniform(-scale, scale), draw.random()) for n in range(ROWS)]
    lines = [",".join(f"{number:.18e}" for number in row) for row in rows]
    read_in_bulk(f"{call} --full", "\n".join(["t,pos_x,pos_y", *lines, ""]))


@pytest.mark.parametrize("zone", ["", "Z", "+02:00"])
@pytest.mark.parametrize(
    ("header", "line"),
    [("t,x\n", '"{}",1\n'), ("t;x\n", "{};1,5\n"), ("t\tx\n", "{}\t1\n"), ("", '{{"t": "{}"}}\n')],
)
def test_timestamps_with_a_comma_before_the_fraction(header, line, zone):
    times = [datetime(2026, 3, 1) + n * n * timedelta(milliseconds=17) for n in range(ROWS)]
    stamps = [each.isoformat(" ", "milliseconds").replace(".", ",") + zone for each in times]
    table = header + "".join(map(line.format, stamps))
    read_in_bulk("calc @t:diff", table)
    for call in "calc @t", "fall 2 @t", "length @t", "time @t:diff":
        in_both_lanes(f"{call} --on-error keep", table)
    for spoilt in "00:00:00,", "00:00:00,1,2", "00:00,5", "00:00:00.1,2", "00:00:61,5":
        in_both_lanes("calc @t:diff --on-error keep", table + line.format(f"2026-03-02 {spoilt}"))


def events(separators=(", ", ": ")):
    draw = random.Random(3)

    def several(make):
        return [make() for _ in range(draw.randrange(9))]

    lines = [
        {
            "bag": several(draw.random),
            "name": draw.choice(["a]", "[b", "c"]),
            "pos": [draw.randrange(99) for _ in "xyz"],
            "seen": {"tags": several(lambda: draw.choice(['a, "b"', "{", None])), "hp": n},
            "t": n / 8,
            "foes": several(lambda: {"id": 1, "at": several(draw.random)}),
        }
        for n in range(ROWS)
    ]
    return "".join(json.dumps(line, separators=separators) + "\n" for line in lines)


@pytest.mark.parametrize("separators", [(", ", ": "), (",", ":")])
@pytest.mark.parametrize(
    "call", ["length @pos", "calc @{seen.hp}+@t+@{pos.1}", "calc @t:diff --by name"]
)
def test_json_arrays_that_vary_in_length(call, separators):
    read_in_bulk(call, events(separators))


@pytest.mark.parametrize(
    "call",
    [
        *["length @bag", "calc @bag", "calc @{bag.5}", "calc @{BAG.y}", "calc @{foes.2.at.6}"],
        *["calc @t --by bag", "calc @t --as bag", "calc @t*2 --as t --replace", "calc @tags"],
    ],
)
def test_json_arrays_that_vary_and_are_used(call):
    in_both_lanes(f"{call} --on-error keep", events())


@pytest.mark.parametrize(
    "array",
    [
        *["[1,]", "[,1]", "[1 2]", "[01]", "[1", "[1]]", "[{]", '[{"a"}]', "[{1: 2}]", '["\\x"]'],
        *['["]"]', '["["]', "[[[[[1]]]]]", "[\t1]", "[Infinity]", "Infinity", "7", "{}", "[ ]"],
    ],
)
def test_an_unused_json_array_is_still_checked(array):
    arrays = [str(list(range(n % 7))) if n % 10 else array for n in range(41)]
    in_both_lanes("calc @t --on-error keep", "".join(f'{{"a": {a}, "t": 1}}\n' for a in arrays))


@pytest.mark.parametrize("call", ["length @v", "normalize @v", "calc length(@v)*2", "calc @{v.1}"])
def test_json_vectors_that_vary_in_size(call):
    draw = random.Random(4)
    vectors = [[draw.uniform(1, 9) for _ in range(draw.randint(2, 3))] for _ in range(ROWS)]
    read_in_bulk(call, "".join(f'{{"v": {vector}}}\n' for vector in vectors))


def test_a_json_array_wins_over_keys_for_its_components():
    lines = [f'{{"pos": {[1] * (n % 4)}, "pos_x": 3, "pos_y": 4}}\n' for n in range(40)]
    in_both_lanes("length @pos --on-error keep", "".join(lines))


def test_a_short_row_and_a_long_one_do_not_pass_for_rows_of_the_headers_width():
    done = in_both_lanes("trunc @a --only", "a,b,c\n-1,2,3\n-4,5\n-6,7,8,\n-9,1,2\n")
    assert done.out.split() == ["trunc", "-1", "-4", "-6", "-9"]


def test_a_summary_passes_over_groups_that_have_no_value_or_no_row_left():
    table = "k,x\nout,-1\nb,-2\nnone,\na,3\nb,4\na,5\n"
    done = in_both_lanes("""calc @x --by k --where '@k != "out"' --summary count,last""", table)
    assert done.out.split()[1:] == ["b,2,4", "none,0,", "a,2,5"]
