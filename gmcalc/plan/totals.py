"""Totals: the statistics of a value over the rows of its --by group."""

from gmcalc.plan.plan import Calculation, Operation
from gmcalc.types.text import TextType
from gmcalc.types.type import Meaning, Type

STATISTICS = ("count", "sum", "mean", "min", "max", "median", "stddev", "first", "last")
OF_ANYTHING = ("count", "first", "last")


def is_statistic(name: str) -> bool:
    return name in STATISTICS or (name.startswith("p") and _is_rank(name[1:]))


def _is_rank(text: str) -> bool:
    return text.isascii() and text.replace(".", "", 1).isdigit() and float(text) <= 100


class Total(Operation):
    """A statistic of its argument over each group. It is known only after a pass over the rows."""

    by_group = True

    def __init__(
        self, statistic: str, type_: Type, is_computed: bool, component: int | None = None
    ) -> None:
        """`type_` is the argument's, and `is_computed` says that it may have rounding noise."""
        self.statistic = statistic
        self.type, self.is_computed, self.component = type_, is_computed, component


def why_no_total(statistic: str, type_: Type, component: int | None = None) -> str:
    """Return why values of this type have no such statistic, or an empty string if they have."""
    if statistic in OF_ANYTHING:
        return ""
    only = f"so it has no {statistic}, only count, first and last"
    if isinstance(type_, TextType):
        return f"is text, {only}"
    if type_.meaning is Meaning.CIRCULAR and component not in type_.straight_components:
        return f"is a direction or a rotation (350° and 10° are not 180°), {only}"
    if type_.meaning is Meaning.CLOCK_PART and statistic in ("sum", "mean", "stddev"):
        return (
            f"is only a part of a clock, as 58 is of 1:58, so it has no {statistic}. For whole "
            "durations, use the field total"
        )
    return ""


def total_of(calculation: Calculation) -> Total:
    assert isinstance(calculation.operation, Total)
    return calculation.operation
