"""Running a calculation: its words become a plan, which gets a reader and a writer."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Mapping
from dataclasses import replace

from gmcalc.blocks.row_form import RowForm
from gmcalc.cli.in_place import check_in_place
from gmcalc.cli.replacing import for_replacing
from gmcalc.cli.settings import settings_of, warner
from gmcalc.cli.shells.traps import shell_changes
from gmcalc.cli.words import Request
from gmcalc.commands.command import Command
from gmcalc.core import limits
from gmcalc.core.errors import ANSWERED, NO_ANSWER, InputError, WrongTypeError, printable
from gmcalc.core.settings import Settings
from gmcalc.core.streams import is_terminal
from gmcalc.engine.run import run as run_plan
from gmcalc.language.catalogue import plan_of
from gmcalc.language.filters import with_conditions
from gmcalc.output.files import Destination
from gmcalc.output.formats import format_of
from gmcalc.output.messages import say
from gmcalc.output.rounding import in_type, within_ends
from gmcalc.output.selection import OutputColumn, for_output_columns, select
from gmcalc.output.summary_columns import SummaryColumns, summary_output_columns
from gmcalc.output.writer import Printout
from gmcalc.output.writers import open_writer
from gmcalc.plan.plan import COLUMN, RANGE, Plan
from gmcalc.plan.samples import ColumnSample
from gmcalc.plan.summary import Summary
from gmcalc.tables.opening import open_reader, origin_of_rows
from gmcalc.tables.reader import Reader
from gmcalc.types.lists import PathType
from gmcalc.values.checks import CheckContext


class BetweenSteps(Exception):  # noqa: N818 - it is never shown
    """A plot's fine samples were refused, as by a calculation that takes only whole numbers."""


def run_plot(run: Callable[[Settings], int], command: Command | None, settings: Settings) -> int:
    if command and command.path and settings.field is None:
        return run(settings._replace(field=command.path.name))
    try:
        return run(settings._replace(samples=limits.PLOT_SAMPLES))
    except BetweenSteps:
        return run(settings)


def _hint_for(error: InputError, command: Command, request: Request) -> str:
    """Return advice on the commonest mistakes in operands."""
    words = request.operands
    files = [word for word in words if "." in word and os.path.isfile(word)]
    names = [word for word in words if word.isidentifier()]
    if files and "input" not in request.options:
        return f"To read rows from that file, say -i {printable(files[0])}"
    if names and "input" in request.options and "@" not in "".join(words):
        return f"A column is written with @, as in @{names[0]}"
    is_of_operand = error.place in [operand.label for operand in command.operands]
    if isinstance(error, WrongTypeError) and is_of_operand and len(command.operands) > 1:
        return f"Usage: gmcalc {command.usage()}"
    return ""


def for_summary(
    printout: Printout, source: Reader, columns: SummaryColumns
) -> tuple[Printout, Summary]:
    settings, form = printout.settings, source.form
    summary = columns.summary(source.output_sizes(), form.keys)
    output_columns = [in_type(output, settings) for output in summary_output_columns(summary)]
    printed = for_output_columns(
        Plan(printout.plan.command, [], has_own_names=True), output_columns
    )
    return printout._replace(
        plan=printed, output_columns=output_columns, form=_summary_form(form, len(output_columns))
    ), summary


def _summary_form(form: RowForm, count: int) -> RowForm:
    """That of a summary with so many columns. It keeps a table's separator and decimal mark."""
    return RowForm(
        own_format=form.own_format,
        table=form.table,
        sizes=[0] * count,
        is_short=True,
        is_summary=True,
        is_one_row=not form.keys,
    )


def run(request: Request) -> int:
    settings = settings_of(request, is_terminal(sys.stdout))
    if not settings.plot or settings.summary:
        return _run(request, settings)

    return run_plot(lambda each: _run(request, each), request.subcommand.command, settings)


def _run(request: Request, settings: Settings) -> int:
    with CheckContext() as reading:
        # The plan comes before the reader, so that a bad -f is refused without any wait for input.
        plan, output_columns, columns = _plan(request, settings, {})
        source, warn = _source(plan, settings), warner(settings)
    try:
        if samples := _samples_for(plan, source):
            # An expression's types follow from its columns' first cells, so it is checked again.
            plan, output_columns, columns = _plan(request, settings, samples)
            source = source.for_plan(plan)
        check_in_place(source, settings)
        _refuse_shell_changes(request, plan)
        for message in reading.warnings.values():
            warn(message)
        if settings.by and source.form.is_batch and not plan.is_grouped():
            warn("--by does nothing without :prev, :diff, prev, cumsum, --summary or --plot")
        with Destination(settings.output, settings.quiet) as destination:
            printout = Printout(plan, output_columns, settings, source.form, destination, warn)
            summary = None
            if columns:
                printout, summary = for_summary(printout, source, columns)
            elif settings.replace:
                printout = for_replacing(printout)
                plan = printout.plan
            else:
                form = _form_for_output(source, settings)
                printout = printout._replace(form=form)
            writer = open_writer(printout)
            # Under --strict, the rows' own warnings have already made them bad.
            lenient = warner(settings._replace(strict=False))
            report = run_plan(plan, source, writer, settings, lenient, summary)
            source.close()  # -o may name the same file, which Windows can't replace while open
    except InputError:
        if settings.samples and origin_of_rows(plan, settings) == RANGE and source.form.is_sampled:
            raise BetweenSteps from None
        raise
    finally:
        source.close()
    writer.require_answer()
    return NO_ANSWER if settings.quiet and report.has_false else ANSWERED


def _form_for_output(reader: Reader, settings: Settings) -> RowForm:
    """Return the form with what the output format must know first. This may wait for input."""
    form = reader.form
    chosen = format_of(settings, form.own_format)
    sizes = reader.output_sizes() if chosen.needs_sizes else form.sizes
    is_short = chosen.needs_length and reader.has_at_most(limits.SHORT_ROWS)
    return form._replace(sizes=sizes, is_short=is_short)


def _refuse_shell_changes(request: Request, plan: Plan) -> None:
    if any(name in os.environ for name in ("PSModulePath", "PROMPT")):  # PowerShell's, cmd's
        reads_input = any(each.origin != RANGE for each in plan.inputs)
        if doubt := next(shell_changes(request, reads_input), None):
            raise InputError(doubt)


def _plan(
    request: Request, settings: Settings, samples: Mapping[str, ColumnSample]
) -> tuple[Plan, list[OutputColumn], SummaryColumns | None]:
    """Return the plan for just what is printed or summarised, and those columns."""
    command = request.subcommand.command
    assert command
    try:
        plan = plan_of(command, request.operands, request.options, settings, samples=samples)
    except InputError as error:
        error.hint = error.hint or _hint_for(error, command, request)
        raise
    if settings.where is not None or settings.until is not None:
        plan = with_conditions(plan, settings, samples)
    plan = replace(plan, is_summarised=bool(settings.summary), is_plotted=settings.plot)
    summarised = SummaryColumns(plan, settings) if settings.summary else None
    columns = summarised.output_columns if summarised else _output_columns(plan, settings)
    return for_output_columns(plan, columns), columns, summarised


def _samples_for(plan: Plan, reader: Reader) -> dict[str, ColumnSample]:
    """Return each column's first cells by its heading, if the plan has an expression."""
    if not (plan.command.takes_expression or plan.conditions()):
        return {}
    return {
        each.text if each.origin == COLUMN else "": sample
        for each, sample in reader.samples().items()
    }


def _output_columns(plan: Plan, settings: Settings) -> list[OutputColumn]:
    """What is printed, with what printing does to it."""
    output_columns = select(plan, settings)
    if any(output.ends for output in output_columns):
        output_columns = [within_ends(output, settings) for output in output_columns]
    if settings.type and not settings.replace:  # which first converts to each column's unit
        output_columns = [in_type(output, settings) for output in output_columns]
    return output_columns


def _source(plan: Plan, settings: Settings) -> Reader:
    is_cut_down = plan.conditions() or settings.summary
    holds_rows = format_of(settings).in_memory and not is_cut_down
    most_rows = limits.MOST_ROWS_IN_MEMORY if holds_rows else limits.MOST_ROWS
    draws_a_row = any(isinstance(each.field.type, PathType) for each in plan.outputs)
    if settings.plot and not (draws_a_row or origin_of_rows(plan, settings)):
        with_range = "give an operand a range, such as 0..1:n=50"
        fix = "say --trace" if plan.command.has_steps else with_range
        raise InputError(f"--plot draws a batch: {fix}")
    if plan.conditions() and not origin_of_rows(plan, settings):
        raise InputError("--where and --until need a batch: give an operand a @column or a range")
    return open_reader(plan, settings, most_rows, lambda message: say("note", message))
