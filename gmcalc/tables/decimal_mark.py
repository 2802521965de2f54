"""Decimal marks and digit groups. A table has one mark, and nothing about it is guessed."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from gmcalc.core.errors import InputError, quoted
from gmcalc.types.numerals import is_number
from gmcalc.types.times import is_date
from gmcalc.types.vector_spellings import has_decimal_commas

GROUPING_SPACES = " \u00a0\u202f\u2009'’"
PUNCTUATION = frozenset(".," + GROUPING_SPACES)
MOST_NUMERALS = 64
SAY_WHICH = "say --decimal , or --decimal ."
NAME_OF = {".": "point", ",": "comma"}


class DecimalMark(NamedTuple):
    """How one table writes its numbers."""

    separator: str = ","
    decimal: str = "."
    given: bool = False  # The user gave --decimal.
    proven: bool = False  # --decimal or the cells show the mark, so it is more than a default.

    @classmethod
    def given_as(cls, separator: str, decimal: str | None) -> DecimalMark:
        if decimal:
            return cls(separator=separator, decimal=decimal, given=True, proven=True)
        return cls(separator=separator, decimal="," if separator == ";" else ".")

    def settled(
        self, numbers: Iterable[tuple[str, str, bool]], vectors: Iterable[str]
    ) -> DecimalMark:
        """Return the mark that a sample shows. Raise if it is mixed or ambiguous.

        Each of `numbers` has a cell's position, its text, and whether it may also be a vector.
        """
        if self.given:
            return self
        shown: dict[str, str] = {}
        ambiguous: dict[tuple[str, str], None] = {}
        for place, text, or_vector in numbers:
            if "." in shown and "," not in text and text.count(".") < 2:
                continue  # This cell can only agree with the point.
            for start, end in _numerals(text):
                marks = _readings(text, start, end)
                if len(marks) == 1 and (mark := self._shown_by(text[start:end], marks, or_vector)):
                    shown.setdefault(mark, f"{quoted(text)} ({place})")
                elif len(set(marks.values())) == 2:
                    ambiguous[place, text] = None
        if len(shown) == 2:
            raise InputError(
                f"the table mixes decimal marks, in {shown['.']} and {shown[',']}: {SAY_WHICH}"
            )
        unclear = [pair for pair in ambiguous if "," in pair[1] or self.separator == ";"]
        if self.separator == "," and len(unclear) < len(ambiguous):
            shown = shown or {".": ""}  # A comma-separated table never groups digits with points.
        marks_shown = list(shown) or self._shown_in(vectors)
        if marks_shown:
            return self._replace(decimal=marks_shown[0], proven=True)
        if unclear and self.separator != ",":
            place, text = unclear[0]
            raise InputError(f"{place}: {quoted(text)} can be read two ways: {SAY_WHICH}")
        return self

    def plain(self, text: str, or_vector: bool = False) -> str:
        """Return the text with a point for its decimal mark, and no digit groups."""
        if PUNCTUATION.isdisjoint(text):
            return text
        if text.lstrip("-").replace(self.decimal, "", 1).isdigit():
            return text.replace(",", ".")
        pieces: list[str] = []
        done = len(text)
        for start, end in reversed(list(_numerals(text))):
            marks = _readings(text, start, end)
            if not marks:
                continue
            if self.decimal not in marks and self.proven:
                raise InputError(
                    f"{quoted(text)} doesn't fit this table's decimal {NAME_OF[self.decimal]}: "
                    f"mend the cell, or {SAY_WHICH}"
                )
            numeral = text[start:end]
            grouped = len(set(marks.values())) == 2 and self.decimal not in numeral
            is_ambiguous = grouped or (or_vector and _may_be_vector(numeral))
            if self.decimal not in marks or (is_ambiguous and not self.proven):
                raise InputError(f"{quoted(text)} can be read two ways: {SAY_WHICH}")
            pieces += text[end:done], marks[self.decimal]
            done = start
        return text[:done] + "".join(reversed(pieces))

    def is_numeral(self, text: str) -> bool:
        """Return whether the text is one number under a mark that the table may have."""
        for mark in self.decimal if self.given else ".,":
            try:
                if is_number(DecimalMark.given_as(self.separator, mark).plain(text)):
                    return True
            except InputError:
                continue
        return False

    def is_number_or_vector(self, text: str) -> bool:
        """Return whether the text may be either, as `640 360`, `12,34,567` or `(1,234.50)` may."""
        if text.startswith("(") and text.endswith(")"):  # Accountants write a negative number so.
            return text[-4:-3] == "." and "," in text and self.is_numeral(text[1:-1])
        joint = "," if "," in text and self.separator == "," else " "
        groups = text.removeprefix("-").split(joint)
        if not 2 <= len(groups) <= 4 or not all(map(str.isdigit, groups)):
            return False
        first, *middle, last = map(len, groups)
        in_lakhs = joint == "," and first <= 2 and set(middle) == {2} and last == 3
        return in_lakhs or (_are_hundreds(groups) and not self.given)

    def _shown_by(self, numeral: str, marks: dict[str, str], or_vector: bool) -> str:
        """Return the mark that an unambiguous numeral proves. Among commas, `"1,5"` proves none."""
        (mark,) = marks
        bare_comma = mark == "," and self.separator == "," and numeral.replace(",", "").isdigit()
        return "" if bare_comma or (or_vector and _may_be_vector(numeral)) else mark

    def _shown_in(self, vectors: Iterable[str]) -> list[str]:
        for text in vectors:
            if "." in text:
                return ["."]
            if self.separator != "," and has_decimal_commas(text):
                return [","]
        return []


def _may_be_vector(numeral: str) -> bool:
    """Return whether a numeral may be a vector, as `100,200,300` may.

    `1,234,567` and `100,000,000` are taken to be numbers.
    """
    groups = numeral.split(",")
    return 2 < len(groups) <= 4 and _are_hundreds(groups)


def _are_hundreds(groups: list[str]) -> bool:
    return all(len(group) == 3 and group.isdigit() and group[0] != "0" for group in groups)


def _numerals(text: str) -> Iterator[tuple[int, int]]:
    """Yield the start and end of each run of digits and marks, up to MOST_NUMERALS of them."""
    if len(text) > len("2026-04-03") and is_date(text):  # A date has its own mark.
        return
    start, found = None, 0
    for at, char in enumerate(text + "\0"):
        between_digits = char in GROUPING_SPACES and text[at - 1 : at + 2 : 2].isdigit()
        if char in "0123456789.," or (between_digits and 0 < at < len(text) - 1):
            start = at if start is None else start
        elif start is not None:
            yield start, at
            start, found = None, found + 1
            if found == MOST_NUMERALS:
                return


def _readings(text: str, start: int, end: int) -> dict[str, str]:
    """Return the numeral's plain form under each decimal mark that makes it a number."""
    numeral = text[start:end]
    # Digits in a clock, or before an exponent, are never grouped.
    may_group = text[start - 1 : start] != ":" and text[end : end + 1] not in ("e", "E")
    readings = {}
    for mark in ".,":
        whole, point, fraction = numeral.partition(mark)
        grouping = whole.lstrip("0123456789")[:1]
        first, *groups = whole.split(grouping) if grouping else [whole]
        valid = all(len(group) == 3 and group.isdigit() for group in groups)
        if groups and not (valid and may_group and 1 <= len(first) <= 3 and first[0] != "0"):
            continue
        if fraction.isdigit() or (whole and not fraction):
            readings[mark] = first + "".join(groups) + ("." if point else "") + fraction
    return readings
