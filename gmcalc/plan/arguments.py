"""What a word stands for: a constant, a column, a line, a range, or a vector of those."""

from __future__ import annotations

import re
from collections.abc import Sequence

from gmcalc.core.errors import InputError
from gmcalc.plan.definitions import Definitions
from gmcalc.plan.plan import COLUMN, LINE, LIST_ENDING, RANGE, Argument, Constant, Input, origin_of
from gmcalc.plan.varying_words import (
    column_argument,
    parts_of,
    refuse_lone_modifier,
    taken_apart,
    vector_argument,
)
from gmcalc.types.type import Kind, Spelling


class ArgumentReader:
    """Reads the words of one call, and collects the inputs that they name."""

    def __init__(self, spelling: Spelling, definitions: Definitions | None) -> None:
        """In a worksheet, `@NAME` is one of the `definitions` rather than a column."""
        self.spelling = spelling
        self.inputs: list[Input] = []
        self._definitions = definitions
        self._texts: list[str] = []  # in which columns were named

    def resolved(self, words: Sequence[str], kind: Kind) -> Constant | Sequence[str]:
        """The earlier result that the words refer to, or else the words that are to be read."""
        if not self._definitions or (kind.is_text and not words[0].startswith("@")):
            return words
        return self._definitions.resolved(words, kind, self.spelling)

    def read(self, words: Constant | Sequence[str], name: str, kind: Kind) -> Argument:
        """The argument for one word, or for the several words of a vector that was given flat."""
        if isinstance(words, Constant):
            return words
        word, parts = words[0], words
        if len(words) == 1 and word.endswith(LIST_ENDING) and not word.startswith("@"):
            return self.new_input(RANGE, name, kind, word)
        if len(words) == 1:
            parts = _varying_parts(word) if kind.is_compound else []
        if parts:
            if len(words) == 1:
                refuse_lone_modifier(parts)
            return vector_argument(parts, name, kind, self.read)
        origin = origin_of(word)
        if origin == COLUMN:
            self._texts.append(word)
            return column_argument(word, name, kind, self.new_input)
        if origin == RANGE and kind.is_compound and not kind.takes_number:
            raise InputError("a range gives numbers; for a vector, put it in a component: 0..10,0")
        if origin == LINE or (origin == RANGE and kind.takes_number):
            return self.new_input(origin, name, kind, word)
        return Constant(kind.read(word[1:] if word.startswith("@@") else word, self.spelling))

    def new_input(self, origin: str, name: str, kind: Kind, text: str = "") -> Input:
        wanted = Input(origin, name, kind, text)
        if origin == COLUMN:
            starts = re.compile(f"@(?={re.escape(text)}\\b)")
            uses = (each[at.end() :] for each in self._texts for at in starts.finditer(each))
            wanted.uses = list(dict.fromkeys(uses))
        self.inputs.append(wanted)
        return wanted

    def note_expression(self, text: str) -> None:
        """Call this before the expression's columns are read, so that `Input.uses` has them."""
        self._texts.append(text)


def group_input(by: Sequence[str]) -> Input | None:
    if not by:
        return None

    group = Input(COLUMN, "by", Kind(noun="one key for --by", is_text=True))
    group.headings = [taken_apart(word)[0] for word in by]
    return group


def _varying_parts(word: str) -> list[str]:
    """The components of `@x,@y,0` and the like; nothing for any other word."""
    if "," not in word or not ("@" in word or ".." in word or "-," in word + ","):
        return []

    return parts_of(word)
