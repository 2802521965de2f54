"""A pass over the rows that prints nothing, and only works out totals."""

from gmcalc.blocks.block import Block
from gmcalc.blocks.diagnostic import Diagnostic
from gmcalc.engine.totals.groups import GroupTotals
from gmcalc.output.writer import Printout, Writer


class TotalsWriter(Writer):
    """This takes the place of the writer, and adds each block to the totals."""

    streams = False
    formats_rows = False

    def __init__(self, printout: Printout, totals: GroupTotals) -> None:
        super().__init__(printout)
        self._totals = totals

    def refusals(self, block: Block) -> list[Diagnostic]:
        return []

    def write(self, formatted: Block) -> None:
        self._totals.add(formatted)
