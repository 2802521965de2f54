"""The two lanes mean the same, on tables in any dialect, and lose nothing."""

import csv
import io
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from running import in_both_lanes, run

NOTES = [
    "",
    "orc",
    "a b",
    '5" nail',
    "Jäger",
    "x,y;z|w\tv",
    'say "hi"',
    "two\nlines",
    "cr\rlf\r\n",
    " ",
    "=1+1",
    "\\",
]
ODD_NUMBERS = [
    *["", "NaN", "NA", "n/a", "null", "inf", "-inf", "+nan", "1e999", "#N/A", "lots", "-", "."],
    *["1.5f", "50%", "1/3", "0x1F", "pi", "+2", "007", "1e3", "1E-3", "1e+2", "1e", "e5", "--1"],
    *["1.200", "1,200", "1,5", "1.5", "1.234,5", "1,234.5", "1 234", "1.2.3", "−4", "-0", "1-2"],
    *["9007199254740993", "1e-300", "1e200", "\ufeff1", "90deg", "1,2,3", "0.00001234", "+-1"],
]
STRAY_CELLS = ['"1"2', '5"', 'a"b"c', '"a"b"', ' "q" ', '""', '"""x"""', "\0"]
VECTORS = ["{},{}", "({}, {})", "{} {}", "Vector2({}f, {}f)", "Y={} X={}", "[{},{},1]", "({}, {}"]
COLOURS = ["#{:06x}", "{:06x}", "${:06X}", "{}", "0x{:06x}", "#{:06x}80", "{:06}", "rgb(1, 0, {})"]
COLOURS += ["#{:03x}", "{:03x}"]
TRIPLES = [
    "255,128,0",
    "1,0,0",
    "0.5,1,0",
    "Color(1, 0.5, 0, 1)",
    "(B=9,G=8,R=7)",
    "#f80",
    "256,0,0",
    "1,1,1,0.5",
]
DURATIONS = ["{}", "-{}", "1:{:02}", "-2:03:{:02}.25", "1h{}m", "{}ms", "{}frames", "{}f", "1.5:{}"]
CALLS = [
    "distance 0,0 @x,@y",
    "distance @v @x,@y",
    "distance @x:prev,@y:prev @x,@y --by note",
    "motion @v:diff @x:diff -f speed,velocity",
    "length @v:prev --by colour",
    "ratio @x @y 100",
    "remap @v 0 @y 0 1",
    "remap @x 0 7 @y 100 --int",
    "angle-diff @x @y --rad",
    "wrap @x -7.5 @y",
    "normalize @x,@y",
    "nan-to-zero @x",
    "parity @x",
    "approx @x @y --epsilon 50",
    "rgb @colour -f hex,rgb,index,alpha,hsv",
    "rgb @colour --from hex",
    "rgb @x,@y,0 -f hex",
    "time @span -f all",
    "time @span:diff",
    "text-right @note 3",
    "random -5 @x --float --seed 3",
    "calc '@x/@y + floor(@x)' --int",
    "calc '@v*2 - @x'",
]
OPTIONS = [
    *["", "", "", "--only", "--json", "--format jsonl", "--format tsv", "--format csv", "--full"],
    *["--format plain", "-p 0", "-p 3", "-p 17", "--default none", "--strict", "--type int16"],
    *["--decimal ,", "--decimal .", "--format make --default 0"],
]


def odd_or(draw, usual, share, odd=ODD_NUMBERS):
    return draw.choice(odd) if draw.random() < share else usual


def random_row(draw, mark, share):
    def number():
        text = (
            f"{draw.uniform(-99, 999) * draw.choice([1, 1, 1e-3]):.{draw.choice([0, 0, 1, 2, 4])}f}"
        )
        return odd_or(draw, text.replace(".", mark), share)

    def spelled(forms, *numbers):
        return odd_or(draw, odd_or(draw, forms[0], 0.3, forms).format(*numbers), share / 2)

    colour = odd_or(
        draw, spelled(COLOURS, draw.randrange(2 ** draw.choice([7, 20, 24]))), 0.3, TRIPLES
    )
    vector = spelled(VECTORS, draw.randrange(-9, 300) / draw.choice([1, 4]), draw.randrange(200))
    return [
        draw.choice(NOTES),
        number(),
        number(),
        vector,
        colour,
        spelled(DURATIONS, draw.randrange(62)),
    ]


def random_table(draw, stray_quotes):
    """Return the text, its separator, and the encoding to save it in."""
    separator, ending = draw.choice(",,;\t|"), draw.choice(["\n", "\n", "\r\n", "\r"])
    mark = draw.choice(".,") if separator in ";\t" else "."
    share, quote_all = draw.choice([0, 0.02, 0.3]), draw.random() < 0.15
    padding = " " * (draw.random() < 0.15 and stray_quotes)

    def line(cells):
        written = []
        for cell in cells:
            quoted = quote_all or any(char in cell for char in f'{separator}"\r\n')
            written.append(
                padding + ('"' + cell.replace('"', '""') + '"' if quoted else cell) + padding
            )
        if stray_quotes and cells and draw.random() < share / 2:
            written[draw.randrange(len(cells))] = draw.choice(STRAY_CELLS)
        return separator.join(written) + (
            draw.choice(["\n", "\r\n"]) if draw.random() < share / 9 and ending != "\r" else ending
        )

    lines = draw.choice([[], [], ["Wave 3" + ending, ending], ["# by the build" + ending]])
    lines.append(separator.join(["note", "x", "y", "v", "colour", "span"]) + ending)
    for _ in range(draw.randrange(40)):
        cells = random_row(draw, mark, share)
        shapes = [[], [""] * 6, cells[:2], cells[:4], [*cells, "", ""], [*cells, "more"]]
        lines.append(line(odd_or(draw, cells, share / 2, shapes)))
    text = "".join(lines)
    text = text.removesuffix(ending) if draw.random() < 0.2 else text
    return text, separator, draw.choice(["utf-8", "utf-8", "utf-8-sig", "utf-16", "cp1252"])


@pytest.mark.parametrize(
    "call", ["convert-point @x,1,2 @from @to", "snap @x 2 --mode @mode", "snap 7 @x --mode @mode"]
)
def test_columns_of_choices(call):
    draw = random.Random(1)
    engines = ["unity", "Godot", "unreal", "unreal", "", "source"]
    options = [["-3", "0", "4.5", ""], engines, engines, ["floor", "ceil", "NEAREST"]]
    rows = [",".join(map(draw.choice, options)) for _ in range(200)]
    table = "\n".join(["x,from,to,mode", *rows, ""])
    assert_lanes_agree(draw, f"{call} --on-error keep", table)


def assert_lanes_agree(draw, call, data):
    by_rows = run(call, data)
    assert by_rows.status in (0, 1, 2)
    for chunk_rows in draw.choice([1, 2, 3, 7]), 1000:
        assert run(call, data, chunk_rows) == by_rows, (call, data)


@given(st.integers(0, 2**32))
def test_tables(seed):
    draw = random.Random(seed)
    for _ in range(5):
        text, _, encoding = random_table(draw, stray_quotes=True)
        on_error = draw.choice(["keep", "keep", "skip", "stop"])
        call = f"{draw.choice(CALLS)} {draw.choice(OPTIONS)} --on-error {on_error}"
        assert_lanes_agree(draw, call, text.encode(encoding, "replace"))


RARE_CELLS = [
    *ODD_NUMBERS,
    *["0.30000000000000004", "1700000000123456789", "-0.0000000000000000001", "1.2e-300"],
    *["23:59:59", "1:30", "2026-03-01T10:00:00.123456789Z", "250ms", "(1 2)", "#3", "é"],
]
CALLS_ON_RARE_CELLS = [
    "clamp @x:diff 0 9 --where 'value < 99'",
    "lerp @x:diff @y:diff 0.5 --where 'value < 99' --by k",
    "length @x:diff,@y:diff --until 'value > 999'",
    "fall 10 @x:diff --where 'value >= 0'",
    "time @x:diff -f total --where 'total < 99'",
    "calc 'clamp(@x:diff, 0, 9) < 99 ? @y - @x : 0' --where '@y < 99'",
    "calc 'max(@x:prev, @x - @y)' --int --where 'value < 999'",
    "calc 'cumsum(@x:diff)' --by k",
    "calc 'x = @x * 1; y = @y + 1' --replace",
]


@given(st.integers(0, 2**32))
def test_tables_with_one_rare_cell(seed):
    draw = random.Random(seed)
    for call in draw.sample(CALLS_ON_RARE_CELLS, 2):
        rows = [[draw.choice("ab"), f"{i / 4}", f"{draw.randrange(9)}"] for i in range(24)]
        draw.choice(rows)[draw.choice([1, 1, 2])] = f'"{draw.choice(RARE_CELLS)}"'
        table = "".join(",".join(row) + "\n" for row in [["k", "x", "y"], *rows])
        options = draw.choice(["", "--summary count"] if "--replace" not in call else [""])
        assert_lanes_agree(draw, f"{call} {options} --on-error keep", table)


@given(st.integers(0, 2**32))
def test_lines(seed):
    draw = random.Random(seed)
    calls = {
        "ratio - 0 100": ["{1}", "{3}"],
        "distance - -": ["{1},{2} {2},{1}", "{3} 1,2", "{1},{2},1  0,0,0"],
        "distance -,- 0,0": ["{1} {2}"],
        "distance": ["{1},{2},3,4", "{1} {2} 3 4", "{1},{2} 3,4", "{1};{2};3;4", "{3} 0,0"],
        "min": ["{1} {2}", "{1},{2},0"],
        "rgb -f hex,index,hsv": ["{4}"],
        "time - -f total,clock": ["{5}"],
        "angle-diff - 0 --rad": ["{1}"],
        "text-left - 2": ["{0}"],
        "calc 'a/b' a=- b=- --int": ["{1} {2}"],
    }
    for call, forms in calls.items():
        share = draw.choice([0, 0.2])
        rows = [random_row(draw, ".", share) for _ in range(draw.randrange(1, 25))]
        lines = [odd_or(draw, forms[seed % len(forms)], share, forms).format(*row) for row in rows]
        options = f"{draw.choice(OPTIONS)} --on-error {draw.choice(['keep', 'skip', 'stop'])}"
        assert_lanes_agree(
            draw, f"{call} {options}", draw.choice(["\n", "\r\n"]).join(lines) + "\n"
        )


@given(st.integers(0, 2**32))
def test_ranges(seed):
    draw = random.Random(seed)
    calls = [
        "remap -1..2:n=7 0..2 1 0,1 5",
        "normalize -1..1,0..0.3:step=0.1",
        "text-left Héllo 0..6",
        "random-in-circle 0,0 1..2 --count 9 --seed 5",
        "verlet 0,1 0,1 0,-9.81 0.1 --inertia 0.9 --steps 20 --trace",
        "time 0..2h:step=1234.5",
        "acceleration -1..3 5",
    ]
    call = f"{draw.choice(calls)} {draw.choice(OPTIONS)} --on-error {draw.choice(['keep', 'stop'])}"
    assert_lanes_agree(draw, call, None)


@given(st.integers(0, 2**32), st.sampled_from([None, 1, 1000]))
def test_taking_the_results_off_gives_back_the_input(seed, chunk_rows):
    text, separator, encoding = random_table(random.Random(seed), stray_quotes=False)
    data = text.encode(encoding, "replace")
    call = "normalize @x,@y --as RESULT --on-error keep --decimal . -f x"
    output = run(call, data, chunk_rows).data.decode(encoding)
    rows = [
        list(csv.reader(io.StringIO(each, newline=""), delimiter=separator))
        for each in (data.decode(encoding), output)
    ]
    header = next(i for i, row in enumerate(rows[0]) if row[:1] == ["note"])
    assert rows[1][header][6:] == ["RESULT"]
    for before, after in zip(*rows, strict=True):
        if before != after:
            assert after[:6] + after[7:] == before + [""] * (6 - len(before))
    # No byte of the input is changed either, so it is a subsequence of the output.
    rest = iter(output)
    assert all(char in rest for char in data.decode(encoding))


@given(
    st.binary(max_size=60)
    | st.lists(st.sampled_from([*'",;\t\r\n 1.5x-e', '""', "\r\n"]), max_size=60).map(
        lambda pieces: "".join(pieces).encode()
    )
)
def test_any_bytes_after_a_header(data):
    for call in "distance @x,@y 0,0 --on-error keep", "text-left @y 2 --json", "length @1,@2":
        assert_lanes_agree(random.Random(len(data)), call, b"x,y\n" + data)
    assert run("distance", data).status in (0, 2)


def test_digits_are_hex_when_that_is_said():
    done = in_both_lanes("rgb @c --from hex -f hex --only --on-error skip", "c\n10573879\n46\n")
    assert done.out == "rgb_hex\n#10573879\n"
