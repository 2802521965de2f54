"""A whole number of 2^53 or more that is known exactly is written exactly, or refused."""

import pytest
from running import answer, needs, refusal, shell

from gmcalc.commands.command import Field
from gmcalc.core.errors import InputError
from gmcalc.core.settings import Settings
from gmcalc.engine.calculating import Calculate
from gmcalc.fast.columns import ArrayColumn
from gmcalc.output.declarations.constants import declare
from gmcalc.output.declarations.languages import LANGUAGES
from gmcalc.output.selection import output_column
from gmcalc.plan.plan import Adjust, Constant, Output
from gmcalc.types.numbers import NumberType
from gmcalc.types.type import Meaning
from gmcalc.values.vec import per_component

ODD = 2**53 + 1
STAND_INS = {101.0: ODD, 102.0: 10**18, 103.0: -ODD, 104.0: 2**53}


@pytest.fixture
def exact(monkeypatch):
    """Make each calculation give an `int` in place of a stand-in."""
    apply = Calculate.apply

    def swapped(number):
        return STAND_INS.get(number, number)

    def with_integers(stage, block):
        block = apply(stage, block)
        if isinstance(stage._task.operation, Adjust):
            return block
        rows, result = range(block.count), stage._task.results[0]
        values = [per_component(swapped, each) for each in block.columns[result].take(rows)]
        make = ArrayColumn.in_rows if block.in_arrays else type(block.columns[result]).in_rows
        return block.adding({result: make(rows, values, block.count)})

    monkeypatch.setattr(Calculate, "apply", with_integers)


@pytest.mark.parametrize(
    "options",
    ["--format " + name for name in ("plain", "csv", "json", "table", "make", "env")]
    + ["--full", "-p 2"],
)
def test_every_writer_prints_all_the_digits(exact, options):
    assert str(ODD) in answer(f"calc @x+1 {options}", "x\n1\n100\n2\n")


@pytest.mark.parametrize(
    "call",
    [
        "calc @v+1",
        "calc @v+1 --format jsonl",
        "calc v=@v+1 --replace",
        "calc @v+1 --summary sum",
        "calc cumsum(@v+1)",
    ],
)
def test_a_component_is_exact_too(exact, call):
    assert str(ODD) in answer(call, "v_x,v_y\n-1,2\n100,3\n-1,5\n")


def test_an_exact_exponent_form_is_kept(exact):
    assert answer("calc @x+1 --format plain", "x\n101\n") == "1e+18"


def test_replace_keeps_only_the_same_number(exact):
    table = f"x,y\n100,{ODD}.0\n103,{ODD}\n101,1\n101,1e18\n"
    replaced = f"x,y\n100,{ODD}.0\n103,{2**53}\n101,{10**18}\n101,1e18"
    assert answer("calc y=@x+1 --replace", table) == replaced
    assert answer("calc y=@x+1 --replace", '{"x": 101, "y": 1}\n') == f'{{"x": 101, "y": {10**18}}}'
    assert "exactly" in refusal("calc y=@x+1 --replace", "x,y\n100,5%\n")


def test_a_type_holds_it_or_is_refused(exact):
    table = "x\n100\n"
    assert "does not fit int32" in refusal("calc @x+1 --type int32", table)
    assert answer("calc @x+1 --type double --format plain", table) == "9.00719925474099e+15"
    for language in "c", "csharp", "gdscript", "hlsl", "glsl":
        assert "--type double" in refusal(f"calc @x+1 --format {language}", table)
        assert answer(f"calc @x+1 --format {language} --type double", table)


def test_totals_are_exact(exact):
    table = "x\n100\n1\n100\n102\n102\n100\n"
    totals = answer("calc @x+1 --summary sum,min,max,first,last --format plain", table)
    assert totals == f"{ODD + 2} {-ODD} {ODD} {ODD} {ODD}"
    running = answer("calc cumsum(@x+1) --format plain", table).split()
    assert list(map(int, running)) == [ODD, ODD + 2, 2 * ODD + 2, ODD + 2, 2, ODD + 2]
    assert answer("calc @x+1 --summary mean,median,stddev", table)


def test_a_total_that_passes_2_to_the_53_is_exact():
    table = f"x\n1\n1\n{2**53 - 1}\n2\n"
    assert answer("calc @x --summary sum --format plain", table) == str(2**53 + 3)
    assert answer("calc cumsum(@x) --format plain", table).split()[2:] == [str(ODD), str(ODD + 2)]


def bits(value, language):
    settings = Settings(precision=2)
    field = Field("mask", NumberType(whole=True, meaning=Meaning.BITS))
    column = output_column(Output(field, Constant(value)))
    declaration = declare(column, [value], 0, settings, False)
    return LANGUAGES[language].source_text([declaration], "", print)


@pytest.mark.parametrize(
    ("value", "language", "expected"),
    [
        (20.0, "c", "#define MASK 20\n"),
        (4278255361.0, "csharp", "const uint MASK = 4278255361u;"),
        (4278255361.0, "glsl", "const uint MASK = 4278255361u;"),
        (2.0**32, "csharp", "const long MASK = 4294967296L;"),
        (2**64 - 1, "csharp", "const ulong MASK = 18446744073709551615UL;"),
        (ODD, "gdscript", f"const MASK = {ODD}\n"),
        (2**70, "make", f"MASK := {2**70}\n"),
    ],
)
def test_bits_are_declared_as_integers(value, language, expected):
    assert expected in bits(value, language)


@pytest.mark.parametrize(
    ("value", "language"), [(2.0**32, "hlsl"), (2**63, "gdscript"), (2**64, "c")]
)
def test_bits_that_no_integer_holds_are_refused(value, language):
    with pytest.raises(InputError, match="no integer type"):
        bits(value, language)


@needs("gcc")
@pytest.mark.parametrize(
    ("value", "check"),
    [
        (4278255361.0, "(MASK & 1) == 1 && MASK > 0"),
        (2**64 - 1, "MASK == ~0ULL"),
        (-(2**63), "MASK < 0"),
    ],
)
def test_bits_compile(value, check, folder):
    (folder / "mask.c").write_text(f'{bits(value, "c")}_Static_assert({check}, "");\n')
    assert shell("gcc -Wall -Werror -fsyntax-only mask.c && echo fine").out == "fine\n"
