"""Colours and durations."""

import colorsys
from datetime import timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st
from running import answer, refusal, run

import gmcalc

BYTES = st.tuples(*[st.integers(0, 255)] * 3).filter(lambda rgb: max(rgb) != 1)


@given(BYTES)
def test_every_form_of_a_colour_reads_back(channels):
    colour = gmcalc.rgb(channels)
    hue, saturation, value = colorsys.rgb_to_hsv(*(channel / 255 for channel in channels))
    assert colour.hsv == pytest.approx((hue * 360, saturation, value))
    assert colour.hex == "#" + bytes(channels).hex()
    assert colour.index == int.from_bytes(bytes(channels), "little")
    for form in "index", "int", "hex", "rgb", "float", "linear", "hsv":
        printed = answer(f"rgb '{colour.hex}' -f {form}")
        assert gmcalc.rgb(printed, from_=form).rgb == channels


@pytest.mark.parametrize(
    ("words", "hex_digits"),
    [
        *[
            (spelling, "#ff8000")
            for spelling in [
                "0xFF8000",
                "FF8000",
                "'$0080FF'",
                "33023",
                "255,128,0,255",
                "'rgb(255, 128, 0)'",
                "'RGBA(255, 128, 0, 255)'",
                "'RGBA(1.000, 0.500, 0.000, 1.000)'",
                "'(R=1.0,G=0.215861,B=0.0,A=1.0)'",
                "'(B=0,G=128,R=255,A=255)'",
                "1,0.5,0",
                "1.0,0.5,0,1",
                "'new Color(1f, 0.5f, 0f)'",
                "'Color32(255, 128, 0, 255)'",
                "1 0.5 0",
                "16744448 --from int",
                "'rgb(100%, 50%, 0%)'",
            ]
        ],
        ("ff8000cc", "#ff8000cc"),
        ("'#f80c'", "#ff8800cc"),
        ("'rgba(255, 128, 0, 0.5)'", "#ff800080"),
        ("255,128,0,0", "#ff800000"),
        ("'Color(1, 0, 0)'", "#ff0000"),
        ("008000 --from hex", "#008000"),
        ("1e5000", "#1e5000"),
        ("1,0,0 --from rgb", "#010000"),
        ("0,0,0", "#000000"),
        ("0.2140,0,1 --from linear", "#7f00ff"),
    ],
)
def test_spellings_of_a_colour(words, hex_digits):
    assert answer(f"rgb {words} -f hex") == hex_digits


@pytest.mark.parametrize(
    "words",
    [
        "-1",
        "16777216",
        "1.5,0,0",
        "'Color(255, 0, 0)'",
        "'#ff80000'",
        "reddish",
        "1,2",
        "255,0,0,1.5",
        "0,0,0,256",
        "60,1.1,1 --from hsv",
        "1,2,3 --from index",
        "5 --from float",
        "0xff",
    ],
)
def test_impossible_colours(words):
    assert run(f"rgb {words}")[:2] == (2, b"")


@given(st.integers(-(10**10), 10**10))
def test_a_clock_splits_as_timedelta_does(milliseconds):
    span, sign = timedelta(milliseconds=abs(milliseconds)), -1 if milliseconds < 0 else 1
    time = gmcalc.time(milliseconds / 1000)
    parts = span.days, span.seconds // 3600, span.seconds // 60 % 60, span.seconds % 60
    assert (time.days, time.hours, time.minutes, time.seconds) == tuple(
        sign * part for part in parts
    )
    assert gmcalc.time(time.clock).total == pytest.approx(milliseconds / 1000, rel=1e-15)


@pytest.mark.parametrize(
    ("words", "printed"),
    [
        ("59.9996", "00:01:00"),
        ("-0.0001", "00:00:00"),
        ("2.675 -p 2", "00:00:02.68"),
        ("1 -p 3", "00:00:01.000"),
        ("0.1 -p 17", "00:00:00.10000000000000000"),
        ("'2M 12.99S'", "00:02:12.99"),
        ("1d250ms", "24:00:00.25"),
        ("-1:30 -f total,minutes,seconds", "-90 -1 -30"),
        ("90:00", "01:30:00"),
        ("1/60 -f frames", "1"),
        ("1s30frames -f total,frames", "1.5 90"),
        ("0.7 --fps 10 -f frames --full", "7"),
        ("86399.9 -f day_clock", "23:59.59 (Day 1)"),
    ],
)
def test_durations(words, printed):
    assert answer(f"time {words}") == printed
    first, *options = words.replace("'2M 12", "2M12").replace("'", "").split()
    assert answer(["time", "-", *options], f"{first}\n" * 3) == "\n".join([printed] * 3)


@pytest.mark.parametrize(
    ("word", "cause"),
    [
        ("90f", "90frames or 90s"),
        ("1:60", "below 60"),
        ("1.5:30", "fraction"),
        ("1:2:3:4:5", "duration"),
        ("30m1h", "duration"),
        ("1h30", "duration"),
        ("1e15", "below"),
    ],
)
def test_impossible_durations(word, cause):
    assert cause in refusal(f"time {word}")
