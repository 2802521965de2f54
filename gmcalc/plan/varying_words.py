"""The words whose value is not the same in every row: columns, and vectors with such a part."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, cast

from gmcalc.core.errors import InputError, printable
from gmcalc.plan.operations import Change, FromNumber, assembled
from gmcalc.plan.plan import COLUMN, MODIFIERS, TIME_UNITS, Argument, Input, origin_of, result_of
from gmcalc.plan.quantities import TIME, Quantity
from gmcalc.plan.row_operations import Previous
from gmcalc.types.duration_spellings import in_seconds
from gmcalc.types.headings import axes_named
from gmcalc.types.numbers import NUMBER
from gmcalc.types.numerals import is_number
from gmcalc.types.type import ANY_ANGLE, SECONDS, Kind
from gmcalc.types.vector_spellings import BRACKETS, split_outside_brackets


def column_argument(
    word: str, name: str, kind: Kind, new_input: Callable[[str, str, Kind, str], Input]
) -> Argument:
    heading, unit, modifier = taken_apart(word)
    if unit and (not kind.takes_number or kind.unit not in ("", SECONDS, ANY_ANGLE)):
        raise InputError(f":{unit} is for a time, but this is {kind.describe()}")
    cells = NUMBER if unit else kind
    if modifier == "diff":
        cells = cells.with_traits(keeps_digits=True)
    column = new_input(COLUMN, name, cells, heading)
    column.time_unit, value = unit, cast(Argument, column)
    if modifier == "prev":
        value = result_of(Previous(), value)
    elif modifier == "diff":
        value = result_of(Change(cells), value, result_of(Previous(), value))
    return result_of(InSeconds(unit, kind), value) if unit else value


def vector_argument(
    parts: Sequence[str], name: str, kind: Kind, read: Callable[[list[str], str, Kind], Argument]
) -> Argument:
    kind.check_count(len(parts), ",".join(parts))
    named = zip(parts, kind.axes_of(len(parts)), strict=False)
    part_kind = kind.part(len(parts))
    components = [read([part], f"{name}_{axis}", part_kind) for part, axis in named]
    return assembled(assembler_for(kind, parts), components)


class InSeconds(FromNumber):
    """Makes a time of a number in a unit such as ms."""

    def __init__(self, unit: str, kind: Kind) -> None:
        super().__init__(lambda number: kind.from_number(in_seconds(number, unit), 1.0))

    def quantity(self, arguments: Sequence[Quantity], index: int) -> Quantity:
        return Quantity(TIME)


def taken_apart(word: str) -> tuple[str, str, str]:
    """Return the heading, the unit and the modifier of `@{Any Name}:ms:diff`.

    A heading of digits keeps its braces, which tell it from a column's number.
    """
    rest, modifier = _without_ending(word.removeprefix("@"), MODIFIERS)
    heading, unit = _without_ending(rest, TIME_UNITS)
    if unit and _without_ending(heading, MODIFIERS)[1]:
        raise InputError(f"a column's unit comes first, as in @t:{unit}:diff")
    is_braced = heading.startswith("{") and heading.endswith("}")
    return heading[1:-1] if is_braced and not heading[1:-1].isdigit() else heading, unit, modifier


def _without_ending(text: str, endings: Sequence[str]) -> tuple[str, str]:
    start, _, ending = text.rpartition(":")
    return (start, ending) if start and ending in endings else (text, "")


def assembler_for(kind: Kind, parts: Sequence[str]) -> Callable[[Sequence[Any]], Any]:
    """Return what makes a value of these words' values. Columns may go by their names."""
    headings = [taken_apart(part)[0] if origin_of(part) == COLUMN else "" for part in parts]
    return kind.assembler(axes_named(headings), is_listed=True)


def refuse_lone_modifier(parts: Sequence[str]) -> None:
    """In `@x,@y:diff` it belongs to the last part, but looks as if it were the whole vector's."""
    *others, modifier = (taken_apart(part)[2] for part in parts)
    bare = [part for part in parts[:-1] if origin_of(part) == COLUMN and not part.startswith("@{")]
    if modifier and bare and not any(others):
        on_all = ",".join(f"{part}:{modifier}" if part in bare else part for part in parts)
        on_last = ",".join(f"@{{{part[1:]}}}" if part in bare else part for part in parts)
        if any(part[1:].isdigit() for part in bare):  # in braces, those would be headings
            on_last = f"({', '.join(parts)}) in calc"
        raise InputError(
            f":{modifier} is only on the last part: write {printable(on_all)} for all parts, or "
            f"{printable(on_last)} for the last alone"
        )


def parts_of(word: str) -> list[str]:
    """The components of a word with commas, if it is a vector."""
    inside = word[1:-1] if BRACKETS.get(word[0]) == word[-1] else word
    parts = [part.strip() for part in split_outside_brackets(inside, ",")]
    # Otherwise the comma is part of a column's name.
    is_vector = len(parts) > 1 and all(origin_of(part) or is_number(part) for part in parts)
    return parts if is_vector else []
