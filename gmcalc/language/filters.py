"""The conditions of `--where` and `--until`, which become further calculations of a plan."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

from gmcalc.core.errors import InputError
from gmcalc.core.settings import Settings
from gmcalc.language.calc import WordScope, rules_of
from gmcalc.language.checker import check_expression
from gmcalc.language.command_calls import type_of_field
from gmcalc.language.definitions import Definitions
from gmcalc.language.lowering import lower_condition
from gmcalc.language.operands import ArgumentReader
from gmcalc.language.scope import Symbol
from gmcalc.language.typed import IN_DEGREES, NUMERIC, PLAIN, TEXT, Facts
from gmcalc.plan.plan import COLUMN, Adjust, Argument, Constant, Item, Plan, result_of
from gmcalc.plan.samples import ColumnSample
from gmcalc.types.dice import DiceType
from gmcalc.types.text import TextType
from gmcalc.types.truths import TruthType
from gmcalc.types.type import DEGREES, Type
from gmcalc.values.durations import Duration
from gmcalc.values.numbers import where
from gmcalc.values.numeral import plain
from gmcalc.values.seeds import seed_for
from gmcalc.values.trig import to_radians
from gmcalc.values.vec import Vec, per_component


def with_conditions(
    plan: Plan,
    settings: Settings,
    definitions: Definitions | None,
    samples: Mapping[str, ColumnSample],
) -> Plan:
    """The plan must still have an output for every field."""
    if settings.where is None and settings.until is None:
        return plan
    reader = ArgumentReader(plan.spelling, definitions)
    scope = ConditionScope(plan, settings, reader, samples)
    for option, text in ("where", settings.where), ("until", settings.until):
        if text is None:
            continue
        reader.note_expression(text)
        try:
            rules = rules_of(settings)._replace(seed=seed_for(settings.seed, option))
            condition = lower_condition(
                check_expression(text, scope, rules, is_condition=True), scope
            )
        except InputError as error:
            raise error.within(f"--{option}") from None
        plan = (
            replace(plan, where=condition) if option == "where" else replace(plan, until=condition)
        )
    return replace(plan, inputs=[*plan.inputs, *reader.inputs], may_misfit=True)


class ConditionScope(WordScope):
    """A condition sees the columns, the plan's fields, and the operands that are not columns."""

    advice = ' For a column, write @{0}; for text, "{0}".'

    def __init__(
        self,
        plan: Plan,
        settings: Settings,
        reader: ArgumentReader,
        samples: Mapping[str, ColumnSample],
    ) -> None:
        super().__init__({}, reader, samples)
        self._known: dict[str, tuple[Argument, Facts]] = {}
        for name, constant in plan.variables.items():
            is_text = isinstance(constant, Constant) and isinstance(constant.value, str)
            self._known[name] = constant, Facts(TEXT if is_text else NUMERIC, is_constant=True)
        for each in plan.inputs:
            if each.origin != COLUMN:
                in_radians = settings.rad and each.type.unit == DEGREES
                value = result_of(Adjust(_in_radians if in_radians else as_numbers), each)
                self._known[plan.name_beside_fields(each)] = value, Facts(_type_of(each.type))
        main = [output for output in plan.outputs if output.field.main]
        for output in plan.outputs:
            field = output.field
            angle = IN_DEGREES if field.type.unit == DEGREES or field.name in plan.angles else PLAIN
            facts = Facts(_type_of(field.type), is_noisy=True, angle=angle)
            each_item = Item(output.value) if field.is_list else output.value
            self._known[field.name] = result_of(Adjust(as_numbers), each_item), facts
        if len(main) == 1:  # It also goes by the heading that it is printed under.
            heading = settings.as_ or plan.command.identifier
            self._known.setdefault(heading, self._known[main[0].field.name])

    def symbol(self, name: str) -> Symbol | None:
        if name in self._known:
            return Symbol(self._known[name][1], is_typed=True)
        return super().symbol(name)

    def read(self, name: str, type_: Type) -> Argument:
        if name in self._known:
            return self._known[name][0]
        if not name.startswith("@"):
            return super().read(name, type_)
        return self._reader.read([name], name, type_)

    def names(self) -> Collection[str]:
        return [*self._known, *super().names()]


def _type_of(type_: Type) -> Type:
    if isinstance(type_, TextType | DiceType) or type_.choices:
        return TEXT
    return type_ if isinstance(type_, TruthType) else type_of_field(type_)


def as_numbers(value: Any) -> Any:
    if isinstance(value, Duration):
        return value.seconds + value.frames  # A range has only one or the other.
    if isinstance(value, bool) or getattr(value, "dtype", None) == "bool":
        return where(value, 1.0, 0.0)
    return Vec.of(value) if type(value) is tuple else plain(value)


def _in_radians(degrees: Any) -> Any:
    return per_component(to_radians, degrees)
