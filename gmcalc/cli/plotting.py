"""Choosing what --plot draws: a result's path, or a range's fine samples, or its whole steps."""

from __future__ import annotations

from gmcalc.core import limits

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from gmcalc.commands import Command
    from gmcalc.core import Settings


class BetweenSteps(Exception):  # noqa: N818 - it is never shown
    """A plot's fine samples were refused, as by a calculation that takes only whole numbers."""


def run_plot(run: Callable[[Settings], int], command: Command | None, settings: Settings) -> int:
    if command and command.path and settings.field is None:
        return run(settings.but(field=command.path.name))
    try:
        return run(settings.but(samples=limits.PLOT_SAMPLES))
    except BetweenSteps:
        return run(settings)
