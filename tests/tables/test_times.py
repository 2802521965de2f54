"""Durations, clocks, dates and columns' units, wherever a time is wanted."""

import random
from datetime import UTC, datetime, timedelta, timezone
from fractions import Fraction
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from running import answer, in_both_lanes, refusal

from gmcalc.commands.docs import Docs
from gmcalc.language.catalogue import every_command
from gmcalc.types.type import SECONDS


def test_every_operand_in_seconds_is_a_time():
    for command in every_command():
        described = Docs(command).parameters
        for each in [*command.operands, *command.options]:
            if "seconds" in described[each.name].lower():
                assert each.type.unit == SECONDS, (command.name, each.name)


@pytest.mark.parametrize(
    ("call", "printed"),
    [
        ("fall 2 1500ms", "2.25"),
        ("fall 2 1:00", "3600"),
        ("fall 2 0.5f", "0.25"),
        ("fall 2 90frames --fps 30", "9"),
        ("fall 2 00:00:01:15 --fps 30", "2.25"),
        ("fall 2 0..2frames --fps 2", "0\n0.25\n1"),
        ("fall 2 0..1s:step=500ms", "0\n0.25\n1"),
        ("force-to-velocity 1 0,0 1,0 --dt 20ms", "50,0"),
        ("fall 2 0..9 --want 4", "2"),
        ("lob 0,0 2.4,0 1..50 --gravity 10 --want time=600ms", "5"),
        ("calc 'fall(2, 500ms) + fall(2, t)' t=2s", "4.25"),
        ("calc t*2 t=1:30", "180"),
    ],
)
def test_a_time_may_be_a_duration(call, printed):
    assert answer(call) == printed


@pytest.mark.parametrize(
    ("call", "cell", "reason"),
    [
        ("fall 2 @t", "3frames", "--fps"),
        ("fall 2 @t", "2026-03-01T00:00:00Z", ":diff"),
        ("time @t", "2026-03-01T00:00:00Z", ":diff"),
        ("calc @t", "5m", "expected a number"),
        ("calc @t", "16:9", "expected a number"),
        ("calc @t:diff", "03/04/2026 12:00", "day-first or month-first"),
        ("motion 1,0 @t:diff", "3.4.26", "ISO 8601"),
        ("calc @t:diff", "2026/03/04", "ISO 8601"),
        ("calc @t:diff", "2026-02-30T00:00:00", "ISO 8601"),
        ("calc @t:diff", "2026-03-01T12:30.5", "ISO 8601"),
        ("calc @t:diff", "2026-03-01T12:30:00.5.5", "ISO 8601"),
        ("calc @t:diff:ms", "1", "@t:ms:diff"),
        ("length @t:ms", "1", "is for a time"),
        ("fall 2 @t:ms", "5ms", "expected a number"),
    ],
)
def test_what_is_in_doubt_is_refused(call, cell, reason):
    assert reason in refusal(call, f"t\n{cell}\n")


def stamp(draw, nanoseconds, is_zoned):
    zone = timezone(timedelta(minutes=draw.choice([0, 60, -480, 345]) if is_zoned else 0))
    seconds, rest = divmod(nanoseconds, 10**9)
    moment = datetime(1970, 1, 1, tzinfo=UTC) + timedelta(seconds=seconds)
    text = moment.astimezone(zone).isoformat(draw.choice("T "))
    offset = draw.choice([text[19:], text[19:].replace(":", ""), text[19:].replace("+00:00", "Z")])
    return text[:19] + f".{rest:09}".rstrip("0").rstrip(".") + (offset if is_zoned else "")


@given(st.integers(0, 2**32), st.booleans())
def test_differences_of_dates_are_exact(seed, is_zoned):
    draw = random.Random(seed)
    times = [draw.randrange(-(10**9), 4 * 10**9) * 10**9]
    for _ in range(8):
        times.append(times[-1] + draw.randrange(1, 10**6) * 10 ** draw.randrange(9))
    stamps = [stamp(draw, each, is_zoned) for each in times]
    table = "a,b\n" + "".join(f"{a},{b}\n" for a, b in pairwise(stamps))
    steps = [float(Fraction(b - a, 10**9)) for a, b in pairwise(times)]
    for call, skipped in ("calc @b-@a", 0), ("calc @b:diff", 1), ("time @b:diff -f total", 1):
        printed = answer(f"{call} --only", table).splitlines()
        assert list(map(float, printed[1 + skipped :])) == steps[skipped:]


def test_a_date_in_calc_is_seconds_since_1970():
    assert (
        answer("calc @t --only", "t\n1970-01-02\n2001-09-09T01:46:40.5Z\n")
        == "calc\n86400\n1000000000.5"
    )


def test_a_date_keeps_its_point_among_decimal_commas():
    table = "t;x\n2026-02-28 23:59:59.750;1,5\n2026-03-01 00:00:01.750;2,5\n"
    assert answer("calc @x:diff/@t:diff --only", table).endswith("\n0,5")


def test_both_lanes_tell_a_clock_from_a_ratio():
    table = "t\n1:30\n16:9\n2:05.5\n2:5.5\n1:030\n1:00:00\n1:61\n7\n"
    done = in_both_lanes("calc @t --only --on-error skip", table)
    assert done.out == "calc\n90\n125.5\n3600\n7\n"


@pytest.mark.parametrize(
    ("column", "cells", "last"),
    [
        ("@t:ms", "0\n16.7", "0.0167"),
        ("@t:us:prev", "250\n0", "0.00025"),
        ("@{t}:ns:diff", "1700000000000000001\n1700000000500000003", "0.500000002"),
    ],
)
def test_a_column_may_say_its_unit(column, cells, last):
    for call in f"calc {column}", f"time {column} -f total":
        assert answer(f"{call} --only", f"t\n{cells}\n").splitlines()[-1] == last


@pytest.mark.parametrize("expression", ["fall(10, t) + clamp(t, 0, 1)", "min(t, 1) + fall(10, t)"])
def test_a_variable_is_a_time_whichever_use_comes_first(expression):
    assert answer(["calc", expression, "t=2000ms"]) == "21"
