"""What there is to say about each command. Help, the reference and the man page all show this."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeAlias

from gmcalc.cli.commands import Calculation, Command, Tool
from gmcalc.cli.options import Option
from gmcalc.core.checks import shown
from gmcalc.core.docs import Docs
from gmcalc.core.errors import listed
from gmcalc.core.formula import Formula, Parameter
from gmcalc.core.kinds import Kind
from gmcalc.formulas import every_formula

Rows: TypeAlias = list[tuple[str, str]]

TAGLINE = "The game-maths calculator: right at every edge, for one value or a million rows."
VALUES: Rows = [
    ("number", "5  -1e-3  1/60  50%  0x1F  -pi/2  1.5f"),
    ("angle", "degrees, or 90deg  1.57rad  0.25turn  pi/2"),
    ("vector", "1,2,3  'Vector3(1, 2, 3)'  'X=1 Y=2 Z=3'"),
    ("rotation", "Euler angles x,y,z, a quaternion x,y,z,w, or identity"),
]
BATCHES: Rows = [
    ("@name", "a column of the table on standard input; also @x,@y,0 and @pos:prev, @pos:diff"),
    ("-", "each line of standard input"),
    ("0..1:n=5", "a range; also 0..360:step=15 and 1..10"),
]
STATUSES = "0 an answer, 1 no answer, 2 bad usage or input, 130 interrupted."
BOUNDS = {"positive": "above 0", "non-negative": "at least 0"}


class Page:
    def __init__(self, command: Command) -> None:
        self.name = command.name
        self.operands: Rows = []
        self.fields: Rows = []
        self.also: Sequence[str] = ()
        if isinstance(command, Tool):
            self.usage = f"{command.name} {command.operand}"
            self.summary, self.details = command.summary, command.details
            self.options = option_rows(command.own)
            self.examples = [(f"gmcalc {self.name} {words}", "") for words in command.examples]
            return
        assert isinstance(command, Calculation)
        formula, docs = command.formula, Docs(command.formula)
        self.usage, self.also = formula.usage(), formula.also
        self.summary, self.details = docs.summary, docs.details
        self.operands = [(each.label, _explained(each, docs)) for each in formula.operands]
        self.options = option_rows(command.own)
        for index, parameter in enumerate(formula.options):
            self.options[index] = self.options[index][0], _explained(parameter, docs)
        fields = formula.fields(trace=True)
        for field in fields if len(fields) > 1 else ():
            note = " (main)" if field.main else " (with --trace)" * (field.name in formula.traced)
            self.fields.append((field.name, docs.fields[field.name].rstrip(".") + note + "."))
        self.examples = [
            (f"gmcalc {self.name} {words}", out) for words, out in formula.examples.items()
        ]


def option_rows(options: Sequence[Option]) -> Rows:
    rows = []
    for option in options:
        note = f" [{option.listed_choices()}]" if option.choices else ""
        rows.append((f"{', '.join(option.flags)} {option.value}".strip(), option.summary + note))
    return rows


def headline_formulas() -> list[Formula]:
    return sorted(
        (each for each in every_formula() if each.headline), key=lambda each: each.headline
    )


def topics(with_headline: bool) -> dict[str, list[Formula]]:
    found: dict[str, list[Formula]] = {}
    for formula in every_formula():
        if with_headline or not formula.headline:
            found.setdefault(Docs(formula).topic, []).append(formula)
    return dict(sorted(found.items()))


def _explained(parameter: Parameter, docs: Docs) -> str:
    kind, default = parameter.kind, parameter.default
    notes = [_sort_of(kind), BOUNDS.get(kind.bound, "")]
    if default is not None and kind.form != "flag":
        notes.append("default " + ("identity" if kind.as_quaternion else shown(default)))
    note = "; ".join(filter(None, notes))
    return docs.parameters[parameter.name] + (f" [{note}]" if note else "")


def _sort_of(kind: Kind) -> str:
    if kind.form == "choice":
        return listed(kind.choices) if len(kind.choices) < 10 else ""
    if kind.form == "rotation":
        return "Euler degrees or a quaternion"
    if kind.form == "vector":
        sizes = "number or" if kind.or_number else listed(f"{n}D" for n in kind.sizes)
        return f"{sizes} vector" + ", radians a second" * (kind.unit == "radians")
    return "degrees" if kind.unit == "degrees" else "whole" * (kind.bound in ("whole", "count"))
