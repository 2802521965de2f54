"""What is printed in place of a plan's rows: their summary, or the table with cells replaced."""

from __future__ import annotations

from gmcalc.blocks import RowForm
from gmcalc.cli.in_place import keeps_format
from gmcalc.core.errors import InputError, listed, quoted
from gmcalc.inputs.delimited.header import Header, Wanted
from gmcalc.kinds.numeric import NUMBER
from gmcalc.output.number_types import in_type
from gmcalc.output.selection import for_picks
from gmcalc.output.summary_columns import SummaryColumns, summary_picks
from gmcalc.plan import Plan

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from gmcalc.core import Settings
    from gmcalc.inputs.source import Source
    from gmcalc.output import Printout
    from gmcalc.output.selection import Pick
    from gmcalc.plan.summary import Summary


def reshaped(
    printout: Printout, source: Source, columns: SummaryColumns | None
) -> tuple[Printout, Summary | None]:
    """For --summary, if it has `columns`, or else for --replace."""
    settings, form = printout.settings, source.form
    if not columns:
        picks, form = _replacing(printout.picks, form, settings)
        return printout.but(picks=picks, form=form), None
    summary = columns.summary(source.output_sizes(), form.keys)
    picks = [in_type(pick, settings) for pick in summary_picks(summary)]
    printed = for_picks(Plan(printout.plan.command, [], has_own_names=True), picks)
    return printout.but(plan=printed, picks=picks, form=_summary_form(form, len(picks))), summary


def _replacing(
    picks: Sequence[Pick], form: RowForm, settings: Settings
) -> tuple[list[Pick], RowForm]:
    """A pick for each column that is to be written over, and the form that says which they are."""
    if not (form.table or form.json):
        raise InputError("--replace needs a table: give an operand a @column")
    if settings.only or not keeps_format(form, settings):
        raise InputError(
            "--replace prints the table as it came, so it takes no other format or --only"
        )
    if form.sizes is None:  # JSON Lines, where each line has its own places for them
        return list(picks), form
    header, parts, sizes, indexes = Header(form.headings), [], [], []
    for pick, size in zip(picks, form.sizes, strict=True):
        components = pick.components(size)
        indexes += _columns_of(pick, size, header, form)
        parts += [pick.but(component=component) for component in components]
        sizes += [size] * len(components)
    if len(set(indexes)) < len(indexes):
        raise InputError("--replace: two results have the name of one column")
    return parts, form.but(sizes=sizes, replaced=indexes)


def _columns_of(pick: Pick, size: int, header: Header, form: RowForm) -> list[int]:
    names = pick.column_names(size)
    by_name = [Wanted(name, NUMBER) for name in names]
    as_vector = Wanted(pick.name, pick.kind.but(takes_number=False, sizes=(len(names), 2, 3, 4)))
    if all(map(header.has, by_name)):
        found = [header.find(each)[0][0] for each in by_name]
    elif len(names) > 1 and header.has(as_vector):
        found = header.find(as_vector)[0]
    else:
        lacking = next(each for each in by_name if not header.has(each))
        advice = "--as NAME gives a result any column's name"
        raise InputError(f"--replace: {header.unknown(lacking)} ({advice})")
    if len(found) == 1 and found[0] in form.vector_columns:
        raise InputError(
            f"--replace: the column {quoted(header.names[found[0]])} holds whole vectors"
        )
    if len(found) != len(names):
        columns = listed([quoted(header.names[index]) for index in found], "and")
        raise InputError(
            f"--replace: {pick.name} has {len(names)} components, but the table has only {columns}"
        )
    return found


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
