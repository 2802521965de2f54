"""Per-row errors and warnings."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from gmcalc.blocks.rowsets import RowSet, set_of
from gmcalc.values.items import Gap


class Diagnostic(NamedTuple):
    """An error or a warning about a value in some rows. Results of the value inherit it."""

    severity: str  # It is one of `core/severities.py`, such as BAD or WARNING.
    rows: RowSet
    order: tuple[float, ...]  # A row's diagnostics are dropped after its first error.
    message_at: Callable[[int], str]
    topic: str = ""  # Warnings of one topic are counted together.
    heading: str = ""  # If it is about a cell, this names the column.


# These come first in a diagnostic's order. A row with the wrong sizes leaves the next row's :prev
# empty. ON_SIZES comes earlier, so that this emptiness does not hide the next row's own error.
ON_THE_ROW, WHILE_READING, FROM_EMPTY_CELLS, ON_SIZES = range(4)
FROM_EARLIER_ROWS, WHILE_CALCULATING, WHILE_WRITING = range(4, 7)


def diagnostics_of(gaps: Mapping[int, Gap]) -> list[Diagnostic]:
    """Return the diagnostics of rows that have these gaps in place of values."""
    alike: dict[tuple[str, str], list[int]] = {}
    for row, gap in gaps.items():
        alike.setdefault((gap.severity, gap.heading), []).append(row)
    order = (FROM_EMPTY_CELLS,)
    return [
        Diagnostic(severity, set_of(rows), order, lambda row: gaps[row].message(), heading=heading)
        for (severity, heading), rows in alike.items()
    ]
