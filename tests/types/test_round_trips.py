"""Each test formats a value in one of its spellings, and checks that gmcalc parses it back.

The expected values come from fractions, datetime and colorsys, and never from gmcalc.
"""

import colorsys
import math
from datetime import UTC, date, datetime, timedelta, timezone
from decimal import Decimal
from fractions import Fraction
from itertools import permutations

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from running import answer, refusal, run

import gmcalc

# Each spelling is a test of its own, so it needs only a share of the usual examples.
few = settings(max_examples=settings().max_examples // 10)

PI = Fraction("3.14159265358979323846264338327950288")
SIGNS = {"": 1, "+": 1, "-": -1, "−": -1}
signs = st.sampled_from(list(SIGNS))
counts = st.integers(1, 9999)
sixtieths = st.integers(0, 59)
octets = st.integers(2, 255)  # Channels that are all 0 or 1 are refused as ambiguous.


def decimals(low=1, high=10**7, places=3):
    return st.integers(low, high).map(lambda units: Decimal(units).scaleb(-places))


def spellings(table):
    return pytest.mark.parametrize("spelling", table)


def printed(call, text):
    """Return what the call prints with the text for `{}`, as an operand and in the column lane."""
    alone = answer([text if word == "{}" else word for word in call.split()])
    cell = text.replace('"', '""')
    column = run(call.format("@c") + " --format plain", "n,c\n" + f'a,"{cell}"\n' * 2, chunk_rows=2)
    assert (column.out.splitlines(), column.err) == ([alone] * 2, "")
    return alone


def assert_reads(call, text, *expected, tolerance=0):
    numbers = [float(word) for word in printed(call, text).replace(",", " ").split()]
    assert numbers == pytest.approx(list(map(float, expected)), rel=1e-14, abs=tolerance)


# Each function takes a decimal and a count, and returns a text and its exact value.
NUMBERS = {
    "decimal": lambda x, n: (f"{x}", x),
    "no leading zero": lambda x, n: (f".{n:04}", Fraction(n, 10**4)),
    "float suffix": lambda x, n: (f"{x}f", x),
    "exponent": lambda x, n: (f"{n}.5e{n % 9 - 6}", (n + Fraction(1, 2)) * 10 ** (n % 9) / 10**6),
    "signed exponent": lambda x, n: (f"{x}E+0{n % 5}", x * 10 ** (n % 5)),
    "fraction": lambda x, n: (f"{x}/{n}", Fraction(x) / n),
    "decimal divisor": lambda x, n: (f"{n}/{x}", n / Fraction(x)),
    "negative divisor": lambda x, n: (f"{x}/-{n}", -Fraction(x) / n),
    "per cent": lambda x, n: (f"{x}%", Fraction(x) / 100),
    "hex": lambda x, n: (f"0x{n:x}f", 16 * n + 15),
    "upper-case hex": lambda x, n: (f"0X{n:X}", n),
}
MULTIPLES_OF_PI = {
    "pi": lambda x, n: (f"{x}pi", x),
    "times pi": lambda x, n: (f"{x}*PI", x),
    "pi over": lambda x, n: (f"pi/{n}", Fraction(1, n)),
    "Greek pi": lambda x, n: (f"{x}π/{n}", Fraction(x) / n),
    "tau": lambda x, n: (f"{x}tau", 2 * x),
    "Greek tau": lambda x, n: (f"τ/{n}", Fraction(2, n)),
    "over pi": lambda x, n: (f"{x}/pi", Fraction(x) / PI**2),
}


@spellings(NUMBERS)
@few
@given(signs, decimals(), counts)
def test_a_number_is_the_double_nearest_to_its_value(spelling, sign, x, n):
    text, value = NUMBERS[spelling](x, n)
    assert_reads("lerp {} 0 0", sign + text, SIGNS[sign] * value)
    assert gmcalc.lerp(sign + text, 0, 0) == float(SIGNS[sign] * value)


@spellings(MULTIPLES_OF_PI)
@few
@given(signs, decimals(), counts)
def test_multiples_of_pi(spelling, sign, x, n):
    text, multiple = MULTIPLES_OF_PI[spelling](x, n)
    assert_reads("lerp {} 0 0", sign + text, SIGNS[sign] * Fraction(multiple) * PI)


@pytest.mark.parametrize("code", ["d", "#x"])
@pytest.mark.parametrize("sign", [1, -1])
@few
@given(st.integers(2**53, 2**64), counts)
def test_long_whole_numbers_are_subtracted_exactly(code, sign, start, gap):
    table = f"n\n{sign * start:{code}}\n{sign * (start + gap):{code}}\n"
    assert int(answer("calc @n:diff --format plain", table)) == sign * gap


DEGREES_IN = {
    **dict.fromkeys(["deg", "degree", "degrees", "°", "DEG"], 1),
    **dict.fromkeys(["rad", "radian", "radians"], 180 / PI),
    **dict.fromkeys(["turn", "turns", "tau"], 360),
    **dict.fromkeys(["pi", "pirad"], 180),
}


@spellings(DEGREES_IN)
@few
@given(signs, st.integers(1, 179), st.booleans())
def test_an_angle_with_a_unit_ignores_rad(spelling, sign, degrees, in_radians):
    number = f"{float(degrees / DEGREES_IN[spelling]):.4f}"
    value = SIGNS[sign] * Fraction(number) * DEGREES_IN[spelling]
    call, unit = ("angle-diff 0 {} --rad", 180 / PI) if in_radians else ("angle-diff 0 {}", 1)
    assert_reads(call, sign + number + spelling, value / unit)


@few
@given(decimals(-(10**9), 10**9))
def test_a_bare_angle_is_in_degrees_unless_rad_is_given(x):
    assert_reads("lerp-angle {} 0 0", str(x), Fraction(x) % 360)
    assert_reads("lerp-angle {} 0 0 --rad", str(x), Fraction(x) % (2 * PI), tolerance=1e-9)


SECONDS_IN = {
    **dict.fromkeys(["w", "week", "weeks"], 604800),
    **dict.fromkeys(["d", "day", "days"], 86400),
    **dict.fromkeys(["h", "hr", "hrs", "hour", "hours"], 3600),
    **dict.fromkeys(["m", "min", "mins", "minute", "minutes"], 60),
    **dict.fromkeys(["s", "sec", "secs", "second", "seconds"], 1),
    "ms": Fraction(1, 10**3),
    **dict.fromkeys(["us", "\N{MICRO SIGN}s", "\N{GREEK SMALL LETTER MU}s"], Fraction(1, 10**6)),
    "ns": Fraction(1, 10**9),
    **dict.fromkeys(["frame", "frames"], Fraction(1, 32)),
}
TOTAL = "time {} --fps 32 -f total"


@few
@example("", Decimal("12.445"), "")
@given(signs, decimals(high=10**5), st.sampled_from(["", " "]))
def test_each_unit_of_time(sign, x, gap):
    for unit, seconds in SECONDS_IN.items():
        text, value = f"{sign}{x}{gap}{unit}", SIGNS[sign] * Fraction(x) * seconds
        assert gmcalc.time(text, fps=32).total == float(value)
        assert_reads(TOTAL, text, value)


# Each function takes days, hours, minutes, and seconds with a fraction.
DURATIONS = {
    "clock": lambda d, h, m, s: f"{24 * d + h}:{m:02}:{s:06}",
    "minutes and seconds": lambda d, h, m, s: f"{1440 * d + 60 * h + m}:{s:06}",
    "units": lambda d, h, m, s: f"{d}d{h}h{m}m{s}s",
    "words": lambda d, h, m, s: f"{d} days {h} hours {m} min {int(s)} s {s % 1 * 1000:.0f} ms",
    "ISO 8601": lambda d, h, m, s: f"P{d // 7}W{d % 7}DT{h}H{m}M{s}S",
    "ISO 8601 time": lambda d, h, m, s: f"PT{24 * d + h}H{m}M{s}S",
    ".NET": lambda d, h, m, s: f"{d}.{h:02}:{m:02}:{s:06}0000",
    ".NET general": lambda d, h, m, s: f"{d}:{h:02}:{m:02}:{s:06}0000",
}


@spellings(DURATIONS)
@few
@given(signs, st.integers(0, 400), st.integers(0, 23), sixtieths, decimals(0, 59999))
def test_durations_of_several_parts(spelling, sign, days, hours, minutes, seconds):
    text = sign + DURATIONS[spelling](days, hours, minutes, seconds)
    value = SIGNS[sign] * (86400 * days + 3600 * hours + 60 * minutes + seconds)
    assert gmcalc.time(text).total == float(value)
    if "P" in text:  # ISO 8601 allows either decimal mark.
        assert gmcalc.time(text.replace(".", ",")).total == float(value)
    assert_reads(TOTAL, text, value)
    assert_reads("fall 2 {}", text, Fraction(value) ** 2)


@few
@given(st.integers(-(10**13), 10**13))
def test_durations_as_python_and_pandas_print_them(microseconds):
    delta = timedelta(microseconds=microseconds)
    clock = str(delta - timedelta(delta.days))
    for text in str(delta), f"{delta.days} days {'+' * (delta.days < 0)}{clock}":
        assert_reads(TOTAL, text, Fraction(microseconds, 10**6))


@pytest.mark.parametrize("clock_sign", "+-")
@few
@given(st.integers(-400, 400), st.integers(1, 86399))
def test_a_clock_after_days_has_its_own_sign(clock_sign, days, seconds):
    text = f"{days} days {clock_sign}{timedelta(seconds=seconds)}"
    assert_reads(TOTAL, text, 86400 * days + SIGNS[clock_sign] * seconds)


@pytest.mark.parametrize("sign", ["", "-"])
@few
@given(st.integers(300, 10**6), st.integers(1, 10**9), st.integers(1, 10**9))
def test_long_clocks_are_subtracted_exactly(sign, hours, start, gap):
    seconds = [Decimal(nanoseconds).scaleb(-9) for nanoseconds in (start, start + gap)]
    table = "t\n" + "".join(f"{sign}{hours}:00:{each:012.9f}\n" for each in seconds)
    found = float(answer("time @t:diff -f total --format plain", table))
    assert found == SIGNS[sign] * gap / 10**9


@pytest.mark.parametrize("text", ["1:60", "1:60:00", "1:00:60", "1.24:00:00", "1.5:30"])
def test_a_clock_is_refused_just_beyond_its_range(text):
    assert "is not a clock" in refusal(["time", text])


def timecode(count, rate, mark):
    seconds, frames = divmod(count, rate)
    return f"{seconds // 3600:02}:{seconds // 60 % 60:02}:{seconds % 60:02}{mark}{frames:02}"


@pytest.mark.parametrize(("fps", "rate"), [(23.976, 24), (25, 25), (29.97, 30), (60, 60)])
@few
@given(signs, st.integers(0, 2 * 10**6))
def test_timecodes(fps, rate, sign, count):
    text = sign + timecode(count, rate, ":")
    assert_reads(f"time {{}} --fps {fps} -f frames", text, SIGNS[sign] * count)


@pytest.mark.parametrize(("fps", "rate", "skipped"), [(29.97, 30, 2), (59.94, 60, 4)])
@few
@given(st.integers(0, 1439), st.integers(0, 4) | st.integers(0, 1797))
def test_drop_frame_timecodes(fps, rate, skipped, minute, frame):
    firsts = [skipped if each % 10 else 0 for each in range(minute + 1)]
    count = sum(60 * rate - first for first in firsts[:-1]) + frame
    label = 60 * rate * minute + firsts[-1] + frame
    assert_reads(f"time {{}} --fps {fps} -f frames", timecode(label, rate, ";"), count)


@pytest.mark.parametrize("text", ["00:01:00;01", "00:60:00:00", "00:00:60:00", "00:00:00:30"])
def test_a_timecode_is_refused_just_beyond_its_range(text):
    refusal(["time", text, "--fps", "29.97"])


INSTANTS = {
    "no zone": lambda at, places, zone: f"{at:%Y-%m-%dT%H:%M:%S}.{places}",
    "Z": lambda at, places, zone: f"{at:%Y-%m-%dT%H:%M:%S}.{places}Z",
    "UTC": lambda at, places, zone: f"{at:%Y-%m-%d %H:%M:%S}.{places} UTC",
    "comma": lambda at, places, zone: f"{at:%Y-%m-%d %H:%M:%S},{places}",
    "basic": lambda at, places, zone: f"{at:%Y%m%dT%H%M%S}.{places}Z",
    "week": lambda at, places, zone: f"{at:%G-W%V-%uT%H:%M:%S}.{places}",
    "offset": lambda at, places, zone: f"{at.astimezone(zone):%Y-%m-%dT%H:%M:%S.{places}%z}",
}
zones = st.integers(-48, 56).map(lambda quarters: timezone(timedelta(minutes=15 * quarters)))
fractions_of_a_second = st.text("0123456789", min_size=1, max_size=12)


@spellings(INSTANTS)
@few
@given(st.integers(0, 4 * 10**9), st.integers(1, 10**8), st.data())
def test_instants_are_subtracted_exactly(spelling, start, gap, data):
    cells, values = [], []
    for seconds in start, start + gap:
        at, places = datetime.fromtimestamp(seconds, UTC), data.draw(fractions_of_a_second)
        cells.append(INSTANTS[spelling](at, places, data.draw(zones)))
        values.append(seconds + Fraction(f"0.{places}"))
    table = "n,t\n" + "".join(f'a,"{cell}"\n' for cell in cells)
    for call in "time @t:diff -f total", "calc @t:diff":
        found = float(answer(call + " --format plain", table))
        assert found == pytest.approx(float(values[1] - values[0]), rel=1e-14, abs=0)


@few
@given(st.dates(date(1970, 1, 1), date(2200, 1, 1)))
def test_a_date_alone_is_midnight_in_utc(day):
    table = f"t\n1970-01-01T00:00:00Z\n{day}\n"
    seconds = (day - date(1970, 1, 1)).days * 86400
    assert float(answer("time @t:diff -f total --format plain", table)) == seconds


HEADINGS = {
    "ns": "t_ns t_nsec t_nanos t_nanosecond tNanoseconds t[ns]",
    "us": "tUs t(µs) t_usec t_micros t_microsecond t_microseconds",
    "ms": "t_ms ms_taken t_msec t_msecs t_millis t_millisecond t_milliseconds",
    "s": "t_s t_sec t_secs t_second t_seconds t_min frame_time",
    "min": "t(min) t_mins t_minutes",
    "h": "t(h) t_hr t_hrs t_hours",
    "frames": "t(frame) t_frames",
}


@pytest.mark.parametrize("unit", HEADINGS)
@few
@given(decimals())
def test_a_heading_gives_bare_numbers_their_unit(unit, x):
    expected = pytest.approx(float(Fraction(x) * SECONDS_IN[unit]), rel=1e-14, abs=0)
    for heading in HEADINGS[unit].split():
        done = run(TOTAL.format("@2") + " --format plain", f"n,{heading}\na,{x}\n")
        assert float(done.out) == expected, heading


@pytest.mark.parametrize("unit", ["ms", "us", "ns"])
@few
@example(start=4_992_034_964_166_061_056, gap=1)
@given(start=st.integers(10**17, 9 * 10**18), gap=counts)
def test_long_counts_in_a_unit_are_subtracted_exactly(unit, start, gap):
    table = f"t_{unit}\n{start}\n{start + gap * 999_999}\n"
    found = float(answer(f"time @t_{unit}:diff -f total --format plain", table))
    assert found == pytest.approx(float(gap * 999_999 * SECONDS_IN[unit]), rel=1e-14, abs=0)


VECTORS = [
    "{x},{y}",
    "{x},{y},{z}",
    "{x} {y} {z}",
    "{x}; {y}; {z}",
    "({x}, {y}, {z})",
    "[{x} {y}]",
    "<{x}, {y}, {z}>",
    "{{{x}, {y}, {z}}}",
    '{{"z": {z}, "x": {x}, "y": {y}}}',
    "new Vector3({x}f, {y}f, {z}f)",
    "Vector2({x}, {y})",
    "float3({x}f, {y}f, {z}f)",
    "glm::dvec3({x}lf, {y}, {z})",
    "FVector({x}, {y}, {z})",
    "FVector2D({x}, {y})",
    "X={x} Y={y} Z={z}",
    "(Y={y},Z={z},X={x})",
    "V(X={x}, Y={y}, Z={z})",
    "Vector(({x}, {y}, {z}))",
    "<Vector ({x}, {y}, {z})>",
]
components = decimals(-(10**7), 10**7)


@spellings(VECTORS)
@few
@given(components, components, components)
def test_vectors(spelling, x, y, z):
    expected = (x, y, z) if "{z}" in spelling else (x, y)
    assert_reads("nan-to-zero {}", spelling.format(x=x, y=y, z=z), *expected)


@pytest.mark.parametrize(("engine", "forward"), [("unity", 1), ("godot", -1)])
def test_named_vectors(engine, forward):
    named = {"right": (1, 0, 0), "up": (0, 1, 0), "forward": (0, 0, forward), "one": (1, 1, 1)}
    named |= {"left": (-1, 0, 0), "down": (0, -1, 0), "back": (0, 0, -forward), "zero": (0, 0, 0)}
    for name, vector in named.items():
        assert_reads(f"trunc {{}} --engine {engine}", f"Vector3.{name}", *vector)


# Each spelling is read under this engine.
QUATERNIONS = {
    "{x},{y},{z},{w}": "unity",
    "{w},{x},{y},{z}": "blender",
    "new Quaternion({x}f, {y}f, {z}f, {w}f)": "unity",
    "quaternion({x}f, {y}f, {z}f, {w}f)": "unity",
    "FQuat({x}, {y}, {z}, {w})": "blender",
    "W={w} X={x} Y={y} Z={z}": "unreal",
    "glm::quat({w}, {x}, {y}, {z})": "unity",
    "Eigen::Quaterniond({w}, {x}, {y}, {z})": "unity",
    "np.quaternion({w}, {x}, {y}, {z})": "unity",
    "numpy.quaternion({w}, {x}, {y}, {z})": "unity",
    "Quaternion(({w}, {x}, {y}, {z}))": "unity",
    "<Quaternion (w={w}, x={x}, y={y}, z={z})>": "unity",
}


def assert_rotation(text, engine, x, y, z, w):
    size = math.copysign(math.hypot(x, y, z, w), w)
    parts = (w, x, y, z) if engine == "blender" else (x, y, z, w)
    call = f"quat {{}} --engine {engine}"
    assert_reads(call, text, *[part / size for part in parts], tolerance=1e-12)


@spellings(QUATERNIONS)
@few
@given(components, components, components, decimals())
def test_quaternions(spelling, x, y, z, w):
    text = spelling.format(x=x, y=y, z=z, w=w)
    assert_rotation(text, QUATERNIONS[spelling], *map(float, (x, y, z, w)))


def quaternion_of(order, **degrees):
    """Return x, y, z and w for rotations about the fixed axes, applied in this order."""
    x, y, z, w = 0, 0, 0, 1
    for axis in order:
        half = math.radians(degrees[axis]) / 2
        a, b, c = (math.sin(half) * (axis == each) for each in "xyz")
        d = math.cos(half)
        x, y, z, w = (
            d * x + a * w + b * z - c * y,
            d * y + b * w + c * x - a * z,
            d * z + c * w + a * y - b * x,
            d * w - a * x - b * y - c * z,
        )
    return x, y, z, w


# Each spelling has its engine, and the order in which that engine applies the angles.
EULER_ANGLES = {
    "{x},{y},{z}": ("unity", "zxy"),
    "({x}deg, {y}°, {z})": ("godot", "zxy"),
    "Quaternion.Euler({x}f, {y}f, {z}f)": ("unity", "zxy"),
    "{x} {y} {z}": ("blender", "xyz"),
    "{pitch},{z},{roll}": ("unreal", "xyz"),
    "FRotator({pitch}, {z}, {roll})": ("unreal", "xyz"),
    "P={pitch} Y={z} R={roll}": ("unreal", "xyz"),
    "(Roll={roll},Pitch={pitch},Yaw={z})": ("unreal", "xyz"),
    "X={roll} Y={pitch} Z={z}": ("unreal", "xyz"),
}
ORDERS = list(map("".join, permutations("xyz")))
# Three such angles never make a half turn, where the quaternion's sign would be in doubt.
angles = decimals(-59000, 59000)


@spellings(EULER_ANGLES)
@few
@given(angles, angles, angles)
def test_euler_angles(spelling, x, y, z):
    engine, order = EULER_ANGLES[spelling]
    text = spelling.format(x=x, y=y, z=z, pitch=-y, roll=-x)
    assert_rotation(text, engine, *quaternion_of(order, x=x, y=y, z=z))


@pytest.mark.parametrize("order", ORDERS)
@few
@given(angles, angles, angles)
def test_blenders_euler_angles_are_radians_in_their_own_order(order, x, y, z):
    a, b, c = map(math.radians, (x, y, z))
    for text in (
        f"Euler(({a}, {b}, {c}), '{order.upper()}')",
        f"<Euler (x={a}, y={b}, z={c}), order='{order.upper()}'>",
    ):
        assert_rotation(text, "blender", *quaternion_of(order, x=x, y=y, z=z))


@pytest.mark.parametrize("order", ORDERS)
@few
@given(angles, angles, angles)
def test_godot_names_an_order_from_the_last_rotation(order, x, y, z):
    expected = quaternion_of(order, x=x, y=y, z=z)
    for options in f"--order {order}", f"--engine godot --order {order[::-1].upper()}":
        assert_reads("quat {} " + options, f"{x},{y},{z}", *expected, tolerance=1e-12)


def unit_floats(*channels):
    return ", ".join(f"{channel / 255:.5f}" for channel in channels)


def linear_light(byte):
    level = byte / 255
    return f"{level / 12.92 if level <= 0.04045 else ((level + 0.055) / 1.055) ** 2.4:.8f}"


def css_hsl(*channels):
    hue, lightness, saturation = colorsys.rgb_to_hls(*[channel / 255 for channel in channels])
    return f"{360 * hue:.4f} {100 * saturation:.4f}% {100 * lightness:.4f}%"


def hsv(*channels):
    hue, saturation, value = colorsys.rgb_to_hsv(*[channel / 255 for channel in channels])
    return f"{360 * hue:.4f},{saturation:.6f},{value:.6f}"


# Each key may end in the option that the notation needs.
OPAQUE_COLOURS = {
    "#": lambda r, g, b: f"#{r:02x}{g:02X}{b:02x}",
    "0x": lambda r, g, b: f"0x{r:02x}{g:02x}{b:02x}",
    "$": lambda r, g, b: f"${b:02X}{g:02X}{r:02X}",
    "bytes": lambda r, g, b: f"{r},{g},{b}",
    "rgb": lambda r, g, b: f"rgb({r} {g} {b})",
    "floats": unit_floats,
    "hsl": lambda r, g, b: f"hsl({css_hsl(r, g, b)})",
    "three.js": lambda *rgb: f"new THREE.Color({', '.join(map(linear_light, rgb))})",
    "digits --from hex": lambda r, g, b: f"{r:02x}{g:02x}{b:02x}",
    "number --from index": lambda r, g, b: str(r + 256 * g + 65536 * b),
    "number --from int": lambda r, g, b: str(65536 * r + 256 * g + b),
    "numbers --from hsv": hsv,
    "numbers --from linear": lambda *rgb: ",".join(map(linear_light, rgb)),
}
COLOURS_WITH_ALPHA = {
    "#": lambda *rgba: "#" + bytes(rgba).hex(),
    "bytes": lambda *rgba: ",".join(map(str, rgba)),
    "Color32": lambda *rgba: f"new Color32{rgba}",
    "FColor": lambda r, g, b, a: f"(B={b},G={g},R={r},A={a})",
    "Color": lambda *rgba: f"Color({unit_floats(*rgba)})",
    "RGBA": lambda *rgba: f"RGBA({unit_floats(*rgba)})",
    "keys": lambda r, g, b, a: f"{{r: {r}, g: {g}, b: {b}, a: {a}}}",
    "rgba": lambda r, g, b, a: f"rgba({r}, {g}, {b}, {a / 255:.4f})",
    "slash": lambda r, g, b, a: f"rgb({r} {g} {b} / {a / 2.55:.2f}%)",
    "hsl": lambda r, g, b, a: f"hsl({css_hsl(r, g, b)} / {a / 255:.4f})",
    "FLinearColor": lambda r, g, b, a: (
        f"(R={linear_light(r)},G={linear_light(g)},B={linear_light(b)},A={a / 255:.6f})"
    ),
}


@spellings(OPAQUE_COLOURS)
@few
@given(octets, octets, octets)
def test_opaque_colours(spelling, r, g, b):
    option = spelling.partition(" ")[2]
    assert_reads(f"rgb {{}} -f rgb,alpha {option}", OPAQUE_COLOURS[spelling](r, g, b), r, g, b, 255)


@spellings(COLOURS_WITH_ALPHA)
@few
@given(st.tuples(octets, octets, octets, octets))
def test_colours_with_an_alpha(spelling, rgba):
    assert_reads("rgb {} -f rgb,alpha", COLOURS_WITH_ALPHA[spelling](*rgba), *rgba)


@few
@given(st.lists(st.integers(0, 15), min_size=3, max_size=4))
def test_short_hex_doubles_each_digit(digits):
    text = "#" + "".join(f"{digit:x}" for digit in digits)
    assert_reads("rgb {} -f rgb,alpha", text, *[17 * digit for digit in [*digits, 15][:4]])


POWERS = {"quad": 2, "cubic": 3, "quart": 4, "quint": 5}


@given(
    st.sampled_from(list(POWERS)),
    st.sampled_from(["in", "out", "in-out"]),
    st.sampled_from([str.lower, str.upper, str.title]),
    st.sampled_from("-_"),
)
def test_a_choice_may_have_any_case_and_underscores(family, ends, in_case, joint):
    t, power = Fraction(1, 4), POWERS[family]
    expected = {"in": t**power, "out": 1 - (1 - t) ** power, "in-out": (2 * t) ** power / 2}
    text = in_case(f"{family}-{ends}").replace("-", joint)
    assert float(answer(["ease", text, "0.25"])) == expected[ends]
