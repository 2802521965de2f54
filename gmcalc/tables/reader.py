"""The interface of a reader."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from gmcalc.blocks.block import Block
from gmcalc.blocks.row_form import RowForm
from gmcalc.core.errors import InputError
from gmcalc.plan.plan import Input, Plan
from gmcalc.plan.samples import ColumnSample


def sizes_for(plan: Plan, examples: Mapping[Input, object]) -> list[int]:
    """Return the sizes of the plan's outputs.

    If the inputs' sizes don't fit, the error quotes the operands as typed, not the examples.
    """
    try:
        return plan.output_sizes(examples)
    except InputError as error:
        raise InputError(getattr(error, "as_typed", str(error))) from None


def sizes_fit(plan: Plan, examples: Mapping[Input, object]) -> bool:
    try:
        plan.output_sizes(examples)
    except InputError:
        return False
    return True


class Reader:
    """A reader yields blocks with a column for each of a plan's inputs.

    Chunks are cut in order, and can then be read into blocks on any thread. The reader of a file
    or a pipe derives from `StreamReader`, which leaves it little more than `read_rows` to write.
    """

    first_line = 1
    reads_columns = True  # This is False if its chunks must be read one by one, in order.

    # Before the run.

    def samples(self) -> dict[Input, ColumnSample]:
        """Return the first cells of each input that is a column. This takes no rows away."""
        return {}

    def for_plan(self, plan: Plan) -> Reader:
        """Return a reader of the same input for a plan that may read its columns as other types.

        Call this before any chunk is taken, and use only the new reader afterwards.
        """
        raise NotImplementedError

    @cached_property
    def form(self) -> RowForm:
        """What a writer needs to know of the rows.

        Read this before any chunk is taken. It raises if the first rows don't suit the plan.
        """
        return RowForm()

    def examples(self) -> Mapping[Input, object]:
        """Return a value of each input's type and size."""
        return {}

    def output_sizes(self) -> list[int]:
        """Return the size of each of the plan's outputs. This may wait for input."""
        raise NotImplementedError

    def has_column(self, name: str) -> bool:
        return False

    def reads_file(self, path: str) -> bool:
        """Return whether the path leads to the file that is being read."""
        return False

    # The rows.

    def next_chunk(self, rows: int) -> Any:
        """Return about this many rows, or None at the end. A wait may follow an empty chunk."""
        raise NotImplementedError

    def sample_chunk(self, rows: int) -> Any:
        """Return what `next_chunk` would, but without taking it or waiting for it."""
        raise NotImplementedError

    def read_rows(self, chunk: Any) -> Block:
        """Return the chunk as a block for the row lane."""
        raise NotImplementedError

    def read_columns(self, chunk: Any) -> Block:
        """Return the same rows in arrays, if the reader can and that is faster."""
        return self.read_rows(chunk)

    def mark(self) -> None:
        """Prepare to give all the rows again. Call this before any chunk is taken."""

    def rewind(self) -> None:
        """Go back to the first row."""
        raise NotImplementedError

    def place(self, line: int) -> str:
        """Return a row's position, for a message."""
        return f"line {line}"

    # The size of the input.

    def expected_rows(self) -> float:
        """Return about how many rows are known to exist. A long row counts as several."""
        raise NotImplementedError

    def has_at_most(self, rows: int) -> bool:
        """Return whether the whole input is known, and has about this many rows or fewer."""
        return self.expected_rows() <= rows

    def share_done(self) -> float | None:
        """Return the fraction of the input that has been taken, or None if that is unknown."""
        return None

    # After the run.

    def stop_early(self) -> None:
        """Raise what the end of the input would have raised, after --until has ended the run."""

    def close(self) -> None:
        pass


class SingleCall(Reader):
    """A reader of one row, for a plan that has only constants."""

    def __init__(self, plan: Plan) -> None:
        if plan.is_grouped():
            raise InputError("--by needs a table or a range, but every operand is a constant")
        self._sizes = plan.output_sizes({})
        self.form = RowForm(is_batch=False, sizes=self._sizes)
        self._chunks = [True]

    def for_plan(self, plan: Plan) -> Reader:
        return SingleCall(plan)

    def next_chunk(self, rows: int) -> bool | None:
        return self._chunks.pop() if self._chunks else None

    def sample_chunk(self, rows: int) -> bool:
        return True

    def read_rows(self, chunk: bool) -> Block:
        return Block(1, {})

    def rewind(self) -> None:
        self._chunks = [True]

    def output_sizes(self) -> list[int]:
        return self._sizes

    def place(self, line: int) -> str:
        return ""

    def expected_rows(self) -> float:
        return 1
