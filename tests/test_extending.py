"""What docs/architecture.md promises to someone who adds to gmcalc, tried on a copy of it."""

import shutil
from pathlib import Path

import pytest
from running import ROOT, shell
from transcripts import blocks

(NEW_TOPIC,) = blocks(ROOT / "docs" / "architecture.md", "python")

MARKDOWN_FORMAT = """
from gmcalc.blocks.rowsets import in_order
from gmcalc.output.writer import Writer

class Bullets(Writer):
    def write(self, block):
        for value in block.columns[self.output_columns[0].value].take(in_order(block.rows)):
            self.printout.destination.write_text(f"- {value}\\n")

open_writer = Bullets
"""
KEY_VALUE_SOURCE = """
from gmcalc.blocks.block import Block
from gmcalc.blocks.column import Column
from gmcalc.tables.stream_reader import StreamReader

class Pairs(StreamReader):
    def read_rows(self, chunk):
        lines = chunk.decode().splitlines()
        rows = [dict(pair.split("=") for pair in line.split()) for line in lines]
        return Block(len(rows), {
            each: Column([each.type.read(row[each.text], self.plan.spelling) for row in rows])
            for each in self.plan.inputs
        })

def open_pairs(plan, settings, stream):
    if b"=" in stream.pending:
        source = Pairs(stream)
        source.plan = plan
        return source
"""
# It takes over :prev, and holds every row back so as to give it the last row's value.
HOLDING_STAGE = """
from dataclasses import replace
from gmcalc.blocks.column import Column
from gmcalc.engine.stage import Stage

class Last(Stage):
    in_order = True

    def __init__(self, task, plan):
        self.task = task

    def apply(self, block):
        last = block.columns[self.task.arguments[0]].values[-1]
        self.held = self.task.done(block, [Column([last] * block.count)])
        return replace(self.held, rows=0)

    def finish(self):
        return self.held
"""


@pytest.fixture(autouse=True)
def copy_of_gmcalc(folder):
    for name in "gmcalc", "tools", "docs", "completions", "examples":
        shutil.copytree(ROOT / name, name)  # The bytecode is copied too, to save compiling it.


def insert(path, before, text):
    file = Path("gmcalc", path)
    old = file.read_text("utf-8")
    assert before in old
    file.write_text(old.replace(before, text + before, 1), "utf-8")


def test_a_topic_is_one_file():
    Path("gmcalc/formulas/energy.py").write_text(NEW_TOPIC, "utf-8")

    done = shell(
        "python -m tools.generate; python -m gmcalc kinetic-energy 2 3,4\n"
        "python -m gmcalc kinetic-energy 1..50000 3,4 | tail -1\n"
        "python -m gmcalc coast 5 2..4:step=2 --gravity 4 -f all --default none\n"
        "python -c 'import gmcalc; print(gmcalc.kinetic_energy(2, (3, 4)))'\n"
        "grep -l kinetic.energy docs/commands.md completions/* gmcalc/__init__.pyi | wc -l"
    )

    assert done.out.split() == ["25", "625000", "3", "4.5", "none", "25.0", "6"]


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("def coast(", "def fall(", "fall is declared in gmcalc.formulas."),
        ("def coast(", "def bake(", "already uses that name"),
        ("gravity", "by", "--by is one of gmcalc's own options"),
        ("gravity", "count", "--count is one of gmcalc's own options"),
        ("mass: Positive", "mass", "mass has no annotation"),
        ("mass: Positive", "mass: Positiv", "Did you mean Positive"),
        ("mass: Positive", "mass: float", "which is not in gmcalc.types"),
        ("from __future__ import annotations", "", "needs `from __future__"),
        (" = 9.81", "", "the option gravity needs a default"),
        ("*, gravity", "gravity", "an operand can't have a default"),
        ('main="speed"', 'main="sped"', "its record has no field sped"),
        (', main="speed"', "", 'its record needs main="'),
        ("        mass: In kilograms.\n", "", "lacks mass under `Args:`"),
        ("        speed: What is left of its speed.\n", "", "lacks speed under `Attributes:`"),
        ('"""Energy."""', "", "its module needs a docstring"),
        ('{"2 3,4": "25"}', "{}", "it needs an example"),
    ],
)
def test_a_slip_in_a_declaration_is_named(right, wrong, message):
    Path("gmcalc/formulas/energy.py").write_text(NEW_TOPIC.replace(right, wrong), "utf-8")
    done = shell("python -m tools.generate")
    assert (done.status, done.err.count("\n")) == (1, 1)
    assert message in done.err


def test_a_format_is_one_file_and_two_entries():
    Path("gmcalc/output/markdown.py").write_text(MARKDOWN_FORMAT, "utf-8")
    insert("output/formats.py", 'Format("plain")', 'Format("md", (".md",)), ')
    case = 'case "md": from gmcalc.output.markdown import open_writer\n        '
    insert("output/writers.py", 'case "plain":', case)
    done = shell(
        "python -m gmcalc lerp 0 8 0..1 --format md; python -m gmcalc lerp 0 8 .5 -o a.md; cat a.md"
    )
    assert done.out == "- 0.0\n- 8.0\n- 4.0\n"


def test_a_source_is_one_file_and_one_entry():
    Path("gmcalc/tables/pairs.py").write_text(KEY_VALUE_SOURCE, "utf-8")
    insert("tables/formats.py", "from gmcalc.", "from gmcalc.tables.pairs import open_pairs\n")
    insert("tables/formats.py", "open_table: ", "open_pairs: (COLUMN,), ")
    done = shell(r"printf 'a=1 b=3,4\nb=0,1 a=2\n' | python -m gmcalc calc '@a * length(@b)'")
    assert done.out == "5\n2\n"


def test_a_stage_is_one_file_and_one_entry():
    Path("gmcalc/engine/last.py").write_text(HOLDING_STAGE, "utf-8")
    insert("engine/stages.py", "from gmcalc.", "from gmcalc.engine.last import Last\n")
    insert(
        "engine/stages.py", "case Previous():", "case Previous(): return Last(task, plan)\n        "
    )
    done = shell(r"printf 'x\n1\n2\n4\n' | python -m gmcalc calc '@x / @x:prev'")
    assert done.out == "x,calc\n1,0.25\n2,0.5\n4,1\n"
