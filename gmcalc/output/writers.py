"""Opening the writer of a format, for a batch or for a single call."""

from collections.abc import Callable

from gmcalc.blocks.block import Block
from gmcalc.core.errors import NoAnswer
from gmcalc.output.formats import Format, format_of
from gmcalc.output.histogram import Histogram
from gmcalc.output.sorting import SortingWriter
from gmcalc.output.text import plain
from gmcalc.output.writer import NullWriter, Printout, Writer


def open_writer(printout: Printout) -> Writer:
    if not printout.output_columns:
        return NullWriter(printout)
    if printout.settings.hist:
        return Histogram(printout, lambda bins: _opener_of(format_of(bins.settings))(bins))
    chosen = format_of(printout.settings, printout.form.own_format)
    opener = _opener_of(chosen)
    if not printout.form.is_batch or (printout.form.is_one_row and not printout.settings.summary):
        return SingleResult(printout, opener, chosen.shows_no_answer)
    writer = opener(printout)
    return (
        SortingWriter(printout, writer)
        if printout.sort_keys and not printout.form.is_one_row
        else writer
    )


def _opener_of(chosen: Format) -> Callable[[Printout], Writer]:
    """Return what opens the format's writer. A call imports only the format that it uses."""
    match chosen.name:
        case "plain":
            return plain.open_writer
        case "csv" | "tsv":
            from gmcalc.output.text.delimited import open_writer
        case "json" | "jsonl":
            from gmcalc.output.text.json import open_writer
        case "table":
            from gmcalc.output.terminal.views import open_writer
        case "plot":
            from gmcalc.output.terminal.pictures import open_writer
        case language:
            from gmcalc.output.declarations.languages import LANGUAGES

            return LANGUAGES[language].open_writer
    return open_writer


class SingleResult(Writer):
    """This holds a single call's row, and passes it to the format's writer if it is printed."""

    streams = False
    takes_any_row = True

    def __init__(
        self, printout: Printout, open_writer: Callable[[Printout], Writer], shows_no_answer: bool
    ) -> None:
        super().__init__(printout)
        self._open_writer = open_writer
        self._shows_no_answer = shows_no_answer

    def write(self, formatted: Block) -> None:
        self._block = formatted

    def finish(self) -> None:
        columns = [self._block.columns[output.value] for output in self.output_columns]
        has_some = self.printout.plan.has_own_names and any(not each.absent for each in columns)
        if self._shows_no_answer or has_some or not self._why_no_answer():
            writer = self._open_writer(self.printout)
            writer.write(writer.format(self._block))
            writer.finish()

    def require_answer(self) -> None:
        if reason := self._why_no_answer():
            raise NoAnswer(reason)

    def _why_no_answer(self) -> str:
        if self.settings.default is not None:
            return ""
        reasons = (self._block.columns[output.value].reason_at(0) for output in self.output_columns)
        return next(filter(None, reasons), "")
