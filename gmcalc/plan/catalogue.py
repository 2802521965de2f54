"""Every command that calculates: the formulas, and `calc`. A call loads only its own."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence

    from gmcalc.commands import Command
    from gmcalc.core import Settings
    from gmcalc.plan import Plan
    from gmcalc.plan.definitions import Definitions


def command_names() -> list[str]:
    """Topic by topic."""
    from gmcalc.formulas import MODULE_OF

    modules = {**MODULE_OF, "calc": "calc"}
    return sorted(modules, key=modules.__getitem__)


def find_command(name: str) -> Command | None:
    if name != "calc":
        from gmcalc.formulas import find_formula

        return find_formula(name)
    from gmcalc.plan.expressions.calc import CALC

    return CALC


def every_command() -> list[Command]:
    return [command for name in command_names() if (command := find_command(name))]


def plan_of(
    command: Command,
    words: Sequence[str],
    options: Mapping[str, str | bool],
    settings: Settings,
    definitions: Definitions | None = None,
) -> Plan:
    """The plan for a command's operands and its own options, with an output for every field."""
    if command.takes_expression:
        from gmcalc.plan.expressions.calc import calc_plan

        plan = calc_plan(words, bool(options.get("int")), settings, definitions)
    else:
        from gmcalc.plan.calls import formula_plan

        plan = formula_plan(command, words, options, settings, definitions)
    if settings.want is None:
        return plan
    from gmcalc.plan.goal import with_goal

    return with_goal(plan, settings.want, definitions, bool(settings.summary))
