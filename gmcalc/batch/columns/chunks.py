"""A chunk of rows, read into columns."""

from __future__ import annotations

from typing import Any

import numpy as np

from gmcalc.batch.columns.cells import Column
from gmcalc.batch.columns.grid import Grid
from gmcalc.batch.columns.history import Shift
from gmcalc.batch.sources import StreamSource
from gmcalc.batch.sweeps import Step, Sweep
from gmcalc.batch.tables import Table


class Chunk:
    """The values of a chunk's rows, and masks that say which rows are out of the ordinary."""

    grid: Grid | None = None
    shift: Shift | None = None

    def __init__(self, count: int, lines: int) -> None:
        self.count = count
        self.lines = lines
        self.values: list[Any] = []
        self.columns: list[Column] = []
        self.blank = np.zeros(count, bool)
        self.odd = np.zeros(count, bool)  # for the row lane to answer
        self.missing = np.zeros(count, bool)
        self.incomplete = np.zeros(count, bool)  # lacking a value that the result needs

    def record(self, row: int) -> Any:
        raise NotImplementedError


class SweepChunk(Chunk):
    def __init__(self, sweep: Sweep, block: range) -> None:
        super().__init__(len(block), len(block))
        self._start = block.start
        self.values = sweep.values_at(np.arange(block.start, block.stop, dtype=np.float64))

    def record(self, row: int) -> Step:
        return Step(self._start + row, row)


class StreamChunk(Chunk):
    grid: Grid

    def __init__(self, source: StreamSource, block: bytes) -> None:
        self.grid = grid = Grid(block, source.separator)
        super().__init__(len(grid), grid.lines)
        for reading in source.readings:
            written = grid.cells(reading.column)
            is_line_of_text = reading.kind.form == "text" and not reading.in_cells
            contents = written if is_line_of_text else grid.contents(written)
            self.columns.append(Column(reading, written, contents))
        if isinstance(source, Table):
            self._find_odd_records(source)
        for column in self.columns:
            self.odd |= column.odd
            self.missing |= column.missing
            if column.reading.needed:
                self.incomplete |= column.missing
        self.odd &= ~self.blank
        self.missing &= ~self.blank
        self.values = [column.value for column in self.columns]
        if source.history and not self.blank.all():
            rows, by = np.flatnonzero(~self.blank), source.history.group_column
            groups = None if by is None else grid.cells(by)[rows]
            self.shift = Shift(source.history, rows, groups, self.count)

    def record(self, row: int) -> Any:
        return self.grid.record(row)

    def _find_odd_records(self, table: Table) -> None:
        grid = self.grid
        # A blank row has nothing in any used cell, which few other rows can say.
        unfilled = np.logical_and.reduce([c.empty | c.missing | c.odd for c in self.columns])
        if table.readings[0].kind.form == "text" or table.readings[0].kind.reads_nan:
            first = grid.data[grid.starts]
            unfilled |= (first <= ord('"')) | (first == table.separator[0])
        self.blank = grid.ends - grid.starts == grid.counts - 1
        for row in np.flatnonzero(unfilled & ~self.blank).tolist():
            self.blank[row] = table.is_blank(grid.record(row))
        if grid.longest > table.width:
            beyond = grid.ends - grid.ends_of(table.width - 1) > grid.counts - table.width
            too_long = np.zeros(self.count, bool)
            for row in np.flatnonzero(beyond & (grid.counts > table.width)).tolist():
                too_long[row] = table.is_too_long(table.cells(grid.record(row)))
            for column in self.columns:
                column.forget(too_long)
