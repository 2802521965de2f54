"""Templates for a row's text, so that both lanes fill in the same ones."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from gmcalc.output.numbers import number_text, whole_text

NUMBER, WHOLE, TRUTH, TEXT = "number", "whole", "truth", "text"


class Style(NamedTuple):
    """A style says how the values of one column are written."""

    form: str = NUMBER
    precision: int | None = None
    full: bool = False
    mark: str = "."
    escape: Callable[[str], str] | None = None
    all_digits: bool = False  # An exact whole number is never written with an exponent.

    def text(self, value: Any) -> str:
        if self.form == TRUTH:
            return "true" if value else "false"
        if self.form == WHOLE:
            return whole_text(value)
        text: str
        if self.form == TEXT:
            text = value
        elif self.all_digits and type(value) is int:
            text = whole_text(value, self.precision)
        else:
            text = number_text(value, self.precision, self.full)
        if self.mark != ".":
            text = text.replace(".", self.mark)
        return self.escape(text) if self.escape else text


class Slot:
    """A slot writes `before` and then one value. For NaN, it writes only `blank`."""

    def __init__(self, before: str, component: int | None, style: Style, blank: str) -> None:
        self.before = before
        self.component = component
        self.style = style
        self.blank = blank

    def part_of(self, value: Any) -> Any:
        return value if self.component is None else value[self.component]

    def text(self, value: Any) -> str:
        part = self.part_of(value)
        return self.before + self.style.text(part) if part == part else self.blank

    def texts(self, values: Sequence[Any]) -> list[str]:
        before, text, blank, index = self.before, self.style.text, self.blank, self.component
        parts = values if index is None else [value[index] for value in values]
        return [before + text(part) if part == part else blank for part in parts]


class Layout:
    """A layout has one value's slots, and the texts for no answer and for missing input."""

    def __init__(self, slots: Sequence[Slot], after: str, unanswered: str, missing: str) -> None:
        self.slots = slots
        self.after = after
        self.unanswered = unanswered
        self.missing = missing

    def for_size(self, size: int) -> Layout:
        """Return the layout for a list that may be too short to fill the slots."""
        slots = [slot for slot in self.slots if slot.component is None or slot.component < size]
        blanks = "".join(slot.blank for slot in self.slots[len(slots) :])
        return Layout(slots, blanks + self.after, self.unanswered, self.missing)

    def text(self, value: Any) -> str:
        return "".join([slot.text(value) for slot in self.slots]) + self.after

    def texts(self, values: Sequence[Any]) -> list[str]:
        columns = [slot.texts(values) for slot in self.slots]
        return list(map("".join, zip(*columns, [self.after] * len(values), strict=True)))
