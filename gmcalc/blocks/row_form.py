"""What a writer is told about a reader's rows."""

from collections.abc import Sequence
from typing import NamedTuple

from gmcalc.blocks.json_lines import JsonForm
from gmcalc.blocks.records import TableForm
from gmcalc.plan.plan import Input


class RowForm(NamedTuple):
    """A description of a reader's rows, which is all that a writer knows of the reader."""

    is_batch: bool = True
    own_format: str = "plain"  # This format is used if none is chosen.
    headings: Sequence[str] = ()  # These head the input's own text, where it can be shown.
    units: Sequence[str] = ()  # This is the table's row of units, if it has one.
    table: TableForm | None = None  # It is set if the input is a delimited table.
    json: JsonForm | None = None  # It is set if the input is JSON Lines.
    swept: Sequence[Input] = ()  # Each range has an input whose column holds the values to show.
    is_sampled: bool = False  # One range has a plot's fine steps in place of its whole steps.
    repeats: bool = False  # Consecutive rows share the values of the ranges.
    sizes: Sequence[int] | None = None  # These are the outputs' sizes, if every row has the same.
    is_short: bool = False  # The rows are known to be few.
    keys: Sequence[str] = ()  # These are the headings of the columns of --by.
    vector_columns: Sequence[int] = ()  # These columns are known to hold whole vectors.
    replaced: Sequence[int] = ()  # Each output column overwrites one of these input columns.
    is_summary: bool = False  # The rows are totals, though they are in the table's dialect.
    is_one_row: bool = False  # There is known to be one row, so it needs no array.
