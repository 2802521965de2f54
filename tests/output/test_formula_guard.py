"""A user's text never reaches a spreadsheet as a formula, and is unchanged in JSON."""

import json

import pytest
from running import answer

CHOICE = """calc 'y=if(@x > 1, "=1+1", "@a")'"""


@pytest.mark.parametrize("name", ["csv", "tsv"])
def test_a_text_result_is_guarded(name):
    assert answer(f"{CHOICE} --only --format {name}", "x\n1\n2\n") == "y\n'@a\n'=1+1"


def test_replace_guards_only_changed_cells_and_only_once():
    table = "x,y\n2,old\n2,=1+1\n2,'=1+1\n"
    assert answer(f"{CHOICE} --replace", table) == "x,y\n2,'=1+1\n2,=1+1\n2,'=1+1"


def test_replace_can_write_empty_text():
    call = """calc 'y=if(@x > 1, "", "a")' --replace"""
    assert answer(call, "x,y\n2,old\n1,old\n") == 'x,y\n2,""\n1,a'


def test_json_is_not_guarded():
    assert json.loads(answer(f"{CHOICE} --only --format jsonl", "x\n2\n")) == {"y": "=1+1"}
    assert json.loads(answer(f"{CHOICE} --replace", '{"x": 2, "y": "a"}\n'))["y"] == "=1+1"
