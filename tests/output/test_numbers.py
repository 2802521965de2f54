"""Numbers as text: the row lane against `decimal`, and the column lane against the row lane."""

from decimal import ROUND_HALF_UP, Context, Decimal

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gmcalc.fast.formatting import column_texts
from gmcalc.fast.texts import Texts, joined
from gmcalc.output.numbers import number_text
from gmcalc.output.text.layouts import Slot, Style


@given(
    st.floats(allow_nan=False, allow_infinity=False)
    | st.integers(-(10**6), 10**6).map(lambda n: n / 2000),
    st.integers(0, 17),
)
def test_halves_go_away_from_zero_on_the_default_digits(value, precision):
    # Fifteen digits of a larger number end before the point, where none may be made up.
    digits = f"{value:.15g}" if abs(value) < 1e15 else repr(value)
    exact = Decimal(digits).quantize(Decimal(10) ** -precision, ROUND_HALF_UP, Context(400))
    assert number_text(value, precision) == f"{exact if exact else abs(exact):f}"
    assert float(number_text(value, full=True)) == value


def awkward_numbers():
    draw = np.random.default_rng(1)
    powers = 10.0 ** np.arange(-25, 25)
    beside_powers = [powers * (1 + step * 2.0**-53) for step in range(-12, 13)]
    spread = draw.uniform(1, 10, 6000) * 10.0 ** draw.integers(-10, 17, 6000)
    halves = (draw.integers(10**14, 10**15, 6000) + 0.5) / 10.0 ** draw.integers(0, 20, 6000)
    short = draw.integers(0, 10**6, 3000) / 10.0 ** draw.integers(0, 7, 3000)
    sizes = np.concatenate([*beside_powers, spread, halves, short, [0, 5e-324, 1.7e308]])
    return sizes * draw.choice([-1, 1], len(sizes))


@pytest.mark.parametrize("before", ["", ";"])
@pytest.mark.parametrize(
    "style",
    [
        Style(),
        Style(full=True),
        Style(mark=","),
        *(Style(precision=n) for n in (0, 1, 3, 4, 8, 15, 17)),
    ],
)
def test_a_column_is_written_as_its_numbers_are(style, before):
    numbers = awkward_numbers()
    for values in (
        numbers,
        np.trunc(numbers),
        numbers[np.abs(numbers) < 1],
        numbers[np.abs(numbers) > 999],
        numbers[np.abs(numbers) < 1] * 1e-290,
    ):
        slot, shown = Slot(before, None, style, ""), np.ones(len(values), bool)
        with np.errstate(all="ignore"):
            parts = [column_texts(values, shown, slot, str.encode), Texts.of([b"\n"])]
        found = bytes(joined(parts, len(values))).decode().splitlines()
        assert found == [before + style.text(value) for value in values.tolist()]
