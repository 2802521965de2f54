"""Checking `--want`, and putting a search in the place of its unknown."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace

from gmcalc.commands.command import Field
from gmcalc.core.errors import InputError, listed, printable
from gmcalc.core.settings import Settings
from gmcalc.language.definitions import Definitions
from gmcalc.language.operands import ArgumentReader
from gmcalc.plan.formula_call import ends_of
from gmcalc.plan.goal import Seek, WantedPart, must_be_whole
from gmcalc.plan.loops import with_totals_in_loops, with_whole_lists
from gmcalc.plan.operations import FromNumber, RowNumber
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
    output_named,
    result_of,
)
from gmcalc.plan.range_ends import RangeEnds
from gmcalc.plan.rewriting import depends_on, leaves_under, with_replacements
from gmcalc.plan.summary import gives_totals, key_values
from gmcalc.plan.totals import ALL_ITEMS, Total, is_of_groups, totals_under
from gmcalc.types.annotations import ARC
from gmcalc.types.colours import CHANNEL, ColourType
from gmcalc.types.numbers import NumberType
from gmcalc.types.text import TextType
from gmcalc.types.type import ANY_ANGLE, DEGREES, Meaning, Type
from gmcalc.values.numbers import Number

ONE_GOAL = (
    "--want: the goal of a total is one number. For each group's own, subtract it: "
    "'sum(…) - first(@goal)' --want 0"
)
OTHER_RANGES = "give any other range :n=, :step= or :each"


def with_goal(plan: Plan, settings: Settings, definitions: Definitions | None) -> Plan:
    """Return the plan for --want. The plan must still have an output for every field."""
    unknown, reader = _unknown(plan), ArgumentReader(plan.spelling, definitions)
    key, value = _key_and_value(settings.want or "")
    if not _wanted(plan, key)[0].value.items:  # Otherwise each item has its own search.
        plan = with_whole_lists(plan, settings.default is not None)
    if depends_on([item.source for each in plan.outputs for item in each.value.items], [unknown]):
        raise InputError("--want needs one number, but this is a list: want its total, or an item")
    output, component = _wanted(plan, key)
    field, wanted = output.field, key or output.field.name
    shown = wanted if wanted != "value" else plan.command.identifier
    goal = _goal(reader, value, shown, field.type)
    if settings.summary and not key and not (isinstance(goal, Input) and goal.origin == COLUMN):
        raise InputError(
            "--want searches each row by itself, so it can't make the total of --summary reach a "
            f"goal. For that, write the total in calc: 'sum(…)' --want {printable(value)}. To "
            f"summarise each row's own answer, name the field: --want {wanted}={printable(value)}"
        )
    if _is_in_totals(unknown, output, plan):
        if not isinstance(goal, Constant):
            raise InputError(ONE_GOAL)
        plan = _with_rows_held(plan, unknown)
        output = next(each for each in plan.outputs if each.field == field)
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


def wants_total(plan: Plan, text: str) -> bool:
    """Return whether --want asks for a total over rows, which comes after the conditions."""
    output, _ = _wanted(plan, _key_and_value(text)[0])
    return gives_totals(replace(plan, outputs=[output]), [_unknown(plan), *key_values(plan)])


def _is_in_totals(unknown: Input, wanted: Output, plan: Plan) -> bool:
    is_of_totals = gives_totals(replace(plan, outputs=[wanted]), [unknown, *key_values(plan)])
    terms = [each.arguments[0] for each in totals_under([wanted.value])]
    return is_of_totals and depends_on([*terms, *plan.conditions()], [unknown])


def _with_rows_held(plan: Plan, unknown: Input) -> Plan:
    """Hold each group's rows in lists, so that its totals can be tried for many values."""
    keys = [unknown, *key_values(plan)]
    if not all(is_of_groups(each, keys) for each in plan.checks):
        raise InputError("--want on a total can't go with an assert about each row")
    plan = replace(plan, outputs=[each for each in plan.outputs if is_of_groups(each.value, keys)])
    operations = [each.operation for each in plan.calculations()]
    # Unless the search needs the rows that the conditions leave out, those need not be held.
    filters_first = not depends_on(plan.conditions(), [unknown]) and not totals_under(
        plan.conditions()
    )
    filters_first &= not any(each.by_group and not each.is_total for each in operations)
    inside = replace(plan, where=None, until=None) if filters_first else plan

    def is_row_number(value: Result) -> bool:
        return isinstance(value.calculation.operation, RowNumber)

    of_rows = [each for each in leaves_under(inside.roots(), is_row_number) if each is not unknown]
    lists: dict[Argument, Argument] = {
        each: result_of(Total(ALL_ITEMS, Type(), False), each)
        for each in of_rows or [result_of(RowNumber())]
    }
    held = with_totals_in_loops(inside, lists, lambda _: False)
    return replace(held, where=plan.where, until=plan.until) if filters_first else held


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
    main = [each.field.name for each in plan.outputs if each.field.main]
    if not key and len(main) > 1:
        names = listed([each.field.name for each in plan.outputs], "and")
        raise InputError(f"--want: say which field, as in {main[-1]}=VALUE; there are {names}")
    try:
        output, component, _ = output_named(plan, key or main[0])
    except InputError as error:
        raise error.within("--want") from None
    if isinstance(output.field.type, TextType):
        raise InputError(f"--want needs a number, but {output.field.name} is text")
    return output, component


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
    trial = Plan(plan.command, [reached])
    body = _depending_on(unknown, list(trial.calculations()))
    if not body:
        raise InputError(f"--want: {reached.field.name} does not depend on {unknown.name}")
    if any(each.operation.by_group for each in body):
        raise InputError(
            f"--want searches one row, so {unknown.name} can't go into prev or cumsum, or into a "
            "total beside a row's own value. Want a total of the rows, such as last(…) or sum(…)"
        )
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
    return replace(trial, inputs=[probe, *others.values()]), list(others)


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
