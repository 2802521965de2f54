"""What a word stands for: a constant, a column, a line, a range, or a vector of those."""

from __future__ import annotations

from gmcalc.core.checks import warn_if
from gmcalc.core.errors import InputError
from gmcalc.kinds.kind import ANY_ANGLE, SECONDS
from gmcalc.kinds.numeric import NUMBER
from gmcalc.parsing.numbers import is_number
from gmcalc.plan import (
    COLUMN,
    LINE,
    MODIFIERS,
    RANGE,
    TIME_UNITS,
    Constant,
    Group,
    Input,
    result_of,
)
from gmcalc.plan.operations import FromNumber, Previous, assembled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from gmcalc.kinds.kind import Kind, Spelling
    from gmcalc.plan import Argument
    from gmcalc.plan.definitions import Definitions

LIST_ENDING = ":each"


class ArgumentReader:
    """Reads the words of one call, and collects the inputs that they name."""

    def __init__(self, spelling: Spelling, definitions: Definitions | None) -> None:
        """In a worksheet, `@NAME` is one of the `definitions` rather than a column."""
        self.spelling = spelling
        self.inputs: list[Input] = []
        self._definitions = definitions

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
            kind.check_count(len(parts), ",".join(parts))
            named = zip(parts, kind.axes_of(len(parts)), strict=False)
            part_kind = kind.part(len(parts))
            components = [self.read([part], f"{name}_{axis}", part_kind) for part, axis in named]
            _warn_of_lone_modifier(parts)
            return assembled(_assembler(kind, parts), components)
        origin = origin_of(word)
        if origin == COLUMN:
            return self._column(word, name, kind)
        if origin == RANGE and kind.is_compound and not kind.takes_number:
            raise InputError("a range gives numbers; for a vector, put it in a component: 0..10,0")
        if origin == LINE or (origin == RANGE and kind.takes_number):
            return self.new_input(origin, name, kind, word)
        return Constant(kind.read(word[1:] if word.startswith("@@") else word, self.spelling))

    def new_input(self, origin: str, name: str, kind: Kind, text: str = "") -> Input:
        self.inputs.append(Input(origin, name, kind, text))
        return self.inputs[-1]

    def _column(self, word: str, name: str, kind: Kind) -> Argument:
        heading, unit, modifier = _taken_apart(word)
        if unit and (not kind.takes_number or kind.unit not in ("", SECONDS, ANY_ANGLE)):
            raise InputError(f":{unit} is for a time, but this is {kind.describe()}")
        cells = NUMBER if unit else kind
        if modifier == "diff":
            cells = cells.with_traits(keeps_digits=True)
        value: Argument = self.new_input(COLUMN, name, cells, heading)
        if modifier == "prev":
            value = result_of(Previous(), value)
        elif modifier == "diff":
            from gmcalc.plan.differences import Change

            value = result_of(Change(cells), value, result_of(Previous(), value))
        return result_of(_in_seconds(unit, kind), value) if unit else value


def group_input(by: Sequence[str]) -> Group | None:
    return Group([_taken_apart(word)[0] for word in by]) if by else None


def origin_of(word: str) -> str:
    """Where a word takes its values from; nothing for a constant."""
    if word == "-":
        return LINE
    if word.startswith("@") and word[1:2] not in ("@", ""):
        return COLUMN
    return RANGE if ".." in word or word.endswith(LIST_ENDING) else ""


def is_bare_range(word: str) -> bool:
    return ".." in word and not any(mark in word for mark in (":n=", ":step=", LIST_ENDING))


def _in_seconds(unit: str, kind: Kind) -> FromNumber:
    from gmcalc.parsing.durations import in_seconds

    return FromNumber(lambda number: kind.from_number(in_seconds(number, unit), 1.0))


def _taken_apart(word: str) -> tuple[str, str, str]:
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

    axes = [axis_of(_taken_apart(part)[0]) for part in parts]
    return kind.assembler(axes, ",".join(parts))


def _warn_of_lone_modifier(parts: Sequence[str]) -> None:
    """It belongs to the last part, but looks as if it were the whole vector's."""
    *others, modifier = (_taken_apart(part)[2] for part in parts)
    bare = [part for part in parts[:-1] if origin_of(part) == COLUMN and not part.startswith("@{")]
    if modifier and bare and not any(others):
        on_all = ",".join(f"{part}:{modifier}" if part in bare else part for part in parts)
        on_last = ",".join(f"@{{{part[1:]}}}" if part in bare else part for part in parts)
        warn_if(
            True, ":{} is only on the last part: write {} for all, or {}", modifier, on_all, on_last
        )


def _varying_parts(word: str) -> list[str]:
    """The components of `@x,@y,0` and the like; nothing for any other word."""
    if "," not in word or not ("@" in word or ".." in word or "-," in word + ","):
        return []
    from gmcalc.parsing.vectors import BRACKETS, split_outside_brackets

    inside = word[1:-1] if BRACKETS.get(word[0]) == word[-1] else word
    parts = [part.strip() for part in split_outside_brackets(inside, ",")]
    # Otherwise the comma is part of a column's name.
    is_vector = len(parts) > 1 and all(origin_of(part) or is_number(part) for part in parts)
    return parts if is_vector else []
