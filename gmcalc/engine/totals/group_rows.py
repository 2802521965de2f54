"""The reader of a summary, which has a row for each group."""

from collections.abc import Mapping, Sequence

from gmcalc.blocks.block import Block, Key
from gmcalc.blocks.column import Column
from gmcalc.blocks.diagnostic import BAD, UNANSWERED, WHILE_CALCULATING, Diagnostic
from gmcalc.blocks.records import decoded
from gmcalc.blocks.rowsets import set_of
from gmcalc.engine.totals.groups import ByGroup
from gmcalc.plan.plan import Argument, Calculation
from gmcalc.plan.summary import Summary
from gmcalc.tables.reader import Reader
from gmcalc.values.checks import NOT_FINITE
from gmcalc.values.numbers import INFINITY

TOO_FEW = "there are too few values"


class GroupRows(Reader):
    def __init__(
        self, summary: Summary, keys: Sequence[Key], known: Mapping[Calculation, ByGroup]
    ) -> None:
        columns: dict[Argument, Column] = {
            each: Column([decoded(key[index]) for key in keys])
            for index, each in enumerate(summary.keys)
        }
        for each, total in summary.totals.items():
            columns[each] = _column([known[total].get(key) for key in keys])
        self._block = Block(len(keys), columns)
        self._chunks = [True]

    def next_chunk(self, rows: int) -> bool | None:
        return self._chunks.pop() if self._chunks else None

    def sample_chunk(self, rows: int) -> bool:
        return True

    def read_rows(self, chunk: bool) -> Block:
        return self._block

    def place(self, line: int) -> str:
        return ""

    def expected_rows(self) -> float:
        return 1  # The rows are one chunk, so the column lane would not help.


def _column(values: Sequence[float | str | None]) -> Column:
    empty = set_of([row for row, value in enumerate(values) if value is None])
    numbers = [(row, value) for row, value in enumerate(values) if isinstance(value, float)]
    infinite = set_of([row for row, number in numbers if not abs(number) < INFINITY])
    diagnostics = [
        Diagnostic(UNANSWERED, empty, (WHILE_CALCULATING,), lambda _: TOO_FEW),
        Diagnostic(BAD, infinite, (WHILE_CALCULATING,), lambda _: NOT_FINITE),
    ]
    return Column(values).without(empty | infinite, diagnostics)
