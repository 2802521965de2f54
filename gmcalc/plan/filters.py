"""The conditions of `--where` and `--until`, as further calculations of a plan."""

from __future__ import annotations

from typing import Any

from gmcalc.core.errors import InputError
from gmcalc.core.settings import Settings
from gmcalc.plan.arguments import ArgumentReader
from gmcalc.plan.expressions.compiling import Program
from gmcalc.plan.expressions.conditions import AsTruth
from gmcalc.plan.expressions.rotation_type import RotationType
from gmcalc.plan.expressions.terms import NUMBER, TEXT, TRUTH, Names, Rules
from gmcalc.plan.expressions.tokens import Place
from gmcalc.plan.plan import COLUMN, Adjust, Argument, Plan, result_of
from gmcalc.plan.row_operations import feedback_among
from gmcalc.types.type import DEGREES, Kind
from gmcalc.values.durations import Duration
from gmcalc.values.numbers import where
from gmcalc.values.numeral import plain
from gmcalc.values.space import space_of
from gmcalc.values.trig import to_radians
from gmcalc.values.vec import Vec, per_component


def with_conditions(plan: Plan, settings: Settings) -> Plan:
    """The plan must still have an output for every field."""
    reader, known = ArgumentReader(plan.spelling, None), _known_names(plan, settings.rad)
    fields = {each.field.name: each.field for each in plan.outputs}
    if len(main := [name for name, field in fields.items() if field.main]) == 1:
        column = settings.as_ or plan.command.identifier  # the heading that it is printed under
        if column not in known:
            known[column], fields[column] = known[main[0]], fields[main[0]]
    angles = [name for name, f in fields.items() if f.kind.unit == DEGREES or f.name in plan.angles]

    def argument(name: str, kind: Kind) -> Argument:
        return known[name][0] if name in known else reader.read([name], name, kind)

    names = Names(
        argument,
        others={name: type_ for name, (_, type_) in known.items()},
        computed=list(fields),
        angles=angles,
        advice=' For a column, write @{0}; for text, "{0}".',
    )
    conditions, feedback = {}, plan.feedback
    for option, text in ("where", settings.where), ("until", settings.until):
        if text is None:
            continue
        reader.note_expression(text)
        try:
            program = Program(
                text, names, Rules(radians=settings.rad, space=space_of(settings.engine))
            )
            if program.has_names:
                raise InputError("this names a result; to compare, write ==")
            output, as_truth = program.outputs[-1], AsTruth(Place(text, 0), 1)
            as_truth.result_type([_type_of(output.field.kind)])
        except InputError as error:
            raise InputError(f"--{option}: {error}") from None
        conditions[option] = result_of(as_truth, output.value)
        feedback |= feedback_among(program.recalls)
    inputs = [*plan.inputs, *reader.inputs]
    return plan.but(inputs=inputs, feedback=feedback, may_misfit=True, **conditions)


def _known_names(plan: Plan, radians: bool) -> dict[str, tuple[Argument, str]]:
    """Each field, and each operand that is swept or read from a line, with its type."""
    known = {name: (value, NUMBER) for name, value in plan.variables.items()}
    for each in plan.inputs:
        if each.origin != COLUMN:
            in_radians = radians and each.kind.unit == DEGREES
            value = result_of(Adjust(_in_radians if in_radians else _as_numbers), each)
            known[plan.name_beside_fields(each)] = value, _type_of(each.kind)
    for output in plan.outputs:
        kind = output.field.kind
        known[output.field.name] = result_of(Adjust(_as_numbers), output.value), _type_of(kind)
    return known


def _type_of(kind: Kind) -> str:
    if kind.is_text or kind.choices:
        return TEXT
    if kind.is_rotation and kind.is_circular:
        return RotationType.of(kind)
    return TRUTH if kind.is_truth else NUMBER


def _as_numbers(value: Any) -> Any:
    if isinstance(value, Duration):
        return value.seconds + value.frames  # a range is of one or the other
    if isinstance(value, bool) or getattr(value, "dtype", None) == "bool":
        return where(value, 1.0, 0.0)
    return Vec.of(value) if type(value) is tuple else plain(value)


def _in_radians(degrees: Any) -> Any:
    return per_component(to_radians, degrees)
