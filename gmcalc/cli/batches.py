"""Running a batch into the sheet that its format needs."""

from __future__ import annotations

import sys

from gmcalc.batch import limits
from gmcalc.batch.opening import NoOperands, open_source
from gmcalc.batch.rows import Job
from gmcalc.batch.run import run
from gmcalc.batch.sheets import Answer, Sheet, TextSheet
from gmcalc.batch.tables import Table
from gmcalc.cli.calculate import warner
from gmcalc.core.errors import InputError, NoAnswer
from gmcalc.output.files import Destination, is_terminal
from gmcalc.output.messages import say
from gmcalc.output.selection import DECLARATIONS, Selection

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from gmcalc.batch.sources import Source
    from gmcalc.output.declarations import Outcome
    from gmcalc.parsing.call import Call


def run_batch(call: Call) -> int:
    settings = call.settings
    in_memory = settings.plot or settings.format in DECLARATIONS
    Selection(call.formula, settings)  # so that a bad -f is refused before any wait for input
    try:
        source = open_source(call, limits.MOST_ROWS_IN_MEMORY if in_memory else limits.MOST_ROWS)
    except NoOperands:
        raise InputError(_usage(call)) from None
    settings.format = settings.format or ("csv" if isinstance(source, Table) else "plain")
    selection = Selection(call.formula, settings)
    try:
        if settings.by and not source.history:
            warner(settings)("--by does nothing without @column:prev or @column:diff")
        with Destination(settings.output, settings.quiet) as destination:
            if in_memory:
                destination.write_text(_whole_text(call, source, selection, destination))
            else:
                job = Job(call, source, selection, _sheet(call, source, selection, destination))
                run(job, _warn, is_terminal(sys.stderr) and not destination.is_terminal)
    finally:
        source.close()
    return 0


def gather(
    call: Call, source: Source, selection: Selection, warn: Callable[[str], None]
) -> list[Answer]:
    """Every row's answer."""
    from gmcalc.batch.gathering import Gathering

    sheet = Gathering(source.result_size() if isinstance(source, Table) else 0)
    run(Job(call, source, selection, sheet), warn, is_terminal(sys.stderr))
    return sheet.answers


def outcomes_of(call: Call, answers: list[Answer]) -> list[Outcome]:
    """A declared array can have no holes."""
    for row, answer in enumerate(answers, 1):
        if answer.values is None and call.settings.default is None:
            raise NoAnswer(f"row {row}: {answer.reason or 'no answer'}; --default would fill it")
    return [(answer.size, answer.values) for answer in answers]


def _warn(message: str) -> None:
    """Under --strict a batch's warnings have already become bad rows."""
    say("warning", message)


def _sheet(call: Call, source: Source, selection: Selection, destination: Destination) -> Sheet:
    if call.settings.format != "table":
        return TextSheet(source, selection, call.settings, destination)
    from gmcalc.batch.screens import Screen

    return Screen(source, selection, call.settings, destination)


def _whole_text(call: Call, source: Source, selection: Selection, destination: Destination) -> str:
    settings = call.settings
    answers = gather(call, source, selection, _warn)
    if settings.plot:
        from gmcalc.batch.charts import chart
        from gmcalc.output.consoles import Canvas

        if len(answers) == 2 and source.swept and destination.is_terminal:
            say("note", "that range has only two points; for more, end it with :n=50")
        return chart(answers, source, selection, Canvas(destination.is_terminal))
    from gmcalc.output.declarations import declare
    from gmcalc.output.languages import source_text

    declarations = declare(selection.picks, outcomes_of(call, answers), settings, is_batch=True)
    return source_text(declarations, str(settings.format), settings.output, warner(settings))


def _usage(call: Call) -> str:
    formula = call.formula
    lines = [
        f"no operands were given. Usage: gmcalc {formula.usage()}",
        f"For example: gmcalc {formula.name} {next(iter(formula.examples))}",
    ]
    if formula.operands[0].kind.form == "colour":
        lines.append("To a shell, # starts a comment, so it needs quotes: '#ff8000'")
    return "\n".join(lines)
