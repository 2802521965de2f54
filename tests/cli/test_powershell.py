"""In real PowerShell, the manual's examples work, and what it does to a call is pointed out."""

import shutil

import pytest
from powershell import powershell
from running import ROOT, needs, shell
from transcripts import blocks, cases_in, cases_on, check

pytestmark = needs("pwsh")
DELETED = "PowerShell deletes a word that starts with @, $ or #"
BRACKETS = "Put the whole expression in quotes"


@pytest.fixture(autouse=True)
def table(folder):
    (folder / "t.csv").write_text("team,hp,pos_x,pos_y\nred,9,3,4\n")
    shutil.copytree(ROOT / "examples", "examples")


def test_the_readme_works_as_it_stands():
    cases = cases_on(ROOT / "README.md")
    assert cases
    for case in cases:
        check(case, shell=powershell)


def test_the_examples_for_powershell():
    text = "".join(blocks(ROOT / "docs" / "shells.md", "pwsh-session")).replace("PS> ", "$ ")
    cases = cases_in(text.replace("\ngmcalc: ", "\n! gmcalc: "), comment_marks=())
    assert cases
    for case in cases:
        check(case, shell=powershell)


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("gmcalc distance 0,0 @pos -i t.csv", DELETED),
        ("gmcalc length @pos -i t.csv", DELETED),
        ("Get-Content t.csv | gmcalc length @pos:diff", DELETED),
        ("gmcalc distance 0 0 @pos_x @pos_y -i t.csv", DELETED),
        ("gmcalc max @hp 0 5 -i t.csv", DELETED),
        ("gmcalc max @hp 0", DELETED),
        ("gmcalc length '@pos' --by @team -i t.csv", DELETED),
        ("gmcalc length '@pos' -i t.csv --where @hp", DELETED),
        ("gmcalc mix #ff8000 '#000' 0.5", DELETED),
        ("gmcalc rgb $0080FF", DELETED),
        ("gmcalc trunc -pi..pi:n=3", "write '-pi..pi:n=3'"),
        ("gmcalc -pi*0.5", "write '-pi*0.5'"),
        ("gmcalc trunc 1 -o=a.csv", "write '-o=a.csv'"),
        ("gmcalc log(8)+2", BRACKETS),
        ("gmcalc (1-3)^2", BRACKETS),
        (
            "$PSNativeCommandArgumentPassing = 'Legacy'; gmcalc '@team==\"red\"' -i t.csv",
            "Write \"@team == 'red'\"",
        ),
    ],
)
def test_an_error_says_what_to_type(line, advice):
    done = powershell(line)
    assert done.status == 2
    assert advice in done.err.splitlines()[-1]


def test_the_typer_door_says_so_too():
    assert DELETED in powershell("python -m gmcalc length '@pos' --by @team").err


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        # The pause keeps a busy machine from starting gmcalc long before its rows come.
        ("Get-Content t.csv | sh -c 'sleep 1; exec gmcalc \"$@\"' sh max @hp 0 5", DELETED),
        ("gmcalc max -pi/2.5 -3", "write '-pi/2.5'"),
        ("gmcalc max(1,2)+3", BRACKETS),
    ],
)
def test_a_call_with_a_plausible_wrong_answer_is_refused(line, advice):
    done = powershell(line)
    assert (done.status, done.out) == (2, "")
    assert done.err.startswith("gmcalc: error: ")
    assert advice in done.err


def test_sound_calls_get_no_warning():
    lines = [
        "gmcalc max -pi .5 -p2 .25",
        "gmcalc max +1 +2 +3",
        "gmcalc angle-diff 10 +30",
        "gmcalc length 1.50,-2e0 -o ./out.txt",
        "gmcalc lerp 0 1 0..1:n=5",
        "gmcalc 1<<8",
        "gmcalc 23",
        "@() | gmcalc max 1 2",
        "Get-Content t.csv | gmcalc max '@hp' 0",
        "'3,4' | gmcalc length",
    ]
    assert powershell("\n".join(lines)).err == ""


@pytest.mark.parametrize(
    "words", ["trunc oops", "lerp 0 1 x", "trunc '@no' -i t.csv", "nonesuch 1"]
)
def test_other_errors_are_as_in_bash(words):
    assert powershell(f"gmcalc {words}").err == shell(f"gmcalc {words}").err


def test_bash_gets_no_advice_even_if_powershell_started_it():
    done = powershell("bash -c 'gmcalc distance 0,0; cat t.csv | gmcalc max 0 5'")
    assert done.err == "gmcalc: error: missing B. Usage: gmcalc distance A B\n"
