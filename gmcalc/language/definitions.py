"""The names that a worksheet has defined, and what `@NAME` refers to."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from copy import copy

from gmcalc.core.errors import InputError, quoted, suggestion
from gmcalc.language.context import HEX_OR_INDEX
from gmcalc.language.definition import Calculated, Definition, Table
from gmcalc.language.scope import ONLY_WORKSHEETS, UserFunction
from gmcalc.plan.plan import Argument, Constant, Input
from gmcalc.types.colour_names import is_colour_name
from gmcalc.types.colours import ColourType
from gmcalc.types.numerals import CIRCLE_CONSTANTS
from gmcalc.types.truths import TruthType
from gmcalc.types.type import DEGREES, Spelling, Type

# A name may stand only where a whole value does, so that it can't join its neighbours.
BARE_NAME = r"(?:^|(?<=[,=(\[ ])|(?<=\.\.))[^\W\d]\w*(?=$|[,:)\] ]|\.\.)"
BEFORE_A_NAME, AFTER_A_NAME = ",.=([{< ", ",.:)]}> "


class Definitions:
    """All names are in upper case."""

    def __init__(self) -> None:
        self.declared: set[str] = set()
        self.values: dict[str, Definition] = {}
        self.unreadable: dict[str, str] = {}  # This says why a name has no single value.
        self.functions: dict[str, UserFunction] = {}
        self.table_at: Callable[[str], Table] | None = None  # Only a worksheet's own text has it.
        # The command line has replaced some values with these ranges or columns.
        self.inputs: list[Input] = []
        # Under --with, `@NAME` is a column, and these are the names in each NAME=VALUE.
        self.is_for_command_line = False
        self.assigned: Sequence[str] = ()

    def copy(self) -> Definitions:
        """Return the definitions as they are now, which later lines won't change."""
        other = copy(self)
        other.declared, other.values = set(self.declared), dict(self.values)
        other.unreadable, other.functions = dict(self.unreadable), dict(self.functions)
        return other

    def for_command_line(self, assigned: Sequence[str] = ()) -> Definitions:
        other = self.copy()
        other.is_for_command_line, other.assigned, other.table_at = True, assigned, None
        return other

    def calculated(self) -> set[Argument]:
        return {each.value for each in self.values.values() if isinstance(each, Calculated)}

    def names(self) -> list[str]:
        return [name for name in self.values if name.isidentifier()]

    def find(self, name: str) -> Definition | None:
        """Return the value of a name, or of a table's column.

        In a worksheet, a name may also be written `@NAME` or `@{NAME}`.
        """
        if name.lower() in CIRCLE_CONSTANTS or (self.is_for_command_line and name.startswith("@")):
            return None
        if found := self.values.get(name.removeprefix("@").strip("{}").upper()):
            return found
        table_name, _, heading = name.partition(".")
        table = self.find(table_name) if re.fullmatch(r"\w+|\{.*\}", heading) else None
        return table.column(heading) if isinstance(table, Table) else None

    def lacks_text(self, name: str) -> bool:
        """Return whether this names a list, a table or a value that varies."""
        definition = self.find(name)
        return bool(definition and not definition.has_text)

    def named(self, name: str, type_: Type, spelling: Spelling) -> Argument | list[str]:
        """Return the value of a name that `find` knows, or else its text to read."""
        definition = self.find(name)
        if definition and not definition.has_text:
            return definition.argument(type_, spelling)
        return self.resolved([f"@{name.removeprefix('@')}"], type_, spelling)

    def column_of(self, table: str, heading: str) -> str | None:
        return f"{table}.{heading}" if isinstance(self.find(table), Table) else None

    def open_table(self, path: str) -> str:
        if not self.table_at:
            raise InputError(ONLY_WORKSHEETS)
        name = f"TABLE {path.encode(errors='replace').hex().upper()}"  # No user can write this.
        self.values[name] = self.table_at(path)
        return name

    def with_at_signs(self, word: str, type_: Type, spelling: Spelling) -> str:
        """Put an `@` before each name in an operand, unless the word is a valid value as it is."""
        marked = re.sub(BARE_NAME, lambda name: "@" * bool(self.find(name[0])) + name[0], word)
        # The user's `red` wins over that of CSS.
        if marked == word or (isinstance(type_, ColourType) and is_colour_name(word)):
            return marked
        return word if type_.reads(word, spelling) else marked

    def claim(self, names: Iterable[str]) -> None:
        for name in names:
            if name in self.declared:
                raise InputError(f"{name} is already defined")
            self.declared.add(name)

    def resolved(
        self, words: Sequence[str], type_: Type, spelling: Spelling
    ) -> Constant | list[str]:
        """Return the value of a lone `@NAME`, or else the words with their names replaced."""
        if len(words) == 1 and words[0].startswith("@"):
            name, rest = _name_and_rest(words[0][1:])
            definition = None if rest else self.values.get(name.upper())
            is_colour = isinstance(type_, ColourType) and not spelling.colour_form
            if definition and definition.is_made_from_hex and is_colour:
                raise InputError(HEX_OR_INDEX)
            if definition and (value := definition.value_as(type_, spelling)) is not None:
                return Constant(value, is_computed=True)
        return [self.spelled_out(word, type_.unit == DEGREES) for word in words]

    def spelled_out(self, word: str, as_angle: bool = False, with_examples: bool = False) -> str:
        """Replace the names inside a word, such as `Vector2(@X, 0)` or `0..1:n=@FRAMES`.

        `with_examples` lets an example stand for a value that varies.
        """
        if "@" not in word or word.startswith("@@"):
            return word
        first, *references = word.split("@")
        pieces, last_character = [first], first[-1:]
        for name, rest in map(_name_and_rest, references):
            joins_a_fraction = rest.startswith(".") and not rest.startswith("..")
            stands_apart = last_character in BEFORE_A_NAME and rest[:1] in AFTER_A_NAME
            if not stands_apart or joins_a_fraction:
                raise InputError(f"{quoted(word)} does more than name a value; for a sum, use calc")
            definition = self._definition(name.upper())
            if not definition.has_text and not (
                with_examples and definition.varies and not definition.is_list
            ):
                what = "varies here" if definition.varies else "is a list or a table"
                raise InputError(f"{name} {what}, so it can't be a part of {quoted(word)}")
            pieces.append(definition.text(as_angle) + rest)
            last_character = pieces[-1][-1:] or last_character
        text = "".join(pieces)
        return "@" + text if text.startswith("@") else text

    def names_text(self, word: str) -> bool:
        """Return whether the word refers to a value that is text."""
        return any(each.is_text and not each.is_list for each in self.named_in(word))

    def is_condition(self, word: str) -> bool:
        """Return whether the word joins a truth to more by `and` or `or`, as a condition does."""
        is_joined = not {"and", "or"}.isdisjoint(word.split())
        return is_joined and any(
            isinstance(each.facts.type, TruthType) for each in self.named_in(word)
        )

    def named_in(self, word: str) -> list[Definition]:
        names = [_name_and_rest(reference)[0].upper() for reference in word.split("@")[1:]]
        return [self.values[name] for name in names if name in self.values]

    def _definition(self, name: str) -> Definition:
        if name in self.values:
            return self.values[name]
        undefined = f"is not defined above.{suggestion(name, self.names())}"
        raise InputError(f"{quoted('@' + name)} {self.unreadable.get(name, undefined)}")


def _name_and_rest(text: str) -> tuple[str, str]:
    if text.startswith("{") and "}" in text:
        name, _, rest = text[1:].partition("}")
        return name, rest
    end = len(re.split(r"\W", text)[0])
    return text[:end], text[end:]
