"""The text about each command. Help, the reference and the man page all show it."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from gmcalc.cli.options import Option, Subcommand
from gmcalc.cli.tools import TOOLS
from gmcalc.commands.command import Command, Field, Parameter
from gmcalc.commands.docs import Docs
from gmcalc.language.catalogue import every_command
from gmcalc.types.rotations import RotationOperandType
from gmcalc.types.truths import FlagType
from gmcalc.values.checks import shown

Rows: TypeAlias = list[tuple[str, str]]

TAGLINE = "The game-maths calculator, for one value or a million rows."
JOBS: Rows = [
    ("Arithmetic, with vectors", "'length((3,4)) * 2'"),
    ("Convert a colour", "rgb tomato"),
    ("Lead a moving target", "intercept 0,0 5 0,8 3,0"),
    ("Draw a throw", "lob 0,0 30,0 20 --plot"),
    ("Run a formula backwards", "lob 0,0 30,0 1..100 --want angle=30"),
    ("Tune a jump, as C constants", "jump 3.2 400ms --format c"),
    ("Use an engine's axes", "look-rotation 1,1,0 --engine unreal"),
    ("Add a column to a table", "'dps = @damage / @cooldown' -i t.csv"),
    ("Bake a worksheet", "bake tuning.gm -o Tuning.cs"),
]
VALUES: Rows = [
    ("number", "5  -1e-3  1/60  50%  0x1F  -pi/2  1.5f"),
    ("angle", "degrees, or 90deg  1.57rad  0.25turn  pi/2"),
    ("time", "seconds, or 16ms  1:30  3frames; in a column, also an ISO date"),
    ("vector", "1,2,3  'Vector3(1, 2, 3)'  'X=1 Y=2 Z=3'"),
    ("rotation", "Euler angles x,y,z, a quaternion x,y,z,w, or identity"),
]
BATCHES: Rows = [
    (
        "@name",
        "a column of a table, or a key of JSON Lines; also @x,@y,0  @pos:prev  @pos:diff  @t:ms",
    ),
    ("-", "each line of standard input"),
    ("0..1:n=5", "a range; also 0..360:step=15 and 1..10"),
    ("1,2,5:each", "a list"),
]
STATUSES = "0 success, 1 no answer or a failed check, 2 bad usage or input, 130 interrupted."


class Page(NamedTuple):
    name: str
    usage: str
    summary: str = ""
    details: str = ""
    operands: Sequence[tuple[str, str]] = ()
    options: Sequence[tuple[str, str]] = ()
    fields: Sequence[tuple[str, str]] = ()
    examples: Sequence[tuple[str, str]] = ()  # Each is a call and what it prints.
    also: Sequence[str] = ()
    differs: Sequence[tuple[str, str]] = ()


def page_of(subcommand: Subcommand) -> Page:
    name, options = subcommand.name, option_rows(subcommand.own)
    page = Page(name=name, usage=subcommand.usage, options=options)
    if not (command := subcommand.command):
        examples = [(f"gmcalc {name} {words}", "") for words in TOOLS[name].examples]
        return page._replace(
            summary=TOOLS[name].summary, details=TOOLS[name].details, examples=examples
        )
    docs = Docs(command)
    own = zip(options, command.options, strict=False)
    explained = [(flags, _explained(parameter, docs)) for (flags, _), parameter in own]
    return page._replace(
        summary=docs.summary,
        details=docs.details,
        operands=[(each.label, _explained(each, docs)) for each in command.operands],
        options=explained + options[len(explained) :],
        fields=[_field_row(field, docs) for field in command.fields if len(command.fields) > 1],
        examples=[(f"gmcalc {name} {words}", out) for words, out in command.examples.items()],
        also=command.also,
        differs=list(command.differs.items()),
    )


def _field_row(field: Field, docs: Docs) -> tuple[str, str]:
    note = " (main)" if field.main else " (with --trace)" if field.traced else ""
    return field.name, f"{docs.fields[field.name].rstrip('.')}{note}."


def option_rows(options: Sequence[Option]) -> Rows:
    rows = []
    for option in options:
        note = f" [{option.listed_choices()}]" if option.choices else ""
        rows.append((f"{', '.join(option.flags)} {option.value}".strip(), option.summary + note))
    return rows


def headline_commands() -> list[Command]:
    return sorted(
        (each for each in every_command() if each.headline), key=lambda each: each.headline
    )


def topics(with_headline: bool) -> dict[str, list[Command]]:
    found: dict[str, list[Command]] = {}
    for command in every_command():
        if with_headline or not command.headline:
            found.setdefault(Docs(command).topic, []).append(command)
    return dict(sorted(found.items()))


def _explained(parameter: Parameter, docs: Docs) -> str:
    type_, default = parameter.type, parameter.default
    notes = [type_.help_note()]
    if default is not None and not isinstance(type_, FlagType):
        notes.append(
            "default " + ("identity" if isinstance(type_, RotationOperandType) else shown(default))
        )
    note = "; ".join(filter(None, notes))
    return docs.parameters[parameter.name] + (f" [{note}]" if note else "")
