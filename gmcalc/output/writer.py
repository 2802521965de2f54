"""The base classes of the writers."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from gmcalc.blocks.block import Block, rows_by_size
from gmcalc.blocks.diagnostic import WHILE_WRITING, Diagnostic
from gmcalc.blocks.row_form import RowForm
from gmcalc.blocks.rowsets import RowSet, first_of, in_order, rows_before, set_of
from gmcalc.core import limits
from gmcalc.core.errors import InputError, NoAnswer
from gmcalc.core.settings import Settings
from gmcalc.core.severities import BAD
from gmcalc.output.files import Destination
from gmcalc.output.selection import OutputColumn, SortKey
from gmcalc.plan.plan import Plan


class Printout(NamedTuple):
    """A printout holds everything that a writer needs."""

    plan: Plan
    output_columns: Sequence[OutputColumn]  # There is one for each of the plan's outputs.
    settings: Settings
    form: RowForm
    destination: Destination
    warn: Callable[[str], None]
    sort_keys: Sequence[SortKey] = ()
    across: OutputColumn | None = None  # --x plots against this.

    @property
    def key_names(self) -> list[str]:
        """These are the columns and the results that --by names."""
        return [*self.form.keys, *[each.field.name for each in self.plan.keys]]

    def is_key(self, column: OutputColumn) -> bool:
        """Return whether a printed column only says which group a row of totals is for."""
        return self.form.is_summary and column.name in self.form.keys


class Writer:
    """A writer's `refusals` and `format` may run on any thread. The rest run in block order."""

    streams = True  # It prints as it goes, so warnings come after its output.
    formats_rows = True  # Their text takes as much memory as their values do.

    takes_any_row = False  # It refuses no single row, though `finish` may raise.

    def __init__(self, printout: Printout) -> None:
        self.printout = printout
        self.output_columns = printout.output_columns
        self.settings = printout.settings

    def refusals(self, block: Block) -> list[Diagnostic]:
        """Return errors for the rows that can't be printed. They are handled like any bad row."""

        found = []
        for index, output in enumerate(() if self.takes_any_row else self.output_columns):
            column = block.columns[output.value]
            for (size,), rows in rows_by_size(block, [column], block.rows & ~column.absent).items():
                try:
                    self.check_size(index, size)
                except InputError as error:
                    found.append(refusal(rows, str(error)))
        return found

    def check_size(self, index: int, size: int) -> None:
        """Raise if the output column at this index can't print a value of this size."""
        self.output_columns[index].components(size)

    def format(self, block: Block) -> Any:
        """Return the block in the form that `write` takes."""
        return block

    def write(self, formatted: Any) -> None:
        raise NotImplementedError

    def format_each(self, block: Block) -> Sequence[Any]:
        """Return each row and blank row apart, in the form that `write_each` takes."""
        return [(block, row) for row in in_order(block.rows | block.blank)]

    def write_each(self, rows: Sequence[Any]) -> None:
        """Write all the rows, in a new order."""
        for block, row in rows:
            self.write(self.format(replace(block, rows=block.rows & 1 << row)))

    def flush(self) -> None:
        """Write any buffered rows. This is called before waiting for input, and at an error."""

    def finish(self) -> None:
        """Complete the output after the last row."""

    def require_answer(self) -> None:
        """Raise NoAnswer if there was no answer. This is called once the output is in place."""


def refusal(rows: RowSet, message: str) -> Diagnostic:
    return Diagnostic(BAD, rows, (WHILE_WRITING,), lambda row: message)


def refusal_of_each(messages: Mapping[int, str]) -> Diagnostic:
    return refusal(set_of(messages), "")._replace(message_at=messages.__getitem__)


class Collector(Writer):
    """A collector keeps the values of each result and range, with None for an empty row."""

    streams = False
    takes_any_row = True  # An array with holes from --on-error would be useless.

    def __init__(self, printout: Printout) -> None:
        super().__init__(printout)
        self.results: list[list[Any]] = [[] for _ in self.output_columns]
        self.swept: list[list[float]] = [[] for _ in printout.form.swept]
        self.count = 0
        self._first_gap: tuple[int, str] | None = None
        self.sizes = printout.form.sizes or ()

    def write(self, formatted: Block) -> None:
        block, rows = formatted, in_order(formatted.rows)
        for values, output in zip(self.results, self.output_columns, strict=True):
            column = block.columns[output.value]
            values.extend(column.take(rows))
            if not self._first_gap and (gaps := column.absent & block.rows):
                earlier = (block.rows & rows_before(first_of(gaps))).bit_count()
                self._first_gap = self.count + earlier + 1, column.reason_at(first_of(gaps))
        for values, each in zip(self.swept, self.printout.form.swept, strict=True):
            values.extend(block.columns[each].take(rows))
        self.count += len(rows)
        if self.count > limits.MOST_ROWS_IN_MEMORY:
            raise InputError(
                "declarations and plots are held in memory, and take "
                f"{limits.MOST_ROWS_IN_MEMORY:,} rows at most"
            )

    def refuse_gaps(self) -> None:
        """Raise NoAnswer if a row lacks a result and no --default fills it."""
        if self._first_gap and self.settings.default is None:
            row, reason = self._first_gap
            if self.printout.form.is_batch:
                reason = f"row {row}: {reason or 'no answer'}; --default would fill it"
            raise NoAnswer(reason)


class NullWriter(Writer):
    """This prints nothing, for a plan that has only checks."""

    takes_any_row = True

    def write(self, formatted: Block) -> None:
        pass
