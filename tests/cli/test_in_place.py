"""When `-o` names the input, the file becomes the same table with all its rows, or is untouched."""

import os

import pytest
from running import answer, needs, refusal, shell

TABLE = b"name;hp\nrat;10\nbat;5\n"
JSON_LINES = b'{"hp": 10}\n{"hp": 5}\n'


@pytest.mark.parametrize(
    ("name", "data", "call", "cause"),
    [
        ("t.csv", TABLE, "trunc @hp --where '@hp > 6'", "--where"),
        ("t.csv", TABLE, "trunc @hp --until '@hp > 6'", "--until"),
        ("t.csv", TABLE, "trunc @hp --on-error skip", "skip"),
        ("t.csv", TABLE, "trunc @hp --summary sum", "--summary"),
        ("t.csv", TABLE, "trunc @hp --only", "--only"),
        ("t.txt", TABLE, "trunc @hp --plot", "--plot"),
        ("t.csv", TABLE, "trunc @hp --format csv", "format would change"),
        ("t.tsv", TABLE, "trunc @hp", "format would change"),
        ("t.csv", TABLE, "trunc @hp --json", "format would change"),
        ("t.csv", TABLE, "trunc @hp --format plain", "format would change"),
        ("t.csv", TABLE, "calc 'hp = @hp * 2' --replace --where '@hp > 6'", "write a choice"),
        ("t.json", JSON_LINES, "trunc @hp", "format would change"),
        ("t.jsonl", JSON_LINES, "trunc @hp --where '@hp > 6'", "--where"),
        ("t.txt", b"1.5\n2.5\n", "trunc -", "replace its lines"),
    ],
)
def test_refused(name, data, call, cause, folder):
    (folder / name).write_bytes(data)
    assert cause in refusal(f"{call} -i {name} -o ./{name}")
    assert (folder / name).read_bytes() == data
    assert os.listdir() == [name]


@pytest.mark.parametrize(
    ("name", "data", "result"),
    [
        ("t.csv", TABLE, b"name;hp;trunc\nrat;10;10\nbat;5;5\n"),
        ("t.jsonl", JSON_LINES, b'{"hp": 10, "trunc": 10}\n{"hp": 5, "trunc": 5}\n'),
    ],
)
def test_a_table_may_gain_columns(name, data, result, folder):
    (folder / name).write_bytes(data)
    answer(f"trunc @hp --on-error keep -i {name} -o {name}")
    assert (folder / name).read_bytes() == result


@needs("ln")
@pytest.mark.parametrize(
    "script",
    [
        "gmcalc trunc @hp --only -o t.csv < t.csv",
        "gmcalc trunc @hp --only -i /dev/stdin -o t.csv < t.csv",
        "ln -s t.csv link.csv; gmcalc trunc @hp --only -i link.csv -o t.csv",
        "ln -s t.csv link.csv; gmcalc trunc @hp --only -i t.csv -o link.csv",
        "ln t.csv link.csv; gmcalc trunc @hp --only -i link.csv -o t.csv",
        "gmcalc bake - --format make -o t.csv < t.csv",
    ],
)
def test_the_input_is_known_by_any_name(script, folder):
    (folder / "t.csv").write_bytes(TABLE)
    done = shell(script)
    assert (done.status, "error: -o" in done.err) == (2, True)
    assert (folder / "t.csv").read_bytes() == TABLE


@pytest.mark.parametrize(
    "call",
    [
        *[f"trunc 1.5 -o a.{extension}" for extension in ("lua", "WGSL", "png", "svg", "xlsx")],
        *[f"trunc 0..9 --plot -o a.{extension}" for extension in ("png", "csv", "h")],
    ],
)
def test_an_extension_that_gmcalc_cannot_write(call, folder):
    assert "--format" in refusal(call)
    assert os.listdir() == []
    answer(f"{call} --format table")
    assert len(os.listdir()) == 1
