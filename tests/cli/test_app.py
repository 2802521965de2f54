"""The Typer application, as a program that embeds it would use it."""

import pytest
import typer
from typer.testing import CliRunner

from gmcalc.cli.app import app
from gmcalc.cli.tools import NAMES


@pytest.mark.parametrize(
    ("words", "stdin", "status", "out", "err"),
    [
        ("lerp -10 -pi 0", None, 0, "-10\n", ""),
        ("distance 0,0 @x,@y", "x,y\n3,4\n", 0, "x,y,distance\n3,4,5\n", ""),
        ("bake -", "A = calc 2*3\n", 0, "A := 6\n", ""),
        ("--version", None, 0, "gmcalc 0.4.0\n", ""),
        ("solve 1 0 1", None, 1, "", "no real root"),
        ("approx 1 2 -q", None, 1, "", ""),
        ("lerp 1 2 3 --precison 2", None, 2, "", "Did you mean --precision"),
        ("lerpp 1 2 3", None, 2, "", "Did you mean lerp"),
    ],
)
def test_under_the_test_runner(words, stdin, status, out, err):
    done = CliRunner().invoke(app, words, stdin)
    assert (done.exit_code, done.stdout) == (status, out)
    assert err in done.stderr
    assert bool(err) == bool(done.stderr)


def test_every_command_is_a_subcommand_with_its_options():
    group = typer.main.get_command(app)
    context = typer.Context(group)
    assert group.list_commands(context) == NAMES
    assert [group.get_command(context, name).name for name in NAMES] == NAMES
    assert ["--fps"] in [each.opts for each in group.get_command(context, "jump").params]
