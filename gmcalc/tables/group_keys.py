"""The cells of --by, as a key for each row."""

import unicodedata
from collections.abc import Callable, Iterable, Sequence

from gmcalc.blocks.column import Column
from gmcalc.blocks.cutting import SPACES, empty_cell
from gmcalc.blocks.diagnostic import Diagnostic
from gmcalc.blocks.records import content, decoded
from gmcalc.blocks.rowsets import RowSet, set_of
from gmcalc.tables.cells import row_warning

EMPTY_KEY = "the cell for --by is empty, so all such rows are one group; --fill can part them"


def table_key(separator: bytes, cell: bytes) -> bytes:
    if separator == SPACES and cell == empty_cell(SPACES):
        return b""
    return in_one_form(content(cell))


def in_one_form(text: bytes) -> bytes:
    """Return the text in UTF-8 and in Unicode's NFC, since macOS writes é as e and an accent."""
    if text.isascii():
        return text
    return unicodedata.normalize("NFC", decoded(text)).encode(errors="surrogateescape")


def keys_in(cells: Sequence[bytes], key_of: Callable[[bytes], bytes]) -> list[bytes]:
    known = {cell: key_of(cell) for cell in set(cells)}
    return list(map(known.__getitem__, cells))


def key_column(parts: Sequence[Sequence[bytes]], headings: Iterable[str]) -> Column:
    """Return each row's key, given the keys in each column of --by."""
    empty = [set_of([row for row, key in enumerate(keys) if not key]) for keys in parts]
    return Column(list(zip(*parts, strict=True)), 0, empty_key_warnings(empty, headings))


def empty_key_warnings(empty: Sequence[RowSet], headings: Iterable[str]) -> list[Diagnostic]:
    """Return the warnings for empty keys. `empty` has their rows for each column of --by."""
    columns = zip(empty, headings, strict=True)
    return [row_warning(EMPTY_KEY, rows, 3, heading) for rows, heading in columns if rows]
