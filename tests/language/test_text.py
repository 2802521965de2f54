"""Text can be copied and compared, but not calculated with."""

import json

import pytest
from running import answer, in_both_lanes, refusal, results

import gmcalc

COLUMNS = {"a": ["idle", "run", "run"], "b": ["idle", "Run", "run"], "n": [1, 2, 3]}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("@a", "idle run run"),
        ("@a == @b", "true false true"),
        ("@a != @b", "false true false"),
        ('@b == "run"', "false false true"),
        ("@n > 2 ? @a : @b", "idle Run run"),
        ("time(@n * 30).clock", "00:00:30 00:01:00 00:01:30"),
    ],
)
def test_text_columns(text, expected, table_of):
    assert results(text, table_of(**COLUMNS)) == expected.split()


def test_a_comparison_with_the_previous_row(table_of):
    assert results("@n", table_of(**COLUMNS), "--where", "@a != @a:prev") == ["2"]


@pytest.mark.parametrize("text", ["@a + 1", "@a < @b", '@a >= "run"', '@n ? "x" : 1'])
def test_text_is_no_number(text, table_of):
    assert in_both_lanes(["calc", text], table_of(**COLUMNS)).status == 2


@pytest.mark.parametrize("text", ["@x", "@x == @n"])
def test_a_stray_word_among_numbers_is_a_bad_row(text, table_of):
    assert "oops" in refusal(["calc", text], table_of(x=[1, 2, "oops", 4], n=[1, 2, 3, 4]))


def test_copied_text_is_quoted_for_its_format():
    assert answer(["calc", "c = @a", "--only"], 'a,n\n"x, ""y""",1\n') == 'c\n"x, ""y"""'


@pytest.mark.parametrize("cell", ["=A1", "+A1", "@A1"])
def test_a_copied_formula_is_guarded_unless_its_cell_is_unchanged(cell):
    table = f"a,n\nimp,1\n{cell},2\n"
    assert answer(["calc", "c = @a"], table).endswith(f"\n{cell},2,'{cell}")
    assert answer(["calc", "a = @a", "--replace"], table) + "\n" == table


def test_a_text_field_in_a_worksheet_and_in_python():
    assert json.loads(answer("bake - --json", "T = time(90).clock\n")) == {"T": "00:01:30"}
    assert gmcalc.calc("time(90).clock") == "00:01:30"
