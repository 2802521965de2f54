"""Running a calculation: its words become a plan, which gets a reader and a writer."""

import sys
from collections.abc import Callable
from typing import NamedTuple

from gmcalc.blocks.row_form import RowForm
from gmcalc.cli.guesses.rewriting import understood
from gmcalc.cli.in_place import check_in_place
from gmcalc.cli.planning import Job, WithModel, by_columns_first, for_groups, job_for, samples_for
from gmcalc.cli.plotting import SamplesRefusedError, check_plot, run_plot
from gmcalc.cli.replacing import for_replacing
from gmcalc.cli.settings import settings_of, warner
from gmcalc.cli.shells.traps import refuse_shell_changes
from gmcalc.cli.words import Request
from gmcalc.core import limits
from gmcalc.core.errors import ANSWERED, NO_ANSWER, InputError, UsageError
from gmcalc.core.settings import Settings
from gmcalc.core.streams import is_terminal
from gmcalc.engine.run import run as run_plan
from gmcalc.output.files import Destination
from gmcalc.output.formats import format_of
from gmcalc.output.messages import say
from gmcalc.output.rounding import in_type
from gmcalc.output.writer import Printout, Writer
from gmcalc.output.writers import open_writer
from gmcalc.plan.plan import RANGE, Plan
from gmcalc.plan.summary import Summary
from gmcalc.tables.opening import open_reader, origin_of_rows
from gmcalc.tables.reader import Reader
from gmcalc.values.checks import CheckContext


class Caller(NamedTuple):
    """What differs between a call from a shell and a line of the prompt."""

    model: WithModel | None = None
    open_writer: Callable[[Printout], Writer] = open_writer
    is_shell: bool = True  # The prompt reads its own lines from standard input.


def run(request: Request) -> int:
    request = understood(request)
    settings = settings_of(request, is_terminal(sys.stdout))
    model = None
    if settings.with_:
        from gmcalc.cli.worksheets.model import Model

        model = Model.of_call(settings).for_call
    return run_for(Caller(model), request, settings)


def run_for(caller: Caller, request: Request, settings: Settings) -> int:
    if settings.plot and not (settings.summary or settings.hist):
        command = request.subcommand.command
        return run_plot(lambda each: _run(caller, request, each), command, settings)
    return _run(caller, request, settings)


def _run(caller: Caller, request: Request, settings: Settings) -> int:
    with CheckContext() as context:
        # The plan comes before the reader, so that a bad -f is refused without any wait for input.
        job = job_for(request, settings, caller.model, {})
        if not caller.is_shell:
            _refuse_standard_input(job.plan, settings)
        reader = _open_reader(job, settings)
    try:
        samples, by = samples_for(job.plan, reader, settings), settings.by
        settings = by_columns_first(settings, job.plan, reader)
        if samples or settings.by != by:
            # The expression is planned again, now that its columns' cells have shown their types.
            job = job_for(request, settings, caller.model, samples)
            reader = reader.for_plan(job.plan)
        gives_totals = reader.form.is_batch and job.gives_totals(settings, reader.form.keys)
        check_in_place(reader, settings, gives_totals)
        if caller.is_shell:
            refuse_shell_changes(request, job.plan)
        _warn(context, job.plan, reader, settings)
        with Destination(settings.output, settings.quiet) as destination:
            printout, summary = _printout(job, reader, settings, destination, gives_totals)
            writer = caller.open_writer(printout)
            # A summary's printout has a plan of its own, and --replace may have changed this one.
            plan = job.plan if summary else printout.plan
            # Under --strict, the rows' own warnings have already made them bad.
            warn = warner(settings._replace(strict=False))
            report = run_plan(plan, reader, writer, settings, warn, summary)
            reader.close()  # -o may name the same file, which Windows can't replace while open.
    except InputError:
        is_range = origin_of_rows(job.plan, settings) == RANGE
        if settings.samples and is_range and reader.form.is_sampled:
            raise SamplesRefusedError from None
        raise
    finally:
        reader.close()
    writer.require_answer()
    return NO_ANSWER if settings.quiet and report.has_false else ANSWERED


def _refuse_standard_input(plan: Plan, settings: Settings) -> None:
    if settings.input in (None, "-") and any(each.origin != RANGE for each in plan.inputs):
        raise UsageError(
            f"this needs operands, or a table from -i FILE. Usage: {plan.command.usage()}"
        )


def _open_reader(job: Job, settings: Settings) -> Reader:
    plan = job.plan
    check_plot(plan, settings)
    if plan.conditions() and not origin_of_rows(plan, settings):
        raise InputError("--where and --until need a batch: give an operand a @column or a range")
    if settings.sort and not origin_of_rows(plan, settings):
        raise InputError("--sort needs a batch: give an operand a @column or a range")
    is_cut_down = (
        settings.hist or plan.conditions() or settings.summary or job.gives_totals(settings)
    )
    holds_rows = format_of(settings).in_memory and not is_cut_down
    most_rows = limits.MOST_ROWS_IN_MEMORY if holds_rows else limits.MOST_ROWS
    return open_reader(plan, settings, most_rows, lambda message: say("note", message))


def _warn(context: CheckContext, plan: Plan, reader: Reader, settings: Settings) -> None:
    """Give the warnings about the call itself, before any row is calculated."""
    warn = warner(settings)
    for message in context.warnings.values():
        warn(message)
    if settings.by and reader.form.is_batch and not plan.is_grouped():
        warn("--by does nothing without :prev, :diff, prev, cumsum, a total or --plot")


def _printout(
    job: Job, reader: Reader, settings: Settings, destination: Destination, gives_totals: bool
) -> tuple[Printout, Summary | None]:
    """Return what the writer is to print, and the summary if the rows are summarised."""
    warn = warner(settings)
    printout = Printout(
        job.plan,
        job.output_columns,
        settings,
        reader.form,
        destination,
        warn,
        job.sort_keys,
        job.across,
    )
    if job.summary_columns:
        totals = job.summary_columns.totals(reader.output_sizes(), reader.form.keys)
        return for_groups(printout, [in_type(each, settings) for each in totals])
    if gives_totals:
        form = reader.form._replace(sizes=reader.output_sizes())
        return for_groups(printout._replace(form=form), job.output_columns)
    _refuse_moved_gaps(reader.form, settings)
    if settings.replace:
        return for_replacing(printout), None
    return printout._replace(form=_form_for_output(reader, settings)), None


def _refuse_moved_gaps(form: RowForm, settings: Settings) -> None:
    """In a table, the filled value is written out instead."""
    fills_down = any(word.rpartition("=")[2].strip() == "down" for word in settings.fill)
    prints_input = not settings.only and format_of(settings, "json").name in (
        "json",
        "jsonl",
        "table",
    )
    if form.json and fills_down and settings.moves_rows and prints_input:
        raise InputError(
            "sorting or filtering would move a value that --fill repeats under another: say --only"
        )


def _form_for_output(reader: Reader, settings: Settings) -> RowForm:
    """Return the form with what the output format must know first. This may wait for input."""
    form = reader.form
    chosen = format_of(settings, form.own_format)
    sizes = reader.output_sizes() if chosen.needs_sizes else form.sizes
    is_short = chosen.needs_length and reader.has_at_most(limits.SHORT_ROWS)
    return form._replace(sizes=sizes, is_short=is_short)
