"""Turning a line's results into the definitions that later lines read."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, TypeAlias

from gmcalc.commands.command import Field
from gmcalc.core import limits
from gmcalc.core.errors import InputError, Span
from gmcalc.core.settings import Settings
from gmcalc.core.severities import UNANSWERED
from gmcalc.language.definition import Calculated, Definition, Numbers, definition_of
from gmcalc.language.definitions import Definitions
from gmcalc.language.typed import NUMERIC
from gmcalc.output.selection import OutputColumn
from gmcalc.plan.arithmetic import Rules
from gmcalc.plan.conversions import FromField
from gmcalc.plan.lists import RootsAsList
from gmcalc.plan.loops import ANY_GAP, loop_over, loop_over_items, with_totals_in_loops
from gmcalc.plan.plan import Argument, Constant, Item, Output, Plan, plan_for_value, result_of
from gmcalc.plan.row_operations import FillGaps
from gmcalc.plan.summary import gives_totals
from gmcalc.plan.totals import is_of_groups
from gmcalc.plan.vectors import Components
from gmcalc.tables.sweep import Sweep
from gmcalc.types.lists import RootsType
from gmcalc.types.text import TextType
from gmcalc.types.truths import TruthType
from gmcalc.types.type import DEGREES, Spelling
from gmcalc.values.items import Gap, Items
from gmcalc.values.vec import Vec, size_of

# This is the definition of a whole value, and those of its components.
Defined: TypeAlias = tuple[Definition, Sequence[Definition]]


def _angle_unit(output: OutputColumn, settings: Settings) -> str:
    return settings.angle_unit if output.type.unit == DEGREES else ""


def constant(output: OutputColumn, value: Any, size: int, settings: Settings) -> Defined:
    type_, unit = output.type, _angle_unit(output, settings)
    if output.field.is_list:
        return constant_list(output, [value], settings), []
    if value is None:
        whole, texts = Definition(str(settings.default)), str(settings.default).split(",")
        return whole, list(map(Definition, texts)) if len(texts) == size else [whole] * size
    if not type_.is_numeric:
        return definition_of(value if isinstance(type_, TextType) else bool(value), type_, ""), []
    numbers = output.parts(value)
    whole = Numbers(numbers, unit, type_)
    if isinstance(type_, RootsType):
        whole.as_list = Calculated(
            Constant(Items(numbers)), Field("", NUMERIC, is_list=True), "", 0
        )
    return whole, [Numbers([number], unit, type_) for number in numbers if size]


def keep_origins(definition: Definition, plan: Plan, field: str) -> None:
    """Note what went into a value, so that a later use can refuse to misread it."""
    definition.is_made_from_hex = field in plan.hex_colours
    definition.keep_pi(plan.pi_powers.get(field, 0))


def constant_list(output: OutputColumn, rows: Sequence[Any], settings: Settings) -> Definition:
    """Return the list of a result's rows. If each is a list, their items come one after another."""
    if output.field.is_list:
        rows = [item for row in rows for item in ([None] if row is None else row.values)]
    if (default := _default(output, settings)) is None:
        default = Gap.of(UNANSWERED, "no answer")

    def item(value: Any) -> object:
        if value is None or not output.type.is_numeric:
            return default if value is None else value
        parts = output.parts(value)
        return Vec.of(parts) if parts[1:] else parts[0] if parts else default

    items = Items.of(list(map(item, rows)))
    field = output.field._replace(is_list=True)
    return Calculated(Constant(items), field, _angle_unit(output, settings), size_of(items.example))


def _default(output: OutputColumn, settings: Settings) -> Any:
    """Return the value of --default, or None if it is not of the result's type."""
    if (text := settings.default) is None or isinstance(output.type, TextType):
        return text
    if isinstance(output.type, TruthType):
        return {"true": True, "false": False}.get(text)
    return NUMERIC.read(text, Spelling()) if NUMERIC.reads(text, Spelling()) else None


def varying(output: OutputColumn, example: object, settings: Settings) -> Defined:
    """`example` is a value of the result's size."""
    field, value, unit = output.field, output.value, _angle_unit(output, settings)
    size = size_of(example.example if isinstance(example, Items) else example)
    span, as_list = Span(output.name, 0, 0), None
    parts = [
        result_of(Components([axis], span), value) for axis in range(0 if field.is_list else size)
    ]
    if isinstance(field.type, RootsType):
        as_list = Calculated(
            result_of(RootsAsList(), value), Field("", NUMERIC, is_list=True), "", 0
        )
        parts = [result_of(FromField(field, item, span, Rules()), value) for item in range(size)]
    if output.component is not None:
        output.components(size)  # This raises if there is no such component.
        value, parts, size = parts[output.component], [], 0
    elif as_list or field.optional:
        value, size = result_of(FromField(field, None, span, Rules()), value), 0
    if (default := _default(output, settings)) is not None:
        value = _with_default(value, default, field.is_list)
    whole = Calculated(value, field, unit, size)
    whole.as_list = as_list
    return whole, [Calculated(part, field, unit, 0) for part in parts]


def _with_default(value: Argument, default: object, is_list: bool) -> Argument:
    filled = result_of(
        FillGaps(only_unanswered=True), Item(value) if is_list else value, Constant(default)
    )
    return loop_over_items(filled, ANY_GAP) if is_list else filled


def are_totals(plan: Plan, definitions: Definitions) -> bool:
    """Return whether a line's main results are totals over its own ranges."""
    main = [each for each in plan.outputs if each.field.main]
    return gives_totals(replace(plan, outputs=main), definitions.inputs)


def with_ranges_as_lists(plan: Plan, settings: Settings, definitions: Definitions) -> Plan:
    """Return a plan without ranges of its own. Its results are their lists, or their totals."""
    if plan.checks:
        raise InputError("an assert is a line of its own")
    sweep = Sweep(plan, settings, limits.MOST_ITEMS)
    columns = sweep.read_rows(sweep.sample_chunk(limits.MOST_ITEMS)).columns
    lists: dict[Argument, Argument] = {
        each: Constant(Items(columns[each].values)) for each in plan.inputs
    }
    earlier = definitions.calculated()
    plan = replace(plan, inputs=[])
    if are_totals(plan, definitions):
        totals = [each for each in plan.outputs if is_of_groups(each.value, definitions.inputs)]
        return with_totals_in_loops(replace(plan, outputs=totals), lists, earlier.__contains__)
    if any(each.field.is_list for each in plan.outputs):
        raise InputError(
            "this would be a list of lists: give the line's range to a total as its index"
        )
    tolerated = frozenset([] if settings.default is None else [UNANSWERED])
    outputs = [
        Output(
            each.field._replace(is_list=True),
            loop_over(plan_for_value(each.value), lists, earlier.__contains__, tolerated),
        )
        for each in plan.outputs
    ]
    return replace(plan, outputs=outputs)
