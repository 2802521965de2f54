"""Running a calculation, and printing a single result."""

from __future__ import annotations

import sys

from gmcalc.cli.settings import settings_of
from gmcalc.core.checks import Ledger
from gmcalc.core.errors import InputError, NoAnswer
from gmcalc.output.files import Destination, is_terminal
from gmcalc.output.layouts import Notation
from gmcalc.output.selection import DECLARATIONS, DELIMITED, JSON, Selection
from gmcalc.parsing.call import Call

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from gmcalc.cli.words import Request
    from gmcalc.core.formula import Formula
    from gmcalc.core.settings import Settings


class Result:
    """A single call's outcome: the picks' values, or the reason why there are none."""

    def __init__(self, call: Call, selection: Selection, warn: Callable[[str], None]) -> None:
        self.arguments = call.arguments()
        self.size = call.formula.size(self.arguments)
        self.values: Sequence[Any] | None = None
        self.reason = ""
        ledger = Ledger(call.settings.printing())
        try:
            with ledger:
                self.values = selection.evaluate(self.arguments)
        except NoAnswer as reason:
            self.reason = str(reason)
        for message in ledger.warnings.values():
            warn(message)


def calculate(formula: Formula, request: Request) -> int:
    settings = settings_of(request, is_terminal(sys.stdout))
    try:
        call = Call(formula, request.operands, request.options, settings)
    except InputError as error:
        from gmcalc.cli.hints import with_hint

        raise with_hint(error, formula, request) from None
    if call.is_batch():
        from gmcalc.cli.batches import run_batch

        return run_batch(call)
    call.refuse_input()
    if settings.plot:
        fix = "say --trace" if formula.traced else "give an operand a range, such as 0..1:n=50"
        raise InputError(f"--plot draws a batch: {fix}")
    selection = Selection(formula, settings)
    result = Result(call, selection, warner(settings))
    answered = result.values is not None or settings.default is not None
    if answered or settings.format in JSON:
        with Destination(settings.output, settings.quiet) as destination:
            destination.write_text(_text(call, selection, result, destination))
    if not answered:
        raise NoAnswer(result.reason)
    return int(settings.quiet and any(value is False for value in result.values or ()))


def warner(settings: Settings) -> Callable[[str], None]:
    """What to do with a warning."""

    def warn(message: str) -> None:
        if settings.strict:
            raise InputError(message)
        from gmcalc.output.messages import say

        say("warning", message)

    return warn


def _text(call: Call, selection: Selection, result: Result, destination: Destination) -> str:
    settings, picks = call.settings, selection.picks
    if settings.format in DECLARATIONS:
        from gmcalc.output.declarations import declare
        from gmcalc.output.languages import source_text

        declarations = declare(picks, [(result.size, result.values)], settings, is_batch=False)
        return source_text(declarations, settings.format, settings.output, warner(settings))
    if settings.format == "table" and result.values is not None:
        return _card(call, selection, result, destination)
    notation = Notation(settings)
    layout = notation.layout(picks, result.size)
    line = layout.unanswered if result.values is None else layout.text(result.values)
    if settings.format in DELIMITED:
        names = [name for pick in picks for name in pick.column_names(result.size)]
        return f"{notation.header(names)}\n{line}\n"
    return f"{{{line}}}\n" if settings.format in JSON else f"{line}\n"


def _card(call: Call, selection: Selection, result: Result, destination: Destination) -> str:
    from gmcalc.core.evaluation import call as call_like
    from gmcalc.output.consoles import Canvas
    from gmcalc.output.views import card, value_cell

    formula, settings = call.formula, call.settings
    caption = call_like(formula, formula.caption, result.arguments) if formula.caption else ""
    rows = [
        (pick.key, value_cell(pick, result.size, value, settings))
        for pick, value in zip(selection.picks, result.values or (), strict=True)
    ]
    return card(settings.as_ or formula.name, caption, rows, Canvas(destination.is_terminal))
