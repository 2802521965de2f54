"""Running a call or a worksheet's line, in as many passes as its totals need."""

from collections.abc import Callable, Sequence

from gmcalc.blocks.block import Key
from gmcalc.core import limits
from gmcalc.core.settings import Settings
from gmcalc.engine.colour_columns import attach_colour_samplers
from gmcalc.engine.driver import run_pass
from gmcalc.engine.pipeline import Pipeline
from gmcalc.engine.report import Report
from gmcalc.engine.stage import examples_of
from gmcalc.engine.totals.group_rows import GroupRows
from gmcalc.engine.totals.groups import ByGroup
from gmcalc.engine.totals.passes import Pass, TotalsWriter, passes_of
from gmcalc.output.writer import NullWriter, Printout, Writer
from gmcalc.plan.plan import Calculation, Plan
from gmcalc.plan.summary import Summary, summary_of
from gmcalc.plan.totals import totals_under
from gmcalc.tables.reader import Reader


def run(
    plan: Plan,
    reader: Reader,
    writer: Writer,
    settings: Settings,
    warn: Callable[[str], None],
    summary: Summary | None = None,
) -> Report:
    """Answer every row. At a bad row, write the rows before it, and then raise InputError.

    With a summary of the plan, the writer is given a row for each group instead.
    """
    if reader.form.is_batch:
        first_chunk = reader.sample_chunk(limits.SAMPLE_ROWS)
        attach_colour_samplers(plan, lambda: reader.read_rows(first_chunk), reader.examples)
    if summary:
        return _run_summary(summary, reader, writer, settings, warn)
    if not totals_under(plan.roots()):
        return run_pass(Pipeline(plan, reader, writer, settings, {}), warn)
    # A check of the totals fails before any row is printed, and even if there are no rows.
    summary = summary_of(plan, [], reader.form.keys)
    totals = _Totalling(summary, reader, writer.printout, settings)
    reader.mark()
    totals.add_up(passes_of(summary.of_rows))
    if summary.of_groups.checks:
        totals.write_groups(NullWriter(writer.printout), warn)
    reader.rewind()
    return run_pass(Pipeline(summary.of_rows, reader, writer, settings, totals.known), warn)


def _run_summary(
    summary: Summary,
    reader: Reader,
    writer: Writer,
    settings: Settings,
    warn: Callable[[str], None],
) -> Report:
    plan = summary.of_rows
    passes = passes_of(plan)
    last = passes[-1]
    if last.sees_all_rows or last.plan.checks != plan.checks or last.plan.outputs != plan.outputs:
        passes.append(Pass(plan, [], sees_all_rows=False))
    if len(passes) > 1:
        reader.mark()
    totals = _Totalling(summary, reader, writer.printout, settings)
    try:
        of_rows = totals.add_up(passes)
        of_groups = totals.write_groups(writer, warn)
    finally:  # The rows' warnings come after the summary, where they are seen.
        for message in totals.warnings:
            warn(message)
    of_groups.has_false |= of_rows.has_false
    return of_groups


class _Totalling:
    """This runs the passes that work out totals, and then the plan of the groups."""

    def __init__(
        self, summary: Summary, reader: Reader, printout: Printout, settings: Settings
    ) -> None:
        self._summary, self._reader, self._printout = summary, reader, printout
        self._settings = settings
        self._keys: Sequence[Key] = ()
        self.known: dict[Calculation, ByGroup] = {}
        self.warnings: list[str] = []  # The last pass gives those of all the earlier ones again.

    def add_up(self, passes: Sequence[Pass]) -> Report:
        reader, report = self._reader, Report()
        for each in passes:
            if each is not passes[0]:
                reader.rewind()
            totals, self.warnings = each.new_totals(reader.examples), []
            writer = TotalsWriter(self._printout, totals)
            pipeline = Pipeline(each.plan, reader, writer, self._settings, self.known)
            report = run_pass(pipeline, self.warnings.append)
            self.known |= totals.known()
            self._keys = totals.keys
        return report

    def write_groups(self, writer: Writer, warn: Callable[[str], None]) -> Report:
        summary = self._summary
        examples = examples_of(summary.of_rows, self._reader.examples)
        groups = GroupRows(summary, self._keys, self.known, examples)
        settings = self._settings
        if (
            settings.summary
        ):  # An empty statistic fails no check, and a bad one is never passed over.
            settings = Settings()
        return run_pass(Pipeline(summary.of_groups, groups, writer, settings, {}), warn)
