"""What flows down the pipeline: a `Block` of rows, with a `Column` for each value of the plan."""

from __future__ import annotations

from gmcalc.blocks.rowsets import RowSet, has_row, in_order, rows_before, set_of, union
from gmcalc.blocks.rowsets import first_of as first_of
from gmcalc.core.record import Immutable
from gmcalc.core.values.vec import size_of as size_of
from gmcalc.core.values.vec import spread
from gmcalc.plan import Constant

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Mapping, Sequence
    from typing import Any, TypeAlias

    from gmcalc.blocks.json_lines import JsonForm, LineShape
    from gmcalc.blocks.records import RawText, TableForm
    from gmcalc.blocks.remarks import Remark
    from gmcalc.plan import Argument, Input

Key: TypeAlias = "tuple[bytes, ...]"  # a row's cells in the columns of --by

# What a remark says of its rows. All but a WARNING leave them without the value.
FATAL = "fatal"  # the run ends here
BAD = "bad"  # --on-error decides
MISSING = "missing"  # a cell is, which is also a warning
EMPTY = "empty"  # for a reason that needs no telling, as before a first row
UNANSWERED = "unanswered"  # --default may stand in
WARNING = "warning"

# The first part of a remark's order. A row with the wrong sizes also leaves the next row's :prev
# empty, so ON_SIZES comes first: otherwise that emptiness would hide the next row's own error.
ON_THE_ROW, WHILE_READING, FROM_EMPTY_CELLS, ON_SIZES = range(4)
FROM_EARLIER_ROWS, WHILE_CALCULATING, WHILE_WRITING = range(4, 7)


class Column:
    """One value for each row of a block. In the row lane it is a list, with None where absent."""

    odd_rows: RowSet = 0  # those whose values are not in arrays, in a column that has arrays

    def __init__(self, values: Any, absent: RowSet = 0, remarks: Sequence[Remark] = ()) -> None:
        self.values = values
        self.absent = absent
        self.remarks = remarks

    def take(self, rows: Sequence[int]) -> Sequence[Any]:
        """The plain Python values of these rows, which ascend."""
        values: Sequence[Any] = self.values
        return values if len(rows) == len(values) else [values[row] for row in rows]

    def without(self, rows: RowSet, remarks: Sequence[Remark]) -> Column:
        """With these rows absent too, and these remarks."""
        values = list(self.values) if rows else self.values
        for row in in_order(rows):
            values[row] = None
        return Column(values, self.absent | rows, remarks)

    def with_remarks(self, remarks: Sequence[Remark]) -> Column:
        return self.without(0, remarks)

    def with_rows_of(self, other: Column, rows: RowSet, count: int) -> Column:
        """With the other's values, or its lack of them, in these rows. It has no remarks."""
        values, numbers = list(self.values), in_order(rows)
        for row, value in zip(numbers, other.take(numbers), strict=True):
            values[row] = value
        return Column(values, (self.absent & ~rows) | (other.absent & rows))

    def spread(self, size: int) -> Column:
        """With each number made a vector of this size, if that is not 0."""
        if not size:
            return self
        return Column([spread(value, size) for value in self.values], self.absent, self.remarks)

    def true_rows(self, rows: RowSet, count: int) -> RowSet:
        """Those of these rows in which it is there, and is true or not 0."""
        numbers = in_order(rows & ~self.absent)
        return set_of(
            [row for row, value in zip(numbers, self.take(numbers), strict=True) if value]
        )

    def remarks_in(self, rows: RowSet) -> list[Remark]:
        return [each.but(rows=each.rows & rows) for each in self.remarks if each.rows & rows]

    def settled(self, rows: RowSet) -> Column:
        """With each remark only on those of the rows whose value no earlier one took away."""
        remarks = []
        for remark in sorted(self.remarks, key=lambda remark: remark.order):
            if remark.rows & rows:
                remarks.append(remark.but(rows=remark.rows & rows))
            if remark.sort != WARNING:
                rows &= ~remark.rows
        return self.with_remarks(remarks)

    @classmethod
    def in_rows(cls, rows: Sequence[int], values: Sequence[Any], count: int) -> Column:
        """These plain values in these rows. It is absent where they are None."""
        placed: list[Any] = [None] * count
        for row, value in zip(rows, values, strict=True):
            placed[row] = value
        return cls(placed, set_of([row for row in rows if placed[row] is None]))

    def rows_that_are(self, sort: str) -> RowSet:
        return union(remark.rows for remark in self.remarks if remark.sort == sort)

    def reason_at(self, row: int) -> str:
        """Why the row has no answer, if that is why it is absent."""
        reasons = (each for each in self.remarks if each.sort == UNANSWERED)
        return next((each.message_at(row) for each in reasons if has_row(each.rows, row)), "")


def absent_from(columns: Iterable[Column]) -> RowSet:
    return union(column.absent for column in columns)


def remarks_on(columns: Iterable[Column]) -> list[Remark]:
    return list({remark: None for column in columns for remark in column.remarks})


class Block(Immutable):
    """Some rows. A stage that leaves rows out takes them from `rows`, and moves nothing."""

    columns: Mapping[Argument, Column] = {}
    rows: RowSet = 0  # those that hold data, and are still wanted
    blank: RowSet = 0  # those that only pass through
    blank_warnings: Sequence[Remark] = ()  # on those, since they have no values to go along with
    left_out: RowSet = 0  # those that --where has taken from `rows`
    is_last = False  # whether --until has ended the run in it
    text: RawText | None = None
    shapes: Sequence[LineShape | None] = ()  # in JSON Lines, of each row that is an object
    new_column: type[Column] | None = None  # ArrayColumn, if it is in the column lane
    sizes_vary = False  # whether one column may hold numbers and vectors of any size
    report: Any = None  # the error policy's Report on it

    def __init__(self, count: int, columns: Mapping[Argument, Column], **rest: Any) -> None:
        rows = rows_before(count) & ~rest.get("blank", 0)
        super().__init__(columns=columns, rows=rows, **rest)
        self.count = count

    @property
    def in_arrays(self) -> bool:
        return self.new_column is not None

    def adding(self, columns: Mapping[Argument, Column]) -> Block:
        return self.but(columns={**self.columns, **columns})

    def column_of(self, argument: Argument) -> Column:
        return (
            self.constant(argument.value)
            if isinstance(argument, Constant)
            else self.columns[argument]
        )

    def column_with(self, rows: Sequence[int], values: Sequence[Any]) -> Column:
        return (self.new_column or Column).in_rows(rows, values, self.count)

    def constant(self, value: Any) -> Column:
        return self.new_column(value) if self.new_column else Column([value] * self.count)


class RowForm(Immutable):
    """What a source's rows are like, which is all that a writer needs to know of it."""

    is_batch = True
    own_format = "plain"  # for when none is chosen
    headings: Sequence[str] = ()  # of the input's own text, where it can be shown
    units: Sequence[str] = ()  # of its columns, if it has a row of units
    table: TableForm | None = None  # if that text is a delimited table
    json: JsonForm | None = None  # if it is JSON Lines
    swept: Sequence[Input] = ()  # one for each range, whose column holds what to show of it
    is_sampled = False  # whether one of them has a plot's fine steps in place of its whole ones
    repeats = False  # whether several rows in a row share those values
    sizes: Sequence[int] | None = None  # of the plan's outputs, if all rows are held to them
    is_short = False  # whether it is known that the rows are few
    keys: Sequence[str] = ()  # the headings of the columns of --by
    vector_columns: Sequence[int] = ()  # those that are known to hold whole vectors
    replaced: Sequence[int] = ()  # the column that each pick is to be written over
    is_summary = False  # so its rows are not the table's, though they are in its dialect
    is_one_row = False  # whether it is known to be, so that it makes no array
