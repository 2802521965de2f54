"""Warnings and errors about rows as a whole."""

from __future__ import annotations

from gmcalc.blocks import BAD, ON_THE_ROW, WARNING
from gmcalc.blocks.remarks import Remark
from gmcalc.blocks.rowsets import RowSet


def row_warning(message: str, rows: RowSet, rank: int, heading: str = "") -> Remark:
    """One about rows as a whole, in the same words for each. A lower rank comes first."""
    order = (ON_THE_ROW, rank)
    return Remark(WARNING, rows, order, lambda _: message, topic=message, heading=heading)


def row_error(message: str, rows: RowSet) -> Remark:
    return Remark(BAD, rows, (ON_THE_ROW, 1), lambda _: message)
