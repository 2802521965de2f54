"""The names that a worksheet has defined, and what `@NAME` stands for."""

from __future__ import annotations

from gmcalc.core.errors import InputError, quoted, suggestion
from gmcalc.parsing.tokens import word_end

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

# A name is replaced only where a whole value stands, so that its text can't join its neighbours'.
BEFORE_A_NAME, AFTER_A_NAME = ",.=([{< ", ",.:)]}> "


class Names:
    """All names are in upper case."""

    def __init__(self) -> None:
        self.declared: set[str] = set()
        self.texts: dict[str, str] = {}
        self.angles: dict[str, str] = {}  # results with their unit, for a line in another
        self.unreadable: dict[str, str] = {}  # why a name stands for no text

    def claim(self, names: Iterable[str]) -> None:
        for name in names:
            if name in self.declared:
                raise InputError(f"{name} is already defined")
            self.declared.add(name)

    def define(self, name: str, parts: Sequence[str], unit: str = "") -> None:
        self.texts[name] = ",".join(parts)
        self.angles.pop(name, None)
        if unit:
            self.angles[name] = ",".join(part + unit for part in parts)

    def expand(self, word: str, is_angle: bool = False) -> str:
        """The word with each `@NAME` or `@{NAME}` replaced."""
        if "@" not in word or word.startswith("@@"):
            return word
        text, *references = word.split("@")
        for name, rest in map(_name_and_rest, references):
            joins_a_fraction = rest.startswith(".") and not rest.startswith("..")
            if text[-1:] not in BEFORE_A_NAME or rest[:1] not in AFTER_A_NAME or joins_a_fraction:
                raise InputError(f"{quoted(word)} does more than name a value; for a sum, use calc")
            text += self._text_of(name.upper(), is_angle) + rest
        return "@" + text if text.startswith("@") else text

    def _text_of(self, name: str, is_angle: bool) -> str:
        if is_angle and name in self.angles:
            return self.angles[name]
        if name in self.texts:
            return self.texts[name]
        undefined = f"is not defined above.{suggestion(name, self.texts)}"
        raise InputError(f"{quoted('@' + name)} {self.unreadable.get(name, undefined)}")


def _name_and_rest(text: str) -> tuple[str, str]:
    if text.startswith("{") and "}" in text:
        name, _, rest = text[1:].partition("}")
        return name, rest
    end = word_end(text, 0)
    return text[:end], text[end:]
