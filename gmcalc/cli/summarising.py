"""`--summary`: the printout of a summary's rows, in place of the plan's own."""

from __future__ import annotations

from gmcalc.blocks import RowForm
from gmcalc.output.number_types import in_type
from gmcalc.output.selection import for_picks
from gmcalc.output.summary_columns import SummaryColumns, summary_picks
from gmcalc.plan import Plan

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gmcalc.inputs.source import Source
    from gmcalc.output import Printout
    from gmcalc.plan.summary import Summary


def for_summary(
    printout: Printout, source: Source, columns: SummaryColumns
) -> tuple[Printout, Summary]:
    settings, form = printout.settings, source.form
    summary = columns.summary(source.output_sizes(), form.keys)
    picks = [in_type(pick, settings) for pick in summary_picks(summary)]
    printed = for_picks(Plan(printout.plan.command, [], has_own_names=True), picks)
    return printout.but(plan=printed, picks=picks, form=_summary_form(form, len(picks))), summary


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
