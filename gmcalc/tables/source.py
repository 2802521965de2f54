"""The interface of a reader."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from gmcalc.blocks.block import Block
from gmcalc.blocks.row_form import RowForm
from gmcalc.core import limits
from gmcalc.core.errors import InputError
from gmcalc.output.formats import Format
from gmcalc.plan.plan import Input, Plan
from gmcalc.plan.samples import ColumnSample


def sizes_for(plan: Plan, examples: Mapping[Input, Any]) -> list[int]:
    """Those of the outputs. A misfit is told by the operands as typed, not by the examples."""
    try:
        return plan.output_sizes(examples)
    except InputError as error:
        raise InputError(getattr(error, "as_typed", str(error))) from None


def sizes_fit(plan: Plan, examples: Mapping[Input, Any]) -> bool:
    try:
        plan.output_sizes(examples)
    except InputError:
        return False
    return True


class Source:
    """Gives a column for each of a plan's inputs.

    Chunks are cut in order, and can then be read into blocks on any thread.
    """

    form = RowForm()
    first_line = 1

    def form_for(self, chosen: Format) -> RowForm:
        """With what that format must know from the start, which may mean a wait for input."""
        sizes = self.output_sizes() if chosen.needs_sizes else self.form.sizes
        is_short = chosen.needs_length and self.has_at_most(limits.SHORT_ROWS)
        return self.form._replace(sizes=sizes, is_short=is_short)

    def samples(self) -> dict[Input, ColumnSample]:
        """Return the first cells of each input that is a column. This takes no rows away."""
        return {}

    def for_plan(self, plan: Plan) -> Source:
        """Return a reader of the same input for a plan that may read its columns as other kinds.

        Call this before any chunk is taken, and use only the new reader afterwards.
        """
        raise NotImplementedError

    def next_chunk(self, rows: int) -> Any:
        """About so many rows, or None at the end. After an empty one, there may be a wait."""
        raise NotImplementedError

    def sample_chunk(self, rows: int) -> Any:
        """Like `next_chunk`, but it takes nothing away and never waits."""
        raise NotImplementedError

    def read_rows(self, chunk: Any) -> Block:
        raise NotImplementedError

    def read_columns(self, chunk: Any) -> Block:
        """The same rows in arrays, if the source knows how and that is worth it."""
        return self.read_rows(chunk)

    def output_sizes(self) -> list[int]:
        """The size of each of the plan's outputs, for a format that must know from the start."""
        raise NotImplementedError

    def examples(self) -> Mapping[Input, Any]:
        """A value like those of each input."""
        return {}

    def place(self, line: int) -> str:
        """Where a message says that a row is."""
        return f"line {line}"

    def expected_rows(self) -> float:
        """About how many rows are known to be there. A long one counts as several."""
        raise NotImplementedError

    def has_at_most(self, rows: int) -> bool:
        """Whether all of the input is known, and is about so many rows or fewer."""
        return self.expected_rows() <= rows

    def share_done(self) -> float | None:
        return None

    def reads_file(self, path: str) -> bool:
        return False

    def stop_early(self) -> None:
        """Called when --until ends the run. Raises what the source would have said at its end."""

    def close(self) -> None:
        pass


class SingleCall(Source):
    """One row, for a plan that has only constants."""

    def __init__(self, plan: Plan) -> None:
        if plan.is_grouped():
            raise InputError("--by needs a table or a range, but every operand is a constant")
        self._sizes = plan.output_sizes({})
        self.form = RowForm(is_batch=False, sizes=self._sizes)
        self._chunks = [True]

    def for_plan(self, plan: Plan) -> Source:
        return SingleCall(plan)

    def next_chunk(self, rows: int) -> bool | None:
        return self._chunks.pop() if self._chunks else None

    def sample_chunk(self, rows: int) -> bool:
        return True

    def read_rows(self, chunk: bool) -> Block:
        return Block(1, {})

    def output_sizes(self) -> list[int]:
        return self._sizes

    def place(self, line: int) -> str:
        return ""

    def expected_rows(self) -> float:
        return 1
