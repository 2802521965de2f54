"""`--sort`. The rows are formatted as they come, and held until the last."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from gmcalc.blocks.block import Block, rows_by_size
from gmcalc.blocks.diagnostic import Diagnostic
from gmcalc.blocks.rowsets import RowSet, has_row, in_order
from gmcalc.core import limits
from gmcalc.core.errors import InputError, LimitError
from gmcalc.output.selection import OutputColumn
from gmcalc.output.writer import Printout, Writer, refusal
from gmcalc.types.numerals import Misspelled, read_number
from gmcalc.types.text import TextType
from gmcalc.values.vec import size_of

CURRENCY_SIGN = r"\s*[$€£¥]\s*"


class SortingWriter(Writer):
    streams = False

    def __init__(self, printout: Printout, writer: Writer) -> None:
        super().__init__(printout)
        self._writer = writer
        self._rows: list[Any] = []
        self._keys: list[list[Any]] = [[] for _ in printout.sort_keys]
        self._under_header: list[Any] = []
        self._above: dict[int, list[Any]] = {}  # These lines move with the row at this index.

    def refusals(self, block: Block) -> list[Diagnostic]:
        found = self._writer.refusals(block)
        for output, _ in self.printout.sort_keys:
            column = block.columns[output.value]
            for (size,), rows in rows_by_size(block, [column], block.rows & ~column.absent).items():
                if size and output.component is None:
                    message = (
                        f"--sort: {output.key} is a vector: name a component, as {output.key}.x"
                    )
                    found.append(refusal(rows, message))
        return found

    def format(self, block: Block) -> tuple[Sequence[Any], list[list[Any]], RowSet, RowSet, RowSet]:
        rows = in_order(block.rows)
        keys = [self._values(key.column, block, rows) for key in self.printout.sort_keys]
        return self._writer.format_each(block), keys, block.rows, block.blank, block.labels

    def _values(self, output: OutputColumn, block: Block, rows: Sequence[int]) -> list[Any]:
        """Return what the rows are compared by, or None for an empty value."""
        values = block.columns[output.value].take(rows)
        if isinstance(output.type, TextType):
            table = self.printout.form.table
            known = {text: _text_key(text, table.plain if table else str) for text in set(values)}
            return list(map(known.__getitem__, values))
        if (part := output.component) is not None:
            values = [value[part] if part < size_of(value) else None for value in values]
        return [value if value == value else None for value in values]

    def write(
        self, formatted: tuple[Sequence[Any], list[list[Any]], RowSet, RowSet, RowSet]
    ) -> None:
        lines, keys, rows, blank, labels = formatted
        for held, values in zip(self._keys, keys, strict=True):
            held.extend(values)
        if not blank:
            self._rows += lines
        for row, line in zip(in_order(rows | blank), lines, strict=True) if blank else ():
            if has_row(rows, row):
                self._rows.append(line)
                continue
            self._above.setdefault(len(self._rows), []).append(line)
            if not self._rows and has_row(labels, row):
                self._under_header += self._above.pop(0)
        if len(self._rows) > limits.MOST_SORTED_ROWS:
            raise LimitError(
                f"--sort holds every row, and takes {limits.MOST_SORTED_ROWS:,} at most"
            )

    def finish(self) -> None:
        rows, above, order = self._rows, self._above, list(range(len(self._rows)))
        # Each sort is stable, so the last one decides most.
        for (_, descends), values in reversed(
            list(zip(self.printout.sort_keys, self._keys, strict=True))
        ):
            present = [row for row in order if values[row] is not None]
            present.sort(key=values.__getitem__, reverse=descends)
            order = present + [row for row in order if values[row] is None]
        if above:
            lines = [line for row in order for line in (*above.get(row, ()), rows[row])]
        else:
            lines = list(map(rows.__getitem__, order))
        self._writer.write_each([*self._under_header, *lines, *above.get(len(rows), ())])
        self._writer.finish()


def _text_key(text: str | None, plain: Callable[[str], str]) -> tuple[bool, float | str] | None:
    """A key of --by is text, but may be a number. Numbers come before words."""
    if not text or not text.strip():
        return None
    amount, is_money = re.subn(CURRENCY_SIGN, "", text.strip(), count=1)
    if is_money:  # Accounts put a loss in brackets.
        amount = re.sub(r"^\((.*)\)$", r"-\1", amount)
    if any(map(str.isdigit, amount)):  # Tau is a name here, and not a number.
        with suppress(InputError, Misspelled):
            return False, read_number(plain(amount))
    return True, unicodedata.normalize("NFD", text).casefold()
