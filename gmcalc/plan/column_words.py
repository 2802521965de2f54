"""The parts of a word that names a column."""

from collections.abc import Sequence

from gmcalc.core.errors import InputError
from gmcalc.plan.plan import MODIFIERS, UNIT_SUFFIXES


def taken_apart(word: str) -> tuple[str, str, str]:
    """Return the heading, the unit and the modifier of `@{Any Name}:ms:diff`.

    A heading of digits keeps its braces, which tell it from a column's number.
    """
    rest, modifier = _without_ending(word.removeprefix("@"), MODIFIERS)
    heading, unit = _without_ending(rest, UNIT_SUFFIXES)
    if unit and _without_ending(heading, MODIFIERS)[1]:
        raise InputError(f"a column's unit comes first, as in @t:{unit}:diff")
    is_braced = heading.startswith("{") and heading.endswith("}")
    return heading[1:-1] if is_braced and not heading[1:-1].isdigit() else heading, unit, modifier


def _without_ending(text: str, endings: Sequence[str]) -> tuple[str, str]:
    start, _, ending = text.rpartition(":")
    return (start, ending) if start and ending in endings else (text, "")
