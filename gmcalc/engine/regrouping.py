"""The stage that adds results and ranges to each row's key of --by."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from gmcalc.blocks.block import Block
from gmcalc.blocks.column import Column
from gmcalc.blocks.rowsets import in_order
from gmcalc.engine.stage import Stage
from gmcalc.plan.plan import Input, Output
from gmcalc.types.truths import TruthType
from gmcalc.values.checks import shown


class Regroup(Stage):
    def __init__(self, group: Input, keys: Sequence[Output]) -> None:
        self._group, self._keys = group, keys

    def apply(self, block: Block) -> Block:
        if not (rows := in_order(block.rows)):
            return block
        cells = block.columns.get(self._group)
        parts = [_texts(key, block.column_of(key.value).take(rows)) for key in self._keys]
        keys = list(zip(*parts, strict=True))
        if cells:
            keys = list(map(tuple.__add__, cells.take(rows), keys))
        column = (block.new_column or Column).of_keys(rows, keys, block.count)
        column.diagnostics = cells.diagnostics if cells else ()
        return block.adding({self._group: column})


def _texts(key: Output, values: Sequence[object]) -> Iterator[bytes]:
    """Values that are printed alike are one group."""

    def text_of(value: object) -> str:
        if value is None or value != value:
            return ""
        return str(bool(value)).lower() if isinstance(key.field.type, TruthType) else shown(value)

    known = {value: text_of(value).encode(errors="surrogateescape") for value in set(values)}
    return (known.get(value, b"") for value in values)
