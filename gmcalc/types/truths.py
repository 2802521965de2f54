"""The types of true and false."""

from typing import Any

from gmcalc.types.numbers import TRUTHS, NumberType
from gmcalc.types.numerals import Misspelled
from gmcalc.types.type import Spelling, Type


class TruthType(Type):
    """A result that is printed as true or false."""

    is_numeric = False


class FlagType(Type):
    """An option that takes no value."""


class TruthCellType(NumberType):
    """A cell of a column of truths, which an expression holds as 1 or 0."""

    is_numeral = False

    def describe(self) -> str:
        return "true or false"

    def parse(self, text: str, spelling: Spelling) -> Any:
        if text.strip().lower() not in (*TRUTHS, "1", "0"):
            raise Misspelled
        return super().parse(text, spelling)
