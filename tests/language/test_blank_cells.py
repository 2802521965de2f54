"""A blank cell equals "" and another blank cell, and nothing else."""

import pytest
from running import in_both_lanes, results


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('@a == ""', "false,true,true,false"),
        ('@a != ""', "true,false,false,true"),
        ("@a == @b", "true,true,false,false"),
        ("@a != @b", "false,false,true,true"),
        ("@a == 0", "false,false,false,true"),
        ("@a != 1", "false,true,true,true"),
        ("@a ? 5 : 6", "5,6,6,6"),
        ("not @a", "false,true,true,true"),
        ("@a or @b", "true,false,false,false"),
        ("@a + 1", "2,,,1"),
        ("@a < 1", "false,,,true"),
        ("@a > 0", "true,,,false"),
        ("0 <= @a != 2", "true,,,true"),
        ("2 == @a < 5", "false,,,false"),
        ("@a + 0 == 1", "true,,,false"),
        ("@n == @n:prev", ",false,true,false"),
        ("@n:prev ? 5 : 6", ",5,5,5"),
    ],
)
def test_blank_cells(text, expected, table_of):
    table = table_of(a=[1, "", "", 0], b=[1, "", 0, ""], n=[1, 2, 2, 3])
    done = in_both_lanes(["calc", text, "--format", "csv", "--only"], table)
    assert done.status == 0
    assert [cell.strip('"') for cell in done.out.splitlines()[1:]] == expected.split(",")


def test_a_filter_keeps_a_blank_cell_that_is_unequal(table_of):
    assert results("@n", table_of(a=[1, "", 2], n=[1, 2, 3]), "--where", "@a != 1") == ["2", "3"]


@pytest.mark.parametrize("word", ["NA", "NaN", "null"])
@pytest.mark.parametrize("text", ["@a != 1", "@a == 1", "not @a"])
def test_a_missing_value_stays_missing(text, word):
    done = in_both_lanes(["calc", text], f"a,n\n1,1\n{word},2\n")
    assert done.out.endswith(f"\n{word},2,\n")


@pytest.mark.parametrize(
    ("check", "status"),
    [("@a != 5", 1), ("@a == 1", 1), ("@a < 5", 1), ('@a == "" or @a == 1', 0), ("@a == @a", 0)],
)
def test_a_check_fails_if_it_compares_a_blank_cell_with_a_number(check, status, table_of):
    assert in_both_lanes(["calc", check, "-q"], table_of(a=[1, ""], n=[1, 2])).status == status
