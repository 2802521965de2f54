"""The block that a loop's body runs on. It has a row for each item of some rows' lists."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate, chain, repeat
from typing import Any

from gmcalc.blocks.block import Block, Key
from gmcalc.blocks.column import Column
from gmcalc.blocks.diagnostic import Diagnostic, diagnostics_of
from gmcalc.blocks.rowsets import RowSet, in_order, set_of
from gmcalc.core.errors import printable
from gmcalc.core.severities import BAD, WARNING
from gmcalc.plan.loops import OUTER_ROW, Loop
from gmcalc.values.checks import shown
from gmcalc.values.items import Items
from gmcalc.values.numeral import plain


@dataclass(eq=False)
class SharedCause:
    """The message of a diagnostic that items inherit from their row, and must hand back to it."""

    diagnostic: Diagnostic
    owners: Sequence[int]

    def __call__(self, item: int, /) -> str:
        return self.diagnostic.message_at(self.owners[item])


class ItemRows:
    def __init__(self, lists: Mapping[int, Sequence[Items]]) -> None:
        """`lists` has the lists of each outer row. A row's lists are of one length."""
        self.lists = lists
        self.lengths = {row: each[0].count for row, each in lists.items()}
        self.starts = dict(zip(lists, accumulate(self.lengths.values(), initial=0), strict=False))
        self.keys: dict[int, Key] = {row: (b"%d" % row,) for row in lists}
        self.owners = self._repeated(list(lists))  # Each item comes from this outer row.

    def block(
        self, loop: Loop, outer: Block, shared: Sequence[Column], new_column: type[Column] | None
    ) -> Block:
        block = Block(len(self.owners), {}, new_column=new_column, sizes_vary=outer.sizes_vary)
        if loop.inner_loops:
            block.repeats = self._repeated(
                [repeats_of(outer, *each) for each in self.lengths.items()]
            )
        columns = [self._list_column(block, place) for place in range(loop.list_count)]
        columns += [self._shared_column(block, each) for each in shared]
        keys = self._repeated(list(self.keys.values()))
        groups = (new_column or Column).of_keys(range(block.count), keys, block.count)
        return block.adding(
            {**dict(zip(loop.body.inputs, columns, strict=True)), OUTER_ROW: groups}
        )

    def _repeated(self, values: Sequence[Any]) -> list[Any]:
        return list(chain.from_iterable(map(repeat, values, self.lengths.values())))

    def _list_column(self, block: Block, place: int) -> Column:
        values: list[object] = []
        gaps = {}
        for lists in self.lists.values():
            gaps.update({len(values) + index: gap for index, gap in lists[place].gaps.items()})
            values += lists[place].values
        return block.column_with(range(block.count), values).with_diagnostics(diagnostics_of(gaps))

    def _shared_column(self, block: Block, column: Column) -> Column:
        values = column.take(list(self.lists))
        if len(values) == 1 and values[0] is not None:
            spread = block.constant(values[0])
        else:
            spread = block.column_with(range(block.count), self._repeated(values))
        diagnostics = []
        for each in column.diagnostics:
            rows = set(in_order(each.rows))
            items = set_of([item for item, owner in enumerate(self.owners) if owner in rows])
            # As BAD, a missing value is not taken for a missing item, which a total passes over.
            severity = WARNING if each.severity == WARNING else BAD
            diagnostics.append(
                Diagnostic(severity, items, each.order, SharedCause(each, self.owners))
            )
        return spread.with_diagnostics(diagnostics)

    def firsts(self, items: RowSet) -> dict[int, int]:
        """Return the first of these items in each outer row that has any."""
        return {self.owners[item]: item for item in reversed(in_order(items))}

    def name_of(self, item: int, index: str) -> str:
        row = self.owners[item]
        place = item - self.starts[row]
        value = self.lists[row][0].values[place]
        if index and value is not None:
            return f"{index} = {printable(shown(plain(value)))}"
        return f"item {place + 1}"


def repeats_of(block: Block, row: int, length: int) -> int:
    """Return about how many times an item of this row's list is worked out for one row of input."""
    return length * (block.repeats[row] if block.repeats else 1)
