"""Finding the names of a table's rows, which label their bars and their curves."""

from __future__ import annotations

import json
from collections.abc import Sequence

from gmcalc.blocks.block import Block
from gmcalc.blocks.records import content, decoded
from gmcalc.blocks.row_form import RowForm
from gmcalc.core import limits
from gmcalc.types.annotations import NUMBER_OR_VECTOR
from gmcalc.types.dice import is_dice
from gmcalc.types.durations import DURATION
from gmcalc.types.numbers import TRUTHS
from gmcalc.types.times import is_date
from gmcalc.types.type import Spelling
from gmcalc.values.checks import CheckContext


class RowNames:
    """The name of a row is in the first column of words that mostly differ."""

    def __init__(self, form: RowForm) -> None:
        self._form = form
        self._rows: list[dict[str, str]] = []

    def add(self, block: Block, rows: Sequence[int]) -> None:
        if not block.text or len(self._rows) > limits.MOST_ITEMS // 100:  # So many get no labels.
            return
        records = block.text.take(rows)
        if self._form.table:
            for cells in records.cells:
                self._rows.append(
                    {str(index): decoded(content(cell)) for index, cell in enumerate(cells)}
                )
        elif self._form.json:
            self._rows += map(_strings_in, records.raws)

    def names(self, count: int, copies: int = 1) -> list[str] | None:
        """Return the names of all of this many rows, of which each table row makes some copies."""
        for column in self._rows[0] if len(self._rows) == count > 0 else ():
            texts = [row.get(column, "").strip() for row in self._rows]
            words = [text for text in texts if any(map(str.isalpha, text)) and not _is_value(text)]
            if 2 * len(words) > count and 2 * len(set(texts)) * copies > count:
                return texts
        return None


def _strings_in(line: bytes) -> dict[str, str]:
    try:
        members = json.loads(decoded(line), parse_int=len, parse_float=len)
        return {key: value for key, value in members.items() if isinstance(value, str)}
    except (ValueError, AttributeError, RecursionError):  # --on-error keep has kept a broken line.
        return {}


def _is_value(text: str) -> bool:
    with CheckContext():
        is_numbers = any(each.reads(text, Spelling()) for each in (NUMBER_OR_VECTOR, DURATION))
    return is_numbers or is_date(text) or is_dice(text) or text.lower() in TRUTHS
