"""Turning a request into a plan, and choosing the columns that it prints."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeAlias

from gmcalc.cli.guesses.hints import with_hint
from gmcalc.cli.naming import Names
from gmcalc.cli.words import Request
from gmcalc.core.errors import InputError
from gmcalc.core.settings import Settings
from gmcalc.language.catalogue import plan_of
from gmcalc.language.definitions import Definitions
from gmcalc.output.rounding import in_type, within_ends
from gmcalc.output.selection import OutputColumn, SortKey, for_output_columns, select
from gmcalc.output.summary_columns import SummaryColumns, for_summary
from gmcalc.output.writer import Printout
from gmcalc.plan.plan import COLUMN, RANGE, Plan, calculations_under
from gmcalc.plan.samples import ColumnSample
from gmcalc.plan.summary import Summary, gives_totals, key_values
from gmcalc.plan.totals import totals_under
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
    sort_keys: Sequence[SortKey] = ()
    across: OutputColumn | None = None

    def gives_totals(self, settings: Settings, headings: Sequence[str] = ()) -> bool:
        """Return whether the expression's results make one row for each group."""
        is_for_rows = settings.replace or settings.summary
        return not is_for_rows and gives_totals(self.plan, key_values(self.plan, headings))


def job_for(
    request: Request,
    settings: Settings,
    model: WithModel | None,
    samples: Mapping[str, ColumnSample],
) -> Job:
    command = request.command
    words, definitions = model(request, samples) if model else (request.operands, None)
    try:
        plan = plan_of(command, words, request.options, settings, definitions, samples)
    except InputError as error:
        raise with_hint(error, request) from None
    if not plan.outputs and (
        settings.summary or settings.replace or settings.plot or settings.field
    ):
        raise InputError("this expression only checks, so it has no result for that option")
    plan = replace(
        plan, is_summarised=bool(settings.summary), is_plotted=settings.plot or settings.hist
    )
    summarised = SummaryColumns(plan, settings) if settings.summary else None
    columns = summarised.output_columns if summarised else _output_columns(plan, settings)
    job = Job(for_output_columns(plan, columns), columns, summarised)
    if summarised or job.gives_totals(settings):  # --sort and --x then name the groups' columns.
        return job
    names = Names(plan, columns, samples)
    sort_keys, across = names.sort_keys(settings.sort), names.across(settings.x)
    return job._replace(plan=names.calculated_by(job.plan), sort_keys=sort_keys, across=across)


def for_groups(printout: Printout, totals: Sequence[OutputColumn]) -> tuple[Printout, Summary]:
    """Return the printout of a row for each group, which may be sorted or plotted."""
    printout, summary = for_summary(printout, totals)
    names, settings = Names(printout.plan, printout.output_columns, None), printout.settings
    printout = printout._replace(
        sort_keys=names.sort_keys(settings.sort), across=names.across(settings.x)
    )
    plan = names.calculated_by(printout.plan)
    return printout._replace(plan=plan), summary._replace(of_groups=plan)


def by_columns_first(settings: Settings, plan: Plan, reader: Reader) -> Settings:
    """Where --by names both a result and a column, it means the column."""
    names = {each.field.name for each in plan.keys if reader.has_column(each.field.name)}
    names -= {each.name for each in plan.inputs if each.origin == RANGE}
    for key in plan.keys if totals_under(plan.roots()) else ():
        steps = calculations_under([key.value])  # A copy of the column has only its finishing step.
        if (name := key.field.name) in names and len(steps) > 1:
            raise InputError(f"--by: {name} is a result and a column: say @{name}, or rename one")
    words = [
        ",".join(f"@{name.strip()}" if name.strip() in names else name for name in word.split(","))
        for word in settings.by
    ]
    return settings._replace(by=tuple(words))


def samples_for(plan: Plan, reader: Reader, settings: Settings) -> dict[str, ColumnSample]:
    """Return each column's first cells by its heading, if the plan has an expression."""
    if not (
        plan.command.takes_expression
        or plan.conditions()
        or settings.with_
        or settings.sort
        or settings.x
    ):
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
