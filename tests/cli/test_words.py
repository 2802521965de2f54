import contextlib
import io
import json
import subprocess
import sys
from unittest import mock

import pytest
from hypothesis import given
from hypothesis import strategies as st
from running import answer, at_terminal, refusal, run

from gmcalc.cli import app, shortcut
from gmcalc.cli.options import BATCH, OUTPUT
from gmcalc.cli.tools import NAMES, subcommand_named
from gmcalc.language.catalogue import every_command

VALUES = [
    "5",
    "-5",
    "-1,2",
    "-1e3",
    "-pi",
    "-tau/2",
    "-",
    "--",
    "",
    "@x",
    "a=b",
    "-x",
    "--3",
    "-p3",
    "-full",
    "--nope",
    "*",
    "é",
]


def outcome(door, words):
    """The request that would be run, or else what is printed."""
    out, err = io.TextIOWrapper(io.BytesIO()), io.StringIO()
    with (
        mock.patch.object(door, "run_request", return_value=0) as ran,
        contextlib.redirect_stdout(out),
        contextlib.redirect_stderr(err),
    ):
        status = door.main(words)
    requests = [(list(call.args[0].operands), call.args[0].options) for call in ran.call_args_list]
    return status, requests, out.buffer.getvalue(), err.getvalue()


@given(st.sampled_from(NAMES), st.data())
def test_both_front_doors_build_the_same_request(name, data):
    command = subcommand_named(name)
    flags, values = st.sampled_from(list(command.by_flag)), st.sampled_from(VALUES)
    for _ in range(5):
        words = data.draw(
            st.lists(flags | values | st.builds("{}={}".format, flags, values), max_size=6)
        )
        assert outcome(shortcut, [name, *words]) == outcome(app, [name, *words])


@pytest.mark.parametrize(
    ("call", "printed"),
    [
        ("lerp -p 1 -1e3 -pi 0", "-1000.0"),
        ("lerp -p1 -- -1 0 0", "-1.0"),
        ("rotate -1,0 90 --pivot=-2,0", "-2,1"),
        ("text-left -- --json 3", "--j"),
        ("jump 2 0.5 -f velocity -f gravity", "8 16"),
        ("intercept 0,0 5 0,8 3,0 -f y,direction.x,all", "8 0.6 6,8 2 0.6,0.8 10"),
        (
            "intercept 0,0 5 0,8 3,0 --format tsv -f point,time --as hit",
            "hit_x\thit_y\thit_time\n6\t8\t2",
        ),
        ("rgb 33023 -f index,float -p 1", "33023 1.0,0.5,0.0"),
        ("calc 0.1+0.2 --full", "0.30000000000000004"),
        ("approx 1 1 -q", ""),
    ],
)
def test_options(call, printed):
    assert answer(call) == printed


def test_typer_takes_negative_values_too():
    assert "-1000.0" in at_terminal("gmcalc lerp -p 1 -1e3 -pi 0").out


def test_json_without_an_answer():
    done = run("intercept 0,0 1 9,0 5,0 --json")
    assert (done.status, set(json.loads(done.out).values())) == (1, {None})
    assert json.loads(answer("normalize 0,0 --json --default 0,1")) == {"value": [0, 1]}


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("trunc 1 -full", "Did you mean --full"),
        ("trunc 1 --jsno", "Did you mean --json"),
        ("trunc 1 --full=yes", "--full"),
        ("trunc 1 -p", "needs a value"),
        ("trunc 1 -o --json", "needs a value"),
        ("trunc 1 -p 18", "0 to 17"),
        ("trunc 1 -f json", "--format json"),
        ("trunc 1 --format jsn", "Did you mean json"),
        ("trunc 1 --as 2x", "--as"),
        ("trunc 1 -i data.csv", "no operand reads"),
        ("normalize 1,2 -f z", "2 components"),
        ("jump 1 1 -f gravty", "Did you mean gravity"),
        ("ease cubic 0.5", "cubic-in"),
        ("ratio 1 x 2", "MIN: expected a number or a vector, but found 'x'"),
        ("DeltaAngle 1 2", "type: gmcalc angle-diff 1 2"),
        ("--clamp lerp 0 1 2", "after the command"),
        ("rgb", "needs quotes"),
        ("", "Usage"),
        ("bake", "FILE"),
        ("completions tcsh", "bash, zsh, fish or powershell"),
    ],
)
def test_a_message_says_how_to_put_the_call_right(call, cause):
    assert cause in refusal(call)


def test_the_page_of_commands_leads_with_the_headline_ones_and_has_all():
    page = answer("help commands")
    nine = [
        "remap",
        "ratio",
        "distance",
        "angle-diff",
        "intercept",
        "solve",
        "rgb",
        "time",
        "verlet",
    ]
    assert [line.split()[0] for line in page.split("Commands\n")[1].splitlines()[:9]] == nine
    assert set(NAMES) <= set(page.split())


@pytest.mark.parametrize("formula", every_command(), ids=lambda formula: formula.name)
def test_a_commands_page_leads_with_its_own(formula):
    own, _, shared = answer(f"{formula.name} -h").partition("For every command")
    assert all(each.label in own for each in formula.operands + formula.options)
    assert all(f"$ gmcalc {formula.name} {words}" in own for words in formula.examples)
    assert "--format" in shared


@pytest.mark.parametrize(
    ("word", "first"),
    [
        ("SafeIntercept", "intercept"),
        ("Mathf.DeltaAngle", "angle-diff"),
        ("getupdirection", "direction"),
        ("'Left$'", "text-left"),
        ("angle", "angle"),
        ("sRGB", "rgb"),
    ],
)
def test_list_finds_a_command_by_any_name(word, first):
    assert answer(f"list {word}").split()[0] == first


def test_list_prints_a_command_a_line():
    assert [line.split()[0] for line in answer("list").splitlines()] == NAMES
    assert run("list xyzzy")[:2] == (1, b"")


def test_the_top_page_is_short_and_its_jobs_run(folder):
    (folder / "t.csv").write_text("damage,cooldown\n3,4\n")
    (folder / "tuning.gm").write_text("RUN = 7\n")
    examples = answer("--help").split("\n\n")[2].splitlines()[1:]
    jobs = [line.strip().removeprefix("gmcalc ").partition("  ")[0] for line in examples]
    assert len(jobs) > 3
    assert [run(job).status for job in jobs] == [0] * len(jobs)


def test_the_shared_options_are_one_step_away():
    assert "help options" in answer("--help")
    assert all(option.flags[-1] in answer("help options") for option in (*OUTPUT, *BATCH))


@pytest.mark.parametrize("words", ["--help", "lob --help", "list arc", "completions zsh"])
def test_help_does_not_need_docstrings_in_memory(words, monkeypatch, tmp_path_factory):
    # No module has bytecode for -OO, so the first call compiles it for the others.
    monkeypatch.setenv("PYTHONPYCACHEPREFIX", str(tmp_path_factory.getbasetemp() / "bytecode"))
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    done = subprocess.run(
        [sys.executable, "-OO", "-m", "gmcalc", *words.split()], capture_output=True, check=True
    )
    assert done.stdout.decode().splitlines() == answer(words).splitlines()


@pytest.mark.parametrize(
    ("call", "ending"),
    [
        ("lob --angle 30", "Did you mean -f angle or --want angle=VALUE?"),
        (
            "lob --csv",
            "Did you mean --format csv? "
            "To read a table, say -i FILE, and name its columns as @damage.",
        ),
        ("lob --grav 3", "Did you mean --gravity?"),
        ("jump --angle", "put -- before an operand that starts with -."),
        ("list planner", "no command matches 'planner'."),
    ],
)
def test_only_near_words_are_suggested(call, ending):
    assert run(call).err.strip().endswith(ending)
