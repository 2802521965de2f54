"""Choosing what `--plot` draws, and how finely."""

from collections.abc import Callable

from gmcalc.commands.command import Command
from gmcalc.core import limits
from gmcalc.core.errors import InputError
from gmcalc.core.settings import Settings
from gmcalc.plan.plan import Plan
from gmcalc.tables.opening import origin_of_rows
from gmcalc.types.dice import DistributionType
from gmcalc.types.lists import PathType


class SamplesRefusedError(Exception):
    """A calculation refused a plot's fine samples, perhaps because it takes whole numbers."""


def run_plot(run: Callable[[Settings], int], command: Command | None, settings: Settings) -> int:
    """Plot the command's path. Without one, sample a bare range finely if that is allowed."""
    if command and command.path and settings.field is None:
        return run(settings._replace(field=command.path.name))
    try:
        return run(settings._replace(samples=limits.PLOT_SAMPLES))
    except SamplesRefusedError:
        return run(settings)


def check_plot(plan: Plan, settings: Settings) -> None:
    """Raise if --plot has neither a batch nor a path to draw."""
    draws_a_row = any(
        isinstance(each.field.type, PathType | DistributionType) or each.field.is_list
        for each in plan.outputs
    )
    if settings.plot and not (draws_a_row or origin_of_rows(plan, settings)):
        with_range = "give an operand a range, such as 0..1:n=50"
        fix = "say --trace" if plan.command.has_steps else with_range
        raise InputError(f"--plot draws a batch: {fix}")
