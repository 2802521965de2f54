"""The reader of a summary, which has a row for each group."""

from collections.abc import Sequence

from gmcalc.blocks.block import Block, Key
from gmcalc.blocks.column import Column
from gmcalc.blocks.records import decoded
from gmcalc.core.errors import quoted
from gmcalc.engine.stage import Examples
from gmcalc.engine.totals.groups import KnownTotals
from gmcalc.plan.plan import Argument, Input
from gmcalc.plan.summary import Summary
from gmcalc.tables.reader import Reader


class GroupRows(Reader):
    first_line = 0

    def __init__(
        self, summary: Summary, keys: Sequence[Key], known: KnownTotals, examples: Examples
    ) -> None:
        """`examples` are those of the rows' plan."""
        self._summary, self._keys = summary, keys
        self._examples = {
            each: total.operation.example([examples(total.arguments[0])], 0)
            for each, total in summary.totals.items()
        }
        block, rows = Block(len(keys), {}), range(len(keys))
        columns: dict[Argument, Column] = {
            each: Column([decoded(key[index]) for key in keys])
            for index, each in enumerate(summary.keys)
        }
        for each, total in summary.totals.items():
            columns[each] = block.column_with_gaps(rows, [known[total][key] for key in keys])
        self._block = block.adding(columns)
        self._chunks = [True]

    def examples(self) -> dict[Input, object]:
        return self._examples

    def next_chunk(self, rows: int) -> bool | None:
        return self._chunks.pop() if self._chunks else None

    def sample_chunk(self, rows: int) -> bool:
        return True

    def read_rows(self, chunk: bool) -> Block:
        return self._block

    def place(self, line: int) -> str:
        cells = zip(self._summary.keys, self._keys[line], strict=True)
        return ", ".join(f"{each.name} {quoted(decoded(cell))}" for each, cell in cells)

    def expected_rows(self) -> float:
        return 1  # The rows are one chunk, so the column lane would not help.
