"""A sum or a difference of columns keeps their headings' unit. A product drops it."""

import math

import pytest
from running import answer, refusal, results

COLUMNS = {
    "start_ms": 500,
    "end_ms": 2500,
    "wait_s": 1,
    "n": 3,
    "a_rad": math.pi,
    "b_rad": math.pi / 2,
}


@pytest.fixture
def table(table_of):
    return table_of(**{name: [value] * 3 for name, value in COLUMNS.items()})


@pytest.mark.parametrize(
    ("time", "seconds"),
    [
        ("@end_ms", 2.5),
        ("@end_ms - @start_ms", 2),
        ("@end_ms + @start_ms", 3),
        ("(@end_ms - @start_ms) + @end_ms", 4.5),
        ("@end_ms - 1500", 1),
        ("@end_ms + @wait_s", 3.5),
        ("@end_ms / 1000", 2.5),
        ("@end_ms * 0.001", 2.5),
        ("(@end_ms - @start_ms) / 1000", 2),
    ],
)
def test_a_command_that_wants_a_time(time, seconds, table):
    assert results(f"fall(8, {time})", table) == [answer(["calc", f"fall(8, {seconds})"])] * 3


@pytest.mark.parametrize(
    ("angle", "degrees"), [("@a_rad - @b_rad", "90"), ("@a_rad + @b_rad", "-90")]
)
def test_a_command_that_wants_an_angle(angle, degrees, table):
    assert results(f"angle_diff(0, {angle})", table) == [degrees] * 3


@pytest.mark.parametrize("text", ["@end_ms - @start_ms", "lerp(0, @end_ms - @start_ms, 1)"])
def test_nothing_is_converted_where_no_unit_is_wanted(text, table):
    assert results(text, table) == ["2000"] * 3


def test_a_sum_with_a_column_of_no_unit_is_refused(table):
    assert "no unit" in refusal(["calc", "fall(8, @end_ms + @n)"], table)


@pytest.mark.parametrize(
    ("expression", "printed"),
    [
        ("@t_ms < @limit_s", "true"),
        ("@t_ms == 0.4s", "true"),
        ("300ms < @t_ms < 1s", "true"),
        ("@t_ms + @limit_s * 1000", "900"),
        ("fall(10, nan_to_zero(@t_ms))", "0.8"),
        ("fall(10, @t_ms > 1 ? 100ms : @t_ms)", "0.05"),
        ("fall(10, prev(@t_ms, 0))", "0"),
        ("fall(10, @t_ms > 1 ? 2 : @limit_s)", "20"),
    ],
)
def test_times_in_two_units(expression, printed):
    assert results(expression, "t_ms,limit_s\n400,0.5\n") == [printed]


@pytest.mark.parametrize(
    ("expression", "cause"),
    [
        ("@t_ms + @limit_s", "mixes ms and s"),
        ("@t_ms - 20ms", "mixes ms and s"),
        ("max(@t_ms, @limit_s)", "mixes ms and s"),
        ("fall(10, @t_ms > 1 ? 100 : @t_ms)", "give it a unit"),
        ("fall(10, prev(@t_ms, 100))", "give it a unit"),
    ],
)
def test_a_time_whose_unit_is_unclear_is_refused(expression, cause):
    assert cause in refusal(["calc", expression], "t_ms,limit_s\n400,0.5\n")
