"""The format of a terminal: a card for one result or one row of totals, and a table for a batch."""

from gmcalc.blocks.block import Block
from gmcalc.output.selection import OutputColumn
from gmcalc.output.terminal.canvas import Canvas
from gmcalc.output.terminal.cells import EMPTY, card, value_cell
from gmcalc.output.terminal.table_view import TableView
from gmcalc.output.text.plain import open_writer as open_plain_writer
from gmcalc.output.writer import Printout, Writer
from gmcalc.types.rotations import RotationType


def open_writer(printout: Printout) -> Writer:
    if not printout.form.is_batch or printout.form.is_one_row:
        return Card(printout)

    return TableView(printout)


class Card(Writer):
    def write(self, formatted: Block) -> None:
        plan, destination = self.printout.plan, self.printout.destination
        values = [formatted.columns[output.value].values[0] for output in self.output_columns]
        if None in values and not self.settings.summary:  # Only the text of --default can be shown.
            plain = open_plain_writer(self.printout)
            plain.write(plain.format(formatted))
            return
        rows = [
            (_label(output), EMPTY if value is None else value_cell(output, value, self.settings))
            for output, value in zip(self.output_columns, values, strict=True)
        ]
        title = "summary" if self.settings.summary else self.settings.as_ or plan.command.name
        caption = plan.caption() if plan.caption else ""
        canvas = Canvas(destination.is_terminal)
        if self.settings.at_prompt and len(rows) == 1 and not caption:
            destination.write_text(canvas.text(rows[0][1].rendered(canvas)))
        else:
            destination.write_text(card(title, caption, rows, canvas))


def _label(output: OutputColumn) -> str:
    """Return the label, with a rotation's component order if an engine has its own."""
    is_unusual = (
        isinstance(output.type, RotationType)
        and output.type.axes[0] != "x"
        and output.component is None
    )
    return f"{output.key} ({', '.join(output.type.axes)})" if is_unusual else output.key
