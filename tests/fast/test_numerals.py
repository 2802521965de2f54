import itertools
import random
import re

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from running import as_csv, run

from gmcalc.fast.grid import Grid
from gmcalc.fast.numerals import plain_numbers
from gmcalc.fast.texts import Spans


def texts():
    draw = random.Random(1)
    odd = ["".join(each) for n in range(5) for each in itertools.product("09.,-+/: é", repeat=n)]
    sizes = [10 ** draw.uniform(-3, 9) * draw.choice([1, -1]) for _ in range(20_000)]
    return ["7", "-.5", *odd, *(f"{size:.{draw.randrange(8)}f}" for size in sizes)]


def test_a_column_with_fixed_decimals():
    cells = ["1.5", "-123456.7", "1234567.8", "-.5", "1-5", "0.0"]
    spans = Grid("".join(f"header,{cell}\n" for cell in cells).encode(), b",", 2).cells(1)
    numbers, usable = plain_numbers(spans, ".")
    assert usable.tolist() == [True, True, True, True, False, True]
    assert numbers[usable].tolist() == [1.5, -123456.7, 1234567.8, -0.5, 0]


@pytest.mark.parametrize("mark", ".,")
def test_bulk_reading_agrees_with_float(mark):
    cells = [text.translate(str.maketrans(".,", ",." if mark == "," else ".,")) for text in texts()]
    spans = Grid("".join(f"{cell}\n" for cell in cells).encode(), b"", 1).cells(0)
    expected = np.array(
        [
            float(text) if re.fullmatch(r"[-+]?(\d+\.?\d*|\.\d+)", text) else np.nan
            for text in texts()
        ]
    )
    numbers, usable = plain_numbers(spans, mark)
    np.testing.assert_equal(np.where(usable, numbers, np.nan), expected)


def test_cells_need_nothing_between_them():
    cells = [b""] * 10 + [b"%d" % number for number in range(1, 30)]
    ends = np.cumsum(list(map(len, cells)))
    spans = Spans(np.frombuffer(b"".join(cells), np.uint8), np.append(0, ends[:-1]), ends)
    numbers, plain = plain_numbers(spans)
    assert numbers[plain].tolist() == list(range(1, 30))


@pytest.mark.parametrize("cell", ["+-1", "+-0", "nan", "inf", "-Infinity", "1e999", " 1", "1 ", ""])
def test_one_odd_cell_among_numerals_is_left_unread(cell):
    spans = Grid(f"1,a\n{cell},b\n-2,c\n".encode(), b",", 2).cells(0)
    numbers, plain = plain_numbers(spans)
    assert plain.tolist() == [True, False, True]
    assert numbers[plain].tolist() == [1, -2]


@given(
    st.lists(st.floats(1e-30, 1e-4) | st.floats(-1e-4, -1e-30), min_size=1),
    st.lists(
        st.tuples(
            st.sampled_from(["1", "2.5", "9.999999999999995", "1.000000000000005"]),
            st.integers(4, 28),
        )
    ),
)
def test_small_results_have_printfs_digits(numbers, edges):
    numbers += [float(f"{digits}e-{exponent}") for digits, exponent in edges]
    done = run("calc @x --format plain", as_csv(x=numbers), chunk_rows=1000)
    assert done.out.split() == [f"{number:.15g}" for number in numbers]
