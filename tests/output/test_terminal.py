"""What a person sees, in a real pseudo-terminal."""

import re

import pytest
from rich.cells import cell_len
from running import answer, at_terminal, refusal, run

from gmcalc.language.catalogue import every_command


def seen(script, columns=80):
    return at_terminal(script, columns, NO_COLOR="1").out


def test_a_card_has_every_field_with_its_unit():
    assert seen("gmcalc lob 0,0 2.4,0 5 --gravity 10") == (
        "╭─ lob ──────────────╮\n"
        "│ velocity  4, 3     │\n"
        "│ time      0.6 s    │\n"
        "│ angle     36.8699° │\n"
        "│ apex      0.45     │\n"
        "╰────────────────────╯\n"
    )


def test_captions_say_what_was_understood():
    assert "−x³ + 3x − 2.5 = 0" in seen("gmcalc solve -1 0 3 -2.5")
    assert "read as an index" in seen("gmcalc rgb 33023")
    assert "read as an index" not in seen("gmcalc rgb 255,128,0")


def test_a_swatch_only_in_colour():
    assert "\x1b[38;2;255;128;0m██" in at_terminal("gmcalc rgb ff8000").out
    for script in (
        "gmcalc rgb ff8000",
        "gmcalc rgb 1..3",
        "gmcalc ease linear 0..1:n=9 --plot",
        "gmcalc -h",
    ):
        assert not re.search("[\x1b█]", seen(script))


@pytest.mark.parametrize("columns", [20, 44, 60])
def test_numbers_are_never_cropped(columns):
    numbers = re.findall(r"[\d.]{4,}", answer("quat 10,20,31 -f all --full"))
    shown = seen("gmcalc quat 10,20,31 --full", columns)
    assert all(number in shown for number in numbers)
    assert columns == 20 or max(map(cell_len, shown.splitlines())) <= columns
    assert "123456789012345" in seen("gmcalc trunc 123456789012345", columns)


def test_a_short_batch_is_a_table_that_drops_only_fields_that_were_not_asked_for():
    script = "printf 'who,x\\n[red]a\\033[2J,8\\nb,0.25\\n' | gmcalc intercept 0,0 5 0,@x 3,0"
    assert seen(script, 44) == (
        "who               x         point      time\n"
        "─────────────  ────  ────────────  ────────\n"
        "[red]a\\x1b[2J     8          6, 8       2 s\n"
        "b              0.25  0.1875, 0.25  0.0625 s\n"
        "No room for direction and distance: widen\n"
        "the window, or say -f.\n"
    )
    assert "distance" in seen(script, 120)
    assert "No room" not in seen(script, 120)


@pytest.mark.parametrize("rows", [3, 300])
def test_columns_that_do_not_fit_continue_below(rows):
    call = f"quat 10,20,1..{rows} -f quaternion,euler,axis --full"
    shown = seen(f"gmcalc {call}", 60)
    assert max(map(cell_len, shown.splitlines())) <= 60
    assert set(re.findall(r"[\d.]+", answer(call))) <= set(re.findall(r"[\d.]+", shown))


def test_messages_wrap_between_words():
    message = refusal("distance 1 2 3").removeprefix("gmcalc: ")
    shown = seen("gmcalc distance 1 2 3", 40)
    assert shown.split() == message.split()
    assert max(map(cell_len, shown.splitlines())) <= 40


def test_a_long_batch_streams_every_row():
    lines = seen("gmcalc parity 1..12000").splitlines()
    assert (len(lines), lines[-1].split()) == (12_002, ["12000", "even"])


def test_messages_show_users_text_literally():
    shown = at_terminal("gmcalc trunc $'[bold]\\e[2J'").out
    assert "[bold]\\x1b[2J" in shown


@pytest.mark.parametrize("formula", every_command(), ids=lambda formula: formula.name)
def test_every_command_has_a_card(formula):
    card = answer(f"{formula.name} {next(iter(formula.examples))} --format table").splitlines()
    assert formula.name in card[0]
    assert len(set(map(cell_len, card))) == 1


def test_a_table_shows_the_rows_before_a_bad_one():
    done = run("calc @a+@b --format table", "a,b\n1,2\nx,1\n")
    assert (done.status, done.out.splitlines()[-1].split()) == (2, ["1", "2", "3"])


def test_one_row_of_totals_is_a_card():
    assert answer("calc x x=1..4 --summary sum,stddev --until x==1 --format table") == (
        "╭─ summary ──────╮\n│ calc_sum     1 │\n│ calc_stddev  — │\n╰────────────────╯"
    )


@pytest.mark.parametrize("drop", ["20", "5,20:each"])
def test_a_goal_seek_says_what_it_found(drop):
    assert f"the time at which the result is {drop}" in answer(
        f"fall 10 0..9 --want {drop} --format table"
    )


def test_a_card_names_an_engines_own_order():
    assert "quaternion (w, x, y, z)  1, 0, 0, 0" in answer(
        "quat identity --engine blender --format table"
    )
