"""Running a calculation: its words become a plan, which gets a source and a writer."""

from __future__ import annotations

import os
import sys

from gmcalc.cli.in_place import check_in_place
from gmcalc.cli.settings import settings_of, warner
from gmcalc.core import limits
from gmcalc.core.checks import Ledger
from gmcalc.core.errors import ANSWERED, NO_ANSWER, InputError
from gmcalc.engine.run import run as run_plan
from gmcalc.inputs import open_source, origin_of_rows
from gmcalc.output import Printout
from gmcalc.output.files import Destination, is_terminal
from gmcalc.output.formats import format_of
from gmcalc.output.selection import for_picks, select
from gmcalc.output.writers import open_writer
from gmcalc.plan import RANGE, Plan
from gmcalc.plan.catalogue import plan_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gmcalc.cli.words import Request
    from gmcalc.core import Settings
    from gmcalc.inputs.source import Source
    from gmcalc.output.selection import Pick


def run(request: Request) -> int:
    settings = settings_of(request, is_terminal(sys.stdout))
    if not settings.plot or settings.summary:
        return _run(request, settings)
    from gmcalc.cli.plotting import run_plot

    return run_plot(lambda each: _run(request, each), request.subcommand.command, settings)


def _run(request: Request, settings: Settings) -> int:
    with Ledger() as reading:
        plan, columns = _plan(request, settings), None
        # Before the source, so that a bad -f is refused without any wait for input.
        if settings.summary:
            from gmcalc.output.summary_columns import SummaryColumns

            columns = SummaryColumns(plan, settings)
            picks = columns.picks
        else:
            picks = _picks(plan, settings)
        plan = for_picks(plan, picks)
        source, warn = _source(plan, settings), warner(settings)
    try:
        check_in_place(source, settings)
        _refuse_shell_changes(request, plan)
        for message in reading.warnings.values():
            warn(message)
        if settings.by and source.form.is_batch and not plan.is_grouped():
            warn("--by does nothing without :prev, :diff, prev, cumsum, --summary or --plot")
        with Destination(settings.output, settings.quiet) as destination:
            printout = Printout(plan, picks, settings, source.form, destination, warn)
            summary = None
            if columns:
                from gmcalc.cli.summarising import for_summary

                printout, summary = for_summary(printout, source, columns)
            elif settings.replace:
                from gmcalc.cli.replacing import for_replacing

                printout = for_replacing(printout)
                plan = printout.plan
            else:
                form = source.form_for(format_of(settings, source.form.own_format))
                printout = printout.but(form=form)
            writer = open_writer(printout)
            # Under --strict, the rows' own warnings have already made them bad.
            lenient = warner(settings.but(strict=False))
            report = run_plan(plan, source, writer, settings, lenient, summary)
            source.close()  # -o may name the same file, which Windows can't replace while open
    except InputError:
        if source.form.is_sampled:
            from gmcalc.cli.plotting import BetweenSteps

            raise BetweenSteps from None
        raise
    finally:
        source.close()
    writer.require_answer()
    return NO_ANSWER if settings.quiet and report.has_false else ANSWERED


def _refuse_shell_changes(request: Request, plan: Plan) -> None:
    if any(name in os.environ for name in ("PSModulePath", "PROMPT")):  # PowerShell's, cmd's
        from gmcalc.cli.shells.traps import doubts_about

        reads_input = any(each.origin != RANGE for each in plan.inputs)
        if doubt := next(doubts_about(request, reads_input), None):
            raise InputError(doubt)


def _plan(request: Request, settings: Settings) -> Plan:
    command = request.subcommand.command
    assert command
    try:
        plan = plan_of(command, request.operands, request.options, settings)
    except InputError as error:
        from gmcalc.cli.hints import with_hint

        raise with_hint(error, command, request) from None
    if settings.where is not None or settings.until is not None:
        from gmcalc.plan.filters import with_conditions

        plan = with_conditions(plan, settings)
    return plan.but(is_summarised=bool(settings.summary), is_plotted=settings.plot)


def _picks(plan: Plan, settings: Settings) -> list[Pick]:
    """What is printed, with what printing does to it."""
    picks = select(plan, settings)
    if any(pick.ends for pick in picks):
        from gmcalc.output.open_ends import within_ends

        picks = [within_ends(pick, settings) for pick in picks]
    if settings.type and not settings.replace:  # which first converts to each column's unit
        from gmcalc.output.number_types import in_type

        picks = [in_type(pick, settings) for pick in picks]
    return picks


def _source(plan: Plan, settings: Settings) -> Source:
    is_cut_down = plan.conditions() or settings.summary
    holds_rows = format_of(settings).in_memory and not is_cut_down
    most_rows = limits.MOST_ROWS_IN_MEMORY if holds_rows else limits.MOST_ROWS
    draws_a_row = any(each.field.kind.is_path for each in plan.outputs)
    if settings.plot and not (draws_a_row or origin_of_rows(plan, settings)):
        with_range = "give an operand a range, such as 0..1:n=50"
        fix = "say --trace" if plan.command.has_steps else with_range
        raise InputError(f"--plot draws a batch: {fix}")
    if plan.conditions() and not origin_of_rows(plan, settings):
        raise InputError("--where and --until need a batch: give an operand a @column or a range")
    return open_source(plan, settings, most_rows)
