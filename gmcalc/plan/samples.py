"""The sample of a column that a reader gives the type checker."""

from collections.abc import Sequence
from typing import NamedTuple


class ColumnSample(NamedTuple):
    """A column's first cells, and the units that its heading or a row of units declares."""

    cells: Sequence[str]  # These are the first 25 or so that are neither blank nor missing.
    time_unit: str = ""  # It is one of the values of TIME_UNITS, or empty.
    angle_unit: str = ""  # It is one of the values of ANGLE_UNITS, or empty.
