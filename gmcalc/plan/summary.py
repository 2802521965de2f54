"""What `--summary` asks for, as data."""

from collections.abc import Sequence

from gmcalc.core.errors import InputError, quoted, suggestion
from gmcalc.plan.plan import COLUMN, Argument, Input
from gmcalc.types.annotations import COUNT
from gmcalc.types.numbers import NumberType
from gmcalc.types.text import KeyType, TextType
from gmcalc.types.truths import TruthType
from gmcalc.types.type import Meaning, Type

STATISTICS = ("count", "sum", "mean", "min", "max", "median", "stddev", "first", "last")
OF_ANYTHING = ("count", "first", "last")
KEY = KeyType()


def requests_in(text: str) -> list[tuple[str, str]]:
    """Return each statistic with its column's name, which is empty if it is for all."""
    requests = []
    for item in text.split(","):
        column, _, statistic = (part.strip() for part in item.rpartition(":"))
        statistic, rank = statistic.lower(), statistic[1:]
        is_rank = rank.isascii() and rank.replace(".", "", 1).isdigit() and float(rank) <= 100
        if statistic not in STATISTICS and not (statistic.startswith("p") and is_rank):
            raise InputError(
                f"--summary: expected {', '.join(STATISTICS)} or p0 to p100, but found "
                f"{quoted(statistic)}.{suggestion(statistic, STATISTICS)}"
            )
        requests.append((column, statistic))
    return requests


class Measure:
    """A result column, and what must be kept of it for these statistics."""

    def __init__(
        self,
        value: Argument,
        type_: Type,
        size: int,
        component: int | None,
        statistics: Sequence[str],
        is_computed: bool,
    ) -> None:
        self.value, self.type, self.size, self.component = value, type_, size, component
        self.needs_numbers = any(each not in OF_ANYTHING for each in statistics)
        self.is_computed = is_computed
        self.needs_sum = "sum" in statistics or "mean" in statistics
        self.needs_squares = "stddev" in statistics
        self.holds_values = any(each == "median" or each.startswith("p") for each in statistics)


class Summary:
    """A summary. Its rows have a column for each of its `inputs`."""

    def __init__(
        self,
        headings: Sequence[str],
        measures: Sequence[Measure],
        wanted: Sequence[tuple[str, int, str]],
    ) -> None:
        """`wanted` has each column's name, the index of its measure, and a statistic."""
        self.measures = measures
        self.keys = [Input(COLUMN, heading, KEY) for heading in headings]
        self.statistics: dict[Input, tuple[int, str]] = {}
        for name, index, statistic in wanted:
            type_ = _type_of(statistic, name, measures[index])
            each = Input(COLUMN, f"{name}_{statistic.replace('.', '_')}", type_)
            self.statistics[each] = index, statistic
        self.inputs = [*self.keys, *self.statistics]
        names = [each.name for each in self.inputs]
        if twice := next((name for name in names if names.count(name) > 1), None):
            raise InputError(f"--summary: two columns would be called {twice}: rename a result")


def _type_of(statistic: str, name: str, measure: Measure) -> Type:
    type_ = measure.type
    goes_round = (
        type_.meaning is Meaning.CIRCULAR and measure.component not in type_.straight_components
    )
    if statistic not in OF_ANYTHING and (isinstance(type_, TextType) or goes_round):
        what = (
            "text"
            if isinstance(type_, TextType)
            else "a direction or a rotation (350° and 10° are not 180°)"
        )
        raise InputError(
            f"--summary: {name} is {what}, so it has no {statistic}, only count, first and last. "
            "Choose columns with -f, or as COLUMN:STAT"
        )
    if type_.meaning is Meaning.CLOCK_PART and statistic in ("sum", "mean", "stddev"):
        raise InputError(
            f"--summary: {name} is only a part of a clock, as 58 is of 1:58, so it has no "
            f"{statistic}. For whole durations, use the field total"
        )
    if statistic == "count" or isinstance(type_, TextType):
        return COUNT if statistic == "count" else type_
    stays_whole = statistic in ("sum", "min", "max", "first", "last")
    return NumberType(
        unit=type_.unit, whole=stays_whole and (type_.whole or isinstance(type_, TruthType))
    )
