"""Finding the columns that a call names."""

from __future__ import annotations

from gmcalc.core.errors import InputError, listed, nearest, quoted
from gmcalc.core.kinds import KINDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from gmcalc.core.kinds import Kind

ROTATOR_AXES = ("pitch", "yaw", "roll")
OTHER_AXES = {"rotation": ROTATOR_AXES, "colour": ("red", "green", "blue", "alpha")}
JOINERS = dict.fromkeys(map(ord, "_.- "))
NAMES_SHOWN = 12


class Reference:
    """`@name`, `@name:prev` or `@name:diff`, wanted as some kind of value."""

    def __init__(self, text: str, kind: Kind) -> None:
        name, _, history = text.removeprefix("@").rpartition(":")
        if history not in ("prev", "diff") or not name:
            name, history = text.removeprefix("@"), ""
        self.name = name[1:-1] if name.startswith("{") and name.endswith("}") else name
        self.history = history
        self.kind = kind
        is_number = self.name.isascii() and self.name.isdigit() and len(self.name) < 10
        self.number = int(self.name) if is_number else 0


def group_reference(name: str) -> Reference:
    """The column of `--by`."""
    return Reference(name, KINDS["Text"])


class Header:
    """The names of a table's columns."""

    def __init__(self, names: Sequence[str]) -> None:
        self.names = names
        self._exact: dict[str, list[int]] = {}
        self._loose: dict[str, list[int]] = {}
        self._squashed: dict[str, list[int]] = {}
        for index, name in enumerate(names):
            for spelling in {name, name.lstrip("#/ ") if index == 0 else name}:
                self._exact.setdefault(spelling, []).append(index)
                self._loose.setdefault(_loosely(spelling), []).append(index)
                self._squashed.setdefault(_squash(spelling), []).append(index)

    def has(self, reference: Reference) -> bool:
        return bool(self._candidates(reference)[0])

    def find(self, reference: Reference) -> tuple[list[int], bool]:
        """One column or one for each component, and whether those are pitch, yaw and roll."""
        candidates, is_rotator = self._candidates(reference)
        if not candidates:
            raise self.unknown(reference)
        for indexes in candidates:
            if len(set(indexes)) > 1:
                numbers = listed([f"@{index + 1}" for index in indexes])
                name = quoted(self.names[indexes[0]])
                raise InputError(f"the header has {name} more than once: say {numbers}")
        columns = [indexes[0] for indexes in candidates]
        if len(columns) > 1 and len(columns) not in reference.kind.sizes:
            names = [quoted(self.names[index]) for index in columns]
            raise InputError(
                f"{quoted('@' + reference.name)} finds {listed(names, 'and')}, but "
                f"{listed(reference.kind.sizes)} components are needed: name each, as in @x,@y"
            )
        return columns, is_rotator

    def unknown(self, reference: Reference) -> InputError:
        if reference.number:
            hint = f"it has only {len(self.names)}"
        elif near := nearest(reference.name, self.names):
            hint = f"did you mean {listed(map(quoted, near))}?"
        else:
            more = ["more"] if self.names[NAMES_SHOWN:] else []
            hint = f"it has {listed([*map(quoted, self.names[:NAMES_SHOWN]), *more], 'and')}"
        return InputError(f"the table has no column {quoted(reference.name)}; {hint}")

    def _candidates(self, reference: Reference) -> tuple[list[list[int]], bool]:
        name, kind = reference.name, reference.kind
        whole = self._exact.get(name) or self._loose.get(_loosely(name))
        if not whole and 0 < reference.number <= len(self.names):
            return [[reference.number - 1]], False
        # Where only a vector will do, `target` is likelier to be a label beside `target_x`.
        if kind.is_compound and not (whole and (kind.or_number or kind.form == "colour")):
            for axes in kind.axes, OTHER_AXES.get(kind.form, ()):
                if parts := self._components(_squash(name), axes):
                    return parts, axes is ROTATOR_AXES
        return [whole] if whole else [], False

    def _components(self, stem: str, axes: Sequence[str]) -> list[list[int]]:
        for names in [stem + axis for axis in axes], [axis + stem for axis in axes]:
            found = [self._squashed.get(name, []) for name in names]
            parts = found[: [*found, []].index([])]
            if len(parts) >= 2:
                return parts
        return []


def _loosely(name: str) -> str:
    if not name.isascii():
        import unicodedata

        name = unicodedata.normalize("NFC", name)
    return name.strip().casefold()


def _squash(name: str) -> str:
    return _loosely(name).translate(JOINERS)
