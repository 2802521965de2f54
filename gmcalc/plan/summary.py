"""A summary, which has one row for each group, and what `--summary` asks for."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from gmcalc.core.errors import InputError, quoted, suggestion
from gmcalc.plan.plan import COLUMN, Calculation, Input
from gmcalc.plan.totals import STATISTICS, is_statistic
from gmcalc.types.text import KeyType

KEY = KeyType()


class Summary(NamedTuple):
    """The inputs of a plan whose rows are groups."""

    keys: Sequence[Input]
    totals: Mapping[Input, Calculation]  # Each has a `Total` of the rows as its operation.

    @property
    def inputs(self) -> list[Input]:
        return [*self.keys, *self.totals]


def key_inputs(headings: Sequence[str]) -> list[Input]:
    return [Input(COLUMN, heading, KEY) for heading in headings]


def requests_in(text: str) -> list[tuple[str, str]]:
    """Return each statistic with its column's name, which is empty if it is for all."""
    requests = []
    for item in text.split(","):
        column, _, statistic = (part.strip() for part in item.rpartition(":"))
        if not is_statistic(statistic := statistic.lower()):
            raise InputError(
                f"--summary: expected {', '.join(STATISTICS)} or p0 to p100, but found "
                f"{quoted(statistic)}.{suggestion(statistic, STATISTICS)}"
            )
        requests.append((column, statistic))
    return requests
