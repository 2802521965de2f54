"""Each declared example, through the command line, both lanes and the library."""

import csv
import io
import json
import shlex
from keyword import iskeyword

import numpy as np
import pytest
from running import answer, rows_calculated_singly, run

import gmcalc
from gmcalc.cli.tools import subcommand_named
from gmcalc.cli.words import request_of
from gmcalc.core.record import Record
from gmcalc.language.catalogue import every_command
from gmcalc.language.equations import is_equation

EXAMPLES = [
    pytest.param(formula, shlex.split(words), printed, id=f"{formula.name} {words}")
    for formula in every_command()
    for words, printed in formula.examples.items()
]
NAMES = ("formula", "words", "printed")
# `fit` takes its rows as its points, so one row is not a call of its own.
ROW_BY_ROW = [each for each in EXAMPLES if not getattr(each.values[0], "collects", False)]


@pytest.mark.parametrize(NAMES, EXAMPLES)
def test_on_the_command_line(formula, words, printed):
    assert answer([formula.name, *words]) == printed


@pytest.mark.parametrize(NAMES, ROW_BY_ROW)
def test_in_both_lanes(formula, words, printed):
    operands = request_of(subcommand_named(formula.name), words).operands
    options = words[len(operands) :]
    if formula.name == "calc":
        cells, names = ["1"], [operands[0] + "+0*@c0", *operands[1:]]
    elif is_equation(formula, operands):
        cells, names = ["0"], [operands[0] + "+shift", *operands[1:], "shift=@c0"]
    else:
        types = [each.type for each in formula.operands] + [formula.operands[-1].type] * 9
        cells = operands
        names = [
            word if type_.choices else f"@c{i}"
            for i, (word, type_) in enumerate(zip(operands, types, strict=False))
        ]
    table = io.StringIO()
    csv.writer(table).writerows([[f"c{i}" for i in range(len(cells))], *[cells] * 3])
    call = [formula.name, *names, *options, "--format", "plain", "--decimal", "."]

    with rows_calculated_singly() as singly:
        by_columns = run(call, table.getvalue(), chunk_rows=100)

    assert len(singly) < 3 or is_equation(formula, operands)  # which is expanded exactly, by rows
    assert by_columns == run(call, table.getvalue())
    assert by_columns.out.splitlines()[: 1 if formula.is_random else 3] == [printed] * (
        1 if formula.is_random else 3
    )


@pytest.mark.parametrize(NAMES, EXAMPLES)
def test_in_the_library(formula, words, printed):
    request = request_of(subcommand_named(formula.name), words)
    own = {
        option.name: request.options[option.name]
        for option in formula.options
        if option.name in request.options
    }
    options = {name + "_" if iskeyword(name) else name: value for name, value in own.items()}
    flags = [f"--{k.replace('_', '-')}" + ("" if v is True else f"={v}") for k, v in own.items()]
    expected = json.loads(
        answer([formula.name, *flags, "--json", "--full", "--", *request.operands])
    )

    result = getattr(gmcalc, formula.identifier)(*request.operands, **options)

    fields = vars(result) if isinstance(result, Record) else {"value": result}
    assert {name: np.asarray(value).tolist() for name, value in fields.items()} == expected
