"""A literal, a name or a cell is read as the type that its use asks for."""

import pytest
from running import answer, refusal, results

import gmcalc

# Each row has a call, the command line that it equals, and the word that stands for {} in both.
USES = [
    ("rgb({}).hex", "rgb {} -f hex", "0xff8000"),
    ("contrast({}, #000)", "contrast {} '#000'", "0xff8000"),
    ("contrast({}, #000)", "contrast {} '#000'", "#fa0"),
    ("jump(3.2, {}).velocity", "jump 3.2 {} -f velocity", "400ms"),
    ("fov(60, {}).horizontal", "fov 60 {} -f horizontal", "16:9"),
    ("time({}).clock", "time {} -f clock", "-1:30"),
    ("angle_diff(0, {})", "angle-diff 0 {}", "1/4turn"),
    ("lerp(0, {}, 0.5)", "lerp 0 {} 0.5", "0xff8000"),
]


@pytest.mark.parametrize(("call", "command", "word"), USES)
def test_a_word_means_what_it_does_on_the_command_line(call, command, word, table_of):
    expected = answer(command.format(f"'{word}'"))
    assert answer(["calc", call.format(word)]) == expected
    assert answer(["calc", call.format("a"), f"a={word}"]) == expected
    assert results(call.format("@a"), table_of(a=[word] * 3, n=[1, 2, 3])) == [expected] * 3


@pytest.mark.parametrize(("call", "command", "word"), USES)
def test_so_it_does_in_a_worksheet_and_in_python(call, command, word):
    value = gmcalc.calc(call.format(word))
    assert gmcalc.calc(call.format("a"), a=word) == value
    expected = answer(command.format(f"'{word}'"))
    assert value == (expected if isinstance(value, str) else pytest.approx(float(expected)))
    assert expected in answer(
        "bake -", f"X = {call.format(word)}\n".replace("#000", '"#000"').replace("#fa0", '"#fa0"')
    )


def test_one_name_is_a_colour_in_one_use_and_a_number_in_another():
    assert answer(["calc", "c = rgb(a).rgb; n = a + 1", "a=0xff8000"]) == "255,128,0 16744449"


@pytest.mark.parametrize("operand", ["H", "@H"])
def test_an_operand_in_a_worksheet_may_be_a_bare_name(operand):
    assert answer("bake -", f"H = 8\nX = lerp 0 {operand} 0.5\n").endswith("X := 4")


@pytest.mark.parametrize(("operand", "red"), [("FACADE", "250"), ("@FACADE", "17")])
def test_a_word_that_is_a_valid_value_is_not_a_name(operand, red):
    sheet = f"FACADE = 0x112233\nX = rgb {operand} -f rgb\n"
    assert red in answer("bake -", sheet).splitlines()[-1]


@pytest.mark.parametrize("text", ["jump(3.2, #fff)", "contrast(400ms, #000)", "16:9 + 1"])
def test_a_literal_of_the_wrong_type_is_refused(text):
    refusal(["calc", text])
