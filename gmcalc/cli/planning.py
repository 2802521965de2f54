"""Turning a request into a plan, and choosing the columns that it prints."""

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeAlias

from gmcalc.cli.words import Request
from gmcalc.commands.command import Command
from gmcalc.core.errors import (
    InputError,
    UsageError,
    WrongTypeError,
    printable,
)
from gmcalc.core.settings import Settings
from gmcalc.language.catalogue import plan_of
from gmcalc.language.definitions import Definitions
from gmcalc.output.rounding import in_type, within_ends
from gmcalc.output.selection import OutputColumn, for_output_columns, select
from gmcalc.output.summary_columns import SummaryColumns
from gmcalc.plan.plan import COLUMN, Plan
from gmcalc.plan.samples import ColumnSample
from gmcalc.plan.summary import gives_totals, key_inputs
from gmcalc.tables.reader import Reader

# Under --with, this returns a call's own words and the worksheet's names.
WithModel: TypeAlias = Callable[
    [Request, Mapping[str, ColumnSample]], tuple[Sequence[str], Definitions]
]


class Job(NamedTuple):
    """A plan that calculates only what is printed or summarised, with those columns."""

    plan: Plan
    output_columns: list[OutputColumn]
    summary_columns: SummaryColumns | None

    def gives_totals(self, settings: Settings, headings: Sequence[str] = ()) -> bool:
        """Return whether the expression's results make one row for each group."""
        is_for_rows = settings.replace or settings.summary
        return not is_for_rows and gives_totals(self.plan, key_inputs(self.plan, headings))


def job_for(
    request: Request,
    settings: Settings,
    model: WithModel | None,
    samples: Mapping[str, ColumnSample],
) -> Job:
    command = request.subcommand.command
    assert command
    words, definitions = model(request, samples) if model else (request.operands, None)
    try:
        plan = plan_of(command, words, request.options, settings, definitions, samples)
    except InputError as error:
        raise _with_hint(error, command, request) from None
    if not plan.outputs and (
        settings.summary or settings.replace or settings.plot or settings.field
    ):
        raise InputError("this expression only checks, so it has no result for that option")
    plan = replace(plan, is_summarised=bool(settings.summary), is_plotted=settings.plot)
    summarised = SummaryColumns(plan, settings) if settings.summary else None
    columns = summarised.output_columns if summarised else _output_columns(plan, settings)
    return Job(for_output_columns(plan, columns), columns, summarised)


def samples_for(plan: Plan, reader: Reader, settings: Settings) -> dict[str, ColumnSample]:
    """Return each column's first cells by its heading, if the plan has an expression."""
    if not (plan.command.takes_expression or plan.conditions() or settings.with_):
        return {}
    return {
        each.text if each.origin == COLUMN else "": sample
        for each, sample in reader.samples().items()
    }


def _output_columns(plan: Plan, settings: Settings) -> list[OutputColumn]:
    """Return the printed columns, each kept within its ends and converted to --type."""
    output_columns = select(plan, settings)
    if any(output.ends for output in output_columns):
        output_columns = [within_ends(output, settings) for output in output_columns]
    if settings.type and not settings.replace:  # --replace converts units first.
        output_columns = [in_type(output, settings) for output in output_columns]
    return output_columns


def _with_hint(error: InputError, command: Command, request: Request) -> InputError:
    """Return the error with advice on the commonest mistakes in operands."""
    if error.hint or error.place in ("--where", "--until"):
        return error
    words = request.operands
    files = [word for word in words if "." in word and os.path.isfile(word)]
    names = [word for word in words if word.isidentifier()]
    is_of_operand = error.place in [operand.label for operand in command.operands]
    if files and "input" not in request.options:
        error.hint = f"To read rows from that file, say -i {printable(files[0])}"
    elif names and "input" in request.options and "@" not in "".join(words):
        error.hint = f"A column is written with @, as in @{names[0]}"
    elif isinstance(error, WrongTypeError) and is_of_operand and len(command.operands) > 1:
        return UsageError(error.message, error.span, f"Usage: gmcalc {command.usage()}")
    return error
