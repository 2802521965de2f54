"""Lists: `30,60,120:each`."""

from __future__ import annotations

from gmcalc.core.errors import InputError, quoted
from gmcalc.core.values.durations import Duration
from gmcalc.core.values.vec import size_of
from gmcalc.core.values.written import plain
from gmcalc.parsing.vectors import split_outside_brackets
from gmcalc.plan import LIST_ENDING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from gmcalc.kinds.kind import Kind, Spelling


class WrittenList:
    def __init__(self, text: str, kind: Kind, spelling: Spelling) -> None:
        self.texts = [
            item.strip() for item in split_outside_brackets(text.removesuffix(LIST_ENDING), ",")
        ]
        if "" in self.texts or any(".." in item or item.startswith("@") for item in self.texts):
            raise InputError(f"{quoted(text)} is not a list: write constants, as in 30,60,120:each")
        try:
            self.values: list[Any] = [kind.read(item, spelling) for item in self.texts]
        except InputError as error:
            if kind.is_compound and not kind.takes_number:
                hint = "a list is a whole operand, so bracket each vector: (1,2),(3,4):each"
                raise InputError(f"{error}; {hint}") from None
            raise
        if kind.is_vector and len(set(map(size_of, self.values))) > 1:
            raise InputError(f"the values of {quoted(text)} must be of one size")

    def numbers(self) -> list[float] | None:
        """What to show of the values, if each is just a number."""
        numbers: list[Any] = [
            each.seconds if isinstance(each, Duration) and not each.frames else plain(each)
            for each in self.values
        ]
        return numbers if all(isinstance(each, float) for each in numbers) else None
