"""Keeping a command's result as `ans`, while it is printed in the usual way."""

from collections.abc import Sequence
from typing import Any

from gmcalc.blocks.block import Block
from gmcalc.blocks.diagnostic import Diagnostic
from gmcalc.blocks.rowsets import in_order
from gmcalc.cli.worksheets.defining import constant, constant_list, keep_origins
from gmcalc.core import limits
from gmcalc.language.definition import Definition
from gmcalc.output.writer import Printout, Writer
from gmcalc.output.writers import open_writer
from gmcalc.values.vec import size_of


class Recorder(Writer):
    """It keeps the first main field, which is also what a command gives in an expression."""

    def __init__(self, printout: Printout) -> None:
        super().__init__(printout)
        self._writer = open_writer(printout)
        self.streams, self.formats_rows = self._writer.streams, self._writer.formats_rows
        results = [each for each in self.output_columns if not printout.is_key(each)]
        self._kept = ([each for each in results if each.field.main] or results)[:1]
        self._values: list[Any] = []

    def refusals(self, block: Block) -> list[Diagnostic]:
        return self._writer.refusals(block)

    def format(self, block: Block) -> tuple[Any, Sequence[Any]]:
        rows = in_order(block.rows)
        values = [value for each in self._kept for value in block.columns[each.value].take(rows)]
        return self._writer.format(block), values

    def write(self, formatted: tuple[Any, Sequence[Any]]) -> None:
        self._writer.write(formatted[0])
        if len(self._values) <= limits.MOST_ITEMS:
            self._values += formatted[1]

    def flush(self) -> None:
        self._writer.flush()

    def finish(self) -> None:
        self._writer.finish()

    def require_answer(self) -> None:
        self._writer.require_answer()

    def result(self) -> Definition | None:
        """Return the value, or the list of a batch. Return None if other values were shown."""
        settings, form, values = self.settings, self.printout.form, self._values
        if (
            settings.plot
            or settings.hist
            or settings.sort
            or not 0 < len(values) <= limits.MOST_ITEMS
        ):
            return None
        plan, (kept,) = self.printout.plan, self._kept
        if form.is_batch and not form.is_one_row:
            whole = constant_list(kept, values, settings)
        elif values[0] is None and settings.default is None:
            return None
        else:
            whole, _ = constant(kept, values[0], size_of(values[0]), settings)
            keep_origins(whole, plan, kept.field.name)
            whole.roots = "ANS ROOTS" if whole.as_list else ""
        if units := plan.units.get(kept.field.name):
            whole.keep_units(units)
        return whole
