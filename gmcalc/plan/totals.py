"""Totals: the statistics of a value over the rows of its --by group."""

from collections.abc import Collection, Sequence

from gmcalc.core.errors import InputError, Span
from gmcalc.plan.operations import RowNumber
from gmcalc.plan.plan import (
    Adjust,
    Argument,
    Calculation,
    Operation,
    Result,
    calculations_under,
)
from gmcalc.plan.quantities import Quantity
from gmcalc.plan.rewriting import leaves_under
from gmcalc.types.text import TextType
from gmcalc.types.type import Meaning, Type
from gmcalc.values.items import Items
from gmcalc.values.numeral import plain
from gmcalc.values.vec import size_of

STATISTICS = ("count", "sum", "mean", "min", "max", "median", "stddev", "first", "last", "distinct")
OF_ANYTHING = ("count", "first", "last", "distinct")
COUNTS, STAY_WHOLE = ("count", "distinct"), ("sum", "min", "max", "first", "last")
# These are for gmcalc's own use: the value that a group's rows share, and the list of all of them.
SHARED, ALL_ITEMS = "shared", "all items"


def is_statistic(name: str) -> bool:
    return name in STATISTICS or (name.startswith("p") and _is_rank(name[1:]))


def _is_rank(text: str) -> bool:
    return text.isascii() and text.replace(".", "", 1).isdigit() and float(text) <= 100


class Total(Operation):
    """A statistic of its argument over each group. It is known only after a pass over the rows."""

    by_group = True
    is_total = True

    def __init__(
        self, statistic: str, type_: Type, is_computed: bool, component: int | None = None
    ) -> None:
        """`type_` is the argument's, and `is_computed` says that it may have rounding noise."""
        self.statistic = statistic
        self.type, self.is_computed, self.component = type_, is_computed, component
        self.keeps_values = statistic in ("distinct", SHARED, ALL_ITEMS)

    def example(self, arguments: Sequence[object], index: int) -> object:
        if self.statistic in COUNTS or self.component is not None:
            return 0.0
        return Items(arguments) if self.statistic == ALL_ITEMS else arguments[0]

    def quantity(self, arguments: Sequence[Quantity], index: int) -> Quantity:
        return Quantity() if self.statistic in COUNTS else arguments[0]


class Term(Adjust):
    """Gives a total the plain value of its first argument."""

    def __init__(self, span: Span, is_in_every_row: bool) -> None:
        super().__init__(lambda value, _: plain(self.example([value], 0)))
        self._span, self._is_in_every_row = span, is_in_every_row

    def example(self, arguments: Sequence[object], index: int) -> object:
        if self._is_in_every_row and size_of(arguments[0]):
            raise InputError(
                "this is one vector, not a list: write list(1, 2, 3), or in Python pass an array",
                self._span,
            )
        return arguments[0]


def why_no_total(statistic: str, type_: Type, component: int | None = None) -> str:
    """Return why values of this type have no such statistic, or an empty string if they have."""
    if statistic in OF_ANYTHING:
        return ""
    only = f"so it has no {statistic}, only count, distinct, first and last"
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


def is_total(value: Argument) -> bool:
    return isinstance(value, Result) and value.calculation.operation.is_total


def totals_under(roots: Sequence[Argument]) -> list[Calculation]:
    return [each for each in calculations_under(roots) if each.operation.is_total]


def is_of_groups(value: Argument, keys: Collection[Argument] = ()) -> bool:
    """Return whether the value depends on the rows only through totals and these keys."""

    def is_shared(each: Argument) -> bool:
        return is_total(each) or each in keys

    operations = [each.operation for each in calculations_under([value], is_shared)]
    if any(each.by_group or isinstance(each, RowNumber) for each in operations):
        return False
    return all(map(is_shared, leaves_under([value], is_shared)))
