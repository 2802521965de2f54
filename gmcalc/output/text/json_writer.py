"""Results as the members of a JSON object: one on each line, or all in an array."""

import re

from gmcalc.output.defaults import default_numbers
from gmcalc.output.escaping import json_escaped
from gmcalc.output.numbers import number_text
from gmcalc.output.selection import OutputColumn
from gmcalc.output.text.layouts import Layout, Slot
from gmcalc.output.text.lists import ListForm, ListSlot
from gmcalc.output.text.text_writer import TextWriter
from gmcalc.types.lists import RootsType
from gmcalc.types.text import TextType
from gmcalc.types.type import Meaning


class JsonWriter(TextWriter):
    def key_text(self, place: int) -> str:
        """Return the key and the punctuation that come before a value."""
        output = self.shown[place]
        name = output.key
        if output in self.ranges and any(name == result.key for result in self.output_columns):
            name = f"input_{name}"
        return f'{", " if place else ""}"{json_escaped(name)}": '

    def new_layout(self, place: int, size: int) -> Layout:
        output, style = self.shown[place], self.style(place, json_escaped)
        key = self.key_text(place)
        first, *others = output.components(size)
        is_array = output.component is None and first is not None
        quote = '"' if isinstance(output.type, TextType) else ""
        if output.field.is_list:
            default = (
                "null" if self.settings.default is None else _json_value(self.settings.default)
            )
            slot = ListSlot(key, style, ListForm(", ", ", ", "[]", quote), default)
            return Layout([slot], "", key + default, key + "null")
        opening, closing = ("[", "]") if is_array else (quote, quote)
        slots = [Slot(key + opening, first, style, key + (opening if is_array else "null"))]
        slots += [Slot(", ", component, style, "") for component in others]
        return Layout(slots, closing, key + self._unanswered(output, is_array), key + "null")

    def _unanswered(self, output: OutputColumn, is_array: bool) -> str:
        default = self.settings.default
        if default is not None and (output.field.main or self.settings.field):
            return _json_value(default)
        if isinstance(output.type, RootsType) and is_array:
            return "[]"
        return "0" if output.type.meaning is Meaning.LIST_LENGTH else "null"


class JsonArrayWriter(JsonWriter):
    _has_begun = False

    def write(self, formatted: bytes | memoryview) -> None:
        if len(formatted) and not self._has_begun:
            formatted, self._has_begun = b"[" + formatted[1:], True
        super().write(formatted)

    def finish(self) -> None:
        super().write(b"\n]\n" if self._has_begun else b"[]\n")


JSON_NUMBER = r"-?(0|[1-9][0-9]*)(\.[0-9]+)?"


def _json_value(text: str) -> str:
    """Return `--default` as JSON: a number or a vector if it is one, or else a string."""
    if not (numbers := default_numbers(text)):
        return f'"{json_escaped(text)}"'
    parts = [
        part if re.fullmatch(JSON_NUMBER, part) else number_text(number, full=True)
        for part, number in zip(map(str.strip, text.split(",")), numbers, strict=True)
    ]
    return f"[{', '.join(parts)}]" if parts[1:] else parts[0]
