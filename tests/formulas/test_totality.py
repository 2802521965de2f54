"""Any input gives a finite answer, no answer or a clear error, alike for floats and arrays."""

import math
import warnings
from functools import cache

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import gmcalc
from gmcalc.core.record import Record
from gmcalc.language.catalogue import every_command
from gmcalc.types.dice import DICE
from gmcalc.types.text import TextType
from gmcalc.types.truths import FlagType
from gmcalc.types.type import Long

EDGES = [0.0, -0.0, 1.0, -1.0, 2.0, 0.1, 0.3, 0.5, 90.0, -90.0, 180.0, 360.0, 255.0, 1e-17]
EXTREMES = [5e-324, 1e-300, -1e-200, 1e16, 1e154, -1e200, 1.7e308, -1.7e308]
NUMBERS = st.one_of(
    st.sampled_from(EDGES),
    st.sampled_from(EDGES + EXTREMES),
    st.integers(-5, 400).map(float),
    st.floats(-1000, 1000),
    st.floats(allow_nan=False, allow_infinity=False),
)
EXPRESSIONS = ["a/b", "a%b", "a^b", "sqrt(a)*log(b)", "tan(a)+acos(b)", "round(a/b)", "exp(a)-b"]


@cache  # Building a strategy takes longer than drawing from it.
def values_of(type_, size):
    if isinstance(type_, FlagType):
        return st.booleans()
    if type_.choices:
        return st.sampled_from(type_.choices)
    if isinstance(type_, TextType):
        return st.text("aé =", max_size=5)
    if type_ is DICE:
        return st.sampled_from(["d1", "2d6+3", "4d6kh3 - 2D20KL1", "-7"]) | NUMBERS
    sizes = [size] if type_.shares_size and size in type_.sizes else type_.sizes
    vectors = [st.tuples(*[NUMBERS] * each) for each in sizes]
    numbers = NUMBERS.map(abs) if type_.bounds else NUMBERS
    if type_.parsing.long is Long.INTEGER:
        numbers = NUMBERS.filter(lambda number: abs(number) < 2**53)
    return st.one_of(*vectors, numbers) if type_.takes_number else st.one_of(*vectors)


@st.composite
def calls(draw, formula):
    size = draw(st.sampled_from([2, 3]))
    if formula.name == "calc":
        return [draw(st.sampled_from(EXPRESSIONS))], {"a": draw(NUMBERS), "b": draw(NUMBERS)}
    types = [operand.type for operand in formula.single_operands]
    if formula.repeated:
        repeats = st.integers(0, 1) if formula.last_is_optional else st.integers(2, 5)
        types += [formula.repeated.type] * draw(repeats)
    operands = []
    for type_ in types:
        repeats = [each for each, other in zip(operands, types, strict=False) if other is type_]
        equal_points = [st.sampled_from(repeats)] if repeats else []
        operands.append(draw(st.one_of(*[values_of(type_, size)] * 3, *equal_points)))
    options = {
        option.keyword: draw(values_of(option.type, size))
        for option in formula.options
        if option.name == "seed" or draw(st.booleans())
    }
    return operands, options


def outcome(formula, operands, options):
    """The fields and the number of warnings, or None and the error."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", gmcalc.InputWarning)
        try:
            result = getattr(gmcalc, formula.identifier)(*operands, **options)
        except gmcalc.InputError as error:
            return None, str(error)
    return vars(result) if isinstance(result, Record) else {"value": result}, len(caught)


def as_column(value):
    return value if isinstance(value, bool) or value in CHOICES else np.array([value])


CHOICES = {*EXPRESSIONS}.union(*(p.type.choices for f in every_command() for p in f.parameters))


# `fit` takes its rows as its points, so one row is not a call of its own.
ROW_BY_ROW = [each for each in every_command() if not getattr(each, "collects", False)]


@pytest.mark.parametrize("formula", ROW_BY_ROW, ids=lambda formula: formula.name)
@given(data=st.data())
def test_floats_and_arrays_agree(formula, data):
    operands, options = data.draw(calls(formula))
    fields, diagnostic = outcome(formula, operands, options)
    columns, array_diagnostic = outcome(
        formula,
        [as_column(value) for value in operands],
        {name: as_column(value) for name, value in options.items()},
    )

    if fields is None:
        assert columns is None
        assert array_diagnostic.removeprefix("row 0: ") == diagnostic
        return
    assert array_diagnostic == diagnostic
    if list(fields.values()) == [None]:
        assert all(np.isnan(column).all() for column in columns.values())
        return
    for name, value in fields.items():
        found = columns[name][0]
        if isinstance(value, str | bool):
            assert found == value
            continue
        numbers = [] if value is None else list(np.atleast_1d(value).astype(float))
        assert all(math.isfinite(n) and str(n) != "-0.0" for n in numbers)
        scale = max(map(abs, numbers), default=0)
        found = [n for n in np.atleast_1d(found) if not math.isnan(n)]
        assert found == pytest.approx(numbers, rel=1e-9, abs=1e-9 * scale)
