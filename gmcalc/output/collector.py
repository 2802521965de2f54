"""The base of the writers that need every row before they can start."""

from __future__ import annotations

from gmcalc.blocks.rowsets import first_of, in_order, rows_before
from gmcalc.core import limits
from gmcalc.core.errors import InputError, NoAnswer
from gmcalc.output import Writer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from gmcalc.blocks import Block
    from gmcalc.blocks.remarks import Remark
    from gmcalc.output import Printout


class Collector(Writer):
    """Keeps a list of values for each pick and each range, with None where a row has none."""

    streams = False

    def __init__(self, printout: Printout) -> None:
        super().__init__(printout)
        self.results: list[list[Any]] = [[] for _ in self.picks]
        self.swept: list[list[float]] = [[] for _ in printout.form.swept]
        self.count = 0
        self._first_gap: tuple[int, str] | None = None
        self.sizes = printout.form.sizes or ()

    def refusals(self, block: Block) -> list[Remark]:
        return []  # an array that --on-error left with holes would be no use, so `finish` raises

    def write(self, formatted: Block) -> None:
        block, rows = formatted, in_order(formatted.rows)
        for values, pick in zip(self.results, self.picks, strict=True):
            column = block.columns[pick.value]
            values.extend(column.take(rows))
            if not self._first_gap and (gaps := column.absent & block.rows):
                earlier = (block.rows & rows_before(first_of(gaps))).bit_count()
                self._first_gap = self.count + earlier + 1, column.reason_at(first_of(gaps))
        for values, each in zip(self.swept, self.printout.form.swept, strict=True):
            values.extend(block.columns[each].take(rows))
        self.count += len(rows)
        if self.count > limits.MOST_ROWS_IN_MEMORY:
            raise InputError(
                "declarations and plots are held in memory, and take 1,000,000 rows at most"
            )

    def refuse_gaps(self) -> None:
        """Raises NoAnswer if a row lacks a result that no --default fills."""
        if self._first_gap and self.settings.default is None:
            row, reason = self._first_gap
            if self.printout.form.is_batch:
                reason = f"row {row}: {reason or 'no answer'}; --default would fill it"
            raise NoAnswer(reason)
