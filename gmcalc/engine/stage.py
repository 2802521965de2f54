"""The interface of a stage, and the task that it is given."""

from __future__ import annotations

import copy
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeAlias

from gmcalc.blocks.block import Block
from gmcalc.blocks.column import Column
from gmcalc.blocks.diagnostic import WHILE_CALCULATING, Diagnostic
from gmcalc.blocks.rowsets import RowSet
from gmcalc.core.errors import InputError
from gmcalc.plan.plan import Argument, Calculation, Constant, Input, Operation, Plan, Result
from gmcalc.values.vec import size_of


class Stage:
    """A stage takes a block and returns a block. It never changes the one that it is given."""

    in_order = False  # A stage that remembers earlier rows needs its blocks one by one.

    def apply(self, block: Block) -> Block:
        raise NotImplementedError

    def finish(self) -> Block | None:
        """Return any rows that were held back. This is called after the last block."""
        return None


def through(stages: Sequence[Stage], block: Block) -> Block:
    for stage in stages:
        block = stage.apply(block)
    return block


# This returns a sample value, of the right size, for any of a plan's results.
Examples: TypeAlias = Callable[[Argument], Any]


def examples_of(plan: Plan, inputs_like: Callable[[], Mapping[Input, object]]) -> Examples:
    """Return the plan's sample values, which are calculated on first use."""
    values = None

    def example_of(value: Argument) -> Any:
        nonlocal values
        if isinstance(value, Constant):
            return value.value
        if values is None:
            try:
                values = plan.examples(inputs_like())
            except InputError:  # Each row will report the error itself.
                values = {}
        return values.get(value, 0.0)

    return example_of


class Task:
    """A task is a calculation with its position in the plan."""

    def __init__(
        self,
        calculation: Calculation,
        results: Sequence[Result],
        position: int,
        spent: Collection[Argument],
        examples: Examples,
        stages_for: Callable[..., list[Stage]],
    ) -> None:
        """`results` are the ones that the plan uses. No later task uses the `spent` arguments.

        `stages_for` is for an operation that runs a plan of its own.
        """
        self.stages_for = stages_for
        self.arguments = calculation.arguments
        self.results = results
        self.operation = calculation.operation
        self._position = position
        self._spent = spent
        self._examples = examples
        self._functions: dict[tuple[object, ...], Callable[..., object]] = {}

    def with_operation(self, operation: Operation) -> Task:
        task = copy.copy(self)
        task.operation = operation
        return task

    def function_for(self, arguments: Sequence[Any]) -> Callable[..., object]:
        sizes = tuple(map(_shape, arguments))
        if sizes not in self._functions:
            indexes = [result.index for result in self.results]
            self._functions[sizes] = self.operation.function_for(arguments, indexes)
        return self._functions[sizes]

    def size(self) -> int:
        """Return the size of the result, for a stage that must create values of that size."""
        return size_of(self._examples(self.results[0]))

    def argument_examples(self) -> list[object]:
        return list(map(self._examples, self.arguments))

    def diagnostic(
        self,
        severity: str,
        rows: RowSet,
        step: float,
        message_at: Callable[[int], str],
        topic: str = "",
    ) -> Diagnostic:
        return Diagnostic(
            severity, rows, (WHILE_CALCULATING, self._position, step), message_at, topic=topic
        )

    def done(self, block: Block, columns: Sequence[Column]) -> Block:
        """Return the block with a column for each result, and without the spent columns."""
        kept = {key: column for key, column in block.columns.items() if key not in self._spent}
        return replace(block, columns=kept | dict(zip(self.results, columns, strict=True)))


def _shape(value: object) -> object:
    """Return the value's size, or the sizes of a repeated operand's values."""
    return tuple(map(size_of, value)) if type(value) is tuple else size_of(value)
