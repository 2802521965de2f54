"""The transcripts of tests/cases/. Each runs in bash through the `gmcalc` script.

Typer is slow to import, so its door is mostly tested in this process.
"""

import re
import shlex
from unittest import mock

import pytest
from running import ROOT, needs, run, shell
from transcripts import ONE_CALL, cases_in, cases_on, check

from gmcalc.cli import app, shortcut

FILES = {
    path.stem: cases_in(path.read_text("utf-8"))
    for path in sorted((ROOT / "tests" / "cases").glob("*.txt"))
}
CASES = [
    pytest.param(case, id=f"{name}-{number}", marks=needs("cc") if "> cc " in case else ())
    for name, cases in FILES.items()
    for number, case in enumerate(cases, 1)
]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
EXAMPLES = {page.name: cases for page in PAGES if (cases := cases_on(page))}
# This finds the words of each call in a script, up to a pipe, a redirection or the like.
CALL = re.compile(r"""\bgmcalc((?: +(?!\d>)(?:'[^']*'|"[^"]*"|[^\s'"\\|;&<>()`])+)+)""")


@pytest.mark.parametrize("case", CASES)
def test_transcript(case, folder):
    check(case)


@pytest.mark.parametrize("case", [case for case in CASES if ONE_CALL.match(case.values[0])])
def test_one_call_through_typer(case, folder):
    check(case, shell=lambda call: run(call.removeprefix("gmcalc"), door=app.main))


@pytest.mark.parametrize("case", [cases[0] for cases in FILES.values()], ids=FILES)
def test_a_transcript_through_python_m(case, folder):
    function = 'gmcalc() { python -m gmcalc "$@"; }\n'
    check(case, shell=lambda script: shell(function + script))


@pytest.mark.parametrize("cases", (FILES | EXAMPLES).values(), ids=FILES | EXAMPLES)
def test_both_doors_make_the_same_request(cases, folder):
    for case in cases:
        first, *lines = case.splitlines()
        script = "\n".join([first, *[line[2:] for line in lines if line.startswith("> ")]])
        for call in CALL.findall(script):
            words = shlex.split(call)
            assert outcome(shortcut.main, words) == outcome(app.main, words), call


def outcome(door, words):
    """Return the requests that a door would run, and whatever it prints in their place."""
    runner = mock.Mock(return_value=0)
    with (
        mock.patch.object(shortcut, "run_request", runner),
        mock.patch.object(app, "run_request", runner),
    ):
        done = run(words, door=door)
    requests = [call.args[0] for call in runner.call_args_list]
    return done, [(each.subcommand.name, list(each.operands), each.options) for each in requests]
