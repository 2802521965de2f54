"""What the stages that remember something for each --by group have in common."""

from __future__ import annotations

from gmcalc.blocks import BAD, FATAL, MISSING, ON_THE_ROW, WARNING
from gmcalc.blocks.remarks import Remark
from gmcalc.blocks.rowsets import set_of
from gmcalc.core import limits

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from gmcalc.blocks import Column

TOO_MANY_GROUPS = "--by found more than the limit of 1,000,000 groups"
PASSED_OVER = "a value is missing, so it is passed over"


def limit_remarks(groups: Column | None, starts: Sequence[int], known: int) -> list[Remark]:
    """Those on the keys. `starts` are the rows at which new groups start, after so many known."""
    remarks = list(groups.remarks) if groups else []
    if len(starts) > (room := max(limits.MOST_GROUPS - known, 0)):
        beyond = set_of(sorted(starts)[room:])
        remarks.append(Remark(FATAL, beyond, (ON_THE_ROW, 0), lambda _: TOO_MANY_GROUPS))
    return remarks


def passed_over(column: Column) -> list[Remark]:
    """The column's remarks, for a result that is there even where the column is empty."""
    missing = [each for each in column.remarks if each.sort == MISSING]
    told = [
        each.but(sort=WARNING, topic=PASSED_OVER, message_at=lambda _: PASSED_OVER)
        for each in missing
    ]
    return [*told, *[each for each in column.remarks if each.sort in (BAD, FATAL, WARNING)]]
