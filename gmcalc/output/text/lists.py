"""Writing a list, which takes the place of one value however long it is."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from gmcalc.output.text.layouts import Slot, Style
from gmcalc.values.items import Items


class ListForm(NamedTuple):
    between_items: str = " "
    between_components: str = ","
    brackets: str = ""  # These go round the list, and round each vector in it.
    quote: str = ""


class ListSlot(Slot):
    def __init__(
        self,
        before: str,
        style: Style,
        form: ListForm,
        default: str,
        escape: Callable[[str], str] = str,
    ) -> None:
        """`default` stands for an item that has no answer, and `escape` is for the whole list."""
        super().__init__(before, None, style, before)
        self._form, self._default, self._escape = form, default, escape

    def text(self, value: Items) -> str:
        items = self._form.between_items.join(map(self._item, value.values))
        return self.before + self._escape(self._in_brackets(items))

    def texts(self, values: Sequence[Items]) -> list[str]:
        return list(map(self.text, values))

    def _item(self, value: Any) -> str:
        form = self._form
        if value is None:
            return self._default
        if isinstance(value, tuple):
            parts = [self.style.text(part) for part in value if part == part]
            return self._in_brackets(form.between_components.join(parts))
        return form.quote + self.style.text(value) + form.quote if value == value else self._default

    def _in_brackets(self, text: str) -> str:
        return self._form.brackets[:1] + text + self._form.brackets[1:]
