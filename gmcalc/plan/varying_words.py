"""The words whose value is not the same in every row: columns, and vectors with such a part."""

from __future__ import annotations

from gmcalc.core.checks import warn_if
from gmcalc.core.errors import InputError
from gmcalc.kinds.kind import ANY_ANGLE, SECONDS
from gmcalc.kinds.numeric import NUMBER
from gmcalc.parsing import is_number
from gmcalc.parsing.vectors import BRACKETS, split_outside_brackets
from gmcalc.plan import COLUMN, MODIFIERS, TIME_UNITS, Input, origin_of, result_of
from gmcalc.plan.assembling import FromNumber, assembled
from gmcalc.plan.row_operations import Previous

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from gmcalc.kinds.kind import Kind
    from gmcalc.plan import Argument


def column_argument(
    word: str, name: str, kind: Kind, new_input: Callable[[str, str, Kind, str], Input]
) -> Argument:
    heading, unit, modifier = taken_apart(word)
    if unit and (not kind.takes_number or kind.unit not in ("", SECONDS, ANY_ANGLE)):
        raise InputError(f":{unit} is for a time, but this is {kind.describe()}")
    cells = NUMBER if unit else kind
    if modifier == "diff":
        cells = cells.with_traits(keeps_digits=True)
    value: Argument = new_input(COLUMN, name, cells, heading)
    if modifier == "prev":
        value = result_of(Previous(), value)
    elif modifier == "diff":
        from gmcalc.plan.differences import Change

        value = result_of(Change(cells), value, result_of(Previous(), value))
    return result_of(_in_seconds(unit, kind), value) if unit else value


def vector_argument(
    parts: Sequence[str], name: str, kind: Kind, read: Callable[[list[str], str, Kind], Argument]
) -> Argument:
    kind.check_count(len(parts), ",".join(parts))
    named = zip(parts, kind.axes_of(len(parts)), strict=False)
    part_kind = kind.part(len(parts))
    components = [read([part], f"{name}_{axis}", part_kind) for part, axis in named]
    _warn_of_lone_modifier(parts)
    return assembled(_assembler(kind, parts), components)


def _in_seconds(unit: str, kind: Kind) -> FromNumber:
    from gmcalc.parsing.durations import in_seconds

    return FromNumber(lambda number: kind.from_number(in_seconds(number, unit), 1.0))


def taken_apart(word: str) -> tuple[str, str, str]:
    """The heading, the unit and the modifier of `@{Any Name}:ms:diff`."""
    rest, modifier = _without_ending(word.removeprefix("@"), MODIFIERS)
    heading, unit = _without_ending(rest, TIME_UNITS)
    if unit and _without_ending(heading, MODIFIERS)[1]:
        raise InputError(f"a column's unit comes first, as in @t:{unit}:diff")
    is_braced = heading.startswith("{") and heading.endswith("}")
    return heading[1:-1] if is_braced else heading, unit, modifier


def _without_ending(text: str, endings: Sequence[str]) -> tuple[str, str]:
    start, _, ending = text.rpartition(":")
    return (start, ending) if start and ending in endings else (text, "")


def _assembler(kind: Kind, parts: Sequence[str]) -> Callable[[Sequence[Any]], Any]:
    if not all(origin_of(part) == COLUMN for part in parts):
        return kind.assemble
    from gmcalc.parsing.headings import axis_of

    axes = [axis_of(taken_apart(part)[0]) for part in parts]
    return kind.assembler(axes, ",".join(parts))


def _warn_of_lone_modifier(parts: Sequence[str]) -> None:
    """It belongs to the last part, but looks as if it were the whole vector's."""
    *others, modifier = (taken_apart(part)[2] for part in parts)
    bare = [part for part in parts[:-1] if origin_of(part) == COLUMN and not part.startswith("@{")]
    if modifier and bare and not any(others):
        on_all = ",".join(f"{part}:{modifier}" if part in bare else part for part in parts)
        on_last = ",".join(f"@{{{part[1:]}}}" if part in bare else part for part in parts)
        warn_if(
            True, ":{} is only on the last part: write {} for all, or {}", modifier, on_all, on_last
        )


def parts_of(word: str) -> list[str]:
    """The components of a word with commas, if it is a vector."""
    inside = word[1:-1] if BRACKETS.get(word[0]) == word[-1] else word
    parts = [part.strip() for part in split_outside_brackets(inside, ",")]
    # Otherwise the comma is part of a column's name.
    is_vector = len(parts) > 1 and all(origin_of(part) or is_number(part) for part in parts)
    return parts if is_vector else []
