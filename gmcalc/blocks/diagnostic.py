"""Per-row errors and warnings."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from gmcalc.blocks.rowsets import RowSet


class Diagnostic(NamedTuple):
    """An error or a warning about a value in some rows. Results of the value inherit it."""

    severity: str  # It is one of the constants above, such as BAD or WARNING.
    rows: RowSet
    order: tuple[float, ...]  # A row's diagnostics are dropped after its first error.
    message_at: Callable[[int], str]
    topic: str = ""  # Warnings of one topic are counted together.
    heading: str = ""  # If it is about a cell, this names the column.


# What a diagnostic says of its rows. All but a WARNING leave them without the value.
FATAL = "fatal"  # the run ends here
BAD = "bad"  # --on-error decides
MISSING = "missing"  # a cell is, which is also a warning
EMPTY = "empty"  # for a reason that needs no telling, as before a first row
UNANSWERED = "unanswered"  # --default may stand in
WARNING = "warning"

# These come first in a diagnostic's order. A row with the wrong sizes leaves the next row's :prev
# empty. ON_SIZES comes earlier, so that this emptiness does not hide the next row's own error.
ON_THE_ROW, WHILE_READING, FROM_EMPTY_CELLS, ON_SIZES = range(4)
FROM_EARLIER_ROWS, WHILE_CALCULATING, WHILE_WRITING = range(4, 7)
