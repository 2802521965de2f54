"""Finding a quote that was opened by mistake, and has swallowed the rows after it."""

from __future__ import annotations

from gmcalc.blocks.cutting import SPACES
from gmcalc.blocks.remarks import Remark
from gmcalc.blocks.rowsets import set_of
from gmcalc.inputs.row_warnings import row_error

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from gmcalc.blocks.records import RawText
    from gmcalc.inputs.cells import CellReader

SWALLOWED = (
    "a quote in this row runs on over lines that look like rows. If they are rows, close the quote "
    "or double it; if they are one cell, take the separators or the line breaks out of it"
)


def swallowed_rows(
    text: RawText, rows: Sequence[int], readers: Sequence[CellReader]
) -> list[Remark]:
    """`rows` are those of several lines. Each is bad if a later line of it reads as a row."""
    telling = [reader for reader in readers if not reader.kind.is_text]
    records, suspects = text.take(rows), []
    cut_at = None if records.separator == SPACES else records.separator
    for row, raw in zip(rows, records.raws, strict=True):
        first, *later = [line.split(cut_at) for line in raw.splitlines()]
        if telling:
            is_swallowed = any(_is_row(cells, records.width, telling) for cells in later)
        else:  # any cell is text, so only the number of cells can tell
            is_swallowed = {len(cells) for cells in (first, *later)} == {records.width} != {1}
        if is_swallowed:
            suspects.append(row)
    return [row_error(SWALLOWED, set_of(suspects))] if suspects else []


def _is_row(cells: Sequence[bytes], width: int, readers: Sequence[CellReader]) -> bool:
    """The last line of a proper cell has the rest of its row, which is fewer cells than a row's."""
    closes_early = len(cells) > 1 and b'"' in cells[0]
    if len(cells) < width or closes_early:
        return False
    return all(reader.attempt(cells[reader.index]).value is not None for reader in readers)
