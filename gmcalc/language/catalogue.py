"""Every command that calculates: the formulas, and `calc`. A call loads only its own."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

from gmcalc.commands.command import Command
from gmcalc.commands.formula import Formula
from gmcalc.core.settings import Settings
from gmcalc.formulas import find_formula
from gmcalc.formulas._index import MODULE_OF
from gmcalc.language.calc import CALC, calc_plan
from gmcalc.language.command_line import formula_plan
from gmcalc.language.definitions import Definitions
from gmcalc.language.filters import with_conditions
from gmcalc.language.goal import wants_total, with_goal
from gmcalc.language.keys import with_keys
from gmcalc.plan.loops import with_whole_lists
from gmcalc.plan.plan import Plan
from gmcalc.plan.samples import ColumnSample


def command_names() -> list[str]:
    """Return the names, topic by topic."""

    modules = {**MODULE_OF, "calc": "calc"}
    return sorted(modules, key=modules.__getitem__)


def find_command(name: str) -> Command | None:
    if name != "calc":
        return find_formula(name)

    return CALC


def every_command() -> list[Command]:
    return [command for name in command_names() if (command := find_command(name))]


def plan_of(
    command: Command,
    words: Sequence[str],
    options: Mapping[str, str | bool],
    settings: Settings,
    definitions: Definitions | None = None,
    samples: Mapping[str, ColumnSample] = {},
) -> Plan:
    """Return the plan for a command's words and its own options, with an output for every field."""
    if isinstance(command, Formula):
        plan = formula_plan(command, words, options, settings, definitions)
    else:
        plan = calc_plan(words, bool(options.get("int")), settings, definitions, samples)
    if definitions and definitions.is_for_command_line:
        plan = _with_inputs_of(definitions, plan)
    plan = with_keys(plan, settings)
    # A condition can see the answer of a search, unless the search is for a total of what it keeps.
    filters_first = settings.want is None or wants_total(plan, settings.want)
    if filters_first:
        plan = with_conditions(plan, settings, definitions, samples)
    if settings.want is not None:
        plan = with_goal(plan, settings, definitions)
    if not filters_first:
        plan = with_conditions(plan, settings, definitions, samples)
    return with_whole_lists(plan, settings.default is not None)


def _with_inputs_of(definitions: Definitions, plan: Plan) -> Plan:
    """Add the inputs that replace a worksheet's values. The first range written varies slowest."""
    places = {name: place for place, name in enumerate(definitions.assigned)}
    inputs = sorted([*plan.inputs, *definitions.inputs], key=lambda each: places.get(each.name, -1))
    return replace(plan, inputs=inputs, may_misfit=plan.may_misfit or bool(definitions.inputs))
