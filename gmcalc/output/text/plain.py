"""Bare values: commas within a vector, and spaces between fields."""

from gmcalc.output.text.layouts import Layout, Slot
from gmcalc.output.text.lists import ListForm, ListSlot
from gmcalc.output.text.margins import Margins
from gmcalc.output.text.text_writer import TextWriter
from gmcalc.output.writer import Printout, Writer
from gmcalc.types.lists import RootsType


def open_writer(printout: Printout) -> Writer:
    return PlainWriter(printout, Margins())


class PlainWriter(TextWriter):
    shows_ranges = False

    def new_layout(self, place: int, size: int) -> Layout:
        output = self.shown[place]
        style = self.style(place, _on_one_line if self.printout.form.is_batch else None)
        first, *others = output.components(size)
        gap = " " if place else ""
        joint, blank = (" ", "") if isinstance(output.type, RootsType) else (",", ",")
        slots = [Slot(gap, first, style, gap), *[Slot(joint, i, style, blank) for i in others]]
        if output.field.is_list:
            slots = [ListSlot(gap, style, ListForm(), self.settings.default or "")]
        if self.printout.plan.has_own_names:  # Each result may be empty by itself.
            return Layout(slots, "", gap + (self.settings.default or ""), gap)
        # One --default stands for the whole line.
        return Layout(slots, "", "" if place else self.settings.default or "", "")


def _on_one_line(text: str) -> str:
    return text.replace("\r", "\\r").replace("\n", "\\n")
