"""What a writer is told about a reader's rows."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from gmcalc.blocks.json_lines import JsonForm
from gmcalc.blocks.records import TableForm
from gmcalc.plan.plan import Input


class RowForm(NamedTuple):
    """What a source's rows are like, which is all that a writer needs to know of it."""

    is_batch: bool = True
    own_format: str = "plain"  # for when none is chosen
    headings: Sequence[str] = ()  # of the input's own text, where it can be shown
    units: Sequence[str] = ()  # of its columns, if it has a row of units
    table: TableForm | None = None  # if that text is a delimited table
    json: JsonForm | None = None  # if it is JSON Lines
    swept: Sequence[Input] = ()  # one for each range, whose column holds what to show of it
    is_sampled: bool = (
        False  # whether one of them has a plot's fine steps in place of its whole ones
    )
    repeats: bool = False  # whether several rows in a row share those values
    sizes: Sequence[int] | None = None  # of the plan's outputs, if all rows are held to them
    is_short: bool = False  # whether it is known that the rows are few
    keys: Sequence[str] = ()  # the headings of the columns of --by
    vector_columns: Sequence[int] = ()  # those that are known to hold whole vectors
    replaced: Sequence[int] = ()  # the column that each output column is to be written over
    is_summary: bool = False  # so its rows are not the table's, though they are in its dialect
    is_one_row: bool = False  # whether it is known to be, so that it makes no array
