"""Opening the writer of a format, for a batch or for a single call."""

from __future__ import annotations

from gmcalc.core.errors import NoAnswer
from gmcalc.output import Writer
from gmcalc.output.formats import format_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from gmcalc.blocks import Block
    from gmcalc.blocks.remarks import Remark
    from gmcalc.output import Printout


def open_writer(printout: Printout) -> Writer:
    chosen = format_of(printout.settings, printout.form.own_format)
    opener = __import__(f"gmcalc.output.{chosen.module}", fromlist=["open_writer"]).open_writer
    if not printout.form.is_batch:
        return SingleResult(printout, opener, chosen.shows_no_answer)
    writer: Writer = opener(printout)
    return writer


class SingleResult(Writer):
    """Holds the one row back, and hands it to the format's writer if it is to be printed."""

    streams = False

    def __init__(
        self, printout: Printout, open_writer: Callable[[Printout], Writer], shows_no_answer: bool
    ) -> None:
        super().__init__(printout)
        self._open_writer = open_writer
        self._shows_no_answer = shows_no_answer

    def refusals(self, block: Block) -> list[Remark]:
        return []  # with one row, the writer may as well raise

    def write(self, formatted: Block) -> None:
        self._block = formatted

    def finish(self) -> None:
        columns = [self._block.columns[pick.value] for pick in self.picks]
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
        reasons = (self._block.columns[pick.value].reason_at(0) for pick in self.picks)
        return next(filter(None, reasons), "")
