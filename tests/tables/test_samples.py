"""A reader shows the first cells of its columns, and can then read them as other types."""

import math
import os
import sys
from dataclasses import replace
from unittest.mock import Mock

import pytest

from gmcalc.blocks.rowsets import in_order
from gmcalc.core.settings import Settings
from gmcalc.plan.plan import COLUMN, LINE, Input, Plan
from gmcalc.plan.samples import ColumnSample
from gmcalc.tables.opening import open_reader
from gmcalc.types.annotations import NUMBER_OR_VECTOR, USERS_TEXT
from gmcalc.types.type import Parsing, Type
from gmcalc.values.checks import CheckContext
from gmcalc.values.vec import size_of

BLANK = NUMBER_OR_VECTOR.with_parsing(Parsing(blank=True))


def plan_for(names, types):
    inputs = [
        Input(LINE if name == "-" else COLUMN, name, type_, name)
        for name, type_ in zip(names, types, strict=True)
    ]
    return Plan(Mock(repeated=None), [], inputs=inputs)


@pytest.fixture
def opened(tmp_path):
    readers = []

    def open_text(text, *names):
        path = tmp_path / "rows"
        path.write_text(text, "utf-8")
        plan = plan_for(names, [NUMBER_OR_VECTOR] * len(names))
        readers.append(open_reader(plan, Settings(input=str(path)), 0))
        return readers[-1]

    yield open_text
    for reader in readers:
        reader.close()


def values_as(reader, name, type_, in_arrays=False):
    plan = plan_for([name], [type_])
    reader = reader.for_plan(plan)
    assert reader.form.is_batch
    block = (reader.read_columns if in_arrays else reader.read_rows)(reader.next_chunk(10_000))
    column = block.columns[plan.inputs[0]]
    rows = in_order(block.rows & ~column.absent)
    values = dict(zip(rows, column.take(rows), strict=True))
    return [values.get(row) for row in in_order(block.rows)]


@pytest.mark.parametrize(
    ("text", "name", "sample"),
    [
        ("a,b\n1,x\n,y\nNA,z\n2,w\n", "a", (["1", "2"],)),
        ('a;b\n1,5;x\n"2,25";y\n', "a", (["1.5", "2.25"],)),
        ("t,b\nms,-\n1,x\n#2,y\nt,b\n3,z\n", "t", (["1", "3"], "ms")),
        ("p_x (rad),p_y\n1,2\n", "p", (["1"], "", "rad")),
        ("state\ns\nidle\nrun\n", "state", (["s", "idle", "run"],)),
        ("a\n" + "1\n" * 99, "a", (["1"] * 25,)),
        ('{"a":true}\n{"a":null}\n{}\n{"a":"x"}\n', "a", (["true", "x"],)),
        ('{"a":[1,2,3,4,5]}\n{"a":{"k":"v"}}\n', "a", (["[1,2,3,4,5]", '{"k":"v"}'],)),
        ('{"b":{"t_ms":1.50}}\n', "b.t_ms", (["1.50"], "ms")),
        ('{"p_x":1,"p_y":2}\n', "p", (["1"],)),
        ("idle\n\n2", "-", (["idle", "2"],)),
    ],
)
def test_samples(opened, text, name, sample):
    assert list(opened(text, name).samples().values()) == [ColumnSample(*sample)]


def test_a_column_of_words_does_not_hide_a_row_of_units(opened):
    samples = opened("t,state\nms,label\n1,idle\n2,run\n", "t", "state").samples()
    assert list(samples.values()) == [(["1", "2"], "ms", ""), (["idle", "run"], "", "")]


@pytest.mark.parametrize(
    ("text", "name", "cells"),
    [
        ("state\nidle\nrun\n", "state", ["idle", "run"]),
        ('a,b\n"1,5 m",1\n"2.5",2\n"x, y",3\n', "a", ["1,5 m", "2.5", "x, y"]),
        ('a;b\n"1,5";1\n"2.5";2\n', "a", ["1,5", "2.5"]),
        ('a,b\n"640 360",1\n', "a", ["640 360"]),
        ("a,b\ns,1\nidle,2\n", "a", ["s", "idle"]),
        ("a\nms\n", "a", ["ms"]),
        ("state\nstate\nrun\n", "state", ["state", "run"]),
        ("idle,5\nrun,6\n", "1", ["idle", "run"]),
        ('{"a":"idle"}\n{"a":true}\n', "a", ["idle", "true"]),
        ("idle\nrun\n", "-", ["idle", "run"]),
    ],
)
def test_text_keeps_its_rows(opened, text, name, cells):
    reader = opened(text, name)
    reader.samples()
    assert values_as(reader, name, USERS_TEXT) == cells


@pytest.mark.parametrize(
    ("text", "name"), [("a\nidle\n", "a"), ('{"a":"idle"}\n', "a"), ("idle\n", "-")]
)
def test_words_on_a_live_pipe_cause_no_wait(monkeypatch, text, name):
    read_end, write_end = os.pipe()
    with open(read_end) as stdin, open(write_end, "wb", buffering=0) as pipe:
        pipe.write(text.encode())
        monkeypatch.setattr(sys, "stdin", stdin)
        plan = replace(plan_for([name], [NUMBER_OR_VECTOR]), is_summarised=True)
        reader = open_reader(plan, Settings(), 0)
        assert list(reader.samples().values()) == [ColumnSample(["idle"])]
        assert values_as(reader, name, USERS_TEXT) == ["idle"]
        reader.close()


def test_a_second_plan_repeats_no_warning(opened):
    with CheckContext() as first:
        reader = opened('{"speed":1}\nbroken\n', "sped")
    with CheckContext() as second:
        values_as(reader, "sped", USERS_TEXT)
    assert (len(first.warnings), len(second.warnings)) == (1, 0)


@pytest.mark.parametrize("in_arrays", [False, True])
@pytest.mark.parametrize(
    ("header", "rows", "name"),
    [
        ("a,b\n", "{},1\n,1\n  ,1\nNA,1\nNaN,1\nnull,1\n", "a"),
        ("", '{"a":{}}\n{"a":""}\n{"a":" "}\n{"a":"NA"}\n{"a":null}\n{"b":1}\n', "a"),
        ("", "{}\n\n  \nNA\nNaN\nnull\n", "-"),
    ],
)
@pytest.mark.parametrize("first", ["1", '"(1 2)"'])
def test_only_a_blank_cell_reads_as_nan(opened, header, rows, name, first, in_arrays):
    rows = rows.replace("{}", first.strip('"') if name == "-" else first)
    values = values_as(opened(header + rows * 100, name), name, BLANK, in_arrays)
    assert values[3:6] == [None] * 3
    for blank in values[1:3]:
        assert size_of(blank) == size_of(values[0])
        assert all(map(math.isnan, blank if size_of(blank) else [blank]))


class YesOrNo(Type):
    def parse(self, text, spelling):
        return {"true": 1.0, "false": 0.0}[text]


@pytest.mark.parametrize("in_arrays", [False, True])
def test_json_truths_reach_any_type_as_text(opened, in_arrays):
    reader = opened('{"a":true}\n{"a":false}\n' * 200, "a")
    assert values_as(reader, "a", YesOrNo(), in_arrays) == [1.0, 0.0] * 200
