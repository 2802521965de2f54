"""On Windows: the transcripts that need no bash, consoles, NUL, and files that are held open."""

import _winapi
import os
import shlex
import subprocess
import sys
import threading

import pytest
from running import ROOT, Run, answer, refusal, run
from transcripts import ONE_CALL, cases_in, cases_on, check
from windows_console import in_console

HELD = "another program has it open"
# A console from before Windows 10, or one in legacy mode, refuses the mode for escape codes.
AT_OLD_CONSOLE = """
from gmcalc.core import windows
from gmcalc.launch import start
windows._set_console_mode = lambda *_: False
start()
"""
PROGRESS_AT_ONCE = "import gmcalc.engine.driver as d; d.PROGRESS_AFTER_SECONDS = -1\n"
BREAK_WHILE_WRITING = """
import signal
from gmcalc.output.files import Destination
with Destination("out.txt") as destination:
    destination.write(b"new")
    signal.raise_signal(signal.SIGBREAK)
"""
DRAWINGS = {
    "lerp --help": "Usage",
    "lob 0,0 2.4,0 5": "velocity",
    "rgb ff8000": "#ff8000",
    "lerp 0 8 0..1:n=3": "0.5",
    "ease quad-in 0..1:n=9 --plot": "┤",
    "trunc oops": "error: ",
}
CALLS = [
    pytest.param(case, id=f"{path.stem}-{number}")
    for path in sorted((ROOT / "tests" / "cases").glob("*.txt"))
    for number, case in enumerate(cases_in(path.read_text("utf-8")), 1)
    if ONE_CALL.match(case)
]


@pytest.mark.parametrize("case", CALLS)
def test_a_transcript_of_one_call(case, folder):
    check(case, shell=lambda call: run(call.removeprefix("gmcalc")))


def test_the_readme_through_the_installed_program():
    def started(call):
        words = shlex.split(call)
        done = subprocess.run(words, input=b"", capture_output=True, cwd=ROOT, check=False)
        return Run(done.returncode, done.stdout, done.stderr.decode())

    for case in cases_on(ROOT / "README.md"):
        check(case, shell=started)


@pytest.mark.parametrize(("words", "text"), DRAWINGS.items())
def test_a_classic_console_is_asked_to_obey_escape_codes(words, text):
    screen = in_console(f"gmcalc {words}")
    assert screen.obeys_escape_codes
    assert text.strip() in screen.text.replace("\n", "")


@pytest.mark.parametrize(("words", "text"), DRAWINGS.items())
def test_a_console_that_refuses_gets_none(folder, words, text):
    (folder / "old.py").write_text(AT_OLD_CONSOLE)
    screen = in_console(f"python old.py {words}")
    assert text in screen.text
    assert "\x1b" not in screen.text


def test_progress_asks_the_console_of_standard_error(folder):
    (folder / "new.py").write_text(PROGRESS_AT_ONCE + "import gmcalc.__main__")
    screen = in_console("python new.py trunc 1..3 > out.txt")
    assert (screen.status, screen.obeys_escape_codes) == (0, True)
    assert (folder / "out.txt").read_bytes() == b"1\n2\n3\n"


def test_progress_at_a_console_that_refuses_is_plain_and_is_cleared(folder):
    (folder / "old.py").write_text(PROGRESS_AT_ONCE + AT_OLD_CONSOLE)
    assert in_console("python old.py trunc 1..3 > out.txt") == (0, "", False)
    # Without the clearing, it is still to be seen.
    keep = "import gmcalc.output.terminal.progress as p; p.ProgressLine.close = lambda _: None\n"
    (folder / "old.py").write_text(keep + PROGRESS_AT_ONCE + AT_OLD_CONSOLE)
    assert in_console("python old.py trunc 1..3 > out.txt").text.startswith("3 rows")


def test_nul_is_no_terminal():
    screen = in_console("gmcalc trunc oops > NUL")
    assert screen.text.startswith("gmcalc: error: ")
    assert "keyboard" not in in_console("gmcalc trunc @x < NUL").text


def test_nul_takes_output(folder):
    assert answer("trunc 1.5 -o NUL") == ""
    assert os.listdir(folder) == []


def test_a_table_typed_at_the_keyboard(folder):
    screen = in_console("gmcalc trunc @x -o out.csv", typed="name,x\rŁoś,1.5\r\x1a\r")
    assert screen.status == 0
    assert "Ctrl-Z" in screen.text
    assert (folder / "out.csv").read_bytes() == "name,x,trunc\r\nŁoś,1.5,1\r\n".encode()


def test_a_target_that_is_held_open_is_named_and_kept(folder):
    (folder / "out.txt").write_text("old")
    with open("out.txt"):
        assert f"cannot write out.txt: {HELD}" in refusal("trunc 1.5 -o out.txt")
    assert os.listdir(folder) == ["out.txt"]
    assert (folder / "out.txt").read_text() == "old"


def test_a_target_that_is_held_for_a_moment_is_waited_for(folder):
    (folder / "out.txt").write_text("old")
    answer("trunc 1.5")  # so that no import takes up the moment
    with open("out.txt") as held:
        threading.Timer(0.3, held.close).start()
        answer("trunc 1.5 -o out.txt")
    assert (folder / "out.txt").read_text() == "1\n"


def test_an_input_that_is_not_shared_is_named(folder):
    (folder / "t.csv").write_text("x\n1\n")
    handle = _winapi.CreateFile("t.csv", _winapi.GENERIC_READ, 0, 0, _winapi.OPEN_EXISTING, 0, 0)
    try:
        assert f"cannot read t.csv: {HELD}" in refusal("trunc @x -i t.csv")
    finally:
        _winapi.CloseHandle(handle)


def test_a_read_only_target_is_not_taken_for_a_held_one(folder):
    (folder / "out.txt").write_text("old")
    (folder / "out.txt").chmod(0o444)
    assert "Permission denied" in refusal("trunc 1.5 -o out.txt")


def test_ctrl_break_leaves_the_old_file_and_no_other(folder):
    (folder / "out.txt").write_text("old")
    done = subprocess.run(
        [sys.executable, "-c", BREAK_WHILE_WRITING], input=b"", capture_output=True, check=False
    )
    assert (bool(done.returncode), done.stderr) == (True, b"")
    assert os.listdir(folder) == ["out.txt"]
    assert (folder / "out.txt").read_text() == "old"
