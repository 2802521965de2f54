"""`true` and `false` are truths, in cells as in expressions."""

import pytest
from running import answer, refusal, results

import gmcalc


@pytest.mark.parametrize("cells", [(True, False), ("true", "false"), ("TRUE", "fAlSe")])
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("@alive", "true false"),
        ("@alive ? 5 : 6", "5 6"),
        ("not @alive", "false true"),
        ("@alive and @hp > 0", "true false"),
        ("@alive or @hp > 5", "true false"),
        ("@alive == true", "true false"),
        ('@alive == "true"', "true false"),
        ('"false" != @alive', "true false"),
    ],
)
def test_cells_are_truths(text, expected, cells, table_of):
    assert results(text, table_of(alive=cells, hp=[1, 2])) == expected.split()


def test_gmcalc_reads_its_own_output(table_of):
    written = answer(["calc", "big = @hp > 2"], table_of(hp=[1, 5, 2, 7]))
    assert results("@hp", written + "\n", "--where", "@big") == ["5", "7"]


@pytest.mark.parametrize(("symbol", "word"), [("&", "and"), ("|", "or")])
def test_a_bit_operator_between_comparisons_is_refused(symbol, word, table_of):
    text = f"2 > 1 {symbol} 3 > 2"
    assert f"write {word}" in refusal(["calc", text])
    assert f"write {word}" in refusal("bake -", f"X = {text}\n")
    where = f"@a == 1 {symbol} @a == 2"
    assert f"write {word}" in refusal(["calc", "@a", "--where", where], table_of(a=[1, 2]))
    with pytest.raises(ValueError, match=f"write {word}"):
        gmcalc.calc(text)


@pytest.mark.parametrize(
    "text",
    ["5 & 4 == 4", "4 == 5 & 4", "1 < (1 | 2) < 4", "(1 > 2) | (3 > 2)", "(2 > 1) & (3 > 2)"],
)
def test_other_uses_of_bit_operators_stand(text):
    assert answer(["calc", text]) in ("true", "1")


def test_truths_in_a_worksheet_and_in_python():
    assert answer("bake -", "ON = true\nX = ON ? 1 : 2\nY = not ON\n").endswith(
        "X := 1\nY := false"
    )
    assert gmcalc.calc("on and not off", on=True, off=False) is True
