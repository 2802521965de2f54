"""Per-row errors and warnings."""

from collections.abc import Callable
from typing import NamedTuple

from gmcalc.blocks.rowsets import RowSet


class Diagnostic(NamedTuple):
    """An error or a warning about a value in some rows. Results of the value inherit it."""

    severity: str  # It is one of the constants below, such as BAD or WARNING.
    rows: RowSet
    order: tuple[float, ...]  # A row's diagnostics are dropped after its first error.
    message_at: Callable[[int], str]
    topic: str = ""  # Warnings of one topic are counted together.
    heading: str = ""  # If it is about a cell, this names the column.


# These are the severities. All but WARNING leave the rows without a value.
FATAL = "fatal"  # The run ends at this row.
BAD = "bad"  # --on-error decides what happens to the row.
MISSING = "missing"  # A cell is missing. This also gives a warning.
EMPTY = "empty"  # The value is empty without a message, as :prev is in the first row.
UNANSWERED = "unanswered"  # --default may supply the value.
WARNING = "warning"

# These come first in a diagnostic's order. A row with the wrong sizes leaves the next row's :prev
# empty. ON_SIZES comes earlier, so that this emptiness does not hide the next row's own error.
ON_THE_ROW, WHILE_READING, FROM_EMPTY_CELLS, ON_SIZES = range(4)
FROM_EARLIER_ROWS, WHILE_CALCULATING, WHILE_WRITING = range(4, 7)
