"""What a newcomer types. A guess either works, or its error shows a command that does."""

import math
import re
import shlex

import pytest
import webcolors
from running import answer, at_terminal, refusal, run

from gmcalc.cli.function_index import FUNCTION_PAGES
from gmcalc.cli.guesses.foreign_calls import ANYWHERE, UNITY
from gmcalc.cli.tools import NAMES
from gmcalc.cli.topics import TOPICS
from gmcalc.language.calls import FORMS
from gmcalc.plan.builtins import FUNCTIONS
from gmcalc.plan.totals import STATISTICS


@pytest.mark.parametrize(
    ("words", "printed"),
    [
        ("2 + 3 '*' 4", "14"),
        ("calc 10 / 4 -p 2", "2.50"),
        ("pi / 2 -p 2", "1.57"),
        ("x + 1 x=2", "3"),
        ("1 == 1 and 2 != 3", "true"),
        ("calc count + 1 count=3", "4"),
        ("calc step step=4", "4"),
        ("pow 2 10", "1024"),
        ("pow 2,3", "8"),
        ("sqrt 4,9", "2,3"),
        ("sqrt 1..9:step=8", "1\n3"),
        ("atan2 1 -1", "135"),
        ("sin pi/2 --rad", "1"),
        ("mean 1 2 6", "3"),
        ("sum 1,2,3", "6"),
        ("sum 1..10", "55"),
        ("max 1..10", "10"),
        ("time 1h-5m", "00:55:00"),
        ("time 1h 5m", "01:05:00"),
        ("time '3 * 90s + 1:00' -f total", "330"),
        ("time 90frames + 1s --fps 30 -f total", "4"),
        ("fall 10 '1s + 500ms'", "11.25"),
        ("2x + 3 = 7", "2"),
        ("solve x^2 = 9", "-3 3"),
        ("'a*x = 6' a=2", "3"),
        ("'x = 5' --json", '{"x": 5}'),
        ("'mix(red, Blue, 0)'", "#ff0000"),
        ("'mix(red, blue, 0)' red=#f11", "#ff1111"),
        ("mix '#ff8000' 255,128,0 33023 black 0", "#ff8000"),
        ("rgb rebeccapurple -f rgb", "102,51,153"),
    ],
)
def test_a_guess_with_one_meaning_works(words, printed):
    assert answer(words) == printed


def test_a_function_takes_columns_and_lines():
    assert answer("sqrt @hp", "hp\n4\n") == "hp,sqrt\n4,2"
    assert answer("max @hp", "hp\n4\n9\n") == "max\n9"
    assert answer("sum", "1\n2\n") == "3"


@pytest.mark.parametrize(
    "words",
    [
        *["1 2", "2 + + 3", "+ 1", "sqrt 4 9", "max 5", "time '1h / 30m'", "time '1h + 10%'"],
        *["time 2026-10-15", "rgb '#ff8000 255,128,0 1'", "time 90frames + 1s"],
        *["sum 1,250,000", "max 1,000", "pow 1,000"],
    ],
)
def test_a_doubtful_guess_is_refused(words):
    assert refusal(words)


@pytest.mark.parametrize(
    ("words", "printed"),
    [
        ("2 x 3", "6"),
        ("5!", "120"),
        ("10% of 50", "5"),
        ("7 // 2", "3"),
        ("255 in hex", "0xff"),
        ("sqrt 16 + 9", "13"),
        ("2d6", "7"),
        ("d20", "10.5"),
        ("1h + 5m", "01:05:00"),
        ("tomato", "#ff6347 255,99,71 4678655"),
        ("hex 255 128 0", "#ff8000"),
        ("lerp black white 1", "#ffffff"),
        ("'lerp(#000, #fff, 1)'", "#ffffff"),
        ("lerp 0 10 1/4+1", "12.5"),
        ("avg 1 2", "1.5"),
        ("'rgb(255, 0, 0) to hsv'", "0,1,1"),
        ("'250ms to frames at 120fps'", "30"),
        ("convert 90 frames to seconds", "1.5"),
        ("'1/50 s in ms'", "20"),
        ("'180 degrees in radians'", "3.14159265358979"),
        ("'1h30m / 45s'", "120"),
        ("'easeOutQuad(0.5)'", "0.75"),
        ("'easeInOutCubic(0.25)'", "0.0625"),
        ("ease-in-cubic 0.5", "0.125"),
        ("'P(2d6 >= 12)'", "0.0277777777777778"),
        ("roll 2d6", "7"),
        ("'mean(2d20kh1)'", "13.825"),
        ("'solve(v^2 = 9, v)'", "-3 3"),
        ("table 2*n n=1..2", "2\n4"),
        ("'cross([1,0,0], [0,1,0])'", "0,0,1"),
        ("DegreesToRadians 0", "0"),
        ("'x = 2*x - 3'", "3"),
        ("'FMath::Clamp(1.5f, 0.f, 1.f);'", "1"),
        ("'Mathf.Sin(Mathf.PI / 2)'", "1"),
        ("'Vector3.Distance(new Vector3(0, 3, 4), Vector3.zero)'", "5"),
    ],
)
def test_the_command_that_an_error_shows_works(words, printed):
    assert answer(shown_command(words)) == printed


@pytest.mark.parametrize(
    ("words", "found"),
    [
        ("'quat_from_euler(0, 90, 0) * vec3(0,0,1)'", "gmcalc quat "),
        ("'srgb_to_linear(0.5)'", "-f may be linear"),
        ("'lenght(vec3(1,2,2))'", "Did you mean length"),
        ("plot 't^2'", "gmcalc 't^2' t=0..1 --plot"),
        ("'a / b' --csv t.csv", "-i FILE"),
        ("--csv t.csv 'a / b'", "-i FILE"),
        ("'hex2rgb(1)'", "gmcalc rgb "),
        ("'angle_between((1,0), (0,1))'", "gmcalc vector-angle "),
        ("'Mathf.CeilToInt(7 / 2)'", "gmcalc ceil ARGUMENT_1"),
        ("'Mathf.Abs(-7 % 3)'", "gmcalc abs ARGUMENT_1"),
        ("'Mathf.Atan2(1, 1) * Mathf.Rad2Deg'", "this call alone"),
        ("'Vector4.Lerp(a, b, 2f)'", "--clamp"),
        ("'Quaternion.Lerp(a, b, 0.5f)'", "gmcalc slerp "),
        ("'Random.Range(1, 6)'", "gmcalc random "),
        ("lerp 0 2*5 1.5 --clamp", "help expressions"),
        ("aim", "gmcalc lob "),
        ("aim", "gmcalc angle "),
        ("'ease_out_bounce(t)'", "In place of t, put"),
        ("aim", "gmcalc intercept "),
        ("'length(3, 4)'", "Usage: length(V). A vector needs its own brackets"),
        ("'lob(speed=20)'", "Usage: lob(FROM, TO, SPEED)."),
        ("'intercept((0,0), (1,0), (0,3), 5)'", "intercept(POSITION, SPEED, TARGET, VELOCITY)"),
        ("255 --hex", "hex("),
        ("'100 km/h to m/s'", "units only for"),
    ],
)
def test_an_error_leads_to_the_command(words, found):
    message = refusal(words)
    assert found in message
    assert "vec3 *" not in message


@pytest.mark.parametrize("words", ["'dps = damage / wait' t.csv", "t.csv 'dps = damage / wait'"])
def test_a_table_without_its_option_gets_the_whole_call(words, folder):
    (folder / "t.csv").write_bytes(b"damage,wait\n6,2\n")
    assert answer(shown_command(words)) == "damage,wait,dps\n6,2,3"


def test_the_roll_that_a_hint_shows_gives_every_total_of_the_dice():
    roll = shlex.split(re.search(r"roll them, type: gmcalc (.*)", refusal("roll 2d3+d2-1"))[1])
    totals = answer([f"0 * n + {roll[0]}", "n=1..500", "--seed", "1"])
    assert set(map(int, totals.split())) == set(range(2, 8))


def test_a_css_colour_alone_is_converted():
    assert answer("'hsl(120, 100%, 25%)'") == answer("'rgb(0, 128, 0)'") == answer("rgb green")


def test_a_name_of_a_worksheet_needs_no_command(folder):
    (folder / "t.gm").write_text("RUN = 2\nGAP = RUN * 3\n")
    assert answer("GAP --with t.gm") == "6"
    assert answer("GAP RUN=1..9 --with t.gm --want 12") == "4"
    assert "lerp" in refusal("lerpp 0 1 RUN --with t.gm")


def test_options_may_stand_before_the_command():
    assert answer("-p 2 --format=json lerp 0 1 0.333") == answer("lerp 0 1 0.333 -p 2 --json")
    assert answer("--rad cos pi") == "-1"
    assert answer("--help colours") == answer("help colours")


def test_help_on_a_word_that_finds_one_command_shows_its_page():
    assert answer("help easing") == answer("help ease")


def shown_command(words):
    return shlex.split(re.search(r"[Tt]ype: gmcalc (.*)", refusal(words))[1])


def test_a_star_that_became_file_names_is_noticed(folder):
    for name in "1", "a.txt":
        (folder / name).touch()
    assert "'2 * 3 * 4'" in refusal("2 1 a.txt 3 1 a.txt 4")
    assert answer("2 + 1 + 3") == "6"


@pytest.mark.parametrize("words", ["log 8 +2", "-2 ^ 2", "2 -1"])
def test_words_that_powershell_may_have_split_are_not_joined(words, monkeypatch):
    monkeypatch.setattr("gmcalc.cli.shells.traps.calling_shells", lambda: ["PowerShell"])
    assert refusal(words)


def clamp01(t):
    return min(max(t, 0), 1)


def delta_angle(a, b):
    return (b - a + 180) % 360 - 180


# These follow the descriptions in Unity's scripting reference.
MATHF = {
    "Lerp": lambda a, b, t: a + (b - a) * clamp01(t),
    "LerpUnclamped": lambda a, b, t: a + (b - a) * t,
    "InverseLerp": lambda a, b, x: clamp01((x - a) / (b - a)) if a != b else 0,
    "SmoothStep": lambda a, b, t: a + (b - a) * (3 * clamp01(t) ** 2 - 2 * clamp01(t) ** 3),
    "LerpAngle": lambda a, b, t: a + delta_angle(a, b) * clamp01(t),
    "MoveTowards": lambda a, b, step: a + max(-step, min(b - a, step)),
    "Repeat": lambda t, length: t % length,
    "DeltaAngle": delta_angle,
    "Atan2": math.atan2,
    "Sign": lambda x: 1 if x >= 0 else -1,
    "Round": round,
    "Clamp01": clamp01,
    "Cos": math.cos,
}


@pytest.mark.parametrize("numbers", [(2.5, 10, 0.25), (-3.5, 350, 1.5), (0, 5, 0), (4, 4, 1)])
@pytest.mark.parametrize("name", MATHF)
def test_an_engines_call_is_translated_with_its_differences(name, numbers):
    count = MATHF[name].__code__.co_argcount if hasattr(MATHF[name], "__code__") else 1
    numbers = numbers[: 2 if name == "Atan2" else count]
    call = f"Mathf.{name}({', '.join(f'{number}f' for number in numbers)})"
    assert float(answer(shown_command([call]))) == pytest.approx(MATHF[name](*numbers))


@pytest.mark.parametrize("template", [*UNITY.values(), *ANYWHERE.values()])
def test_every_translation_runs(template):
    tries = [["0.5", "1", "2"], ["1,0,0", "0,1,0", "1"], ["30", "0,1,0"], ["#fff", "#000", "1"]]
    calls = [template.format(*each, "1") for each in tries]
    assert any(run(call).status == 0 for call in calls)


def test_colour_names_are_those_of_css():
    names = webcolors.names("css3")
    found = answer("rgb - -f hex", "\n".join(names)).split()
    assert found == [webcolors.name_to_hex(name) for name in names]


def test_a_worksheets_own_names_win_over_colours():
    lines = "RED = #f11\nA = mix red blue 0\nB = mix(red, blue, 0)\nC = red\nD = text-left red 2\n"
    assert answer("bake - --format env", lines).split() == [
        *["RED='#f11'", "A='#ff1111'", "B='#ff1111'", "C='#f11'", "D='re'"]
    ]
    assert "neither a value nor a command" in refusal("bake -", "PRICE = gold\n")


def test_an_angle_in_the_other_unit_is_refused_in_a_worksheet():
    assert "say --rad" in refusal("bake -", "A = angle-diff 0 1 --rad\nS = sin(A)\n")
    assert (
        answer("bake - -p 4", "let A = angle-diff 0 1 --rad\nS = sin(A) --rad\n") == "S := 0.8415"
    )


@pytest.mark.parametrize(
    "lines",
    [
        "A = radians(45)\nS = sin(A)",
        "A = atan2(1, 1) --rad\nS = sin(A)",
        "H = pi/2\nA = H / 2\nV = rotate 1,0 A",
    ],
)
def test_radians_that_pass_through_a_name_are_not_taken_for_degrees(lines):
    assert "say --rad" in refusal("bake -", lines + "\n")
    assert "0.7071" in answer("bake -", lines + " --rad\n")


def test_radians_may_be_converted_and_a_length_may_have_pi():
    lines = "let A = radians(1)\nlet K = 180/pi\nlet D = A * K\nlet C = 2*pi*5\n"
    lines += "X = sin(degrees(A) * 30)\nY = angle-diff 0 D\nZ = angle((0,0), (0,1)) / C\n"
    assert answer("bake - -p 3", lines) == "X := 0.500\nY := 1.000\nZ := 2.865"


def test_every_function_has_help_whose_example_works():
    assert {*FUNCTIONS, *FORMS, *STATISTICS} - {*NAMES} <= FUNCTION_PAGES.keys()
    for page in FUNCTION_PAGES.values():
        assert answer(page.example)


@pytest.mark.parametrize("topic", TOPICS)
def test_every_topic_is_shown_without_markup(topic):
    text = answer(["help", topic])
    assert len(text.splitlines()) > 20
    assert not re.search(r"```|\]\(\w+\.md|^\|", text, re.MULTILINE)


@pytest.mark.parametrize(
    ("word", "found"),
    [("vectors", "dot"), ("colors", "mix"), ("oklab", "mix"), ("avg", "mean"), ("csv", "help")],
)
def test_list_finds_topics_choices_and_functions(word, found):
    assert found in [line.split()[0] for line in answer(["list", word]).splitlines()]


def test_the_first_page_of_help_fits_a_small_window():
    lines = answer("--help").splitlines()
    assert len(lines) < 24
    assert max(map(len, lines)) <= 80


def test_only_a_terminal_gets_seven_digits():
    shown = at_terminal(
        "gmcalc 'a = 1/3; b = 123456789.5; c = 359.99999999'; gmcalc angle 0,0 1,-1e-9"
    )
    assert {"0.3333333", "123456790", "0°"} <= set(re.sub(r"\x1b\[[\d;]*m", "", shown.out).split())
    assert "0.333333333333 " in answer("1/3 --format table")
