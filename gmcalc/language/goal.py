"""Checking `--want`, and putting a search in the place of its unknown."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace

from gmcalc.commands.command import Field, selectable
from gmcalc.core.errors import InputError, listed, printable, quoted, suggestion
from gmcalc.language.definitions import Definitions
from gmcalc.language.operands import ArgumentReader
from gmcalc.plan.formula_call import ends_of
from gmcalc.plan.goal import Seek, WantedPart, must_be_whole, with_replacements
from gmcalc.plan.operations import FromNumber
from gmcalc.plan.plan import (
    COLUMN,
    RANGE,
    Adjust,
    Argument,
    Calculation,
    Constant,
    Input,
    Operation,
    Output,
    Plan,
    Result,
    is_bare_range,
    result_of,
)
from gmcalc.plan.range_ends import RangeEnds
from gmcalc.types.annotations import ARC
from gmcalc.types.colours import CHANNEL, ColourType
from gmcalc.types.numbers import NumberType
from gmcalc.types.text import TextType
from gmcalc.types.type import ANY_ANGLE, DEGREES, Meaning, Type
from gmcalc.values.numbers import Number

OTHER_RANGES = "give any other range :n=, :step= or :each"


def with_goal(plan: Plan, text: str, definitions: Definitions | None, is_summarised: bool) -> Plan:
    """`text` is that of --want. The plan must still have an output for every field."""
    unknown, reader = _unknown(plan), ArgumentReader(plan.spelling, definitions)
    key, value = _key_and_value(text)
    output, component = _wanted(plan, key)
    field, wanted = output.field, key or output.field.name
    shown = wanted if wanted != "value" else plan.command.identifier
    goal = _goal(reader, value, shown, field.type)
    if is_summarised and not key and not (isinstance(goal, Input) and goal.origin == COLUMN):
        raise InputError(
            "--want searches each row by itself, so it can't make the total of --summary reach a "
            f"goal. To summarise each row's own answer, name the field: --want {wanted}="
            f"{printable(value)}"
        )
    reached = result_of(WantedPart(field, component, wanted), output.value)
    ends, as_operand = _ends(unknown, plan)
    trial, others = _trial(plan, unknown, Output(field, reached), as_operand)

    name = plan.name_beside_fields(unknown)
    period = _period(field.type, component, plan.spelling.radians)
    seek = Seek(trial, ends, period, name, wanted)
    found = result_of(seek, goal, *[_checked(each, plan) for each in others])
    solved = with_replacements(plan, {unknown: result_of(as_operand, found)})
    # The answer depends on the wanted field, so that any warning about that field is given.
    answer = result_of(
        Adjust(lambda x, _: x), found, solved.outputs[plan.outputs.index(output)].value
    )
    type_ = NumberType(unit="" if unknown.type.unit == ANY_ANGLE else unknown.type.unit)
    outputs = [Output(Field(name, type_)._replace(stands_alone=True), answer)]
    outputs += [each._replace(field=each.field._replace(main=False)) for each in solved.outputs]
    inputs = [each for each in plan.inputs if each is not unknown] + reader.inputs
    caption = f"the {name} at which {key or 'the result'} is {printable(value)}"
    return replace(solved, outputs=outputs, inputs=inputs, caption=lambda: caption)


def _unknown(plan: Plan) -> Input:
    bare = [each for each in plan.inputs if each.origin == RANGE and is_bare_range(each.text)]
    if not bare:
        raise InputError("--want needs an unknown: write one operand as a bare range, A..B")
    if len(bare) > 1:
        names = listed([each.name for each in bare], "and")
        raise InputError(f"--want finds one unknown, but {names} are bare ranges: {OTHER_RANGES}")
    (unknown,) = bare
    if unknown.type.whole or isinstance(unknown.type, ColourType):
        raise InputError(must_be_whole(unknown.name))
    return unknown


def _key_and_value(text: str) -> tuple[str, str]:
    key, equals, value = (part.strip() for part in text.partition("="))
    is_named = equals and key.replace(".", "_").replace("-", "_").isidentifier()
    return (key, value.removeprefix("=").strip()) if is_named else ("", text.strip())


def _wanted(plan: Plan, key: str) -> tuple[Output, int | None]:
    outputs = {each.field: each for each in plan.outputs}
    known, names = selectable(list(outputs)), listed([field.name for field in outputs], "and")
    if not key:
        main = [field.name for field in outputs if field.main]
        if len(main) > 1:
            raise InputError(f"--want: say which field, as in {main[-1]}=VALUE; there are {names}")
        key = main[0]
    if not (found := known.get(key) or known.get(key.lower().replace("-", "_"))):
        raise InputError(
            f"--want: {plan.command.name} has no field {quoted(key)}, only {names}."
            f"{suggestion(key, known)}"
        )
    field, component = found
    if isinstance(field.type, TextType):
        raise InputError(f"--want needs a number, but {field.name} is text")
    return outputs[field], component


def _goal(reader: ArgumentReader, text: str, name: str, field_type: Type) -> Argument:
    """Return the goal, in the unit that the field is printed in."""
    if text in ("true", "false"):
        return Constant(1.0 if text == "true" else 0.0)
    if is_bare_range(text) and not text.startswith("@"):
        raise InputError(f"--want: only the unknown is a bare range, so {OTHER_RANGES}")
    type_ = NumberType(unit=ANY_ANGLE if field_type.or_number else field_type.unit)
    if type_.unit == DEGREES:
        type_ = NumberType(unit=ANY_ANGLE) if reader.spelling.radians else ARC
    try:
        return reader.read(reader.resolved([text or " "], type_), name.replace(".", "_"), type_)
    except InputError as error:
        raise error.within("--want") from None


def _ends(unknown: Input, plan: Plan) -> tuple[RangeEnds, Operation]:
    """Return the range in the answer's unit, and the operation that converts it to the operand."""
    type_, spelling = unknown.type, plan.spelling
    from_radians = type_.unit == DEGREES and type_.bare_conversion(spelling)
    try:
        ends = RangeEnds(
            unknown.text, NumberType(unit=ANY_ANGLE) if from_radians else type_, spelling
        )
    except InputError as error:
        raise error.within(unknown.name.upper()) from None
    is_byte = type_ is CHANNEL and spelling.colour_form != "hsv" and max(ends.start, ends.end) > 1
    if is_byte:
        raise InputError(must_be_whole(unknown.name))
    return ends, FromNumber(from_radians or ends.value)


def _trial(
    plan: Plan, unknown: Input, reached: Output, as_operand: Operation
) -> tuple[Plan, list[Argument]]:
    """Return the plan that is run for each value of the unknown, and its other arguments."""
    trial = Plan(plan.command, [reached], feedback=plan.feedback)
    body = _depending_on(unknown, list(trial.calculations()))
    if not body:
        raise InputError(f"--want: {reached.field.name} does not depend on {unknown.name}")
    if any(each.operation.by_group for each in body):
        raise InputError(f"--want searches one row, so {unknown.name} can't go into prev or cumsum")
    if not all(each.operation.is_repeatable for each in body):
        raise InputError("--want can search a random result only with a seed")
    others: dict[Argument, Input] = {
        argument: Input(COLUMN, "", Type())
        for calculation in body
        for argument in calculation.arguments
        if not (isinstance(argument, Constant) or argument is unknown)
        and not (isinstance(argument, Result) and argument.calculation in body)
    }
    probe = Input(COLUMN, unknown.name, NumberType())
    trial = with_replacements(trial, {unknown: result_of(as_operand, probe), **others})
    return replace(trial, inputs=[probe, *others.values()], feedback=frozenset()), list(others)


def _depending_on(unknown: Input, calculations: Sequence[Calculation]) -> dict[Calculation, bool]:
    """Return the calculations that depend on the unknown, as an ordered set."""
    found: dict[Calculation, bool] = {}
    count = -1
    while count < len(found):  # Calculations that feed back need further passes.
        count = len(found)
        for each in calculations:
            if unknown in each.arguments or any(earlier in found for earlier in each.earlier()):
                found[each] = True
    return found


def _checked(argument: Argument, plan: Plan) -> Argument:
    """A cell that is out of bounds makes a bad row, where a failed probe has just no answer."""
    if not isinstance(argument, Input) or not argument.type.bounds:
        return argument
    labels = {each.name: each.label for each in plan.command.parameters}

    def check(value: Number) -> Number:
        argument.type.check(value, labels.get(argument.name, argument.name))
        return value

    return result_of(Adjust(check), argument)


def _period(type_: Type, component: int | None, radians: bool) -> float:
    if component in type_.straight_components:
        return 0.0
    if ends := ends_of(type_, radians):
        return float(abs(ends[1] - ends[0]))
    if type_.meaning is Meaning.CIRCULAR and type_.or_number:  # It is an expression's.
        return math.tau if radians else 360.0
    return 0.0
