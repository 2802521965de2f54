"""What befell a value in some rows."""

from __future__ import annotations

from gmcalc.blocks.rowsets import RowSet
from gmcalc.core.record import Immutable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Remark(Immutable):
    """Something that befell a value in some rows. It goes along with all that is made of it."""

    sort = ""  # such as BAD or WARNING
    rows: RowSet = 0
    topic = ""  # warnings of one topic are counted together
    heading = ""  # of the table's column, if it is about a cell

    def __init__(
        self,
        sort: str,
        rows: RowSet,
        order: tuple[float, ...],
        message_at: Callable[[int], str],
        **rest: str,
    ) -> None:
        """Of the remarks on a row, those after the first that takes its value away don't count."""
        super().__init__(sort=sort, rows=rows, **rest)
        self.order = order
        self.message_at = message_at
