"""`--fill`, which gives missing cells a value."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence

from gmcalc.blocks.records import decoded
from gmcalc.blocks.rowsets import RowSet
from gmcalc.core.errors import InputError, quoted
from gmcalc.plan.column_words import taken_apart
from gmcalc.tables.cells import is_missing
from gmcalc.tables.group_keys import in_one_form
from gmcalc.types.text import TextType
from gmcalc.types.type import Type

DOWN = "down"


class Filling:
    """The value for each column. A column is known by its index in a table, or by its name."""

    def __init__(
        self, words: Sequence[str], columns_named: Callable[[str], Iterable[Hashable]]
    ) -> None:
        self._for_all: str | None = None
        self._by_column: dict[Hashable, str] = {}
        for word in words:
            name, equals, value = (part.strip() for part in word.rpartition("="))
            if not value or (equals and not name):
                raise InputError(f"--fill: expected VALUE or NAME=VALUE, but found {quoted(word)}")
            if not equals and value == DOWN:
                raise InputError("--fill: say which column to fill down, as NAME=down")
            if not equals:
                self._for_all = value
                continue
            try:
                self._by_column |= dict.fromkeys(columns_named(taken_apart(name)[0]), value)
            except InputError as error:
                raise error.within("--fill") from None
        self.down = [column for column, value in self._by_column.items() if value == DOWN]
        self._chunk: object = None
        # These are the last cells above the current chunk, and the last ones in it.
        self._above: dict[Hashable, bytes] = {}
        self._last: dict[Hashable, bytes] = {}
        # In these columns a cell such as #N/A is missing, even where it is a key or is printed.
        self._numeric: set[Hashable] = set()

    def value_for(self, column: Hashable, type_: Type) -> str | None:
        """Note how a column is read, and return its value. A blank name is not the name 0."""
        is_text = isinstance(type_, TextType)
        if not is_text:
            self._numeric.add(column)
        value = self._by_column.get(column, None if is_text else self._for_all)
        return None if value == DOWN else value

    def needs_order(self, keys: Iterable[Hashable]) -> bool:
        """Return whether `cells` or `keys` has work to do, given the columns of --by."""
        return bool(self.down) or any(self._key_for(key) is not None for key in keys)

    def start(self, chunk: object) -> None:
        """Call this as each chunk is taken. A sample of the first rows changes nothing."""
        self._chunk, self._above = chunk, dict(self._last)

    def refuse_unreadable(self, rows: RowSet, on_error: str) -> None:
        """A row that can't be split into cells may hold the value for the rows below it."""
        if rows and self.down and on_error != "stop":
            raise InputError(
                "--fill down can't pass over a row whose cells can't be told apart. To see its "
                "line, leave out --on-error"
            )

    def rewind(self) -> None:
        self._last = {}

    def cells(
        self,
        chunk: object,
        column: Hashable,
        cells: Sequence[bytes],
        rows: Iterable[int],
        text_of: Callable[[bytes], str],
    ) -> Sequence[bytes]:
        """Return a column's cells, with the cell above in place of each empty one of these rows."""
        if column not in self.down:
            return cells
        is_current = chunk is self._chunk
        above, filled = self._above.get(column) if is_current else None, list(cells)
        for row in rows:
            if not self._is_missing(column, text_of(cells[row])):
                above = cells[row]
            elif above is not None:
                filled[row] = above
        if is_current and above is not None:
            self._last[column] = above
        return filled

    def keys(self, column: Hashable, keys: Sequence[bytes]) -> Sequence[bytes]:
        """Return a column of --by, with its value in place of each missing key."""
        if (value := self._key_for(column)) is None:
            return keys
        filler = in_one_form(value.encode())
        return [filler if self._is_missing(column, decoded(key)) else key for key in keys]

    def _key_for(self, column: Hashable) -> str | None:
        value = self._by_column.get(column, self._for_all if column in self._numeric else None)
        return None if value == DOWN else value

    def _is_missing(self, column: Hashable, text: str) -> bool:
        return is_missing(text) if column in self._numeric else not text.strip()
