"""Writers, which turn blocks of results into text, a view, a plot or declarations."""

from __future__ import annotations

from gmcalc.blocks import BAD, WHILE_WRITING
from gmcalc.blocks.rowsets import set_of
from gmcalc.core.errors import InputError
from gmcalc.core.record import Immutable
from gmcalc.core.values.decimals import DEFAULT_DIGITS, rounded_units
from gmcalc.core.values.numbers import INFINITY, LARGEST_EXACT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping, Sequence
    from typing import Any

    from gmcalc.blocks import Block, RowForm
    from gmcalc.blocks.remarks import Remark
    from gmcalc.blocks.rowsets import RowSet
    from gmcalc.core import Settings
    from gmcalc.output.files import Destination
    from gmcalc.output.selection import Pick
    from gmcalc.plan import Plan


class Printout(Immutable):
    """All that a writer is told."""

    def __init__(
        self,
        plan: Plan,
        picks: Sequence[Pick],
        settings: Settings,
        form: RowForm,
        destination: Destination,
        warn: Callable[[str], None],
    ) -> None:
        self.plan = plan
        self.picks = picks  # one for each of the plan's outputs
        self.settings = settings
        self.form = form
        self.destination = destination
        self.warn = warn


class Writer:
    """`refusals` and `format` may run on any thread, and the rest run in the blocks' order."""

    streams = True  # whether it prints as it goes, so that warnings come after its output

    def __init__(self, printout: Printout) -> None:
        self.printout = printout
        self.picks = printout.picks
        self.settings = printout.settings

    def refusals(self, block: Block) -> list[Remark]:
        """The rows that it could not print, which are then bad rows like any other."""
        from gmcalc.blocks.sizes import rows_by_size

        found = []
        for index, pick in enumerate(self.picks):
            column = block.columns[pick.value]
            for (size,), rows in rows_by_size(block, [column], block.rows & ~column.absent).items():
                try:
                    self.check_size(index, size)
                except InputError as error:
                    found.append(refusal(rows, str(error)))
        return found

    def check_size(self, index: int, size: int) -> None:
        """Raises if a value of this size can't be printed for the pick at this index."""
        self.picks[index].components(size)

    def format(self, block: Block) -> Any:
        """What `write` is to be given for the block."""
        return block

    def write(self, formatted: Any) -> None:
        raise NotImplementedError

    def flush(self) -> None:
        """No more rows may come for a long time, or none because of an error."""

    def finish(self) -> None:
        """All rows have been written."""

    def require_answer(self) -> None:
        """Called once the output is in place. Raises NoAnswer if there was none to print."""


def refusal(rows: RowSet, message: str) -> Remark:
    from gmcalc.blocks.remarks import Remark

    return Remark(BAD, rows, (WHILE_WRITING,), lambda row: message)


def refusal_of_each(messages: Mapping[int, str]) -> Remark:
    return refusal(set_of(messages), "").but(message_at=messages.__getitem__)


def number_text(
    value: float, precision: int | None = None, full: bool = False, digits: int = DEFAULT_DIGITS
) -> str:
    """The number as `%.15g`, to so many decimals, or in full. It is never `-0`."""
    if precision is not None:
        units = rounded_units(value, precision)
        text = str(units).rjust(precision + 1, "0")
        minus = "-" if value < 0 and units else ""
        return minus + (f"{text[:-precision]}.{text[-precision:]}" if precision else text)
    if not full:
        text = f"{value + 0.0:.{digits}g}"
        if -1e15 < value < 1e15 or not _would_mislead(value, text):
            return text
    return repr(value + 0.0).removesuffix(".0")


def _would_mislead(value: float, text: str) -> bool:
    """Whether the text is another whole number than a double holds, or is beyond any double."""
    if abs(value) < LARGEST_EXACT:
        return value % 1 == 0 and float(text) != value
    return abs(float(text)) == INFINITY
