"""What a reader shows the type checker of a column."""

from collections.abc import Sequence
from typing import NamedTuple


class ColumnSample(NamedTuple):
    """A column's first cells, and the units that its heading or a row of units declares."""

    cells: Sequence[str]  # The first cells (up to about 25) that are neither blank nor missing.
    time_unit: str = ""  # What declared_unit(heading, units cell, TIME_UNITS) gives.
    angle_unit: str = ""  # The same with ANGLE_UNITS.
