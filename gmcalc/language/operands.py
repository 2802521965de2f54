"""Reading the words of a command line: constants, columns, lines, ranges and vectors of those."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from typing import Any, cast

from gmcalc.core.errors import InputError, listed, printable
from gmcalc.language.definitions import Definitions
from gmcalc.plan.column_words import taken_apart
from gmcalc.plan.operations import Change, FromNumber, assembled
from gmcalc.plan.plan import (
    COLUMN,
    LINE,
    LIST_ENDING,
    RANGE,
    Argument,
    Constant,
    Input,
    Result,
    origin_of,
    result_of,
)
from gmcalc.plan.quantities import TIME, Quantity
from gmcalc.plan.row_operations import Previous
from gmcalc.types.duration_spellings import in_seconds
from gmcalc.types.headings import axes_named
from gmcalc.types.numbers import NumberType
from gmcalc.types.numerals import is_number
from gmcalc.types.text import KeyType, TextType
from gmcalc.types.type import ANY_ANGLE, SECONDS, Long, Parsing, Spelling, Type
from gmcalc.types.vector_spellings import BRACKETS, split_outside_brackets


def column_argument(
    word: str, name: str, type_: Type, new_input: Callable[[str, str, Type, str], Input]
) -> Argument:
    heading, unit, modifier = taken_apart(word)
    if unit and (not type_.takes_number or type_.unit not in ("", SECONDS, ANY_ANGLE)):
        raise InputError(f":{unit} is for a time, but this is {type_.describe()}")
    cells = (
        NumberType(parsing=Parsing(blank=type_.parsing.blank, long=Long.ROUND)) if unit else type_
    )
    if modifier == "diff":
        cells = cells.with_parsing(cells.parsing._replace(blank=False, long=Long.SPLIT))
    column = new_input(COLUMN, name, cells, heading)
    column.time_unit, value = unit, cast(Argument, column)
    if modifier == "prev":
        value = result_of(Previous(), value)
    elif modifier == "diff":
        value = result_of(Change(cells), value, result_of(Previous(), value))
    return result_of(InSeconds(unit, type_), value) if unit else value


def vector_argument(
    parts: Sequence[str], name: str, type_: Type, read: Callable[[list[str], str, Type], Argument]
) -> Argument:
    type_.check_count(len(parts), ",".join(parts))
    named = zip(parts, type_.axes_of(len(parts)), strict=False)
    part_type = type_.part(len(parts))
    components = [read([part], f"{name}_{axis}", part_type) for part, axis in named]
    return assembled(assembler_for(type_, parts), components)


class InSeconds(FromNumber):
    """Converts a number in a unit such as ms to a time."""

    def __init__(self, unit: str, type_: Type) -> None:
        super().__init__(lambda number: type_.from_number(in_seconds(number, unit), 1.0))

    def quantity(self, arguments: Sequence[Quantity], index: int) -> Quantity:
        return Quantity(TIME)


def assembler_for(type_: Type, parts: Sequence[str]) -> Callable[[Sequence[Any]], object]:
    """Return the function that builds a value of these parts. Columns may go by their names."""
    headings = [taken_apart(part)[0] if origin_of(part) == COLUMN else "" for part in parts]
    return type_.assembler(axes_named(headings), is_listed=True)


def refuse_lone_modifier(parts: Sequence[str]) -> None:
    """In `@x,@y:diff`, the modifier is only the last part's, though it looks like the vector's."""
    *others, modifier = (taken_apart(part)[2] for part in parts)
    bare = [part for part in parts[:-1] if origin_of(part) == COLUMN and not part.startswith("@{")]
    if modifier and bare and not any(others):
        on_all = ",".join(f"{part}:{modifier}" if part in bare else part for part in parts)
        on_last = ",".join(f"@{{{part[1:]}}}" if part in bare else part for part in parts)
        if any(part[1:].isdigit() for part in bare):  # In braces, those would be headings.
            on_last = f"({', '.join(parts)}) in calc"
        raise InputError(
            f":{modifier} is only on the last part: write {printable(on_all)} for all parts, or "
            f"{printable(on_last)} for the last alone"
        )


def parts_of(word: str, is_name: Callable[[str], object] = lambda _: False) -> list[str]:
    """Return the components of a word with commas, or nothing if it is not a vector."""
    inside = word[1:-1] if word and BRACKETS.get(word[0]) == word[-1] else word
    parts = [part.strip() for part in split_outside_brackets(inside, ",")]
    # Otherwise the comma is part of a column's name.
    is_vector = (
        len(parts) > 1
        and not word.endswith(LIST_ENDING)
        and all(origin_of(part) or is_number(part) or is_name(part) for part in parts)
    )
    return parts if is_vector else []


class ArgumentReader:
    """Reads the words of one call, and collects the inputs that they name."""

    def __init__(self, spelling: Spelling, definitions: Definitions | None) -> None:
        """In a worksheet, `@NAME` is one of the `definitions` rather than a column."""
        self.spelling = spelling
        self.inputs: list[Input] = []
        self.definitions = definitions
        self._calculated: set[Argument | Sequence[str]] = set()
        self._texts: list[str] = []  # These are the texts that name columns.

    def resolved(self, words: Sequence[str], type_: Type) -> Argument | Sequence[str]:
        """Return the earlier result that the words refer to, or else the words to read."""
        definitions = self.definitions
        if not definitions:
            return words
        if isinstance(type_, TextType) and not words[0].startswith("@"):
            return words
        for name in re.findall(r"\w+", " ".join(words)) if type_.heading_units else ():
            if (found := definitions.find(name)) and found.column_units:
                raise InputError(
                    f"{name} is in {listed(sorted(found.column_units), 'and')}, which only an "
                    "expression converts: write the command as a call, such as fall(10, T)"
                )
        if (
            len(words) == 1
            and definitions.lacks_text(words[0])
            and not type_.reads(words[0], self.spelling)
        ):
            value = definitions.named(words[0], type_, self.spelling)
            self._calculated.add(value)
            return value
        has_columns = definitions.is_for_command_line and any("@" in word for word in words)
        parts = (
            words
            if words[1:]
            else parts_of(words[0], definitions.find)
            if type_.is_compound
            else []
        )
        if parts and (has_columns or any(map(definitions.lacks_text, parts))):
            return parts  # Each part is resolved when it is read.
        if has_columns:
            return words
        part_type = type_.part(len(words)) if words[1:] else type_
        words = [definitions.with_at_signs(word, part_type, self.spelling) for word in words]
        return definitions.resolved(words, type_, self.spelling)

    def is_calculated(self, argument: Argument) -> bool:
        """Return whether the argument is a worksheet's list, or a value of it that varies."""
        return argument in self._calculated

    def _read_part(self, words: Sequence[str], name: str, type_: Type) -> Argument:
        return self.read(self.resolved(words, type_), name, type_)

    def read(self, words: Argument | Sequence[str], name: str, type_: Type) -> Argument:
        """Return the argument for one word, or for a vector that is given as several words."""
        if isinstance(words, Constant | Input | Result):
            return words
        word, parts = words[0], words
        if len(words) == 1 and word.endswith(LIST_ENDING) and not word.startswith("@"):
            return self.new_input(RANGE, name, type_, word)
        if len(words) == 1:
            parts = _varying_parts(word) if type_.is_compound else []
        if parts:
            if len(words) == 1:
                refuse_lone_modifier(parts)
            return vector_argument(parts, name, type_, self._read_part)
        origin = origin_of(word)
        if origin == COLUMN:
            self._texts.append(word)
            return column_argument(word, name, type_, self.new_input)
        if origin == RANGE and type_.is_compound and not type_.takes_number:
            raise InputError("a range gives numbers; for a vector, put it in a component: 0..10,0")
        if origin == LINE or (origin == RANGE and type_.takes_number):
            return self.new_input(origin, name, type_, word)
        return Constant(type_.read(word[1:] if word.startswith("@@") else word, self.spelling))

    def new_input(self, origin: str, name: str, type_: Type, text: str = "") -> Input:
        wanted = Input(origin, name, type_, text)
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

    group = Input(COLUMN, "by", KeyType())
    group.headings = [taken_apart(word)[0] for word in by]
    return group


def _varying_parts(word: str) -> list[str]:
    """Return the components of a word such as `@x,@y,0`, or nothing for any other word."""
    if "," not in word or not ("@" in word or ".." in word or "-," in word + ","):
        return []

    return parts_of(word)
