"""An ISO date is an instant opposite an instant. Anywhere else, a bare date is refused."""

import pytest
from running import answer, refusal, results

import gmcalc

TIMES = ["2026-10-30T00:00:00Z", "2026-10-31T00:00:00Z", "2026-10-31T00:01:00Z"]


@pytest.mark.parametrize(
    "date", ["2026-10-31", '"2026-10-31"', "(2026-10-31)", "2026-10-31T02:00:00+02:00"]
)
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("@at >= {}", "false true true"),
        ("{} > @at", "true false false"),
        ("@at == {}", "false true false"),
        ("@at - {}", "-86400 0 60"),
        ("{} - @at", "86400 0 -60"),
        ("@at + 60 > {}", "false true true"),
        ("60 + @at > {}", "false true true"),
        ("@at - 60 >= {}", "false false true"),
    ],
)
def test_a_date_opposite_an_instant(text, date, expected, table_of):
    assert results(text.format(date), table_of(at=TIMES)) == expected.split()


def test_a_filter_between_two_dates(table_of):
    table = table_of(day=["2026-01-09", "2026-02-10", "2026-12-01"], n=[1, 2, 3])
    assert results("@n", table, "--where", "2026-01-10 <= @day < 2026-12-01") == ["2"]


@pytest.mark.parametrize("text", ["({})", "{} + 1", "2 * {}", "abs({})", "5 < {}", "{} - 5"])
def test_a_bare_date_elsewhere_is_refused(text):
    text = text.format("2026-10-15")
    assert "2026 - 10 - 15" in refusal(["calc", text])
    assert "2026 - 10 - 15" in refusal("bake -", f"X = {text}\n")
    with pytest.raises(ValueError, match="2026 - 10 - 15"):
        gmcalc.calc(text)


@pytest.mark.parametrize(
    "text", ["@n > 2026-10-15", "@at - @at > 2026-10-15", "60 - @at > 2026-10-15"]
)
def test_a_number_is_no_instant(text, table_of):
    assert "2026 - 10 - 15" in refusal(["calc", text], table_of(at=TIMES, n=[1, 2, 3]))


@pytest.mark.parametrize(("text", "value"), [("2026 - 10 - 15", "2001"), ("2026-13-15", "1998")])
def test_what_is_no_date_is_a_subtraction(text, value):
    assert answer(["calc", text]) == value


def test_a_name_may_hold_an_instant():
    assert answer(["calc", "t - 2026-10-31", f"t={TIMES[2]}"]) == "60"
    assert gmcalc.calc("t - 2026-10-31", t=TIMES[2]) == 60
