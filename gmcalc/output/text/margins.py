"""The text around a row's results."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from gmcalc.blocks.block import Block
from gmcalc.blocks.records import Records
from gmcalc.blocks.rowsets import RowSet

if TYPE_CHECKING:
    from gmcalc.fast.texts import Texts


class Margins:
    """Margins are the text around a row's results. In this base class they never vary."""

    def __init__(self, before: bytes = b"", after: bytes = b"\n") -> None:
        self.before = before
        self.after = after

    def lines(self, records: Records | None, results: Sequence[bytes]) -> list[bytes]:
        before, after = self.before, self.after
        return [before + result + after for result in results]

    def blank_lines(self, records: Records) -> list[bytes]:
        return [b""] * len(records.raws)

    def around_columns(self, block: Block, results: list[Texts]) -> list[Texts]:
        """Do the work of `lines` and `blank_lines` in the column lane."""
        from gmcalc.fast.lines import constant

        return [*constant(self.before, block), *results, *constant(self.after, block)]

    def irregular_rows(self, block: Block) -> RowSet:
        """Return the rows that `around_columns` leaves to `lines`."""
        return 0
