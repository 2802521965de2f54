"""Which fields are printed, and what their columns are called."""

from __future__ import annotations

from gmcalc.core.errors import InputError, listed, quoted, suggestion
from gmcalc.core.evaluation import evaluate

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence
    from typing import Any

    from gmcalc.core.formula import Field, Formula
    from gmcalc.core.settings import Settings

DELIMITED = ("csv", "tsv")
JSON = ("json", "jsonl")
DECLARATIONS = ("c", "csharp", "gdscript", "make", "env")
FORMATS = ("table", "plain", *JSON, *DELIMITED, *DECLARATIONS)


class Pick:
    """A field to print, or one component of it."""

    def __init__(self, field: Field, component: int | None = None, key: str = "") -> None:
        self.field = field
        self.kind = field.kind
        self.component = component
        self.key = key or field.name
        self.name = self.key  # of its column, before any component's ending

    def components(self, size: int) -> Sequence[int | None]:
        """Which part of the field's value goes in each of its columns. None is the whole of it."""
        width = self.kind.width(size)
        if self.component is None:
            return range(width) or [None]
        if self.component >= width:
            held = f"has {width} components" if width else "is a number"
            raise InputError(f"there is no {self.key}: here {self.field.name} {held}")
        return [self.component]

    def parts(self, value: Any, size: int) -> list[Any]:
        """What is picked from the field's value, without the parts that are empty."""
        parts = (value if index is None else value[index] for index in self.components(size))
        return [part for part in parts if part == part]

    def column_names(self, size: int) -> list[str]:
        parts = self.components(size)
        if self.component is not None:
            return [self.name]
        return [self.name + ("" if i is None else f"_{self.kind.axes[i]}") for i in parts]


class Selection:
    """The picks of one call."""

    def __init__(self, formula: Formula, settings: Settings) -> None:
        self.formula = formula
        self.type = settings.type
        self._known = fields = formula.fields(settings.trace)
        self._main = main = [field for field in fields if field.main]
        if settings.field is not None:
            self.picks = [pick for key in settings.field.split(",") for pick in self._find(key)]
        elif settings.format in ("table", *JSON) and not settings.plot:
            self.picks = [Pick(field) for field in fields]
        else:
            traced = formula.traced if settings.format in DELIMITED else ()
            self.picks = [Pick(field) for field in fields if field in main or field.name in traced]
        self.picks = list({(pick.field, pick.component): pick for pick in self.picks}.values())
        for pick in self.picks:
            pick.name = self._name(pick, settings.as_)
        self.fields = [pick.field for pick in self.picks]

    def evaluate(self, arguments: Sequence[Any]) -> list[Any]:
        """The whole field of each pick, under the active ledger."""
        values = evaluate(self.formula, arguments, self.fields)
        if self.type is None:
            return values
        from gmcalc.output.types import fitted

        return [fitted(*pair, self.type) for pair in zip(self.picks, values, strict=True)]

    def _name(self, pick: Pick, chosen: str | None) -> str:
        if chosen and len(self.picks) == 1:
            return chosen
        name = chosen or self.formula.identifier
        if self._main != [pick.field]:
            name += f"_{pick.field.name}"
        return name if pick.component is None else f"{name}_{pick.kind.axes[pick.component]}"

    def _find(self, key: str) -> list[Pick]:
        key = key.strip().lower().replace("-", "_")
        if key == "all":
            return [Pick(field) for field in self._known]
        known = selectable(self._known)
        if key in known:
            return [known[key]]
        if key in FORMATS:
            raise InputError(f"-f chooses fields; for that format say --format {key}")
        names = listed([field.name for field in self._known], "and")
        raise InputError(
            f"{self.formula.name} has no field {quoted(key)}, only {names}.{suggestion(key, known)}"
        )


def selectable(fields: Sequence[Field]) -> dict[str, Pick]:
    """Everything that `-f` can name."""
    picks = {field.name: Pick(field) for field in fields}
    main = [field for field in fields if field.main]
    for field in fields:
        kind = field.kind
        most = max(kind.sizes, default={"cross": 3, "list": 4}.get(kind.form, 0))
        for index, axis in enumerate(kind.axes[:most]):
            for key in (f"{field.name}.{axis}", axis)[: 1 + (main == [field])]:
                picks.setdefault(key, Pick(field, index, key))
    return picks


def distinct(names: Iterable[str], taken: Iterable[str] = ()) -> list[str]:
    """The names, with `_2`, `_3` … on any that is taken."""
    used = {name.strip().casefold() for name in taken}
    last_tried: dict[str, int] = {}
    result = []
    for name in names:
        candidate = name
        while candidate.casefold() in used:
            last_tried[name] = last_tried.get(name, 1) + 1
            candidate = f"{name}_{last_tried[name]}"
        used.add(candidate.casefold())
        result.append(candidate)
    return result
