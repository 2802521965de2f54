"""Advice about a shell follows from an error's class, on any system."""

import sys

import pytest

from gmcalc.cli.shells import traps
from gmcalc.cli.shortcut import main
from gmcalc.core.errors import InputError, MissingWordError, Span, UnknownNameError


@pytest.mark.parametrize(
    ("line", "is_advised"),
    [
        ("@hp2 -i t.csv", True),
        ("2*pi2", True),
        ("pi2", True),
        ("(1+2)2", True),
        ("solve x2-x", True),
        ("trunc @mp -i t.csv", False),
        ("trunc x2", False),
    ],
)
def test_an_unknown_name_in_cmd_may_have_lost_its_caret(
    line, is_advised, folder, monkeypatch, capsys
):
    (folder / "t.csv").write_text("team,hp\nred,9\n")
    monkeypatch.setattr(traps, "calling_shells", lambda: [traps.CMD])
    monkeypatch.setattr(sys, "argv", ["gmcalc", *line.split()])
    assert main(line.split()) == 2
    assert (traps.CARET in capsys.readouterr().err) == is_advised


def test_the_wording_of_an_error_does_not_matter(monkeypatch):
    monkeypatch.setattr(traps, "calling_shells", lambda: [traps.POWERSHELL])
    assert traps.DELETED in traps.with_advice(MissingWordError("anything"), [])
    assert traps.with_advice(InputError("missing B"), []) == "missing B"


def test_an_error_keeps_its_class_and_attributes_within_a_place():
    span = Span("x2", 0, 2)
    error = UnknownNameError("no x2", span, name="x2").within("--where")
    assert type(error) is UnknownNameError
    assert (error.message, error.span, error.name) == ("--where: no x2", span, "x2")
