"""Each declared example, through the command line, both lanes and the library."""

import csv
import io
import json
import shlex
from unittest import mock

import numpy as np
import pytest
from running import answer, run

import gmcalc
from gmcalc.batch.columns import lane
from gmcalc.cli.commands import command_named
from gmcalc.cli.words import shortcut
from gmcalc.core.record import Record
from gmcalc.formulas import every_formula

EXAMPLES = [
    pytest.param(formula, shlex.split(words), printed, id=f"{formula.name} {words}")
    for formula in every_formula()
    for words, printed in formula.examples.items()
]
pytestmark = pytest.mark.parametrize(("formula", "words", "printed"), EXAMPLES)


def test_on_the_command_line(formula, words, printed):
    assert answer([formula.name, *words]) == printed


def test_in_both_lanes(formula, words, printed):
    operands = shortcut(command_named(formula.name), words).operands
    options = words[len(operands) :]
    if formula.name == "calc":
        cells, names = ["1"], [operands[0] + "+0*@c0", *operands[1:]]
    else:
        kinds = [each.kind for each in formula.operands] * (5 if formula.repeated else 1)
        cells = operands
        names = [
            word if kind.form == "choice" else f"@c{i}"
            for i, (word, kind) in enumerate(zip(operands, kinds, strict=False))
        ]
    table = io.StringIO()
    csv.writer(table).writerows([[f"c{i}" for i in range(len(cells))], *[cells] * 3])
    call = [formula.name, *names, *options, "--format", "plain", "--decimal", "."]

    with mock.patch.object(lane, "Answers", wraps=lane.Answers) as on_columns:
        by_columns = run(call, table.getvalue(), chunk_rows=100)

    assert on_columns.called
    assert by_columns == run(call, table.getvalue())
    assert by_columns.out.splitlines()[: 1 if formula.is_random else 3] == [printed] * (
        1 if formula.is_random else 3
    )


def test_in_the_library(formula, words, printed):
    request = shortcut(command_named(formula.name), words)
    own = {
        option.name: request.options[option.name]
        for option in formula.options
        if option.name in request.options
    }
    options = {name + "_" * (name == "from"): value for name, value in own.items()}
    flags = [f"--{k.replace('_', '-')}" + ("" if v is True else f"={v}") for k, v in own.items()]
    expected = json.loads(
        answer([formula.name, *flags, "--json", "--full", "--", *request.operands])
    )

    result = getattr(gmcalc, formula.identifier)(*request.operands, **options)

    fields = vars(result) if isinstance(result, Record) else {"value": result}
    assert {name: np.asarray(value).tolist() for name, value in fields.items()} == expected
