"""Finding the columns that a plan names."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Sequence

from gmcalc.core.errors import InputError, UnknownNameError, listed, nearest, printable, quoted
from gmcalc.plan.plan import COLUMN, Input
from gmcalc.types.headings import AXIS_NAMES, name_and_unit, words_of
from gmcalc.types.type import Type

JOINERS = dict.fromkeys(map(ord, "_.- "))
NAMES_SHOWN = 12


class Wanted:
    """A column, or one for each component, that is wanted as some type of value."""

    def __init__(self, name: str, type_: Type, uses: Sequence[str] = ()) -> None:
        """The name `3` may be a column's number, but `{3}` is a heading. See `Input.uses`."""
        self.name = name[1:-1] if re.fullmatch(r"\{\d+\}", name) else name
        self.type = type_
        self.uses = uses
        self.instead: Sequence[Wanted] = ()  # These are used if the header has no such column.
        is_number = name.isascii() and name.isdigit() and len(name) < 10
        self.number = int(name) if is_number else 0

    def longer_heading(self, headings: Iterable[str], has_components: bool) -> str:
        """Return a heading that a use goes on to spell, as `@HP% + 1` does `HP%`, if there is one.

        Where the name finds a column for each component, `@pos.x` means the same either way.
        """
        rests = [use[len(self.name) :].casefold() for use in self.uses if use != self.name]
        spellings = (each for name in headings for each in (name, name_and_unit(name)[0]))
        for heading in map(str.strip, spellings if rests else ()):
            start, rest = heading[: len(self.name)], heading[len(self.name) :].casefold()
            if not rest or start.casefold() != self.name.casefold():
                continue
            if has_components and rest[0] == "." and rest[1:] in AXIS_NAMES:
                continue
            spelled = re.compile(re.escape(rest) + (r"\b" if rest[-1].isalnum() else ""))
            if any(map(spelled.match, rests)):
                return heading
        return ""

    def needs_braces(self, heading: str) -> InputError:
        name, whole = printable(self.name), printable(heading)
        return InputError(
            f"there is a column {quoted(heading)}, which needs braces: write @{{{whole}}}. For a "
            f"column {name}, write @{{{name}}}{whole[len(name) :]}"
        )

    @classmethod
    def of(cls, wanted: Input) -> Wanted:
        return cls(
            wanted.text if wanted.origin == COLUMN else wanted.name, wanted.type, wanted.uses
        )

    @classmethod
    def for_group(cls, group: Input | None) -> list[Wanted]:
        """Return the columns of --by. A name with commas may stand for several."""
        if not group:
            return []
        found = [cls(heading, group.type) for heading in group.headings]
        for each in found:
            names = each.name.split(",") if "," in each.name else []
            each.instead = [cls(name.strip().removeprefix("@"), group.type) for name in names]
        return found


class Header:
    """The names of a table's columns."""

    def __init__(self, names: Sequence[str]) -> None:
        self.names = names
        self._exact: dict[str, list[int]] = {}
        self._loose: dict[str, list[int]] = {}
        self._squashed: dict[str, list[int]] = {}
        self._without_units: dict[str, list[int]] = {}
        for index, name in enumerate(names):
            for spelling in {name, name.lstrip("#/ ") if index == 0 else name}:
                self._exact.setdefault(spelling, []).append(index)
                self._loose.setdefault(_loosely(spelling), []).append(index)
                self._squashed.setdefault(_squash(spelling), []).append(index)
                if spelling.endswith((")", "]")):
                    stem = _squash(name_and_unit(spelling)[0])
                    self._without_units.setdefault(stem, []).append(index)

    def has(self, wanted: Wanted) -> bool:
        if self._candidates(wanted)[0] or wanted.longer_heading(self.names, False):
            return True
        return bool(wanted.instead) and all(map(self.has, wanted.instead))

    def find_each(self, wanted: Sequence[Wanted]) -> list[int]:
        """Return the indexes of the columns of --by."""
        chosen = [
            [each] if self._candidates(each)[0] else each.instead or [each] for each in wanted
        ]
        return [self.find(one)[0][0] for several in chosen for one in several]

    def find(self, wanted: Wanted) -> tuple[list[int], Sequence[str]]:
        """Return the index of one column, or an index and an axis for each component."""
        candidates, axes = self._candidates(wanted)
        if heading := wanted.longer_heading(self.names, has_components=len(candidates) > 1):
            raise wanted.needs_braces(heading)
        if not candidates:
            raise self.unknown(wanted)
        for indexes in candidates:
            if len(set(indexes)) > 1:
                raise self._several(wanted, indexes)
        self.check_number(wanted)
        columns = [indexes[0] for indexes in candidates]
        if len(columns) > 1 and len(columns) not in wanted.type.sizes:
            names = [quoted(self.names[index]) for index in columns]
            raise InputError(
                f"{quoted('@' + wanted.name)} finds {listed(names, 'and')}, but "
                f"{listed(wanted.type.sizes)} components are needed: name each, as in @x,@y"
            )
        if len(axes) > len(columns) and len(columns) + 1 in wanted.type.sizes:
            self._refuse_left_out(wanted, columns, axes[len(columns)])
        return columns, axes[: len(columns)]

    def check_number(self, wanted: Wanted, advice: str = "") -> None:
        """Raise if a bare `@3` may mean the third column, or another that is headed 3."""
        headed = self._loose.get(wanted.name)
        if not headed or not 0 < wanted.number <= len(self.names) or wanted.number - 1 in headed:
            return
        number, other = wanted.number, printable(self.names[wanted.number - 1].strip())
        second = f", or @{{{other}}} for the second" if other else ""
        raise InputError(
            f"@{number} may be the column headed {number}, or column number {number}: write "
            f"@{{{number}}} for the first{second}{advice}"
        )

    def _several(self, wanted: Wanted, indexes: list[int]) -> InputError:
        names = [self.names[index] for index in indexes]
        if len(set(names)) < len(names):
            numbers = listed([f"@{index + 1}" for index in indexes])
            return InputError(f"the header has {quoted(names[0])} more than once: say {numbers}")
        return InputError(
            f"{quoted('@' + wanted.name)} matches {listed(map(quoted, names), 'and')}: say "
            f"{listed(f'@{{{printable(name)}}}' for name in names)}"
        )

    def _refuse_left_out(self, wanted: Wanted, columns: list[int], axis: str) -> None:
        stem = words_of(wanted.name)
        # Beside a position, w is likelier to be a width or a weight.
        takes_neighbour = axis != "w" or not wanted.type.is_vector
        for index, name in enumerate(self.names):
            if axis not in name.lower() or index in columns or not (words := words_of(name)):
                continue
            is_beside = index in (min(columns) - 1, max(columns) + 1) and takes_neighbour
            is_stray = words[-1] == axis and not self._components(
                "".join(words[:-1]), wanted.type.axes
            )
            is_related = words[: len(stem) + 1] == [*stem, axis] or words == [axis, *stem]
            if (is_beside and is_stray) or is_related:
                parts = ",".join(f"@{{{self.names[each]}}}" for each in columns)
                message = "@{0} leaves out the column {1}. Say which you mean: {2} or {2},@{{{1}}}"
                raise InputError(message.format(*map(printable, (wanted.name, name, parts))))

    def unknown(self, wanted: Wanted) -> InputError:
        if wanted.number:
            hint = f"it has only {len(self.names)}"
        elif wanted.name.isdigit():
            hint = f"for a column by its number, write @{wanted.name} without braces"
        else:
            hint = did_you_mean(wanted.name, self.names) or f"it has {first_names(self.names)}"
        return UnknownNameError(
            f"the table has no column {quoted(wanted.name)}; {hint}", name=wanted.name
        )

    def _candidates(self, wanted: Wanted) -> tuple[list[list[int]], Sequence[str]]:
        name, type_ = wanted.name, wanted.type
        whole = self._exact.get(name) or self._loose.get(_loosely(name))
        if not whole and 0 < wanted.number <= len(self.names):
            return [[wanted.number - 1]], ()
        # Where only a vector will do, `target` is likelier to be a label beside `target_x`.
        if type_.is_compound and not (whole and type_.takes_number):
            for axes in type_.axes, type_.named_axes:
                if parts := self._components(_squash(name), axes):
                    return parts, axes
        whole = whole or self._without_units.get(_squash(name))
        return [whole] if whole else [], ()

    def _components(self, stem: str, axes: Sequence[str]) -> list[list[int]]:
        for names in [stem + axis for axis in axes], [axis + stem for axis in axes]:
            found = [
                self._squashed.get(name) or self._without_units.get(name, []) for name in names
            ]
            parts = found[: [*found, []].index([])]
            if len(parts) >= 2:
                return parts
        return []


def did_you_mean(name: str, names: Iterable[str]) -> str:
    """Return a hint that lists the similar names, or "" if there are none."""
    near = nearest(name, names)
    return f"did you mean {listed(map(quoted, near))}?" if near else ""


def first_names(names: Sequence[str]) -> str:
    shown = [quoted(name) for name in names[:NAMES_SHOWN]]
    if len(names) > NAMES_SHOWN:
        shown.append("more")
    return listed(shown or ["none"], "and")


def _loosely(name: str) -> str:
    if not name.isascii():
        name = unicodedata.normalize("NFC", name)
    # A curve table writes the heading of level 3 as 3.000000.
    return re.sub(r"^(\d+)\.0+$", r"\1", name.strip().casefold())


def _squash(name: str) -> str:
    return _loosely(name).translate(JOINERS)
