"""A result as one line of plain text, cells or JSON.

A layout is a template, so that both batch lanes fill in the same one.
"""

from __future__ import annotations

from gmcalc.output.selection import DELIMITED, JSON, Pick
from gmcalc.output.styles import Style, cell_escaped, defused, json_escaped, on_one_line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from gmcalc.core.kinds import Kind
    from gmcalc.core.settings import Settings


class Slot:
    """One number or text in a line, after `before`. If it is NaN, `blank` stands for both."""

    def __init__(
        self, before: str, pick: int, component: int | None, style: Style, blank: str
    ) -> None:
        self.before = before
        self.pick = pick
        self.component = component
        self.style = style
        self.blank = blank

    def value_in(self, values: Sequence[Any]) -> Any:
        value = values[self.pick]
        return value if self.component is None else value[self.component]


class Layout:
    """The slots of an answer, and the whole text of a row that has none or lacks its input."""

    def __init__(self, slots: list[Slot], after: str, unanswered: str, missing: str) -> None:
        self.slots = slots
        self.after = after
        self.unanswered = unanswered
        self.missing = missing

    def text(self, values: Sequence[Any]) -> str:
        pieces = []
        for slot in self.slots:
            value = slot.value_in(values)
            pieces.append(slot.before + slot.style.text(value) if value == value else slot.blank)
        return "".join(pieces) + self.after


class Notation:
    """A text format, with all that shapes its layouts."""

    def __init__(self, settings: Settings, separator: str = ",", mark: str = ".") -> None:
        """`separator` and `mark` are those of the table that the results join."""
        self.settings = settings
        self.separator = settings.separator or separator
        self.mark = mark
        self.in_batch = False
        self.after_cells = False  # whether other cells come first in the row

    def layout(self, picks: Sequence[Pick], size: int) -> Layout:
        if self.settings.format in JSON:
            return self._json(picks, size)
        if self.settings.format in DELIMITED:
            return self._delimited(picks, size)
        return self._plain(picks, size)

    def header(self, names: Sequence[str]) -> str:
        return self.separator.join(cell_escaped(name, self.separator) for name in names)

    def _style(self, kind: Kind, escape: Callable[[str], str] | None) -> Style:
        settings = self.settings
        if kind.form in ("text", "truth"):
            return Style(kind.form, mark=self.mark if kind.name == "Clock" else ".", escape=escape)
        if kind.whole or settings.rounds_to_integers:
            return Style("whole")
        escape = escape if self.mark == self.separator else None
        return Style("number", settings.precision, settings.full, self.mark, escape)

    def _plain(self, picks: Sequence[Pick], size: int) -> Layout:
        slots = []
        for index, pick in enumerate(picks):
            style = self._style(pick.kind, on_one_line if self.in_batch else None)
            is_list = pick.kind.form == "list"
            for position, component in enumerate(pick.components(size)):
                before = (" " if is_list else ",") if position else " " * (index > 0)
                blank = "" if is_list and position else before
                slots.append(Slot(before, index, component, style, blank))
        return Layout(slots, "", self.settings.default or "", "")

    def _delimited(self, picks: Sequence[Pick], size: int) -> Layout:
        columns = [(i, part) for i, pick in enumerate(picks) for part in pick.components(size)]
        # An empty line would be no row at all.
        empty = '""' if len(columns) == 1 and not self.after_cells else ""

        def escape(text: str) -> str:
            return cell_escaped(text, self.separator) or empty

        slots: list[Slot] = []
        for index, component in columns:
            kind = picks[index].kind
            users = kind.name == "Text"
            style = self._style(kind, (lambda text: escape(defused(text))) if users else escape)
            before = self.separator * bool(slots or self.after_cells)
            slots.append(Slot(before, index, component, style, before + empty))
        default = self.settings.default or ""
        defaults = default.split(",")
        defaults = defaults if len(defaults) == len(slots) else [default] * len(slots)
        unanswered = "".join(
            slot.before + escape(text) for slot, text in zip(slots, defaults, strict=True)
        )
        missing = "".join(slot.blank for slot in slots)
        return Layout(slots, "", unanswered, missing)

    def _json(self, picks: Sequence[Pick], size: int) -> Layout:
        slots, unanswered, missing = [], [], []
        closing = ""
        for index, pick in enumerate(picks):
            key = f'{", " * (index > 0)}"{json_escaped(pick.key)}": '
            parts = pick.components(size)
            is_array = pick.component is None and parts[0] is not None
            opening = "[" if is_array else '"' * (pick.kind.form == "text")
            style = self._style(pick.kind, json_escaped)
            for position, component in enumerate(parts):
                before = ", " if position else closing + key + opening
                blank = "" if position else before + "null" * (not is_array)
                slots.append(Slot(before, index, component, style, blank))
            closing = "]" if is_array else opening
            unanswered.append(key + self._json_unanswered(pick, is_array))
            missing.append(key + "null")
        return Layout(slots, closing, "".join(unanswered), "".join(missing))

    def _json_unanswered(self, pick: Pick, is_array: bool) -> str:
        default = self.settings.default
        if default is not None and (pick.field.main or self.settings.field):
            return _json_value(default)
        if pick.kind.form == "list" and is_array:
            return "[]"
        return "0" if pick.kind.name == "Tally" else "null"


def _json_value(text: str) -> str:
    """The text of `--default`: a number or a vector if it is one, else a string."""
    import json

    try:
        parts = json.loads(f"[{text}]")
        if parts and all(type(part) in (int, float) for part in parts):
            return json.dumps(parts if parts[1:] else parts[0], allow_nan=False)
    except (ValueError, RecursionError):
        pass
    return f'"{json_escaped(text)}"'
