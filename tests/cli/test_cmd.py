"""What cmd does to a call is pointed out, and Windows' shells are told apart."""

import subprocess

import pytest

from gmcalc.cli.shells.traps import CARET, CMD, POWERSHELL, calling_shells

SYSTEM_MODULES = (
    r"C:\Program Files\WindowsPowerShell\Modules;C:\Windows\system32\WindowsPowerShell\v1.0\Modules"
)


@pytest.fixture(autouse=True)
def no_bash(monkeypatch):
    monkeypatch.delenv("_", raising=False)


def in_cmd(folder, line):
    (folder / "t.csv").write_text("team,hp\nred,9\n")
    (folder / "line.bat").write_text(f"@{line}\n")
    return subprocess.run("cmd /c line.bat", input="", capture_output=True, text=True, check=False)


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("gmcalc trunc '@hp' -i t.csv", 'Use double ones: "@hp"'),
        ("gmcalc calc '2 + 3'", 'Use double ones: "2 + 3"'),
        ("gmcalc @hp^2 -i t.csv", CARET),
        ("gmcalc 2*pi^2", CARET),
        ("gmcalc '2+3'", 'Use double ones: "2+3"'),
        ("gmcalc 2^3", CARET),
        ("gmcalc solve x^2-4", CARET),
    ],
)
def test_it_says_what_to_type(folder, line, advice):
    done = in_cmd(folder, line)
    assert (done.returncode, done.stdout) == (2, "")
    assert advice in done.stderr


@pytest.mark.parametrize(
    ("line", "printed"),
    [
        ('gmcalc "2^3"', "8"),
        ("gmcalc 2**3", "8"),
        ("gmcalc +23", "23"),
        ("gmcalc 50%%", "0.5"),
        ('gmcalc solve "x^2-4"', "-2\n2"),
        ("gmcalc solve x-1e3", "1000"),
        ("gmcalc 23 --as LIVES --format env", "LIVES=23"),
        ("gmcalc @hp --where \"@team == 'red'\" -i t.csv --only", "calc\n9"),
    ],
)
def test_sound_calls_get_no_warning(folder, line, printed):
    done = in_cmd(folder, line)
    assert (done.stdout.split(), done.stderr) == (printed.split(), "")


@pytest.mark.parametrize(
    ("variables", "shells"),
    [
        ({}, []),
        ({"PROMPT": "$P$G"}, [CMD]),
        (
            {"PSModulePath": rf"C:\Users\A\Documents\WindowsPowerShell;{SYSTEM_MODULES}"},
            [POWERSHELL],
        ),
        ({"PSModulePath": rf"C:\Program Files\PowerShell\Modules;{SYSTEM_MODULES}"}, [POWERSHELL]),
        ({"PROMPT": "$P$G", "_": "C:/Python/Scripts/gmcalc"}, []),
    ],
)
def test_the_shell_is_told_from_the_environment(monkeypatch, variables, shells):
    usual = {"USERPROFILE": r"C:\Users\A", "PSModulePath": SYSTEM_MODULES}
    for name, value in (usual | variables).items():
        monkeypatch.setenv(name, value)
    assert calling_shells() == shells


def test_in_powershell_a_pipe_that_nothing_reads_is_refused(folder, monkeypatch):
    monkeypatch.setenv("PSModulePath", r"C:\Program Files\PowerShell\Modules")
    for rows in "hp\n9\n", "":
        done = subprocess.run(
            "gmcalc max 0 5", input=rows, capture_output=True, text=True, check=False
        )
        assert ("no operand reads the input" in done.stderr) == bool(rows)
        assert done.returncode == (2 if rows else 0)
