"""Every command that calculates: the formulas, and `calc`. A call loads only its own."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from gmcalc.commands.command import Command
from gmcalc.commands.formula import Formula
from gmcalc.core.settings import Settings
from gmcalc.formulas import find_formula
from gmcalc.formulas._index import MODULE_OF
from gmcalc.language.calc import CALC, calc_plan
from gmcalc.language.command_line import formula_plan
from gmcalc.language.definitions import Definitions
from gmcalc.language.goal import with_goal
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
    if settings.want is None:
        return plan
    return with_goal(plan, settings.want, definitions, bool(settings.summary))
