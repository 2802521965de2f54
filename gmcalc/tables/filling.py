"""`--fill`, which gives missing cells a value."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence

from gmcalc.core.errors import InputError, quoted
from gmcalc.plan.column_words import taken_apart
from gmcalc.plan.summary import KEY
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
        self._above: dict[tuple[Hashable, bool], bytes] = {}
        self._last: dict[tuple[Hashable, bool], bytes] = {}

    def value_for(self, column: Hashable, type_: Type) -> str | None:
        """The value for all columns is for numbers, since a blank name is not the name 0."""
        value = self._by_column.get(column, None if isinstance(type_, TextType) else self._for_all)
        return None if value == DOWN else value

    def needs_order(self, keys: Iterable[Hashable]) -> bool:
        """Return whether `cells` has work to do, given the columns of --by."""
        return bool(self.down) or any(key in self._by_column for key in keys)

    def start(self, chunk: object) -> None:
        """Call this as each chunk is taken. A sample of the first rows changes nothing."""
        self._chunk, self._above = chunk, dict(self._last)

    def rewind(self) -> None:
        self._last = {}

    def cells(
        self,
        chunk: object,
        column: Hashable,
        cells: Sequence[bytes],
        rows: Iterable[int],
        type_: Type,
        text_of: Callable[[bytes], str],
    ) -> Sequence[bytes]:
        """Return a column's cells, with the cell above in place of each empty one of these rows."""
        if column not in self.down:
            return cells
        is_text, is_current = isinstance(type_, TextType), chunk is self._chunk
        above, filled = self._above.get((column, is_text)) if is_current else None, list(cells)
        for row in rows:
            text = text_of(cells[row]).strip()
            if text and (is_text or not is_missing(text)):
                above = cells[row]
            elif above is not None:
                filled[row] = above
        if is_current and above is not None:
            self._last[column, is_text] = above
        return filled

    def keys(self, column: Hashable, keys: Sequence[bytes]) -> Sequence[bytes]:
        """Return a column of --by, with its value in place of each empty key."""
        value = self.value_for(column, KEY)
        return keys if value is None else [key or in_one_form(value.encode()) for key in keys]
