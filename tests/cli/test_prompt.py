"""The prompt, with its lines piped in and typed at a pseudo-terminal."""

import contextlib
import json
import os
import re
import select
import struct
import subprocess
import time

import pytest
from hypothesis import given
from hypothesis import strategies as st
from running import answer, refusal, run

from gmcalc.cli.prompt.assistance import completions, hint
from gmcalc.cli.prompt.sheet import Sheet
from gmcalc.core.settings import Settings


def piped(*lines, options=""):
    return run(options, "".join(f"{line}\n" for line in lines))


def last(*lines):
    done = piped(*lines)
    assert done.status == 0, done.err
    return done.out.splitlines()[-1]


@pytest.mark.parametrize(
    ("lines", "printed"),
    [
        (["2 * (3 + 4)", "ans + 1"], "15"),
        (["run = 7", "gap = run * 3", "run = 9", "gap"], "27"),
        (["run = 7", "run = run + 1", "RUN = @run * 2", "run"], "16"),
        (["5", "a = ans", "6", "b = ans + a", "a = 1", "b"], "7"),
        (["a = 1", "b = 2", "c = a + b", "d = 10", "a = d * 2", "d = 1", "c"], "4"),
        (["j = jump 2 1", "j = jump j_velocity 1"], "8 8"),
        (["velocity = jump 2 1 -f velocity", "velocity = jump 4 1 -f velocity"], "8"),
        (['title = "a"', 'title = "title"'], "title"),
        (["v = 3,4", "v = v * 2", "length v"], "10"),
        (["1..3", "xs = ans * 2", "sum(xs)"], "12"),
        (["x^2 = 4", "ans[2]"], "2"),
        (["angle 0,0 0,1", "a = @ans", "rotate 1,0 a --rad"], "0,1"),
        (["rgb red", "c = mix ans blue 0"], "#ff0000"),
        (["f(a) = a + 1", "a = f(1)", "a = f(a)", "f(a) = a * 10", "a"], "20"),
        (["sum(n^2, n=1..3)"], "14"),
        (["r = sqrt 16", "r == 4"], "true"),
        (["time = 3", "time * 2"], "6"),
        (["save = 3", "save"], "3"),
        (['"a" == "a"'], "true"),
        (["gmcalc 'max(1,2)'"], "2"),
        (["run = 7", "gap = run * 3", "gap run=1", "ans + gap"], "24"),
        (["a = random 1 1e9", "b = 1", "c = a", "b = 2", "a == c"], "true"),
        (["1", "quit", "2"], "1"),
        (["hp = 10", "hp += 5", "hp *= 1 + 1"], "30"),
        (["c = mix #f00 #00f 0  # red"], "#ff0000"),
        (["#f80"], "#ff8800 255,136,0 35071"),
        (["a = 1", "b = 2", "delete a", "show"], "b = 2"),
        (["r = 7", "g = r * 3", "g r=1..20 --want g=30"], "10"),
        (["time = 3", "time ** 2"], "9"),
        (["rise = 380ms", "rise += 20ms", "rise -= 0.39999s", "rise += 1s"], "1.00001"),
        (["let exp(n) = 2 * n", "exp(n) = 3 * n", "exp(2)"], "6"),
        (["asin 1", "rotate 1,0 ans --rad"], "0,1"),
    ],
)
def test_lines(lines, printed):
    assert last(*lines) == printed


def test_values_that_follow_go_to_stderr():
    done = piped("run = 7", "gap = run * 3", "other = 1", "run = 9")
    assert (done.out, done.err) == ("7\n21\n1\n9\n", "gmcalc: note: gap = 27\n")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("a = 0", "'b = 1 / a' would fail"),
        ("a = b", "circle"),
        ("delete a", "would fail"),
        ("sqrt(x) = 1 + 2", "--want"),
        ("exp(level) = 100 * level^2", "put let before"),
        ("a = 2 +* 3", "^"),
        ("lerp - 0 1", "-i FILE"),
        ("@hp", "not defined"),
        ("bake -", "standard input"),
    ],
)
def test_a_bad_line_loses_nothing(line, message):
    done = piped("a = 4", "b = 1 / a", line, "a + b")
    assert (done.status, done.out) == (2, "4\n0.25\n4.25\n")
    assert "line 3" in done.err
    assert message in done.err


def test_a_broken_rule_and_no_answer_give_status_1():
    done = piped("a = 1", "assert a < 5", "a = 9", "a")
    assert (done.status, done.out) == (1, "1\n9\n9\n")
    assert "a is 9" in done.err
    assert piped("solve 1 0 1", "1").status == 1


def test_no_lines_at_all_are_a_mistake():
    assert "--help" in refusal("", "")


def test_lines_may_be_as_powershell_pipes_them():
    assert run("", "a = 2\r\na * 3".encode("utf-16")).out == "2\n6\n"


def test_a_line_may_read_a_table(folder):
    (folder / "t.csv").write_text("hp\n1\n3\n")
    assert last("k = 2", "sum(@hp * k) -i t.csv", "ans + 1") == "9"


def test_saving_keeps_comments_and_finds_tables_from_another_folder(folder):
    for name in "old", "new":
        (folder / name).mkdir()
    (folder / "old/t.csv").write_text("hp\n1\n3\n")
    text = '# Tuning\nK = 2  # factor\n\nT = table("t.csv")\nALL = sum(T.hp) * K\n'
    (folder / "old/a.gm").write_text(text)
    assert piped("K = 5", "save new/a.gm", options="--with old/a.gm").status == 0
    saved = (folder / "new/a.gm").read_text()
    assert saved == text.replace("K = 2", "K = 5").replace("t.csv", "../old/t.csv")
    assert answer("bake new/a.gm") == "K := 5\nALL := 20"


def test_a_name_that_is_a_command_is_refused_before_a_signed_number():
    assert "time - 1" in piped("time = 3", "time -1").err


def test_no_line_replaces_a_table_of_the_sheet(folder):
    (folder / "t.csv").write_text("hp\n1\n")
    assert "would replace" in piped('T = table("t.csv")', "sum(T.hp) -o ./t.csv").err
    assert (folder / "t.csv").read_text() == "hp\n1\n"


def test_ans_keeps_the_unit_of_a_column_or_is_not_copied(folder):
    (folder / "t.csv").write_text("t_ms\n400\n")
    assert last("max(@t_ms) -i t.csv", "fall(10, ans)") == "0.8"
    assert "unit" in piped('T = table("t.csv")', "c = T.t_ms", "c += 100").err


def test_radians_stay_radians_in_ans():
    for line in "sin(ans)", "s = sin(ans)", "rotate 1,0 ans":
        assert "say --rad" in piped("pi / 2", line).err
    assert last("pi / 2", "s = sin(ans) --rad") == "1"


def test_a_saved_worksheet_bakes_what_was_shown_without_options(folder):
    lines = ["r = random 1 1e9", "f(n) = random(1, n)", "s = f(1e9)  # c", "k = 2", "k2 = k * s"]
    lines += ["up = direction identity --axis up", "save a.gm"]
    shown = piped(*lines, options="--engine unreal").out.replace(",", " ").split()
    assert re.findall(r" (\d+)", answer("bake a.gm --type double")) == shown
    assert "k = 2\n" in (folder / "a.gm").read_text()


def test_a_files_line_keeps_how_it_is_baked(folder):
    (folder / "a.gm").write_text("A = 100 --type uint8  # c\nlet K = 3\n")
    shown = piped("A = 120", "K = 4", "show", options="--with a.gm").out
    assert shown.endswith("A = 120 --type uint8  # c\nlet K = 4\n")


def test_a_table_that_is_saved_meanwhile_is_read_again(folder):
    (folder / "t.csv").write_text("hp\n1\n")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(["gmcalc"], bufsize=0, **pipes) as process:
        process.stdin.write(b't = table("t.csv")\ns = sum(t.hp)\n')
        assert process.stdout.readline() == b"1\n"
        (folder / "t.csv").write_text("hp\n1\n20\n")
        out, err = process.communicate(b"s + sum(t.hp)\n")
    assert out == b"42\n"
    assert b"s = 21" in err


def test_a_pipe_never_replaces_a_file(folder):
    (folder / "a.gm").write_text("OLD = 1\n")
    assert piped("a = 2", "save a.gm").status == 2
    assert (folder / "a.gm").read_text() == "OLD = 1\n"


TERMS = st.sampled_from([*"abcd", "ans", "1", "2", "-3"])


@given(st.lists(st.tuples(st.sampled_from("abcd"), TERMS, TERMS), min_size=1, max_size=12))
def test_the_sheet_agrees_with_a_spreadsheet_and_with_bake(steps):
    cells, ans = {}, None

    def value(term, cells, depth=0):
        if depth > 4:
            raise KeyError("circle")
        return (
            sum(value(t, cells, depth + 1) for t in cells[term]) if term in [*"abcd"] else int(term)
        )

    for name, *terms in steps:
        with contextlib.suppress(KeyError, TypeError):  # The prompt refuses such a line too.
            fixed = [ans if t == "ans" else value(t, cells) if t == name else t for t in terms]
            ans, cells = value(name, cells | {name: fixed}), cells | {name: fixed}
    done = piped(*[f"{name} = ({a}) + ({b})" for name, a, b in steps], "show")
    saved = "\n".join(line for line in done.out.splitlines() if "=" in line)
    baked = json.loads(answer("bake - --json", saved + "\n"))
    assert baked == {name.upper(): value(name, cells) for name in cells}


@pytest.mark.parametrize(
    ("typed", "word"),
    [
        ("inverse-l", "inverse-lerp"),
        ("x = 2 * ru", "run"),
        ("1 + angle_d", "angle_diff"),
        ("ease bounce-o", "bounce-out"),
        ("lerp 0 1 2 --cl", "--clamp"),
        ("jump 1 2 -f vel", "velocity"),
        ("help expr", "expressions"),
    ],
)
def test_completions(typed, word):
    sheet, _ = Sheet(Settings()).with_line("run = 7", None)
    assert list(completions(typed, sheet)[1]) == [word]


@pytest.mark.parametrize(
    ("typed", "operand"),
    [("jump ", "HEIGHT"), ("j = jump 3 --fps 60 4", "TIME"), ("1 + lerp((0,0), max(1,2), ", "T")],
)
def test_the_hint_marks_the_current_operand(typed, operand):
    assert hint(typed, Sheet(Settings()))[1] == operand


@given(st.text("jump lerp-f(),='\"@#x1 \\", max_size=25))
def test_any_unfinished_line_has_a_hint_and_any_line_an_answer_or_an_error(typed):
    sheet = Sheet(Settings())
    assert hint(typed, sheet)[0]
    assert typed.endswith(completions(typed, sheet)[0])
    assert piped(typed).status in (0, 1, 2)


class Screen:
    """The prompt in a pseudo-terminal."""

    def __init__(self, home):
        import fcntl  # Windows has none of these.
        import pty
        import termios

        self.ours, theirs = pty.openpty()
        fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("HHHH", 24, 80, 0, 0))
        self.process = subprocess.Popen(
            ["setsid", "--ctty", "gmcalc"],
            stdin=theirs,
            stdout=theirs,
            stderr=theirs,
            env=os.environ | {"TERM": "xterm", "HOME": str(home)},
        )
        os.close(theirs)

    def type(self, keys, until):
        """Send keys, and wait for this text."""
        os.write(self.ours, keys.encode())
        shown, deadline = b"", time.monotonic() + 60
        while until not in re.sub(r"\x1b\[[\d;?]*\w", "", shown.decode(errors="ignore")):
            assert select.select([self.ours], [], [], deadline - time.monotonic())[0], shown
            shown += (data := os.read(self.ours, 65536))
            if b"\x1b[6n" in data:  # The hint is shown only once the cursor's place is known.
                os.write(self.ours, b"\x1b[2;1R")


@pytest.fixture
def screen(folder):
    screen = Screen(folder)
    screen.type("", until="Tab completes")
    yield screen
    screen.process.kill()
    screen.process.wait()
    os.close(screen.ours)


def test_a_conversation_at_a_terminal(screen, folder):
    (folder / "t.gm").write_text("OLD = 1\n")
    screen.type("run = 7\rgap = run / 3\r", until="gap = 2.333333\r")
    screen.type("run = 9\r", until="gap = 3")
    screen.type("jump 3 ", until="TIME")
    screen.type("\x03", until="Tab completes")
    screen.type("factor\t", until="ial")
    screen.type(" 5\r", until="120")
    screen.type("\x1b[A", until="factorial 5")
    screen.type("\x03", until="Tab completes")
    screen.type("save t.gm\r", until="Replace it?")
    screen.type("n\r", until="Tab completes")
    assert (folder / "t.gm").read_text() == "OLD = 1\n"
    screen.type("save t.gm\r", until="Replace it?")
    screen.type("y\r", until="Saved")
    assert (folder / "t.gm").read_text() == "run = 9\ngap = run / 3\n"
    os.write(screen.ours, b"quit\r")
    assert screen.process.wait(60) == 0
    assert "gap = run / 3" in (folder / ".gmcalc_history").read_text()


def test_ctrl_c_cancels_a_calculation_and_ctrl_d_leaves(screen):
    screen.type("run = 7\r", until="run = 7\r\n")
    screen.type("sin 1..1e8 --format plain\r", until="0.0174")
    screen.type("\x03", until="Tab completes")
    screen.type("run * 111\r", until="777")
    screen.type("1", until="Tab completes")
    os.write(screen.ours, b"\x7f\x04")
    assert screen.process.wait(60) == 0
