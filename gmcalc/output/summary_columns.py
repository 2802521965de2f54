"""Which result columns a summary is of, and the picks that print it."""

from __future__ import annotations

from gmcalc.commands import Field
from gmcalc.core.errors import InputError, listed, quoted
from gmcalc.output.selection import Pick, select
from gmcalc.plan.summary import Measure, Summary, requests_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from gmcalc.core import Settings
    from gmcalc.plan import Plan


class SummaryColumns:
    """`picks` are those that the summary needs worked out."""

    def __init__(self, plan: Plan, settings: Settings) -> None:
        self._requests = requests_in(settings.summary or "")
        plain = settings.but(format="plain", plot=False)
        chosen = select(plan, plain)
        fields = ",".join(output.field.name for output in plan.outputs)
        others = select(plan, plain.but(field=fields, as_=None))
        self._known = [
            *chosen,
            *[
                pick
                for pick in others
                if pick.field not in [c.field for c in chosen if c.component is None]
            ],
        ]
        self._chosen = chosen if any(not column for column, _ in self._requests) else []
        named = [self._pick_for(column) for column, _ in self._requests if column]
        self.picks = list(dict.fromkeys([*self._chosen, *named]))

    def _pick_for(self, column: str) -> Pick:
        """The one that is called so, or else has a component that is."""
        for stem in column, column[:-2] if column[-2:-1] in ("_", ".") else "":
            for pick in self._known:
                if stem.casefold() in (pick.name.casefold(), pick.key.casefold()):
                    return pick
        names = listed([pick.key for pick in self._known], "and")
        raise InputError(f"--summary: there is no result {quoted(column)}, only {names}")

    def summary(self, sizes: Sequence[int], headings: Sequence[str]) -> Summary:
        """`sizes` are those of the picks, and `headings` those of the columns of --by."""
        size_of = dict(zip(self.picks, sizes, strict=True))
        bare = [statistic for column, statistic in self._requests if not column]
        wanted = [
            (name, pick, component, statistic)
            for pick in self._chosen
            for name, component in _columns(pick, size_of[pick], "")
            for statistic in bare
        ]
        for column, statistic in self._requests:
            if column:
                pick = self._pick_for(column)
                wanted += [
                    (name, pick, part, statistic)
                    for name, part in _columns(pick, size_of[pick], column)
                ]
        wanted = list(dict.fromkeys(wanted))
        statistics: dict[tuple[Pick, int | None], list[str]] = {}
        for _, pick, component, statistic in wanted:
            statistics.setdefault((pick, component), []).append(statistic)
        measures = [
            Measure(pick.value, pick.kind, size_of[pick], component, found, pick.field.is_computed)
            for (pick, component), found in statistics.items()
        ]
        places = list(statistics)
        return Summary(
            headings,
            measures,
            [(name, places.index((pick, part)), stat) for name, pick, part, stat in wanted],
        )


def _columns(pick: Pick, size: int, asked: str) -> list[tuple[str, int | None]]:
    """The name and the component of each of the pick's columns that is asked for."""
    columns = list(zip(pick.column_names(size), pick.components(size), strict=True))
    if asked.casefold() in ("", pick.name.casefold(), pick.key.casefold()):
        return columns
    if not (found := [each for each in columns if size and each[0].endswith(f"_{asked[-1]}")]):
        raise InputError(f"--summary: {pick.key} has no component {quoted(asked[-1])}")
    return found


def summary_picks(summary: Summary) -> list[Pick]:
    return [Pick(Field(each.name, each.kind), each) for each in summary.inputs]
