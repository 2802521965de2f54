"""Choosing the results that a summary covers, and the columns that print it."""

from collections.abc import Sequence

from gmcalc.blocks.row_form import RowForm
from gmcalc.commands.command import Field
from gmcalc.core.errors import InputError, listed, quoted
from gmcalc.core.settings import Settings
from gmcalc.output.selection import (
    OutputColumn,
    for_output_columns,
    input_column,
    output_column,
    select,
)
from gmcalc.output.writer import Printout
from gmcalc.plan.plan import Output, Plan, result_of
from gmcalc.plan.summary import Summary, requests_in, summary_of
from gmcalc.plan.totals import COUNTS, STAY_WHOLE, Total, is_of_groups, totals_under, why_no_total
from gmcalc.types.annotations import COUNT
from gmcalc.types.numbers import NumberType
from gmcalc.types.text import TextType
from gmcalc.types.truths import TruthType
from gmcalc.types.type import Meaning

CHOOSE_COLUMNS = ". Choose columns with -f, or as COLUMN:STAT"


class SummaryColumns:
    """This resolves `--summary`. Its `output_columns` are the results that must be calculated."""

    def __init__(self, plan: Plan, settings: Settings) -> None:
        self._requests = requests_in(settings.summary or "")
        plain = settings._replace(format="plain", plot=False)
        chosen = select(plan, plain)
        fields = ",".join(output.field.name for output in plan.outputs)
        others = select(plan, plain._replace(field=fields, as_=None))
        self._known = [
            *chosen,
            *[
                output
                for output in others
                if output.field not in [c.field for c in chosen if c.component is None]
            ],
        ]
        self._chosen = chosen if any(not column for column, _ in self._requests) else []
        named = [self._output_for(column) for column, _ in self._requests if column]
        self.output_columns = list(dict.fromkeys([*self._chosen, *named]))

    def _output_for(self, column: str) -> OutputColumn:
        """Return the output column that has this name, or has a component with this name."""
        for stem in column, column[:-2] if column[-2:-1] in ("_", ".") else "":
            for output in self._known:
                if stem.casefold() in (output.name.casefold(), output.key.casefold()):
                    return output
        names = listed([output.key for output in self._known], "and")
        raise InputError(f"--summary: there is no result {quoted(column)}, only {names}")

    def totals(self, sizes: Sequence[int], headings: Sequence[str]) -> list[OutputColumn]:
        """Return the totals, given the output columns' sizes and the headings of --by."""
        size_of = dict(zip(self.output_columns, sizes, strict=True))
        bare = [statistic for column, statistic in self._requests if not column]
        wanted = [
            (name, output, component, statistic)
            for output in self._chosen
            for name, component in _columns(output, size_of[output], "")
            for statistic in bare
        ]
        for column, statistic in self._requests:
            if column:
                output = self._output_for(column)
                wanted += [
                    (name, output, part, statistic)
                    for name, part in _columns(output, size_of[output], column)
                ]
        totals = [_total(*each) for each in dict.fromkeys(wanted)]
        names = [*headings, *[each.name for each in totals]]
        if twice := next((name for name in names if names.count(name) > 1), None):
            raise InputError(f"--summary: two columns would be called {twice}: rename a result")
        return totals


def _total(name: str, output: OutputColumn, component: int | None, statistic: str) -> OutputColumn:
    type_ = output.type
    if output.field.is_list:
        raise InputError(f"--summary: {name} is a list: total it in the expression, as sum(…) does")
    if totals_under([output.value]) and is_of_groups(output.value):
        raise InputError(f"--summary: {name} is a total already{CHOOSE_COLUMNS}")
    if reason := why_no_total(statistic, type_, component):
        advice = "" if type_.meaning is Meaning.CLOCK_PART else CHOOSE_COLUMNS
        raise InputError(f"--summary: {name} {reason}{advice}")
    total = Total(statistic, type_, output.field.is_computed, component)
    if statistic in COUNTS:
        type_ = COUNT
    elif not isinstance(type_, TextType):
        is_whole = type_.whole or isinstance(type_, TruthType)
        type_ = NumberType(unit=type_.unit, whole=is_whole and statistic in STAY_WHOLE)
    heading = f"{name}_{statistic.replace('.', '_')}"
    return output_column(Output(Field(heading, type_), result_of(total, output.value)))


def _columns(output: OutputColumn, size: int, asked: str) -> list[tuple[str, int | None]]:
    """Return the name and the component of each requested column of an output."""
    columns = list(zip(output.column_names(size), output.components(size), strict=True))
    if asked.casefold() in ("", output.name.casefold(), output.key.casefold()):
        return columns
    if not (found := [each for each in columns if size and each[0].endswith(f"_{asked[-1]}")]):
        raise InputError(f"--summary: {output.key} has no component {quoted(asked[-1])}")
    return found


def for_summary(printout: Printout, totals: Sequence[OutputColumn]) -> tuple[Printout, Summary]:
    """Return the printout of a row for each group, with its keys and then these totals.

    The rows keep a table's separator and decimal mark.
    """
    plan, form = printout.plan, printout.form
    summary = summary_of(plan, [Output(each.field, each.value) for each in totals], form.keys)
    names = [each.name for each in totals]
    keys = [input_column(each) for each in summary.keys if each.name not in names]
    pairs = zip(totals, summary.of_groups.outputs, strict=True)
    columns = [*keys, *[total._replace(value=output.value) for total, output in pairs]]
    summary = summary._replace(of_groups=for_output_columns(summary.of_groups, columns))
    sizes = [0] * len(totals) if printout.settings.summary else form.sizes or ()
    form = RowForm(
        own_format=form.own_format,
        table=form.table,
        sizes=[0] * len(keys) + list(sizes),
        is_short=True,
        is_summary=True,
        is_one_row=not summary.keys,
    )
    form = form._replace(keys=[each.name for each in summary.keys])
    return printout._replace(plan=summary.of_groups, output_columns=columns, form=form), summary
